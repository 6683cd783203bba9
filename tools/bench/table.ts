import { join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import { bundle } from "../practice-table/headless.ts";
import type { Bench } from "./in-page.ts";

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

  async reload(): Promise<void> {
    await this.page.reload();
    await this.page.locator("body[data-table=ready]").waitFor();
  }

  /** The writes made since this was last asked. */
  writes(): Promise<Write[]> {
    return this.page.evaluate(() => Reflect.get(globalThis, "practiceTable").ask("takeWrites"));
  }
}

/** An empty world of its own. The result opens a seat at it. */
export async function newWorld(browser: Browser, address: string): Promise<(seat: string) => Promise<Seat>> {
  const script = await bundle(join(import.meta.dirname, "in-page.ts"));
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, reducedMotion: "reduce" });
  return async (seat) => {
    const page = await context.newPage();
    await page.addInitScript(script);
    await page.goto(`${address}/?world=empty&seat=${seat}`);
    await page.locator("body[data-table=ready]").waitFor();
    return new Seat(page);
  };
}
