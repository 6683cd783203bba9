/** Spare Encounters, as a share of those needed. */
const SPARE = { easy: 0.5, standard: 0.25, tight: 0 } as const;
export type Difficulty = keyof typeof SPARE;

/** The easiest first. */
export const DIFFICULTIES: readonly Difficulty[] = ["easy", "standard", "tight"];

export function withSpares(encounters: number, difficulty: Difficulty): number {
  return Math.ceil(encounters * (1 + SPARE[difficulty]));
}
