import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { check, failuresIn, records } from "./support/install-check.ts";
import { command } from "./support/play.ts";
import { openWindow } from "./support/surfaces.ts";
import { expect, test } from "./support/table.ts";

/** The first writes of a session are the leader, the format and the welcome card. */
async function settled(page: Page) {
  await expect(page.locator(".idle-welcome")).toBeAttached();
  await expect.poll(() => page.evaluate("game.settings.get('idle-hours', 'format')")).toBe(3);
  return records(page);
}

const LISTEN = `globalThis.heard = [];
  for (const name of ["roll", "calledHome", "maturity", "scene", "deadline", "undo"]) {
    Hooks.on("idleHours." + name, () => heard.push(name));
  }`;

test("the check passes in mid-adventure, and nobody at the table is disturbed @both @release", async ({
  table,
  context,
}) => {
  const gm = await table.seat("gm");
  const player = await table.seat("player1");
  const before = await settled(gm);
  await gm.evaluate(`game.modules.set("a", { id: "dice-tray", version: "3.1", active: true });
    game.modules.set("b", { id: "switched-off", version: "1", active: false }); ${LISTEN}`);
  await player.evaluate(`${LISTEN}
    Hooks.on("createChatMessage", (message) => message.visible && heard.push("a message"));
    Hooks.on("renderCombatTracker", (_app, html) => html.textContent.includes("Install check") && heard.push("tracker"));`);
  await expect(player.getByRole("button", { name: "Check this install", includeHidden: true })).toHaveCount(0);

  const report = await check(gm);
  expect(report).toContain("All 23 checks passed.");
  expect(report).toContain("Skipped: Playing a sample. It is played only when no adventure is running.");
  expect(report).toContain("ok: A player's requests");
  expect(report).toMatch(new RegExp(`^Idle Hours \\d+\\.\\d+\\.\\d+, Foundry API ${table.generation}\\.\\d+`));
  expect(report).toContain("Active modules: dice-tray 3.1\n");
  expect(await records(gm)).toEqual(before);
  expect([await gm.evaluate("heard"), await player.evaluate("heard")]).toEqual([[], []]);
  await expect(gm.locator(".application", { hasText: "safe to delete" })).toHaveCount(0);

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await expect(gm.getByRole("button", { name: "Copy the report" })).toBeFocused();
  await gm.keyboard.press("Enter");
  await expect.poll(() => gm.evaluate("navigator.clipboard.readText()")).toBe(report);
});

test("the check passes in an empty world, twice, and leaves it empty @release @both", async ({ table }) => {
  const gm = await table.seat("gm", { world: "empty" });
  const before = await settled(gm);
  const report = await check(gm);
  expect(report).toContain("All 23 checks passed.");
  expect(report).toContain("ok: Playing a sample");
  expect(report).toContain("Skipped: A player's requests. It needs a player to be online.");
  const axe = new AxeBuilder({ page: gm }).include("#idle-check").withTags(["wcag2a", "wcag2aa", "wcag22aa"]);
  expect((await axe.analyze()).violations).toEqual([]);
  await gm.getByRole("button", { name: "Close" }).click();
  expect(await check(gm)).toContain("Active modules: none\n\nAll 23 checks passed.");
  expect(await records(gm)).toEqual(before);
  await expect(gm.locator("#combat .idle-empty")).toBeAttached();
  const history = await openWindow(gm, "history");
  await expect(history).toContainText("The latest commands");
  await expect(history.getByRole("group")).toHaveCount(0);
});

const wrap = (owner: string, method: string, body: string) =>
  `{ const real = ${owner}.${method}; ${owner}.${method} = async function (...given) { ${body} }; }`;

const MISBEHAVIOURS = [
  {
    host: "ignores the visibility of a roll",
    spoil: wrap("ChatMessage", "createDocuments", "return real.call(this, given[0], { keepId: true });"),
    failures: ["Roll visibility"],
    detail: /Mode":"blind(roll)?"\}: expected \{.*"blind":true.*got \{.*"blind":false/,
  },
  {
    host: "gives items ids of its own",
    spoil: wrap("Item", "createDocuments", "return real.call(this, given[0], { parent: given[1]?.parent });"),
    failures: ["Gear and entries", "Every sheet", "The text editor"],
    detail: /keepId: expected true, got false/,
  },
  {
    host: "replaces an object where it should merge",
    spoil: wrap("Combat", "updateDocuments", "return real.call(this, given[0], { recursive: false });"),
    failures: ["Saving an adventure"],
    detail: /combat\.system\.kept: expected \{"first":1,/,
  },
  {
    host: "throws after it has saved a document",
    spoil: wrap("RollTable", "createDocuments", "await real.apply(this, given); throw new Error('Lost the line');"),
    failures: ["The order of writes", "Roll tables"],
    detail: /Roll tables\n {4}Lost the line/,
  },
  {
    host: "drops an editor's text, names no language, and lets one write overtake another",
    spoil: `customElements.get("prose-mirror").prototype.save = function () { this.open = false; };
      document.documentElement.lang = "";
      ${wrap("JournalEntry", "updateDocuments", "await new Promise((go) => Hooks.once('updateRollTable', go)); return real.apply(this, given);")}`,
    failures: ["Language and styles", "The order of writes", "The text editor"],
    detail: /update hooks: expected \[1,2,3,4\], got \[2,/,
  },
  {
    host: "has lost a compendium, and reads tooltips as HTML",
    spoil: `game.packs.delete("idle-hours.gear");
      game.tooltip.activate = ({ dataset }) => (document.querySelector("#tooltip").innerHTML = dataset.tooltipText)`,
    failures: ["Tooltips", "Every compendium"],
    detail: /gear: empty: expected false, got true/,
  },
];

for (const { host, spoil, failures, detail } of MISBEHAVIOURS) {
  test(`the check fails on a host that ${host}, and still leaves the world as it was @release`, async ({ table }) => {
    const gm = await table.seat("gm");
    const before = await settled(gm);
    await gm.evaluate(`${spoil}; undefined`);
    const report = await check(gm);
    expect(failuresIn(report)).toEqual(failures);
    expect(report).toContain(`${failures.length} of 22 checks failed.`);
    expect(report).toMatch(detail);
    expect(await records(gm)).toEqual(before);
  });
}

test("the check catches a sample that shares its options, missing pictures and a player who gets no answer @release", async ({
  table,
}) => {
  const gm = await table.seat("gm", { world: "empty" });
  const player = await table.seat("player1", { world: "empty" });
  await settled(gm);
  // The host writes onto the options that it is given, so calls that are made together spoil each other's.
  await gm.evaluate(`{
    let shared;
    for (const Class of [Actor, Item, RollTable, JournalEntry].map((each) => each.implementation)) {
      const real = Class.createDocuments;
      Class.createDocuments = function (data, options) {
        return real.call(this, data, data.length > 1 ? (shared ??= options) : options);
      };
    }
  }; undefined`);
  table.expectError(/validation errors: type/);
  table.expectError(/404.*moon\.svg/);
  await gm.route("**/assets/ui/moon.svg", (route) => route.fulfill({ status: 404 }));
  await player.evaluate(`{
    const emit = game.socket.emit.bind(game.socket);
    game.socket.emit = (name, sent) => emit(name, sent.request ? { ...sent, request: { id: sent.request.id } } : sent);
  }; undefined`);
  const report = await check(gm);
  expect(failuresIn(report)).toEqual(["Every picture", "Playing a sample", "A player's requests"]);
  expect(report).toContain("assets/ui/moon.svg");
  expect(report).toContain("could not all be made");
  expect(report).toContain('Player 1: expected "notInLedger", got "badOrder"');
  expect(await gm.evaluate("game.actors.size + game.items.size + game.folders.size")).toBe(0);
});

test("the check names what a host will not let it remove @release", async ({ table }) => {
  const gm = await table.seat("gm", { world: "empty" });
  await gm.evaluate(`Hooks.on("preDeleteJournalEntry", () => false)`);
  const report = await check(gm);
  const id = String(await gm.evaluate("game.journal.contents[0].id"));
  expect(failuresIn(report)).toEqual(["Saving a story", "The order of writes", "Playing a sample"]);
  expect(report).toContain(`(${id}) could not be removed.`);
});

test("the check writes to no summer, scene or clock of the table's own @release", async ({ table }) => {
  const gm = await table.seat("gm");
  await command(gm, "end");
  await gm.evaluate(`game.settings.set("idle-hours", "darkness", true)`);
  const before = await settled(gm);
  const report = await check(gm);
  expect(report).toContain("ok: Playing a sample\n    end: false");
  expect(await records(gm)).toEqual(before);
  await gm.getByRole("button", { name: "Close" }).click();
  await gm.evaluate(`game.settings.set("idle-hours", "worldTime", true)`);
  expect(await check(gm)).toContain("ok: Playing a sample");
  expect(await gm.evaluate("game.time.worldTime")).toBe(0);
});
