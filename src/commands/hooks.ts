import { CardModel } from "../data/chat/model";
import { modelOf } from "../data/shared/keeping";
import { HOOK_PREFIX } from "../data/shared/package";
import { traitsOf } from "../rules/core/events";
import { hasLanded } from "./finish";
import { batches, doneSeq, lastSeq } from "./history";

// The public hooks, which docs/api.md promises to keep working.

export function callHook(name: string, ...given: unknown[]): void {
  // Merging ours into Foundry's own list of hooks makes a union too large for the compiler (TS2590).
  (Hooks as { callAll(hook: string, ...given: unknown[]): unknown }).callAll(`${HOOK_PREFIX}.${name}`, ...given);
}

const announced = new Set<string>();

/** Fires the hooks for the receipts that have just come to a card: those named, or all of a new card's. */
export function announce(message: ChatMessage.Implementation, ids?: readonly string[]): void {
  const card = modelOf(message);
  if (!(card instanceof CardModel) || !message.isContentVisible) return;
  for (const { id, sender, events } of card.receipts) {
    if (announced.has(id) || ids?.includes(id) === false) continue;
    announced.add(id);
    for (const event of structuredClone(events)) {
      const { hook } = traitsOf(event);
      if (hook) callHook(hook, event, { id, sender, message });
    }
  }
}

/** The last batch whose undos have been announced. */
let heard: number | undefined;

/** An undo may have no card, so its hook fires from the history. The first call only finds its place. */
export function announceUndos(): void {
  heard ??= doneSeq();
  for (const batch of batches().toReversed()) {
    if (batch.seq <= heard || (batch.seq === lastSeq() && batch.seq > doneSeq() && !hasLanded(batch))) continue;
    heard = batch.seq;
    for (const { undoes, sender } of batch.failed ? [] : batch.entries)
      if (undoes) callHook("undo", { id: undoes, sender });
  }
}
