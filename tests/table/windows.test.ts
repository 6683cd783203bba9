/** @module-tag release */
// Keys, frames and detached windows.
import { it } from "vitest";
import { detach, expect, setFontSize } from "../browser/support/table.ts";
import { openWren, press, table, table14, useBrowser } from "./support/browser.ts";

useBrowser();

it("pauses for everyone at a GM's Space, unless a button in a form has the focus", async () => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  await press(gm, "Tracker");
  await gm.getByRole("button", { name: "Round 0" }).press("Space");
  await expect(player.locator("#pause")).toBeVisible();
  const sheet = await openWren(gm);
  await sheet.locator("[data-action=mark]").press("Space");
  await expect(sheet).toContainText("1 Hours marked");
  expect(await gm.evaluate(() => [game.paused, game.combats.contents[0].round])).toEqual([true, 0]);
});

it("rests Escape in a field, but a dialog takes it", async () => {
  const gm = await table.seat("gm");
  const sheet = await openWren(gm);
  await sheet.getByLabel("Name").press("Escape");
  await press(gm, "Actors");
  await press(gm.locator("#actors"), "New folder");
  await gm.getByRole("dialog").getByLabel("Name").press("Escape");
  await expect(gm.getByRole("dialog")).toHaveCount(0);
  await expect(sheet).toBeVisible();
  await gm.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);
});

it("sets the root font size", async () => {
  const gm = await table.seat("gm");
  await setFontSize(gm, 8);
  await expect(gm.locator("html")).toHaveCSS("font-size", "24px");
});

it("lets a window be dragged wider, but not taller than its automatic height", async () => {
  const gm = await table.seat("gm");
  const sheet = await openWren(gm);
  await sheet.locator(".window-resize-handle").hover();
  const before = await sheet.boundingBox();
  await gm.mouse.down();
  await gm.mouse.move(before.x + before.width + 100, before.y + before.height + 100);
  await gm.mouse.up();
  const after = await sheet.boundingBox();
  expect([after.width > before.width + 90, after.height]).toEqual([true, before.height]);
});

it("detaches a sheet on 14, where it still works and only a child follows it", async () => {
  const gm = await table14.seat("gm");
  const popup = await detach(await openWren(gm));
  await expect(popup.locator(".tiny")).toHaveCSS("display", "inline-block");
  await press(popup, "0 Hours marked");
  await expect(popup.locator(".tiny")).toHaveText("1 Hours marked");
  await popup.getByLabel("Name").fill("Robin");
  await popup.getByLabel("Name").blur();
  await expect(gm.locator("#board")).toContainText("Robin");
  await gm.evaluate(async () => {
    const dialog = (title) =>
      new foundry.applications.api.DialogV2({ window: { title }, buttons: [{ action: "ok", label: "OK" }] });
    await game.actors.contents[0].sheet.renderChild(dialog("Child"));
    await dialog("Stranger").render({ force: true });
  });
  await expect(popup.getByRole("dialog")).toHaveAccessibleName("Child");
  await expect(gm.getByRole("dialog")).toHaveAccessibleName("Stranger");

  const closed = popup.waitForEvent("close");
  await gm.evaluate(() => void game.actors.contents[0].sheet.attachWindow());
  await closed;
  await expect(gm.getByRole("dialog", { name: "Child" })).toBeVisible();
  await gm.evaluate(() => void game.actors.contents[0].sheet.close());
  await expect(gm.getByRole("dialog")).toHaveCount(1);
});

it("opens a window in the detached one whose id it is given", async () => {
  const gm = await table14.seat("gm");
  const popup = await detach(await openWren(gm));
  const answer = gm.evaluate(() => {
    const { windowId } = game.actors.contents[0].sheet.window;
    return foundry.applications.api.DialogV2.confirm({ modal: true, renderOptions: { window: { windowId } } });
  });
  await press(popup.getByRole("dialog"), "Yes");
  expect(await answer).toBe(true);
});

it("closes a detached sheet with its browser window, and has no such thing on 13", async () => {
  const gm = await table14.seat("gm");
  await (await detach(await openWren(gm))).close({ runBeforeUnload: true });
  await expect.poll(() => gm.evaluate(() => game.actors.contents[0].sheet.rendered)).toBe(false);
  await expect(await openWren(gm)).toBeVisible();
  const older = await table.seat("player1");
  expect(await older.evaluate(() => "renderChild" in game.actors.contents[0].sheet)).toBe(false);
});
