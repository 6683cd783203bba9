import { bundle, createServer, joinTable, readManifest, SEATS } from "../../../tools/practice-table/headless.ts";
import { withHtmlFields } from "../../../tools/build/html-fields.ts";
import { seeded } from "./chance.ts";
import { breathe, Clock } from "./clock.ts";

export const SYSTEM = "idle-hours";
export const CHANNEL = `system.${SYSTEM}`;
export const manifest = await readManifest(".");
export const SCRIPT = await bundle("tests/play/support/system.ts", "system");

// The practice table seats four players, and some tests need six.
for (const n of [5, 6]) SEATS[`player${n}`] = { ...SEATS.player4, _id: `Player000000000${n}`, name: `Player ${n}` };
export const userId = (seat: string): string => SEATS[seat]._id;

const GLOBALS = [
  "game",
  "system",
  "Hooks",
  "CONFIG",
  "Actor",
  "Item",
  "Combat",
  "ChatMessage",
  "Scene",
  "Roll",
  "foundry",
];

/** One server, one clock, and any number of tabs that run our data and play layers. */
export class Table {
  readonly clock = new Clock();
  /** Every write that the server made. */
  readonly writes = [];
  /** What any tab gave to `console.error`. */
  readonly errors: string[] = [];
  readonly server;
  /** Called before each write. Throw to refuse it. */
  beforeWrite = (_write, _userId, _changes) => {};
  readonly #options;

  constructor({
    generation = 13,
    seed = 1,
    script = SCRIPT,
    records = {},
    packs = {},
    doubts = process.env.DOUBTS,
    system = ".",
    lang = "en",
  } = {}) {
    this.#options = {
      lang,
      generation,
      doubts,
      folder: system,
      script: `Math.random = random; ${script}`,
      chance: seeded(seed),
    };
    const save = (changes, write, user) => {
      this.beforeWrite(write, user, changes);
      this.writes.push(write);
    };
    this.server = createServer({ manifest, records, packs, save, now: () => this.clock.now });
  }

  async join(seat: string, wire?) {
    const { lang, generation, doubts, folder, script, chance } = this.#options;
    const life = { open: true, frozen: false };
    const console = { warn: () => {}, error: (...parts) => this.errors.push(parts.map(String).join(" ")) };
    const globals = {
      ...this.clock.timers(
        () => life.open,
        () => life.frozen,
      ),
      console,
      random: chance.random,
    };
    const client = await joinTable(this.server, {
      manifest,
      seat,
      lang,
      generation,
      doubts,
      system: folder,
      script,
      wire,
      globals,
    });
    const { game, system, CONFIG } = client.global;
    // The build does this to the manifest, and the server reads it at each write.
    Object.assign(manifest.documentTypes, withHtmlFields(manifest.documentTypes, system.MODELS));
    const loaded: number[] = [];
    CONFIG.Dice.randomUniform = () => (loaded.length > 0 ? (6.5 - loaded.shift()!) / 6 : chance.random());
    await breathe();
    return {
      seat,
      life,
      ...Object.fromEntries(GLOBALS.map((name) => [name, client.global[name]])),
      notifications: client.notifications,
      line: client.line,
      /** Nothing in the tab runs until the result is called. What it has already sent still arrives. */
      freeze() {
        life.frozen = true;
        client.line.hold("in");
        return () => {
          life.frozen = false;
          client.line.release("in");
        };
      },
      /** The next six-sided dice that this tab throws. */
      load: (...faces: number[]) => loaded.push(...faces),
      /** Clicks, and lets time pass until there is a result. */
      play: (request, manner?) => this.clock.until(system.perform(request, manner)),
      actor: (uuid: string) => game.actors.get(uuid.split(".")[1]),
      leave() {
        life.open = false;
        client.leave();
        return breathe();
      },
    };
  }

  /** What the server holds, which is all that outlives a reload. */
  saved(type: string) {
    return this.server.records[type] ?? [];
  }

  perksOf(uuid: string) {
    const { items } = this.saved("Actor").find(({ _id }) => uuid === `Actor.${String(_id)}`);
    return items.toSorted((a, b) => a.sort - b.sort).map(({ name }) => name);
  }

  stateOf(uuid: string) {
    return this.saved("Actor").find(({ _id }) => uuid === `Actor.${String(_id)}`)?.system.state;
  }

  setting(key: string) {
    return JSON.parse(this.saved("Setting").find((setting) => setting.key === key)?.value ?? "null");
  }

  get adventure() {
    return this.saved("Combat")[0]?.system;
  }

  get summer() {
    return this.saved("Item").find(({ type }) => type === "summer")?.system;
  }

  get cards() {
    return this.saved("ChatMessage").filter(({ type }) => type === "card");
  }

  /** All that a command may change, but for the history and the chat. An undone passage of the story is left as null. */
  snapshot() {
    const told = (story = {}) => Object.entries(story).filter(([, passage]) => passage);
    const carried = (items = []) =>
      items.toSorted((a, b) => a.sort - b.sort).map(({ _id, name, system }) => ({ _id, name, system }));
    const systems = (type: string) =>
      Object.fromEntries(
        this.saved(type).map(({ _id, system, items }) => [
          _id,
          { ...system, story: told(system.story), items: carried(items) },
        ]),
      );
    const [time, journal] = [this.setting("core.time") ?? 0, this.saved("JournalEntry").length];
    return structuredClone({
      actors: systems("Actor"),
      combats: systems("Combat"),
      summer: this.summer,
      time,
      journal,
    });
  }
}

export type Tab = Awaited<ReturnType<Table["join"]>>;

export async function makeActor(gm: Tab, type: string, name: string, owner?: string, state = {}): Promise<string> {
  const ownership = owner ? { [userId(owner)]: 3 } : {};
  return (await gm.Actor.create({ type, name, ownership, system: { state } })).uuid;
}

/** "ok", or the code of the refusal. */
export const codeOf = (result) => (result.ok ? "ok" : result.refusal.code);

/** Plays a command that the test needs to succeed, and gives its id. */
export async function must(tab: Tab, request, manner?): Promise<string> {
  const result = await tab.play(request, manner);
  if (!result.ok) throw new Error(`${request.type} was refused: ${JSON.stringify(result.refusal)}`);
  return result.id;
}

/** A GM and two players. Ann plays the kid Wren, and Ben the kid Moss and the hero Brand. */
export async function smallTable(options = {}) {
  const table = new Table(options);
  const [gm, ann, ben] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const wren = await makeActor(gm, "kid", "Wren", "player1", { dots: { prowl: 2 } });
  const moss = await makeActor(gm, "kid", "Moss", "player2", { dots: { prowl: 1 } });
  const brand = await makeActor(gm, "hero", "Brand", "player2", { provisions: 5, gold: 20 });
  const start = (more = {}) => must(gm, { type: "start", name: "The Lido", members: [wren, moss, brand], ...more });
  return { table, gm, ann, ben, wren, moss, brand, start };
}
