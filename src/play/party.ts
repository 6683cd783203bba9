// Who is on the adventure, and where.

import { rulebook } from "../installed";
import type { State } from "../rules/core/state";
import { isAway } from "../rules/day-stack/member";
import { placeOf, type Seat } from "../rules/day-stack/stack";
import { seatsOut } from "../rules/day-stack/travel";

/** The members who would play the next scene: not deleted, and not away. */
export function membersOut(state: State): Seat[] {
  return seatsOut(rulebook(), state);
}

/** Those who are out, by where they are. Blank is no place in particular. */
export function whoIsWhere(state: State): Map<string, string[]> {
  const parties = new Map<string, string[]>();
  for (const { id, place } of membersOut(state)) parties.set(place, [...(parties.get(place) ?? []), id]);
  return parties;
}

/** Those at a place in the current scene. With nobody there, all who are not away. */
export function partyAt(state: State, place: string): string[] {
  const members = state.adventure?.stack.members.map(({ id }) => id) ?? [];
  const out = members.filter((who) => !isAway(rulebook(), state, who));
  const there = out.filter((who) => placeOf(rulebook(), state, who) === place);
  return there.length > 0 ? there : out;
}
