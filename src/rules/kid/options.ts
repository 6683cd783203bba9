import type { Options } from "../core/state";

/** The world settings that change a kid's rules. The first choice of each is its default. */
export const KID_CHOICES = {
  actionSet: ["blades", "sunlight"],
  chore: ["all", "roll"],
  growingUp: ["drift", "care", "off"],
  kidFatigue: ["full", "one"],
  kidNight: ["three", "none", "all"],
  curfew: ["off", "on"],
  remember: ["on", "off"],
} as const;

type Chosen = { -readonly [Name in keyof typeof KID_CHOICES]: (typeof KID_CHOICES)[Name][number] };

/** The first release had no such settings, and played like this. So does a state that a macro made for it. */
export const FIRST_RULES = { kidNight: "all", curfew: "off", remember: "off" } as const;

type Later = keyof typeof FIRST_RULES;

declare module "../core/state" {
  interface Options extends Omit<Chosen, Later>, Partial<Pick<Chosen, Later>> {
    midnight: number;
  }
}

/** The Idle Hours that a full night clears. */
export function nightlyHours({ kidNight = FIRST_RULES.kidNight }: Options): number {
  return { three: 3, none: 0, all: Infinity }[kidNight];
}
