import type { Locator, Page } from "@playwright/test";
// prettier-ignore
import {
  button, card, character, click, close, command, compose, create, expectNow, expectState, field, group, member, menu,
  movingTheStack, newWorld, nextScenes, open, openSheet, play, press, select, sheet, sidebar, state, submit, tick,
  tracker, unfold, windowOf, withFirstRules, write,
} from "./support/play.ts";
import { expect, loadDice, test } from "./support/table.ts";

const world = "city";
const SHOP = "Tallow and Pledge";

/** The part of an entry that each of these fields comes with. */
const PARTS: Record<string, string> = {
  Chance: "A chance",
  "Name of a test": "A test",
  "Name of an amount": "An amount",
};

/** Adds a row to a location's sheet, and waits for each of its fields to be saved. */
async function addRow(shop: Locator, add: string, title: string, fields: Record<string, string | number>) {
  await press(shop, add);
  const row = group(shop, title);
  await expect(row).toBeVisible();
  for (const [name, value] of Object.entries(fields)) {
    if (PARTS[name]) {
      await click(row.getByText("Add to this entry"));
      await press(row, PARTS[name]);
    }
    if (["From", "Until", "Chance"].includes(name)) await select(row, name, String(value));
    else if (name === "Text") await compose(row, "For the players", String(value));
    else await write(row, name, value);
  }
  return row;
}

async function buildShop(gm: Page) {
  await press(await sidebar(gm, "Items"), "Create");
  const creating = windowOf(gm, "Create Item");
  await field(creating, "Name").fill(SHOP);
  await select(creating, "Type", "Location");
  await press(creating, "Create");
  const shop = sheet(gm, SHOP);
  const drag = async (tab: "Actors" | "Roll tables", name: string, onto: Locator) =>
    button(await sidebar(gm, tab), name).dragTo(onto.getByText("From", { exact: true }));

  await expect(shop).toContainText(`The players will know of ${SHOP} once`);
  await press(shop, "Show to the players");
  await expect(button(shop, "Show to the players")).toHaveCount(0);
  await compose(shop, "What players may read", "Three brass candles over a green door.");
  await tick(shop, "Wednesday");
  await tick(shop, "Lender");
  await addRow(shop, "Add credit terms", "Credit terms 1", {
    "Up to Social Class": 3,
    Least: 5,
    Most: 20,
    "Interest, %": 25,
  });
  await addRow(shop, "Add credit terms", "Credit terms 2", { Least: 20, Most: 200, "Interest, %": 10 });

  const counter = await addRow(shop, "Add an entry", "Entry 1:", {
    Until: "Afternoon",
    Text: "The widow is at her scales.",
    "Name of an amount": "Cash on hand",
    "Its dice": "(1d6) × 100",
  });
  await expect(counter).toContainText("100 to 600");
  await drag("Actors", "Widow Tallow", counter);
  await expect(button(counter, "Widow Tallow")).toBeVisible();

  const callers = await addRow(shop, "Add an entry", "Entry 2:", {
    From: "Afternoon",
    Until: "Afternoon",
    Text: "A caller waits.",
  });
  await drag("Roll tables", "Callers", callers);
  await expect(menu(callers, "Table to roll on").locator(":checked")).toHaveText("Callers");

  const door = await addRow(shop, "Add an entry", "Entry 3:", {
    From: "Evening",
    Text: "The green door is barred.",
    "Name of a test": "Pick the lock",
    Modifier: "−2",
  });
  await tick(door, "Closed");
  await addRow(shop, "Add an entry", "Entry 4:", {
    From: "Night",
    Chance: "1-2",
    Text: "A watchman dozes on the step.",
  });

  const [uuid] = Object.keys((await state(gm)).places);
  await expect
    .poll(async () => (await state(gm)).places[uuid])
    .toMatchObject({
      closedDays: [2],
      lender: {
        on: true,
        tiers: [
          { upToClass: 3, min: 5, max: 20, interest: 25 },
          { upToClass: 8, min: 20, max: 200, interest: 10 },
        ],
      },
      entries: [
        { from: "morning", to: "afternoon", amount: "(1d6) × 100" },
        { from: "afternoon", to: "afternoon", text: "A caller waits." },
        { from: "evening", to: "night", closed: true, test: "Pick the lock", modifier: -2 },
        { from: "night", to: "night", chance: 2, text: "A watchman dozes on the step." },
      ],
    });
  await close(shop);
}

test("two heroes and a kid spend three days around a lender's shop, and undo all of it", async ({ table }) => {
  test.slow();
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
  await character(gm, "npc", "Widow Tallow");
  await create(gm, "RollTable", {
    name: "Callers",
    formula: "1d6",
    results: [
      { range: [1, 3], description: "A bargeman with a stuffed pike" },
      { range: [4, 6], description: "A curate in disguise" },
    ],
  });
  await test.step("build the shop through its sheet", () => buildShop(gm));

  const player = await table.seat("player1", { world });
  const ansas = await openSheet(player, "Ansa");
  const stack = await tracker(gm);
  await submit(await open(stack, "Start adventure"));
  await expect(member(stack, "Pip")).toBeVisible();
  const atTheStart = await state(gm);

  const visit = gm.locator("[data-window=visit]");
  const entry = (hasText: string) => visit.locator(".idle-visit section", { hasText });
  /** Chooses the shop for the next scene, with the dice that it will roll. */
  const headForShop = async (moment: string, dice: number[] = []) => {
    await loadDice(gm, dice);
    await select(await tracker(gm), "Place of the next scene", SHOP);
    await expect(visit).toContainText(moment);
  };

  await test.step("morning: borrow", async () => {
    await play(gm, "Meal");
    await expectState(gm, ansa, { provisions: 0 });
    await headForShop("Day 1, Morning (middle) · Monday", [4]);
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
    const his = await open(visit, "Corvin: Borrow");
    await expect(his).toContainText("lends 20 to 200 gold, at 10% interest.");
    await close(his);
  });

  await test.step("afternoon: a caller, and the same cash as this morning", async () => {
    await play(gm, "Encounter", "Rest");
    await headForShop("Day 1, Afternoon", [5]);
    await expect(visit).toContainText("Cash on hand: 400");
    await expect(visit).toContainText("A curate in disguise");
    await submit(await open(entry("A caller waits."), "Reveal"));
    await expect(await card(player, "A caller waits.")).toContainText("A curate in disguise");
    await expect(await card(player, "Cash on hand")).toHaveCount(0);
    await play(gm, "Encounter", "Encounter");
  });

  await test.step("evening: run out of provisions, and fail the lock through fatigue", async () => {
    await expect(button(nextScenes(stack), "Meal")).toContainText("Ansa: No means to eat: counts as a Rest");
    await play(gm, "Meal");
    await expect(field(ansas, "Missed meals and sleep")).toHaveValue("1");
    await expect(field(ansas, "Wounds")).toHaveValue("0");
    await play(gm, "Encounter");
    await headForShop("Day 1, Evening");
    await expect(visit).toContainText("Closed");
    await expect(visit).toContainText("Pick the lock −2");
    await expect(entry("The widow is at her scales.")).toHaveCount(0);
    await play(gm, "Encounter");

    await headForShop("Day 1, Night", [2]);
    await expect(visit).toContainText("Needs 2 or less, rolled 2: it happens");
    await play(gm, "Encounter");
    await submit(await open(entry("The green door is barred."), "Reveal"));
    const lock = await open(await card(player, "The green door is barred."), "Ansa");
    await expect(lock).toContainText("4 or under");
    await expect(lock).toContainText("Success 16.7%");
    // Skill 7 less 2 for the lock would have passed on a 5.
    await submit(lock, [2, 3]);
    const failed = await card(player, "Rolled 5, needing 4 or under");
    await expect(failed.getByRole("listitem")).toHaveText(["Skill 7", "Fatigue −1", "Pick the lock −2"]);
    await expect(failed).toContainText("Failure");

    const pips = await open(visit, "Pip");
    await expect(pips).toContainText("Pick the lock is at −2, which for a kid is −1d.");
    await expect(pips).toContainText("No dice in the pool");
    await close(pips);
    await close(visit);
  });

  await test.step("the second day: split up, repay, and sleep rough", async () => {
    await play(gm, "Sleep", "Sleep", "Meal");
    await expectState(gm, ansa, { drained: 3 });
    const split = await open(stack, "Split or adjust");
    await select(group(split, "Ansa"), "Place", SHOP);
    await select(group(split, "Corvin"), "Scene", "Rest");
    await movingTheStack(gm, () => submit(split));
    await expect(stack.getByRole("img", { name: "Chips left today: 10" })).toBeVisible();
    await expect(await card(player, "The party splits")).toContainText(`Ansa Encounter at ${SHOP}`);
    await submit(await open(group(ansas, `${SHOP} lends money`), "Repay"));
    await expectState(gm, ansa, { gold: 0, debts: [] });

    await play(gm, "Encounter", "Encounter");
    await expect(member(stack, "Ansa")).toContainText("Fatigue 1");
    await expect(member(stack, "Corvin")).not.toContainText("Fatigue");
    await play(gm, "Rest", "Encounter", "Meal", "Encounter", "Encounter");

    await command(gm, "correct", { actor: corvin, track: "wounds", value: 5 });
    const night = await open(stack, "Split or adjust");
    await select(group(night, "Ansa"), "Bed", "Sleeping rough");
    await movingTheStack(gm, () => submit(night));
    await play(gm, "Sleep", "Sleep");
    await expect(await card(player, "A full night")).toContainText("Ansa A rough night restores nothing");
    await expectState(gm, ansa, { drained: 4 });
    await expectState(gm, corvin, { drained: 0, wounds: 1, provisions: 2 });
    await expectState(gm, pip, { idle: 0 });
  });

  await test.step("the third day: the shop is shut", async () => {
    await play(gm, "Meal");
    await expect(await unfold(gm, "Places")).toContainText("0 open");
    await headForShop("Day 3, Morning (middle) · Wednesday");
    await expect(visit).toContainText("Closed today");
    await play(gm, "Encounter");
    await close(visit);
    const loan = await open(ansas, "Borrow");
    await expect(loan).toContainText("The place is closed.");
    await close(loan);
    await play(
      gm,
      "Encounter",
      "Rest",
      "Encounter",
      "Encounter",
      "Meal",
      "Encounter",
      "Encounter",
      "Sleep",
      "Sleep",
      "Sleep",
    );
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
