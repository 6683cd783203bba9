import { RULEBOOK } from "../../../src/rules/idle-hours.ts";
import { isDeepStrictEqual } from "node:util";
import { decide } from "../../../src/rules/core/decide";
import { SYSTEM, type Table } from "./table.ts";

const PARTS = ["stack", "plan", "clocks", "pins", "fates"];
const SUMMER_PARTS = ["day", "lastDay", "clocks", "adventures"];

/** What the pure rules make of a click whose dice came up with these faces. */
export function decideWith(state, command, turn, faces: number[]) {
  const [dice, left] = [[], [...faces]];
  for (;;) {
    const decision = decide(RULEBOOK, state, command, { ...turn, dice });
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
  #open = [];
  #last = 0;
  #done = 0;
  #state;
  #stories = 0;

  constructor(table: Table, state) {
    this.#table = table;
    this.#state = structuredClone(state);
  }

  /** Call with each write that the server is about to make. Of two batches with one number, the first counts. */
  witness(write, [{ record }]) {
    if (write.type !== "Setting") return;
    if (record.key === `${SYSTEM}.ledgerDone`) this.#done = Math.max(this.#done, Number(record.value));
    if (!record.key.match(`^${SYSTEM}\\.ledger\\d`)) return;
    const { id: batch, seq, failed, entries } = JSON.parse(record.value);
    if (seq > this.#last) for (const { id } of entries) this.#takeUp({ id, batch, failed });
    else if (seq > this.#done) for (const each of this.#open) if (each.batch === batch) each.failed = failed;
    this.#last = Math.max(this.#last, seq);
  }

  /** With no GM a command is in no history, and takes its turn when its sender is told. */
  toldDone(id: string) {
    if (!this.#seen.has(id)) this.#takeUp({ id });
  }

  /** Only in a calm. */
  audit() {
    for (const { id, failed } of this.#open.splice(0)) if (!failed) this.#apply(id);
    this.audits++;
    const { kids, heroes, gangs, adventure, summer, worldClock } = this.#state;
    const compare = (what: string, saved, expected) => {
      if (isDeepStrictEqual(saved, expected)) return;
      this.faults.push(`${what} is saved as ${JSON.stringify(saved)}, and should be ${JSON.stringify(expected)}`);
    };
    const { Actor, Combat = [], JournalEntry = [], Setting } = this.#table.server.records;
    for (const { _id, name, system } of Actor)
      compare(name, { perks: [], ...system.state }, { ...kids, ...heroes, ...gangs }[`Actor.${String(_id)}`]);
    for (const part of PARTS) compare(`The ${part}`, Combat[0]?.system[part], adventure?.[part]);
    for (const part of SUMMER_PARTS) compare(`The summer's ${part}`, this.#table.summer?.[part], summer?.[part]);
    compare("World time", Number(Setting.find(({ key }) => key === "core.time")?.value ?? 0), worldClock.now);
    compare("The count of adventures and stories", [Combat.length, JournalEntry.length], [+!!adventure, this.#stories]);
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
    if (request.type === "end") this.#stories++;
    this.applied.set(id, { before, after: decision.state, events: decision.events });
  }

  #undo(id: string, target: string) {
    const { before, after, undone } = this.applied.get(target) ?? {};
    if (!before || undone) return void this.faults.push(`${this.#name(target)} was undone, but did not stand`);
    this.applied.get(target).undone = true;
    const putBack = (now, was, is) => {
      if (isDeepStrictEqual(was, is)) return now;
      if (now && was && is && typeof was === "object" && !Array.isArray(was)) {
        return Object.fromEntries(Object.keys(now).map((key) => [key, putBack(now[key], was[key], is[key])]));
      }
      // Rows with ids come and go by themselves.
      if (!isDeepStrictEqual(now, is) && [now, was, is].every((list) => list?.every?.((row) => row.id))) {
        const rowIn = (list, { id: key }) => list.find((row) => row.id === key);
        const rows = now.flatMap((row) =>
          rowIn(is, row) ? (putBack(row, rowIn(was, row), rowIn(is, row)) ?? []) : row,
        );
        for (const [at, row] of was.entries()) if (!rowIn(is, row)) rows.splice(at, 0, row);
        return rows;
      }
      if (!isDeepStrictEqual(now, is)) this.faults.push(`Undoing ${this.#name(target)} erased a later cost`);
      return was;
    };
    // The clock goes back by as much as it went on.
    const now = this.#state.worldClock.now - (after.worldClock.now - before.worldClock.now);
    const rest = putBack(this.#state, { ...before, worldClock: after.worldClock }, after);
    this.#state = { ...rest, worldClock: { ...rest.worldClock, now } };
    const { type } = this.clicks.get(target).request;
    if (type === "end") this.#stories--;
    this.applied.set(id, { events: [] });
  }

  #name(id: string) {
    return `${this.clicks.get(id)?.request.type} ${id}`;
  }
}
