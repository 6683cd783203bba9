import type { Feature } from "../core/rulebook";
import { BELONGINGS_RULES, refreshPerks } from "./belongings";
import { CORRECTIONS_RULES } from "./corrections";

const RULES = { ...BELONGINGS_RULES, ...CORRECTIONS_RULES };

type CharacterRules = typeof RULES;

declare module "../core/rulebook" {
  interface Rules extends CharacterRules {}
}

export const CHARACTERS: Feature = { rules: RULES, events: {}, after: refreshPerks };
