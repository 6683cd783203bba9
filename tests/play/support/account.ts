import { isDeepStrictEqual } from "node:util";
import { decide } from "../../../src/rules/decide";
import { SYSTEM, type Table } from "./table.ts";

const PARTS = ["stack", "plan", "clocks", "pins"];
const SCENE_SECONDS = 7200;

/** What the pure rules make of a click whose dice came up with these faces. */
export function decideWith(state, command, turn, faces: number[]) {
  const [dice, left] = [[], [...faces]];
  for (;;) {
    const decision = decide(state, command, { ...turn, dice });
    const wanted = decision.refusal?.dice;
    if (!wanted) return decision;
    dice.push({ ...wanted, faces: left.splice(0, wanted.count) });
  }
}

/**
 * A second set of books for the storm. From the server it learns only the order in which commands were taken up, and
 * which were abandoned. It plays those clicks through the pure rules, and insists that the saved world agrees.
 */
export class Account {
  /** By id: the request, who sent it and the dice that they threw. */
  readonly clicks = new Map();
  /** By id: what each command that took effect found and told. */
  readonly applied = new Map();
  readonly faults: string[] = [];
  /** How often the saved world was compared with the books. */
  audits = 0;
  readonly #table: Table;
  readonly #seen = new Set<string>();
  readonly #receipts = new Set<string>();
  #open = [];
  #state;
  #time = 0;
  #stories = 0;

  constructor(table: Table, state) {
    this.#table = table;
    this.#state = structuredClone(state);
  }

  /** Call with each write that the server is about to make. */
  witness(write, changes, byGm: boolean) {
    const [{ record }] = changes;
    if (write.type === "Setting" && record.key.match(`^${SYSTEM}\\.ledger\\d`))
      this.#recorded(JSON.parse(record.value));
    if (write.type === "Actor" && !byGm) this.#takeUp({ id: record.system.stamps.state });
    if (write.type !== "ChatMessage" || record?.type !== "card") return;
    const ids = record.system.receipts.map(({ id }) => id);
    // A roll that costs nothing, made with no GM, writes only its card.
    if (!byGm && !this.#seen.has(ids.at(-1))) this.#takeUp({ id: ids.at(-1) });
    if (new Set(ids).size < ids.length) this.faults.push(`A card shows ${ids.at(-1)} twice`);
    for (const id of ids) this.#receipts.add(id);
  }

  /** With no GM, a command that changes nothing writes nothing. The next audit finds out if it should have. */
  toldDone(id: string) {
    if (!this.#seen.has(id)) this.#takeUp({ id });
  }

  hasReceipt(id: string) {
    return this.#receipts.has(id);
  }

  /** Only when no command is half done: before the next is recorded, or in a calm. */
  audit() {
    for (const { id, failed } of this.#open.splice(0)) if (!failed) this.#apply(id);
    this.audits++;
    const { kids, heroes, adventure } = this.#state;
    const compare = (what: string, saved, expected) => {
      if (isDeepStrictEqual(saved, expected)) return;
      this.faults.push(`${what} is saved as ${JSON.stringify(saved)}, and should be ${JSON.stringify(expected)}`);
    };
    const { Actor, Combat = [], JournalEntry = [], Setting } = this.#table.server.records;
    for (const { _id, name, system } of Actor)
      compare(name, system.state, { ...kids, ...heroes }[`Actor.${String(_id)}`]);
    for (const part of PARTS) compare(`The ${part}`, Combat[0]?.system[part], adventure?.[part]);
    compare("World time", Number(Setting.find(({ key }) => key === "core.time")?.value ?? 0), this.#time);
    compare("The count of adventures and stories", [Combat.length, JournalEntry.length], [+!!adventure, this.#stories]);
  }

  #recorded({ id, seq, failed }) {
    const known = this.#open.find((each) => each.id === id && each.seq === seq);
    if (known) return void (known.failed = failed);
    this.audit();
    this.#takeUp({ id, seq, failed });
  }

  #takeUp(command) {
    if (this.#seen.has(command.id)) this.faults.push(`${this.#name(command.id)} was taken up twice`);
    this.#seen.add(command.id);
    this.#open.push(command);
  }

  #apply(id: string) {
    const { request, sender, faces } = this.clicks.get(id);
    const before = this.#state;
    if (request.type === "undo") return this.#undo(id, request.id);
    const decision = decideWith(before, request, { id, sender }, faces);
    if (!decision.ok) return void this.faults.push(`${this.#name(id)} took effect despite ${decision.refusal.code}`);
    this.#state = decision.state;
    if (request.type === "scene") this.#time += SCENE_SECONDS;
    if (request.type === "end") this.#stories++;
    this.applied.set(id, { before, after: decision.state, events: decision.events });
  }

  #undo(id: string, target: string) {
    const { before, after, undone } = this.applied.get(target) ?? {};
    if (!before || undone) return void this.faults.push(`${this.#name(target)} was undone, but did not stand`);
    this.applied.get(target).undone = true;
    const putBack = (holder: string) => {
      const now = { ...this.#state[holder] };
      for (const key of Object.keys(now)) {
        if (isDeepStrictEqual(before[holder]?.[key], after[holder]?.[key])) continue;
        if (!isDeepStrictEqual(now[key], after[holder][key])) this.faults.push(`Undoing ${target} erased a later cost`);
        now[key] = before[holder][key];
      }
      return this.#state[holder] && now;
    };
    this.#state = { ...this.#state, kids: putBack("kids"), heroes: putBack("heroes"), adventure: putBack("adventure") };
    if (this.clicks.get(target).request.type === "scene") this.#time -= SCENE_SECONDS;
    this.applied.set(id, { events: [] });
  }

  #name(id: string) {
    return `${this.clicks.get(id)?.request.type} ${id}`;
  }
}
