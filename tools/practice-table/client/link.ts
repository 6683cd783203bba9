// The client's end of the connection.
import type { Connection, Notice, Request, Write } from "../common/protocol.ts";
import { escapeHTML } from "../common/text.ts";
import type { BaseDocument } from "./document.ts";
import { Hooks } from "./hooks.ts";
import { notifications } from "./notifications.ts";
import { receiveWrite } from "./receive.ts";
import { game } from "./state.ts";

type Welcome = Extract<Notice, { kind: "welcome" }>;
type Handler = (payload: unknown, userId: string) => unknown;

const waiting = new Map<number, { resolve(documents: BaseDocument[]): void; reject(error: Error): void }>();
const handlers = new Map<string, Handler[]>();
let connection: Connection | undefined;
let held: Notice[] | undefined = [];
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
      if (notice.kind === "welcome") resolve(notice);
      else if (held) held.push(notice);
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

function hear(notice: Notice): void {
  if (notice.kind === "written") {
    const documents = receiveWrite(notice.write, notice.userId);
    waiting.get(notice.id ?? 0)?.resolve(documents);
  } else if (notice.kind === "refused") {
    notifications.error(escapeHTML(notice.reason), { console: false });
    waiting.get(notice.id)?.reject(new Error(notice.reason));
  } else if (notice.kind === "socket") {
    for (const handler of handlers.get(notice.channel) ?? []) handler(notice.payload, notice.userId);
  } else if (notice.kind === "presence") {
    const user = game.users.get(notice.userId);
    if (user) user.active = notice.active;
    Hooks.callAll("userConnected", user, notice.active);
  }
}

export function requestWrite(write: Write): Promise<BaseDocument[]> {
  const id = ++lastId;
  return new Promise<BaseDocument[]>((resolve, reject) => {
    waiting.set(id, { resolve, reject });
    send({ kind: "write", id, write });
  }).finally(() => waiting.delete(id));
}

export const socket = {
  on: (channel: string, handler: Handler): void =>
    void handlers.set(channel, [...(handlers.get(channel) ?? []), handler]),
  off: (channel: string, handler: Handler): void =>
    void handlers.set(channel, handlers.get(channel)?.filter((other) => other !== handler) ?? []),
  emit: (channel: string, payload: unknown): void => send({ kind: "emit", channel, payload }),
};
