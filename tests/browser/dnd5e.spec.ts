// The module inside dnd5e, unchanged, with two of its own ready characters.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { parse } from "yaml";
import { dayStack, headFor, macro, play, sit, testIn } from "./support/hosts.ts";
import { check, failuresIn } from "./support/install-check.ts";
// prettier-ignore
import {
  button, card, configure, create, dialog, enrol, group, member, nextScenes, open, openOnStage, openStage, option, press, reach, select,
  submit, tick, visitOf, windowOf,
} from "./support/play.ts";
import { expect, loadDice, setLag, type Table } from "./support/table.ts";

const checkout = process.env.DND5E ?? "";
const test = testIn(checkout);
const HOST = { greeting: "" };

test.skip(!checkout, "Skipped: set DND5E to a checkout of foundryvtt/dnd5e 5.3.3 to run these.");

/** Core's icons are not on the table, so nobody has a picture. */
function premade(name: string, { currency, rations }) {
  const text = readFileSync(join(checkout, `packs/_source/actors24/premades/level-1/${name}.yml`), "utf8");
  const data = parse(text, (key, value) => (key === "img" ? undefined : value));
  data.system.currency = currency;
  data.items.find((item) => item.name === "Rations").system.quantity = rations;
  return data;
}

async function seatParty(table: Table) {
  // dnd5e looks for its spell lists in its packs, which a checkout has not built.
  if (!existsSync(join(checkout, "packs/content24"))) table.expectError(/could not be found to register as spell list/);
  const gm = await sit(table, HOST, "gm");
  const ownedBy = async (seat) => ({ ownership: { [await enrol(gm, seat)]: 3 } });
  await create(gm, "Actor", {
    ...premade("riswynn", { currency: { pp: 1, cp: 7 }, rations: 3 }),
    ...(await ownedBy("player1")),
  });
  await create(gm, "Actor", {
    ...premade("merric", { currency: { ep: 1, sp: 8 }, rations: 1 }),
    ...(await ownedBy("player2")),
  });
  return { gm, player: await sit(table, HOST, "player1") };
}

/** Runs a macro in which `actor` is the character of this name. */
const withActor = (page: Page, name: string, code: string) =>
  macro(page, `const actor = game.actors.getName("${name}"); ${code}`);

const expectSheet = (page: Page, name: string, values: object) =>
  expect
    .poll(() =>
      withActor(
        page,
        name,
        `const { currency, attributes: { exhaustion, hp } } = actor.system;
        const rations = actor.items.getName("Rations")?.system.quantity ?? 0;
        return { ...currency, exhaustion, hp: hp.value, rations, effects: actor.effects.map(({ name }) => name) };`,
      ),
    )
    .toMatchObject(values);

/** All that is saved of every actor, but for when it was saved. An item that comes back may do so last. */
const characters = (page: Page) =>
  macro(
    page,
    `const saved = game.actors.map((actor) => actor.toObject());
    for (const { items } of saved) items.sort((a, b) => a._id.localeCompare(b._id));
    return JSON.parse(JSON.stringify(saved, (key, value) => (key === "_stats" ? undefined : value)));`,
  );

const asked = (player: Page) => group(windowOf(player, "Waiting for you"), "The GM asks Riswynn to roll");

/** Finishes dnd5e's own roll dialog with a 10, and gives the roll as the GM has it. */
async function rollTen(player: Page, gm: Page) {
  const rolled = () => macro(gm, "return game.messages.filter(({ rolls }) => rolls[0]?.d20).length");
  const before = await rolled();
  await player.evaluate("CONFIG.Dice.randomUniform = () => 1 - 9.5 / 20");
  await press(player.locator(".roll-configuration"), "Normal");
  await expect.poll(rolled).toBe(before + 1);
  return macro(
    gm,
    `const { flavor, rolls: [roll] } = game.messages.contents.findLast(({ rolls }) => rolls[0]?.d20);
    return { flavor, formula: roll.formula, total: roll.total, target: roll.options.target };`,
  );
}

test("dnd5e: a GM who has just switched the module on loads Candlewick, plays a day, and undoes it", async ({
  table,
}) => {
  const { gm, player } = await seatParty(table);
  const atFirst = await characters(gm);
  await gm
    .locator("#chat .idle-welcome")
    .getByRole("button", { name: /^Start High Water at Candlewick/ })
    .click();
  const [stack, watched] = [await dayStack(gm), await dayStack(player)];
  await expect(watched.locator(".idle-member")).toHaveText([/Merric|Riswynn/, /Merric|Riswynn/]);
  await expect(member(watched, "Riswynn")).toContainText("10 gp");

  await test.step("one ration is both of the day's Meals", async () => {
    await play(gm, "Meal");
    await expectSheet(player, "Riswynn", { rations: 2 });
    await expectSheet(player, "Merric", { rations: 0 });
    await play(gm, "Encounter", "Rest", "Encounter", "Encounter", "Meal");
    await expectSheet(player, "Riswynn", { rations: 2, pp: 1 });
    await expect(stack).not.toContainText("loss");
  });

  await test.step("fatigue is in dnd5e's own skill roll", async () => {
    await play(gm, "Encounter", "Encounter");
    await headFor(gm, "The Eel and Ladle");
    await play(gm, "Encounter");
    await expectSheet(player, "Riswynn", { effects: ["Fatigue 1"] });
    await withActor(player, "Riswynn", `void actor.rollSkill({ skill: "ste" })`);
    const roll = await rollTen(player, gm);
    expect(roll.formula).toContain("1[Fatigue]");
    expect(roll.total).toBe(10 + 7 - 1);
  });

  await test.step("a place's test is rolled with a skill of the player's choice, and its modifier", async () => {
    await openStage(stack);
    await submit(await openOnStage(visitOf(gm), "Riswynn"));
    const choosing = await open(asked(player), "Roll");
    await expect(choosing).toContainText("Follow the skiff");
    await tick(choosing, "Stealth");
    await submit(choosing);
    expect(await rollTen(player, gm)).toMatchObject({ flavor: "Dexterity (Stealth) Check", total: 10 + 7 - 1 - 1 });
    await expect(asked(player)).toHaveCount(0);
  });

  await test.step("a bed is paid for with change, and the night's card offers their own long rest", async () => {
    await headFor(gm, "The Hammock Loft");
    await expect(await reach(nextScenes(stack), "The whole night")).toContainText("1 gp");
    await play(gm, "The whole night");
    await expectSheet(player, "Riswynn", { pp: 0, gp: 9, cp: 7, effects: [] });
    await expectSheet(player, "Merric", { ep: 0, sp: 3 });
    await expect(button(await card(player, "The Hammock Loft"), /Riswynn.*Long Rest/)).toBeEnabled();
  });

  await test.step("undo it all", async () => {
    await player.close();
    const newest = (await open(stack, "History")).getByRole("group").first();
    while (await macro(gm, "return !!api.state().adventure")) {
      const undo = JSON.stringify(await button(newest, "Undo").getAttribute("data-click"));
      await press(newest, "Undo");
      await expect(dialog(gm, "History").locator(`[data-click=${undo}]`)).toHaveCount(0);
    }
    expect(await characters(gm)).toEqual(atFirst);
  });
});

test("dnd5e: exhaustion, if the GM opts for it, and their own long rest @release", async ({ table }) => {
  const { gm, player } = await seatParty(table);
  const scenes = (...kinds: string[]) =>
    macro(gm, `for (const kind of ${JSON.stringify(kinds)}) await api.commands.scene({ kind });`);
  await withActor(gm, "Merric", `await actor.update({ "system.attributes": { exhaustion: 5, hp: { value: 9 } } })`);
  await macro(gm, `await game.settings.set("day-stack", "worldTime", true)`);
  await macro(gm, `await api.commands.start({ name: "Go", members: game.actors.map(({ uuid }) => uuid) })`);
  const stack = await dayStack(gm);

  await test.step("a loss is only counted", async () => {
    await play(gm, "Encounter");
    await expect(member(stack, "Riswynn")).toContainText("1 loss");
    await expectSheet(player, "Riswynn", { exhaustion: 0 });
    await macro(gm, "await api.undo()");
  });

  await configure(gm, async (form) => {
    await option(form, "Losses bring exhaustion").check();
    await select(form, "Prices are in", "Silver");
  });
  await expect(member(await dayStack(gm), "Riswynn")).toContainText("100 sp");

  await test.step("an undo on the heels of the loss leaves no exhaustion behind", async () => {
    const before = await characters(gm);
    await setLag(gm, 150);
    await macro(gm, `await api.commands.scene({ kind: "encounter" }); await api.undo();`);
    await setLag(gm, 0);
    await expect.poll(() => characters(player)).toEqual(before);
  });

  await test.step("two losses in a day are one level, and never the sixth", async () => {
    await expect(await reach(nextScenes(stack), "Encounter")).toContainText("+1 Exhaustion");
    await scenes("encounter", "encounter", "rest", "encounter", "encounter", "rest", "encounter", "encounter", "rest");
    await expectSheet(player, "Riswynn", { exhaustion: 1, effects: ["Exhaustion 1"] });
    await expectSheet(player, "Merric", { exhaustion: 5, effects: ["Exhaustion 5"] });
    await expect(member(stack, "Merric")).toContainText("Exhaustion 5/6");
  });

  await test.step("a test that names its skill and its DC is rolled at once", async () => {
    await withActor(gm, "Riswynn", `await api.commands.askTest({ actor: actor.uuid, test: "stealth, DC 14" })`);
    await press(asked(player), "Roll");
    expect(await rollTen(player, gm)).toMatchObject({ total: 10 + 7 - 2, target: 14 });
    await withActor(
      gm,
      "Riswynn",
      `await api.commands.askTest({ actor: actor.uuid, test: "Wisdom save", modifier: 2 })`,
    );
    await press(asked(player), "Roll");
    expect(await rollTen(player, gm)).toMatchObject({ flavor: "Wisdom Saving Throw", total: 10 + 1 - 2 + 2 });
  });

  await test.step("their long rest heals, once, and no more time passes", async () => {
    await macro(gm, `await api.commands.scene({ night: true, bed: "given" })`);
    const time = await gm.evaluate("game.time.worldTime");
    // By dnd5e's own calendar, it is the start of the last Sleep.
    expect(await gm.evaluate("game.time.components.hour")).toBe(4);
    const night = await card(gm, "Long Rest earned");
    await submit(await open(night, /Merric.*Long Rest/));
    await expectSheet(player, "Merric", { exhaustion: 4, hp: 14 });
    await expect(button(night, /Merric.*Long Rest/)).toHaveCount(0);
    await submit(await open(await card(player, "Long Rest earned"), /Riswynn.*Long Rest/));
    await expectSheet(gm, "Riswynn", { exhaustion: 0, effects: [] });
    await expect(member(await dayStack(gm), "Riswynn")).not.toContainText("loss");
    expect(await gm.evaluate("game.time.worldTime")).toBe(time);
  });
});

test("dnd5e: the install check passes, and a rolled wage buys rations for someone with none @release", async ({
  table,
}) => {
  const { gm, player } = await seatParty(table);
  const report = await check(gm);
  expect(failuresIn(report)).toEqual([]);
  expect(report).toMatch(/All \d+ checks passed/);

  await withActor(gm, "Merric", `await actor.items.getName("Rations").delete()`);
  const atFirst = await characters(gm);
  const atPlace = (name: string, code: string) =>
    withActor(gm, "Merric", `const place = game.journal.getName("${name}"); ${code}`);
  await macro(gm, `await api.open("loadCandlewick")`);
  await atPlace("The Hammock Loft", `await api.commands.scene({ kind: "encounter", place })`);
  await loadDice(gm, [4]);
  await atPlace("The Hammock Loft", `await api.commands.work({ actor, place, entry: "sails" })`);
  await expect(await card(player, "Merric")).toContainText("4 gp");
  await atPlace(
    "The Eel and Ladle",
    `await api.commands.scene({ kind: "encounter", place });
    await api.commands.buy({ actor, place, entry: "hatch", ware: "pie", count: 3 });`,
  );
  await expectSheet(player, "Merric", { gp: 1, ep: 1, sp: 8, rations: 3 });
  await expect(member(await dayStack(player), "Merric")).toContainText(/6\s+2 gp/);

  await macro(gm, "for (let step = 0; step < 4; step++) await api.undo();");
  expect(await characters(gm)).toEqual(atFirst);
});

test("dnd5e: a long rest from the sheet, before the night is played or after, is not offered again @release", async ({
  table,
}) => {
  const { gm } = await seatParty(table);
  const rest = (name: string, kind = "long") => withActor(gm, name, `await actor.${kind}Rest({ dialog: false })`);
  const offer = async (name: string) => button(await card(gm, "Long Rest earned"), new RegExp(`${name}.*Long Rest`));
  await macro(gm, `await api.commands.start({ name: "Go", members: game.actors.map(({ uuid }) => uuid), at: 9 })`);
  await rest("Riswynn");
  await macro(gm, `await api.commands.scene({ kind: "encounter" })`);
  await rest("Riswynn", "short");
  await rest("Merric");
  await macro(gm, `await api.commands.scene({ night: true, bed: "given" })`);
  await expect(await offer("Merric")).toHaveAccessibleDescription(/Merric has already taken this rest/);
  await expect(await offer("Merric")).toBeDisabled();
  await expect(await offer("Riswynn")).toBeEnabled();
  await rest("Riswynn");
  await expect(await offer("Riswynn")).toBeDisabled();

  await macro(gm, `await api.commands.skipTo({ at: 22 }); await api.commands.scene({ night: true, bed: "given" })`);
  await expect(await offer("Riswynn")).toBeEnabled();
});
