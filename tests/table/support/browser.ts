// Serves the tiny system, and gives each test a browser context of its own.
import { cp, mkdir, mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { chromium } from "@playwright/test";
import { afterAll, afterEach, beforeAll, beforeEach, vi } from "vitest";
import { launchOptions } from "../../../tools/browser.ts";
import { servePackages } from "../../../tools/with-table.ts";
import { Table } from "../../browser/support/table.ts";

export let scratch, served, packFiles;
/** The same seats, as version 13 and as version 14. */
export let table: Table, table14: Table;

/** A copy of one of the tiny packages, with one item in its pack. */
async function built(name, item) {
  const [folder, sources] = [join(scratch, name), join(scratch, `${name}-sources`)];
  await cp(`tests/table/${name}`, folder, { recursive: true });
  await mkdir(sources);
  await writeFile(join(sources, "item.json"), JSON.stringify({ ...item, _key: `!items!${item._id}` }));
  await compilePack(sources, join(folder, "packs/gear"));
  return folder;
}

export function useBrowser({ withModule = false } = {}) {
  vi.setConfig({ testTimeout: 90_000, hookTimeout: 120_000 });
  let browser, context;

  beforeAll(async () => {
    scratch = await mkdtemp(join(tmpdir(), "table-test-"));
    const system = await built("tiny-system", { _id: "Torch00000000001", name: "Torch", type: "gear" });
    packFiles = await readdir(join(system, "packs/gear"));
    const charm = { _id: "Charm00000000001", name: "Acorn", type: "tiny-module.charm" };
    served = await servePackages({ system, modules: withModule ? [await built("tiny-module", charm)] : [] });
    browser = await chromium.launch(launchOptions());
  });

  beforeEach(async () => {
    context = await browser.newContext({ baseURL: served.address, viewport: { width: 1366, height: 768 } });
    context.setDefaultTimeout(15_000);
    [table, table14] = [new Table(context, 13), new Table(context, 14)];
  });

  afterEach(async () => {
    await context.close();
    table.assertErrors();
  });

  afterAll(async () => {
    await browser?.close();
    await served?.close();
    await rm(scratch, { recursive: true, force: true });
  });
}

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
export const actorNames = (page) => page.evaluate(() => game.actors.map((actor) => actor.name));

export async function openWren(page) {
  await page.locator("#board").getByRole("button", { name: "Wren" }).click();
  return page.locator(".application.sheet");
}
