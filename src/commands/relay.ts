import * as v from "valibot";
import { documentId } from "../data/shared/ids";
import { type CommandRequest, fail, type Reply, requestShape } from "./request";
import { hasSigned } from "./user-flags";
import type { WritePath } from "./write-path";

const MOST_REPLIES = 1000;

/** The user that a message says it is from. It is believed only where the server does not name the sender. */
const from = v.optional(v.string());

const requestMessage = v.object({
  from,
  request: v.looseObject({ id: documentId }),
  /** By the server's clock. */
  sentAt: v.number(),
  again: v.number(),
  epoch: v.optional(v.string()),
});

const replyMessage = v.object({
  from,
  id: documentId,
  reply: v.custom<Reply>((given) => v.is(v.looseObject({ ok: v.boolean() }), given)),
});

/** The leader is awake, and has not finished yet. */
const busyMessage = v.object({ from, busy: v.literal(true) });

const messageShape = v.union([busyMessage, requestMessage, replyMessage]);

/** One copy of a request, as it reaches a GM's tab. */
export interface Delivery {
  request: CommandRequest;
  user: User.Implementation;
  /** How many times it has been sent before. */
  again: number;
  /** The leader's epoch that its sender expects an answer from. A stale tab may not have heard of it. */
  epoch: string;
}

/** What takes in the requests that the relay hears. */
export interface Inbox {
  receive(delivery: Delivery): void;
  /** Another tab has answered this request. */
  forget(id: string): void;
}

type Parts = Pick<WritePath, "connection" | "election" | "progress" | "transport">;

/** The messages between senders and the leader. Every tab hears every message, so a sender need not know who leads. */
export class Relay {
  readonly #parts: Parts;
  /** The replies that this tab has heard or given. A command once refused must not then succeed, whoever leads. */
  readonly #replies = new Map<string, Reply>();
  #busyHeardAt = -Infinity;
  #mustSign = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** During `ready`. */
  listen(inbox: Inbox): void {
    this.#parts.transport.onMessage((message, senderId) => {
      if (!v.is(messageShape, message)) return;
      const sender = game.users.get(senderId ?? message.from ?? "");
      if (!sender) return;
      if ("busy" in message) {
        if (sender.isGM) this.#busyHeardAt = Date.now();
      } else if ("reply" in message) {
        if (sender.isGM) this.#hearReply(inbox, message);
      } else if (game.user.isGM) this.#hearRequest(inbox, message, sender, !!senderId);
    });
  }

  replyTo(id: string): Reply | undefined {
    return this.#replies.get(id);
  }

  /** How long it is, in milliseconds, since a leader said that it was busy. */
  silence(): number {
    return Date.now() - this.#busyHeardAt;
  }

  /** Whether the leader has said that the server does not name senders, so that every request must be signed. */
  mustSign(): boolean {
    return this.#mustSign;
  }

  sendRequest(request: CommandRequest, again: number): void {
    const { election, transport } = this.#parts;
    this.#send({ request, sentAt: transport.serverTime(), again, epoch: election.epoch() });
  }

  sendReply(id: string, reply: Reply): void {
    this.#send({ id, reply });
    this.#remember(id, reply);
  }

  sendBusy(): void {
    this.#send({ busy: true });
  }

  #send(message: object): void {
    this.#parts.transport.send({ from: game.user.id, ...message });
  }

  #remember(id: string, reply: Reply): void {
    this.#replies.set(id, reply);
    const [oldest] = this.#replies.keys();
    if (this.#replies.size > MOST_REPLIES && oldest) this.#replies.delete(oldest);
    this.#parts.progress.fire();
  }

  #hearReply(inbox: Inbox, { id, reply }: v.InferOutput<typeof replyMessage>): void {
    if (!reply.ok && reply.refusal.code === "unsigned") {
      this.#mustSign = true;
      this.#parts.progress.fire();
      return;
    }
    inbox.forget(id);
    this.#remember(id, reply);
  }

  #hearRequest(
    inbox: Inbox,
    { request, sentAt, again, epoch = "" }: v.InferOutput<typeof requestMessage>,
    user: User.Implementation,
    isNamedByServer: boolean,
  ): void {
    const { connection, election, transport } = this.#parts;
    connection.noteDelay(transport.serverTime() - sentAt);
    const isProven = isNamedByServer || hasSigned(user, request);
    const parsed = v.safeParse(requestShape, request);
    if (isProven && parsed.success) inbox.receive({ request: parsed.output, user, again, epoch });
    // The leader does not remember this refusal, since anyone can send a bad request under the id of another's.
    else if (election.isLeader()) this.#send({ id: request.id, reply: fail(isProven ? "badOrder" : "unsigned") });
  }
}
