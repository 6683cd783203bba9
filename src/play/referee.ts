import { actorAt } from "../data/lookup";
import { currentTerm, decidingGm, inChair, takeChair } from "./chair";
import { judge } from "./judge";
import { type Entry, entryWith, markDone, record, unfinished } from "./ledger";
import { fail, type Failed, type Order, type Reply } from "./order";
import { isPosted, post, postRefusedDice } from "./post";
import { awaitsWriting, takeBack, writesOf } from "./write";

const WRITE_TRIES = 3;
const REMEMBERED = 1000;

let tail: Promise<unknown> = Promise.resolve();

/** The one queue. Nothing in it ever waits for a person. */
function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
  const result = tail.then(job);
  tail = result.catch(() => undefined);
  return result;
}

/** A message may come twice, and a command once refused must not then succeed. */
const replies = new Map<string, Reply>();

function remember(id: string, reply: Reply): Reply {
  replies.set(id, reply);
  const [oldest] = replies.keys();
  if (replies.size > REMEMBERED && oldest) replies.delete(oldest);
  return reply;
}

async function succeeds(write: () => Promise<void>): Promise<boolean> {
  try {
    await write();
    return true;
  } catch (error) {
    console.warn("Idle Hours | A write failed", error);
    return false;
  }
}

/** Whether the write went through. It stops when another tab has taken the chair, since that one will finish. */
async function written(write: () => Promise<void>): Promise<boolean> {
  for (let tries = 1; tries <= WRITE_TRIES && inChair(); tries++) if (await succeeds(write)) return true;
  return false;
}

async function allWritten(writes: (() => Promise<void>)[], attempt: typeof written = written): Promise<boolean> {
  for (const write of writes) if (!(await attempt(write))) return false;
  return true;
}

/** Brings a recorded entry to an end: all of it written, or all of it taken back. Null when it could do neither. */
async function finish(entry: Entry): Promise<Reply | null> {
  let reply: Reply = fail("writeFailed");
  if (!entry.failed && (await allWritten(writesOf(entry)))) {
    reply = (await written(() => post(entry))) ? { ok: true } : fail("noCard");
  } else if (!entry.failed) {
    const abandoned = await allWritten([() => takeBack(entry), () => record({ ...entry, failed: true })]);
    if (!abandoned) return null;
  }
  if (!inChair()) return null;
  await written(() => markDone(entry));
  return remember(entry.id, reply);
}

/** Whether the ledger is clear to go on with. */
async function catchUp(): Promise<boolean> {
  const entry = unfinished();
  return !entry || (await finish(entry)) !== null;
}

/** Takes the chair and finishes what was left half done. Called whenever this client may have become the active GM. */
export function resume(): Promise<void> {
  return inTurn(async () => {
    if (decidingGm()?.isSelf && (await succeeds(takeChair))) await catchUp();
  });
}

export async function tryAgain(): Promise<void> {
  await inTurn(catchUp);
}

function replyAlreadyOwed(id: string): Reply | undefined {
  if (replies.has(id)) return replies.get(id);
  const entry = entryWith(id);
  if (entry?.failed) return fail("writeFailed");
  if (entry) return isPosted(entry) ? { ok: true } : fail("noCard");
  // A card with this id is a command older than the ledger.
  return game.messages.has(id) ? { ok: true } : undefined;
}

function stuck(id: string): Reply | null {
  if (!inChair()) return null;
  if (unfinished()?.id === id) return fail("unfinished");
  return replyAlreadyOwed(id) ?? remember(id, fail("writeFailed"));
}

/** The active GM's handling of any order, their own included. Null when they are no longer the one to ask. */
export function referee(order: Order, user: User.Implementation): Promise<Reply | null> {
  const term = currentTerm();
  return inTurn(async () => {
    if (term !== currentTerm()) return null;
    if (!(await catchUp()) || !inChair()) return stuck(order.id);
    const owed = replyAlreadyOwed(order.id);
    if (owed) return owed;
    const judged = judge(order, user);
    if (!judged.ok) {
      await written(() => postRefusedDice(order, user, judged.refusal));
      return inChair() ? remember(order.id, judged) : null;
    }
    if (!(await written(() => record(judged.entry)))) return stuck(order.id);
    return (await finish(judged.entry)) ?? stuck(order.id);
  });
}

/** Whether this user may write a document with no GM to decide. */
export function mayWrite(uuid: string): boolean {
  return game.user.isGM || !!actorAt(uuid)?.isOwner;
}

/** The refusal for what cannot be played alone. */
export function lackOfGm(): Failed {
  return fail(game.users.activeGM ? "needsSettings" : "needsGm");
}

/** Whether this user can write all of an entry themselves, and trample nothing that a GM left half done. */
function isMineAlone(entry: Entry): boolean {
  const uuids = entry.changes.map(({ uuid }) => uuid);
  const pending = unfinished();
  const card = game.messages.get(entry.card?.id ?? "");
  const mine = uuids.every(mayWrite) && (game.user.isGM || (card?.isAuthor ?? true));
  return mine && entry.type !== "undo" && !(pending && awaitsWriting(pending, [entry.who, ...uuids]));
}

/** With no GM to decide there is no ledger, so no undo and no world time. Null when one has just arrived. */
export function playAlone(order: Order): Promise<Reply | null> {
  return inTurn(async () => {
    if (decidingGm()) return null;
    const judged = judge(order, game.user);
    if (!judged.ok) return judged;
    if (!isMineAlone(judged.entry)) return lackOfGm();
    const entry = { ...judged.entry, time: null, story: game.user.isGM ? judged.entry.story : {} };
    if (entry.card?.receipt) entry.card.receipt.undo = "nobody";
    if (await allWritten(writesOf(entry), succeeds)) {
      return (await succeeds(() => post(entry))) ? { ok: true } : fail("noCard");
    }
    return fail((await succeeds(() => takeBack(entry))) ? "writeFailed" : "partlySaved");
  });
}
