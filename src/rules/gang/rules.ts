import type { RuleSet } from "../core/rulebook";
import { BOND_RULES, strainBond } from "./bonds";
import { GANG_EVENTS } from "./events";
import { NEXT_SUMMER_RULES } from "./next-summer";
import { payFromTin, SHARING_RULES } from "./sharing";
import { GANG_TIES, TIE_RULES } from "./ties";

const COMMANDS = { ...BOND_RULES, ...SHARING_RULES, ...TIE_RULES, ...NEXT_SUMMER_RULES };

type GangRules = typeof COMMANDS;

declare module "../core/rulebook" {
  interface Rules extends GangRules {}
}

export const GANG_RULES: RuleSet = {
  commands: COMMANDS,
  events: GANG_EVENTS,
  onDrift: strainBond,
  ties: GANG_TIES,
  payShared: payFromTin,
};
