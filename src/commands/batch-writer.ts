import type { Batch } from "../data/chat/history";
import { type Operation, reverseOperations } from "../data/shared/operations";
import { cardWritesFor } from "./cards";
import { reportLeft } from "./left-alone";
import {
  dueWrites,
  operationsIn,
  type RefusedField,
  refusedField,
  type Write,
  writesToApply,
  writesToRevert,
} from "./write";
import type { WritePath } from "./write-path";

type Parts = Pick<WritePath, "connection" | "election" | "history" | "watcher">;

/**
 * - `written`: the history and the documents have all of it. Its card may be missing.
 * - `abandoned`: it has been taken back. `refused` says so if that is because a host's actor would not take a field.
 * - `stuck`: neither could be done. It is left for another try, or for the next leader.
 */
export type Ending = { state: "written" | "stuck" } | { state: "abandoned"; refused: RefusedField | undefined };

/** The world's time has no uuid, and counts as one more document. */
function targetOf(operation: Operation): string {
  return operation.action === "advance" ? "" : operation.uuid;
}

/** How the leader gets a batch written: all of it, or none. Every write here stops when this tab loses the lead. */
export class BatchWriter {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /**
   * Whether this tab, leader or not, can see that all of it is written. That is one trip sooner than it could be told.
   */
  hasLanded(batch: Batch): boolean {
    const { history, watcher } = this.#parts;
    if (history.stateOf(batch) !== "wanted" || history.state() === "repairing") return false;
    return writesToApply(watcher, batch, "leader").length === 0 && cardWritesFor(batch.entries).length === 0;
  }

  /**
   * Makes whichever of a batch's writes are missing, or takes it back if that cannot be done or is no longer wanted.
   */
  async finish(batch: Batch): Promise<Ending> {
    const { election, history, watcher } = this.#parts;
    const isWanted = (): boolean => history.stateOf(batch) === "wanted" && !history.isLate(batch);
    const essential = (): Write[] => [...this.#writesToRecord(batch), ...writesToApply(watcher, batch, "leader")];
    await this.#carryOut(() => (isWanted() ? [...essential(), ...cardWritesFor(batch.entries)] : []));
    if (!election.isLeader() || history.isLate(batch)) return { state: "stuck" };
    if (isWanted() && essential().length === 0) {
      void reportLeft(watcher, batch, operationsIn(batch), "left");
      return { state: "written" };
    }
    const refused = isWanted() ? refusedField(watcher, operationsIn(batch)) : undefined;
    return (await this.#abandon(batch)) ? { state: "abandoned", refused } : { state: "stuck" };
  }

  /** Marks a finished batch as done, unless a later one has been recorded since. Gives whether it got there. */
  markDone(batch: Batch): Promise<boolean> {
    const { history } = this.#parts;
    return this.#carryOut(() => (history.unfinished()?.id === batch.id ? [() => history.markDone(batch)] : []));
  }

  /**
   * A leader's writes can be held up on the line until another has taken over and played on. This takes such a late
   * batch back, writes again whatever it overwrote, and puts the right batch back in its slot. Gives whether it got
   * there.
   */
  async repair(late: Batch): Promise<boolean> {
    const { history, watcher } = this.#parts;
    const playedSince = history
      .batches()
      .filter(({ seq, failed }) => seq >= late.seq && !failed)
      .toReversed();
    const targets = new Set(operationsIn(late).map(targetOf));
    const overwritten = playedSince.flatMap(operationsIn).filter((each) => targets.has(targetOf(each)));
    // The new leader may have played some of the same requests, and their cards must stay.
    const unplayed = late.entries.filter(({ id }) => history.batchWith(id)?.failed ?? true);
    const owner = history.ownerOfSlot(late);
    const mending = [...reverseOperations(operationsIn(late)), ...overwritten];
    if (!(await this.#carryOut(() => dueWrites(watcher, mending)))) return false;
    void reportLeft(watcher, late, mending, "leftInTakingBack");
    await this.#carryOut(() => cardWritesFor(unplayed, false));
    await this.#carryOut(() => history.duplicatesOfSlot(late).map((setting) => () => setting.delete()));
    // The slot's batch is saved again even if it is still there, since that tells every tab that the repair is over.
    const restored = owner && { ...owner, repairs: (owner.repairs ?? 0) + 1 };
    if (!restored) history.forgetLate(late);
    return this.#carryOut(() => (restored && history.lateBatches().has(late) ? [() => history.save(restored)] : []));
  }

  /**
   * The history is told first, so that a leader who takes over midway goes on taking it back, and does not write it.
   */
  async #abandon(batch: Batch): Promise<boolean> {
    const { election, history, watcher } = this.#parts;
    const isInHistory = history.batches().some(({ id }) => id === batch.id);
    if (isInHistory && !(await this.#carryOut(() => this.#writesToRecord({ ...batch, failed: true })))) return false;
    if (!election.isLeader() || !(await this.#carryOut(() => writesToRevert(watcher, batch, "leader")))) return false;
    await this.#carryOut(() => cardWritesFor(batch.entries, false));
    void reportLeft(watcher, batch, reverseOperations(operationsIn(batch)), "leftInTakingBack");
    return true;
  }

  #writesToRecord(batch: Batch): Write[] {
    const { history } = this.#parts;
    return history.isSaved(batch) ? [] : [() => history.save(batch)];
  }

  #carryOut(due: () => Write[]): Promise<boolean> {
    const { connection, election } = this.#parts;
    return connection.carryOut(due, () => election.isLeader());
  }
}
