// With the sidebar collapsed, Foundry draws each new card a second time, over the canvas.
import { button, card, click, command, press, tracker } from "./support/play.ts";
import { expect, loadDice, test } from "./support/table.ts";

const COLLAPSE = "Collapse or expand the sidebar";

test("a card that pops up can be used, and its copy in the log keeps step @release @both", async ({ table }) => {
  const gm = await table.seat("gm");
  await press(gm, COLLAPSE);
  await expect(gm.locator("#chat")).toBeHidden();
  const kid = await gm.evaluate("game.combats.contents[0].system.stack.members[0].id");
  await loadDice(gm, [6, 6, 6, 6]);
  await command(gm, "action", { kid, action: "prowl", pushDie: true });
  const popUp = gm.locator("#chat-notifications .idle-card");
  await popUp.hover();
  await expect(popUp).toContainText("Prowl");
  await click(button(popUp, /^Undo/));
  await expect(popUp.locator(".idle-undone")).toBeVisible();
  await expect((await card(gm, "Prowl")).locator(".idle-undone")).toBeVisible();
  await expect(popUp).toHaveCount(0);
});

test("the tour opens a collapsed sidebar, and the tracker has kept up meanwhile", async ({ table }) => {
  const gm = await table.seat("gm");
  const pile = (await tracker(gm)).locator("[aria-label^='Chips left today']");
  const before = await pile.getAttribute("aria-label");
  await press(gm, COLLAPSE);
  await command(gm, "scene");
  await gm.evaluate("game.tours.get('idle-hours.stack').start()");
  await expect(pile).toBeVisible();
  await expect(pile).not.toHaveAttribute("aria-label", before ?? "");
});
