import type { Batch, HistoryEntry } from "../data/chat/history";
import { worldSettings } from "../data/shared/lookup";
import { PACKAGE } from "../data/shared/package";
import { goStale } from "./connection";

// The history is a ring of world settings, which only a GM can write. One setting for each batch keeps every write small.

const RING = 200;

function slot(seq: number): `ledger${number}` {
  return `ledger${seq % RING}`;
}

interface Listeners {
  /** Reads a slot that an earlier release wrote. */
  upgrade: (stored: object) => Batch | undefined;
  /** Hears of a new batch, before any of its writes. */
  onBatch: (batch: Batch) => void;
  onChange: () => void;
}

let listeners: Listeners;
/** Newest first. A slot can be overwritten by a tab that no longer leads, so this is what counts. */
let known: Batch[] | undefined;

/** Batches that were decided on an old view of the world, and whose writes have to be put right. */
export const strays = new Set<Batch>();

function isBatch(stored: Partial<Batch>): stored is Batch {
  return !!stored.entries;
}

function batchIn(stored: Partial<Batch>): Batch | undefined {
  return isBatch(stored) ? stored : listeners.upgrade(stored);
}

function inSlot(seq: number): Batch | undefined {
  return batchIn(game.settings.get(PACKAGE, slot(seq)));
}

export function batches(): readonly Batch[] {
  known ??= Array.from({ length: RING }, (_, seq) => inSlot(seq) ?? []).flat();
  return known.sort((a, b) => b.seq - a.seq);
}

let done = 0;

/** An old leader's mark may arrive late, so it never goes back. */
export function doneSeq(): number {
  return (done = Math.max(done, game.settings.get(PACKAGE, "ledgerDone")));
}

export function lastSeq(): number {
  return batches()[0]?.seq ?? doneSeq();
}

/** The batch that belongs in the same slot as this one. */
export function rivalOf({ seq }: Batch): Batch | undefined {
  return batches().find((batch) => slot(batch.seq) === slot(seq));
}

/** Every client hears the batches in the server's one order, so all agree: of two with one number, the first counts. */
function arrive(batch: Batch): void {
  const rival = rivalOf(batch);
  const isRevision = rival?.id === batch.id && (rival.failed === batch.failed || batch.seq > doneSeq());
  if (!isRevision && batch.seq <= lastSeq()) return void strays.add(batch);
  if (batch.seq > lastSeq() + 1) goStale();
  for (const stray of strays) if (isRevision && slot(stray.seq) === slot(batch.seq)) strays.delete(stray);
  known = [batch, ...batches().filter((each) => each !== rival)];
  if (!isRevision) listeners.onBatch(batch);
}

export function registerHistory(given: Listeners): void {
  listeners = given;
  const hidden = { scope: "world", config: false } as const;
  for (let seq = 0; seq < RING; seq++) {
    const onChange = (stored: Partial<Batch>): void => {
      const batch = batchIn(stored);
      if (batch) arrive(batch);
      given.onChange();
    };
    game.settings.register(PACKAGE, slot(seq), { ...hidden, type: Object, default: {}, onChange });
  }
  game.settings.register(PACKAGE, "ledgerDone", { ...hidden, type: Number, default: 0, onChange: given.onChange });
}

/** The entries that still count, newest first: not undos, not undone and not failed. */
export function standing(): HistoryEntry[] {
  const all = batches().flatMap(({ failed, entries }) => (failed ? [] : entries.toReversed()));
  const undone = new Set(all.map(({ undoes }) => undoes));
  return all.filter(({ id, undoes }) => !undoes && !undone.has(id));
}

export function batchWith(id: string): Batch | undefined {
  return batches().find(({ entries }) => entries.some((entry) => entry.id === id));
}

export function entryWith(id: string): HistoryEntry | undefined {
  return batchWith(id)?.entries.find((entry) => entry.id === id);
}

/** Only the last batch can be half done, since each is finished before the next is decided. */
export function unfinished(): Batch | undefined {
  return lastSeq() > doneSeq() ? batches()[0] : undefined;
}

export function isRecorded(batch: Batch): boolean {
  const saved = inSlot(batch.seq);
  return saved?.id === batch.id && saved.failed === batch.failed && saved.entries.length === batch.entries.length;
}

export function saveBatch(batch: Batch): Promise<unknown> {
  return game.settings.set(PACKAGE, slot(batch.seq), structuredClone(batch));
}

/** Two tabs that each write a slot for the first time make a setting each. These are all but the first. */
export function twinsOf({ seq }: Batch): Setting.Implementation[] {
  return worldSettings(slot(seq)).slice(1);
}

export function markDone({ seq }: Batch): Promise<unknown> {
  return game.settings.set(PACKAGE, "ledgerDone", seq);
}
