import { inform, t } from "../i18n/translate";
import { lackOfGm, playAlone } from "./alone";
import { catchUp, isStale, settles } from "./connection";
import { hasLanded } from "./finish";
import { batchWith, entryWith, unfinished } from "./history";
import { isLeader, mayLead } from "./leader";
import { broadcast, isSigning, onProgress, replyTo } from "./relay";
import { type CommandRequest, fail, type Reply } from "./request";
import { forgetSignature, sign } from "./signing";
import { TIMINGS } from "./timings";
import { isDoomed, withdraw } from "./withdrawal";

// A sender's side of a request: ask, show that it is waiting, ask again, and in the end give up for certain.

function hasLeader(): boolean {
  return game.users.some(mayLead);
}

function outcomeOf(id: string): Reply | undefined {
  const batch = batchWith(id);
  const landed = batch && !isStale() && hasLanded(batch);
  return landed ? { ok: true, events: entryWith(id)?.events ?? [] } : replyTo(id);
}

/** Waits until `isOver`, which is asked whenever anything has moved. */
async function until(isOver: () => unknown, ms: number): Promise<void> {
  let stop = (): void => undefined;
  if (!isOver()) await settles(new Promise<void>((over) => (stop = onProgress(() => isOver() && over()))), ms);
  stop();
}

/** Waits, but not long, while only some of a batch's writes have arrived. */
export function batchLanded(): Promise<void> {
  return until(() => [unfinished()].every((batch) => !batch || batch.failed || hasLanded(batch)), TIMINGS.landingMs);
}

/** Only a withdrawal that the server took before the command reached the history makes its failure certain. */
async function giveUp(request: CommandRequest): Promise<Reply> {
  const { id } = request;
  const certain = (await withdraw(id)) && !isStale();
  const batch = batchWith(id);
  if (!certain) return outcomeOf(id) ?? fail(isStale() ? "reload" : "noServer");
  if (batch && !batch.failed && !isDoomed(batch)) return outcomeOf(id) ?? fail(hasLeader() ? "unfinished" : "gmLeft");
  if (hasLeader()) return fail("noAnswer");
  // No GM can play it now, so it is as if there had been none when it was pressed.
  return batch ? lackOfGm() : ((await playAlone(request)) ?? fail("noAnswer"));
}

async function ask(request: CommandRequest): Promise<Reply> {
  const { id } = request;
  for (let again = 0; again < TIMINGS.requestCopies && !outcomeOf(id) && hasLeader(); again++) {
    const signed = isSigning();
    if (signed) await settles(sign(request), TIMINGS.answerMs);
    broadcast(request, again);
    await until(() => outcomeOf(id) || !hasLeader() || signed !== isSigning(), TIMINGS.resendMs);
    if (!isStale()) await until(() => outcomeOf(id) || hasLeader(), TIMINGS.stepUpMs);
    // A tab that was frozen may have the answer waiting.
    if (!outcomeOf(id)) await settles(catchUp(), TIMINGS.resendMs);
  }
  forgetSignature(request);
  return outcomeOf(id) ?? giveUp(request);
}

/** Gets a request to whoever leads, and its outcome back. */
export async function send(request: CommandRequest): Promise<Reply> {
  const notice = setTimeout(
    () => inform(t(isLeader() ? "IDLE.Notice.saving" : "IDLE.Notice.waiting")),
    TIMINGS.noticeMs,
  );
  try {
    if (!hasLeader() && isStale()) return fail("reload");
    return (!hasLeader() && (await playAlone(request))) || (await ask(request));
  } finally {
    clearTimeout(notice);
  }
}
