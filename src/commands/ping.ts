import * as v from "valibot";
import { perform } from "./perform";
import type { Transport } from "./transport";
import { undoCommand } from "./undo";
import { writePath } from "./write-path";

// Asks another user's client to send a request that changes nothing, and to say how it was answered.

const pingShape = v.object({ ping: v.string(), to: v.string() });
const pongShape = v.object({ pong: v.string(), code: v.string() });

/** What a working relay answers to an undo of nothing. */
export const PONG = "notInLedger";

export function answerPings(transport: Transport): void {
  transport.onMessage(async (given) => {
    if (!v.is(pingShape, given) || given.to !== game.user.id) return;
    const result = await perform(undoCommand(""), { quiet: true });
    transport.send({ pong: given.ping, code: result.ok ? "" : result.refusal.code });
  });
}

/** It never settles if their client does not answer. */
export function ping(user: User.Implementation): Promise<string> {
  const { transport } = writePath();
  const id = foundry.utils.randomID();
  return new Promise((resolve) => {
    const stop = transport.onMessage((given) => {
      if (!v.is(pongShape, given) || given.pong !== id) return;
      stop();
      resolve(given.code);
    });
    transport.send({ ping: id, to: user.id });
  });
}
