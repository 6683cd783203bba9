// What a user's forecasts may be made from. The GM knows what is coming, and a player must not learn it from a price.

import { isKnown } from "../i18n/names";
import { rulebook } from "../installed";
import type { State } from "../rules/core/state";
import { isGiven, leadsOf } from "../rules/day-stack/leads";
import { isOpen } from "../rules/day-stack/opening";
import { stateBeforeScene } from "../rules/day-stack/timetable";

/** For a player, the state without what the GM has rolled for the scenes ahead, the events, and the leads to come. */
export function stateKnownToUser(state: State): State {
  const { adventure } = state;
  if (game.user.isGM || !adventure) return state;
  return { ...state, adventure: { ...adventure, kept: {}, pins: [], leads: leadsOf(state).filter(isGiven) } };
}

/** For a player, the state without its events. A price made from it is true, since no event charges anybody. */
export function stateWithoutSpoilers(state: State): State {
  const { adventure } = state;
  return game.user.isGM || !adventure ? state : { ...state, adventure: { ...adventure, pins: [] } };
}

/** For a player, the state without its deadline. A stretch of scenes stops there, so its price could give a hidden one away. */
export function stateToPrice(state: State): State {
  const { adventure } = state;
  if (game.user.isGM || !adventure?.stack.deadlineHidden) return state;
  return { ...state, adventure: { ...adventure, stack: { ...adventure.stack, deadline: null } } };
}

/** Says whether a place will be open in a scene. The GM also knows what the timed events will have opened and shut by then. */
export function openingsAhead(state: State): (place: string, at: number) => boolean {
  const foreseen = new Map<number, State>();
  return (place, at) => {
    const then = foreseen.get(at) ?? (game.user.isGM ? stateBeforeScene(rulebook(), state, at) : state);
    foreseen.set(at, then);
    return isOpen(then, place, at);
  };
}

/** A job's name and wage would tell a player of a place that they do not know. */
export function withoutSecretWork<Scene extends { place?: string; work?: boolean }>(scene: Scene): Scene {
  return scene.work && scene.place && !isKnown(scene.place) ? { ...scene, work: false } : scene;
}
