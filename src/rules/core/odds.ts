import { type Dice, diceOf, type Outcome, OUTCOMES, readPool } from "./dice";
import { sum } from "./limits";
import { recordOf } from "./records";

/** One example throw, and the chance of all the throws that the rules treat the same way. */
export interface WeightedThrow {
  faces: number[];
  chance: number;
}

const FACES = [1, 2, 3, 4, 5, 6];

/** Every fall of two dice. */
export const PAIRS: readonly WeightedThrow[] = FACES.flatMap((first) =>
  FACES.map((second) => ({ faces: [first, second], chance: 1 / 36 })),
);

/** The ways that a pool can fall. Only its best die and a second 6 matter, so seven examples cover any size. */
export function throwsOf({ count, keep }: Dice): readonly WeightedThrow[] {
  if (keep !== "best") return PAIRS;
  const paddedWithOnes = (...best: number[]): number[] => [...best, ...Array<number>(count - best.length).fill(1)];
  const chanceOfAtMost = (face: number): number => (face / 6) ** count;
  const chanceOfOneSix = (count / 6) * (5 / 6) ** (count - 1);
  const falls = FACES.map((face) => ({
    faces: paddedWithOnes(face),
    chance: face === 6 ? chanceOfOneSix : chanceOfAtMost(face) - chanceOfAtMost(face - 1),
  }));
  if (count > 1) falls.push({ faces: paddedWithOnes(6, 6), chance: 1 - chanceOfAtMost(5) - chanceOfOneSix });
  return falls;
}

export function chanceOf<Way extends { chance: number }>(ways: readonly Way[], test: (way: Way) => boolean): number {
  return sum(ways.filter(test).map((way) => way.chance));
}

export function poolOdds(size: number): Record<Outcome, number> {
  const falls = throwsOf(diceOf(size));
  return recordOf(OUTCOMES, (outcome) => chanceOf(falls, ({ faces }) => readPool(size, faces).outcome === outcome));
}
