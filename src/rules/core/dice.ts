import { clamp, sum } from "./limits";

export const OUTCOMES = ["bad", "partial", "full", "critical"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Dice that a rule asks for. */
export interface Dice {
  count: number;
  sides: number;
  keep: "best" | "worst" | "all";
}

export const TWO_DICE: Dice = { count: 2, sides: 6, keep: "all" };

export interface Throw extends Dice {
  faces: number[];
}

/** Where some dice, or some points of a test, came from. */
export interface Source {
  why:
    | "dots"
    | "effect"
    | "rating"
    | "push"
    | "bargain"
    | "help"
    | "tag"
    | "perk"
    | "fatigue"
    | "harm"
    | "place"
    | "bonus"
    | "midnight"
    | "luck"
    | "fortune"
    | "skill"
    | "special";
  amount: number;
  name?: string;
  who?: string;
  /** For a tag: its Maturity, which names it when the player has not. */
  kind?: string;
}

export interface PoolRoll {
  sources: Source[];
  /** The sum of the sources, which may be 0 or less. */
  size: number;
  faces: number[];
  kept: number;
  outcome: Outcome;
}

export function total(sources: readonly Source[]): number {
  return sum(sources.map((source) => source.amount));
}

/** The dice to throw for a pool. With none or fewer, it is the worse of two. */
export function diceOf(size: number): Dice {
  return size > 0 ? { count: size, sides: 6, keep: "best" } : { count: 2, sides: 6, keep: "worst" };
}

/** The die that a pool keeps, and the outcome. Two 6s are a critical, unless the pool was empty. */
export function readPool(size: number, faces: readonly number[]): Pick<PoolRoll, "kept" | "outcome"> {
  const kept = size > 0 ? Math.max(...faces) : Math.min(...faces);
  if (size > 0 && faces.filter((face) => face === 6).length > 1) return { kept, outcome: "critical" };
  if (kept === 6) return { kept, outcome: "full" };
  return { kept, outcome: kept >= 4 ? "partial" : "bad" };
}

/** Moves along an ordered list, stopping at its ends. */
export function shift<Step>(steps: readonly Step[], from: Step, by: number): Step {
  const index = clamp(steps.indexOf(from) + by, 0, steps.length - 1);
  return steps[index] ?? from;
}

/** The sources worth a line on the card: those that add or take something. */
export function nonZero(...sources: Source[]): Source[] {
  return sources.filter(({ amount }) => amount !== 0);
}
