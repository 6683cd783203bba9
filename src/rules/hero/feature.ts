import type { Feature } from "../core/rulebook";
import { HERO_EVENTS } from "./events";
import { SKILL_TESTS_RULES } from "./skill-tests";

const RULES = { ...SKILL_TESTS_RULES };

type HeroRules = typeof RULES;

declare module "../core/rulebook" {
  interface Rules extends HeroRules {}
}

export const HEROES: Feature = { rules: RULES, events: HERO_EVENTS };
