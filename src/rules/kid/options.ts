/** The world settings that change a kid's rules. The first choice of each is its default. */
export const KID_CHOICES = {
  actionSet: ["blades", "sunlight"],
  chore: ["all", "roll"],
  growingUp: ["drift", "care", "off"],
  kidFatigue: ["full", "one"],
} as const;

type Chosen = { -readonly [Name in keyof typeof KID_CHOICES]: (typeof KID_CHOICES)[Name][number] };

declare module "../core/state" {
  interface Options extends Chosen {
    midnight: number;
  }
}
