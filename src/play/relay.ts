import * as v from "valibot";
import { SYSTEM } from "../data/system";
import { currentTerm, decidingGm, inChair } from "./chair";
import { unfinished } from "./ledger";
import { documentId, fail, type Order, orderShape, type Reply } from "./order";
import { playAlone, referee, resume, tryAgain } from "./referee";
import { forget, hasSigned, sign } from "./signing";

// The system socket is used because it names the real sender, which `User#query` does not.
export const CHANNEL = `system.${SYSTEM}`;
const PATIENCE_MS = 2500;
const SEND_TRIES = 8;
const PATROL_MS = 3000;

// An order is for one term in the chair, so a stray copy cannot be played by the next after it was refused.
const messageShape = v.union([
  v.object({ term: v.string(), from: v.optional(v.string()), order: v.looseObject({ id: documentId }) }),
  v.object({
    term: v.string(),
    from: v.optional(v.string()),
    id: documentId,
    reply: v.custom<Reply>((given) => v.is(v.looseObject({ ok: v.boolean() }), given)),
  }),
]);

const waiting = new Map<string, (reply: Reply | null) => void>();
/** The first order sent by anyone since the chair last replied. */
let unanswered = "";

function answer(given: object, sender: User.Implementation, named: boolean): Reply | Promise<Reply | null> {
  if (!named && !hasSigned(sender, given)) return fail("unsigned");
  const order = v.safeParse(orderShape, given);
  return order.success ? referee(order.output, sender) : fail("badOrder");
}

async function receive(given: unknown, senderId?: string): Promise<void> {
  if (!v.is(messageShape, given) || given.term !== currentTerm()) return;
  const sender = game.users.get(senderId ?? given.from ?? "");
  if (!sender) return;
  const { term } = given;
  if ("reply" in given) {
    if (!sender.isGM) return;
    unanswered = "";
    waiting.get(given.id)?.(given.reply);
  } else if (inChair()) {
    const reply = await answer(given.order, sender, !!senderId);
    if (reply) game.socket.emit(CHANNEL, { term, from: game.user.id, id: given.order.id, reply });
  } else {
    unanswered ||= given.order.id;
  }
}

let stalledOn = "";

/** The chair retries what it could not finish. Foundry does not say when one tab of two closes, but silence does. */
function patrol(): void {
  const work = unfinished()?.id ?? unanswered;
  if (work && work === stalledOn) void (inChair() ? tryAgain() : resume());
  stalledOn = work;
}

export function listen(): void {
  game.socket.on(CHANNEL, receive);
  if (game.user.isGM) setInterval(patrol, PATROL_MS);
}

/** Stops waiting on the GM who was asked, so that each order goes again to whoever is GM now. */
export function askAgain(): void {
  unanswered = stalledOn = "";
  for (const settle of waiting.values()) settle(null);
}

function ask(order: Order): Promise<Reply | null> {
  return new Promise((resolve) => {
    const settle = (reply: Reply | null): void => {
      clearTimeout(timer);
      waiting.delete(order.id);
      resolve(reply);
    };
    const timer = setTimeout(settle, PATIENCE_MS, null);
    waiting.set(order.id, settle);
    unanswered ||= order.id;
    game.socket.emit(CHANNEL, { term: currentTerm(), from: game.user.id, order });
  });
}

let mustSign = false;

async function askSigned(order: Order): Promise<Reply | null> {
  if (mustSign) await sign(order);
  const signed = mustSign;
  const reply = await ask(order);
  forget(order);
  if (signed || !reply || reply.ok || reply.refusal.code !== "unsigned") return reply;
  mustSign = true;
  return askSigned(order);
}

/** Gets an order to whoever decides, and their reply back. Sending again is safe: an id is only ever done once. */
export async function send(order: Order): Promise<Reply> {
  const alone = !decidingGm() && (await playAlone(order));
  if (alone) return alone;
  for (let tries = 0; tries < SEND_TRIES; tries++) {
    // The GM who left may have recorded it, so it must not now be played alone.
    if (!decidingGm()) return fail("gmLeft");
    const reply = await (inChair() ? referee(order, game.user) : askSigned(order));
    if (reply) return reply;
  }
  return fail("noAnswer");
}
