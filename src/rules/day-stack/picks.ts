// A pick is a place that somebody wants to go to next: a player's vote, or the GM's choice. It is for the next scene in
// which that place means something, so one that is made at bedtime waits for the morning, unless it is a place to sleep.

import { type SceneKind, SCENES } from "../core/slots";
import { find, type State } from "../core/state";
import { seatOf, type Vote } from "./stack";

function isSleep(kind: SceneKind): boolean {
  return SCENES[kind].need === "sleep";
}

export function isLodging(state: State, place: string): boolean {
  return !!find(state.places, place)?.lodging.on;
}

/** Whether a scene of this kind is worth playing at this place. A Sleep is only at a place that has beds. */
export function suits(state: State, kind: SceneKind, place: string): boolean {
  return isSleep(kind) ? isLodging(state, place) : !!find(state.places, place);
}

/** Whether a pick that was made with scene `at` on top has yet to be used up. */
export function stillStands(state: State, { at, place }: Omit<Vote, "member">): boolean {
  if (!state.adventure) return false;
  const { next, chips, members } = state.adventure.stack;
  const played = next - at;
  if (played === 0) return true;
  if (played < 0) return false;
  // The chips are only today's, and a night may have begun before dawn.
  if (played > chips.length && !members.some(({ counters }) => counters.sleeps >= played)) return false;
  return chips.slice(-played).every(isSleep) && !isLodging(state, place);
}

/** The votes that count, oldest first. */
export function standingVotes(state: State): Vote[] {
  const counts = (vote: Vote): boolean =>
    stillStands(state, vote) && !!seatOf(state, vote.member) && !!find(state.places, vote.place);
  const votes = state.adventure?.votes?.filter(counts) ?? [];
  // An undone scene can bring an earlier vote back beside a later one.
  return votes.filter((vote) => vote === votes.findLast(({ member }) => member === vote.member));
}

export function countFor(votes: readonly Vote[], place: string): number {
  return votes.filter((vote) => vote.place === place).length;
}

/** The place with the most of these votes, or blank. In a tie it is the one that has had a vote the longest. */
export function leadingPlace(votes: readonly Vote[]): string {
  const places = votes.map(({ place }) => place);
  return places.toSorted((a, b) => countFor(votes, b) - countFor(votes, a))[0] ?? "";
}
