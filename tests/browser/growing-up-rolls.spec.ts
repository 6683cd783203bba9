import type { Page } from "@playwright/test";
// prettier-ignore
import {
  button, card, character, click, close, command, configure, expectOdds, expectState, expectTrack, group, mark, more,
  newWorld, open, openSheet, option, play, press, select, sidebar, slider, submit, tick, tracker, write,
} from "./support/play.ts";
import { expect, loadDice, type Table, test } from "./support/table.ts";

const world = "rolls";

/** Wren and Otis on an adventure, with Wren's sheet open in the first player's seat. */
async function gang(table: Table, wrens: object = {}, otiss: object = {}) {
  const gm = await newWorld(table, world);
  const wren = await character(gm, "kid", "Wren", {
    player: "player1",
    caregiver: "Aunt Bea",
    state: { dots: { prowl: 2, study: 1 }, ...wrens },
  });
  const otis = await character(gm, "kid", "Otis", { player: "player2", state: { dots: { sway: 1 }, ...otiss } });
  await command(gm, "start", { name: "The Lost Kite", members: [wren, otis] });
  const player = await table.seat("player1", { world });
  return { gm, player, wren, otis, hers: await openSheet(player, "Wren") };
}

const set = (gm: Page, actor: string, track: string, value: number) => command(gm, "correct", { actor, track, value });

test("a roll and a resistance show their exact odds and price first", async ({ table }) => {
  const { gm, player, wren, otis, hers } = await gang(table);
  const roll = await open(hers, "Prowl");
  const odds = roll.locator(".idle-odds li");
  await expect(odds).toHaveText([
    "Critical hardly ever",
    "Full success about 1 in 4",
    "Partial success about 2 in 5",
    "Bad outcome about 1 in 4",
  ]);
  await expectOdds(roll, ["2.8%", "27.8%", "44.4%", "25%"]);
  await write(await more(roll), "Bonus dice", "-2");
  await expectOdds(roll, ["0%", "2.8%", "22.2%", "75%"]);
  await write(roll, "Bonus dice", "lots");
  await expect(roll.getByRole("status")).toContainText("Bonus dice");
  await write(roll, "Bonus dice", "");
  await tick(roll, "Devil's bargain");
  await tick(roll, "Try harder");
  await expect(roll).toContainText("Take the devil's bargain or try harder, but not both.");
  await tick(roll, "Try harder");
  await set(gm, otis, "idle", 10);
  await command(gm, "offerHelp", { kid: otis, friend: wren });
  await expect(roll).toContainText("This calls Otis home.");
  await tick(group(roll, "Get help"), "Nobody");
  await submit(roll, [1, 2, 3]);
  await expectState(gm, otis, { idle: 10, question: null });

  await mark(hers, "Idle Hours", 3);
  const resisting = await open(await card(player, "Bad outcome"), "Resist");
  await tick(resisting, "Prowess");
  // One die costs 5 to 0 Hours. A 1 or a 2 costs more than the three that are left.
  await expect(resisting).toContainText("Expected cost about 3 Hours");
  await expect(resisting.locator(".idle-figure", { hasText: "Expected" })).toHaveAttribute(
    "data-tooltip-text",
    "2.5 Hours",
  );
  await expect(resisting).toContainText("Chance of being called home about 1 in 3");
  await submit(resisting, [4]);
  await expectTrack(hers, "Idle Hours", "1 of 10 left");
  await press(await card(gm, "Resist with Prowess"), "Undo");
  await expectTrack(hers, "Idle Hours", "3 of 10 left");
});

test("friends set up and protect, and the GM asks for a roll and closes a group action @release", async ({ table }) => {
  const { gm, player, wren, otis, hers } = await gang(table);
  const friend = await table.seat("player2", { world });

  const setUp = await open(hers, "Study");
  await select(await more(setUp), "Set up a friend", "Otis");
  await tick(setUp, "A better position");
  await submit(setUp, [5]);
  await expectState(gm, otis, { setUp: "position" });

  const asking = await open(await tracker(gm), "Ask Otis for a roll");
  await tick(asking, "Desperate");
  await tick(asking, "Great");
  await write(asking, "What it is for", "Talk past the caretaker");
  await select(asking, "Action", "Sway");
  await submit(asking);
  const asked = group(await card(friend, "Perhaps Sway"), "The GM asks Otis to roll");
  await expect(asked).toContainText("Talk past the caretaker · Desperate position, Great effect");
  const roll = await open(asked, "Roll");
  await expect(option(await more(roll), "Controlled")).toHaveCount(0);
  await submit(roll, [2]);
  await expect(await card(player, "Bad outcome")).toContainText("Risky position, Great effect");
  await expectState(gm, otis, { setUp: null, asks: [] });

  await submit(await open(await card(player, "Bad outcome"), "Protect"));
  const resisting = await open(await card(player, "Taking the consequence for Otis"), "Resist");
  await submit(resisting, [3]);
  await expectState(gm, wren, { idle: 3 });
  await expectState(gm, otis, { idle: 0 });

  await friend.close();
  await submit(await open(hers, "Group action"));
  await submit(await open(hers, "Roll for Wren"), [2, 1]);
  const shared = await card(gm, "Group action: Prowl");
  await expect(shared).toContainText("Otis has yet to roll");
  await press(shared, "Close the group action");
  await expect(await card(gm, "Otis did not roll")).toContainText("Bad outcome");
  await expectState(gm, wren, { idle: 4, groups: [] });
});

test("flashbacks cost Hours, other rolls cost nothing, and a private roll stays private @both @release", async ({
  table,
}) => {
  const { gm, player, wren, hers } = await gang(table);
  const flashback = await open(hers, "Flashback");
  await write(flashback, "What you did earlier", "Hid a <b>ladder</b> [[1d6]]");
  await write(flashback, "Cost in Hours", 2);
  await expect(flashback).toContainText("Wren will have 8 Idle left");
  await submit(flashback);
  await expect(await card(gm, "A flashback")).toContainText("Hid a <b>ladder</b> [[1d6]]");

  for (const [kind, dice, meaning] of [
    ["Gather information", [6, 1], "You learn it in detail."],
    ["Fortune", [4], "It goes so-so."],
    ["Engagement", [2], "You start in a desperate position."],
  ] as const) {
    const roll = await open(hers, "Other rolls");
    await tick(roll, kind);
    await submit(roll, [...dice]);
    await expect(await card(gm, meaning)).toContainText(kind);
  }
  await expectState(gm, wren, { idle: 2 });

  await select(await sidebar(gm, "Chat"), "Roll visibility", /Private|GM/);
  await submit(await open(await tracker(gm), "Other rolls"), [6]);
  await expect(await card(gm, "It goes well.")).toBeVisible();
  await expect
    .poll(() => player.evaluate(() => Reflect.get(window, "game").messages.size))
    .toBe(await gm.evaluate(() => Reflect.get(window, "game").messages.size));
  await expect(await card(player, "Engagement")).toBeVisible();
  await expect(await card(player, "It goes well.")).toHaveCount(0);
});

test("a kid answers the call, asks for a chore, and is brought back at dawn", async ({ table }) => {
  const { gm, player, wren, hers } = await gang(table, { midnight: 3 });
  await command(gm, "charge", { kid: wren, hours: 11 });
  await press(group(hers, "Aunt Bea is calling Wren home"), "Go home");
  await press(hers, "Ask for a chore");
  const stack = await tracker(gm);
  const bell = stack.getByLabel("Decide for Wren");
  await click(bell);
  await press(group(stack, "Wren asks the GM for a chore"), "Approve");
  await expectTrack(hers, "Midnight Hours", "6 of 6 left");

  for (let slot = 1; slot < 12; slot++) await command(gm, "scene");
  const dawn = group(stack, "It is time to get up. Does Wren come back out?");
  await expect(bell).toHaveCount(0);
  await play(gm, "Sleep");
  await click(bell);
  await expect(dawn).toBeVisible();
  await expectState(player, wren, { where: "home" });
  await press(dawn, "Bring back");
  await expectState(player, wren, { where: "out" });
});

test("tags give dice, a Care pays a cost, and a Responsible friend lifts a homecoming @release", async ({ table }) => {
  const { gm, player, wren, otis, hers } = await gang(table);
  for (const [clock, maturity] of [
    [4, "Embodied"],
    [6, "Compassionate"],
    [6, "Responsible"],
  ] as const) {
    await mark(hers, "Cares", clock);
    const growing = await open(hers, "Take a Maturity");
    await tick(growing, maturity);
    await submit(growing);
  }
  await expectTrack(hers, "Idle Hours", "7 of 7 left");
  await mark(hers, "Growing up", 5);
  const roll = await more(await open(hers, "Study"));
  for (const each of ["Embodied", "Compassionate", "Try harder", "Pay with a Care"]) await tick(roll, each);
  await submit(roll, [1, 1, 1, 6]);
  await expect(await card(player, "Full success")).toContainText("How is Wren drifting from their friends?");
  await expectState(gm, wren, { idle: 0, cares: 1, growing: 1 });

  const resisting = await open(hers, "Resist with Resolve");
  await expect(option(resisting, "Compassionate")).toHaveCount(1);
  await expect(option(resisting, "Embodied")).toHaveCount(0);
  await close(resisting);

  await set(gm, otis, "cares", 2);
  await command(gm, "charge", { kid: otis, hours: 15 });
  await command(gm, "answerCall", { kid: otis, answer: "stay" });
  await press(hers, "Wren walks Otis home");
  await expectState(gm, otis, { escorted: true });
  const his = await openSheet(gm, "Otis");
  await press(his, "Go home");
  await loadDice(gm, [6]);
  await press(his, "Roll the homecoming");
  await expect(await card(player, "Lifted a step by a Responsible friend")).toContainText("On your side");
  await press(his, "Stay in, and clear a Care");
  await expectState(player, otis, { where: "home", grounded: false, cares: 1, question: null });
});

test("settings change a running world, and switching action sets loses no dots @release", async ({ table }) => {
  const { gm, wren, hers } = await gang(table, { midnight: 4, dots: { prowl: 3, sneak: 1 } });
  await configure(gm, async (form) => {
    await select(form, "Action set", "Sunlight nine");
    await select(form, "A chore clears", "The kept die");
    await select(form, "Growing up track", "No track");
    await select(form, "Kids' fatigue", "One at most");
    await form.getByLabel("Midnight Hours", { exact: true }).fill("8");
  });
  await expect(button(hers, "Resist with Body")).toContainText("1");
  await expect(button(hers, "Prowl")).toHaveCount(0);
  await expectTrack(hers, "Midnight Hours", "4 of 8 left");
  await expect(slider(hers, "Growing up")).toHaveCount(0);

  await play(gm, "Meal", "Encounter", "Encounter", "Encounter", "Encounter");
  await expect(hers).toContainText("Fatigue 2");
  const roll = await open(hers, "Sneak");
  await expect(roll.locator(".idle-sources li")).toHaveText(["Dots 1", "Fatigue −1"]);
  await close(roll);

  await command(gm, "end");
  await press(hers, "Downtime");
  await submit(await open(hers, "Do a chore"), [3, 5]);
  await expectTrack(hers, "Midnight Hours", "7 of 8 left");

  await configure(gm, (form) => select(form, "Action set", "Blades twelve"));
  await press(hers, "Play");
  await expectTrack(hers, "Prowl dots", "3 of 4");
  await expectState(gm, wren, { dots: { prowl: 3, sneak: 1 } });
});

test("ending an adventure previews an open call and a late kid, and trouble carries into the next @release", async ({
  table,
}) => {
  const { gm, player, wren, otis, hers } = await gang(table);
  await command(gm, "charge", { kid: wren, hours: 12 });
  await command(gm, "answerCall", { kid: wren, answer: "stay" });
  await command(gm, "charge", { kid: otis, hours: 11 });
  const ending = await open(await tracker(gm), "End adventure");
  await expect(ending.getByRole("listitem")).toContainText(["Wren and Otis Home", "Wren A homecoming roll to make"]);
  await submit(ending);

  const start = await open(await tracker(gm), "Start adventure");
  await expect(start).toContainText("Wren has a question to answer first.");
  await loadDice(player, [1, 2, 3, 3]);
  await press(hers, "Roll the homecoming");
  await expect(hers).toContainText("In the doghouse");
  await expect(start).toContainText("Wren 2 Hours (last time's trouble)");
  await submit(start);
  await expectState(player, wren, { where: "out", grounded: false, idle: 2, midnight: 2, cares: 1 });
});
