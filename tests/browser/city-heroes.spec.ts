// prettier-ignore
import {
  button, card, character, chooseAndLook, close, command, configure, create, expectOdds, expectState, field, member,
  movingTheStack, newWorld, nextScenes, open, openSheet, play, press, reach, saved, select, sidebar, stageOf, state,
  submit, tick, tracker, update, visitOf, windowOf, write,
} from "./support/play.ts";
import { expect, test } from "./support/table.ts";

const world = "heroes";
const HERO = { skill: 7, stamina: 14, luck: 8, fullLuck: 8 };

test("a hero tests Skill and Luck, and opposes someone named or whoever answers @release", async ({ table }) => {
  const gm = await newWorld(table, world);
  const ansa = await character(gm, "hero", "Ansa", { player: "player1", state: HERO });
  const bailiff = await character(gm, "npc", "Bailiff", { state: { ...HERO, skill: 8 } });
  await update(gm, bailiff, { ownership: { default: 1 } });
  const player = await table.seat("player1", { world });
  const hers = await openSheet(player, "Ansa");

  const learning = await open(hers, "Add or change a skill");
  await write(learning, "Name", "Locks");
  await write(learning, "Rating", "+2");
  await submit(learning);
  const picking = await open(hers, "Locks +2");
  await expect(picking).toContainText("Success about 5 in 6");
  await submit(picking, [4, 5]);
  await expect(await card(gm, "Rolled 9, needing 9 or under")).toContainText("Success");

  const luck = await open(hers, "Luck test");
  await expect(luck).toContainText("Lucky about 3 in 4");
  await expectOdds(luck, ["72.2%", "27.8%"]);
  await submit(luck, [4, 5]);
  await expect(await card(gm, "Rolled 9, needing 8 or under")).toContainText("Unlucky");
  await expect(field(hers, "Luck")).toHaveValue("7");

  const challenge = await open(hers, "Opposed test");
  await expect(challenge).toContainText("It waits, on its card and on heroes' sheets, until someone opposes it.");
  await submit(challenge, [5, 4]);
  const answer = await open(await card(gm, "Opposed test"), "Oppose it");
  // Ansa has 16, so the Bailiff's Skill of 8 needs a 9 or more.
  await expect(answer.locator(".idle-odds li")).toHaveText([
    "Win about 1 in 4",
    "Tie about 1 in 6",
    "Lose about 3 in 5",
  ]);
  await expectOdds(answer, ["27.8%", "13.9%", "58.3%"]);
  await submit(answer, [3, 4]);
  const settled = await card(player, "Ansa wins");
  await expect(settled).toContainText(/Ansa: 16[^]*Bailiff: 15/);
  await expect(button(settled, "Oppose it")).toHaveCount(0);
  await expectState(gm, ansa, { challenges: [] });

  const named = await open(await openSheet(gm, "Bailiff"), "Opposed test");
  await select(named, "Opponent", "Ansa");
  await tick(named, "Locks");
  await submit(named, [4, 3, 2, 4]);
  await expect(await card(player, "A tie")).toContainText(/Bailiff: 15[^]*Ansa: 15/);
});

test("an eatery and a lodging take money from those they suit, and undo gives it back", async ({ table }) => {
  const gm = await newWorld(table, world);
  await gm.evaluate(`game.settings.set("idle-hours", "curfew", "on").then(() => {})`);
  const ansa = await character(gm, "hero", "Ansa", {
    state: { ...HERO, socialClass: 2, gold: 10, provisions: 1, wounds: 9 },
  });
  const corvin = await character(gm, "hero", "Corvin", { state: { ...HERO, socialClass: 7, gold: 20, wounds: 9 } });
  const pip = await character(gm, "kid", "Pip", { state: { bucks: 1 } });
  const place = await create(gm, "Item", { name: "The Wet Hen", type: "location" });
  const inn = await openSheet(gm, "The Wet Hen", "Items");
  await tick(inn, "Eatery");
  await write(inn, "Price of a Meal", 2);
  await tick(inn, "Lodging");
  await write(inn, "Price of a night", 5);
  await write(inn, "Highest Social Class", 4);
  await expect.poll(() => saved(gm, place)).toMatchObject({ eatery: { price: 2 }, lodging: { price: 5, maxClass: 4 } });
  await close(inn);
  await configure(gm, (form) => select(form, "A hero's full night", "All of it"));
  await command(gm, "start", { name: "Supper", members: [ansa, corvin], at: 7, findBeds: false });

  const stack = await tracker(gm);
  await press(gm, "Pop out the tracker");
  await button(await sidebar(gm, "Actors"), "Pip").dragTo(member(windowOf(gm, "Day Stack"), "Ansa"));
  await expect(member(windowOf(gm, "Day Stack"), "Pip")).toBeVisible();
  await close(windowOf(gm, "Day Stack"));

  const before = await state(gm);
  const headForInn = async () => {
    await chooseAndLook(gm, "The Wet Hen");
    await expect(visitOf(gm)).toContainText("Meals at 2 · Beds at 5, for Social Class 0 to 4");
    await close(stageOf(gm));
  };
  await headForInn();
  await expect(await reach(nextScenes(stack), "Meal")).toContainText("Pip: No means to eat");
  await play(gm, "Meal");
  await expectState(gm, ansa, { gold: 8, provisions: 1, wounds: 7 });
  await expectState(gm, pip, { bucks: 1, idle: 1 });
  await movingTheStack(gm, () => press(stack, "Undo scene"));
  await expect.poll(() => state(gm)).toEqual(before);

  await select(stack, "Place of the next scene", "Choose a place…");
  await expect(await reach(nextScenes(stack), "Meal")).toContainText("Ansa: A provision");
  await play(gm, "Meal", "Encounter", "Encounter");
  await expectState(gm, ansa, { gold: 10, provisions: 0, wounds: 7 });
  await headForInn();
  const sleep = await reach(nextScenes(stack), "Sleep");
  await expect(sleep.locator("..")).toHaveAttribute("data-tooltip-text", /Ansa: 5 gold paid/);
  await expect(sleep.locator("small")).toHaveText([
    "5 gold paid · At the lodging",
    "Corvin: No room: it does not take their Social Class · Sleeping rough",
    "Pip: No room: they cannot pay for it · Sleeping rough · 1 Hour (out after curfew) · Called home, owing 1 Hour",
  ]);
  await play(gm, "Sleep", "Sleep", "Sleep");
  await expectState(gm, ansa, { gold: 5, wounds: 0 });
  await expectState(gm, corvin, { gold: 20, wounds: 9, drained: 1 });
});
