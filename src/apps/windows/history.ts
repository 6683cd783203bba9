import { standing } from "../../play/ledger";
import { obstacleTo } from "../../play/undo";
import { entryName, explain, t } from "../../play/words";
import type { Plan } from "../forms/form";
import { button } from "../kit/buttons";

const SHOWN = 40;

/** The commands that still stand, each with its undo. A player sees their own. */
export function history(): Plan {
  const mine = [...standing()].filter(
    ({ sender, type }) => type !== "look" && (game.user.isGM || sender === game.user.id),
  );
  const rows = mine.slice(0, SHOWN).map((entry) => {
    const obstacle = obstacleTo(entry, game.user);
    const tip = obstacle ? explain(obstacle.refusal) : undefined;
    return {
      name: entryName(entry),
      by: game.users.get(entry.sender)?.name,
      undo: button(
        t("IDLE.Command.undo"),
        { request: { type: "undo", id: entry.id } },
        { icon: "undo", tip, refused: !!obstacle },
      ),
    };
  });
  return { title: t("IDLE.Do.history"), view: { partial: "idle-history", rows } };
}
