import type { RuleSet } from "../core/rulebook";
import { BELONGINGS_RULES, refreshPerks } from "./belongings";
import { CORRECTIONS_RULES } from "./corrections";

const COMMANDS = { ...BELONGINGS_RULES, ...CORRECTIONS_RULES };

type CharacterRules = typeof COMMANDS;

declare module "../core/rulebook" {
  interface Rules extends CharacterRules {}
}

export const CHARACTER_RULES: RuleSet = { commands: COMMANDS, events: {}, afterCommand: refreshPerks };
