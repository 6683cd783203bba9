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
  await gm.macro(`
    const picks = { lossField: "system.vigour.value", moneyField: "system.marks", foodField: "system.rations" };
    for (const pick of Object.entries(picks)) await game.settings.set("day-stack", ...pick);
    await Actor.createDocuments(["Ansa", "Corvin"].map((name) => ({ name, type: "wayfarer" })));
    await api.open("loadCandlewick");
    const place = game.journal.getName("The Eel and Ladle").uuid;
    await api.commands.scene({ place });
    await api.commands.scene({ place });
    ui.dayStack.activate();
    await api.open("stage")`);
  await gm.shoot("module");
  await served.close();
}
