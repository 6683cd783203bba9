// The half of the benchmark that runs in the practice table's page, so that no timing crosses a process boundary.

import type * as Rules from "../../src/rules/index.ts";
import { countActorReads, type Counted } from "./counting.ts";

interface Doc {
  id: string;
  uuid: string;
  type: string;
  sheet: { render(options: object): Promise<unknown> };
  update(changes: object): Promise<unknown>;
}

interface Api {
  rules: typeof Rules;
  commands: Record<string, (fields: object) => Promise<{ ok: boolean }>>;
}

interface Documents {
  createDocuments(data: object[]): Promise<Doc[]>;
}

declare const game: {
  actors: { get(id: string): Doc };
  messages: Doc[];
  system: { api: Api };
  modules: Map<string, { api: Api }>;
};
declare const ui: Record<string, { activate(): void }>;
declare const Actor: Documents;
declare const Item: Documents;
declare const JournalEntry: Documents;
declare const User: Documents;
declare const ChatMessage: { deleteDocuments(ids: string[]): Promise<unknown> };
declare const Hooks: { on(hook: string, listener: () => void): number; off(hook: string, id: number): void };

export interface WorldSize {
  adventures: number;
  players: number;
  npcs: number;
}

/** The uuids of the players' characters, of one actor that is nobody's, and of one prepared adventure. */
export interface Cast {
  party: string[];
  npc: string;
  adventure: string;
}

const MODULE = "day-stack";
const OWNER = 3;
const PLACES_PER_ADVENTURE = 5;
const RENDER_HOOKS = ["renderKidSheet", "renderDayStackTracker", "renderDayStackTab"];
/** Long enough for one command's last write and redraw to be over. */
const SETTLE_MS = 120;

let takeCounts: (() => Counted) | undefined;

function isModule(): boolean {
  return game.modules.has(MODULE);
}

function api(): Api {
  return game.modules.get(MODULE)?.api ?? game.system.api;
}

function actorAt(uuid: string): Doc {
  return game.actors.get(uuid.slice("Actor.".length));
}

function many<Row>(length: number, row: (n: number) => Row): Row[] {
  return Array.from({ length }, (_, n) => row(n));
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

async function must(command: string, fields: object): Promise<void> {
  const result = await api().commands[command]?.(fields);
  if (!result?.ok) throw new Error(`${command} was refused: ${JSON.stringify(result)}`);
}

/** Places and prepared adventures, which the module keeps in the flags of journal entries. */
function makeContent(type: string, systems: object[]): Promise<Doc[]> {
  const named = systems.map((system, n) => ({ name: `${type} ${n}`, system }));
  if (!isModule()) return Item.createDocuments(named.map((data) => ({ ...data, type })));
  return JournalEntry.createDocuments(
    named.map(({ name, system }) => ({ name, flags: { [MODULE]: { type, system } } })),
  );
}

/** Does something, and waits for its redraws. Gives how often each window drew, and when the last was laid out. */
async function watchRedraws(act: () => Promise<unknown>): Promise<{ redraws: Record<string, number>; ms: number }> {
  const redraws: Record<string, number> = {};
  let lastAt = 0;
  const listeners = RENDER_HOOKS.map((hook) => ({
    hook,
    id: Hooks.on(hook, () => {
      redraws[hook] = (redraws[hook] ?? 0) + 1;
      document.body.getBoundingClientRect();
      lastAt = performance.now();
    }),
  }));
  const startedAt = performance.now();
  await act();
  lastAt = performance.now();
  for (let seen = 0; seen !== lastAt; await pause(SETTLE_MS)) seen = lastAt;
  for (const { hook, id } of listeners) Hooks.off(hook, id);
  return { redraws, ms: lastAt - startedAt };
}

const bench = {
  /** Each player gets a character of their own. */
  async populate({ adventures, players, npcs }: WorldSize): Promise<Cast> {
    const users = await User.createDocuments(many(players, (n) => ({ name: `Guest ${n}`, role: 1 })));
    const others = await Actor.createDocuments(
      many(npcs, (n) => ({ name: `Stranger ${n}`, type: isModule() ? "beast" : "npc" })),
    );
    const type = isModule() ? "wayfarer" : "kid";
    const party = await Actor.createDocuments(
      users.map(({ id }, n) => ({ name: `Friend ${n}`, type, ownership: { [id]: OWNER } })),
    );
    const places = await makeContent(
      "location",
      many(adventures * PLACES_PER_ADVENTURE, () => ({})),
    );
    const uuids = places.map(({ uuid }) => uuid);
    const [first] = await makeContent(
      "adventure",
      many(adventures, () => ({ places: uuids.splice(0, PLACES_PER_ADVENTURE) })),
    );
    return { party: party.map(({ uuid }) => uuid), npc: others[0]?.uuid ?? "", adventure: first?.uuid ?? "" };
  },

  async showTab(tab: string): Promise<void> {
    await watchRedraws(async () => ui[tab]?.activate());
  },

  async openSheet(uuid: string): Promise<void> {
    await watchRedraws(() => actorAt(uuid).sheet.render({ force: true }));
  },

  command(type: string, fields: object = {}): ReturnType<typeof watchRedraws> {
    return watchRedraws(() => must(type, fields));
  },

  editActor(uuid: string, changes: object): ReturnType<typeof watchRedraws> {
    return watchRedraws(() => actorAt(uuid).update(changes));
  },

  async playScenes(scenes: number): Promise<void> {
    for (let played = 0; played < scenes; played++) await must("scene", {});
  },

  /** Plays on with an empty chat, which is quicker. */
  async skipDays(days: number): Promise<void> {
    for (let day = 0; day < days; day++) {
      await bench.playScenes(12);
      await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    }
  },

  /** Counts only what is done with one of our packages' scripts on the call stack, and so none of the table's own work. */
  startCounting(): void {
    Error.stackTraceLimit = Infinity;
    takeCounts = countActorReads(() => /(idle-hours|day-stack)\.js/.test(new Error("").stack ?? ""));
  },

  takeCounts(): Counted {
    if (!takeCounts) throw new Error("Nothing is being counted.");
    return takeCounts();
  },

  /** Thirty days at every pace, for a party whose counters all differ. */
  async planner(): Promise<number> {
    const { cleanCounters, mostEncounters, pass, sceneAt } = api().rules;
    const party = (["meal", "encounter", "sleep"] as const).map((kind) => pass(cleanCounters(), kind, 1).counters);
    await pause(SETTLE_MS);
    const start = performance.now();
    for (const pace of ["rested", "free", "flatOut"] as const)
      mostEncounters({ next: 2, party }, sceneAt(30, 12), pace);
    return performance.now() - start;
  },
};

export type Bench = typeof bench;
Object.assign(globalThis, { bench });
