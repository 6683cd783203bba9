import type { Batch } from "../data/chat/history";
import { type Operation, reversed } from "../data/shared/operations";
import { PACKAGE } from "../data/shared/package";
import { cardWritesFor } from "./cards";
import { catchUp, goStale, noteDelay, settles } from "./connection";
import { batches, batchWith, isRecorded, rivalOf, saveBatch, strays, twinsOf } from "./history";
import { isLeader } from "./leader";
import { reportLeft } from "./left-alone";
import type { Writer } from "./marks";
import { TIMINGS } from "./timings";
import { isDoomed } from "./withdrawal";
import { refusedBy, type Write, writesFor } from "./write";

// How the leader gets a batch written: all of it, or none.

/**
 * Sends every write at once, without waiting for one before the next, until `due` finds none left. Only the world is
 * believed, since a module's hook can cancel a write without a word. Gives whether it got there.
 */
export async function carryOut(due: () => Write[], mayWrite: () => boolean = isLeader): Promise<boolean> {
  let unanswered = false;
  for (let tries = 0; tries < TIMINGS.writeTries && mayWrite(); tries++) {
    const sent = Date.now();
    const writes = due().map((write) =>
      write().catch((error: unknown) => console.warn(`${PACKAGE} | A write failed`, error)),
    );
    if (writes.length === 0) return true;
    if (!(await settles(Promise.all(writes), TIMINGS.answerMs))) unanswered = true;
    noteDelay(Date.now() - sent);
    await catchUp();
  }
  const done = due().length === 0;
  // The server may have what this tab does not, so it cannot safely take anything back.
  if (!done && unanswered && mayWrite()) goStale();
  return done;
}

function recording(batch: Batch): Write[] {
  return isRecorded(batch) ? [] : [() => saveBatch(batch)];
}

function operationsIn({ entries }: Pick<Batch, "entries">): Operation[] {
  return entries.flatMap(({ operations }) => operations);
}

/** The writes that carry these entries out. */
export function doing(batch: Pick<Batch, "id" | "entries">, writer: Writer = "leader"): Write[] {
  const dice = batch.entries.flatMap(({ card }) => (card?.rolls.length ? [card.id] : []));
  return writesFor(operationsIn(batch), { dice, writer, batch: batch.id });
}

export function takingBack(batch: Pick<Batch, "entries">, writer: Writer = "leader"): Write[] {
  return writesFor(reversed(operationsIn(batch)), { writer });
}

/** Whether everyone can see that it is written. That is one trip sooner than the leader could tell them. */
export function hasLanded(batch: Batch): boolean {
  return (
    !batch.failed &&
    !isDoomed(batch) &&
    strays.size === 0 &&
    doing(batch).length + cardWritesFor(batch.entries).length === 0
  );
}

/** The history says so first, so that the next leader carries on backwards and not forwards. */
async function abandon(batch: Batch): Promise<boolean> {
  const isKnown = batches().some(({ id }) => id === batch.id);
  if (isKnown && !(await carryOut(() => recording({ ...batch, failed: true })))) return false;
  if (!isLeader() || !(await carryOut(() => takingBack(batch)))) return false;
  await carryOut(() => cardWritesFor(batch.entries, false));
  void reportLeft(batch, reversed(operationsIn(batch)), "leftInTakingBack");
  return true;
}

/** For each batch that was abandoned, which of a host's actors would not take it. */
export const culprits = new WeakMap<Batch, ReturnType<typeof refusedBy>>();

/** Brings a batch to an end, and says which. `stuck` leaves it for another try, or for the next leader. */
export async function finish(batch: Batch): Promise<"written" | "abandoned" | "stuck"> {
  const isLost = (): boolean => [...strays].some(({ id }) => id === batch.id);
  const isWanted = (): boolean => !batch.failed && !isDoomed(batch) && !isLost();
  const essential = (): Write[] => [...recording(batch), ...doing(batch)];
  await carryOut(() => (isWanted() ? [...essential(), ...cardWritesFor(batch.entries)] : []));
  if (!isLeader() || isLost()) return "stuck";
  if (isWanted() && essential().length === 0) {
    void reportLeft(batch, operationsIn(batch), "left");
    return "written";
  }
  if (isWanted()) culprits.set(batch, refusedBy(operationsIn(batch)));
  return (await abandon(batch)) ? "abandoned" : "stuck";
}

/**
 * A leader's writes can be held up on the line until another has taken over and played on. This takes them back, does
 * again whatever they overwrote, and puts the right batch back in its slot.
 */
export async function repair(stray: Batch): Promise<boolean> {
  const since = batches()
    .filter(({ seq, failed }) => seq >= stray.seq && !failed)
    .toReversed();
  const touched = new Set(operationsIn(stray).map((each) => ("uuid" in each ? each.uuid : "")));
  const overwritten = since.flatMap(operationsIn).filter((each) => touched.has("uuid" in each ? each.uuid : ""));
  const unplayed = stray.entries.filter(({ id }) => batchWith(id)?.failed ?? true);
  const rightful = rivalOf(stray);
  const mending = [...reversed(operationsIn(stray)), ...overwritten];
  if (!(await carryOut(() => writesFor(mending)))) return false;
  void reportLeft(stray, mending, "leftInTakingBack");
  await carryOut(() => cardWritesFor(unplayed, false));
  await carryOut(() => twinsOf(stray).map((twin) => () => twin.delete()));
  // It is written again even if it is still there, since that tells every tab that the repair is over.
  const restored = rightful && { ...rightful, repairs: (rightful.repairs ?? 0) + 1 };
  if (!restored) strays.delete(stray);
  return carryOut(() => (restored && strays.has(stray) ? [() => saveBatch(restored)] : []));
}
