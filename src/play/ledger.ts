import type { Receipt } from "../data/card";
import type { Mode } from "../data/generation";
import { SYSTEM } from "../data/system";
import type { Adventure } from "../rules/day/stack";
import type { Change } from "./changes";
import type { Request } from "./order";

export const LEDGER_SIZE = 200;

/** One command, with all that it takes to finish writing it, or to undo it. */
export interface Entry {
  seq: number;
  id: string;
  sender: string;
  type: Request["type"];
  /** The actor that it is about, if any. */
  who: string;
  once: string;
  undo: "sender" | "gm" | "nobody";
  undoes: string;
  /** It could not be written, and was taken back whole. */
  failed: boolean;
  changes: Change[];
  /** The adventure's Combat, and what is added to it that no undo checks. */
  combat: string;
  kept: Adventure["kept"];
  story: Record<string, string>;
  begins: Adventure | null;
  ends: boolean;
  time: { before: number; after: number } | null;
  /** The card that it posts or joins. An undo names the card that it strikes out, and has no receipt. */
  card: { id: string; receipt: Receipt | null; mode: Mode; rolls: string[] } | null;
}

// The ledger is a ring of world settings, which only a GM can write. One setting for each entry keeps every write small.

function slot(seq: number): `ledger${number}` {
  return `ledger${seq % LEDGER_SIZE}`;
}

export function registerLedger(onDone: () => void): void {
  const hidden = { scope: "world", config: false } as const;
  for (let seq = 0; seq < LEDGER_SIZE; seq++) {
    game.settings.register(SYSTEM, slot(seq), { ...hidden, type: Object, default: {} });
  }
  game.settings.register(SYSTEM, "ledgerDone", { ...hidden, type: Number, default: 0, onChange: onDone });
}

function isEntry(stored: Partial<Entry>): stored is Entry {
  return stored.seq !== undefined;
}

function inSlot(seq: number): Entry | undefined {
  const stored = game.settings.get(SYSTEM, slot(seq));
  return isEntry(stored) ? stored : undefined;
}

export function doneSeq(): number {
  return game.settings.get(SYSTEM, "ledgerDone");
}

export function lastSeq(): number {
  let seq = doneSeq();
  for (let next = inSlot(seq + 1); next && next.seq > seq; next = inSlot(seq + 1)) seq = next.seq;
  return seq;
}

/** Newest first. */
export function* entries(): Generator<Entry> {
  const last = lastSeq();
  for (let seq = last; seq > Math.max(0, last - LEDGER_SIZE); seq--) {
    const entry = inSlot(seq);
    if (entry?.seq === seq) yield entry;
  }
}

/** The entries that still count, newest first: not undos, not undone and not failed. */
export function* standing(): Generator<Entry> {
  const undone = new Set<string>();
  for (const entry of entries()) {
    if (entry.failed) continue;
    if (entry.undoes) undone.add(entry.undoes);
    else if (!undone.has(entry.id)) yield entry;
  }
}

export function first(among: Iterable<Entry>, test: (entry: Entry) => boolean): Entry | undefined {
  for (const entry of among) if (test(entry)) return entry;
  return undefined;
}

export function entryWith(id: string): Entry | undefined {
  return first(entries(), (entry) => entry.id === id);
}

/** Only the last entry can be half done, since each is finished before the next is decided. */
export function unfinished(): Entry | undefined {
  const last = lastSeq();
  return last > doneSeq() ? inSlot(last) : undefined;
}

export async function record(entry: Entry): Promise<void> {
  await game.settings.set(SYSTEM, slot(entry.seq), entry);
  // A module's hook can cancel any write without a word.
  const saved = inSlot(entry.seq);
  if (saved?.id !== entry.id || saved.failed !== entry.failed) throw new Error("The ledger entry was cancelled");
}

export async function markDone(entry: Entry): Promise<void> {
  await game.settings.set(SYSTEM, "ledgerDone", entry.seq);
  if (doneSeq() < entry.seq) throw new Error("The ledger's mark was cancelled");
}
