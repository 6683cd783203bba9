import { actorAt } from "../data/lookup";
import { judge } from "./judge";
import { type Entry, entryWith, markDone, record, unfinished } from "./ledger";
import { fail, type Order, type Reply } from "./order";
import { post, postRefusedDice } from "./post";
import { awaitsWriting, takeBack, writesOf } from "./write";

const WRITE_TRIES = 3;
const RESUME_MS = 3000;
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

/** Whether the write went through. It stops when another GM has taken over, since they will finish. */
async function written(write: () => Promise<void>): Promise<boolean> {
  for (let tries = 1; tries <= WRITE_TRIES && game.user.isActiveGM; tries++) {
    try {
      await write();
      return true;
    } catch (error) {
      console.warn("Idle Hours | A write failed", error);
    }
  }
  return false;
}

async function allWritten(writes: (() => Promise<void>)[]): Promise<boolean> {
  for (const write of writes) if (!(await written(write))) return false;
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
  if (!game.user.isActiveGM) return null;
  await written(() => markDone(entry));
  return remember(entry.id, reply);
}

/** Whether the ledger is clear to go on with. */
async function catchUp(): Promise<boolean> {
  const entry = unfinished();
  return !entry || (await finish(entry)) !== null;
}

/** Finishes what was left half done. Called whenever this client may have become the active GM. */
export async function resume(): Promise<void> {
  const clear = await inTurn(async () => !game.user.isActiveGM || (await catchUp()));
  if (!clear) setTimeout(resume, RESUME_MS);
}

function replyAlreadyOwed(id: string): Reply | undefined {
  const entry = entryWith(id);
  if (replies.has(id)) return replies.get(id);
  if (entry) return entry.failed ? fail("writeFailed") : { ok: true };
  // A card with this id is a command older than the ledger.
  return game.messages.has(id) ? { ok: true } : undefined;
}

function stuck(id: string): Reply | null {
  if (!game.user.isActiveGM) return null;
  setTimeout(resume, RESUME_MS);
  if (unfinished()?.id === id) return fail("unfinished");
  return replyAlreadyOwed(id) ?? remember(id, fail("writeFailed"));
}

/** The active GM's handling of any order, their own included. Null when they are no longer the one to ask. */
export function referee(order: Order, user: User.Implementation): Promise<Reply | null> {
  return inTurn(async () => {
    if (!(await catchUp()) || !game.user.isActiveGM) return stuck(order.id);
    const owed = replyAlreadyOwed(order.id);
    if (owed) return owed;
    const judged = judge(order, user);
    if (!judged.ok) {
      await written(() => postRefusedDice(order, user, judged.refusal));
      return remember(order.id, judged);
    }
    if (!(await written(() => record(judged.entry)))) return stuck(order.id);
    return (await finish(judged.entry)) ?? stuck(order.id);
  });
}

/** Whether this player can write all of an entry themselves, and trample nothing that a GM left half done. */
function isMineAlone(entry: Entry): boolean {
  const uuids = entry.changes.map(({ uuid }) => uuid);
  const pending = unfinished();
  const card = game.messages.get(entry.card?.id ?? "");
  const mine = uuids.every((uuid) => actorAt(uuid)?.isOwner) && (card?.isAuthor ?? true);
  return mine && entry.type !== "undo" && !(pending && awaitsWriting(pending, uuids));
}

/** With no GM online there is no ledger, so there is no undo and no story. */
export function playAlone(order: Order): Promise<Reply> {
  return inTurn(async () => {
    const judged = judge(order, game.user);
    if (!judged.ok) return judged;
    if (!isMineAlone(judged.entry)) return fail("needsGm");
    const entry = { ...judged.entry, story: {} };
    if (entry.card?.receipt) entry.card.receipt.undo = "nobody";
    let failure = fail("writeFailed");
    try {
      for (const write of writesOf(entry)) await write();
      failure = fail("noCard");
      await post(entry);
      return { ok: true };
    } catch (error) {
      console.warn("Idle Hours | A write failed", error);
      return failure;
    }
  });
}
