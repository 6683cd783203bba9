import * as v from "valibot";
import { SYSTEM } from "../data/system";
import { documentId, fail, type Order, orderShape, type Reply } from "./order";
import { playAlone, referee } from "./referee";

// The system socket is used because it names the real sender, which `User#query` does not.
const CHANNEL = `system.${SYSTEM}`;
const PATIENCE_MS = 2500;
const SEND_TRIES = 8;

const messageShape = v.union([
  v.object({ to: v.string(), order: v.looseObject({ id: documentId }) }),
  v.object({ id: documentId, reply: v.custom<Reply>((given) => v.is(v.looseObject({ ok: v.boolean() }), given)) }),
]);

const waiting = new Map<string, (reply: Reply | null) => void>();

async function receive(given: unknown, senderId: string): Promise<void> {
  const sender = game.users.get(senderId);
  if (!sender || !v.is(messageShape, given)) return;
  if ("reply" in given) {
    if (sender.isGM) waiting.get(given.id)?.(given.reply);
  } else if (given.to === game.user.id && game.user.isActiveGM) {
    const order = v.safeParse(orderShape, given.order);
    const reply = order.success ? await referee(order.output, sender) : fail("badOrder");
    if (reply) game.socket.emit(CHANNEL, { id: given.order.id, reply });
  }
}

export function listen(): void {
  game.socket.on(CHANNEL, receive);
}

/** Stops waiting on the GM who was asked, so that each order goes again to whoever is GM now. */
export function askAgain(): void {
  for (const answer of waiting.values()) answer(null);
}

function ask(gm: User.Implementation, order: Order): Promise<Reply | null> {
  return new Promise((resolve) => {
    const answer = (reply: Reply | null): void => {
      clearTimeout(timer);
      waiting.delete(order.id);
      resolve(reply);
    };
    const timer = setTimeout(answer, PATIENCE_MS, null);
    waiting.set(order.id, answer);
    game.socket.emit(CHANNEL, { to: gm.id, order });
  });
}

/** Gets an order to whoever decides, and their reply back. Sending again is safe: an id is only ever done once. */
export async function send(order: Order): Promise<Reply> {
  if (!game.users.activeGM) return playAlone(order);
  for (let tries = 0; tries < SEND_TRIES; tries++) {
    const gm = game.users.activeGM;
    // The GM who left may have recorded it, so it must not now be played alone.
    if (!gm) return fail("gmLeft");
    const reply = await (gm.id === game.user.id ? referee(order, game.user) : ask(gm, order));
    if (reply) return reply;
  }
  return fail("noAnswer");
}
