import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { BrowserContext } from "@playwright/test";
import { DIST_MODULE, ROOT } from "../paths.ts";
import { servePackages } from "../with-table.ts";
import { Sitting } from "./sitting.ts";

/** In the tests' own small system. */
export async function shootModule(context: BrowserContext): Promise<void> {
  const served = await servePackages({ system: join(ROOT, "tests/module/host"), modules: [DIST_MODULE] });
  const gm = await Sitting.at(context, served.address, "gm");
  await gm.theme("light");
  const text = JSON.stringify(readFileSync(join(ROOT, "tests/module/money-lender.txt"), "utf8"));
  await gm.macro(`
    const picks = { lossField: "system.vigour.value", moneyField: "system.marks", foodField: "system.rations" };
    for (const pick of Object.entries(picks)) await game.settings.set("day-stack", ...pick);
    const members = await Actor.createDocuments(["Ansa", "Corvin"].map((name) => ({ name, type: "wayfarer" })));
    const { places: [place] } = await api.importPlaces(${text});
    await api.commands.start({ name: "The Prince Returns", members, deadline: 24 });
    for (let scene = 0; scene < 3; scene++) await api.commands.scene({ kind: "encounter", place });
    await api.commands.borrow({ actor: members[0], place, money: 25 });
    ui.dayStack.activate();
    await api.open("lookAt", { place, at: 3 })`);
  await gm.shoot("module");
  await served.close();
}
