// How scenes lie on the world's clock. A day's twelve scenes are of one length, whatever the length of the day, and the
// first begins a quarter of the way through it. With 24 hours, Morning is 06:00 to 12:00 and Night is 00:00 to 06:00,
// so a day's Night falls on the calendar's next date.
import { type Draft, shallowCopy } from "../core/draft";
import { SLOTS } from "../core/slots";

/** The world's time, in seconds, and what the rules need of its calendar. */
export interface WorldClock {
  now: number;
  dayLength: number;
  /** When some day began, and its weekday. The weekday is null if the weekdays are not the calendar's. */
  midnight: number;
  weekday: number | null;
}

declare module "../core/state" {
  interface State {
    /** None while the setting World time is off. */
    worldClock?: WorldClock;
  }
}

/** The remainder, which is never negative. */
export function modulo(value: number, size: number): number {
  return ((value % size) + size) % size;
}

/** The calendar's days from today to the one that has this time. */
export function daysUntil({ now, dayLength, midnight }: WorldClock, time: number): number {
  const dateOf = (moment: number): number => Math.floor((moment - midnight) / dayLength);
  return dateOf(time) - dateOf(now);
}

/** When the first scene begins, so many days from today. */
export function dawnIn(clock: WorldClock, days: number): number {
  const { midnight, dayLength } = clock;
  return midnight + (days - daysUntil(clock, midnight)) * dayLength + Math.ceil(dayLength / 4);
}

/** The calendar's weekday at this time, if the weekdays are the calendar's. */
export function weekdayOf({ midnight, dayLength, weekday }: WorldClock, time: number, week: number): number | null {
  return weekday === null ? null : modulo(weekday + Math.floor((time - midnight) / dayLength), week);
}

/** When a scene begins, if scene 1 begins at `epoch`. */
export function startOfScene({ dayLength }: WorldClock, epoch: number, scene: number): number {
  return epoch + Math.ceil(((scene - 1) * dayLength) / SLOTS);
}

/** The scene whose hours the clock is in, if scene 1 begins at `epoch`. Before that it is 0 or less. */
export function sceneOnClock({ now, dayLength }: WorldClock, epoch: number): number {
  return Math.floor(((now - epoch) * SLOTS) / dayLength) + 1;
}

/** The slot whose hours the clock is in. */
export function presentSlot(clock: WorldClock): number {
  return modulo(sceneOnClock(clock, dawnIn(clock, 0)) - 1, SLOTS) + 1;
}

/** Sets the world's time, and says nothing. */
export function setNow(draft: Draft, time: number): void {
  const clock = draft.edit(draft.state, "worldClock", shallowCopy);
  if (clock) clock.now = time;
}

/** Sets the world's time, and says so. */
export function moveTime(draft: Draft, to: number): void {
  const clock = draft.state.worldClock;
  if (!clock || to === clock.now) return;
  draft.tell({ type: to > clock.now ? "timeOn" : "timeBack", to, days: Math.abs(daysUntil(clock, to)) });
  setNow(draft, to);
}

/** Moves the world's time on, and says so, unless it is already as late as that. */
export function passTimeTo(draft: Draft, time: number): void {
  if (time > (draft.state.worldClock?.now ?? time)) moveTime(draft, time);
}
