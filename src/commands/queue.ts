import type { Batch, HistoryEntry } from "../data/chat/history";
import type { Operation } from "../data/shared/operations";
import { cardWritesFor, postRefusedDice, receiptsIn } from "./cards";
import { catchUp, pause } from "./connection";
import { carryOut, culprits, finish, repair } from "./finish";
import { batchWith, entryWith, lastSeq, markDone, strays, unfinished } from "./history";
import { claimLead, isLeader, mayLead } from "./leader";
import { asSaved } from "./left-alone";
import { readState } from "./read";
import { type CommandRequest, fail, type Reply } from "./request";
import { TIMINGS } from "./timings";
import { fileUntold, hasUntold } from "./untold";
import { validate } from "./validate";
import { isWithdrawn } from "./withdrawal";
import type { Write } from "./write";

// The leader's loop. Nothing in it ever waits for a person.

interface Job {
  request: CommandRequest;
  user: User.Implementation;
}

interface Duties {
  reply: (id: string, reply: Reply) => void;
  /** Runs when this tab has taken the lead, before it decides anything. */
  prepare: () => Promise<unknown>;
}

let duties: Duties;
const waiting = new Map<string, Job>();
let busy = false;
let claiming = false;
/** The last batch that this tab has finished, whether or not the history says so yet. */
let finished = "";
/** A batch that this tab could neither write nor take back. The history may know nothing of it. */
let stuck: Batch | undefined;

export function useDuties(given: Duties): void {
  duties = given;
}

function answer(id: string, reply: Reply): void {
  waiting.delete(id);
  duties.reply(id, reply);
}

/** The reply that is owed for a command in a finished batch. */
function replyFor(entry: HistoryEntry, written: boolean): Reply {
  if (!written) return fail("writeFailed");
  const isShown =
    cardWritesFor([entry]).length === 0 || receiptsIn(entry.card?.id ?? "").some(({ id }) => id === entry.id);
  return isShown ? { ok: true, events: entry.events } : fail("noCard");
}

/** Nobody waits for this: the next batch follows it down the same line. */
function closeBatch(batch: Batch): void {
  const marking = (): Write[] => (unfinished()?.id === batch.id ? [() => markDone(batch)] : []);
  const later = (done: boolean): unknown => done || setTimeout(() => isLeader() && closeBatch(batch), TIMINGS.retryMs);
  void catchUp()
    .then(() => carryOut(marking))
    .then(later);
}

async function conclude(batch: Batch): Promise<boolean> {
  const ending = await finish(batch);
  const isOurs = ![...strays].some(({ id }) => id === batch.id);
  stuck = ending === "stuck" && isOurs ? batch : undefined;
  if (ending === "stuck") return false;
  finished = batch.id;
  const culprit = culprits.get(batch);
  for (const entry of batch.entries)
    answer(entry.id, culprit ? fail("fieldRefused", culprit) : replyFor(entry, ending === "written"));
  closeBatch(batch);
  return true;
}

/** Finishes whatever was left half done. Gives whether the way is clear. */
async function tidy(): Promise<boolean> {
  for (const stray of strays) {
    await pause(TIMINGS.lateWritesMs);
    await catchUp();
    if (!(await repair(stray))) return false;
  }
  const last = unfinished();
  if (last && last.id !== finished) return conclude(last);
  // What never reached the history can only be taken back.
  return !stuck || conclude({ ...stuck, failed: true });
}

/** The next command is decided on the state that this one leaves, which holds only what the rules keep. */
function canBeFollowed({ undoes, operations }: HistoryEntry): boolean {
  const isRuleState = (each: Operation): boolean =>
    each.action === "update" && each.changes.every(({ path }) => path.split(".").length > 2);
  return !undoes && operations.every(isRuleState);
}

/** Decides all the waiting requests that can be written together. */
function decideWaiting(): HistoryEntry[] {
  const entries: HistoryEntry[] = [];
  let state = readState([...waiting.values()].flatMap(({ request }) => Object.values(request.command)));
  for (const [id, { request, user }] of waiting) {
    const [earlier, last] = [entryWith(id), entries.at(-1)];
    if (last && (!canBeFollowed(last) || request.command.type === "undo")) break;
    if (earlier) answer(id, replyFor(earlier, !batchWith(id)?.failed));
    else if (isWithdrawn({ id, sender: user.id ?? "" })) answer(id, fail("noAnswer"));
    else {
      const result = validate(request, user, state, entries);
      if (result.ok) {
        entries.push(result.entry);
        state = result.state;
      } else {
        void postRefusedDice(request, user, result.refusal);
        answer(id, result);
      }
    }
  }
  return entries;
}

async function turn(): Promise<boolean> {
  await catchUp();
  if (!isLeader() || !(await tidy())) return false;
  if (hasUntold()) await fileUntold();
  if (!isLeader()) return false;
  // A stray batch may have arrived meanwhile, and is for the next turn.
  if (strays.size > 0) return true;
  const entries = asSaved(decideWaiting());
  return entries.length === 0 || conclude({ id: foundry.utils.randomID(), seq: lastSeq() + 1, failed: false, entries });
}

/** Works until nothing waits. What cannot be finished now is tried again, and meanwhile all else is refused. */
export async function work(): Promise<void> {
  if (busy || claiming || !isLeader()) return;
  busy = true;
  try {
    let clear = await turn();
    while (clear && waiting.size + strays.size > 0) clear = await turn();
    if (clear || !isLeader()) return;
    for (const id of waiting.keys())
      if (!stuck?.entries.some((entry) => entry.id === id) && !entryWith(id)) answer(id, fail("writeFailed"));
    setTimeout(work, TIMINGS.retryMs);
  } finally {
    busy = false;
    // Their senders ask again.
    waiting.clear();
  }
}

/** Takes a request, if this tab leads or is about to. */
export function enqueue(job: Job): void {
  if (!isLeader() && !claiming) return;
  waiting.set(job.request.id, job);
  void work();
}

export function forgetRequest(id: string): void {
  waiting.delete(id);
}

export async function takeLead(): Promise<void> {
  if (claiming || !mayLead(game.user)) return;
  claiming = true;
  try {
    await claimLead();
    stuck = undefined;
    await catchUp();
    if (isLeader()) await duties.prepare();
  } finally {
    claiming = false;
    if (!isLeader()) waiting.clear();
  }
  await work();
}
