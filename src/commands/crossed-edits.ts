import { preparedNumber } from "../data/shared/actor-numbers";
import { clamp } from "../rules/core/limits";
import { sendWrite } from "./connection";
import { type EditNote, isPosted, nameFor, noteValue, postNotes } from "./edit-notes";
import { type Crossing, digestOf, savedValue, type Watched } from "./field-watcher";
import type { History } from "./history";
import { documentAt } from "./read";
import { TIMINGS } from "./timings";
import { pause, settles } from "./waiting";
import type { WritePath } from "./write-path";

type Parts = Pick<WritePath, "connection" | "election" | "history" | "watcher">;

/** Keeps the sum of two changes between 0 and the field's maximum, unless one of the `values` was already past that. */
function bounded(document: Watched, path: string, sum: number, values: readonly number[]): number {
  const most = (path.endsWith(".value") ? preparedNumber(document, path.replace(/value$/, "max")) : null) ?? Infinity;
  return clamp(sum, Math.min(...values) < 0 ? -Infinity : 0, Math.max(...values) > most ? Infinity : most);
}

/** The field with both changes in it, if they are to a character's number and started from the same value. */
function sumOf(history: History, { document, path, edit, command, isEditLost }: Crossing): number | undefined {
  const from = command?.was;
  const now = savedValue(document, path);
  if (!(document instanceof Actor) || typeof from !== "number" || !edit.starts.includes(from)) return undefined;
  if (typeof now !== "number" || typeof edit.value !== "number" || typeof command?.value !== "number") return undefined;
  const values = [from, now, edit.value, command.value];
  if (isEditLost) return bounded(document, path, now + edit.value - from, values);
  const isPlayed = command.writer === "alone" || !command.batch || isStanding(history, command.batch);
  return isPlayed ? bounded(document, path, now + command.value - from, values) : now;
}

function isStanding(history: History, batch: string): boolean {
  return history.batches().some(({ id, failed }) => id === batch && !failed);
}

/** What the field should hold now. */
function rightValue({ history, watcher }: Parts, crossing: Crossing): unknown {
  const { document, path, edit, command, isEditLost } = crossing;
  const now = savedValue(document, path);
  const isEditedAgain = watcher.writesTo(document.uuid, path)?.[edit.writer] !== edit;
  if (isEditedAgain || !command) return now;
  const isPlayedOn = ![digestOf(command.value), command.was].includes(digestOf(now));
  return sumOf(history, crossing) ?? (isEditLost && !isPlayedOn ? edit.value : now);
}

function noteOn({ document, path, edit, command }: Crossing): EditNote {
  const about = { uuid: document.uuid, name: nameFor(document), path, edited: noteValue(edit.value) };
  if (!command) return { ...about, kind: "deleted" };
  const both = { ...about, written: noteValue(command.value), now: noteValue(savedValue(document, path)) };
  const editedFrom = edit.starts.includes(command.was) ? command.was : edit.was;
  if (typeof command.was !== "number" || typeof editedFrom !== "number") return { ...both, kind: "crossed" };
  return { ...both, kind: "crossedNumber", from: command.was, editedFrom };
}

/**
 * What is done when a hand edit and a command's write have crossed. A character's number gets both changes, anything
 * else keeps the edit, and the GMs are told either way. The tab that made the edit does it, since that needs no GM and
 * it may write there. If that tab has gone, the leader does.
 */
export class CrossedEdits {
  readonly #parts: Parts;
  /**
   * By field. Only the latest crossing is put right, since that takes in the others. `key` names its note to the GMs.
   */
  readonly #latest = new Map<string, { crossing: Crossing; key: string }>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async resolve(crossing: Crossing): Promise<void> {
    const { connection, election, history, watcher } = this.#parts;
    const { document, path, edit, command } = crossing;
    const field = `${document.uuid} ${path}`;
    const key = `${field} ${edit.id} ${command?.batch ?? command?.id}`;
    this.#latest.set(field, { crossing, key });
    if (!edit.isFromThisTab) await pause(TIMINGS.editorsTurnMs);
    for (let waited = 0; waited < TIMINGS.batchEndMs && history.state() !== "settled"; waited += TIMINGS.batchPollMs)
      await pause(TIMINGS.batchPollMs);
    await connection.catchUp();
    const isOursToResolve = edit.isFromThisTab || (election.isLeader() && !isPosted(key));
    if (connection.isStale() || !isOursToResolve) return;

    const latest = this.#latest.get(field);
    const isLatest = latest?.crossing === crossing;
    // A write that was sent twice has crossed the edit twice, and one note does for both.
    if (!isLatest && latest?.key === key) return;
    const note = noteOn(crossing);
    const value = rightValue(this.#parts, crossing);
    if (isLatest && documentAt(document.uuid) && digestOf(value) !== digestOf(savedValue(document, path))) {
      watcher.endRun(crossing);
      const mending = sendWrite(() => document.update({ [path]: value }));
      await settles(mending, TIMINGS.answerMs);
    }
    await postNotes(key, [{ ...note, ...(command && { now: noteValue(savedValue(document, path)) }) }]);
  }
}
