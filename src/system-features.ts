import { SYSTEM_API } from "./apps/api";
import { CHARACTERS } from "./apps/character/feature";
import { CHAT } from "./apps/chat/feature";
import { DAY_STACK } from "./apps/day-stack/feature";
import { COMBAT_TAB } from "./apps/day-stack/tracker";
import { GANGS, SUMMER_FEATURE } from "./apps/gang/feature";
import { HEROES } from "./apps/hero/feature";
import { SYSTEM_CHECK } from "./apps/install-check/feature";
import { KIDS } from "./apps/kid/feature";
import { MIGRATION_FEATURE } from "./apps/migration";
import { ONBOARDING } from "./apps/onboarding/feature";
import { PLACES } from "./apps/place/feature";
import { PREP } from "./apps/prep/feature";
import { SETTINGS } from "./apps/settings";
import { WINDOWS } from "./apps/shared/feature";
import { reloadOffers } from "./apps/shared/reload-offer";
import { STAGE } from "./apps/stage/feature";
import { DOCUMENTS } from "./documents/feature";
import type { Feature } from "./feature";
import { SYSTEM_FILES } from "./files/character/codec";

/** What Idle Hours is made of. */
export const SYSTEM_FEATURES: readonly Feature[] = [
  WINDOWS,
  reloadOffers({ alsoBetweenAdventures: true }),
  MIGRATION_FEATURE,
  SETTINGS,
  DOCUMENTS,
  CHAT,
  PLACES,
  CHARACTERS,
  KIDS,
  HEROES,
  GANGS,
  DAY_STACK,
  SUMMER_FEATURE,
  COMBAT_TAB,
  STAGE,
  PREP,
  SYSTEM_FILES,
  ONBOARDING,
  SYSTEM_CHECK,
  SYSTEM_API,
];
