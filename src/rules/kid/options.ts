import type { Options } from "../core/state";

/** The world settings that change a kid's rules. The first choice of each is a new world's. */
export const KID_CHOICES = {
  actionSet: ["blades", "sunlight"],
  chore: ["all", "roll"],
  growingUp: ["drift", "care", "off"],
  kidFatigue: ["full", "one"],
  kidNight: ["three", "none", "all"],
  curfew: ["on", "off"],
  remember: ["on", "off"],
} as const;

type Chosen = { -readonly [Name in keyof typeof KID_CHOICES]: (typeof KID_CHOICES)[Name][number] };

/** A state without these plays as the first release did. */
type Later = "kidNight" | "curfew" | "remember";

declare module "../core/state" {
  interface Options extends Omit<Chosen, Later>, Partial<Pick<Chosen, Later>> {
    midnight: number;
  }
}

/** The Idle Hours that a full night clears. */
export function nightlyHours({ kidNight = "all" }: Options): number {
  return { three: 3, none: 0, all: Infinity }[kidNight];
}
