import type { Locator, Page } from "@playwright/test";
import { faultsOn, spoiled, surfaces, wordsOn } from "./support/surfaces.ts";
import { expect, test } from "./support/table.ts";
import { clipped, englishIn, raw } from "./support/wording.ts";

/** Text that is no business of a language file: users' names, the compendiums' items, and the browser's "and". */
async function contentOf(page: Page): Promise<string[]> {
  const texts: string[] = await page.evaluate(async () => {
    const { packs, users } = Reflect.get(window, "game");
    // The browser names the weekdays.
    const found = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday", "1d6 x 10"];
    for (const { name } of users) found.push(name);
    for (const pack of packs) {
      if (pack.documentName !== "Item") continue;
      for (const { name, system } of await pack.getDocuments()) {
        const { body } = new DOMParser().parseFromString(system.description.replaceAll("<br>", "\n"), "text/html");
        found.push(name, ...[...body.children].flatMap(({ textContent }) => textContent.split("\n")));
      }
    }
    return found;
  });
  return texts.map((text) => text.trim()).toSorted((a, b) => b.length - a.length);
}

/** Under `pseudo` each translation is in ⟦these⟧, and the staged table puts what users type in «these». */
function outsideBrackets(text: string): string {
  const less = text.replaceAll(/⟦[^⟦⟧]*⟧|«[^«»]*»|(?<=[»⟧],?) and (?=[«⟦])/g, " ");
  return less === text ? text : outsideBrackets(less);
}

async function untranslated(locator: Locator, content: string[]) {
  const isOurs = (text: string) => /\p{L}/u.test(outsideBrackets(text));
  const withoutContent = (text: string) => content.reduce((rest, known) => rest.replaceAll(known, ""), text);
  const words = await wordsOn(locator);
  return words.filter((text) => isOurs(text) && isOurs(withoutContent(text))).map((text) => `untranslated: ${text}`);
}

test("in a language 40% longer, every surface is translated and nothing is clipped", async ({ table }) => {
  test.slow();
  let content: string[] | undefined;
  const check = async (locator: Locator) => {
    content ??= await contentOf(locator.page());
    return [...(await untranslated(locator, content)), ...(await clipped(locator))];
  };
  expect(await faultsOn(surfaces(table, { lang: "pseudo", typed: (text) => `«${text}»` }), check)).toEqual({});
});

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
