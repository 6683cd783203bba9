import { CHARACTERS } from "./character/feature";
import { install } from "./core/rulebook";
import type { Options } from "./core/state";
import { DAY_STACK } from "./day-stack/feature";
import { admit } from "./day-stack/member";
import { HEROES } from "./hero/feature";
import { HERO_CHOICES, HERO_MEMBER } from "./hero/member";
import { KIDS } from "./kid/feature";
import { KID_MEMBER } from "./kid/member";
import { KID_CHOICES } from "./kid/options";

// The features that make up Idle Hours.
install(DAY_STACK, KIDS, HEROES, CHARACTERS);
admit(KID_MEMBER, HERO_MEMBER);

export const CHOICES = { ...KID_CHOICES, ...HERO_CHOICES };

export const DEFAULT_OPTIONS: Options = {
  actionSet: "blades",
  chore: "all",
  growingUp: "drift",
  kidFatigue: "full",
  fullNight: "four",
  midnight: 6,
  week: 7,
};
