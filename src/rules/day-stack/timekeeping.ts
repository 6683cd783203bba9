// Keeping the stack and the world's clock together. The clock is within the hours of the scene in play: playing a scene
// moves it to that scene's start, and never by a fixed amount. So hours that something else has passed, such as a
// system's own rest, are not passed again, and a catch-up is only the scenes being played.
import * as v from "valibot";
import type { Draft } from "../core/draft";
import { refuse } from "../core/refusals";
import { rule } from "../core/rule";
import { dayOf, SCENES, SLOTS, usualAt } from "../core/slots";
import type { State } from "../core/state";
import { currentScene, editStack, type Stack, weekdayAt } from "./stack";
import { firstDayFor, summerOf, weekdayToday } from "./summer";
import {
  dawnIn,
  modulo,
  moveTime,
  passTimeTo,
  sceneOnClock,
  setNow,
  startOfScene,
  weekdayOf,
  type WorldClock,
} from "./world-clock";

/** The eight hours that a night's rest takes in most systems. */
export const REST_SECONDS = 8 * 60 * 60;

/** How the running adventure stands to the clock. */
export interface Timing {
  clock: WorldClock;
  /** When scene 1 begins, and its weekday by the calendar. */
  epoch: number;
  weekday: number;
  /** The scenes by which the clock is ahead of the scene in play. Negative if it is behind. */
  ahead: number;
}

/**
 * An adventure that has been played without the clock has no date, and one whose clock was turned back by a day or more
 * has lost it. Either takes the date that puts its scene in play nearest to the present.
 */
function epochOf(clock: WorldClock, stack: Stack): number {
  const current = currentScene(stack);
  const { epoch } = stack;
  if (epoch !== null && sceneOnClock(clock, epoch) > current - SLOTS) return epoch;
  return dawnIn(clock, Math.round((sceneOnClock(clock, dawnIn(clock, 0)) - current) / SLOTS));
}

/** Nothing between adventures, or while world time is off. */
export function timingOf({ worldClock: clock, adventure, options }: State): Timing | undefined {
  if (!clock || !adventure) return undefined;
  const { stack } = adventure;
  const epoch = epochOf(clock, stack);
  const weekday = weekdayOf(clock, epoch, options.week) ?? stack.weekday;
  return { clock, epoch, weekday, ahead: sceneOnClock(clock, epoch) - currentScene(stack) };
}

/** Whether the stack's period and weekday are the clock's. */
export function isInStep({ ahead, weekday }: Timing, stack: Stack): boolean {
  return ahead === 0 && weekday === stack.weekday;
}

/** Records how the stack lies on the clock. */
function tie(draft: Draft, { epoch, weekday }: Pick<Timing, "epoch" | "weekday">): void {
  const stack = editStack(draft);
  const isNewWeekday = weekday !== stack.weekday;
  Object.assign(stack, { epoch, weekday });
  const today = weekdayAt(stack, currentScene(stack), draft.options.week);
  if (isNewWeekday) draft.tell({ type: "weekdayChanged", weekday: today });
}

/** After any command: if it played scenes, the clock goes to the start of the last, unless it is already past that. */
export function keepTime(draft: Draft, before: State): void {
  const was = before.adventure?.stack;
  const stack = draft.state.adventure?.stack;
  if (!was || !stack || stack.next === was.next) return;
  const timing = timingOf(before);
  if (!timing) {
    if (typeof stack.epoch === "number") editStack(draft).epoch = null;
    return;
  }
  tie(draft, timing);
  const start = startOfScene(timing.clock, timing.epoch, currentScene(stack));
  // That a scene takes its own hours goes without saying.
  if (timing.ahead < 0) passTimeTo(draft, start);
  else setNow(draft, Math.max(start, timing.clock.now));
}

/** What a start asks for. With no `weekday`, any will do. */
interface Wanted {
  at: number;
  weekday?: number | undefined;
  earliest: number;
}

/** Where an adventure falls in the summer and on the clock. It takes the first day that suits, and is not yet past. */
export function beginningFor(state: State, wanted: Wanted): Pick<Stack, "weekday" | "daysBefore" | "epoch"> {
  const { at, weekday = 0, earliest } = wanted;
  const { worldClock: clock, options } = state;
  if (!clock) return { weekday, daysBefore: firstDayFor(state, weekday, earliest) - 1, epoch: null };

  const { day } = summerOf(state);
  let days = Math.ceil((sceneOnClock(clock, dawnIn(clock, 0)) - at) / SLOTS);
  if (earliest > day && !options.noSummer) days = Math.max(days, earliest - day);
  const today = weekdayToday(state);
  if (today !== null && wanted.weekday !== undefined) days += modulo(weekday - today - days, options.week);
  return {
    weekday: today === null ? weekday : modulo(today + days, options.week),
    daysBefore: day - 1 + Math.max(0, days),
    epoch: dawnIn(clock, days),
  };
}

/** Moves the clock on to an adventure's first scene, unless it is in that scene's hours already. */
export function passToFirstScene(draft: Draft, { epoch, first }: Stack): void {
  const clock = draft.state.worldClock;
  if (clock && epoch !== null) passTimeTo(draft, startOfScene(clock, epoch, first));
}

/** The summer goes on from the day after an adventure's last, so the clock does too. */
export function passToNextDawn(draft: Draft, stack: Stack): void {
  const timing = timingOf(draft.state);
  if (!timing || draft.options.noSummer) return;
  passTimeTo(draft, timing.epoch + dayOf(currentScene(stack)) * timing.clock.dayLength);
}

/**
 * While a Sleep is in play: when a rest would have ended, had it been taken at bedtime. The night's scenes and the rest
 * are the same hours.
 */
export function endOfRest({ clock, epoch }: Timing, stack: Stack): number | undefined {
  const current = currentScene(stack);
  // Only today's chips are kept, so a night that began before dawn is taken to have been the usual one.
  const wasAsleep = (at: number): boolean =>
    SCENES[stack.chips.at(at - current - 1) ?? usualAt(at, stack.day)].need === "sleep";
  if (stack.next === stack.first || !wasAsleep(current)) return undefined;
  let bedtime = current;
  while (bedtime > stack.first && wasAsleep(bedtime)) bedtime -= 1;
  return Math.max(startOfScene(clock, epoch, bedtime) + REST_SECONDS, startOfScene(clock, epoch, current));
}

/** The whole days by which the clock is ahead. */
export function daysAhead({ ahead }: Timing): number {
  return Math.max(0, Math.floor(ahead / SLOTS));
}

/** Brings the world's clock and the stack together without playing a scene. It needs the setting World time. */
const setTime = rule(
  {
    /**
     * `scene` sets the clock to the scene in play. `date` leaves the clock alone, and the whole days by which it is
     * ahead go unplayed. `rest` turns it back to eight hours after bedtime, when a rest has followed a Sleep.
     * `weekday` moves it to the scene in play on the next date that has the stack's weekday.
     */
    keep: v.optional(v.picklist(["scene", "date", "rest", "weekday"]), "scene"),
  },
  (draft, { keep }) => {
    draft.gmOnly();
    const stack = editStack(draft);
    const timing = timingOf(draft.state) ?? refuse("noWorldTime");
    const { clock, epoch } = timing;
    if (isInStep(timing, stack)) refuse("timeAgrees");
    if (keep === "date") {
      const count = daysAhead(timing) || refuse("timeChanged");
      const later = epoch + count * clock.dayLength;
      draft.tell({ type: "daysUnplayed", count });
      stack.daysBefore += count;
      // A summer's weekdays go on with its days, even where they are not the calendar's.
      return tie(draft, { epoch: later, weekday: modulo(timing.weekday + count, draft.options.week) });
    }
    if (keep === "weekday") {
      stack.epoch = epoch + modulo(stack.weekday - timing.weekday, draft.options.week) * clock.dayLength;
      return moveTime(draft, startOfScene(clock, stack.epoch, currentScene(stack)));
    }
    tie(draft, timing);
    if (keep === "rest") {
      const end = endOfRest(timing, stack) ?? clock.now;
      if (end >= clock.now) refuse("timeChanged");
      draft.tell({ type: "sameRest" });
      moveTime(draft, end);
    } else if (timing.ahead !== 0) moveTime(draft, startOfScene(clock, epoch, currentScene(stack)));
  },
);

export const TIMEKEEPING_RULES = { setTime };
