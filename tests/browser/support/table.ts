import { test as base, expect, type BrowserContext, type Locator, type Page } from "@playwright/test";
import type { Direction } from "../../../tools/practice-table/common/line.ts";
import { ROLES, type WorldRecords } from "../../../tools/practice-table/common/protocol.ts";
import type { Seat } from "../../../tools/practice-table/common/seats.ts";

export { expect, type Seat, type WorldRecords };

type Theme = "light" | "dark";

export interface SeatOptions {
  /** "sample" (the default) opens on the running sample adventure; any other name starts empty. */
  world?: string;
  /** One of the manifest's, or "pseudo". */
  lang?: string;
  /** A player who has never been welcomed. Any other has put the welcome away. */
  isNew?: boolean;
  /** Milliseconds that each message takes, each way. The default is the environment's `LAG`. */
  lag?: number;
  /** "all", or names with commas between. The default is the test's `doubts` option. */
  doubts?: string;
  theme?: Theme | { interface: Theme; applications: Theme };
}

export interface MeteredWrite {
  action: "create" | "update" | "delete";
  type: string;
  documents: number;
  bytes: number;
  userId: string;
}

/** Waits until the table in this page has run its `ready` hook. */
export async function ready(page: Page): Promise<void> {
  const state = await page.locator("body[data-table]").getAttribute("data-table");
  if (state !== "ready") throw new Error(await page.locator("#table-status").innerText());
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await ready(page);
}

/** Queues the faces of the next dice that this page rolls. After those, its dice are fair again. */
export async function loadDice(page: Page, faces: number[], sides: number = 6): Promise<void> {
  const chances = faces.map((face) => 1 - (face - 0.5) / sides);
  await page.evaluate((queued) => {
    const dice: { randomUniform(): number; loaded?: number[] } = Reflect.get(window, "CONFIG").Dice;
    const queue = (dice.loaded = [...(dice.loaded ?? []), ...queued]);
    dice.randomUniform = (): number => queue.shift() ?? Math.random();
  }, chances);
}

function ask<T>(page: Page, ...request: unknown[]): Promise<T> {
  return page.evaluate((args) => Reflect.get(window, "practiceTable").ask(...args), request);
}

/** Every stored record of this page's world. */
export const exportWorld = (page: Page): Promise<WorldRecords> => ask(page, "exportWorld");

/** Replaces this page's world and waits for the page to load it. Other seats reload too: `await ready(other)`. */
export async function importWorld(page: Page, records: WorldRecords): Promise<void> {
  const loaded = page.waitForEvent("load");
  await page.evaluate((world) => void Reflect.get(window, "practiceTable").ask("importWorld", world), records);
  await loaded;
  await ready(page);
}

/** The writes that any seat made while `during` ran. It should itself wait for its last effect to show. */
export async function writesDuring(page: Page, during: () => Promise<unknown>): Promise<MeteredWrite[]> {
  await ask(page, "takeWrites");
  await during();
  return ask(page, "takeWrites");
}

/** Adds a seat's user to this page's world, without seating them. */
export const addUser = (page: Page, seat: Seat): Promise<void> => ask(page, "manageUser", seat);

/** Gives a seat's user a role, adding them if need be. */
export const setRole = (page: Page, seat: Seat, role: keyof typeof ROLES): Promise<void> =>
  ask(page, "manageUser", seat, ROLES[role]);

/** As a full GM, says which roles have a permission, such as `SETTINGS_MODIFY`. */
export async function permit(gm: Page, permission: string, roles: (keyof typeof ROLES)[]): Promise<void> {
  await gm.evaluate(
    async (changes) => {
      const { settings } = Reflect.get(window, "game");
      await settings.set("core", "permissions", { ...settings.get("core", "permissions"), ...changes });
    },
    { [permission]: roles.map((role) => ROLES[role]) },
  );
}

function onLine<T>(page: Page, method: string, ...args: unknown[]): Promise<T> {
  return page.evaluate(([name, given]) => Reflect.get(window, "practiceTable").line[name](...given), [
    method,
    args,
  ] as const);
}

/** Changes how long this page's messages take, each way, until it is reloaded. */
export async function setLag(page: Page, lag: number): Promise<void> {
  await page.evaluate((ms) => void (Reflect.get(window, "practiceTable").line.lag = ms), lag);
}

/** Holds back what this page hears ("in") or says ("out"). The result lets it all go, in order. */
export async function hold(page: Page, direction: Direction): Promise<() => Promise<void>> {
  await onLine(page, "hold", direction);
  return () => onLine(page, "release", direction);
}

/** Waits until `count` messages whose JSON contains `piece` are held. */
export async function held(page: Page, direction: Direction, piece = "", count = 1): Promise<void> {
  const found = async () => (await onLine<string[]>(page, "waiting", direction)).filter((text) => text.includes(piece));
  await expect.poll(async () => (await found()).length).toBeGreaterThanOrEqual(count);
}

/** Loses this page's next message whose JSON contains `piece`, such as `"kind":"write"`. */
export const lose = (page: Page, direction: Direction, piece = ""): Promise<void> =>
  onLine(page, "lose", direction, piece);

/** Cuts this page's line. The result mends it, and what the page missed meanwhile is not sent again. */
export async function disconnect(page: Page): Promise<() => Promise<void>> {
  await onLine(page, "disconnect");
  return async () => {
    await onLine(page, "reconnect");
    await page.waitForFunction(() => Reflect.get(window, "game").socket.connected);
  };
}

/** What five idle minutes do: every pack forgets the documents that have no window open. */
export async function forgetPacks(page: Page): Promise<void> {
  await page.evaluate(() => Reflect.get(window, "game").packs.forEach((pack: Map<string, unknown>) => pack.clear()));
}

/** Core's Font Size, from 1 to 10. The usual 5 is a root size of 16 px, and 8 is 24 px. */
export async function setFontSize(page: Page, fontScale: number): Promise<void> {
  await page.evaluate(
    async (changes) => {
      const { settings } = Reflect.get(window, "game");
      await settings.set("core", "uiConfig", { ...settings.get("core", "uiConfig"), ...changes });
    },
    { fontScale },
  );
}

/** On 14, moves a window into a browser window of its own, by its header's menu. Resolves to that window's page. */
export async function detach(frame: Locator): Promise<Page> {
  const opened = frame.page().context().waitForEvent("page");
  await frame.getByRole("button", { name: "Toggle controls" }).click();
  await frame.page().getByRole("button", { name: "Detach", exact: true }).click();
  const popup = await opened;
  await popup.locator(".application").first().waitFor();
  return popup;
}

/** Runs before a page's own scripts. It marks the user as welcomed in that tab alone, and writes nothing. */
function skipWelcome() {
  Object.defineProperty(window, "Hooks", {
    configurable: true,
    set(value) {
      Object.defineProperty(window, "Hooks", { value, writable: true });
      value.once("setup", () => Reflect.get(window, "game").user.updateSource({ "flags.idle-hours.welcome": "shut" }));
    },
  });
}

/** Seats in one browser context, and the errors that their consoles show. */
export class Table {
  readonly generation: number;
  readonly #doubts: string;
  readonly #context: BrowserContext;
  readonly #errors: string[] = [];
  readonly #expected: RegExp[] = [];

  constructor(context: BrowserContext, generation: number, doubts = "") {
    this.#doubts = doubts;
    this.#context = context;
    this.generation = generation;
    context.on("weberror", (event) => this.#errors.push(event.error().stack ?? event.error().message));
    context.on("console", (message) => {
      if (message.type() === "error") this.#errors.push(`${message.text()} (${message.location().url})`);
    });
  }

  /** Opens a new tab in this seat, and waits until it is ready. */
  async seat(seat: Seat, options: SeatOptions = {}): Promise<Page> {
    const { world = "sample", lang = "en", theme, lag = process.env.LAG ?? 0, doubts = this.#doubts } = options;
    const page = await this.#context.newPage();
    if (!options.isNew) await page.addInitScript(skipWelcome);
    const version = String(this.generation);
    await page.goto(`/?${new URLSearchParams({ seat, world, lang, version, lag: String(lag), doubts })}`);
    await ready(page);
    if (theme) {
      const colorScheme = typeof theme === "string" ? { interface: theme, applications: theme } : theme;
      await page.evaluate((config) => Reflect.get(window, "game").settings.set("core", "uiConfig", config), {
        colorScheme,
      });
    }
    return page;
  }

  /** Allows errors that match, and fails the test if none does. */
  expectError(pattern: RegExp): void {
    this.#expected.push(pattern);
  }

  assertErrors(): void {
    const unexpected = this.#errors.filter((error) => !this.#expected.some((pattern) => pattern.test(error)));
    const unseen = this.#expected.filter((pattern) => !this.#errors.some((error) => pattern.test(error)));
    expect(unexpected, "errors in the console").toEqual([]);
    expect(unseen, "expected errors that never came").toEqual([]);
  }
}

export interface TableOptions {
  generation: 13 | 14;
  doubts: string;
}

export const test = base.extend<TableOptions & { table: Table }>({
  generation: [13, { option: true }],
  doubts: [process.env.DOUBTS ?? "", { option: true }],
  table: async ({ context, generation, doubts }, use) => {
    const table = new Table(context, generation, doubts);
    await use(table);
    table.assertErrors();
  },
});
