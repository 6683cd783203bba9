// The dialogs and sheets that the features declare, so that none escapes the walk of surfaces.
import type { Locator } from "@playwright/test";
import { bundle, createServer, joinTable, readManifest } from "../../../tools/practice-table/headless.ts";

/** The module's are those of the features that the system lacks. */
export async function declaredBy(pack: "system" | "module"): Promise<string[]> {
  const manifest = await readManifest(".");
  const script = await bundle("tests/browser/support/features.ts", "features");
  const client = await joinTable(createServer({ manifest }), { manifest, script });
  client.leave();
  return [...client.global.features[pack]].flatMap(({ dialogs, gmDialogs, sheets = [] }) => [
    ...Object.keys({ ...dialogs, ...gmDialogs }).map((name) => `dialog ${name}`),
    ...sheets.map(({ Sheet }) => `sheet ${Sheet.name}`),
  ]);
}

/** What `declaredBy` calls the dialog or sheet that this surface is. */
export function declaredName(locator: Locator): Promise<string> {
  return locator.evaluate(({ id, dataset }: HTMLElement) => {
    const application = Reflect.get(window, "foundry").applications.instances.get(id);
    return dataset.window ? `dialog ${dataset.window}` : `sheet ${application?.constructor.name}`;
  });
}
