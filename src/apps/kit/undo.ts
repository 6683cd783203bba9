import type { Entry } from "../../play/ledger";
import { lastUndoable, obstacleTo } from "../../play/undo";
import { entryName, explain, t } from "../../play/words";
import { type Button, button, unless } from "./buttons";

/** It looks live only when it would work, and otherwise says what is in the way. */
export function undoButton(entry: Entry, extras: Partial<Button>, standing?: readonly Entry[]): Button {
  const obstacle = obstacleTo(entry, game.user, standing);
  const offered = button(t("IDLE.Command.undo"), { request: { type: "undo", id: entry.id } }, { icon: "undo" });
  const tip = t("IDLE.Do.undoOf", { name: entryName(entry) });
  return unless(obstacle && explain(obstacle.refusal), { ...offered, tip, ...extras });
}

/** Undoes the last command that changed this actor. That is the only way back from a click on a track. */
export function undoArrow(who: string): Button {
  const last = lastUndoable(({ changes }) => changes.some(({ uuid }) => uuid === who));
  if (last) return undoButton(last, { look: "icon" });
  const idle = button(t("IDLE.Command.undo"), { request: { type: "undo", id: "" } }, { icon: "undo", look: "icon" });
  return unless(t("IDLE.Refusal.notInLedger"), idle);
}
