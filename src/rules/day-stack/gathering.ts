// How much can be gathered by someone who must choose. Each turn offers some bundles, of which one may be taken, and a
// thing that is in two bundles counts once. That is maximum coverage, which has no quick solution in general. So this
// searches, richest bundle first, and leaves any branch that could not reach the goal even at its best.
import { sum } from "../core/limits";

export interface Thing {
  id: string;
  by: number;
}

type Bundle = readonly Thing[];
export type Choice = readonly Bundle[];

/** No adventure that people write comes near it. Past it the goal is taken to be in reach, so that nobody is falsely warned. */
export const MOST_STEPS = 2000;

function worthOf(things: Iterable<Thing>): number {
  return sum([...things].map(({ by }) => by));
}

function keyOf(things: Iterable<Thing>): string {
  return JSON.stringify([...things].map(({ id }) => id).toSorted());
}

/** A choice among three bundles is of no more use a fourth time. */
function withoutSpare(choices: readonly Choice[]): Choice[] {
  const times = new Map<string, number>();
  return choices.filter((choice) => {
    const key = choice.map(keyOf).toSorted().join();
    const count = (times.get(key) ?? 0) + 1;
    times.set(key, count);
    return count <= choice.length;
  });
}

/** Whether one bundle from each of these choices can be worth `goal` in all. */
export function canGather(all: readonly Choice[], goal: number): boolean {
  const choices = withoutSpare(all).toSorted((a, b) => a.length - b.length);
  const tried = new Set<string>();

  function search(turn: number, had: ReadonlySet<Thing>): boolean {
    const wanted = goal - worthOf(had);
    if (wanted <= 0 || tried.size >= MOST_STEPS) return true;
    const key = turn + keyOf(had);
    if (tried.has(key)) return false;
    tried.add(key);
    const left = choices.slice(turn).map((choice) => choice.map((bundle) => bundle.filter((each) => !had.has(each))));
    const richest = left.map((choice) => Math.max(...choice.map(worthOf)));
    if (sum(richest) < wanted || worthOf(new Set(left.flat(2))) < wanted) return false;
    const bundles = left[0]?.toSorted((a, b) => worthOf(b) - worthOf(a)) ?? [];
    return bundles.some((bundle) => search(turn + 1, new Set([...had, ...bundle])));
  }

  return search(0, new Set());
}
