import type { Locator, Page } from "@playwright/test";
import { commandsPlayed, namesIn, seating } from "./support/friends.ts";
import { alwaysDoubleClick } from "./support/mouse.ts";
// prettier-ignore
import {
  button, card, caughtUp, close, expectTrack, group, member, more, movingTheStack, open, openSheet, option,
  play, press, select, sheet, sidebar, state, submit, tick, tracker, update, write,
} from "./support/play.ts";
import { expect, held, hold, loadDice, type Seat, type Table, test } from "./support/table.ts";

const KIDS = ["Temi Oyelaran", "Roz Kowalczyk", "Haz Sandhu"];
/** A hidden clock, a timed event still to come, an NPC, and a place that the GM hides. */
const SECRETS = /Sleet|paper napkin|Barnaby/;

/** Loads as many dice as this dialog will roll, all with one face. An empty pool rolls two. */
async function loadPool(roll: Locator, face: number) {
  const size = parseInt(await roll.getByRole("status").getByRole("heading").innerText());
  await loadDice(roll.page(), Array<number>(size || 2).fill(face));
}

/** A GM loads the sample into a new world, and three players join. All are on a slow line, and double-click. */
async function openTheSample(table: Table) {
  const sit = async (seat: Seat) => {
    const page = await table.seat(seat, { world: "hands", lag: 150 });
    alwaysDoubleClick(page);
    return page;
  };
  const gm = await sit("gm");
  await expect(gm.locator(".idle-welcome")).toBeVisible();
  await press(await card(gm, "Welcome to Idle Hours"), "Load the sample adventure");
  await close(sheet(gm, "Temi Oyelaran"));
  expect([(await namesIn(gm, "actors")).length, (await namesIn(gm, "items")).length]).toEqual([25, 17]);
  await update(gm, await gm.evaluate<string>(`game.items.getName("The Old Lido").uuid`), { ownership: { default: 0 } });

  const players: Page[] = [];
  for (const seat of ["player1", "player2", "player3"] as const) players.push(await sit(seat));
  await expect.poll(() => seating(gm)).toEqual(KIDS);
  return { gm, players };
}

test("a new world's evening on a slow line, with every button double-clicked @release @doubts", async ({ table }) => {
  test.slow();
  const { gm, players } = await openTheSample(table);
  const [temi, roz, haz] = [
    await openSheet(players[0], KIDS[0]),
    await openSheet(players[1], KIDS[1]),
    await openSheet(players[2], KIDS[2]),
  ];
  const stack = await tracker(gm);

  await test.step("scenes, one of them undone and one at a hidden place", async () => {
    await play(gm, "Meal", "Encounter");
    await movingTheStack(gm, () => press(stack, "Undo scene"));
    await select(stack, "Place of the next scene", "The Old Lido");
    await play(gm, "Encounter");
    await expect(await card(players[0], "Encounter at The Old Lido")).toContainText("1 scene of travel");
  });

  await test.step("a pushed roll with help, which is then resisted", async () => {
    await press(roz, "Help Temi Oyelaran");
    const roll = await open(temi, "Sway");
    await expect(option(roll, "Roz Kowalczyk")).toBeChecked();
    await tick(await more(roll), "Push for effect");
    await expect(roll.getByRole("status")).toContainText("Great effect");
    await loadPool(roll, 4);
    await submit(roll);
    const resisting = await open(await card(players[0], "Partial success"), "Resist");
    await loadPool(resisting, 5);
    await submit(resisting);
    await expectTrack(temi, "Idle Hours", "7 of 10 left");
    await expectTrack(roz, "Idle Hours", "9 of 10 left");
  });

  await test.step("a group rolls at once", async () => {
    const leading = await open(haz, "Group action");
    await select(leading, "Action", "Prowl");
    await tick(leading, "Winnie Lau");
    await expect(option(leading, "Winnie Lau")).not.toBeChecked();
    await submit(leading);
    const release = await hold(gm, "in");
    for (const [index, own] of [temi, roz, haz].entries()) {
      const roll = await open(own, `Roll for ${KIDS[index]}`);
      await loadPool(roll, [2, 5, 1][index]);
      await press(roll, "Roll");
    }
    for (const page of players) await held(gm, "in", await page.evaluate<string>("game.user.id"));
    await release();
    for (const page of players) await expect(page.locator(".idle-panel")).toHaveCount(0);
    const verdict = await card(gm, "Haz Sandhu 2 Hours (leading)");
    await expect(verdict.locator(".idle-verdict")).toContainText("Partial success");
    await expect(verdict).toContainText(/Roz Kowalczyk Partial success\s*Temi Oyelaran Bad outcome/);
    await submit(await open(verdict, "Tick a clock"));
  });

  await test.step("a call home, a Care and a note", async () => {
    const spending = await open(roz, "Spend Hours");
    await write(spending, "Cost in Hours", 12);
    await submit(spending);
    await press(group(roz, /is calling Roz/), "Stay out");
    await expect(member(await tracker(gm), "Roz Kowalczyk")).toContainText("Out late");
    await press(haz, "Mark a Care");
    await press(haz, "Story");
    await write(haz, "Look", "The tortoise likes vanilla.");
    await expectTrack(haz, "Cares", "1 of 4");
  });

  await test.step("nothing is lost, doubled or leaked", async () => {
    await submit(await open(await tracker(gm), "End game night"));
    // prettier-ignore
    expect((await commandsPlayed(gm)).filter((type) => type !== "look")).toEqual([
      "start", "scene", "scene", "undo", "scene", "offerHelp", "action", "resist", "startGroup", "action", "action",
      "action", "tickClock", "spend", "answerCall", "care", "endNight",
    ]);
    const { kids, adventure } = await state(gm);
    expect(adventure.stack.chips).toEqual(["meal", "encounter", "encounter"]);
    expect(adventure.clocks.map(({ ticks }) => ticks)).toEqual([2, 0, 0, 0, 0, 0, 0]);
    expect(adventure.stack.members.map(({ id }) => kids[id].idle)).toEqual([3, 10, 2, 0]);
    expect(await gm.evaluate(`game.actors.getName("Haz Sandhu").system.look`)).toBe("The tortoise likes vanilla.");
    await expect(await sidebar(gm, "Chat")).not.toContainText("was refused");
    for (const page of players) {
      await caughtUp(gm, page);
      expect((await state(page)).kids).toEqual(kids);
      await expect(button(page.locator(".idle-kid"), "Mark the night's XP")).toBeVisible();
      await expect(page.locator("#notifications .warning, #notifications .error")).toHaveCount(0);
      expect(await page.content()).not.toMatch(SECRETS);
    }
  });
});
