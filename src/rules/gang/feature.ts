import type { Feature } from "../core/rulebook";
import { BOND_RULES } from "./bonds";
import { GANG_EVENTS } from "./events";
import { SHARING_RULES } from "./sharing";

const RULES = { ...BOND_RULES, ...SHARING_RULES };

type GangRules = typeof RULES;

declare module "../core/rulebook" {
  interface Rules extends GangRules {}
}

export const GANGS: Feature = { rules: RULES, events: GANG_EVENTS };
