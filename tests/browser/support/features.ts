// The script that `declared.ts` runs in a headless client, since a feature cannot be imported without Foundry.
import { MODULE_FEATURES } from "../../../src/module-features";
import { SYSTEM_FEATURES } from "../../../src/system-features";

export const system = SYSTEM_FEATURES;
export const module = MODULE_FEATURES.filter((feature) => !SYSTEM_FEATURES.includes(feature));
