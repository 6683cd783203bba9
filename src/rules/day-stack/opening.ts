// Which of a place's entries apply in a scene, and so whether the place is open. An entry must pass three checks: its
// hours and days (`isTimely`), its clock and switch (`isInForce`), and its chance, if it has one (`applies`).
import { dayOf, periodOf } from "../core/slots";
import { find, type State } from "../core/state";
import { covers, type Entry, type Place, savedRollKey } from "../place/place";
import { weekdayAt } from "./stack";

export function switchId(place: string, entry: string): string {
  return `${place} ${entry}`;
}

export function isSwitchedOn(state: Pick<State, "adventure">, place: string, entry: Entry): boolean {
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
export function isInHours(state: State, place: Place, entry: Entry, at: number): boolean {
  const { firstDay, lastDay, weekdays, opening } = entry;
  const day = dayOf(at);
  if (!covers(entry, periodOf(at))) return false;
  if (day < firstDay || (lastDay > 0 && day > lastDay)) return false;
  if (weekdays.length > 0 && !fallsOn(state, weekdays, at)) return false;
  if (opening === "any") return true;
  return opening === (isClosedDay(state, place, at) ? "closed" : "open");
}

/** Whether an entry's switch and clock allow it. A clock that this adventure lacks counts as not full. */
export function isInForce(state: Pick<State, "adventure">, place: string, entry: Entry): boolean {
  if (!isSwitchedOn(state, place, entry)) return false;
  if (!entry.clock) return true;
  const clock = state.adventure?.clocks.find(({ id }) => id === entry.clock);
  const isFull = clock !== undefined && clock.ticks >= clock.size;
  return entry.until ? !isFull : isFull;
}

/** The die that was rolled for an entry's chance in this scene, if it has been. */
export function faceFor(state: State, place: string, entry: Entry, at: number): number | undefined {
  const face = state.adventure?.kept[savedRollKey("chance", place, entry, at)];
  return typeof face === "number" ? face : undefined;
}

/** Whether an entry that is within its hours applies. One with a chance does so only once its die has come up. */
export function applies(state: State, place: string, entry: Entry, at: number): boolean {
  const hasComeUp = entry.chance === 0 || (faceFor(state, place, entry, at) ?? Infinity) <= entry.chance;
  return hasComeUp && isInForce(state, place, entry);
}

function closures(state: State, id: string, at: number): Entry[] {
  const place = find(state.places, id);
  return place?.entries.filter((entry) => entry.closed && isInHours(state, place, entry, at)) ?? [];
}

export function isOpen(state: State, id: string, at: number): boolean {
  const place = find(state.places, id);
  if (!place || isClosedDay(state, place, at)) return false;
  return !closures(state, id, at).some((entry) => applies(state, id, entry, at));
}

/** Whether a place counts as open now, but has a chance of being closed that has not been rolled yet. */
export function mayProveClosed(state: State, id: string, at: number): boolean {
  const isUndecided = (entry: Entry): boolean =>
    entry.chance > 0 && faceFor(state, id, entry, at) === undefined && isInForce(state, id, entry);
  return closures(state, id, at).some(isUndecided) && isOpen(state, id, at);
}

/**
 * The entries whose work and wares can be had in scene `at`. At a closed place that is only an entry which was written
 * for its being closed.
 */
export function entriesOpenAt(state: State, id: string, at: number): Entry[] {
  const place = find(state.places, id);
  if (!place) return [];
  const entries = place.entries.filter((entry) => isInHours(state, place, entry, at) && applies(state, id, entry, at));
  return isOpen(state, id, at) ? entries : entries.filter(({ closed, opening }) => closed || opening === "closed");
}
