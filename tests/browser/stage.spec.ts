// prettier-ignore
import {
  button, close, dialog, group, nextScenes, open, openStage, play, press, sidebar, submit, tracker,
} from "./support/play.ts";
import { openWindow } from "./support/surfaces.ts";
import { expect, test } from "./support/table.ts";

test("the GM picks a place on the stage, and the players see who is there @release", async ({ table }) => {
  const gm = await table.seat("gm");
  const player = await table.seat("player1");
  const [hers, theirs] = [await openStage(await tracker(gm)), await openStage(await tracker(player))];

  await test.step("a player votes, by keyboard, among the places that they know", async () => {
    await expect(button(group(hers, "The map"), /The Old Lido/)).toBeVisible();
    await expect(theirs).not.toContainText("The Old Lido");
    await button(theirs, "The Den").press("Enter");
    await expect(button(hers, "The Den")).toContainText("Most votes");
  });

  await test.step("the scene is played there, and somebody is met", async () => {
    await play(gm, "Meal");
    await press(hers, "The Everything Shop");
    await expect(button(nextScenes(await tracker(gm)), "Encounter")).toContainText("The Everything Shop");

    await play(gm, "Encounter");
    await expect(group(theirs, "The map").getByRole("img", { name: "Temi Oyelaran" })).toBeVisible();
    await press(hers.getByRole("region", { name: "Mrs Haddad's counter" }), "Reveal");
    await expect(button(group(theirs, "People here"), "Mrs Haddad")).toBeVisible();
  });

  await test.step("the casebook keeps that, and a player's note", async () => {
    await close(theirs);
    const book = await open(await tracker(player), "Casebook");
    await expect(book.getByRole("heading", { level: 3 }).first()).toHaveText("Where we left off");
    await expect(button(book, "Mrs Haddad")).toBeVisible();
    const jotting = await open(book, "Write a note");
    await jotting.getByRole("textbox").fill("She sold <b>lettuce</b>.");
    await submit(jotting);
    await expect(await openWindow(gm, "story")).toContainText("She sold <b>lettuce</b>.");
    await close(dialog(gm, "Casebook"));
  });
});

test("a sample's map takes the place of Foundry's welcome scene, and of no other @release @both", async ({ table }) => {
  const gm = await table.seat("gm");
  const active = () => gm.evaluate("game.scenes.filter(({ active }) => active).map((scene) => scene.toObject())");
  const [map, ...others] = await active();
  expect((table.generation === 14 ? map.levels[0] : map).background.src).toContain("maps/pebblecombe.svg");
  expect(others).toEqual([]);
  await gm.evaluate("game.system.api.loadSample('city')");
  expect(await gm.evaluate("game.scenes.size")).toBe(3);
  expect(await active()).toEqual([map]);
});

test("a player picks a face with no file browser @release", async ({ table }) => {
  await table.seat("gm");
  const player = await table.seat("player1");
  await press(await sidebar(player, "Actors"), "Temi Oyelaran");
  const hers = player.locator(".idle-kid");
  await press(hers, "Story");
  const choosing = await open(hers.locator(".idle-page.active"), "Choose a face");
  await expect(choosing.getByRole("radio")).toHaveCount(36);
  const face = choosing.getByRole("radio").nth(20);
  const img = await face.inputValue();
  await face.locator("..").click();
  await submit(choosing);
  await expect.poll(() => player.evaluate(() => Reflect.get(window, "game").user.character.img)).toBe(img);
});

test("five clocks fit beside the map, with news and words under it @release", async ({ table }) => {
  const gm = await table.seat("gm");
  await gm.setViewportSize({ width: 1366, height: 768 });
  const stage = await openStage(await tracker(gm));
  await press(stage, "The Everything Shop");
  await play(gm, "Meal");
  await stage.getByText("Press when it happens").click();
  for (const event of [/^Dee is found/, /^They set off/]) await button(stage, event).click();
  const clocks = stage.locator(".idle-rail .idle-clock-list");
  await expect(clocks.getByRole("listitem")).toHaveCount(5);
  await expect(stage.locator(".idle-words")).toBeVisible();
  expect(await clocks.evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
});
