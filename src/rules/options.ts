/** The world settings that change a rule. The first choice of each is its default. */
export const CHOICES = {
  actionSet: ["blades", "sunlight"],
  chore: ["all", "roll"],
  growingUp: ["drift", "care", "off"],
  kidFatigue: ["full", "one"],
  fullNight: ["four", "all"],
} as const;

export type Options = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] } & {
  midnight: number;
  /** How many weekdays there are. */
  week: number;
};

export const DEFAULT_OPTIONS: Options = {
  actionSet: "blades",
  chore: "all",
  growingUp: "drift",
  kidFatigue: "full",
  fullNight: "four",
  midnight: 6,
  week: 7,
};
