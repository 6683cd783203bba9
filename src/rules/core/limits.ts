/** Bounds far above real play. Beyond one, a command is refused and says which. */
export const LIMITS = {
  bonus: 20,
  pool: 30,
  hours: 99,
  members: 50,
  days: 999,
  /** The days that one command may skip. */
  skipDays: 14,
  /** A place's scenes from town. */
  distance: 36,
  clock: 100,
  list: 100,
  money: 1_000_000,
  score: 99,
  socialClass: 8,
  /** A lender's, in per cent. */
  interest: 1000,
  name: 100,
  line: 200,
  text: 5000,
  /** A text with its markup, when a command carries it. */
  html: 50_000,
  /** Places written as text. */
  paste: 20_000,
  /** Files of notes that are read at once. */
  files: 30,
} as const;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
