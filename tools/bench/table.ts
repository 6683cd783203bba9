import { join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { launchOptions } from "../browser.ts";
import { DIST, DIST_MODULE } from "../paths.ts";
import type { Folders } from "../practice-table/folders.ts";
import { bundle } from "../practice-table/headless.ts";
import { type Served, servePackages } from "../with-table.ts";
import type { Bench } from "./in-page.ts";

const READY = "body[data-table=ready]";
/** A slow build must give its figures, and not time out. */
const PATIENCE_MS = 300_000;

export interface Write {
  type: string;
  bytes: number;
}

/** A tab of the practice table, with the benchmark's other half loaded. */
export class Seat {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  run<Name extends keyof Bench>(
    name: Name,
    ...given: Parameters<Bench[Name]>
  ): Promise<Awaited<ReturnType<Bench[Name]>>> {
    return this.page.evaluate(([job, parts]) => Reflect.get(globalThis, "bench")[job](...parts), [
      name,
      given,
    ] as const);
  }

  /** Reloads, and counts from before the first of our scripts runs. */
  async reloadCounting(): Promise<void> {
    await this.page.addInitScript(`addEventListener("DOMContentLoaded", () => bench.startCounting())`);
    await this.reload();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.page.locator(READY).waitFor();
  }

  /** How much processor time the page's thread takes over `act`. Unlike the clock, it leaves out the machine's other work. */
  async threadMs(act: () => Promise<unknown>): Promise<number> {
    const session = await this.page.context().newCDPSession(this.page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const busySeconds = async (): Promise<number> => {
      const { metrics } = await session.send("Performance.getMetrics");
      return metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
    };
    const before = await busySeconds();
    await act();
    const after = await busySeconds();
    await session.detach();
    return (after - before) * 1000;
  }

  /** The writes made since this was last asked. */
  writes(): Promise<Write[]> {
    return this.page.evaluate(() => Reflect.get(globalThis, "practiceTable").ask("takeWrites"));
  }
}

/** The practice table with the built system, or with the built module in a small system of the tests'. */
export type Package = "system" | "module";

const FOLDERS: Record<Package, Folders> = {
  system: { system: DIST },
  module: { system: join(import.meta.dirname, "../../tests/module/host"), modules: [DIST_MODULE] },
};

/** A browser and its tables. Each is started when it is first needed. */
export class Tables {
  #browser: Browser | undefined;
  #script: string | undefined;
  readonly #served = new Map<Package, Served>();

  /** The GM's seat in an empty world of its own. */
  async newWorld(name: Package): Promise<Seat> {
    this.#browser ??= await chromium.launch(launchOptions());
    this.#script ??= await bundle(join(import.meta.dirname, "in-page.ts"));
    const served = this.#served.get(name) ?? (await servePackages(FOLDERS[name]));
    this.#served.set(name, served);
    const context = await this.#browser.newContext({ viewport: { width: 1366, height: 768 }, reducedMotion: "reduce" });
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    await page.addInitScript(this.#script);
    await page.goto(`${served.address}/?world=empty&seat=gm`);
    await page.locator(READY).waitFor();
    return new Seat(page);
  }

  async closeWorlds(): Promise<void> {
    for (const context of this.#browser?.contexts() ?? []) await context.close();
  }

  async close(): Promise<void> {
    await this.#browser?.close();
    for (const served of this.#served.values()) await served.close();
  }
}
