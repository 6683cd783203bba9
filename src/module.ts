// The entry point of Day Stack, the module for other systems.
import "../styles/day-stack.scss";
import { boot } from "./boot";
import { FlagStorage } from "./data/host/flag-storage";
import { SYSTEM_ID } from "./data/shared/package";
import { inform, t } from "./i18n/translate";
import { MODULE_FEATURES } from "./module-features";

function standDown(): void {
  if (game.user.isGM) inform(t("IDLE.Host.standsDown"));
}

Hooks.once("init", () => {
  // Idle Hours has the Day Stack built in.
  if (game.system.id === SYSTEM_ID) Hooks.once("ready", standDown);
  else boot({ storage: new FlagStorage(), features: MODULE_FEATURES });
});
