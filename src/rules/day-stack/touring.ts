// How much can be gathered by a party that has to travel. `gathering.ts` lets them be anywhere in any scene, which is
// true only in town. This searches the order of their visits, and goes on from each as soon as it can.
import { sum } from "../core/limits";
import { MOST_STEPS, type Thing } from "./gathering";

/** What can be had at one place in scene `at`. */
export interface Offer {
  at: number;
  things: readonly Thing[];
}

export interface Round {
  /** By place, soonest first. */
  offers: ReadonlyMap<string, readonly Offer[]>;
  /** How many ways the party splits. */
  groups: number;
  /** The first scene that a group can play at a place: after one `last` played elsewhere, or else from where it is now. */
  reach: (group: number, place: string, last?: { place: string; at: number }) => number;
}

/** Whether some round of visits for each group, with what they have `toHand`, is worth `goal`. */
export function canTour({ offers, groups, reach }: Round, toHand: readonly Thing[], goal: number): boolean {
  const soonest = new Map<string, number>();
  let steps = 0;

  function search(had: ReadonlySet<Thing>, group: number, last?: { place: string; at: number }): boolean {
    if (sum([...had].map(({ by }) => by)) >= goal || ++steps >= MOST_STEPS) return true;
    const key = JSON.stringify([group, last?.place, [...had].map(({ id }) => id).toSorted()]);
    if ((soonest.get(key) ?? Infinity) <= (last?.at ?? 0)) return false;
    soonest.set(key, last?.at ?? 0);
    const canGoOn = [...offers].some(([place, all]) => {
      const from = reach(group, place, last);
      // A later visit is worth waiting for only if it has something that no one earlier visit has with it.
      const tried: Set<Thing>[] = [new Set(had)];
      return all.some(({ at, things }) => {
        if (at < from || tried.some((earlier) => things.every((thing) => earlier.has(thing)))) return false;
        const after = new Set([...had, ...things]);
        tried.push(after);
        return search(after, group, { place, at });
      });
    });
    // No group waits for another, so their rounds can be chosen one after the other.
    return canGoOn || (group + 1 < groups && search(had, group + 1));
  }

  return search(new Set(toHand), 0);
}
