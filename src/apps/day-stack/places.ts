import { Commands } from "../../commands/builders";
import { perform, type Performed } from "../../commands/perform";
import { senderOf } from "../../commands/read";
import { runningStack } from "../../data/day-stack/model";
import { placesInPlay } from "../../data/day-stack/places";
import { contentAt } from "../../data/shared/storage";
import { nameOf } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { stateForeseenAt } from "../../play/foresight";
import type { State } from "../../rules/core/state";
import { isOpen } from "../../rules/day-stack/opening";
import type { Entry } from "../../rules/place/place";
import { type Button, button } from "../shared/buttons";
import type { Option } from "../shared/form";
import { invalidate } from "../shared/invalidation";
import { Actions, runUiAction } from "../shared/ui-actions";
import { memberViewOf } from "./member-views";

/** Where this GM means to play the next scene. The docked and popped-out trackers share it. */
let chosen: { adventure: string | null | undefined; at: number; place: string } | undefined;

/** The place that this GM has chosen for scene `at`. A choice lapses with its scene, its adventure or its place. */
export function destination(at: number): string {
  if (chosen?.at !== at || chosen.adventure !== runningStack()?.parent.id) return "";
  return contentAt(chosen.place) ? chosen.place : "";
}

export async function chooseDestination(choice: { at: number; place: string }, opener?: Element): Promise<void> {
  chosen = { ...choice, adventure: runningStack()?.parent.id };
  invalidate("destination");
  if (choice.place) await runUiAction(Actions.lookAt(choice), opener);
}

export function placeOptions(state: State, at: number, places: readonly string[] = placesInPlay(state)): Option[] {
  const foreseen = stateForeseenAt(state, at);
  return places.map((value) => ({
    value,
    label: isOpen(foreseen, value, at) ? nameOf(value) : t("IDLE.Place.closedName", { name: nameOf(value) }),
  }));
}

/** Plays the next scene as its usual kind, at the chosen place. */
export function playUsual(): Promise<Performed> {
  const at = runningStack()?.stack.next;
  return perform(Commands.scene({ at, place: destination(at ?? 0) || undefined }));
}

/** For each of these whom the user owns, a button that starts the place's test with its modifier. */
export function testButtons(state: State, party: readonly string[], entry: Pick<Entry, "test" | "modifier">): Button[] {
  const about = { test: entry.test, modifier: entry.modifier };
  return party.filter(senderOf().owns).flatMap((who) => {
    const view = memberViewOf(state, who);
    return view ? [button(nameOf(who), view.test(who, about), { icon: "die" })] : [];
  });
}
