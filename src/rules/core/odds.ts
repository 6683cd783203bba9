import { type Dice, diceOf, type Outcome, readPool } from "./dice";
import { sum } from "./limits";

/** One way for dice to fall, standing for every throw that the rules cannot tell from it. */
export interface Fall {
  faces: number[];
  chance: number;
}

const FACES = [1, 2, 3, 4, 5, 6];

/** Every fall of two dice. */
export const PAIRS: readonly Fall[] = FACES.flatMap((first) =>
  FACES.map((second) => ({ faces: [first, second], chance: 1 / 36 })),
);

/** A pool is told apart only by its best die and by a second 6, so seven falls cover any size. */
export function fallsOf({ count, keep }: Dice): readonly Fall[] {
  if (keep !== "best") return PAIRS;
  const led = (...best: number[]): number[] => [...best, ...Array<number>(count - best.length).fill(1)];
  const atMost = (face: number): number => (face / 6) ** count;
  const oneSix = (count / 6) * (5 / 6) ** (count - 1);
  const falls = FACES.map((face) => ({
    faces: led(face),
    chance: face === 6 ? oneSix : atMost(face) - atMost(face - 1),
  }));
  return count > 1 ? [...falls, { faces: led(6, 6), chance: 1 - atMost(5) - oneSix }] : falls;
}

export function chanceOf<Way extends { chance: number }>(ways: readonly Way[], test: (way: Way) => boolean): number {
  return sum(ways.filter(test).map((way) => way.chance));
}

export function poolOdds(size: number): Record<Outcome, number> {
  const falls = fallsOf(diceOf(size));
  const of = (outcome: Outcome): number => chanceOf(falls, ({ faces }) => readPool(size, faces).outcome === outcome);
  return { bad: of("bad"), partial: of("partial"), full: of("full"), critical: of("critical") };
}
