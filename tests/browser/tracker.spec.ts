import type { Locator, Page } from "@playwright/test";
// prettier-ignore
import {
  button, click, clocksOn, command, create, dialog, member, nextScenes, open, press, reach, sidebar, skip, state,
  submit, tick, tracker,
} from "./support/play.ts";
import { expectSmall } from "./support/small.ts";
import { expect, test } from "./support/table.ts";

const kidsOf = async (gm: Page): Promise<string[]> => (await state(gm)).adventure.stack.members.map(({ id }) => id);
const openMenus = (stack: Locator) => stack.locator(".idle-menu[open]");

for (const [lang, tag] of [
  ["en", ""],
  ["de", " @release"],
]) {
  test(`the GM's tracker is small all day, whoever is called home or out late: ${lang}${tag}`, async ({ table }) => {
    const gm = await table.seat("gm", { lang });
    const stack = await tracker(gm);
    const [first, second, third] = await kidsOf(gm);
    await expect(stack.locator(".idle-member")).toHaveCount(4);
    await expect(stack.getByRole("slider")).toHaveCount(7);
    await expect(stack.locator(".idle-deadline")).toContainText("The Regatta");
    const playTo = async (last: number) => {
      for (let { next } = (await state(gm)).adventure.stack; next <= last; next++) {
        await expect(stack.locator(".idle-pile")).toHaveAttribute("data-moves", String(next));
        await stack.locator("select").selectOption({ index: 1 + (next % 5) });
        await expect(stack.locator("option[selected]")).toHaveCount(1);
        await expectSmall(stack, `before scene ${next}`);
        await command(gm, "scene");
      }
    };
    await playTo(4);
    for (const kid of [first, second, third]) await command(gm, "spend", { kid, hours: 11 });
    await expect(stack.locator("[data-look=asked]")).toHaveCount(3);
    await expectSmall(stack, "called home");
    await command(gm, "answerCall", { kid: first, answer: "stay" });
    await command(gm, "answerCall", { kid: second, answer: "home" });
    await playTo(14);
  });
}

test("a menu works by keyboard, outlasts a redraw, and shuts on Escape, a choice or a click elsewhere", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const stack = await tracker(gm);
  const casebook = await open(stack, "Casebook");
  const others = stack.locator("summary", { hasText: "Other scenes" });
  await expect(button(stack, "Rest")).toHaveCount(0);
  await others.press("Enter");
  await gm.keyboard.press("ArrowDown");
  await expect(button(stack, "Encounter")).toBeFocused();
  await skip(gm, "Meal");
  await expect(button(openMenus(stack), "Meal")).toBeVisible();
  await gm.keyboard.press("Escape");
  await expect(openMenus(stack)).toHaveCount(0);
  await expect(casebook).toBeVisible();

  await others.press("Enter");
  await gm.keyboard.press("ArrowUp");
  await expect(button(stack, "Skip to…")).toBeFocused();
  await gm.keyboard.press("ArrowUp");
  await expect(button(stack, "Split or adjust")).toBeFocused();
  await gm.keyboard.press("Enter");
  await expect(gm.locator("[data-window=scene] :focus")).toHaveCount(1);
  await expect(openMenus(stack)).toHaveCount(0);
  await gm.keyboard.press("Escape");
  await expect(others).toBeFocused();

  await reach(stack, "History");
  await click(casebook.locator(".window-title"));
  await expect(openMenus(stack)).toHaveCount(0);
});

test("a player has nothing dead to press, and may keep the day on screen beside the chat @both", async ({ table }) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  const stack = await tracker(player);
  const [mine] = await kidsOf(gm);
  await expect(nextScenes(stack)).toContainText("Meal");
  await expect(button(stack, "Help")).toHaveCount(3);
  await command(gm, "goHome", { kid: mine });
  await expect(button(stack, "Help")).toHaveCount(0);
  await expect(nextScenes(stack).locator("button, summary, select")).toHaveCount(0);
  await expect(stack.locator("[aria-disabled]")).toHaveCount(0);

  const strip = player.locator("#ui-top .idle-strip");
  await expect(strip).toHaveCount(0);
  await press(stack, "Keep the day on screen");
  await sidebar(player, "Chat");
  await expect(strip).toContainText(/Morning[^]*The Regatta, Sunday afternoon/);
  await skip(gm, "Meal");
  await expect(strip.locator(".idle-chip:not(.idle-played)")).toHaveCount(11);
  await command(gm, "moveDeadline", { deadline: 90 });
  await expect(strip).toContainText("The Regatta, Friday afternoon (day 8)");
  await command(gm, "moveDeadline", { deadline: 90, hidden: true });
  await expect(player.locator(":is(#combat, .idle-strip) .idle-deadline")).toHaveCount(0);
  await press(await tracker(player), "Keep the day on screen");
  await expect(strip).toHaveCount(0);
  await press(stack, "Keep the day on screen");
  await expect(strip).toBeVisible();
  await command(gm, "end");
  await expect(strip).toHaveCount(0);
});

test("members and clocks are removed in their dialogs, and each adventure is listed once @release", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const stack = await tracker(gm);
  const [kid] = await kidsOf(gm);
  await command(gm, "ask", { kid, action: "prowl" });
  const members = await open(stack, "Members");
  await expect(members.getByRole("group", { name: "Temi Oyelaran" })).toContainText(/Leaving drops this: The GM asks/);
  await expect(members.getByText("Leaving drops this")).toHaveCount(1);
  await press(members, "Remove Temi Oyelaran");
  await expect(member(stack, "Temi Oyelaran")).toHaveCount(0);
  await submit(members);
  await expect(stack.locator(".idle-member")).toHaveCount(4);

  const editing = await open(clocksOn(stack), "Edit The long way home");
  await tick(editing, "Remove this clock");
  await submit(editing);
  await expect(stack.getByRole("slider")).toHaveCount(6);

  await command(gm, "end");
  const rows = stack.getByRole("list", { name: "Adventures" }).getByRole("listitem");
  await expect(rows).toHaveText([
    /Admiral Is Missing/,
    /Surprise me/,
    /Last Laugh/,
    /Breakneck Derby/,
    /Last Low Tide/,
    /Candlewick/,
  ]);
  for (const name of "ABCDEF") await create(gm, "Item", { name, type: "adventure" });
  await press(stack, "All 7 of your adventures");
  await expect(dialog(gm, "Adventures").getByRole("listitem")).toHaveCount(7);
  await expect(rows).toHaveCount(5 + 1 + 1 + 4);
  await expect(stack).not.toContainText("Admiral Is Missing");
});
