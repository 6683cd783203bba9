// The tiny module, inside the tiny system.
import { it } from "vitest";
import { bundle, createServer, joinTable, readManifest } from "../../tools/practice-table/headless.ts";
import { expect } from "../browser/support/table.ts";
import { openWren, press, table, useBrowser } from "./support/browser.ts";

useBrowser({ withModule: true });

it("runs a module's scripts in order, lists it as active, and lays its styles over the system's", async () => {
  const gm = await table.seat("gm");
  const module = await gm.evaluate(() => game.modules.get("tiny-module"));
  expect(module).toMatchObject({ active: true, version: "0.0.2", api: { loaded: ["script", "esmodule"] } });
  await expect((await openWren(gm)).locator(".tiny")).toHaveCSS("display", "grid");
});

it("draws a module's tab from its template and translations, and carries its socket", async () => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  await press(player, "Bell");
  await press(player, "Rung 0 times");
  await expect(gm.locator("#bell")).toHaveText("Rung 1 times");
});

it("offers a module's packs for this system, and its subtypes", async () => {
  const gm = await table.seat("gm");
  const sheet = await openWren(gm);
  await press(gm, "Compendiums");
  await expect(gm.locator("#compendium .entry-name span")).toHaveText(["Gear", "Charms"]);
  await gm.getByRole("button", { name: "Charms" }).click();
  await gm.getByRole("button", { name: "Acorn", exact: true }).dragTo(sheet);
  await expect(sheet).toContainText("Acorn");
  const charm = await gm.evaluate(() => {
    const [{ type, system }] = game.actors.getName("Wren").items;
    return [game.i18n.localize(CONFIG.Item.typeLabels[type]), system.luck];
  });
  expect(charm).toEqual(["Charm", 7]);
});

it("runs a module with no screen too", async () => {
  const [system, folder] = ["tests/table/tiny-system", "tests/table/tiny-module"];
  const packages = { manifest: await readManifest(system), modules: [await readManifest(folder, "module")] };
  const scripts = [`${folder}/first.js`, `${system}/main.js`, `${folder}/main.js`];
  const script = (await Promise.all(scripts.map((path) => bundle(path)))).join(";");
  const { global } = await joinTable(createServer(packages), {
    ...packages,
    script,
    system,
    moduleFolders: { "tiny-module": folder },
  });
  const charm = await global.Item.create({ name: "Acorn", type: "tiny-module.charm" });
  expect([charm.system.luck, global.game.i18n.localize("BELL.Tab")]).toEqual([7, "Bell"]);
});
