// Somebody else's working system, unchanged, as evidence about the practice table.
import { servePackages } from "../../tools/with-table.ts";
import { expect, loadDice, reload, test as base } from "./support/table.ts";

const checkout = process.env.AFF2E;

const test = base.extend({
  address: [
    async ({}, use) => {
      const served = await servePackages({ system: checkout });
      await use(served.address);
      await served.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ address }, use) => use(address),
});

test.skip(!checkout, "Skipped: set AFF2E to a checkout of hodpub/aff2e to run these.");

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const tab = (sheet, name) => sheet.locator(`nav [data-tab="${name}"]`).click();
const hero = (page, read) => page.evaluate(`(${read})(game.actors.getName("Mira"))`);

/** The system greets each seat with a dialog. */
async function sit(table, seat) {
  const page = await table.seat(seat);
  await press(page, "Play!");
  return page;
}

async function create(gm, directory, name, type) {
  await press(gm, directory);
  await press(gm.locator(".sidebar-tab.active"), "Create");
  await gm.getByRole("dialog").getByLabel("Name").fill(name);
  await gm.getByRole("dialog").getByLabel("Type").selectOption(type);
  await press(gm.getByRole("dialog"), "Create");
  return gm.locator(`.sheet.${directory === "Actors" ? "actor" : "item"}`);
}

async function makeHero(gm) {
  const sheet = await create(gm, "Actors", "Mira", "character");
  for (const part of ["max", "value"]) {
    const input = sheet.locator(`[name="system.characteristics.skill.${part}"]`);
    await input.fill("7");
    await input.blur();
    await expect(input).toHaveAttribute("value", "7");
  }
  return sheet;
}

test("AFF: a new character has the system's picture, frame buttons and menu", async ({ table }) => {
  const gm = await sit(table, "gm");
  const sheet = await makeHero(gm);
  expect(await hero(gm, (actor) => [actor.img, actor.prototypeToken.actorLink])).toEqual([
    "systems/aff2e/assets/icons/hero.svg",
    true,
  ]);
  await loadDice(gm, [3, 4]);
  await sheet.locator('.window-header [data-roll="2d6"]').click();
  await expect(gm.locator(".chat-message .dice-total")).toHaveText("7");
  await press(sheet, "Toggle controls");
  await expect(gm.locator("#context-menu button")).toHaveText([/MP|Magic Points/]);
  await expect(gm.locator("#settings .documentation a")).toContainText("Manual");
});

test("AFF: a biography is edited, enriched and kept", async ({ table }) => {
  const gm = await sit(table, "gm");
  const sheet = await makeHero(gm);
  const uuid = await hero(gm, (actor) => actor.uuid);
  await tab(sheet, "biography");
  const editor = sheet.locator('prose-mirror[name="system.biography"]');
  await press(editor, "Edit");
  await gm.keyboard.type(`Born by the river.\nSee @UUID[${uuid}].`);
  await press(editor, "Save");
  await expect(editor.getByRole("link", { name: "Mira" })).toBeVisible();
  await reload(gm);
  expect(await hero(gm, (actor) => actor.system.biography)).toBe(`<p>Born by the river.</p><p>See @UUID[${uuid}].</p>`);
});

test("AFF: a dropped talent's effect applies, and shows in the Skill roll's dialog and card", async ({ table }) => {
  test.slow();
  const [gm, player] = [await sit(table, "gm"), await sit(table, "player1")];
  const talent = await create(gm, "Items", "Keen Eye", "talent");
  await tab(talent, "effects");
  await talent.locator('[data-effect-type="passive"] [data-action="createDoc"]').click();
  // The links are only glyphs, which the table does not draw.
  await talent.locator('.effect [data-action="viewDoc"]').dispatchEvent("click");
  await gm.getByLabel("Key 1").fill("system.skillBonus");
  await gm.getByLabel("Value 1").fill("2");
  await press(gm, "Save");
  await expect(gm.getByLabel("Key 1")).toHaveCount(0);
  await press(talent, "Close window");

  const sheet = await makeHero(gm);
  await press(gm, "Items");
  await gm.locator("#items .entry").dragTo(sheet.locator(".window-title"));
  await expect.poll(() => hero(player, (actor) => actor.system.skillBonus)).toBe(2);
  expect(await hero(gm, (actor) => actor.overrides)).toEqual({ system: { skillBonus: 2 } });

  await sheet.locator('[data-roll-type="skill"]').click();
  const dialog = gm.locator(".roll-dialog");
  await expect(dialog.locator("label.target")).toHaveText("9");
  await expect(dialog.locator(".breakdown")).toContainText("Keen Eye");
  await loadDice(gm, [3, 5]);
  await press(dialog, "Public roll");
  const card = player.locator(".chat-message");
  await expect(card.locator(".roll-under .dice-total")).toHaveText(/^\s*Success\W*8\s+9\s*$/i);
  await expect(card.locator(".flavor-text")).toHaveText("Skill");
  await expect(card.getByRole("img", { name: "Mira" })).toBeVisible();
  await card.locator(".dice-total").click();
  await expect(card.locator(".dice-rolls li")).toHaveText(["3", "5"]);
  await expect(card.locator(".breakdown li").last()).toHaveText(/2:\s*Keen Eye/);

  // A checkout's style sheet is not built, and without it this tab has no height.
  await tab(sheet, "talents");
  await sheet.locator(".item-details").dispatchEvent("contextmenu");
  await press(gm, "Delete");
  await press(gm, "Yes");
  await expect.poll(() => hero(player, (actor) => actor.system.skillBonus)).toBe(0);
});

test("AFF: every type's sheet draws, with its fields labelled", async ({ table }) => {
  const gm = await sit(table, "gm");
  const labels = await gm.evaluate(async () => {
    const found = {};
    for (const Class of [Actor, Item]) {
      for (const type of Class.TYPES) {
        const { sheet } = await Class.create({ name: type, type });
        await sheet.render({ force: true });
        found[type] = [...sheet.element.querySelectorAll(".form-group > label")].map((label) => label.textContent);
        await sheet.close();
      }
    }
    return found;
  });
  expect(Object.keys(labels)).toHaveLength(12);
  expect(labels.armour).toEqual(expect.arrayContaining(["Equipped", "City Price"]));
});
