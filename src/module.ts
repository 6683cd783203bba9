// The entry point of Day Stack, the module for other systems.
import "../styles/day-stack.scss";
import { CHAT } from "./apps/chat/feature";
import { DAY_STACK } from "./apps/day-stack/feature";
import { MODULE_API } from "./apps/host/api";
import { HOSTED } from "./apps/host/feature";
import { JOURNAL_MIGRATION_FEATURE } from "./apps/host/migration";
import { OWN_TAB } from "./apps/host/tab";
import { MODULE_CHECK } from "./apps/install-check/module-checks";
import { PLACES } from "./apps/place/feature";
import { PREP } from "./apps/prep/feature";
import { WINDOWS } from "./apps/shared/feature";
import { reloadOffers } from "./apps/shared/reload-offer";
import { STAGE } from "./apps/stage/feature";
import { boot } from "./boot";
import { FlagStorage } from "./data/host/flag-storage";
import { SYSTEM_ID } from "./data/shared/package";
import type { Feature } from "./feature";
import { inform, t } from "./i18n/translate";

const FEATURES: readonly Feature[] = [
  WINDOWS,
  reloadOffers({ alsoBetweenAdventures: false }),
  JOURNAL_MIGRATION_FEATURE,
  CHAT,
  PLACES,
  HOSTED,
  DAY_STACK,
  OWN_TAB,
  STAGE,
  PREP,
  MODULE_CHECK,
  MODULE_API,
];

function standDown(): void {
  if (game.user.isGM) inform(t("IDLE.Host.standsDown"));
}

Hooks.once("init", () => {
  // Idle Hours has the Day Stack built in.
  if (game.system.id === SYSTEM_ID) Hooks.once("ready", standDown);
  else boot({ storage: new FlagStorage(), features: FEATURES });
});
