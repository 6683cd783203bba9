// Somebody else's working system for version 14, unchanged, with the module on and its fields picked by hand.
import { dayStack, macro, play, testIn } from "./support/hosts.ts";
// prettier-ignore
import {
  card, close, enrol, member, open, press, select, sidebar, submit, update, windowOf, write,
} from "./support/play.ts";
import { expect, loadDice } from "./support/table.ts";

const checkout = process.env.DRAGONBANE;
const test = testIn(checkout);

test.skip(!checkout, "Skipped: set DRAGONBANE to a checkout of pafvel/dragonbane to run these.");
test.use({ generation: 14 });

// Its art is not free to copy, so a checkout may lack it.
test.beforeEach(({ context }) => context.route("**/dragonbane/art/**", (route) => route.fulfill({ status: 204 })));

const sheetOf = (page) => windowOf(page, "Mira");

const savedMira = (page) =>
  page.evaluate(() =>
    JSON.parse(JSON.stringify(game.actors.getName("Mira"), (key, value) => (key === "_stats" ? undefined : value))),
  );

async function expectMira(page, values) {
  const read = () => {
    const { system, items, statuses } = game.actors.getName("Mira");
    return {
      hitPoints: system.hitPoints.value,
      coins: Object.values(system.currency),
      rations: items.map((item) => item.system.quantity),
      exhausted: [system.conditions.str.value, statuses.has("dragonbane.condition.exhausted")],
    };
  };
  await expect.poll(() => page.evaluate(read)).toMatchObject(values);
}

async function type(sheet, name, value) {
  const input = sheet.locator(`input[name="${name}"]`);
  await input.fill(String(value));
  await input.blur();
  await expect(input).toHaveAttribute("value", String(value));
}

/** On Dragonbane's own sheets: Constitution 13, one gold coin, three copper and one ration. */
async function makeMira(gm) {
  await press(await sidebar(gm, "Actors"), "Create");
  await write(gm.getByRole("dialog"), "Name", "Mira");
  await gm.getByRole("dialog").getByLabel("Type").selectOption("character");
  await press(gm.getByRole("dialog"), "Create");
  const sheet = sheetOf(gm);
  await type(sheet, "system.attributes.con.value", 13);
  await sheet.locator('nav [data-tab="inventory"]').click();
  await type(sheet, "system.currency.gc", 1);
  await type(sheet, "system.currency.cc", 3);
  // The button is only a glyph, which the table does not draw.
  await sheet.locator('[data-action="createItem"][data-type="item"]').first().dispatchEvent("click");
  await sheet.getByText("New Item").click();
  const item = gm.locator(".sheet.item");
  await type(item, "name", "Field Ration");
  await close(item);
  await close(sheet);
  return gm.evaluate(() => game.actors.getName("Mira").uuid);
}

async function pickFields(gm) {
  const picking = await open(await dayStack(gm), "Sheet fields");
  await select(picking, "A loss changes", /\(hitPoints\.value\)/);
  await select(picking, "Money is", /\(currency\.sc\)/);
  for (const [index, [coin, worth]] of Object.entries({ gc: "100", cc: "1" }).entries()) {
    await picking.getByLabel("Another coin").nth(index).selectOption(`system.currency.${coin}`);
    await picking
      .getByLabel("Its worth")
      .nth(index + 1)
      .fill(worth);
  }
  await picking.getByLabel("Its worth").first().fill("10");
  await select(picking, "Food is", "Item: Field Ration");
  await write(picking, "Meals in each one", 2);
  await select(picking, "Fatigue is", "Status: Exhausted");
  await expect(picking).toContainText("hit points 13, stops at 1");
  await submit(picking);
}

test("Dragonbane: a character is made, and a day is played and undone @release", async ({ table }) => {
  test.slow();
  const gm = await table.seat("gm", { world: "guest" });
  await close(windowOf(gm, "Drakar och Demoner"));
  const mira = await makeMira(gm);
  await update(gm, mira, { ownership: { [await enrol(gm, "player1")]: 3 } });
  const player = await table.seat("player1", { world: "guest" });
  await expectMira(player, { hitPoints: 13, coins: [1, 0, 3], rations: [1] });
  await pickFields(gm);
  await submit(await open(await dayStack(gm), "Start adventure"));
  const atFirst = await savedMira(gm);

  await test.step("a Meal opens her ration", async () => {
    await play(gm, "Meal");
    await expectMira(player, { coins: [1, 0, 3], rations: [] });
  });

  await test.step("a third Encounter makes her Exhausted, which is a bane in Dragonbane's own roll", async () => {
    await play(gm, "Encounter", "Encounter", "Encounter");
    await expectMira(player, { exhausted: [true, true] });
    await press(await sidebar(player, "Actors"), "Mira");
    await sheetOf(player).locator('[data-action="rollAttribute"][data-attribute="str"]').click();
    await expect(player.locator('[name="banes.Exhausted"]')).toBeChecked();
    await loadDice(player, [4, 17], 20);
    await press(player.getByRole("dialog"), "Roll");
    await expect((await card(gm, "STR")).locator(".dice-total")).toHaveText("17");
  });

  await test.step("her sheet saves all that it shows, and the fatigue still ends with a Rest", async () => {
    await sheetOf(player).locator('nav [data-tab="inventory"]').click();
    for (const copper of [4, 3]) await type(sheetOf(player), "system.currency.cc", copper);
    await play(gm, "Rest");
    await expectMira(player, { exhausted: [false, false] });
  });

  await test.step("a missed Meal costs a hit point, and a late one is the rest of the ration", async () => {
    await play(gm, "Encounter", "Encounter", "Meal");
    await expect(member(await dayStack(player), "Mira")).toContainText("12/13");
    await expectMira(player, { hitPoints: 12, coins: [1, 0, 3] });
  });

  await test.step("a bed is paid for in silver, with change from the gold", async () => {
    await play(gm, "Encounter", "Sleep", "Sleep", "Sleep");
    await expectMira(player, { coins: [0, 9, 3] });
  });

  for (let scene = 0; scene < 12; scene++) expect(await macro(gm, "return api.undo();")).toMatchObject({ ok: true });
  await expect(await dayStack(gm)).toContainText("Ready");
  await expect.poll(() => savedMira(player)).toEqual(atFirst);
});
