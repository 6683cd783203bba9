import { Commands } from "../../commands/builders";
import { entryWith } from "../../commands/history";
import { senderOf } from "../../commands/read";
import { nameOf } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { entriesWhere } from "../../rules/core/lazy-record";
import type { State } from "../../rules/core/state";
import type { Hero } from "../../rules/hero/hero";
import { type Button, button } from "../shared/buttons";
import type { Prompt } from "../shared/prompts";
import { Actions } from "../shared/ui-actions";

/** For an opposed test that still waits: answering it, and for its owner taking it back. */
export function challengeButtons(state: State, challenger: string, challenge: string): Button[] {
  if (!state.heroes[challenger]?.challenges.some(({ id }) => id === challenge)) return [];
  const command = Commands.withdrawTest({ hero: challenger });
  const withdraw = button(t("IDLE.Command.withdrawTest"), { command }, { look: "quiet" });
  return [
    button(t("IDLE.Command.answerTest"), Actions.answerTest({ challenger, challenge }), { look: "primary" }),
    ...(senderOf().owns(challenger) ? [withdraw] : []),
  ];
}

/** A test that was rolled in private waits only for those who saw it. */
function mayKnowOf(challenge: string): boolean {
  if (game.user.isGM) return true;
  const card = game.messages.get(challenge);
  if (card) return card.isContentVisible;
  const mode = entryWith(challenge)?.card?.mode ?? "public";
  return mode === "public";
}

function hasChallenged({ challenges }: Hero): boolean {
  return challenges.length > 0;
}

/** Every hero's sheet shows the opposed tests that wait for an opponent. */
export function challengePrompts(state: State, viewed: string): Prompt[] {
  if (!(viewed in state.heroes)) return [];
  return entriesWhere(state.heroes, hasChallenged).flatMap(([who, { challenges }]) =>
    challenges
      .filter(({ id }) => mayKnowOf(id))
      .map(({ id }) => ({
        kind: "challenge",
        id,
        title: t("IDLE.Prompt.challenge", { who: nameOf(who) }),
        buttons: challengeButtons(state, who, id),
      })),
  );
}
