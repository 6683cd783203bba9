import type { Notice, Request, WorldRecords, Write } from "../common/protocol.ts";
import { SEATS } from "../common/seats.ts";
import { messageOf } from "../common/text.ts";
import { World, type Change, type WorldRules } from "./world.ts";

export interface ServerOptions extends WorldRules {
  /** The world to start from. Without users, it gets the six seats. */
  records?: WorldRecords;
  /** Runs before a write is made or announced. If it throws, the write is refused and nothing changes. */
  save?(changes: Change[], write: Write, userId: string): void | Promise<void>;
}

/** One connected tab, as the server sees it. */
export interface Session {
  receive(request: string): void;
  leave(): void;
}

interface Member {
  userId: string;
  deliver(notice: string): void;
}

/** Takes requests one at a time and tells every client the outcome in the same order. It knows no transport. */
export class TableServer {
  readonly #options: ServerOptions;
  readonly #world: World;
  readonly #members = new Set<Member>();
  #queue: Promise<void> = Promise.resolve();

  constructor(options: ServerOptions) {
    this.#options = options;
    const users = options.records?.User ?? [];
    const seats = Object.values(SEATS).filter((seat) => !users.some((user) => user._id === seat._id));
    const all = [...users, ...seats].sort((a, b) => String(a._id).localeCompare(String(b._id)));
    this.#world = new World({ ...options.records, User: all }, options);
  }

  get records(): WorldRecords {
    return this.#world.records;
  }

  get online(): string[] {
    return [...new Set([...this.#members].map((member) => member.userId))];
  }

  /** Resolves once every request received so far has been answered. */
  settled(): Promise<void> {
    return this.#queue;
  }

  join(userId: string, deliver: Member["deliver"]): Session {
    const member = { userId, deliver };
    this.#inTurn(() => {
      if (!this.online.includes(userId)) this.#tellOthers(member, { kind: "presence", userId, active: true });
      this.#members.add(member);
      this.#tell(member, { kind: "welcome", records: this.records, online: this.online });
    });
    return {
      // Only this table's own client writes requests.
      receive: (text) => this.#inTurn(() => this.#answer(member, JSON.parse(text) as Request)),
      leave: () =>
        this.#inTurn(() => {
          if (!this.#members.delete(member) || this.online.includes(userId)) return;
          this.#tellOthers(member, { kind: "presence", userId, active: false });
        }),
    };
  }

  async #answer(member: Member, request: Request): Promise<void> {
    if (!this.#members.has(member)) return;
    const { userId } = member;
    if (request.kind === "emit") {
      const { id, socket } = this.#options.manifest;
      if (socket && request.channel === `system.${id}`)
        this.#tellOthers(member, { ...request, kind: "socket", userId });
      return;
    }
    try {
      const { write, changes } = this.#world.plan(request.write, userId);
      await this.#options.save?.(changes, write, userId);
      this.#world.commit(changes);
      this.#tell(member, { kind: "written", write, userId, id: request.id });
      this.#tellOthers(member, { kind: "written", write, userId });
    } catch (error) {
      this.#tell(member, { kind: "refused", id: request.id, reason: messageOf(error) });
    }
  }

  #inTurn(task: () => void | Promise<void>): void {
    this.#queue = this.#queue.then(task).catch(console.error);
  }

  #tell(member: Member, notice: Notice): void {
    member.deliver(JSON.stringify(notice));
  }

  #tellOthers(sender: Member, notice: Notice): void {
    const text = JSON.stringify(notice);
    for (const member of this.#members) if (member !== sender) member.deliver(text);
  }
}
