import { twoFriends } from "./support/friends.ts";
// prettier-ignore
import {
  button, close, create, field, group, notices, open, openSheet, option, press, saved, sheet, sidebar, update, write,
} from "./support/play.ts";
import { sheetOf } from "./support/surfaces.ts";
import { expect, forgetPacks, test } from "./support/table.ts";

test("what is in a compendium can be followed and edited, or says why not @both @doubts", async ({ table }) => {
  const gm = await table.seat("gm", { world: "packs" });
  const wren = await create(gm, "Actor", { name: "Wren", type: "kid", system: { state: { bucks: 3 } } });
  const [gear = "", kid = ""] = await gm.evaluate<string[]>(`Promise.all(
    [[Item, "Rope", "gear"], [Actor, "Spare", "kid"]].map(async ([Class, name, type]) => {
      const made = { type: Class.documentName, label: "Our " + type };
      const pack = await foundry.documents.collections.CompendiumCollection.createCompendium(made);
      return (await Class.implementation.create({ name, type }, { pack: pack.collection })).uuid;
    }))`);

  await test.step("a home-made pack's item is offered as it is now", async () => {
    const hers = await openSheet(gm, "Wren");
    await press(hers, "Abilities and pockets");
    const choosing = await open(hers, "Choose gear");
    await expect(option(choosing, "Rope")).toHaveCount(1);
    await forgetPacks(gm);
    await write(await sheetOf(gm, gear), "Name", "Skipping rope");
    await close(sheet(gm, "Skipping rope"));
    await expect(option(choosing, "Skipping rope")).toHaveCount(1);
    await close(choosing);
    await close(hers);
  });

  await test.step("an actor in an unlocked pack takes texts, and says why it does not roll", async () => {
    const spare = await sheetOf(gm, kid);
    await expect(spare).toContainText("This is in a compendium. Import it into the world to roll");
    await expect(button(spare, "Prowl")).toBeDisabled();
    await press(spare, "Story");
    await write(spare, "Gang", "The Owls");
    await expect.poll(() => gm.evaluate(async (uuid) => (await fromUuid(uuid)).system.gang, kid)).toBe("The Owls");
    await close(spare);
  });

  await test.step("a locked playbook's links open, and its sheet's height can be dragged", async () => {
    const boffin = await sheetOf(gm, "Compendium.idle-hours.playbooks.Item.bookBoffin000000");
    await expect(field(boffin, "XP question")).toBeDisabled();
    await expect(button(boffin, "Edit")).toHaveCount(0);
    const height = async () => (await boffin.boundingBox())?.height ?? 0;
    const before = await height();
    await boffin.locator(".window-resize-handle").dragTo(field(boffin, "XP question"), { force: true });
    expect(await height()).toBeLessThan(before - 100);
    await press(boffin, "The Mark Two");
    await close(sheet(gm, "The Mark Two"));
    await close(boffin);
  });

  await test.step("Import Data refuses a later release's file", async () => {
    const later = { name: "Later", type: "kid", system: { format: 99, state: { bucks: "plenty" } } };
    await press(await sidebar(gm, "Actors"), "Options for Wren");
    const chooser = gm.waitForEvent("filechooser");
    await press(gm.locator("#context-menu"), "Import data");
    const buffer = Buffer.from(JSON.stringify(later));
    await (await chooser).setFiles({ name: "later.json", mimeType: "application/json", buffer });
    await expect(notices(gm)).toContainText("This was saved by a later release.");
    expect(await saved(gm, wren)).toMatchObject({ format: 3, state: { bucks: 3 } });
  });
});

test("a place's new rows are saved whole, and rows that a macro made can be removed @release", async ({ table }) => {
  const { gm } = await twoFriends(table);
  const place = await create(gm, "Item", { name: "The Den", type: "location" });
  await update(gm, place, { "system.entries": [{ text: "A spider" }, { text: "A draught", amount: "10-20 gp" }] });
  const den = await openSheet(gm, "The Den", "Items");
  const sent = await gm.evaluateHandle(() => {
    const rows: object[] = [];
    Reflect.get(window, "Hooks").on(
      "preUpdateItem",
      (_item, { system }) => void rows.push(...Object.values(system.entries)),
    );
    return rows;
  });
  await press(den, "Edit");
  await press(den, "Add an entry");
  await expect(group(den, /^Entry \d/)).toHaveCount(3);
  const { entries } = await saved(gm, place);
  expect(await sent.jsonValue()).toEqual([Object.values(entries)[2]]);
  await expect(den).toContainText("10 to 20");

  await press(await open(den, "Remove Entry 1:"), "Remove Entry 1:");
  await expect(group(den, /^Entry \d/)).toHaveCount(2);
  await expect(group(den, "Entry 1:")).toContainText("A draught");
});
