// A check that is cut short leaves nothing for good. `STRIDE=1` tries a reload after every one of its writes.
import type { Page } from "@playwright/test";
import { sit, testIn, WAYFARERS } from "./support/hosts.ts";
import { check, records, startCheck } from "./support/install-check.ts";
import { create, newWorld } from "./support/play.ts";
import { expect, exportWorld, importWorld, reload, test, type WorldRecords } from "./support/table.ts";

const STRIDE = Number(process.env.STRIDE ?? 20);
const NAME = "Install check (safe to delete)";

/** Runs the check, and gives the world as the server had it after each write. */
async function worldsDuringCheck(gm: Page): Promise<WorldRecords[]> {
  await gm.evaluate(`globalThis.worlds = [];
    for (const kind of game.collections.keys()) for (const action of ["create", "update", "delete"])
      Hooks.on(action + kind, () => void worlds.push(practiceTable.ask("exportWorld").then(JSON.stringify)));`);
  await check(gm);
  const worlds: string[] = await gm.evaluate("Promise.all(worlds).then((all) => [...new Set(all)])");
  return worlds.map((json) => JSON.parse(json));
}

async function expectSwept(gm: Page, before: object) {
  await expect.poll(() => records(gm), { timeout: 30_000 }).toEqual(before);
  await expect.poll(async () => JSON.stringify(await exportWorld(gm))).not.toContain("installCheck");
}

/** `moments` are what some of the worlds that are tried must hold. */
async function expectEverySweep(gm: Page, moments: RegExp[]) {
  test.setTimeout(200_000 + 2_000_000 / STRIDE);
  await create(gm, "RollTable", { name: NAME });
  const before = await records(gm);
  const worlds = await worldsDuringCheck(gm);
  const named = moments.map((moment) => worlds.find((world) => moment.test(JSON.stringify(world))));
  expect(named).not.toContain(undefined);
  for (const world of [...named, ...worlds.filter((_, index) => index % STRIDE === 0)]) {
    await importWorld(gm, world);
    await expectSwept(gm, before);
  }
}

const HALF_STARTED = /\\"type\\":\\"start\\"/;
const RUNNING = /"source":"installCheck"/;
const ENDED = /\\"type\\":\\"end\\"/;

test("the system's check is swept away, wherever it was cut short @release", async ({ table }) => {
  await expectEverySweep(await newWorld(table, "empty"), [HALF_STARTED, RUNNING, ENDED, /"type":"summer"/]);
});

testIn(WAYFARERS.system)("the module's check is swept away, wherever it was cut short @release", async ({ table }) => {
  await expectEverySweep(await sit(table, WAYFARERS, "gm"), [HALF_STARTED, RUNNING, ENDED]);
});

test("a check that another GM is running is left alone, and so is a copy of its kid @release @both", async ({
  table,
}) => {
  const gm = await newWorld(table, "empty");
  const other = await table.seat("gm2", { world: "empty" });
  const before = await records(gm);
  // The check stops for good in the middle of its adventure.
  await gm.evaluate(
    "Actor.implementation.prototype.importFromJSON = () => new Promise(() => (stopped = true)); stopped = false",
  );
  await startCheck(gm);
  await gm.waitForFunction("stopped", undefined, { timeout: 90_000 });
  await reload(other);
  const copy = await other.evaluate("game.actors.contents[0].clone({}, { save: true }).then(({ id }) => id)");
  // The menu waits for the sweep, and would then fetch the checks.
  await other.route("**/scripts/*.js", () => {});
  await Promise.all([other.waitForRequest("**/scripts/*.js"), startCheck(other)]);
  expect(await other.evaluate("game.combats.size")).toBe(1);

  await reload(gm);
  await expectSwept(gm, { ...before, Actor: [expect.objectContaining({ _id: copy })] });
});
