// Where this GM means to play the next scene. It stays in their tab, since it may name a place that is still a secret.

import { Commands } from "../../commands/builders";
import { perform, type Performed } from "../../commands/perform";
import { readState } from "../../commands/read";
import { runningStack } from "../../data/day-stack/model";
import { rulebook } from "../../installed";
import { membersOut } from "../../play/party";
import type { SceneKind } from "../../rules/core/slots";
import { find, type State } from "../../rules/core/state";
import { type GmChoice, type NextScene, nextScene, NO_CHOICE } from "../../rules/day-stack/next-scene";
import { stillStands } from "../../rules/day-stack/picks";
import { sceneForPick } from "../../rules/day-stack/plan";
import type { Adventure, Vote } from "../../rules/day-stack/stack";
import { journeyTo } from "../../rules/day-stack/travel";
import { invalidate } from "../shared/invalidation";
import { Actions, runUiAction } from "../shared/ui-actions";

/** Each part has the scene that was on top when it was chosen, and lapses as a vote does. */
interface Chosen {
  adventure: string | null | undefined;
  everyone?: { at: number; place: string };
  each: Vote[];
  /** The scene for which the players' pick is set aside. */
  asideAt?: number;
}

let chosen: Chosen | undefined;

function chosenNow(): Chosen {
  const adventure = runningStack()?.parent.id;
  return chosen && chosen.adventure === adventure ? chosen : { adventure, each: [] };
}

function choose(change: Partial<Chosen>): void {
  chosen = { ...chosenNow(), ...change };
  invalidate("destination");
}

/** A player has chosen nothing. */
export function gmChoice(state: State): GmChoice {
  if (!game.user.isGM) return NO_CHOICE;
  const { everyone, each, asideAt } = chosenNow();
  const stands = (pick: Omit<Vote, "member">): boolean =>
    stillStands(state, pick) && (!pick.place || !!find(state.places, pick.place));
  return {
    place: everyone && stands(everyone) ? everyone.place : "",
    each: each.filter(stands).map(({ member, place }) => ({ member, place })),
    aside: asideAt === state.adventure?.stack.next,
  };
}

/** The next scene as this user knows it. See `nextScene`. */
export function sceneToPlay(state: State, adventure: Adventure, asKind?: SceneKind): NextScene {
  return nextScene(rulebook(), state, adventure, gmChoice(state), asKind);
}

/** Does what the big button does. */
export function playNext(): Promise<Performed> {
  const state = readState();
  return perform(state.adventure ? sceneToPlay(state, state.adventure) : Commands.scene({}));
}

/** Sends everyone to a place. With `look`, the GM is also shown what is there. */
export async function chooseDestination(
  { at, place, look }: { at: number; place: string; look?: boolean },
  opener?: Element,
): Promise<void> {
  choose({ everyone: { at, place }, each: [] });
  const state = readState();
  if (!look || !state.adventure) return;
  const { arrival } = journeyTo(state, membersOut(state), place, sceneForPick(state, state.adventure, place));
  await runUiAction(Actions.lookAt({ place, at: arrival }), opener);
}

/** Sends one member to a place of their own. */
export function sendMember(errand: Vote): void {
  choose({ each: [...chosenNow().each.filter(({ member }) => member !== errand.member), errand] });
}

export function setPickAside({ at }: { at: number }): void {
  choose({ asideAt: at });
}

export function clearDestination(): void {
  chosen = undefined;
  invalidate("destination");
}
