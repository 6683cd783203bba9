import { violations } from "./support/axe.ts";
import { testIn, WAYFARERS } from "./support/hosts.ts";
import { moduleSurfaces } from "./support/module-surfaces.ts";
import { faultsOn, pointerOnly } from "./support/surfaces.ts";
import { expect } from "./support/table.ts";
import { all, clipped, raw } from "./support/wording.ts";

testIn(WAYFARERS.system)("the module's own surfaces read whole, and meet WCAG 2.2 AA", async ({ table }) => {
  expect(await faultsOn(moduleSurfaces(table, "en"), all(raw, clipped, pointerOnly, violations))).toEqual({});
});
