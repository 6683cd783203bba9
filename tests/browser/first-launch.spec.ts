import type { Page } from "@playwright/test";
// prettier-ignore
import {
  button, card, character, close, command, countClicks, dialog, enrol, expectNow, expectState, expectTrack, field,
  group, mark, member, newWorld, notices, open, openSheet, play, press, saved, sheet, sidebar, slider, state, submit,
  tick, tracker, windowOf, write,
} from "./support/play.ts";
import { expect, test } from "./support/table.ts";

const world = "new";
const welcome = (gm: Page) => card(gm, "Welcome to Idle Hours");

test("an empty world reaches a rolled card within five clicks @both", async ({ table }) => {
  const gm = await newWorld(table, world);
  const clicks = await countClicks(gm);
  await press(await welcome(gm), "Load the sample adventure");
  await submit(await open(sheet(gm, "Temi Oyelaran"), "Sway"), [6, 2, 2, 2]);
  const rolled = await card(gm, "Sway");
  await expect(rolled.locator(".idle-verdict")).toBeInViewport();
  await expect(rolled).toContainText("Full success");
  expect(await clicks()).toBeLessThanOrEqual(5);
  expect((await state(gm)).adventure.stack).toMatchObject({ name: "The Admiral Is Missing", next: 1 });
});

test("the table opens on the kids' sample, already running, with a kid for each player", async ({ table }) => {
  const player = await table.seat("player2");
  const stack = await tracker(player);
  await expect(stack).toContainText("The Admiral Is Missing");
  await expectNow(stack, "Ready Morning Day 1, Friday", "Morning (early)");
  await expect(stack).toContainText("29 scenes to the deadline, with 15 Encounters");
  await expect(stack).not.toContainText("Mr Sleet closes in");
  await press(member(stack, "Roz Kowalczyk"), "Roz Kowalczyk");
  await expectTrack(sheet(player, "Roz Kowalczyk"), "Idle Hours", "10 of 10 left");
  await expect(await welcome(player)).toHaveCount(0);
});

test("a sample that is pressed again makes nothing and can be played again, and the city loads too @release", async ({
  table,
}) => {
  const gm = await newWorld(table, world);
  await press(await welcome(gm), "Load the sample adventure");
  await mark(sheet(gm, "Temi Oyelaran"), "Idle Hours", 7);
  await close(sheet(gm, "Temi Oyelaran"));
  await play(gm, "Meal");
  const played = await state(gm);

  await press(await welcome(gm), "Load the sample adventure");
  await expect(notices(gm)).toContainText("The Admiral Is Missing is already in this world.");
  expect(await state(gm)).toEqual(played);

  await submit(await open(await tracker(gm), "End adventure"));
  await press(await tracker(gm), "Start The Admiral Is Missing");
  await expect(await tracker(gm)).toContainText("scenes to the deadline");
  const again = (await state(gm)).adventure.stack;
  expect([again.next, again.members.map(({ id }) => id in played.kids)]).toEqual([1, [true, true, true, true]]);

  await command(gm, "end");
  await press(await tracker(gm), "Start High Water at Candlewick");
  await expect(await tracker(gm)).toContainText("High Water at Candlewick");
  await expect((await tracker(gm)).getByRole("img", { name: /^Stamina left/ })).toHaveCount(3);
});

test("each player is given a kid, and makes it their own", async ({ table }) => {
  const gm = await newWorld(table, world);
  for (const seat of ["player1", "player2"] as const) await enrol(gm, seat);
  const player = await table.seat("player2", { world });
  await press(await welcome(gm), "Make a kid for each player");
  await expect(sheet(gm, "Player 1's kid")).toBeVisible();
  const assigned = await gm.evaluate(() =>
    Reflect.get(window, "game").users.players.map((user) => [user.character.name, user.character.ownership[user.id]]),
  );
  expect(assigned).toEqual([1, 2].map((seat) => [`Player ${seat}'s kid`, 3]));
  await press(await welcome(gm), "Make a kid for each player");
  await expect(notices(gm)).toContainText("Every player already has a kid.");
  const [first, second] = Object.keys((await state(gm)).kids);

  await test.step("guided creation advises, and never blocks", async () => {
    const making = await open(await openSheet(player, "Player 2's kid"), "Make this kid");
    await write(making, "Name", "Juno");
    await write(making, "Who calls them home", "Grandad");
    await write(making, "Curiosity", "Locked sheds");
    await tick(making, "The Boffin");
    await tick(making, "The Mark Two");
    await expect(making).toContainText("Dots left to place 4");
    await tick(group(making, "Prowl"), "2");
    await expect(making).toContainText("Dots left to place 2");
    await tick(group(making, "Sway"), "3");
    await expect(making).toContainText("Dots over the usual seven 1");
    await expect(making).toContainText("A new kid usually has at most 2 dots in an action.");
    await submit(making);
    await expect(sheet(player, "Juno")).toContainText("The Boffin");
    await expect.poll(() => saved(gm, second)).toMatchObject({ caregiver: "Grandad", curiosity: "Locked sheds" });
    const juno = (await state(gm)).kids[second];
    expect(juno.dots).toMatchObject({ tinker: 2, study: 1, prowl: 2, sway: 3, invent: 2, research: 1 });
    expect(juno.perks.map(({ name }) => name)).toEqual([
      "The Mark Two",
      "The Good Screwdriver",
      "Magnet on a String",
      "Torch",
    ]);
  });

  await test.step("surprise me fills in everything", async () => {
    await press(sheet(gm, "Player 1's kid"), "Surprise me");
    const making = dialog(gm, "Make this kid");
    await expect(making).toContainText("Dots left to place 0");
    const name = await field(making, "Name").inputValue();
    expect(name).not.toMatch(/^$|Player/);
    await submit(making);
    await expect(sheet(gm, name)).toBeVisible();
    const filled = expect.stringMatching(/\w/);
    expect(await saved(gm, first)).toMatchObject({
      caregiver: filled,
      curiosity: filled,
      look: filled,
      family: filled,
      state: { playbook: { name: filled } },
    });
  });

  await test.step("dots lock during play", async () => {
    const juno = sheet(player, "Juno");
    await mark(juno, "Hunt dots", 1);
    await command(gm, "start", { name: "Sheds", members: [second] });
    await expect(juno.getByRole("img", { name: "Hunt dots: 1 of 4" })).toBeVisible();
    await expect(slider(juno, "Hunt dots")).toHaveCount(0);
    await press(juno, "Lock the dots");
    await mark(juno, "Hunt dots", 2);
  });
});

test("the tours point at the Day Stack and at a sheet, and the rules open", async ({ table }) => {
  const gm = await newWorld(table, world);
  const follow = async (titles: string[]) => {
    for (const name of titles) {
      await expect(gm.getByRole("dialog", { name, exact: true })).toBeVisible();
      await expect(gm.locator(".tour-target")).toBeInViewport();
      await press(gm.getByRole("dialog", { name, exact: true }), /^(Next|Finish)$/);
    }
  };
  await press(await sidebar(gm, "Settings"), "A kid's sheet");
  await expect(notices(gm)).toContainText("This tour needs a kid of your own.");

  await press(await welcome(gm), "Take the tour");
  await follow(["The stack", "Starting an adventure"]);

  const [wren, otis] = [await character(gm, "kid", "Wren"), await character(gm, "kid", "Otis")];
  await command(gm, "start", { name: "The Lost Kite", members: [wren, otis] });
  // Another kid's sheet lies on top of the one that the tour is about.
  for (const name of ["Wren", "Otis"]) await openSheet(gm, name);
  await press(await welcome(gm), "Take the tour");
  await follow(["The stack", "The next scene", "The party", "Planning"]);
  await sheet(gm, "Wren").locator(".tour-target").click({ trial: true });
  await follow(["Hours", "Cares", "Rolling", "Helping", "The rest"]);
  await close(sheet(gm, "Wren"));
  await press(await welcome(gm), "Read how to play");
  await expect(gm.getByRole("navigation", { name: "Pages" })).toBeVisible();
});

test("a player who already has a kid helps from the tracker with the one who is on the adventure @release", async ({
  table,
}) => {
  const gm = await newWorld(table, world);
  for (const seat of ["player1", "player2"] as const) await enrol(gm, seat);
  await press(await welcome(gm), "Make a kid for each player");
  await close(sheet(gm, "Player 1's kid"));
  await press(await sidebar(gm, "Compendiums"), "Sample adventures");
  await press(windowOf(gm, "Sample adventures"), "The Admiral Is Missing");
  await press(gm, "Import adventure");
  await tick(dialog(gm), "The ready ones");
  await submit(dialog(gm));
  await expect(sheet(gm, "Temi Oyelaran")).toBeVisible();
  const [temi, roz] = (await state(gm)).adventure.stack.members.map(({ id }) => id);

  const player = await table.seat("player2", { world });
  await press(await tracker(player), "Help Temi Oyelaran");
  await expectState(gm, roz, { helping: temi });
  await expect(button(await tracker(player), "Help Roz Kowalczyk")).toHaveCount(0);
});
