import type { Batch, HistoryEntry } from "../data/chat/history";
import { applyUpdates, type Change, contains, type Operation, valueFor } from "../data/shared/operations";
import { sourceOf } from "../data/shared/storage";
import { type EditNote, nameFor, noteValue, postNotes } from "./edit-notes";
import type { FieldWatcher } from "./field-watcher";
import { documentAt } from "./read";
import { isEditedSince, leftBy } from "./write";

// A batch that is sent again, resumed, taken back or repaired writes only where "before" still stands, so a hand edit
// made since wins. The rest of the batch goes ahead, and so does its card. Its undo is then refused, as it is after any
// hand edit, and the GMs are told what was left.

/**
 * These entries, with each "before" as it is saved now. A store works from the rules' view of a document, and where
 * that differs from what is saved, the difference would be taken for a hand edit.
 */
export function asSaved(entries: readonly HistoryEntry[]): HistoryEntry[] {
  const sources = new Map<string, object>();
  const exact = (operation: Operation): Operation => {
    if (operation.action === "advance" || operation.action === "create") return operation;
    const document = documentAt(operation.uuid);
    if (!document) return operation;
    if (operation.action !== "update")
      return isEditedSince(document, operation.data) ? { ...operation, data: document.toObject() } : operation;
    const source = sources.get(operation.uuid) ?? sourceOf(document);
    sources.set(operation.uuid, applyUpdates(source, [operation.changes]));
    const changes = operation.changes.map((change): Change => {
      const saved = valueFor(source, change);
      if (contains(saved, change.before)) return change;
      // A host may show 0 where it has saved nothing, and refuse a null there. So an undo takes the key away again.
      if (saved === undefined && !change.row) return { ...change, before: null, isKey: true };
      return { ...change, before: structuredClone(saved ?? null) };
    });
    return { ...operation, changes };
  };
  return entries.map((entry) => ({ ...entry, operations: entry.operations.map(exact) }));
}

/** Tells the GMs which of these operations, of this batch, have been left undone for the sake of a hand edit. */
export function reportLeft(
  watcher: FieldWatcher,
  { id, entries }: Pick<Batch, "id" | "entries">,
  operations: readonly Operation[],
  kind: "left" | "leftInTakingBack",
): Promise<void> {
  const notes = leftBy(watcher, operations).flatMap(({ uuid, document, change }): EditNote[] => {
    const isCause = (each: Operation): boolean =>
      "uuid" in each &&
      each.uuid === uuid &&
      (!change || (each.action === "update" && each.changes.some(({ path }) => path === change.path)));
    const cause = entries.findLast((entry) => entry.operations.some(isCause));
    if (!cause) return [];
    const about = { uuid, name: nameFor(document), command: cause.type };
    if (!change) return [{ ...about, kind: "kept" }];
    const { path, before, after } = change;
    // What is edited after the batch's write has landed is an ordinary edit, or a crossing.
    const { leader, alone } = watcher.writesTo(uuid, path) ?? {};
    if (kind === "left" && !change.row && [leader?.batch, alone?.batch].includes(id)) return [];
    const now = noteValue(valueFor(sourceOf(document), change));
    return [{ ...about, kind, path, from: noteValue(before), written: noteValue(after), now }];
  });
  return postNotes(`${kind} ${id}`, notes);
}
