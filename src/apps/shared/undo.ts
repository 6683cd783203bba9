import { entryName, explain } from "../../commands/explain";
import { lastUndoable, obstacleTo, touches } from "../../commands/undo";
import type { HistoryEntry } from "../../data/chat/history";
import { t } from "../../i18n/translate";
import { type Button, button, unless } from "./buttons";

/** It looks live only when it would work, and otherwise says what is in the way. */
export function undoButton(entry: HistoryEntry, extras: Partial<Button>, history?: readonly HistoryEntry[]): Button {
  const obstacle = obstacleTo(entry, game.user, history);
  const offered = button(t("IDLE.Command.undo"), { command: { type: "undo", id: entry.id } }, { icon: "undo" });
  const tip = t("IDLE.Do.undoOf", { name: entryName(entry) });
  return unless(obstacle && explain(obstacle.refusal), { ...offered, tip, ...extras });
}

/** Undoes the last command that changed this actor. That is the only way back from a click on a track. */
export function undoArrow(who: string): Button {
  const last = lastUndoable((entry) => touches(entry, who));
  if (last) return undoButton(last, { look: "icon" });
  const idle = button(t("IDLE.Command.undo"), { command: { type: "undo", id: "" } }, { icon: "undo", look: "icon" });
  return unless(t("IDLE.Refusal.notInLedger"), idle);
}
