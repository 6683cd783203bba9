import { preparedNumber } from "../data/host/numbers";
import { PACKAGE } from "../data/shared/package";
import { clamp } from "../rules/core/limits";
import { catchUp, isStale, pause, settles } from "./connection";
import { type EditNote, isPosted, nameFor, postNotes, shown } from "./edit-notes";
import { batches, strays, unfinished } from "./history";
import { isLeader } from "./leader";
import { type Crossing, digestOf, endRun, fieldHeard, savedValue, type Watched } from "./overheard";
import { documentAt } from "./read";
import { TIMINGS } from "./timings";

// What is done when a hand edit and a command's write have crossed. A character's number gets both changes, anything
// else keeps the edit, and the GMs are told either way. The tab that made the edit does it, since that needs no GM and
// it may write there. If that tab has gone, the leader does.

/** Two changes that each kept a number within its bounds do so together too. */
function bounded(document: Watched, path: string, sum: number, values: readonly number[]): number {
  const most = (path.endsWith(".value") ? preparedNumber(document, path.replace(/value$/, "max")) : null) ?? Infinity;
  return clamp(sum, Math.min(...values) < 0 ? -Infinity : 0, Math.max(...values) > most ? Infinity : most);
}

/** The field with both changes in it, if they are to a character's number and started from the same value. */
function sumOf({ document, path, edit, command, isEditLost }: Crossing): number | undefined {
  const from = command?.was;
  const now = savedValue(document, path);
  if (!(document instanceof Actor) || typeof from !== "number" || !edit.starts.includes(from)) return undefined;
  if (typeof now !== "number" || typeof edit.value !== "number" || typeof command?.value !== "number") return undefined;
  const values = [from, now, edit.value, command.value];
  if (isEditLost) return bounded(document, path, now + edit.value - from, values);
  const isPlayed = command.writer === "alone" || !command.batch || isStanding(command.batch);
  return isPlayed ? bounded(document, path, now + command.value - from, values) : now;
}

function isStanding(batch: string): boolean {
  return batches().some(({ id, failed }) => id === batch && !failed);
}

/** What the field should hold now. */
function rightValue(crossing: Crossing): unknown {
  const { document, path, edit, command, isEditLost } = crossing;
  const now = savedValue(document, path);
  const isEditedAgain = fieldHeard(document.uuid, path)?.[edit.writer] !== edit;
  if (isEditedAgain || !command) return now;
  const isPlayedOn = ![digestOf(command.value), command.was].includes(digestOf(now));
  return sumOf(crossing) ?? (isEditLost && !isPlayedOn ? edit.value : now);
}

function noteOn({ document, path, edit, command }: Crossing): EditNote {
  const about = { uuid: document.uuid, name: nameFor(document), path, edited: shown(edit.value) };
  if (!command) return { ...about, kind: "deleted" };
  const both = { ...about, written: shown(command.value), now: shown(savedValue(document, path)) };
  const editedFrom = edit.starts.includes(command.was) ? command.was : edit.was;
  if (typeof command.was !== "number" || typeof editedFrom !== "number") return { ...both, kind: "crossed" };
  return { ...both, kind: "crossedNumber", from: command.was, editedFrom };
}

/** Gives what to call with each crossing. */
export function crossingHandler(): (crossing: Crossing) => Promise<void> {
  /** Only a field's latest crossing is put right, since that takes in the others. */
  const latest = new Map<string, { crossing: Crossing; key: string }>();

  return async (crossing) => {
    const { document, path, edit, command } = crossing;
    const field = `${document.uuid} ${path}`;
    const key = `${field} ${edit.id} ${command?.batch ?? command?.id}`;
    latest.set(field, { crossing, key });
    if (!edit.isFromThisTab) await pause(TIMINGS.editorsTurnMs);
    for (
      let waited = 0;
      waited < TIMINGS.batchEndMs && (unfinished() || strays.size > 0);
      waited += TIMINGS.batchPollMs
    )
      await pause(TIMINGS.batchPollMs);
    await catchUp();
    if (isStale() || !(edit.isFromThisTab || (isLeader() && !isPosted(key)))) return;

    const isLatest = latest.get(field)?.crossing === crossing;
    // A write that was sent twice has crossed the edit twice.
    if (!isLatest && latest.get(field)?.key === key) return;
    const note = noteOn(crossing);
    const value = rightValue(crossing);
    if (isLatest && documentAt(document.uuid) && digestOf(value) !== digestOf(savedValue(document, path))) {
      endRun(crossing);
      const mending = document.update({ [path]: value });
      await settles(
        mending.catch((error: unknown) => console.warn(`${PACKAGE} | A write failed`, error)),
        TIMINGS.answerMs,
      );
    }
    await postNotes(key, [{ ...note, ...(command && { now: shown(savedValue(document, path)) }) }]);
  };
}
