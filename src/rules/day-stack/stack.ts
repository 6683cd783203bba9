import { type Draft, shallowCopy } from "../core/draft";
import { LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import type { Rulebook } from "../core/rulebook";
import { dayOf, type SceneKind, slotOf, SLOTS, usualEncountersBy } from "../core/slots";
import type { State } from "../core/state";
import type { SavedRoll } from "../place/place";
import { cleanCounters, type Counters, fatigueOf, wakingSlot } from "./counters";
import { isAway, memberAt } from "./member";
import type { Living } from "./rates";
import type { Fate, TimedEvent } from "./timed-event";
import type { NamedDay } from "./usual-day";

export const MEANS = ["provision", "home", "snack", "eatery", "town"] as const;
export const BEDS = ["given", "own", "friend", "lodging", "town", "rough"] as const;
/** `town`, here and for a bed, is whatever can be found at the going rates. */
export type Means = (typeof MEANS)[number];
/** `given` is a bed that is proper on the GM's word. */
export type Bed = (typeof BEDS)[number];

export const LAST_SCENE = LIMITS.days * SLOTS;

/** A traveller is `out` so many scenes from town, on the `road` to a far place, and is heading `to` a place or else to town. */
export interface Way {
  road: string;
  out: number;
  to: string;
}

export function inTown(): Way {
  return { road: "", out: 0, to: "" };
}

/** One member's place on the stack. */
export interface Seat {
  id: string;
  counters: Counters;
  /** Where they are in the current scene, and their bed if it is a Sleep. */
  place: string;
  bed: Bed | null;
  /** How far they have got, while they are at no place. Read it through `wayOf`. */
  way: Way;
  /** The lodging that they last paid for, and the last scene that this covers. */
  room: { place: string; until: number };
}

export interface Stack extends Living, NamedDay {
  /** The id of the command that started it. Two adventures may have one name. */
  id: string;
  name: string;
  /** What the members are trying to do. */
  goal: string;
  /** The adventure's first scene, and the next to be played: the top chip. */
  first: number;
  next: number;

  /** What was played on the day of the current scene, oldest first. */
  chips: SceneKind[];
  deadline: number | null;
  /** What happens at the deadline, such as "The Regatta". */
  deadlineName: string;
  deadlineHidden: boolean;
  /** The weekday of day 1. */
  weekday: number;
  /** The folder that holds this adventure's places. None means all places. */
  folder: string;
  /** The prepared adventure that it was started from, if any. */
  source: string;
  /** The town that it was started in, if any. */
  town: string;
  /** It has a curfew, whatever the world's setting says. */
  curfew: boolean;
  /** Those who have left it, and so have had its start and its end. */
  left: string[];
  /** The days of the summer that came before its day 1. */
  daysBefore: number;
  /** The world's time at which scene 1 begins. Null while it is played without the clock. */
  epoch: number | null;
  members: Seat[];
}

/** A pencilled scene. It names its slot, so playing or undoing a scene need not touch the plan. */
export interface Step {
  at: number;
  kind: SceneKind;
  place: string;
  /** It is for work: everyone takes the best job that is there. A macro's own state may lack it. */
  work?: boolean;
}

/** The place that a member's player would like to go to next. `at` is the scene that was on top when they said so. */
export interface Vote {
  at: number;
  member: string;
  place: string;
}

/** A test that the GM has asked a member for, in scene `at`. */
export interface AskedTest {
  id: string;
  who: string;
  at: number;
  test: string;
  modifier: number;
}

export interface Clock {
  id: string;
  name: string;
  size: number;
  ticks: number;
  hidden: boolean;
  /** It outlasts the adventure. */
  lasting: boolean;
  /** The players may tick it. */
  shared: boolean;
}

/** One of a place's entries, switched on or off. */
export interface Switch {
  place: string;
  entry: string;
  on: boolean;
}

/** A line that the players can find out. It sits on one of a place's entries, on a person, or nowhere. */
export interface WrittenLead {
  id: string;
  text: string;
  /** The clock that it belongs to, and ticks `by` so much. */
  question: string;
  by: number;
  place: string;
  entry: string;
  person: string;
}

export interface Lead extends WrittenLead {
  /** The scene in which it was given, if it has been. */
  givenAt: number | null;
}

/** The GM's line on where a game night ended, and the scene that was then in play. */
export interface LeftOff {
  text: string;
  at: number;
}

/** The scene in which a member last worked. */
export interface Shift {
  id: string;
  at: number;
}

/** One purchase of a ware that has a stock. `ware` is a `wareKey`. */
export interface Sale {
  id: string;
  ware: string;
  count: number;
}

/** The running adventure. Each part is stored under its own path, so ticking a clock does not block undoing a scene. */
export interface Adventure {
  stack: Stack;
  plan: Step[];
  /** The plan's other half, oldest first. A rule that changes it replaces it whole. A macro's own state may lack it. */
  votes?: Vote[];
  /** A rule that changes it replaces it whole. A macro's own state may lack it. */
  asked?: AskedTest[];
  clocks: Clock[];
  pins: TimedEvent[];
  /** Which events have come or been called off. A rule that changes it replaces it whole. A macro's own state may lack it. */
  fates?: Fate[];
  /** A rule that changes it replaces it whole. A macro's own state may lack it. */
  leads?: Lead[];
  /** A rule that changes it replaces it whole. A macro's own state may lack it. */
  leftOff?: LeftOff;
  /** A rule that changes either replaces it whole. A macro's own state may lack them. */
  worked?: Shift[];
  sales?: Sale[];
  /** The entries that have been switched. Each `id` is a `switchId`. */
  switched: { id: string; on: boolean }[];
  /** What places have rolled, and members at work. No undo touches it. */
  kept: Record<string, SavedRoll>;
}

declare module "../core/state" {
  interface State {
    adventure: Adventure | null;
  }
  interface Options {
    /** How many weekdays there are. */
    week: number;
    /** Scenes only pass the time: nobody eats, tires, pays for a bed or takes a loss. Only the module offers it. */
    timeOnly?: boolean;
  }
}

/** The adventure, for a rule that replaces one of its parts whole. */
export function reachAdventure(draft: Draft): Adventure {
  const adventure = draft.state.adventure && draft.edit(draft.state, "adventure", shallowCopy);
  return adventure ?? refuse("noAdventure");
}

export function editStack(draft: Draft): Stack {
  return draft.edit(reachAdventure(draft), "stack");
}

/**
 * The adventure, with its stack, plan, clocks and timed events ready to be changed. `switched` and `kept` are not
 * copied, since saved rolls grow with the adventure. A rule that changes either must replace it whole.
 */
export function editAdventure(draft: Draft): Adventure {
  const adventure = reachAdventure(draft);
  for (const part of ["stack", "plan", "clocks", "pins"] as const) draft.edit(adventure, part);
  return adventure;
}

/** The adventure, with only its clocks ready to be changed. A scene uses it, to leave the plan and the events alone. */
export function editClocks(draft: Draft): Adventure {
  const adventure = reachAdventure(draft);
  draft.edit(adventure, "clocks");
  return adventure;
}

export function editSeat(draft: Draft, who: string): Seat | undefined {
  if (!seatOf(draft.state, who)) return undefined;
  return editStack(draft).members.find(({ id }) => id === who);
}

export function newSeat(id: string): Seat {
  return { id, counters: cleanCounters(), place: "", bed: null, way: inTown(), room: { place: "", until: 0 } };
}

export function seatOf(state: State, who: string): Seat | undefined {
  return state.adventure?.stack.members.find(({ id }) => id === who);
}

/** The place where a member is in the current scene, unless they have gone home from it. */
export function placeOf(rulebook: Rulebook, state: State, who: string): string {
  return isAway(rulebook, state, who) ? "" : (seatOf(state, who)?.place ?? "");
}

export function fatigueOn(state: State, who: string): number {
  const seat = seatOf(state, who);
  return seat ? fatigueOf(seat.counters) : 0;
}

/** The scene in play, which is the one last taken from the stack. */
export function currentScene({ first, next }: Stack): number {
  return Math.max(first, next - 1);
}

/** A deadline falls as its scene ends, which is when the next one is played. */
export function hasFallen({ deadline, next }: Stack): boolean {
  return deadline !== null && next > deadline + 1;
}

export function weekdayAt(stack: Pick<Stack, "weekday">, scene: number, week: number): number {
  return (stack.weekday + dayOf(scene) - 1) % week;
}

/** Scenes still to play before the deadline, and the usual Encounters among them. */
export function timeLeft({ next, deadline, day }: Stack): { scenes: number; encounters: number } | null {
  if (deadline === null) return null;
  const last = Math.max(deadline, next - 1);
  return { scenes: last - next + 1, encounters: usualEncountersBy(last, day) - usualEncountersBy(next - 1, day) };
}

/** As the usual night ends, those whom the GM is asked about bringing back. */
export function mayReturn(rulebook: Rulebook, state: State): string[] {
  const stack = state.adventure?.stack;
  const isWaking = stack && stack.next > stack.first && slotOf(stack.next) === wakingSlot(stack.day);
  if (!isWaking) return [];
  return stack.members.map((seat) => seat.id).filter((who) => memberAt(rulebook, state, who)?.mayReturn);
}
