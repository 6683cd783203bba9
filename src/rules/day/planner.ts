import { sum } from "../limits";
import { carried, cleanCounters, type Counters, fatigueOf, forbidden, FRESH_ENCOUNTERS, pass } from "./counters";
import { dayOf, OPTIMAL_DAY, SCENE_KINDS, type SceneKind, slotOf, SLOTS, usualAt } from "./slots";
import { LAST_SCENE } from "./stack";

// The party plays each scene together, every Meal is paid for and every bed is proper.

export const PACES = ["rested", "free", "flatOut"] as const;
export type Pace = (typeof PACES)[number];

/** Spare Encounters, as a share of those needed. */
export const SPARE = { easy: 0.5, standard: 0.25, tight: 0 } as const;
export type Difficulty = keyof typeof SPARE;

export interface Outlook {
  /** The next scene to be played. */
  next: number;
  party: readonly Counters[];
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
  /** The day began before the search did, so its Meals are not asked for. */
  partDay: boolean;
  moves?: Move[];
  /** The best way here, for the scene numbered `reachedAt`. */
  best?: Route;
  reachedAt?: number;
}

interface Move {
  kind: SceneKind;
  to: Position;
  penalty: number;
}

interface Route {
  score: number;
  kind: SceneKind;
  from: Route | undefined;
}

// One score orders routes: any cost outweighs any lost night, that any Encounter, and that keeping to the usual day.
const ENCOUNTER = 2 ** 14;
const SHORT_DAY = ENCOUNTER * 2 ** 14;
const COST = SHORT_DAY * 2 ** 10;

/** Forgets what can no longer matter in this search, so that more parties count as one. */
function essentials(counters: Counters, slot: number, pace: Pace): Counters {
  const ahead = (kind: SceneKind): number => OPTIMAL_DAY.slice(slot - 1).filter((usual) => usual === kind).length;
  const { credits } = counters;
  return {
    ...counters,
    encounters: Math.min(counters.encounters, FRESH_ENCOUNTERS),
    rough: false,
    credits: { meal: Math.min(credits.meal, ahead("meal")), sleep: Math.min(credits.sleep, ahead("sleep")) },
    meals: pace === "rested" ? Math.min(counters.meals, MEALS_A_DAY) : 0,
    hadNight: pace === "rested" && counters.hadNight,
  };
}

function keyOf({ encounters, sleeps, wait, justAte, credits, meals, hadNight }: Counters): string {
  return [encounters, sleeps, wait, Number(justAte), credits.meal, credits.sleep, meals, Number(hadNight)].join();
}

/** Finds best schedules by trying every scene from every position, through the same `pass` that play uses. */
class Search {
  readonly #positions = new Map<string, Position>();
  readonly #outlook: Outlook;
  readonly #pace: Pace;
  #clock = 0;

  constructor(outlook: Outlook, pace: Pace) {
    this.#outlook = outlook;
    this.#pace = pace;
  }

  /** A rested search plays out the deadline's day, or it would spend the last night on naps. */
  bestTo(deadline: number): SceneKind[] {
    const { next, party } = this.#outlook;
    const horizon = this.#pace === "rested" ? dayOf(deadline) * SLOTS : deadline;
    let reached: [Position, Route | undefined][] = [[this.#position(party, slotOf(next), slotOf(next) > 1), undefined]];
    for (let at = next; at <= horizon; at++) reached = this.#advance(reached, at <= deadline ? ENCOUNTER : 0);

    let route = reached
      .map(([, way]) => way)
      .reduce((best, way) => ((way?.score ?? 0) > (best?.score ?? 0) ? way : best));
    const scenes: SceneKind[] = [];
    for (; route; route = route.from) scenes.push(route.kind);
    return scenes.toReversed().slice(0, Math.max(0, deadline - next + 1));
  }

  #advance(reached: [Position, Route | undefined][], worth: number): [Position, Route | undefined][] {
    const now = ++this.#clock;
    const arrivals: Position[] = [];
    for (const [position, from] of reached) {
      for (const { kind, to, penalty } of (position.moves ??= this.#movesFrom(position))) {
        const score = (from?.score ?? 0) - penalty + (kind === "encounter" ? worth : 0);
        if (to.reachedAt !== now) arrivals.push(to);
        else if (to.best && to.best.score >= score) continue;
        to.reachedAt = now;
        to.best = { score, kind, from };
      }
    }
    return arrivals.map((position) => [position, position.best]);
  }

  #movesFrom({ party, slot, partDay }: Position): Move[] {
    return SCENE_KINDS.flatMap((kind) => {
      if (party.some((counters) => forbidden(counters, kind))) return [];
      const passages = party.map((counters) => pass(counters, kind, slot));
      // A Rest in its place would always cost less.
      if (passages.some(({ counters }) => fatigueOf(counters) > 0)) return [];
      const costly = passages.some(({ debt }) => debt?.type === "missed");
      const short = passages.some(({ counters }) => !counters.hadNight || (!partDay && counters.meals < MEALS_A_DAY));
      const dawn = slot === SLOTS;
      const penalty =
        Number(costly) * COST +
        Number(dawn && short && this.#pace === "rested") * SHORT_DAY +
        Number(kind !== usualAt(slot));
      const after = passages.map(({ counters }) => carried(counters, slot));
      return [{ kind, penalty, to: this.#position(after, slotOf(slot + 1), partDay && !dawn) }];
    });
  }

  #position(members: readonly Counters[], slot: number, partDay: boolean): Position {
    const trimmed = members.map((counters) => essentials(counters, slot, this.#pace));
    const distinct = new Map(trimmed.map((counters) => [keyOf(counters), counters]));
    const key = `${slot} ${partDay} ${[...distinct.keys()].toSorted().join(" ")}`;
    const position = this.#positions.get(key) ?? { party: [...distinct.values()], slot, partDay };
    this.#positions.set(key, position);
    return position;
  }
}

function withSomeone(outlook: Outlook): Outlook {
  return outlook.party.length > 0 ? outlook : { ...outlook, party: [cleanCounters()] };
}

function priced({ next, party }: Outlook, scenes: SceneKind[]): Schedule {
  const costs = party.map((start) => {
    const cost = { losses: 0, fatigue: 0 };
    let counters = start;
    for (const [index, kind] of scenes.entries()) {
      const passage = pass(counters, kind, next + index);
      counters = carried(passage.counters, next + index);
      cost.losses += Number(passage.debt?.type === "missed");
      cost.fatigue = Math.max(cost.fatigue, fatigueOf(counters));
    }
    return cost;
  });
  return {
    scenes,
    encounters: sum(scenes.map((kind) => Number(kind === "encounter"))),
    losses: Math.max(...costs.map(({ losses }) => losses)),
    fatigue: Math.max(...costs.map(({ fatigue }) => fatigue)),
  };
}

/** The most Encounters that fit up to and including scene `deadline`, and a schedule that has them. */
export function mostEncounters(given: Outlook, deadline: number, pace: Pace): Schedule {
  const outlook = withSomeone(given);
  const length = Math.max(0, deadline - outlook.next + 1);
  // No rule forbids an Encounter, so flat out needs no search.
  if (pace === "flatOut") return priced(outlook, Array<SceneKind>(length).fill("encounter"));
  return priced(outlook, new Search(outlook, pace).bestTo(deadline));
}

export interface Proposal extends Schedule {
  deadline: number;
  wanted: number;
}

/** The earliest deadline that holds these Encounters and their spares at a rested pace. Null past the last day. */
export function proposeDeadline(given: Outlook, encounters: number, difficulty: Difficulty): Proposal | null {
  const outlook = withSomeone(given);
  const wanted = Math.ceil(encounters * (1 + SPARE[difficulty]));
  const search = new Search(outlook, "rested");
  const by = (deadline: number): Schedule => priced(outlook, search.bestTo(deadline));
  // A rested day holds 6, so this is late enough even when today and tomorrow are lost.
  let late = Math.min(LAST_SCENE, outlook.next + (Math.ceil(wanted / 6) + 2) * SLOTS);
  if (by(late).encounters < wanted) return null;
  for (let early = outlook.next; early < late;) {
    const middle = Math.floor((early + late) / 2);
    if (by(middle).encounters >= wanted) late = middle;
    else early = middle + 1;
  }
  return { ...by(late), deadline: late, wanted };
}
