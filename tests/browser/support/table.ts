import { test as base, expect, type BrowserContext, type Page } from "@playwright/test";
import type { WorldRecords } from "../../../tools/practice-table/common/protocol.ts";
import type { Seat } from "../../../tools/practice-table/common/seats.ts";

export { expect, type Seat, type WorldRecords };

type Theme = "light" | "dark";

export interface SeatOptions {
  /** "sample" (the default) opens on the running sample adventure; any other name starts empty. */
  world?: string;
  lang?: "en" | "pseudo";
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

/** Queues the faces of the next d6s that this page rolls. After those, its dice are fair again. */
export async function loadDice(page: Page, faces: number[]): Promise<void> {
  await page.evaluate((queued) => {
    const dice: { randomUniform(): number; loaded?: number[] } = Reflect.get(window, "CONFIG").Dice;
    const queue = (dice.loaded = [...(dice.loaded ?? []), ...queued]);
    dice.randomUniform = (): number => {
      const face = queue.shift();
      return face === undefined ? Math.random() : 1 - (face - 0.5) / 6;
    };
  }, faces);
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

/** Seats in one browser context, and the errors that their consoles show. */
export class Table {
  readonly generation: number;
  readonly #context: BrowserContext;
  readonly #errors: string[] = [];
  readonly #expected: RegExp[] = [];

  constructor(context: BrowserContext, generation: number) {
    this.#context = context;
    this.generation = generation;
    context.on("weberror", (event) => this.#errors.push(event.error().stack ?? event.error().message));
    context.on("console", (message) => {
      if (message.type() === "error") this.#errors.push(`${message.text()} (${message.location().url})`);
    });
  }

  /** Opens a new tab in this seat, and waits until it is ready. */
  async seat(seat: Seat, { world = "sample", lang = "en", theme }: SeatOptions = {}): Promise<Page> {
    const page = await this.#context.newPage();
    await page.goto(`/?${new URLSearchParams({ seat, world, lang, version: String(this.generation) })}`);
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
}

export const test = base.extend<TableOptions & { table: Table }>({
  generation: [13, { option: true }],
  table: async ({ context, generation }, use) => {
    const table = new Table(context, generation);
    await use(table);
    table.assertErrors();
  },
});
