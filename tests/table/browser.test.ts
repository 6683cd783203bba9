/** @module-tag release */
// The table's own interface, on the tiny system.
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { it } from "vitest";
import { expect, exportWorld, importWorld, loadDice, reload, writesDuring } from "../browser/support/table.ts";
import { actorNames, openWren, packFiles, press, scratch, served, table, useBrowser } from "./support/browser.ts";

useBrowser();

it("listens on loopback only, and leaves the system's packs as they were", async () => {
  expect(new URL(served.address).hostname).toBe("127.0.0.1");
  expect(await readdir(join(scratch, "tiny-system/packs/gear"))).toEqual(packFiles);
});

it("seeds a world once, even for a player who comes first, and notices a closed tab", async () => {
  const [player] = await Promise.all([table.seat("player1"), table.seat("player2")]);
  const gm = await table.seat("gm");
  expect(await actorNames(gm)).toEqual(["Wren"]);
  await expect(player.locator("#players")).toContainText("Gamemaster");
  await gm.close();
  await expect(player.locator("#players")).not.toContainText("Gamemaster");
  expect(await actorNames(await table.seat("gm", { world: "empty" }))).toEqual([]);
});

it("shows one seat's change in another, disabled for a non-owner, and keeps it across a reload", async () => {
  const [owner, onlooker] = [await table.seat("player1"), await table.seat("player2")];
  const [own, seen] = [await openWren(owner), await openWren(onlooker)];
  await expect(own.locator(".tiny")).toHaveCSS("display", "inline-block");
  const writes = await writesDuring(owner, async () => {
    await press(own, "0 Hours marked");
    await expect(seen.getByRole("button", { name: "1 Hours marked" })).toBeDisabled();
  });
  expect(writes).toMatchObject([{ action: "update", type: "Actor", documents: 1 }]);
  await own.getByLabel("Name").fill("<b>Wren</b>");
  await own.getByLabel("Name").blur();
  await expect(seen.locator(".window-title")).toHaveText("Kid: <b>Wren</b>");
  await onlooker.close();
  await reload(owner);
  expect(await actorNames(owner)).toEqual(["<b>Wren</b>"]);
});

it("exports, resets and imports a world", async () => {
  const gm = await table.seat("gm");
  await gm.evaluate(() => void Actor.create({ name: "Extra", type: "kid" }));
  await expect.poll(() => actorNames(gm)).toContain("Extra");
  const saved = await exportWorld(gm);
  await press(gm, "Reset");
  await Promise.all([gm.waitForEvent("load"), press(gm, "Yes")]);
  await gm.locator("[data-table=ready]").waitFor();
  expect(await actorNames(gm)).toEqual(["Wren"]);
  await importWorld(gm, saved);
  expect((await actorNames(gm)).sort()).toEqual(["Extra", "Wren"]);
});

it("draws the tracker docked and popped out, and Escape closes the popout", async () => {
  const gm = await table.seat("gm");
  await press(gm, "Tracker");
  await press(gm, "Pop out the tracker");
  await press(gm.locator("#combat-popout"), "Round 0");
  await press(gm.locator("#combat"), "Round 1");
  await expect(gm.locator("#combat-popout")).toContainText("Round 2");
  await gm.keyboard.press("Escape");
  await expect(gm.locator("#combat-popout")).toHaveCount(0);
});

it("hides a blind roll from its author, and enriches chat", async () => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  await loadDice(player, [2, 5]);
  await player.getByLabel("Roll visibility").selectOption("blindroll");
  await player.getByLabel("Chat message").fill("/r 2d6");
  await player.keyboard.press("Enter");
  await expect(gm.locator(".dice-total")).toHaveText("7");
  await expect(player.locator(".dice-total")).toHaveText("?");
  await gm.evaluate(() => void ChatMessage.create({ content: `@UUID[${game.actors.contents[0].uuid}] has [[2+2]]` }));
  await expect(player.locator(".message-content").last()).toHaveText("Wren has 4");
  await player.getByRole("link", { name: "Wren" }).click();
  await expect(player.locator(".window-title")).toHaveText("Kid: Wren");
});

it("drags an item from a compendium onto a sheet, and duplicates an actor from its menu", async () => {
  const gm = await table.seat("gm");
  const sheet = await openWren(gm);
  await press(gm, "Compendiums");
  await gm.getByRole("button", { name: "Gear" }).click();
  await gm.getByRole("button", { name: "Torch", exact: true }).dragTo(sheet);
  await expect(sheet).toContainText("Torch");
  await press(gm, "Actors");
  await gm.locator("#actors .entry").click({ button: "right" });
  await press(gm, "Duplicate");
  await expect(gm.locator("#actors .entry")).toHaveText(["Wren", "Wren (Copy)"]);
});

it("runs a restricted key for a GM who is not typing", async () => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  await player.keyboard.press("Alt+n");
  await gm.getByLabel("Chat message").press("Alt+n");
  await press(gm, "Tracker");
  await gm.keyboard.press("Alt+n");
  await press(gm.locator("#combat"), "Round 1");
  await expect(player.locator("#combat")).toHaveText("Round 2");
});

it("saves the settings form, and takes a tour", async () => {
  const gm = await table.seat("gm");
  await press(gm, "Settings");
  await press(gm, "Game settings");
  await gm.getByLabel("Size", { exact: true }).fill("5");
  await press(gm, "Save changes");
  await expect.poll(() => gm.evaluate(() => game.settings.get("idle-hours", "size"))).toBe(5);
  await press(gm, "Look around");
  await expect(gm.getByRole("dialog", { name: "The hotbar" })).toContainText("Macros go here.");
  await press(gm, "Finish");
  await expect(gm.locator(".tour")).toHaveCount(0);
});

it("offers a hotbar drop to hooks, runs a player's macro and shows its name as text", async () => {
  const player = await table.seat("player1");
  await player.evaluate(() =>
    Hooks.on("hotbarDrop", (_bar, { uuid }, slot) => {
      const data = { name: "<i>Say</i>", type: "script", command: `await ChatMessage.create({ content: "${uuid}" })` };
      void Macro.create(data).then((macro) => game.user.assignHotbarMacro(macro, slot));
      return false;
    }),
  );
  await press(player, "Actors");
  await player.locator("#actors .entry").dragTo(player.locator("[data-slot='2']"));
  await press(player, "Slot 2: <i>Say</i>");
  await expect(player.locator(".message-content")).toHaveText(/^Actor\.\w{16}$/);
  await player.mouse.move(0, 0);
  await player.locator("[data-slot='2']").hover();
  await expect(player.getByRole("tooltip")).toHaveText("<i>Say</i>");
});

it.each(["light", "dark"])("gives axe nothing to report in the %s theme", async (theme) => {
  const gm = await table.seat("gm", { theme });
  await gm.evaluate(() => void ChatMessage.create({ content: "Hello" }));
  await expect(gm.locator("body")).toHaveClass(new RegExp(`theme-${theme}`));
  for (const tab of ["Chat", "Actors", "Settings"]) {
    await press(gm, tab);
    const { violations } = await new AxeBuilder({ page: gm }).withTags(["wcag2a", "wcag2aa", "wcag22aa"]).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }
});
