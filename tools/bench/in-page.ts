// The half of the benchmark that runs in the practice table's page, so that no timing crosses a process boundary.

import type * as Rules from "../../src/rules/index.ts";

interface Doc {
  id: string;
  uuid: string;
  type: string;
  sheet: { render(options: object): Promise<unknown> };
}

declare const game: {
  user: { character: Doc | null };
  actors: Doc[];
  items: Doc[];
  messages: Doc[];
  system: {
    api: {
      rules: typeof Rules;
      open(name: string, about: object): Promise<void>;
      commands: Record<string, (fields: object) => Promise<{ ok: boolean }>>;
    };
  };
};
declare const ui: Record<"chat" | "combat", { activate(): void }>;
declare const Actor: { createDocuments(data: object[]): Promise<Doc[]> };
declare const Item: typeof Actor;
declare const ChatMessage: { deleteDocuments(ids: string[]): Promise<unknown> };
declare const Hooks: { on(hook: string, listener: (app: { id: string }) => void): number };
declare const Roll: new (formula: string) => { toMessage(): Promise<unknown> };

/** Long enough for one command's last write and redraw to be over before the next is timed. */
const SETTLE_MS = 40;
/** The same, for a crowded world. */
const QUIET_MS = 1000;

async function must(command: string, fields: object): Promise<void> {
  const result = await game.system.api.commands[command]?.(fields);
  if (!result?.ok) throw new Error(`${command} was refused: ${JSON.stringify(result)}`);
}

function settle(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
}

function until<Found>(look: () => Found | null | false): Promise<Found> {
  return new Promise((resolve) => {
    const check = (): void => {
      const found = look();
      if (!found) return;
      observer.disconnect();
      resolve(found);
    };
    const observer = new MutationObserver(check);
    observer.observe(document.body, { childList: true, subtree: true });
    check();
  });
}

function element(selector: string): Promise<HTMLElement> {
  return until(() => document.querySelector<HTMLElement>(selector));
}

/** From `act` until `selector` finds a new last element, laid out. */
async function timeUntilNew(selector: string, act: () => unknown): Promise<number> {
  const last = (): HTMLElement | undefined => [...document.querySelectorAll<HTMLElement>(selector)].at(-1);
  await settle();
  const before = last();
  const start = performance.now();
  void act();
  (await until(() => (last() !== before && last()) || null)).getBoundingClientRect();
  return performance.now() - start;
}

function firstKid(): Doc {
  const kid = game.user.character ?? game.actors.find(({ type }) => type === "kid");
  if (!kid) throw new Error("There is no kid");
  return kid;
}

const bench = {
  async start(members: number, player?: string): Promise<void> {
    const ownership = player ? { [player]: 3 } : {};
    const data = Array.from({ length: members }, (_, index) => ({ name: `Kid ${index + 1}`, type: "kid", ownership }));
    await must("start", { name: "Bench", members: (await Actor.createDocuments(data)).map(({ uuid }) => uuid) });
  },

  async play(scenes: number, fields: object = {}): Promise<void> {
    for (let played = 1; played <= scenes; played++) {
      await must("scene", fields);
      if (played % 120 === 0) await bench.clearChat();
    }
    await settle();
  },

  async clearChat(): Promise<void> {
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  },

  async openSheet(): Promise<void> {
    ui.chat.activate();
    await firstKid().sheet.render({ force: true });
  },

  async readyPushedRoll(): Promise<HTMLElement> {
    await must("correct", { actor: firstKid().uuid, track: "idle", value: 0 });
    await settle();
    (await element(".idle-action button")).click();
    (await element(".idle-panel [name=pushDie]")).click();
    await settle();
    return element(".idle-panel [type=submit]");
  },

  async pushedRoll(): Promise<number> {
    const roll = await bench.readyPushedRoll();
    const took = await timeUntilNew(".chat-message .idle-card", () => roll.click());
    await until(() => !roll.isConnected);
    return took;
  },

  bareRoll(): Promise<number> {
    return timeUntilNew(".chat-message", () => new Roll("1d6").toMessage());
  },

  async scene(): Promise<number> {
    ui.combat.activate();
    const usual = await element("#combat .idle-usual button");
    return timeUntilNew("#combat .idle-today", () => usual.click());
  },

  /** A world at the stated limits: 50 members, and 100 each of places, entries, timed events and pencilled scenes. */
  async crowd(): Promise<void> {
    const { list, members, text } = game.system.api.rules.LIMITS;
    const many = <Row>(row: (n: number) => Row): Row[] => Array.from({ length: list }, (_, n) => row(n));
    const entries = many(() => ({ text: "Someone is here.", chance: 3, amount: "2d6 x 10" }));
    const places = await Item.createDocuments(
      many((n) => ({ name: `Place ${n}`, type: "location", system: { entries: structuredClone(entries) } })),
    );
    const kids = await Actor.createDocuments(many((n) => ({ name: `Kid ${n}`, type: "kid" })).slice(0, members));
    const pins = many((n) => ({ id: `pin${n}`, at: n + 200, text: "x".repeat(text) }));
    await must("start", { name: "Bench", members: kids.map(({ uuid }) => uuid), pins });
    const { usualAt } = game.system.api.rules;
    await must("pencil", { scenes: places.map(({ uuid }, n) => ({ kind: usualAt(n + 1), place: uuid })) });
  },

  /** From asking for a window until it is laid out. */
  async opening(name: "lookAt" | "plan", nth: number): Promise<number> {
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
    const about = { place: game.items.filter(({ type }) => type === "location")[nth]?.uuid, at: 1 };
    const took = await timeUntilNew(".idle-panel .idle-view", () => game.system.api.open(name, about));
    (await element(".idle-panel [data-action=close]")).click();
    return took;
  },

  /** Thirty days at every pace, for a party whose counters all differ. */
  async planner(): Promise<number> {
    const { cleanCounters, mostEncounters, pass, sceneAt } = game.system.api.rules;
    const party = (["meal", "encounter", "sleep"] as const).map((kind) => pass(cleanCounters(), kind, 1).counters);
    await settle();
    const start = performance.now();
    for (const pace of ["rested", "free", "flatOut"] as const)
      mostEncounters({ next: 2, party }, sceneAt(30, 12), pace);
    return performance.now() - start;
  },

  /** How often each window draws for a scene that costs every kid an Hour. */
  async redraws(): Promise<Record<string, number>> {
    const counts: Record<string, number> = {};
    for (const hook of ["renderKidSheet", "renderDayStackTracker"]) {
      Hooks.on(hook, () => void (counts[hook] = (counts[hook] ?? 0) + 1));
    }
    await bench.play(1, { kind: "encounter" });
    return { ...counts };
  },
};

export type Bench = typeof bench;
Object.assign(globalThis, { bench });
