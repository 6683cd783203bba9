// The settings that Foundry itself registers.
import { modes, modeSetting } from "./dice.ts";
import { game } from "./state.ts";

export function registerCoreSettings(): void {
  const shared = (key: string, onChange?: () => void): void =>
    game.settings.register("core", key, { scope: "world", type: Object, default: {}, onChange });
  shared("permissions");
  shared("sheetClasses");
  shared("compendiumConfiguration", () => game.packs.render());
  shared("prototypeTokenOverrides", () => game.actors.forEach((actor) => actor.reset()));
  const tracking = { resource: "", skipDefeated: false, turnMarker: { enabled: true, animation: "spin" } };
  game.settings.register("core", "combatTrackerConfig", { scope: "world", type: Object, default: tracking });
  game.settings.register("core", "collectionSortingModes", { type: Object, default: {} });
  // On version 14 the old setting is still registered, and reads null.
  game.settings.register("core", "rollMode", {});
  game.settings.register("core", modeSetting(), { type: String, default: Object.keys(modes())[0] });
}
