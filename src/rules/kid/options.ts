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

declare module "../core/state" {
  interface Options extends Chosen {
    midnight: number;
  }
}

/** The Idle Hours that a full night clears. */
export function nightlyHours({ kidNight }: Options): number {
  return { three: 3, none: 0, all: Infinity }[kidNight];
}
