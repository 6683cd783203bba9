import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { character, create, newWorld, openSheet, press, sidebar, update, windowOf, write } from "./support/play.ts";
import { expect, test } from "./support/table.ts";

const prototypeOf = (gm: Page, name: string) =>
  gm.evaluate((given) => Reflect.get(window, "game").actors.getName(given)?.toObject().prototypeToken, name);

test("tokens start linked but for an NPC's, follow their actor, and keep their settings in a copy @both", async ({
  table,
}) => {
  const gm = await newWorld(table, "tokens");
  const tab = gm.getByRole("navigation", { name: "Sidebar tabs" }).getByRole("button", { name: "Day Stack" });
  await expect(tab).toBeVisible();
  expect(await gm.evaluate("CONFIG.ui.sidebar.TABS.combat.icon + CONFIG.Combat.sidebarIcon")).not.toContain("swords");
  const artwork = await gm.evaluate(`[Actor, Item].flatMap(({ implementation }) =>
    [undefined, { type: "a-module.thing" }].map((data) => implementation.getDefaultArtwork(data).img))`);
  expect(artwork).toEqual(Array(4).fill(expect.stringMatching(/^(?!systems\/idle-hours)./)));

  await gm.evaluate(`game.settings.set("core", "prototypeTokenOverrides", { base: { displayBars: 50 } })`);
  const wren = await character(gm, "kid", "Wren");
  await character(gm, "npc", "Mr Sleet");
  expect(await prototypeOf(gm, "Wren")).toMatchObject({
    actorLink: true,
    displayBars: 50,
    bar1: { attribute: "left" },
  });
  expect(await prototypeOf(gm, "Mr Sleet")).toMatchObject({ actorLink: false });

  await gm.evaluate(`(async () => {
    const kid = game.actors.getName("Wren");
    const placed = async (data) => (await kid.getTokenDocument(data)).toObject();
    await Scene.create({ name: "The beach", tokens: [await placed(), await placed({ name: "A ghost" })] });
  })()`);
  const hers = await openSheet(gm, "Wren");
  await write(hers, "Name", "Juno");
  const img = "systems/idle-hours/assets/portraits/dee-marlowe.svg";
  await press(gm.locator(".idle-kid"), "Picture");
  await write(windowOf(gm, "Choose an image"), "Image path", img);
  await press(windowOf(gm, "Choose an image"), "Select");
  await expect
    .poll(() => gm.evaluate("game.scenes.getName('The beach').tokens.map(({ name, texture }) => [name, texture.src])"))
    .toEqual([
      ["Juno", img],
      ["A ghost", img],
    ]);
  expect(await prototypeOf(gm, "Juno")).toMatchObject({ name: "Juno", texture: { src: img } });

  await update(gm, wren, { prototypeToken: { actorLink: false, bar1: { attribute: null } } });
  await press(await sidebar(gm, "Actors"), "Options for Juno");
  await press(gm.locator("#context-menu"), "Duplicate");
  await expect
    .poll(() => prototypeOf(gm, "Juno (Copy)"))
    .toMatchObject({ actorLink: false, bar1: { attribute: null } });
});

test("a kid that is made from exported data keeps the token that it had @release", async ({ table }) => {
  const gm = await newWorld(table, "tokens");
  await update(gm, await character(gm, "kid", "Wren"), { prototypeToken: { actorLink: false } });
  const saving = gm.waitForEvent("download");
  await gm.evaluate("game.actors.getName('Wren').exportToJSON()");
  const data = JSON.parse(await readFile(await (await saving).path(), "utf8"));
  await create(gm, "Actor", { ...data, name: "Juno", _stats: { exportSource: data._stats.exportSource } });
  expect(await prototypeOf(gm, "Juno")).toMatchObject({ actorLink: false });
});
