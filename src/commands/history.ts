import type { Batch, HistoryEntry } from "../data/chat/history";
import { worldSettings } from "../data/shared/lookup";
import { PACKAGE } from "../data/shared/package";
import type { Connection } from "./connection";
import { isWithdrawn } from "./user-flags";
import { writePath } from "./write-path";

const SLOTS = 200;

/**
 * - `settled`: every batch has been written or taken back.
 * - `writing`: the newest batch is not marked as done, so some of its writes may be missing.
 * - `repairing`: a late batch has arrived, and the leader has yet to take it back.
 */
export type HistoryState = "settled" | "writing" | "repairing";

/**
 * - `wanted`: its writes should be made.
 * - `withdrawn`: a sender gave up on one of its commands before it arrived, so the leader must take it back.
 * - `failed`: the leader has taken it back, or is doing so.
 */
export type BatchState = "wanted" | "withdrawn" | "failed";

/** Reads a slot that an earlier release wrote. */
export type UpgradeBatch = (stored: object) => Batch | undefined;

function slotOf(seq: number): `ledger${number}` {
  return `ledger${seq % SLOTS}`;
}

function isBatch(stored: Partial<Batch>): stored is Batch {
  return !!stored.entries;
}

/**
 * The batches that the leader has written, as this tab has heard them. They are kept in a ring of world settings, which
 * only a GM can write. One setting for each batch keeps every write small.
 *
 * A batch is late if its number was taken by the time that it reached the server: its leader was held up on the line
 * while another took over. It was decided on an old view of the world, and has overwritten the slot of the batch that
 * counts.
 */
export class History {
  readonly #connection: Connection;
  readonly #upgrade: UpgradeBatch;
  /** The batches that count. After the first reading the slots are not believed, since a late batch overwrites one. */
  #batches: Batch[] | undefined;
  #doneSeq = 0;
  readonly #late = new Set<Batch>();
  readonly #withdrawnIds = new Set<string>();

  constructor(connection: Connection, upgrade: UpgradeBatch) {
    this.#connection = connection;
    this.#upgrade = upgrade;
  }

  /** During `init`. `onChange` hears of every write to the history, once this object has taken it in. */
  register(onChange: () => void): void {
    const hidden = { scope: "world", config: false } as const;
    const onSlotChange = (stored: Partial<Batch>): void => {
      const batch = this.#read(stored);
      if (batch) this.#receive(batch);
      onChange();
    };
    for (let seq = 0; seq < SLOTS; seq++)
      game.settings.register(PACKAGE, slotOf(seq), { ...hidden, type: Object, default: {}, onChange: onSlotChange });
    game.settings.register(PACKAGE, "ledgerDone", { ...hidden, type: Number, default: 0, onChange });
  }

  state(): HistoryState {
    if (this.#late.size > 0) return "repairing";
    return this.unfinished() ? "writing" : "settled";
  }

  stateOf(batch: Batch): BatchState {
    if (batch.failed) return "failed";
    return this.#withdrawnIds.has(batch.id) ? "withdrawn" : "wanted";
  }

  /** Newest first. */
  batches(): readonly Batch[] {
    this.#batches ??= Array.from({ length: SLOTS }, (_, seq) => this.#savedAt(seq) ?? []).flat();
    return this.#batches.sort((a, b) => b.seq - a.seq);
  }

  /** The entries that have not failed, newest first. */
  written(): HistoryEntry[] {
    return this.batches().flatMap(({ failed, entries }) => (failed ? [] : entries.toReversed()));
  }

  /** Those that still count: not undos, and not undone. */
  standing(): HistoryEntry[] {
    const all = this.written();
    const undone = new Set(all.map(({ undoes }) => undoes));
    return all.filter(({ id, undoes }) => !undoes && !undone.has(id));
  }

  /** The batch that holds the command with this id. */
  batchWith(id: string): Batch | undefined {
    return this.batches().find(({ entries }) => entries.some((entry) => entry.id === id));
  }

  entryWith(id: string): HistoryEntry | undefined {
    return this.batchWith(id)?.entries.find((entry) => entry.id === id);
  }

  lastSeq(): number {
    return this.batches()[0]?.seq ?? this.doneSeq();
  }

  /**
   * The number of the newest batch that is marked as done. An old leader's mark may arrive late, so it never goes back.
   */
  doneSeq(): number {
    this.#doneSeq = Math.max(this.#doneSeq, game.settings.get(PACKAGE, "ledgerDone"));
    return this.#doneSeq;
  }

  /** Only the newest batch can be half done, since each is finished before the next is decided. */
  unfinished(): Batch | undefined {
    return this.lastSeq() > this.doneSeq() ? this.batches()[0] : undefined;
  }

  /** The late batches that have yet to be taken back. The set is live, so a loop over it also meets any that arrive. */
  lateBatches(): ReadonlySet<Batch> {
    return this.#late;
  }

  isLate({ id }: Batch): boolean {
    return [...this.#late].some((late) => late.id === id);
  }

  forgetLate(batch: Batch): void {
    this.#late.delete(batch);
  }

  /** The batch that counts in the slot that this one is written to. */
  ownerOfSlot({ seq }: Batch): Batch | undefined {
    return this.batches().find((batch) => slotOf(batch.seq) === slotOf(seq));
  }

  /** Two tabs that each write a slot for the first time make a setting each. These are all but the first. */
  duplicatesOfSlot({ seq }: Batch): Setting.Implementation[] {
    return worldSettings(slotOf(seq)).slice(1);
  }

  isSaved(batch: Batch): boolean {
    const saved = this.#savedAt(batch.seq);
    return saved?.id === batch.id && saved.failed === batch.failed && saved.entries.length === batch.entries.length;
  }

  save(batch: Batch): Promise<unknown> {
    return game.settings.set(PACKAGE, slotOf(batch.seq), structuredClone(batch));
  }

  markDone({ seq }: Batch): Promise<unknown> {
    return game.settings.set(PACKAGE, "ledgerDone", seq);
  }

  #read(stored: Partial<Batch>): Batch | undefined {
    return isBatch(stored) ? stored : this.#upgrade(stored);
  }

  #savedAt(seq: number): Batch | undefined {
    return this.#read(game.settings.get(PACKAGE, slotOf(seq)));
  }

  /** Every tab hears the batches in the server's one order, so all agree: of two with one number, the first counts. */
  #receive(batch: Batch): void {
    const owner = this.ownerOfSlot(batch);
    // A batch may be saved again, but whether it has failed is settled once it is marked as done.
    const isRevision = owner?.id === batch.id && (owner.failed === batch.failed || batch.seq > this.doneSeq());
    if (!isRevision && batch.seq <= this.lastSeq()) {
      this.#late.add(batch);
      return;
    }
    // A gap in the numbers means that this tab has missed a batch.
    if (batch.seq > this.lastSeq() + 1) this.#connection.goStale();
    this.#batches = [batch, ...this.batches().filter((each) => each !== owner)];
    if (isRevision) {
      // The leader ends a repair by saving again the batch that a late one overwrote.
      for (const late of this.#late) if (slotOf(late.seq) === slotOf(batch.seq)) this.#late.delete(late);
    } else if (batch.entries.some(isWithdrawn)) this.#withdrawnIds.add(batch.id);
  }
}

export function batches(): readonly Batch[] {
  return writePath().history.batches();
}

export function standing(): HistoryEntry[] {
  return writePath().history.standing();
}

export function batchWith(id: string): Batch | undefined {
  return writePath().history.batchWith(id);
}

export function entryWith(id: string): HistoryEntry | undefined {
  return writePath().history.entryWith(id);
}

export function unfinished(): Batch | undefined {
  return writePath().history.unfinished();
}

export function saveBatch(batch: Batch): Promise<unknown> {
  return writePath().history.save(batch);
}
