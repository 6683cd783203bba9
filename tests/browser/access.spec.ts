import { violations } from "./support/axe.ts";
import { faultsOn, pointerOnly, spoiled, surfaces } from "./support/surfaces.ts";
import { expect, test } from "./support/table.ts";
import { all, clipped, raw } from "./support/wording.ts";

test("every surface reads whole, needs no pointer, and meets WCAG 2.2 AA in every theme, as far as axe can tell", async ({
  table,
}) => {
  test.setTimeout(600_000);
  expect(await faultsOn(surfaces(table), all(raw, clipped, pointerOnly, violations))).toEqual({});
});

test("the check finds a nameless button, and ink that only one theme can show", async ({ table }) => {
  const gm = await table.seat("gm", { world: "empty" });
  const found = await violations(
    await spoiled(gm, `<button class="idle-button"></button><p style="color:#222">Ink</p>`),
  );
  expect(found.map((fault) => fault.split(":")[0])).toEqual([
    "button-name (light interface, light windows)",
    "color-contrast (dark interface, dark windows)",
  ]);
});
