import type { RuleSet } from "../core/rulebook";
import { HERO_EVENTS } from "./events";
import { HERO_MEMBER } from "./member";
import { SKILL_TESTS_RULES } from "./skill-tests";

const COMMANDS = { ...SKILL_TESTS_RULES };

type HeroRules = typeof COMMANDS;

declare module "../core/rulebook" {
  interface Rules extends HeroRules {}
}

export const HERO_RULES: RuleSet = { commands: COMMANDS, events: HERO_EVENTS, member: HERO_MEMBER };
