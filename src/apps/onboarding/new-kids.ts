import { Commands } from "../../commands/builders";
import { perform } from "../../commands/perform";
import { runningStack } from "../../data/day-stack/model";
import { PACKAGE } from "../../data/shared/package";
import { inform, joined, t } from "../../i18n/translate";
import { playedBy, players, seatLatecomers, seatPlayer } from "../prep/seating";
import { Actions, runUiAction } from "../shared/ui-actions";

/** A new kid for each player who has none: owned, assigned and on the adventure. With no players yet, one to try. */
export async function makeKids(): Promise<void> {
  await seatLatecomers();
  const waiting = players().length > 0 ? players().filter((player) => playedBy(player)?.type !== "kid") : [game.user];
  if (waiting.length === 0) return inform(t("IDLE.Welcome.allHaveKids"));
  const made = [];
  for (const player of waiting) {
    const name = t("IDLE.Welcome.kidName", { user: player.name });
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED };
    // The types allow only flags that have been declared to them, and this one is read by its path.
    const flags: object = { [PACKAGE]: { placeholder: name } };
    const kid = await Actor.implementation.create({ name, type: "kid", ownership, flags });
    if (!kid) continue;
    if (!player.isGM) await seatPlayer(player, kid);
    if (runningStack()) await perform(Commands.addMember({ actor: kid.uuid }));
    made.push(kid);
  }
  inform(t("IDLE.Welcome.made", { names: joined(made.map(({ name }) => name)) }));
  if (made[0]) await runUiAction(Actions.openSheet({ uuid: made[0].uuid }));
}
