// prettier-ignore
import {
  button, card, character, command, create, dialog, newWorld, nextScenes, open, openSheet, play, press, select, state,
  submit, tracker,
} from "./support/play.ts";
import { expect, test } from "./support/table.ts";

test("the GM skips to the morning by keyboard, and to a period of the timetable by mouse", async ({ table }) => {
  const gm = await newWorld(table, "skipping");
  const brand = await character(gm, "hero", "Brand", { state: { provisions: 5, gold: 9 } });
  await command(gm, "start", { name: "The Wait", members: [brand], at: 2, deadline: 30 });
  const stack = await tracker(gm);
  const next = async () => (await state(gm)).adventure.stack.next;

  await nextScenes(stack).locator("summary").press("Enter");
  await button(stack, "Skip to…").press("Enter");
  const skipping = dialog(gm, "Skip to");
  await expect(skipping).toContainText("A full night");
  await skipping.locator("[type=submit]").press("Enter");
  await expect.poll(next).toBe(13);

  await submit(await open(await open(stack, "Timetable"), "Skip to Day 2, Evening (early)"));
  await expect.poll(next).toBe(19);
  await press(stack, "Undo");
  await expect.poll(next).toBe(13);
});

test("a place's distance is on its page and in the price, there and back @release", async ({ table }) => {
  const gm = await newWorld(table, "distance");
  const wren = await character(gm, "kid", "Wren");
  await create(gm, "Item", { type: "location", name: "The Wreck", system: { description: "Ribs.", distance: 2 } });
  await command(gm, "start", { name: "Low Water", members: [wren] });
  const stack = await tracker(gm);

  await select(stack, "Place of the next scene", "The Wreck (2 scenes away)");
  await expect(button(nextScenes(stack), "Encounter at The Wreck")).toContainText("2 scenes of travel");
  await play(gm, "Encounter");
  await press(nextScenes(stack), "Encounter, back in town");
  await expect(await card(gm, "On the way to town")).toContainText("2 scenes of travel");
  await expect(await openSheet(gm, "The Wreck", "Items")).toContainText("2 scenes from town");
});
