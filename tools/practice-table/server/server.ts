import type { Doubt } from "../common/doubts.ts";
import type { Data } from "../common/objects.ts";
import { packagesOf } from "../common/packages.ts";
import {
  packTable,
  type Notice,
  type Request,
  type Session,
  type WorldRecords,
  type Write,
} from "../common/protocol.ts";
import { SEATS } from "../common/seats.ts";
import { messageOf } from "../common/text.ts";
import type { Change } from "./tables.ts";
import { World, type Plan, type WorldRules } from "./world.ts";

export interface ServerOptions extends WorldRules {
  /** The server's clock. */
  now?: () => number;
  /** The world to start from. Like a new one in Foundry, an empty one has only its Gamemaster. */
  records?: WorldRecords;
  /** Runs before a write is made or announced. If it throws, the write is refused and nothing changes. */
  save?(changes: Change[], write: Write, userId: string): void | Promise<void>;
}

interface Member {
  userId: string;
  doubts: Doubt[];
  deliver(notice: string): void;
}

/** Takes requests one at a time and tells every client the outcome in the same order. It knows no transport. */
export class TableServer {
  readonly #options: ServerOptions;
  readonly #world: World;
  readonly #members = new Set<Member>();
  readonly #queries = new Map<number, { asker: Member; id: number; asked: Member }>();
  #queue: Promise<void> = Promise.resolve();
  #lastTicket = 0;
  #paused = false;

  constructor(options: ServerOptions) {
    this.#options = options;
    const users = options.records?.User ?? [];
    const founder = users.some(({ _id }) => _id === SEATS.gm._id) ? [] : [SEATS.gm];
    this.#world = new World({ ...options.records, User: [...founder, ...users] }, options);
  }

  get records(): WorldRecords {
    return this.#world.tables.records;
  }

  get online(): string[] {
    return [...new Set([...this.#members].map((member) => member.userId))];
  }

  /** Resolves once every request received so far has been answered. */
  settled(): Promise<void> {
    return this.#queue;
  }

  /** What the Gamemaster does in User Management: adds a user who is not there yet, and gives them a role. */
  manageUser(user: Data, role?: number): Promise<void> {
    return this.#inTurn(async () => {
      const known = this.#world.tables.read("User").has(String(user._id));
      if (known && role === undefined) return;
      const data = [known ? { _id: user._id, role } : { ...user, role: role ?? user.role }];
      const write: Write = { action: known ? "update" : "create", type: "User", data, options: { keepId: true } };
      await this.#make(this.#world.plan(write, SEATS.gm._id), SEATS.gm._id);
    });
  }

  join(user: Data, deliver: Member["deliver"], doubts: Doubt[] = []): Session {
    const userId = String(user._id);
    const member = { userId, deliver, doubts };
    void this.manageUser(user);
    void this.#inTurn(() => {
      if (!this.online.includes(userId)) this.#tellOthers(member, { kind: "presence", userId, active: true });
      this.#members.add(member);
      const records = Object.fromEntries(
        Object.entries(this.records).filter(([type]) => !type.startsWith(packTable(""))),
      );
      const packs = this.#world.packs.map((pack) => ({ metadata: pack, index: this.#world.readPack(pack.id, {}, []) }));
      this.#tell(member, { kind: "welcome", records, packs, online: this.online, paused: this.#paused });
    });
    return {
      // Only this table's own client writes requests.
      receive: (text) => void this.#inTurn(() => this.#answer(member, JSON.parse(text) as Request)),
      leave: () => void this.#inTurn(() => this.#part(member)),
    };
  }

  #part(member: Member): void {
    if (!this.#members.delete(member)) return;
    for (const [ticket, { asked }] of this.#queries)
      if (asked === member) this.#reply({ kind: "reply", ticket, error: "The user has disconnected." });
    const { userId } = member;
    if (!this.online.includes(userId)) this.#tellOthers(member, { kind: "presence", userId, active: false });
  }

  async #answer(member: Member, request: Request): Promise<void> {
    if (!this.#members.has(member)) return;
    const { userId } = member;
    if (request.kind === "reply") return this.#reply(request);
    if (request.kind === "pause") {
      this.#paused = request.paused;
      return this.#tellOthers(member, { ...request, userId });
    }
    if (request.kind === "emit") {
      const open = packagesOf(this.#options).some(
        ({ kind, manifest }) => manifest.socket && request.channel === `${kind}.${manifest.id}`,
      );
      return open ? this.#tellOthers(member, { ...request, kind: "socket", userId }) : undefined;
    }
    const { id } = request;
    try {
      if (request.kind === "query") this.#query(member, request);
      else if (request.kind === "time")
        this.#tell(member, { kind: "answered", id, value: (this.#options.now ?? Date.now)() });
      else if (request.kind === "read") {
        const value = this.#world.readPack(request.pack, request.query, request.fields);
        this.#tell(member, { kind: "answered", id, value });
      } else {
        const plan = this.#world.plan(request.write, userId, member.doubts.includes("owners-share"));
        await this.#make(plan, userId, { member, id });
      }
    } catch (error) {
      this.#tell(member, { kind: "refused", id, reason: messageOf(error) });
    }
  }

  async #make({ write, changes }: Plan, userId: string, asker?: { member: Member; id: number }): Promise<void> {
    await this.#options.save?.(changes, write, userId);
    this.#world.tables.commit(changes);
    if (asker) this.#tell(asker.member, { kind: "written", write, userId, id: asker.id });
    this.#tellOthers(asker?.member, { kind: "written", write, userId });
  }

  /** A user with several tabs is asked in the oldest. */
  #query(asker: Member, { id, userId, name, data, timeout }: Extract<Request, { kind: "query" }>): void {
    if (!this.#world.can(asker.userId, "QUERY_USER")) throw new Error("You do not have permission to query users.");
    const asked = [...this.#members].find((member) => member.userId === userId);
    if (!asked) throw new Error(`User [${userId}] is not active.`);
    const ticket = ++this.#lastTicket;
    this.#queries.set(ticket, { asker, id, asked });
    this.#tell(asked, { kind: "query", ticket, userId: asker.userId, name, data, timeout });
  }

  #reply({ ticket, value, error }: Extract<Request, { kind: "reply" }>): void {
    const query = this.#queries.get(ticket);
    this.#queries.delete(ticket);
    if (!query || !this.#members.has(query.asker)) return;
    const { asker, id } = query;
    this.#tell(asker, error === undefined ? { kind: "answered", id, value } : { kind: "refused", id, reason: error });
  }

  #inTurn(task: () => void | Promise<void>): Promise<void> {
    return (this.#queue = this.#queue.then(task).catch(console.error));
  }

  #tell(member: Member, notice: Notice): void {
    member.deliver(JSON.stringify(notice));
  }

  #tellOthers(sender: Member | undefined, notice: Notice): void {
    const text = JSON.stringify(notice);
    for (const member of this.#members) if (member !== sender) member.deliver(text);
  }
}
