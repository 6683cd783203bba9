import { CardModel } from "../data/chat/model";
import { callForeignHook } from "../data/shared/foreign-hooks";
import { HOOK_PREFIX } from "../data/shared/package";
import { modelOf } from "../data/shared/storage";
import { traitsOf } from "../data/shared/traits";
import { markOn } from "./marks";
import type { WritePath } from "./write-path";

type Parts = Pick<WritePath, "batchWriter" | "history" | "progress">;

export function callHook(name: string, ...given: unknown[]): void {
  callForeignHook(`${HOOK_PREFIX}.${name}`, ...given);
}

/** Fires the public hooks, which docs/api.md promises to keep working, once in this tab for each command. */
export class Announcer {
  readonly #parts: Parts;
  /** The ids of the commands whose events have been announced. */
  readonly #announced = new Set<string>();
  /** The number of the last batch whose undos have been announced. */
  #announcedSeq = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** During `init`. A command's events fire from its card, so only for those who may see that. */
  watchCards(): void {
    Hooks.on("createChatMessage", (message) => this.#announceReceipts(message));
    Hooks.on("updateChatMessage", (message, _changes, options) =>
      this.#announceReceipts(message, markOn(options)?.receipts ?? []),
    );
  }

  /** During `ready`. An undo may have no card, so its hook fires from the history. */
  watchUndos(): void {
    const { history, progress } = this.#parts;
    this.#announcedSeq = history.doneSeq();
    this.#announceUndos();
    progress.listen(() => this.#announceUndos());
  }

  /** For the receipts that have just come to a card: those with these `ids`, or all of a new card's. */
  #announceReceipts(message: ChatMessage.Implementation, ids?: readonly string[]): void {
    const card = modelOf(message);
    if (!(card instanceof CardModel) || !message.isContentVisible) return;
    for (const { id, sender, events } of card.receipts) {
      if (this.#announced.has(id) || (ids && !ids.includes(id))) continue;
      this.#announced.add(id);
      for (const event of structuredClone(events)) {
        const { hook } = traitsOf(event);
        if (hook) callHook(hook, event, { id, sender, message });
      }
    }
  }

  #announceUndos(): void {
    const { batchWriter, history } = this.#parts;
    for (const batch of history.batches().toReversed()) {
      if (batch.seq <= this.#announcedSeq) continue;
      if (batch.seq === history.unfinished()?.seq && !batchWriter.hasLanded(batch)) continue;
      this.#announcedSeq = batch.seq;
      if (batch.failed) continue;
      for (const { undoes, sender } of batch.entries) if (undoes) callHook("undo", { id: undoes, sender });
    }
  }
}
