import { CHARACTERS } from "./character/feature";
import { install } from "./core/rulebook";
import type { Options } from "./core/state";
import { DAY_STACK } from "./day-stack/feature";
import { admit } from "./day-stack/member";
import { strainBond } from "./gang/bonds";
import { GANGS } from "./gang/feature";
import { HEROES } from "./hero/feature";
import { HERO_CHOICES, HERO_MEMBER } from "./hero/member";
import { onDrift } from "./kid/cares";
import { KIDS } from "./kid/feature";
import { KID_MEMBER } from "./kid/member";
import { KID_CHOICES } from "./kid/options";

// The features that make up Idle Hours.
install(DAY_STACK, KIDS, HEROES, GANGS, CHARACTERS);
onDrift(strainBond);
admit(KID_MEMBER, HERO_MEMBER);

export const CHOICES = { ...KID_CHOICES, ...HERO_CHOICES };

/** What a new world plays by, and what Reset Defaults gives. */
export const DEFAULT_OPTIONS: Required<Omit<Options, "noSummer">> = {
  actionSet: "blades",
  chore: "all",
  growingUp: "drift",
  kidFatigue: "full",
  kidNight: "three",
  curfew: "off",
  remember: "on",
  fullNight: "four",
  midnight: 6,
  week: 7,
};
