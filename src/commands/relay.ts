import * as v from "valibot";
import { CHANNEL } from "../data/shared/package";
import { catchUp, isStale, noteDelay } from "./connection";
import { batchWith, doneSeq } from "./history";
import { epoch, epochAge, isLeader, leadingGm } from "./leader";
import { enqueue, forgetRequest, takeLead } from "./queue";
import { type CommandRequest, documentId, fail, type Reply, requestShape } from "./request";
import { hasSigned } from "./signing";
import { hasStoodDown, standDown } from "./standing-down";
import { TIMINGS } from "./timings";
import { isWithdrawn } from "./withdrawal";

// The system socket is used because it names the real sender, which `User#query` does not on 13. Every tab hears every
// message, so a sender need not know who leads.

const REMEMBERED = 1000;

const messageShape = v.union([
  // The leader is awake, and has not finished yet.
  v.object({ from: v.optional(v.string()), busy: v.literal(true) }),
  v.object({
    from: v.optional(v.string()),
    request: v.looseObject({ id: documentId }),
    /** By the server's clock. */
    sentAt: v.number(),
    /** How many times it has been sent before. */
    again: v.number(),
    /** The epoch that its sender expects an answer from. A stale tab may not know it. */
    epoch: v.optional(v.string()),
  }),
  v.object({
    from: v.optional(v.string()),
    id: documentId,
    reply: v.custom<Reply>((given) => v.is(v.looseObject({ ok: v.boolean() }), given)),
  }),
]);

/** Every reply that this tab has heard or given. A command once refused must not then succeed, whoever leads. */
const replies = new Map<string, Reply>();
const listeners = new Set<() => void>();
let leaderHeardAt = -Infinity;

export function replyTo(id: string): Reply | undefined {
  return replies.get(id);
}

/** Calls back whenever a request may have moved on. The result stops that. */
export function onProgress(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function reportProgress(): void {
  for (const listener of listeners) listener();
}

function hear(id: string, reply: Reply): void {
  replies.set(id, reply);
  const [oldest] = replies.keys();
  if (replies.size > REMEMBERED && oldest) replies.delete(oldest);
  forgetRequest(id);
  reportProgress();
}

export function giveReply(id: string, reply: Reply): void {
  game.socket.emit(CHANNEL, { from: game.user.id, id, reply });
  hear(id, reply);
}

/** Foundry does not say when one tab of two closes, or when a tab freezes, but silence does. */
async function watchdog(id: string, sender: string, awaited: string): Promise<void> {
  await catchUp();
  const isOver = replies.has(id) || isWithdrawn({ id, sender }) || (batchWith(id)?.seq ?? Infinity) <= doneSeq();
  const isSilent = epochAge() > TIMINGS.graceMs && Date.now() - leaderHeardAt > TIMINGS.silenceMs;
  if (isOver || isLeader() || !isSilent) return;
  if (isStale()) standDown(awaited);
  else await takeLead();
}

function take(request: CommandRequest, user: User.Implementation, again: number, awaited: string): void {
  const given = replies.get(request.id);
  if (given) return isLeader() ? giveReply(request.id, given) : undefined;
  enqueue({ request, user });
  if (again > 0 && isLeader()) game.socket.emit(CHANNEL, { from: game.user.id, busy: true });
  if (again >= TIMINGS.ignoredCopies) void watchdog(request.id, user.id ?? "", awaited);
  // Its sender has missed the news, as happens when everyone's line drops together.
  else if (isStale() && hasStoodDown(game.user) && !leadingGm()) standDown();
}

/** Told to sign, a sender does so from then on. */
let mustSign = false;

function receive(given: unknown, senderId?: string): void {
  if (!v.is(messageShape, given)) return;
  const sender = game.users.get(senderId ?? given.from ?? "");
  if (!sender) return;
  if ("busy" in given) {
    if (sender.isGM) leaderHeardAt = Date.now();
    return;
  }
  if ("reply" in given) {
    if (!sender.isGM) return;
    if (given.reply.ok || given.reply.refusal.code !== "unsigned") return hear(given.id, given.reply);
    mustSign = true;
    return reportProgress();
  }
  if (!game.user.isGM) return;
  noteDelay(game.time.serverTime - given.sentAt);
  const { id } = given.request;
  const request = v.safeParse(requestShape, given.request);
  const fault = !senderId && !hasSigned(sender, given.request) ? "unsigned" : !request.success && "badOrder";
  // Neither is remembered, since anyone can send a bad request under another's id.
  if (fault && isLeader()) game.socket.emit(CHANNEL, { from: game.user.id, id, reply: fail(fault) });
  if (!fault && request.success) take(request.output, sender, given.again, given.epoch ?? "");
}

export function listen(): void {
  game.socket.on(CHANNEL, receive);
}

export function isSigning(): boolean {
  return mustSign;
}

/** Sending again is safe: an id is only ever played once. */
export function broadcast(request: CommandRequest, again: number): void {
  if (!isLeader() || again > 0)
    game.socket.emit(CHANNEL, { from: game.user.id, request, sentAt: game.time.serverTime, again, epoch: epoch() });
  if (game.user.isGM) take(request, game.user, again, epoch());
}
