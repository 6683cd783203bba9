import { dayOf, periodOf } from "../core/slots";
import { find, type State } from "../core/state";
import { covers, type Entry, savedRollKey, type Place } from "../place/place";
import { weekdayAt } from "./stack";

export function switchId(place: string, entry: string): string {
  return `${place} ${entry}`;
}

export function isSwitchedOn(state: State, place: string, entry: Entry): boolean {
  const wanted = switchId(place, entry.id);
  return state.adventure?.switched.find(({ id }) => id === wanted)?.on ?? !entry.off;
}

function fallsOn(state: State, weekdays: readonly number[], at: number): boolean {
  const stack = state.adventure?.stack;
  return !!stack && weekdays.includes(weekdayAt(stack, at, state.options.week));
}

export function isClosedDay(state: State, place: Place, at: number): boolean {
  return fallsOn(state, place.closedDays, at);
}

/** Whether scene `at` is within an entry's hours and days. */
export function isTimely(state: State, place: Place, entry: Entry, at: number): boolean {
  const { firstDay, lastDay, weekdays, opening } = entry;
  if (!covers(entry, periodOf(at)) || dayOf(at) < firstDay || (lastDay > 0 && dayOf(at) > lastDay)) return false;
  if (weekdays.length > 0 && !fallsOn(state, weekdays, at)) return false;
  return opening === "any" || isClosedDay(state, place, at) === (opening === "closed");
}

/** Whether the story has come to an entry. A clock that this adventure lacks never fills. */
export function isInForce(state: State, place: string, entry: Entry): boolean {
  const clock = entry.clock ? state.adventure?.clocks.find(({ id }) => id === entry.clock) : undefined;
  const isFull = !!clock && clock.ticks >= clock.size;
  return (!entry.clock || isFull !== entry.until) && isSwitchedOn(state, place, entry);
}

export function faceFor(state: State, place: string, entry: Entry, at: number): number | undefined {
  const face = state.adventure?.kept[savedRollKey("chance", place, entry, at)];
  return typeof face === "number" ? face : undefined;
}

/** For a timely entry. One with a chance applies only once its die has come up. */
export function applies(state: State, place: string, entry: Entry, at: number): boolean {
  const hasComeUp = entry.chance === 0 || (faceFor(state, place, entry, at) ?? Infinity) <= entry.chance;
  return hasComeUp && isInForce(state, place, entry);
}

function closures(state: State, id: string, at: number): Entry[] {
  const place = find(state.places, id);
  return place?.entries.filter((entry) => entry.closed && isTimely(state, place, entry, at)) ?? [];
}

export function isOpen(state: State, id: string, at: number): boolean {
  const place = find(state.places, id);
  if (!place || isClosedDay(state, place, at)) return false;
  return !closures(state, id, at).some((entry) => applies(state, id, entry, at));
}

/** Whether a place is open only for want of a roll. */
export function mayProveClosed(state: State, id: string, at: number): boolean {
  const isUndecided = (entry: Entry): boolean =>
    entry.chance > 0 && faceFor(state, id, entry, at) === undefined && isInForce(state, id, entry);
  return closures(state, id, at).some(isUndecided) && isOpen(state, id, at);
}
