import { deepCopy, type Draft } from "../core/draft";
import { LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import { integer, rule } from "../core/rule";
import { dayOf } from "../core/slots";
import type { State } from "../core/state";
import { type Adventure, type Clock, currentScene, type Stack } from "./stack";
import { moveTime, weekdayOf } from "./world-clock";

// What lasts from one adventure to the next. Day 1 of a summer is the first weekday, unless the world's calendar says otherwise.

export const HOLIDAYS = 42;

export interface Summer {
  /** The first day that is still free. */
  day: number;
  /** The last day of the holidays. */
  lastDay: number;
  clocks: Clock[];
  /** Those that have ended. `id` and `start` are the ids of the commands that ended and started each. */
  adventures: { id: string; start: string; name: string; source: string; from: number; to: number }[];
  /** The summers before this one, oldest first. A macro's own state may lack it. */
  past?: PastSummer[];
}

export interface PastSummer {
  /** The id of the command that closed it. */
  id: string;
  /** How many of the `adventures` had ended by then. */
  adventures: number;
  /** What each gang called its grand adventure. */
  grand: string[];
}

declare module "../core/state" {
  interface State {
    /** None until an adventure has ended. */
    summer?: Summer | null;
  }
  interface Options {
    /** Nothing outlasts an adventure. */
    noSummer?: true;
  }
}

export function summerOf(state: State): Summer {
  return state.summer ?? { day: 1, lastDay: HOLIDAYS, clocks: [], adventures: [] };
}

export function editSummer(draft: Draft): Summer {
  const summer = draft.edit(draft.state, "summer") ?? summerOf(draft.state);
  draft.state.summer = summer;
  return summer;
}

/** The first summer is 1. */
export function yearOf({ past = [] }: Summer): number {
  return past.length + 1;
}

export function adventuresIn({ adventures, past = [] }: Summer, year: number): Summer["adventures"] {
  return adventures.slice(past[year - 2]?.adventures ?? 0, past[year - 1]?.adventures);
}

export function tellClockLeft(draft: Draft, { name, ticks, size, hidden }: Clock, lasting: boolean): void {
  draft.tell({ type: hidden ? "unseenClockLeft" : "clockLeft", name, ticks, size, lasting });
}

/** The day of the summer on which scene `at` falls. */
function summerDay({ daysBefore }: Stack, at: number): number {
  return daysBefore + dayOf(at);
}

/**
 * Today's weekday, between adventures: the calendar's, or else the summer's. Null where there is neither, and an
 * adventure may call today what it likes.
 */
export function weekdayToday(state: State): number | null {
  const { worldClock: clock, options } = state;
  const bySummer = options.noSummer ? null : (summerOf(state).day - 1) % options.week;
  return (clock && weekdayOf(clock, clock.now, options.week)) ?? bySummer;
}

/** An adventure waits for its weekday to come round, and for its `earliest` day. */
export function firstDayFor(state: State, weekday: number, earliest: number): number {
  const { week } = state.options;
  const from = Math.max(summerOf(state).day, earliest);
  const weekdayThen = (from - 1) % week;
  const daysToWait = (weekday - weekdayThen + week) % week;
  return from + daysToWait;
}

/** An adventure's own clocks, and then the summer's. Where both have a clock with one id, the summer's is used. */
export function withLasting(state: State, own: readonly Clock[]): Clock[] {
  const { clocks } = summerOf(state);
  const others = clocks.filter((clock) => !own.some((each) => each.id === clock.id));
  const updated = own.map((clock) => clocks.find((each) => each.id === clock.id) ?? clock);
  return deepCopy([...updated, ...others]);
}

/** Moves the calendar past an adventure, keeps its lasting clocks, and tells where every clock stood. */
export function recordEnd(draft: Draft, { stack, clocks }: Adventure): void {
  const summer = editSummer(draft);
  const from = summerDay(stack, stack.first);
  const to = summerDay(stack, currentScene(stack));
  summer.day = to + 1;
  summer.clocks = deepCopy(clocks.filter(({ lasting }) => lasting));
  summer.adventures.push({
    id: draft.id,
    start: stack.id,
    name: stack.name,
    source: stack.source,
    from,
    to,
  });
  for (const clock of clocks) tellClockLeft(draft, clock, clock.lasting && !draft.options.noSummer);
}

const day = integer(1, LIMITS.days);

/** Sets today's `day` of the summer and the `lastDay` of the holidays. Only between adventures. The world's clock follows. */
const moveCalendar = rule({ day, lastDay: day }, (draft, chosen) => {
  draft.gmOnly();
  if (draft.state.adventure) refuse("adventureRunning");
  const clock = draft.state.worldClock;
  if (clock) moveTime(draft, clock.now + (chosen.day - summerOf(draft.state).day) * clock.dayLength);
  Object.assign(editSummer(draft), chosen);
});

export const SUMMER_RULES = { moveCalendar };
