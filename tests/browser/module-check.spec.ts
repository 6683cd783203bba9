import { macro, sit, testIn, WAYFARERS } from "./support/hosts.ts";
import { check, failuresIn, records } from "./support/install-check.ts";
import { create } from "./support/play.ts";
import { expect } from "./support/table.ts";

const test = testIn(WAYFARERS.system);

test("the module's check passes, says what it found of Foundry, and leaves nothing @both", async ({ table }) => {
  const gm = await sit(table, WAYFARERS, "gm");
  await sit(table, WAYFARERS, "player1");
  await create(gm, "Actor", { name: "Ansa", ...WAYFARERS.hero(12, 1, 3) });
  const before = await records(gm);
  const report = await check(gm);
  expect(report).toContain("All 17 checks passed.");
  expect(report).toMatch(/^Day Stack \d+\.\d+\.\d+, in the system wayfarers 1\.0\.0, Foundry API \d+/);
  expect(report).toMatch(/ {4}ledger: \{"registered":201,/);
  expect(report).toContain("    data-*, server: true");
  expect(report).toContain("    game.time.sync, behind writes: true");
  expect(await records(gm)).toEqual(before);
  await expect(gm.locator(".application", { hasText: "safe to delete" })).toHaveCount(0);
});

test("the module's check only looks at a running adventure @release", async ({ table }) => {
  const gm = await sit(table, WAYFARERS, "gm");
  const actor = await create(gm, "Actor", { name: "Ansa", ...WAYFARERS.hero(12, 1, 3) });
  await macro(gm, `await api.commands.start({ name: "The Prince", members: ["${actor}"] })`);
  // The module writes a page for reading with it off, a little after each change.
  await gm.waitForFunction("game.journal.contents[0].pages.size > 0");
  const before = await records(gm);
  const report = await check(gm);
  expect(report).toContain("All 15 checks passed.");
  expect(report).toContain("Skipped: Playing an adventure. It is played only when no adventure is running.");
  expect(await records(gm)).toEqual(before);
});

test("the module's check fails where a type model will not take a journal entry as its parent @release", async ({
  table,
  context,
}) => {
  const gm = await sit(table, WAYFARERS, "gm");
  await context.route("**/assets/default/fatigue.svg", (route) => route.fulfill({ status: 404 }));
  table.expectError(/TypeError: .* null/);
  table.expectError(/404.*fatigue\.svg/);
  await gm.evaluate(`{
    const { TypeDataModel } = foundry.abstract;
    Object.setPrototypeOf(TypeDataModel, class extends Object.getPrototypeOf(TypeDataModel) {
      constructor(data, context) {
        super(data, { ...context, parent: context?.parent instanceof JournalEntry ? null : context?.parent });
      }
    });
  }; undefined`);
  await gm.locator("#chat .idle-welcome").waitFor();
  const report = await check(gm);
  expect(failuresIn(report)).toEqual(expect.arrayContaining(["Places in journal entries", "Every picture"]));
  expect(report).toContain("TypeDataModel parent: expected true, got false");
  // The one message is the welcome.
  expect(await gm.evaluate("[game.journal.size, game.messages.size]")).toEqual([0, 1]);
});
