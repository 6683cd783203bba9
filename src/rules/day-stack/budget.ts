// How many scenes of work a schedule needs, and the earliest deadline that leaves time for them.
//
// Each member has a purse of their own, and eats and sleeps as play would have them: provisions first, and one payment
// for a room each night. They work together, and each is paid that scene's wage. Money is earned before it is spent, so a
// bill that even working in every Encounter before it would not meet goes unpaid. Every other bill is paid.
//
// Whenever someone cannot meet a bill, the party is taken to have worked in the best paid Encounter that it has not yet
// used. No other choice pays more by then, so no other needs fewer scenes.
import { type SceneKind, SCENES } from "../core/slots";
import { find, type State } from "../core/state";
import type { Member } from "./member";
import { type Outlook, restedScenes } from "./planner";
import { bedRate, goingRates, paysTheirWay } from "./rates";
import { seatOf } from "./stack";
import { distanceOf } from "./travel";
import { ROOM_SCENES } from "./upkeep";
import { jobsAt } from "./work";

export interface Purse {
  money: number;
  provisions: number;
  /** What a Meal and a night cost them. */
  meal: number;
  bed: number;
  /** What they must have in hand at the deadline. */
  goal: number;
  /** The last scene of a room that they have paid for already. */
  roomUntil: number;
  isInBed: boolean;
}

/** A member's purse at the running adventure's rates, with no goal. */
export function purseOf(state: State, who: string, member: Member): Purse {
  const rates = paysTheirWay(member) ? goingRates(state) : undefined;
  const seat = seatOf(state, who);
  return {
    money: member.money,
    provisions: member.provisions,
    meal: rates?.meal ?? 0,
    bed: rates && state.adventure?.stack.findBeds ? bedRate(rates, member.rank) : 0,
    goal: 0,
    roomUntil: seat?.room.until ?? 0,
    isInBed: !!seat?.bed,
  };
}

export interface Finances {
  purses: readonly Purse[];
  /** What working in scene `at` pays each member. 0 if there is no work then. */
  wageAt: (at: number) => number;
}

/** What the best job at those of these places that are in town usually pays in each scene. Nothing if none is written. */
export function wagesAmong(state: State, places: readonly string[]): Finances["wageAt"] | undefined {
  const inTown = places.filter((id) => distanceOf(state, id) === 0);
  const employers = inTown.filter((id) => find(state.places, id)?.entries.some(({ wage }) => wage));
  if (employers.length === 0) return undefined;
  const known: number[] = [];
  const bestAt = (at: number): number => Math.max(...employers.map((id) => jobsAt(state, id, at)[0]?.wages.usual ?? 0));
  return (at) => (known[at] ??= bestAt(at));
}

export interface Budget {
  /** The fewest scenes that must be spent at work, in order. */
  work: number[];
  /** The Meals and nights, of all the members together, that cannot be paid for in time. */
  unpaid: number;
  /** Somebody cannot reach their goal. */
  isShort: boolean;
}

/** What it takes to pay for these `scenes`, the first of which is scene `next`. */
export function budgetFor(finances: Finances, next: number, scenes: readonly SceneKind[]): Budget {
  const purses = finances.purses.map((purse) => ({ ...purse }));
  const work: number[] = [];
  /** The Encounters so far that are not spent at work, the best paid and latest last. */
  const unused: { at: number; wage: number }[] = [];
  let earnable = 0;
  let earned = 0;
  let unpaid = 0;

  // A purse's `money` leaves out the wages, which are the same for everyone.
  const pay = (purse: Purse, price: number): boolean => {
    if (purse.money + earnable < price) return false;
    purse.money -= price;
    while (purse.money + earned < 0) {
      const best = unused.pop();
      if (!best) throw new Error("The planner counted a wage twice");
      work.push(best.at);
      earned += best.wage;
    }
    return true;
  };

  for (const [index, kind] of scenes.entries()) {
    const { need, active } = SCENES[kind];
    const at = next + index;
    if (active) {
      const wage = finances.wageAt(at);
      unused.splice(unused.findLastIndex((each) => each.wage <= wage) + 1, 0, { at, wage });
      earnable += wage;
    }
    for (const purse of purses) {
      if (need === "meal") {
        if (purse.provisions > 0) purse.provisions -= 1;
        else if (!pay(purse, purse.meal)) unpaid += 1;
      } else if (need === "sleep" && !purse.isInBed && at > purse.roomUntil) {
        if (pay(purse, purse.bed)) purse.roomUntil = at + ROOM_SCENES - 1;
        else unpaid += 1;
      }
      purse.isInBed = need === "sleep";
    }
  }

  const short = purses.filter((purse) => !pay(purse, purse.goal));
  return { work: work.toSorted((a, b) => a - b), unpaid, isShort: short.length > 0 };
}

/**
 * The earliest deadline, up to scene `last`, that meets every goal and leaves `wanted` Encounters at a rested pace besides
 * the work. A later one may leave fewer, since it brings more bills, so each is tried in turn.
 */
export function deadlineWithWork(outlook: Outlook, finances: Finances, wanted: number, last: number): number | null {
  const scenesTo = restedScenes(outlook);
  for (let deadline = outlook.next; deadline <= last; deadline++) {
    const scenes = scenesTo(deadline);
    const spare = scenes.filter((kind) => SCENES[kind].active).length - wanted;
    if (spare < 0) continue;
    const { work, isShort } = budgetFor(finances, outlook.next, scenes);
    if (work.length <= spare && !isShort) return deadline;
  }
  return null;
}
