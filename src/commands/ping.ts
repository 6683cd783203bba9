import * as v from "valibot";
import { CHANNEL } from "../data/shared/package";
import { perform } from "./perform";

// Asks another user's client to send a request that changes nothing, and to say how it was answered.

const pingShape = v.object({ ping: v.string(), to: v.string() });
const pongShape = v.object({ pong: v.string(), code: v.string() });

/** What a working relay answers to an undo of nothing. */
export const PONG = "notInLedger";

export function answerPings(): void {
  game.socket.on(CHANNEL, async (given: unknown) => {
    if (!v.is(pingShape, given) || given.to !== game.user.id) return;
    const result = await perform({ type: "undo", id: "" }, { quiet: true });
    game.socket.emit(CHANNEL, { pong: given.ping, code: result.ok ? "" : result.refusal.code });
  });
}

/** It never settles if their client does not answer. */
export function ping(user: User.Implementation): Promise<string> {
  const id = foundry.utils.randomID();
  return new Promise((resolve) => {
    const hear = (given: unknown): void => {
      if (!v.is(pongShape, given) || given.pong !== id) return;
      game.socket.off(CHANNEL, hear);
      resolve(given.code);
    };
    game.socket.on(CHANNEL, hear);
    game.socket.emit(CHANNEL, { ping: id, to: user.id });
  });
}
