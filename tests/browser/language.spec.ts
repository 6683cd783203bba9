import { spoiled } from "./support/surfaces.ts";
import { expect, test } from "./support/table.ts";
import { clipped, contentOf, englishIn, raw, untranslated } from "./support/wording.ts";

test("the checks find raw, untranslated and clipped text", async ({ table }) => {
  const gm = await table.seat("gm", { world: "empty", lang: "pseudo" });
  const locator = await spoiled(
    gm,
    `<p aria-label="⟦{who}⟧" data-tooltip-text="⟦NaN⟧">⟦IDLE.Lost⟧</p><input type="text" value="⟦undefined⟧">
     <p data-tooltip-text="⟦Fine⟧ Hours">Left in English</p>
     <p class="narrow" style="width: 20px; overflow: hidden; white-space: nowrap">⟦Too wide⟧</p>
     <p class="low" style="flex: none; height: 6px; overflow: hidden">⟦Too tall⟧</p>`,
  );
  expect(await raw(locator)).toEqual(["⟦IDLE.Lost⟧", "⟦{who}⟧", "⟦NaN⟧", "⟦undefined⟧"]);
  expect(await untranslated(locator, await contentOf(gm))).toEqual([
    "untranslated: Left in English",
    "untranslated: ⟦Fine⟧ Hours",
  ]);
  await locator.evaluate((root) => root.append("Day 3"));
  expect(await englishIn("de")(locator)).toEqual(["English: Day 3"]);
  expect(await clipped(locator)).toEqual(["clipped by .narrow: ⟦Too wide⟧", "clipped by .low: ⟦Too tall⟧"]);
});
