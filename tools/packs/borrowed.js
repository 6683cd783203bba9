// @ts-nocheck The tools are checked without Foundry's types, which these files need. `Game` says what they give.
import { modelsOf } from "../../src/boot.ts";
import { SYSTEM_FEATURES } from "../../src/system-features.ts";

export { itemOf, newPerkOf, playbookOf } from "../../src/data/kid/copies.ts";
export const MODELS = modelsOf(SYSTEM_FEATURES);
