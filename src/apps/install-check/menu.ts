import { PACKAGE } from "../../data/shared/package";

/** Foundry wants an application for a menu. This one only fetches the real one, which is seldom needed. */
class CheckMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await (await import("./window")).openCheck();
    return this;
  }
}

export function registerCheckMenu(): void {
  game.settings.registerMenu(PACKAGE, "check", {
    name: "IDLE.Check.title",
    label: "IDLE.Check.title",
    hint: "IDLE.Check.hint",
    icon: "fa-solid fa-stethoscope",
    type: CheckMenu,
    restricted: true,
  });
}
