import type { Locator, Page } from "@playwright/test";
// prettier-ignore
import {
  addPart, button, card, character, chooseAndLook, click, close, command, create, dialog, expectState, expectTrack,
  field, group, more, newWorld, notices, open, openSheet, option, play, press, saved, select, sheet, sidebar, state,
  submit, tick, tracker, visitOf, windowOf, write,
} from "./support/play.ts";
import { expect, loadDice, test } from "./support/table.ts";

const world = "templates";

/** Drags an entry out of a compendium's window, and onto the far side of a sheet's name. */
async function dropFromPack(page: Page, pack: string, name: string, onto: Locator) {
  await press(await sidebar(page, "Compendiums"), pack);
  const entries = windowOf(page, pack, ".compendium-directory");
  await button(entries, name).dragTo(onto.locator(".window-content"));
  // The sheet may now be in front of the compendium's close button.
  await button(entries, "Close window").dispatchEvent("click");
  await expect(entries).toHaveCount(0);
}

async function remove(gm: Page, tab: "Actors" | "Roll tables", name: string) {
  await press(await sidebar(gm, tab), `Options for ${name}`);
  await press(gm.locator("#context-menu"), "Delete");
  await press(windowOf(gm, `Delete ${name}?`), "Yes");
}

test("a playbook, an ability, gear and a Maturity can each be dropped on a kid @both", async ({ table }) => {
  const gm = await newWorld(table, world);
  const wren = await character(gm, "kid", "Wren", { state: { dots: { prowl: 2 } } });
  const hers = await openSheet(gm, "Wren");
  await dropFromPack(gm, "Playbooks", "The Boffin", hers);
  await expectTrack(hers, "Tinker dots", "2 of 4");
  await expectTrack(hers, "Prowl dots", "2 of 4");
  await dropFromPack(gm, "Abilities", "It Only Needs Tape", hers);
  await expect(notices(gm)).toContainText("Wren now has It Only Needs Tape.");
  await dropFromPack(gm, "Gear", "Catapult", hers);
  await expect(notices(gm)).toContainText("Wren now has Catapult.");

  const roll = await open(hers, "Tinker");
  await expect(option(await more(roll), "Catapult")).toHaveCount(0);
  await tick(roll, "It Only Needs Tape");
  await submit(roll, [1, 2, 6]);
  await expect(await card(gm, "Full success")).toContainText("It Only Needs Tape +1");
  await expectTrack(hers, "Idle Hours", "9 of 10 left");

  await dropFromPack(gm, "Maturities", "Lost in books", hers);
  const growing = dialog(gm, "Take a Maturity");
  await expect(option(growing, "Lost in books")).toBeChecked();
  await expect(growing).toContainText("Wren has no Maturity due.");
  await command(gm, "correct", { actor: wren, track: "cares", value: 4 });
  await expect(growing).toContainText("A Maturity: Lost in books");
  await submit(growing);
  await expectTrack(hers, "Idle Hours", "7 of 8 left");

  await press(hers, "Abilities and pockets");
  await press(hers, "Remove Catapult");
  await expect(group(hers, "Catapult")).toHaveCount(0);
  await press(hers, "Raise Snacks");
  await expect(field(hers, "Snacks")).toHaveValue("1");
  await write(hers, "Bucks", "1,200");
  await expectState(gm, wren, { snacks: 1, bucks: 1200 });
});

test("a GM writes gear, a Maturity and a playbook, and they work on a kid @release", async ({ table }) => {
  const gm = await newWorld(table, world);
  const wren = await character(gm, "kid", "Wren", { state: { cares: 4 } });
  await character(gm, "hero", "Ansa");
  const plimsolls = await create(gm, "Item", { name: "Plimsolls", type: "gear" });
  const book = await create(gm, "Item", { name: "The Climber", type: "playbook" });
  await create(gm, "Item", { name: "Patient", type: "maturity" });
  const drop = async (name: string, onto: Locator) =>
    button(await sidebar(gm, "Items"), name).dragTo(onto.locator(".window-content"));

  const gear = await openSheet(gm, "Plimsolls", "Items");
  await select(gear, "In the roll dialog, it offers", "+1 effect");
  await tick(gear, "Prowl");
  await expect.poll(() => saved(gm, plimsolls)).toMatchObject({ bonus: "effect", actions: ["prowl"] });
  await close(gear);

  const playbook = await openSheet(gm, "The Climber", "Items");
  await write(playbook, "XP question", "Did you go up?");
  await write(playbook, "Prowl", 9);
  await expect(notices(gm)).toContainText("Prowl must be a whole number from 0 to 4.");
  await write(playbook, "Prowl", 2);
  await drop("Plimsolls", playbook);
  await expect
    .poll(() => saved(gm, book))
    .toMatchObject({ question: "Did you go up?", dots: { prowl: 2 }, gear: [plimsolls] });
  await close(playbook);

  const hers = await openSheet(gm, "Wren");
  await drop("The Climber", hers);
  await expectTrack(hers, "Prowl dots", "2 of 4");
  await drop("Patient", hers);
  await submit(dialog(gm, "Take a Maturity"));
  await expectState(gm, wren, { maturities: [{ kind: "tag", tag: "Patient" }] });
  const roll = await open(hers, "Prowl");
  await tick(await more(roll), "Plimsolls");
  await submit(roll, [6, 1]);
  await expect(await card(gm, "Full success")).toContainText("Risky position, Great effect");
  await close(hers);

  await drop("Patient", await openSheet(gm, "Ansa"));
  await expect(notices(gm)).toContainText("Ansa cannot take Patient.");
});

test("a mistyped formula, and a deleted NPC or table, are explained and lose nothing @release", async ({ table }) => {
  const gm = await newWorld(table, world);
  const npc = await character(gm, "npc", "Widow Tallow");
  const callers = await create(gm, "RollTable", {
    name: "Callers",
    formula: "1d6",
    results: [{ range: [1, 6], description: "A curate" }],
  });
  const entry = { id: "counter", text: "The scales are out.", npcs: [npc], table: callers };
  const place = await create(gm, "Item", { name: "The Shop", type: "location", system: { entries: [entry] } });
  await command(gm, "start", { name: "Errands", members: [await character(gm, "hero", "Ansa")] });

  const shop = await openSheet(gm, "The Shop", "Items");
  await addPart(shop, "An amount");
  for (const [typed, said] of [
    ["1d6x100", "100 to 600"],
    ["2D6*100", "200 to 1,200"],
    ["1d6 x l00", "“1d6 x l00” cannot be read as dice."],
  ]) {
    await write(shop, "Its dice", typed);
    await expect(shop).toContainText(said);
  }
  await remove(gm, "Actors", "Widow Tallow");
  await remove(gm, "Roll tables", "Callers");
  await expect(shop).toContainText("Its roll table has been deleted.");
  await expect(button(shop, "(deleted)")).toBeVisible();
  await close(shop);

  await chooseAndLook(gm, "The Shop");
  const visit = visitOf(gm);
  for (const said of [
    entry.text,
    "cannot be read as dice",
    "Its roll table has been deleted.",
    "One of its NPCs has been deleted.",
  ]) {
    await expect(visit).toContainText(said);
  }
  expect((await state(gm)).places[place].entries).toMatchObject([{ ...entry, amount: "1d6 x l00" }]);

  await press(visit, "Open its page");
  await press(shop, "Edit");
  await write(shop, "Its dice", "1d6 x 100");
  await expect(shop).toContainText("100 to 600");
  await close(shop);
  await loadDice(gm, [3]);
  await press(visit, "Roll what is new");
  await expect(visit).toContainText("Amount: 300");
});

test("a slow click straight after typing is not lost to the save @release", async ({ table }) => {
  const gm = await newWorld(table, world);
  const place = await create(gm, "Item", { name: "The Shop", type: "location" });
  const shop = await openSheet(gm, "The Shop", "Items");
  await field(shop, "Name").fill("The Green Door");
  await button(shop, "Add an entry").hover();
  await gm.mouse.down();
  await expect.poll(async () => (await state(gm)).places[place].name).toBe("The Green Door");
  await gm.evaluate(() => new Promise(requestAnimationFrame));
  await gm.mouse.up();
  await expect(group(gm, "Entry 1:")).toBeVisible();
});

test("a player writes an ability on their sheet, and uses it once a day @release", async ({ table }) => {
  const gm = await newWorld(table, world);
  const wren = await character(gm, "kid", "Wren", { player: "player1" });
  await command(gm, "start", { name: "The Lost Kite", members: [wren], at: 12 });
  const player = await table.seat("player1", { world });
  const hers = await openSheet(player, "Wren");
  await press(hers, "Abilities and pockets");
  await click(button(hers, "Write your own").first());
  await write(dialog(player, "Wren: Ability"), "Name", "Scrumping");
  await submit(dialog(player, "Wren: Ability"));
  const writing = sheet(player, "Scrumping");
  await select(writing, "When used, it gives", "Snacks");
  await write(writing, "Amount", 2);
  await write(writing, "Cost in Hours", 1);
  await select(writing, "How often", "Once a day");
  await expect(group(hers, "Scrumping")).toContainText("1 Hour · Once a day");
  await close(writing);

  const ability = group(hers, "Scrumping");
  await submit(await open(ability, "Use"));
  await expectState(gm, wren, { snacks: 2, idle: 1 });
  await expect(button(ability, "Use")).toBeDisabled();
  await play(gm, "Sleep");

  const breakfast = await open(await tracker(gm), "Split or adjust");
  await select(group(breakfast, "Wren"), "Meal", "A snack");
  await submit(breakfast);
  await expect(field(hers, "Snacks")).toHaveValue("1");
  await expect(button(ability, "Use")).toBeEnabled();
});

test("gear is dragged to a friend, posted to chat and handed to a hero, all with undo @both @release", async ({
  table,
}) => {
  const gm = await newWorld(table, world);
  const wren = await character(gm, "kid", "Wren", {
    player: "player1",
    state: { perks: [{ kind: "gear", name: "Torch", description: "Dad's." }] },
  });
  const otis = await character(gm, "kid", "Otis", { player: "player2" });
  const ansa = await character(gm, "hero", "Ansa", { player: "player2" });
  const holders = async () => {
    const { kids, heroes } = await state(gm);
    return [wren, otis, ansa].filter((who) => (kids[who] ?? heroes[who]).perks.length > 0);
  };
  const player = await table.seat("player1", { world });
  const his = await openSheet(player, "Otis");
  await his.evaluate(
    ({ id }) => void Reflect.get(window, "foundry").applications.instances.get(id).setPosition({ left: 0, width: 260 }),
  );
  const hers = await openSheet(player, "Wren");
  await press(hers, "Abilities and pockets");

  await group(hers, "Torch").locator(".idle-face").dragTo(his.locator(".idle-portrait"));
  await expect.poll(holders).toEqual([otis]);
  await press(await card(player, "Gives Torch to Otis"), "Undo");
  await press(hers, "Post Torch to chat");
  await expect(await card(gm, "Dad's.")).toContainText("Torch");

  const giving = await open(hers, "Hand over Torch");
  await tick(giving, "Ansa");
  await submit(giving);
  await expect(group(await openSheet(gm, "Ansa"), "Torch")).toContainText("Dad's.");
  await press(hers, "Undo");
  await expect.poll(holders).toEqual([wren]);
});
