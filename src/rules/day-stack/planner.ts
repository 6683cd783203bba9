import { LIMITS } from "../core/limits";
import {
  isBedtime,
  OPTIMAL_DAY,
  SCENE_KINDS,
  type SceneKind,
  SCENES,
  slotOf,
  SLOTS,
  usualAt,
  type UsualDay,
  usualEncountersBy,
} from "../core/slots";
import {
  cleanCounters,
  type Counters,
  countersAfter,
  fatigueOf,
  forbidden,
  nightEndsIn,
  pass,
  type SceneResult,
  scenesToWaking,
  wakingSlot,
} from "./counters";
import { type Difficulty, withSpares } from "./difficulty";
import { fallsShort, keyOf, needsAhead, usualCount } from "./looking-ahead";
import { LAST_SCENE } from "./stack";
import { flawIn, ownNameAt } from "./usual-day";

// The planner finds the schedule with the most Encounters before a deadline. It assumes that the party plays each scene
// together, that every Meal is paid for, and that every bed is proper.
//
// It is a shortest-path search, one scene at a time. A `Position` is the party's counters at the start of a slot, a `Move`
// is one scene played from there, and a `Route` is a run of moves. After each scene it keeps only the best route to each
// position. The best has the fewest faults (losses, and at a rested pace days without two Meals and a full night), then
// the most Encounters, then the fewest scenes that differ from the usual day. Its days run from the end of one usual night
// to the end of the next, which in the Optimal Day is from dawn to dawn.

/**
 * `rested` has two Meals and a full night each day, as far as the usual day has them. `free` only avoids losses and
 * fatigue. `flatOut` accepts both.
 */
export const PACES = ["rested", "free", "flatOut"] as const;
export type Pace = (typeof PACES)[number];

export interface Outlook {
  /** The next scene to be played. */
  next: number;
  party: readonly Counters[];
  /** The usual day. Left out, it is the Optimal Day. */
  day?: UsualDay;
  /** What its chips are called. A Rest with a name, such as School, is spoken for at any pace but flat out. */
  dayNames?: readonly string[];
  /** A bedtime slot out of bed costs an Hour, even with a credit to spend. */
  curfew?: boolean;
  /** Scenes only pass the time, so no schedule costs anything. */
  timeOnly?: boolean | undefined;
}

function isCostly({ curfew, day = OPTIMAL_DAY }: Outlook, { debt }: SceneResult, kind: SceneKind, at: number): boolean {
  return debt?.type === "missed" || (!!curfew && SCENES[kind].need !== "sleep" && isBedtime(at, day));
}

export interface Schedule {
  scenes: SceneKind[];
  encounters: number;
  /** What it costs the worst-hit member. For `rested` and `free`, only what no schedule could avoid. */
  losses: number;
  fatigue: number;
}

const MEALS_A_DAY = 2;

/** A party at the start of a slot. Days repeat, so a few thousand of these serve any horizon. */
interface Position {
  party: Counters[];
  slot: number;
  /** The Meals that a rested pace still asks of this day. */
  toEat: number;
  moves: Move[] | undefined;
}

interface Move {
  kind: SceneKind;
  /** Worked out only once a route takes the move. */
  to: Position | (() => Position);
  faults: number;
  /** A fault that is now certain, and is counted as the day ends. */
  faultsToCome: number;
  /** 1 if it is not the usual scene for its slot. */
  unusual: number;
}

/** Of two routes, the better has fewer faults, or else the higher score. */
interface Route {
  to: Position;
  faults: number;
  score: number;
  /** The last scene of the route, and what led to it. The route of no scenes has neither. */
  kind: SceneKind | undefined;
  from: Route | undefined;
}

// In faults, one loss outweighs every short day there could be. In score, one Encounter outweighs every unusual scene.
const LOSS = LIMITS.days + 1;
const ENCOUNTER = LAST_SCENE + 1;

function beats(faults: number, score: number, other: Route): boolean {
  return faults === other.faults ? score > other.score : faults < other.faults;
}

/** Finds best schedules by trying every scene from every position, through the same `pass` that play uses. */
class Search {
  readonly #positions = new Map<string, Position>();
  readonly #outlook: Outlook;
  readonly #pace: Pace;
  readonly #day: UsualDay;
  /** What the pace asks of each whole day. */
  readonly #meals: number;
  readonly #needsNight: boolean;
  /** The fewest faults of any route that the last attempt turned down. */
  #turnedDown = Infinity;
  /** For each number of faults allowed, how things stood at the last deadline, so that a later one carries on from there. */
  readonly #reached = new Map<number, { at: number; routes: Route[]; turnedDown: number }>();

  constructor(outlook: Outlook, pace: Pace) {
    this.#outlook = outlook;
    this.#pace = pace;
    this.#day = outlook.day ?? OPTIMAL_DAY;
    this.#meals = pace === "rested" ? Math.min(MEALS_A_DAY, usualCount("meal", 1, SLOTS, this.#day)) : 0;
    this.#needsNight = pace === "rested" && nightEndsIn(this.#day) !== undefined;
  }

  /** Faults are rare, so it first searches with none allowed, and allows more only if no route gets through. */
  bestTo(deadline: number): SceneKind[] {
    let routes = this.#attempt(deadline, 0);
    while (routes.length === 0) routes = this.#attempt(deadline, this.#turnedDown);
    const best = routes.reduce((leader, route) => (beats(route.faults, route.score, leader) ? route : leader));
    const lastFirst: SceneKind[] = [];
    for (let route: Route | undefined = best; route?.kind; route = route.from) lastFirst.push(route.kind);
    return lastFirst.toReversed().slice(0, Math.max(0, deadline - this.#outlook.next + 1));
  }

  /** A rested search plays out the deadline's day, or it would spend the last night on naps. */
  #attempt(deadline: number, allowed: number): Route[] {
    const { next, party } = this.#outlook;
    const horizon = this.#pace === "rested" ? deadline + scenesToWaking(deadline, this.#day) : deadline;
    // A day that began before the search did is not asked for its Meals.
    const start = this.#position(party, slotOf(next), slotOf(next) === wakingSlot(this.#day) ? this.#meals : 0);
    const first: Route = { to: start, faults: 0, score: 0, kind: undefined, from: undefined };
    const last = this.#reached.get(allowed);
    const from = last && last.at <= deadline ? last : { at: next - 1, routes: [first], turnedDown: Infinity };
    let { routes } = from;
    this.#turnedDown = from.turnedDown;
    for (let at = from.at + 1; at <= horizon; at++) {
      routes = this.#advance(routes, at <= deadline ? ENCOUNTER : 0, allowed);
      if (at === deadline) this.#reached.set(allowed, { at, routes, turnedDown: this.#turnedDown });
    }
    return routes;
  }

  /** Makes every route one scene longer, and keeps the best to each position. An Encounter scores `worth`. */
  #advance(routes: Route[], worth: number, allowed: number): Route[] {
    const best = new Map<Position, Route>();
    for (const from of routes) {
      from.to.moves ??= this.#movesFrom(from.to);
      for (const move of from.to.moves) {
        const faults = from.faults + move.faults;
        if (faults + move.faultsToCome > allowed) {
          this.#turnedDown = Math.min(this.#turnedDown, faults + move.faultsToCome);
          continue;
        }
        if (typeof move.to === "function") move.to = move.to();
        const { kind, to } = move;
        const score = from.score - move.unusual + (SCENES[kind].active ? worth : 0);
        const rival = best.get(to);
        if (!rival || beats(faults, score, rival)) best.set(to, { to, faults, score, kind, from });
      }
    }
    return [...best.values()];
  }

  #movesFrom({ party, slot, toEat: toEatBefore }: Position): Move[] {
    const left = scenesToWaking(slot, this.#day);
    const endsDay = left === 0;
    const moves: Move[] = [];
    const isSpokenFor = ownNameAt(this.#outlook, slot, "rest") !== "";
    for (const kind of isSpokenFor ? (["rest"] as const) : SCENE_KINDS) {
      if (party.some((counters) => forbidden(counters, kind))) continue;
      const passages = party.map((counters) => pass(counters, kind, slot, true, this.#day));
      // An Encounter that brings fatigue is never chosen, since a Rest in its place would always cost less.
      if (passages.some(({ counters }) => fatigueOf(counters) > 0)) continue;
      const costly = passages.some((passage) => isCostly(this.#outlook, passage, kind, slot));
      const toEat = SCENES[kind].need === "meal" ? Math.max(0, toEatBefore - 1) : toEatBefore;
      const short = passages.some(({ counters }) => fallsShort(counters, left, toEat, this.#needsNight));
      const after = (): Counters[] => passages.map(({ counters }) => countersAfter(counters, slot, this.#day));
      moves.push({
        kind,
        to: () => this.#position(after(), slotOf(slot + 1), endsDay ? this.#meals : toEat),
        faults: (costly ? LOSS : 0) + (short && endsDay ? 1 : 0),
        faultsToCome: short && !endsDay ? 1 : 0,
        unusual: kind === usualAt(slot, this.#day) ? 0 : 1,
      });
    }
    return moves;
  }

  /** The one `Position` for this party. Members with the same key play alike, so it keeps only the first of them. */
  #position(members: readonly Counters[], slot: number, toEat: number): Position {
    const distinct = new Map<string, Counters>();
    const ahead = needsAhead(slot, this.#day);
    for (const counters of members) {
      const memberKey = keyOf(counters, ahead, this.#needsNight);
      if (!distinct.has(memberKey)) distinct.set(memberKey, counters);
    }
    const key = `${slot} ${toEat} ${[...distinct.keys()].toSorted().join()}`;
    let position = this.#positions.get(key);
    if (!position) {
      position = { party: [...distinct.values()], slot, toEat, moves: undefined };
      this.#positions.set(key, position);
    }
    return position;
  }
}

/** An empty party plays as one fresh member. A flawed day is turned away, since its endless faults would stall the search. */
function readied(outlook: Outlook): Outlook {
  const flaw = flawIn(outlook.day ?? OPTIMAL_DAY);
  if (flaw) throw new RangeError(`The usual day is not allowed: ${flaw.code} in slots ${flaw.slots?.join(", ")}`);
  return outlook.party.length > 0 ? outlook : { ...outlook, party: [cleanCounters()] };
}

/** Plays the scenes for each member, and counts what they cost. */
function priced(outlook: Outlook, scenes: SceneKind[]): Schedule {
  const { next, party, timeOnly } = outlook;
  const costs = (timeOnly ? [] : party).map((start) => {
    const cost = { losses: 0, fatigue: 0 };
    let counters = start;
    for (const [index, kind] of scenes.entries()) {
      if (forbidden(counters, kind)) throw new Error(`The planner chose a forbidden ${kind}`);
      const passage = pass(counters, kind, next + index, true, outlook.day);
      counters = countersAfter(passage.counters, next + index, outlook.day);
      if (isCostly(outlook, passage, kind, next + index)) cost.losses += 1;
      cost.fatigue = Math.max(cost.fatigue, fatigueOf(counters));
    }
    return cost;
  });
  return {
    scenes,
    encounters: scenes.filter((kind) => SCENES[kind].active).length,
    losses: Math.max(0, ...costs.map(({ losses }) => losses)),
    fatigue: Math.max(0, ...costs.map(({ fatigue }) => fatigue)),
  };
}

/** The most Encounters that fit up to and including scene `deadline`, and a schedule that has them. */
export function mostEncounters(given: Outlook, deadline: number, pace: Pace): Schedule {
  const outlook = readied(given);
  const length = Math.max(0, deadline - outlook.next + 1);
  // No rule forbids an Encounter, so flat out needs no search.
  if (pace === "flatOut") return priced(outlook, Array<SceneKind>(length).fill("encounter"));
  return priced(outlook, new Search(outlook, pace).bestTo(deadline));
}

/** Gives the rested schedule to any deadline. It is quick when each deadline is later than the last. */
export function restedScenes(given: Outlook): (deadline: number) => SceneKind[] {
  const search = new Search(readied(given), "rested");
  return (deadline) => search.bestTo(deadline);
}

export interface Proposal extends Schedule {
  deadline: number;
  wanted: number;
}

/** The earliest deadline that holds these Encounters and their spares at a rested pace. Null past the last day. */
export function proposeDeadline(given: Outlook, encounters: number, difficulty: Difficulty): Proposal | null {
  const outlook = readied(given);
  const wanted = withSpares(encounters, difficulty);
  const search = new Search(outlook, "rested");
  const scheduleTo = (deadline: number): Schedule => priced(outlook, search.bestTo(deadline));
  if (outlook.next > LAST_SCENE) return null;
  let early = outlook.next;
  // The first guess is late enough for the Optimal Day, even when today and tomorrow are lost. Other days may hold fewer.
  let late = Math.min(LAST_SCENE, early + (Math.ceil(wanted / usualEncountersBy(SLOTS)) + 2) * SLOTS);
  while (scheduleTo(late).encounters < wanted) {
    if (late === LAST_SCENE) return null;
    early = late + 1;
    late = Math.min(LAST_SCENE, late + (late - outlook.next));
  }
  // A later deadline never holds fewer Encounters, so a binary search finds the earliest.
  while (early < late) {
    const middle = Math.floor((early + late) / 2);
    if (scheduleTo(middle).encounters >= wanted) late = middle;
    else early = middle + 1;
  }
  return { ...scheduleTo(late), deadline: late, wanted };
}
