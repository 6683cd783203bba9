import { markupViolations, visualViolations } from "./support/axe.ts";
import { spoiled } from "./support/surfaces.ts";
import { expect, test } from "./support/table.ts";

test("the checks find a nameless button, and ink that only one theme can show", async ({ table }) => {
  const gm = await table.seat("gm", { world: "empty" });
  const locator = await spoiled(gm, `<button class="idle-button"></button><p style="color:#222">Ink</p>`);
  const rulesOf = (faults: string[]) => faults.map((fault) => fault.split(":")[0]);
  expect(rulesOf(await markupViolations(locator))).toEqual(["button-name"]);
  expect(rulesOf(await visualViolations(locator))).toEqual(["color-contrast (dark interface, dark windows)"]);
});
