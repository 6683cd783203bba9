import type { Page } from "@playwright/test";
// prettier-ignore
import {
  button, card, character, chooseAndLook, close, command, create, expectNow, expectState, field, group, member, menu,
  movingTheStack, newWorld, nextScenes, open, openOnStage, openSheet, play, press, reach, saved, select, skip, stageOf,
  state, submit, tracker, visitOf, withFirstRules, write,
} from "./support/play.ts";
import { expect, loadDice, type Table, test } from "./support/table.ts";

const world = "city";
const SHOP = "Tallow and Pledge";

/** The shop that city-shop.spec.ts builds by hand. */
async function makeShop(gm: Page) {
  const widow = await character(gm, "npc", "Widow Tallow");
  const callers = await create(gm, "RollTable", {
    name: "Callers",
    formula: "1d6",
    results: [
      { range: [1, 3], description: "A bargeman with a stuffed pike" },
      { range: [4, 6], description: "A curate in disguise" },
    ],
  });
  const tiers = [
    { upToClass: 3, min: 5, max: 20, interest: 25 },
    { upToClass: 8, min: 20, max: 200, interest: 10 },
  ];
  const cash = { amountName: "Cash on hand", amount: "(1d6) × 100" };
  const lock = { test: "Pick the lock", modifier: -2 };
  const entries = [
    { id: "counter", to: "afternoon", text: "The widow is at her scales.", npcs: [widow], ...cash },
    { id: "caller", from: "afternoon", to: "afternoon", text: "A caller waits.", table: callers },
    { id: "door", from: "evening", text: "The green door is barred.", closed: true, ...lock },
    { id: "watchman", from: "night", text: "A watchman dozes on the step.", chance: 2 },
  ];
  const system = { closedDays: [2], lender: { on: true, tiers }, entries };
  return create(gm, "Item", { type: "location", name: SHOP, ownership: { default: 2 }, system });
}

/** Two heroes and a kid, whose adventure has just started. */
async function inTheCity(table: Table) {
  const gm = await withFirstRules(await newWorld(table, world));
  const hero = { skill: 7, stamina: 14, luck: 9, fullLuck: 9 };
  const ansa = await character(gm, "hero", "Ansa", {
    player: "player1",
    state: { ...hero, socialClass: 2, gold: 3, provisions: 1 },
  });
  const corvin = await character(gm, "hero", "Corvin", {
    player: "player2",
    state: { ...hero, socialClass: 6, gold: 9, provisions: 6 },
  });
  const pip = await character(gm, "kid", "Pip", { player: "player3", state: { dots: { tinker: 2 } } });
  const shop = await makeShop(gm);
  const stack = await tracker(gm);
  const starting = await open(stack, "Start adventure");
  await select(starting, "Meals and beds", "No city, and beds are given");
  await submit(starting);
  await expect(member(stack, "Pip")).toBeVisible();
  return { gm, stack, shop, ansa, corvin, pip };
}

/** Chooses the shop for the next scene, with the dice that it will roll. */
async function headForShop(gm: Page, moment: string, dice: number[] = []) {
  await loadDice(gm, dice);
  await chooseAndLook(gm, SHOP);
  await expect(visitOf(gm)).toContainText(moment);
}

/** The first test's day, by commands: Ansa borrows, runs out of provisions and fails the lock. */
async function skipFirstDay({ gm, shop: place, ansa }) {
  await skip(gm, "Meal");
  await command(gm, "scene", { kind: "encounter", place });
  await command(gm, "borrow", { actor: ansa, place, money: 10 });
  await skip(gm, "Encounter", "Rest", "Encounter", "Encounter", "Meal", "Encounter", "Encounter");
  await command(gm, "scene", { kind: "encounter", place });
  await command(gm, "reveal", { place, entry: "door" });
  await command(gm, "test", { hero: ansa, test: "Pick the lock", modifier: -2 });
  await skip(gm, "Sleep", "Sleep");
}

test("a day around a lender's shop: a loan, a caller and a locked door @release", async ({ table }) => {
  const { gm, stack, ansa } = await inTheCity(table);
  const player = await table.seat("player1", { world });
  const ansas = await openSheet(player, "Ansa");
  const visit = visitOf(gm);
  const entry = (hasText: string) => visit.locator(".idle-entry", { hasText });

  await test.step("morning: borrow", async () => {
    await play(gm, "Meal");
    await expectState(gm, ansa, { provisions: 0 });
    await headForShop(gm, "Day 1, Morning (middle)", [4]);
    await expect(visit).toContainText("Open");
    await expect(visit).toContainText("Cash on hand: 400");
    await expect(button(visit, "Widow Tallow")).toBeVisible();
    await expect(entry("A caller waits.")).toHaveCount(0);
    await play(gm, "Encounter");

    const loan = await open(ansas, "Borrow");
    await expect(loan).toContainText(`${SHOP} lends 5 to 20 gold, at 25% interest.`);
    await write(loan, "Sum", 21);
    await expect(loan).toContainText("Ansa can borrow from 5 to 20 here.");
    await write(loan, "Sum", 10);
    await submit(loan);
    await expect(ansas).toContainText(`13 gold owed to ${SHOP}`);
    await expect(field(ansas, "Gold")).toHaveValue("13");
    const his = await openOnStage(visit, "Corvin: Borrow");
    await expect(his).toContainText("lends 20 to 200 gold, at 10% interest.");
    await press(his, "Back");
  });

  await test.step("afternoon: a caller, and the same cash as this morning", async () => {
    await skip(gm, "Encounter", "Rest");
    await headForShop(gm, "Day 1, Afternoon", [5]);
    await expect(visit).toContainText("Cash on hand: 400");
    await expect(visit).toContainText("A curate in disguise");
    await press(entry("A caller waits."), "Reveal");
    await expect(await card(player, "A caller waits.")).toContainText("A curate in disguise");
    await expect(await card(player, "Cash on hand")).toHaveCount(0);
    await play(gm, "Encounter", "Encounter");
  });

  await test.step("evening: run out of provisions, and fail the lock through fatigue", async () => {
    await expect(await reach(nextScenes(stack), "Meal")).toContainText("Ansa: No means to eat: counts as a Rest");
    await play(gm, "Meal");
    await expect(field(ansas, "Missed meals and sleep")).toHaveValue("1");
    await expect(field(ansas, "Wounds")).toHaveValue("0");
    await play(gm, "Encounter");
    await headForShop(gm, "Day 1, Evening");
    await expect(visit).toContainText("Closed");
    await expect(visit).toContainText("Pick the lock −2 (for a kid, 1 die less)");
    await expect(entry("The widow is at her scales.")).toHaveCount(0);
    await play(gm, "Encounter");

    await headForShop(gm, "Day 1, Night", [2]);
    await expect(visit).toContainText("Needs 2 or less, rolled 2: it happens");
    await play(gm, "Encounter");
    await press(entry("The green door is barred."), "Reveal");
    const lock = await open(await card(player, "The green door is barred."), "Ansa");
    await expect(lock).toContainText("4 or under");
    await expect(lock).toContainText("Success about 1 in 6");
    // Skill 7 less 2 for the lock would have passed on a 5.
    await submit(lock, [2, 3]);
    const failed = await card(player, "Rolled 5, needing 4 or under");
    await expect(failed.getByRole("listitem")).toHaveText(["Skill 7", "Fatigue −1", "Pick the lock −2"]);
    await expect(failed).toContainText("Failure");

    // Pip has a player, who is asked, and chooses the action.
    const asking = await openOnStage(visit, "Pip");
    await expect(asking).toContainText("1 die less");
    await submit(asking);
    const pips = await open(await card(gm, "The GM asks Pip to roll"), "Roll");
    await select(pips, "Action", "Prowl");
    await expect(pips.locator(".idle-sources li").last()).toHaveText("Pick the lock −1");
    await expect(pips).toContainText("No dice in the pool");
    await close(pips);
  });
});

test("on the second day the party splits, a debt is repaid, and a hero sleeps rough @release", async ({ table }) => {
  const city = await inTheCity(table);
  const { gm, stack, ansa, corvin, pip } = city;
  await skipFirstDay(city);
  const player = await table.seat("player1", { world });
  const ansas = await openSheet(player, "Ansa");

  await skip(gm, "Meal");
  await expectState(gm, ansa, { drained: 3 });
  const split = await open(stack, "Split or adjust");
  await select(group(split, "Ansa"), "Place", SHOP);
  await select(group(split, "Corvin"), "Scene", "Rest");
  await movingTheStack(gm, () => submit(split));
  await expect(stack.getByRole("img", { name: "Chips left today: 10" })).toBeVisible();
  await expect(await card(player, "The party splits")).toContainText(`Ansa Encounter at ${SHOP}`);
  await submit(await open(group(ansas, `${SHOP} lends money`), "Repay"));
  await expectState(gm, ansa, { gold: 0, debts: [] });

  await skip(gm, "Encounter", "Encounter");
  await expect(member(stack, "Ansa")).toContainText("Fatigue 1");
  await expect(member(stack, "Corvin")).not.toContainText("Fatigue");
  await skip(gm, "Rest", "Encounter", "Meal", "Encounter", "Encounter");

  await command(gm, "correct", { actor: corvin, track: "wounds", value: 5 });
  const night = await open(stack, "Split or adjust");
  await select(group(night, "Ansa"), "Bed", "Sleeping rough");
  await movingTheStack(gm, () => submit(night));
  await skip(gm, "Sleep", "Sleep");
  await expect(await card(player, "A full night")).toContainText("Ansa A rough night restores nothing");
  await expectState(gm, ansa, { drained: 4 });
  await expectState(gm, corvin, { drained: 0, wounds: 1, provisions: 2 });
  await expectState(gm, pip, { idle: 0 });
});

test("on the third day the shop is shut, and all three days are undone @release", async ({ table }) => {
  const city = await inTheCity(table);
  const { gm, stack, shop: place, ansa, corvin } = city;
  const atTheStart = await state(gm);
  await skipFirstDay(city);
  await skip(gm, "Meal");
  await command(gm, "scene", {
    kind: "encounter",
    each: [
      { member: ansa, place },
      { member: corvin, kind: "rest" },
    ],
  });
  await command(gm, "repay", { actor: ansa, debt: (await saved(gm, ansa)).state.debts[0].id });
  await skip(gm, "Encounter", "Encounter", "Rest", "Encounter", "Meal", "Encounter", "Encounter");
  await command(gm, "correct", { actor: corvin, track: "wounds", value: 5 });
  await command(gm, "scene", { kind: "sleep", each: [{ member: ansa, bed: "rough" }] });
  await skip(gm, "Sleep", "Sleep");
  const player = await table.seat("player1", { world });
  const ansas = await openSheet(player, "Ansa");
  const visit = visitOf(gm);

  await test.step("the third day: the shop is shut", async () => {
    await play(gm, "Meal");
    await expect(menu(await tracker(gm), "Place of the next scene").locator("option:not([value=''])")).toHaveText([
      /closed/i,
    ]);
    await headForShop(gm, "Day 3, Morning (middle)");
    await expect(visit).toContainText("Closed today");
    await play(gm, "Encounter");
    await close(stageOf(gm));
    const loan = await open(ansas, "Borrow");
    await expect(loan).toContainText("The place is closed.");
    await close(loan);
    await skip(gm, "Encounter", "Rest", "Encounter", "Encounter", "Meal", "Encounter", "Encounter");
    await skip(gm, "Sleep", "Sleep", "Sleep");
    await expectNow(stack, "Sleep Night Day 3, Wednesday", "Morning (early)");
  });

  await test.step("undo back to the start", async () => {
    await player.close();
    const history = await open(stack, "History");
    const newest = history.getByRole("group").first();
    while ((await newest.getAttribute("aria-label")) !== "Start adventure") {
      const undo = await button(newest, "Undo").getAttribute("data-click");
      await press(newest, "Undo");
      await expect(button(newest, "Undo")).not.toHaveAttribute("data-click", undo ?? "");
    }
    await expectNow(stack, "Ready Morning Day 1, Monday", "Morning (early)");
    // What a place has rolled is kept through an undo.
    const atTheEnd = await state(gm);
    expect(atTheEnd).toEqual({ ...atTheStart, adventure: { ...atTheStart.adventure, kept: atTheEnd.adventure.kept } });
  });
});
