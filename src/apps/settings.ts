import { registerSettings, SETTINGS_STORE } from "../data/settings";
import type { Feature } from "../feature";
import { EVERYONE, invalidate } from "./shared/invalidation";

/** The system's world settings, which are the rules' options. */
export const SETTINGS: Feature = {
  stores: [SETTINGS_STORE],
  init: () => registerSettings(() => invalidate(EVERYONE)),
};
