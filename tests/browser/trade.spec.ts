import type { Page } from "@playwright/test";
import { use } from "./support/keys.ts";
// prettier-ignore
import {
  button, card, character, command, create, group, openSheet, openStage, press, saved, select, stageOf, state,
  tracker, visitOf, write,
} from "./support/play.ts";
import { expect, test } from "./support/table.ts";

const world = "trade";

const purses = async (gm: Page) => Object.values((await state(gm)).kids).map(({ bucks }) => bucks);

test("the Derby's jobs and shopping are clicks @release", async ({ table }) => {
  const gm = await table.seat("gm", { world });
  await character(gm, "kid", "Wren", { player: "player1" });
  await character(gm, "kid", "Otis", { player: "player2" });
  await gm.evaluate(() => Reflect.get(window, "game").system.api.loadSample("derby"));
  const player = await table.seat("player1", { world });
  for (const page of [gm, player]) await openStage(await tracker(page));
  const places = Object.entries((await state(gm)).places);
  const goTo = (name: string) => command(gm, "scene", { place: places.find(([, place]) => place.name === name)[0] });
  const offer = (name: string) => group(visitOf(gm), name);

  await command(gm, "scene");
  await goTo("Bellini's");
  await expect(offer("Work: Peel potatoes")).toContainText("2 Bucks");
  await press(offer("Work: Peel potatoes"), "Everyone works");
  await expect.poll(() => purses(gm)).toEqual([2, 2]);

  await goTo("The Everything Shop");
  await expect(button(offer("The chrome brake"), "Wren:")).toHaveAccessibleDescription(/4/);
  await use(button(stageOf(player), "Work: Deliver programmes 2 Bucks"));
  await expect.poll(() => purses(gm)).toEqual([4, 2]);
  await press(offer("Work: Deliver programmes"), "Otis:");
  await expect.poll(() => purses(gm)).toEqual([4, 4]);
  await press(stageOf(player), "Buy: A racing number 2 Bucks");
  await press(offer("A racing number"), "Otis:");
  await expect.poll(() => purses(gm)).toEqual([2, 2]);

  await press(offer("The chrome brake"), "Club together");
  await expect(stageOf(player)).toContainText("The chrome brake 4 Bucks · sold out");
  const carried = Object.values((await state(gm)).kids).map(({ perks }) => perks.map(({ name }) => name));
  expect(carried).toEqual([["A racing number", "The chrome brake"], ["A racing number"]]);
  await press(await card(gm, /The chrome brake bought for 4 Bucks/), "Undo");
  await expect(stageOf(player)).toContainText("The chrome brake 4 Bucks · 1 left");
  expect(await purses(gm)).toEqual([2, 2]);
});

test("a job and a ware are written on an entry, and read on its page @release", async ({ table }) => {
  const gm = await table.seat("gm", { world });
  const kite = await create(gm, "Item", { name: "Kite", type: "gear" });
  const place = await create(gm, "Item", { name: "Stall", type: "location" });
  const sheet = await openSheet(gm, "Stall", "Items");
  const entry = async () => Object.values((await saved(gm, place)).entries)[0];
  await press(sheet, "Add an entry");
  await sheet.getByText("Add to this entry").click();
  await press(sheet, "Work");
  await write(sheet, "Work", "Sweep");
  await write(sheet, "Wage, or its dice", "1d6");
  await write(sheet, "On a failed test", "0");
  await select(sheet, "A kid rolls it with", "Sway");
  await press(sheet, "Something for sale");
  await select(sheet, "For sale", "Gear");
  await expect(sheet.getByRole("alert")).toHaveText("Some gear for sale needs a name, or an item.");
  await select(sheet, "The buyer gets a copy of", "Kite");
  await sheet.getByLabel("Stock").fill("2");
  await sheet.getByLabel("Stock").press("Tab");
  await expect.poll(async () => Object.values((await entry()).wares)).toMatchObject([{ item: kite, stock: 2 }]);
  expect(await entry()).toMatchObject({ action: "sway" });
  await press(sheet, "Done");
  await expect(sheet).toContainText(/Work: Sweep, for 1d6, or 0 on a failure\s*Kite at 1 \(only 2\)/);
});
