// The people whom the players have met.

import { layersNow, listedIn } from "../../data/day-stack/layers";
import { isShowable, personAt } from "../../data/day-stack/people";
import { savedPicture } from "../../data/shared/pictures";
import { isKnown } from "../../i18n/names";
import { t } from "../../i18n/translate";
import type { State } from "../../rules/core/state";
import { acquaintanceWith } from "../../rules/day-stack/people";
import { type Button, button } from "../shared/buttons";
import { linkButton } from "../shared/library";
import { Actions } from "../shared/ui-actions";

function isMet(state: State, uuid: string): boolean {
  return (acquaintanceWith(state, uuid)?.metIn ?? null) !== null;
}

/** Those whom this user may see. Someone who has no sheet that we could show the players is only a name and a face. */
export function portraitsOf(state: State, people: readonly string[]): Button[] {
  return [...new Set(people)].flatMap((uuid): Button[] => {
    const person = personAt(uuid);
    if (!person || !(isShowable(uuid) ? isKnown(uuid) : isMet(state, uuid))) return [];
    const img = savedPicture(person) || undefined;
    if (isShowable(uuid) || game.user.isGM) return [{ ...linkButton(uuid), img }];
    return [button(person.name, Actions.say({ text: metWords(state, uuid) }), { look: "quiet", img })];
  });
}

/** "Met in The Breakneck Derby". Blank for someone who has not been. */
export function metWordsFor(metIn: string | null): string {
  if (metIn === null) return "";
  return metIn ? t("IDLE.Met.in", { name: metIn }) : t("IDLE.Met.between");
}

export function metWords(state: State, uuid: string): string {
  return metWordsFor(acquaintanceWith(state, uuid)?.metIn ?? null);
}

/** The people of this town who have been met, in any adventure. With no town, everyone who has. */
export function metInTown(state: State): string[] {
  const layers = layersNow();
  const among = layers.town ? listedIn(layers, "cast") : Object.keys(state.people ?? {});
  return among.filter((uuid) => isMet(state, uuid));
}
