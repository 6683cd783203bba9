// Distance. A place is so many scenes from town, each along a road of its own, so the way between two far places lies
// through the town. A member who is sent to a place that they have not reached spends their scene on the way there, and
// keeps heading for it until they arrive or are sent elsewhere.
import { sum } from "../core/limits";
import type { Rulebook } from "../core/rulebook";
import { isBedtime, type UsualDay } from "../core/slots";
import { find, type State } from "../core/state";
import type { Place } from "../place/place";
import { memberAt } from "./member";
import { inTown, type Seat, type Way } from "./stack";

/** A macro's own state may have seats with no `way`. */
type Whereabouts = Pick<Seat, "place"> & { way?: Way };

/** Blank, like a place that has been deleted, is in town. */
export function distanceOf(state: State, place: string): number {
  return find(state.places, place)?.distance ?? 0;
}

/** Where a member is, by the distances as they are written now. At a far place, that is also where they mean to be. */
export function wayOf(state: State, { place, way = inTown() }: Whereabouts): Way {
  const distance = distanceOf(state, place);
  if (distance > 0) return { road: place, out: distance, to: place };
  const out = Math.min(way.out, distanceOf(state, way.road));
  return { road: out > 0 ? way.road : "", out, to: find(state.places, way.to) ? way.to : "" };
}

/** The scenes of travel between a member and a place, or with a blank one the town. */
export function scenesTo(state: State, seat: Whereabouts, place: string): number {
  const { road, out } = wayOf(state, seat);
  return distanceOf(state, place) + (place === road ? -out : out);
}

/** Whether a member is out of town, or has just come into it on their way to a place. */
export function isAfield(state: State, seat: Seat): boolean {
  const { out, to } = wayOf(state, seat);
  return out > 0 || to !== "";
}

/** The place that a member is sent to, blank for the town. Undefined if they are sent nowhere. */
export function sentTo({ place, back }: { place: string | undefined; back: boolean | undefined }): string | undefined {
  return place || (back ? "" : undefined);
}

/** The scenes of travel before anyone can play. There are none unless somebody is `sent` off, and all have a way to go. */
export function travelBefore(state: State, party: readonly { seat: Seat; sent: string | undefined }[]): number {
  if (party.every(({ sent }) => sent === undefined)) return 0;
  return Math.min(...party.map(({ seat, sent }) => scenesTo(state, seat, sent ?? wayOf(state, seat).to)));
}

/** The scenes between a member and wherever they are heading. */
export function scenesLeft(state: State, seat: Seat): number {
  return scenesTo(state, seat, wayOf(state, seat).to);
}

/** One scene's travel towards `to`. */
export function stepTowards({ road, out }: Way, to: string): Way {
  if (out === 0 || road === to) return { road: to, out: out + 1, to };
  return { road: out > 1 ? road : "", out: out - 1, to };
}

/** Whether travellers who set out in scene `start` make camp in scene `at`. A night that they set out in, they walk through. */
export function isCamp(at: number, start: number, day: UsualDay): boolean {
  if (!isBedtime(at, day)) return false;
  let dusk = at;
  while (dusk >= start && isBedtime(dusk, day)) dusk--;
  return dusk >= start;
}

/** The scene that is played on arriving, after setting out in scene `start` on so many `scenes` of travel. */
export function arrivalAt(start: number, scenes: number, day: UsualDay): number {
  let at = start;
  for (let left = scenes; left > 0; at++) if (!isCamp(at, start, day)) left--;
  return at;
}

/** The seats of those who would play the next scene: not deleted, and not away. */
export function seatsOut(rulebook: Rulebook, state: State): Seat[] {
  return state.adventure?.stack.members.filter(({ id }) => memberAt(rulebook, state, id)?.away === false) ?? [];
}

export interface Journey {
  /** The travel that it takes to bring them all there. */
  scenes: number;
  /** The scene in which the first of them is there. */
  arrival: number;
}

/** What it takes for these members to go to a place, setting out in scene `start`. */
export function journeyTo(state: State, seats: readonly Whereabouts[], place: string, start: number): Journey {
  const stack = state.adventure?.stack;
  const each = seats.map((seat) => scenesTo(state, seat, place));
  if (!stack || each.length === 0) return { scenes: 0, arrival: start };
  return { scenes: Math.max(...each), arrival: arrivalAt(start, Math.min(...each), stack.day) };
}

/**
 * The scenes of travel that it takes to visit each of these places once, starting in town. An adventure may end
 * anywhere, so the farthest comes last and nobody comes back from it.
 * For the planner, which allows an Encounter for each of them.
 */
export function travelFor(places: readonly Pick<Place, "distance">[]): number {
  const distances = places.map(({ distance = 0 }) => distance);
  return 2 * sum(distances) - Math.max(0, ...distances);
}
