import { inform } from "../../play/perform";
import { list, t } from "../../play/words";
import { runErrand } from "../errands";
import { startTour } from "./tours";

export function ownedBy(player: User.Implementation | undefined): Record<string, CONST.DOCUMENT_OWNERSHIP_LEVELS> {
  const { LIMITED, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return { default: LIMITED, ...(player?.id && { [player.id]: OWNER }) };
}

/** A new kid for each player who has none, owned and assigned. A world with no players yet gets one to try. */
export async function makeKids(): Promise<void> {
  const { players } = game.users;
  const waiting = players.length > 0 ? players.filter(({ character }) => character?.type !== "kid") : [game.user];
  if (waiting.length === 0) return inform(t("IDLE.Welcome.allHaveKids"));
  const made = [];
  for (const player of waiting) {
    const name = t("IDLE.Welcome.kidName", { user: player.name });
    const kid = await Actor.implementation.create({ name, type: "kid", ownership: ownedBy(player) });
    if (kid && !player.isGM) await player.update({ character: kid.id });
    if (kid) made.push(kid);
  }
  inform(t("IDLE.Welcome.made", { names: list(made.map(({ name }) => name)) }));
  if (made[0]) await runErrand({ errand: "openSheet", about: { uuid: made[0].uuid } });
}

export function takeTour(): Promise<void> {
  return startTour("stack");
}
