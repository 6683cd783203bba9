// Serves the tiny system, and gives each test a browser context of its own.
import { cp, mkdir, mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { chromium } from "@playwright/test";
import { afterAll, afterEach, beforeAll, beforeEach, vi } from "vitest";
import { launchOptions } from "../../../tools/browser.ts";
import { buildTable } from "../../../tools/practice-table/build.ts";
import { serveTable } from "../../../tools/practice-table/serve.ts";
import { Table } from "../../browser/support/table.ts";

export let scratch, server, packFiles;
/** The same seats, as version 13 and as version 14. */
export let table: Table, table14: Table;

export function useBrowser() {
  vi.setConfig({ testTimeout: 90_000, hookTimeout: 120_000 });
  let browser, context;

  beforeAll(async () => {
    scratch = await mkdtemp(join(tmpdir(), "table-test-"));
    const [system, out, sources] = ["system", "table", "sources"].map((name) => join(scratch, name));
    await cp("tests/table/tiny-system", system, { recursive: true });
    await mkdir(sources);
    const torch = { _id: "Torch00000000001", _key: "!items!Torch00000000001", name: "Torch", type: "gear" };
    await writeFile(join(sources, "torch.json"), JSON.stringify(torch));
    await compilePack(sources, join(system, "packs/gear"));
    packFiles = await readdir(join(system, "packs/gear"));
    await buildTable({ system, out });
    server = await serveTable({ table: out, system, port: 0 });
    browser = await chromium.launch(launchOptions());
  });

  beforeEach(async () => {
    const baseURL = `http://127.0.0.1:${server.address().port}`;
    context = await browser.newContext({ baseURL, viewport: { width: 1366, height: 768 } });
    context.setDefaultTimeout(15_000);
    [table, table14] = [new Table(context, 13), new Table(context, 14)];
  });

  afterEach(async () => {
    await context.close();
    table.assertErrors();
  });

  afterAll(async () => {
    await browser?.close();
    server?.close();
    await rm(scratch, { recursive: true, force: true });
  });
}

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
export const actorNames = (page) => page.evaluate(() => game.actors.map((actor) => actor.name));

export async function openWren(page) {
  await page.locator("#board").getByRole("button", { name: "Wren" }).click();
  return page.locator(".application.sheet");
}
