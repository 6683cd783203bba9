import { langKey, PACKAGE } from "../../data/shared/package";
import { sweep } from "./leftovers";

/** During `init`. `open` runs the package's checks and shows their report. */
export function offerCheck(open: () => Promise<void>): void {
  // A check that began sooner would lose its own documents to the sweep.
  const swept = new Promise((resolve) => Hooks.once("ready", () => resolve(sweep().catch(console.warn))));

  /** Foundry wants an application for a menu. This one only opens the real one. */
  class CheckMenu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await swept;
      await open();
      return this;
    }
  }

  game.settings.registerMenu(PACKAGE, "check", {
    name: langKey("IDLE.Check.title"),
    label: langKey("IDLE.Check.title"),
    hint: langKey("IDLE.Check.hint"),
    icon: "fa-solid fa-stethoscope",
    type: CheckMenu,
    restricted: true,
  });
}
