import { periodOf } from "../core/slots";
import { find, type State } from "../core/state";
import { covers, type Entry, keptKey, type Place } from "../place/place";
import { weekdayAt } from "./stack";

/** An entry with a chance applies only once its die has come up. */
export function applies(state: State, place: string, entry: Entry, at: number): boolean {
  const face = state.adventure?.kept[keptKey("chance", place, entry, at)];
  return entry.chance === 0 || (typeof face === "number" && face <= entry.chance);
}

export function isClosedDay(state: State, place: Place, at: number): boolean {
  const stack = state.adventure?.stack;
  return !!stack && place.closedDays.includes(weekdayAt(stack, at, state.options.week));
}

export function isOpen(state: State, id: string, at: number): boolean {
  const place = find(state.places, id);
  if (!place || isClosedDay(state, place, at)) return false;
  return !place.entries.some((entry) => entry.closed && covers(entry, periodOf(at)) && applies(state, id, entry, at));
}
