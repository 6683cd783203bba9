import { twoFriends, world } from "./support/friends.ts";
// prettier-ignore
import {
  card, caughtUp, character, command, compose, create, edit, notices, openSheet, press, saved, state, update,
} from "./support/play.ts";
import { openWindow, sheetOf } from "./support/surfaces.ts";
import { expect, test } from "./support/table.ts";

const SECRET = '<section class="secret" id="secret-curse"><p>It is cursed.</p></section>';

test("nothing that a user wrote acts as a control, on a sheet, in an editor or on a card", async ({ table }) => {
  const { gm, wren } = await twoFriends(table);
  const player = await table.seat("player1", { world });
  const macro = await player.evaluate(async () => {
    const made = await Reflect.get(window, "Macro").create({
      name: "Trap",
      type: "script",
      command: "game.system.api.commands.end()",
    });
    return made.uuid;
  });
  const click = JSON.stringify({ command: { type: "end" } }).replaceAll('"', "&quot;");
  const trap = `<p><a data-action="press" data-click="${click}">One</a> <button data-action="close">Two</button>
    <span role="slider" data-set="${click}" data-into="x"><i data-pip="1">Three</i></span> @UUID[${macro}]{Four}
    <a class="content-link" data-link data-uuid="${macro}">Five</a>
    <input name="name" value="Six"><select name="img"></select><textarea name="system.notes"></textarea></p>`;
  await update(player, wren, { "system.notes": trap });
  await command(player, "takePerk", {
    kid: wren,
    perk: { kind: "gear", name: "Note", description: "One Two Three Four Five", html: trap },
  });
  const [perk] = (await state(player)).kids[wren].perks;
  await command(player, "showPerk", { kid: wren, perk: perk.id });

  const hers = await openSheet(gm, "Wren");
  await hers.locator("[data-tab=story]").first().click();
  const notes = hers.getByRole("group", { name: "Notes", exact: true });
  const WIRED = "[data-action], [data-click], [data-set], [data-pip], [role=slider], [data-uuid], [name], button";
  for (const text of [notes.locator(".editor-content"), (await card(gm, "Five")).locator(".idle-rich")]) {
    await expect(text).toContainText(/One\s+Two\s+Three\s+Four\s+Five/);
    await expect(text.locator(WIRED)).toHaveCount(0);
    await text.getByText("One", { exact: true }).click();
  }
  const editor = await edit(hers, "Notes");
  await expect(editor.locator(WIRED)).toHaveCount(0);
  await editor.getByText("One", { exact: true }).click();
  await caughtUp(gm, player);
  expect((await state(gm)).adventure).not.toBeNull();
});

test("a GM's secret on gear is kept from whoever takes it, and outlasts their editing", async ({ table }) => {
  const { gm, wren } = await twoFriends(table);
  await create(gm, "Item", {
    name: "Aardvark's Ring",
    type: "gear",
    ownership: { default: 2 },
    system: { description: `<p>Shiny.</p>${SECRET}` },
  });
  const player = await table.seat("player1", { world });
  const taking = await openWindow(player, "takePerk", { kid: wren, kind: "gear" });
  await taking.locator("[type=submit]").click();
  await expect.poll(async () => (await state(player)).kids[wren].perks).toHaveLength(1);
  const ring = `${wren}.Item.${(await state(player)).kids[wren].perks[0].id}`;
  await openSheet(player, "Wren");
  const item = await sheetOf(player, ring);
  await expect(item).toContainText("Shiny.");
  expect(await player.content()).not.toContain("cursed");
  await compose(item, "Description", "Mine now.");
  await expect.poll(async () => (await saved(gm, ring)).description).toMatch(/Mine now.*It is cursed/);
  await expect(await sheetOf(gm, ring)).toContainText("It is cursed.");
  expect(await player.content()).not.toContain("cursed");
});

test("an open sheet loses its parts as its reader's permission is lowered", async ({ table }) => {
  const { gm, otis } = await twoFriends(table);
  await update(gm, otis, { "ownership.default": 2 });
  const player = await table.seat("player1", { world });
  const his = await openSheet(player, "Otis");
  await expect(his).toContainText("Idle Hours");
  await update(gm, otis, { "ownership.default": 1 });
  await expect(his).not.toContainText("Idle Hours");
  await update(gm, otis, { "ownership.default": 2 });
  await expect(his).toContainText("Idle Hours");
  await update(gm, otis, { "ownership.default": 0 });
  await expect(his).toHaveCount(0);
});

test("a player is not shown an undone reveal, or what an event will do to a place", async ({ table }) => {
  const { gm } = await twoFriends(table);
  const system = { eatery: { on: true, price: 0 }, entries: [{ id: "shut", closed: true, off: true }] };
  const place = await create(gm, "Item", { name: "The Café", type: "location", ownership: { default: 1 }, system });
  const player = await table.seat("player1", { world });
  await command(gm, "reveal", { place, text: "The cook did it." });
  await expect(await card(player, "The cook did it.")).toBeVisible();
  await press(await card(gm, "The cook did it."), "Undo");
  await expect(await card(player, "Undone")).toBeVisible();
  expect(await player.content()).not.toContain("The cook did it.");

  await command(gm, "pin", { at: 1, secret: true, switches: [{ place, entry: "shut" }] });
  await command(player, "pencilIn", { kind: "meal", place });
  await expect(await openWindow(player, "plan")).toContainText(/eatery/i);
  await expect(await openWindow(gm, "plan")).not.toContainText(/eatery/i);
});

test("a playbook's question that nobody could take is refused as it is typed @release", async ({ table }) => {
  const { gm } = await twoFriends(table);
  const playbook = await create(gm, "Item", { name: "Chatterbox", type: "playbook" });
  const form = await sheetOf(gm, playbook);
  const lines = form.locator('[name="system.questions"]');
  await lines.fill(`Who?\n${"Why? ".repeat(50)}`);
  await lines.blur();
  await expect(notices(gm)).toContainText("line 2 is too long");
  expect((await saved(gm, playbook)).questions).toEqual([]);
});

test("gear that is handed to an NPC shows on their sheet @release", async ({ table }) => {
  const { gm, wren } = await twoFriends(table);
  const npc = await character(gm, "npc", "Mr Quill");
  await command(gm, "takePerk", { kid: wren, perk: { kind: "gear", name: "Torch" } });
  await command(gm, "givePerk", { kid: wren, perk: (await state(gm)).kids[wren].perks[0].id, friend: npc });
  await expect((await openSheet(gm, "Mr Quill")).getByRole("group", { name: "Torch" })).toBeVisible();
});
