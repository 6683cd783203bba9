// The client's end of the connection.
import type { Connection, Notice, Question, Request, Welcome } from "../common/protocol.ts";
import { messageOf } from "../common/text.ts";
import { Hooks } from "./hooks.ts";
import { keptQuiet, receivePresence, receiveWrite } from "./receive.ts";
import { doubted, game, host } from "./state.ts";

type Handler = (...args: unknown[]) => unknown;

/** `CONFIG.queries`. */
export const queries: Record<string, Handler> = {};

const waiting = new Map<number, { resolve(answer: unknown): void; reject(error: Error): void }>();
const handlers = new Map<string, Handler[]>();
let connection: Connection | undefined;
let held: Notice[] | undefined = [];
let connected = false;
let lastId = 0;

function send(request: Request): void {
  if (!connection) throw new Error("This client is not connected to a table.");
  connection.send(JSON.stringify(request));
}

export function connect(to: Connection): Promise<Welcome> {
  connection = to;
  return new Promise((resolve) => {
    to.listen((text) => {
      const notice: Notice = JSON.parse(text);
      if (notice.kind === "welcome" && held) {
        connected = true;
        resolve(notice);
      } else if (held && notice.kind !== "answered") held.push(notice);
      else hear(notice);
    });
  });
}

/** Hears what arrived while the world was loading, and from then on each notice as it comes. */
export function catchUp(): void {
  const notices = held ?? [];
  held = undefined;
  notices.forEach(hear);
}

function fire(channel: string, ...args: unknown[]): void {
  for (const handler of handlers.get(channel) ?? []) handler(...args);
}

async function reply({ ticket, userId, name, data, timeout }: Extract<Notice, { kind: "query" }>): Promise<void> {
  try {
    const handler = queries[name];
    if (!handler) throw new Error(`User query "${name}" is not registered.`);
    const context = host.generation === 13 ? { timeout } : { timeout, user: game.users.get(userId) };
    send({ kind: "reply", ticket, value: await handler(data, context) });
  } catch (error) {
    send({ kind: "reply", ticket, error: messageOf(error) });
  }
}

function hear(notice: Notice): void {
  switch (notice.kind) {
    case "written": {
      if (notice.id === undefined && keptQuiet(notice.write)) return;
      const documents = receiveWrite(notice.write, notice.userId);
      return waiting.get(notice.id ?? 0)?.resolve(documents);
    }
    case "answered":
      return waiting.get(notice.id)?.resolve(notice.value);
    case "refused":
      return waiting.get(notice.id)?.reject(new Error(notice.reason));
    case "query":
      return void reply(notice);
    case "socket":
      return fire(notice.channel, notice.payload, ...(doubted("no-sender") ? [] : [notice.userId]));
    case "pause":
      return void togglePause(notice.paused, { userId: notice.userId });
    case "presence":
      return receivePresence(notice.userId, notice.active);
    case "cut":
      connected = false;
      return fire("disconnect", "transport close");
    // As in Foundry, a client that is back is not told what it missed.
    case "welcome":
      connected = true;
      return fire("connect");
  }
}

/** If the question or its answer is lost on the way, this never settles. */
export function ask<Answer>(question: Question): Promise<Answer> {
  const id = ++lastId;
  return new Promise<Answer>((resolve, reject) => {
    waiting.set(id, { resolve, reject });
    send({ ...question, id });
  }).finally(() => waiting.delete(id));
}

export function togglePause(
  paused = !game.paused,
  { broadcast = false, userId = game.userId }: { broadcast?: boolean; userId?: string } = {},
): boolean {
  game.paused = paused;
  if (broadcast && game.user.isGM) send({ kind: "pause", paused });
  Hooks.callAll("pauseGame", paused, { broadcast, userId });
  return paused;
}

export const socket = {
  get connected(): boolean {
    return connected;
  },
  on: (channel: string, handler: Handler): void =>
    void handlers.set(channel, [...(handlers.get(channel) ?? []), handler]),
  off: (channel: string, handler: Handler): void =>
    void handlers.set(channel, handlers.get(channel)?.filter((other) => other !== handler) ?? []),
  emit: (channel: string, payload: unknown): void => send({ kind: "emit", channel, payload }),
};
