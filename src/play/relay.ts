import * as v from "valibot";
import { SYSTEM } from "../data/system";
import { currentTerm, inChair } from "./chair";
import { unfinished } from "./ledger";
import { documentId, fail, type Order, orderShape, type Reply } from "./order";
import { playAlone, referee, resume, tryAgain } from "./referee";

// The system socket is used because it names the real sender, which `User#query` does not.
const CHANNEL = `system.${SYSTEM}`;
const PATIENCE_MS = 2500;
const SEND_TRIES = 8;
const PATROL_MS = 3000;

// An order is for one term in the chair, so a stray copy cannot be played by the next after it was refused.
const messageShape = v.union([
  v.object({ term: v.string(), order: v.looseObject({ id: documentId }) }),
  v.object({
    term: v.string(),
    id: documentId,
    reply: v.custom<Reply>((given) => v.is(v.looseObject({ ok: v.boolean() }), given)),
  }),
]);

const waiting = new Map<string, (reply: Reply | null) => void>();
/** The first order sent by anyone since the chair last replied. */
let unanswered = "";

async function receive(given: unknown, senderId: string): Promise<void> {
  const sender = game.users.get(senderId);
  if (!sender || !v.is(messageShape, given) || given.term !== currentTerm()) return;
  const { term } = given;
  if ("reply" in given) {
    if (!sender.isGM) return;
    unanswered = "";
    waiting.get(given.id)?.(given.reply);
  } else if (inChair()) {
    const order = v.safeParse(orderShape, given.order);
    const reply = order.success ? await referee(order.output, sender) : fail("badOrder");
    if (reply) game.socket.emit(CHANNEL, { term, id: given.order.id, reply });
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
  for (const answer of waiting.values()) answer(null);
}

function ask(order: Order): Promise<Reply | null> {
  return new Promise((resolve) => {
    const answer = (reply: Reply | null): void => {
      clearTimeout(timer);
      waiting.delete(order.id);
      resolve(reply);
    };
    const timer = setTimeout(answer, PATIENCE_MS, null);
    waiting.set(order.id, answer);
    unanswered ||= order.id;
    game.socket.emit(CHANNEL, { term: currentTerm(), order });
  });
}

/** Gets an order to whoever decides, and their reply back. Sending again is safe: an id is only ever done once. */
export async function send(order: Order): Promise<Reply> {
  if (!game.users.activeGM) {
    const reply = await playAlone(order);
    const gmArrived = !reply.ok && reply.refusal.code === "needsGm" && game.users.activeGM;
    if (!gmArrived) return reply;
  }
  for (let tries = 0; tries < SEND_TRIES; tries++) {
    // The GM who left may have recorded it, so it must not now be played alone.
    if (!game.users.activeGM) return fail("gmLeft");
    const reply = await (inChair() ? referee(order, game.user) : ask(order));
    if (reply) return reply;
  }
  return fail("noAnswer");
}
