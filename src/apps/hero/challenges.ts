import { entryWith } from "../../play/ledger";
import { senderOf } from "../../play/read";
import { t } from "../../play/words";
import type { State } from "../../rules/state";
import { type Button, button } from "../kit/buttons";

/** For an opposed test that still waits: answering it, and for its owner taking it back. */
export function challengeButtons(state: State, challenger: string, challenge: string): Button[] {
  if (!state.heroes[challenger]?.challenges.some(({ id }) => id === challenge)) return [];
  const withdraw = button(
    t("IDLE.Command.withdrawTest"),
    { request: { type: "withdrawTest", hero: challenger } },
    { look: "quiet" },
  );
  return [
    button(
      t("IDLE.Command.answerTest"),
      { errand: "answerTest", about: { challenger, challenge } },
      { look: "primary" },
    ),
    ...(senderOf().owns(challenger) ? [withdraw] : []),
  ];
}

/** A test that was rolled in private waits only for those who saw it. */
export function mayKnowOf(challenge: string): boolean {
  const card = game.messages.get(challenge);
  return game.user.isGM || (card ? card.isContentVisible : (entryWith(challenge)?.card?.mode ?? "public") === "public");
}
