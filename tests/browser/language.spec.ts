import type { Locator, Page } from "@playwright/test";
import { faultsOn, pointerOnly, spoiled, surfaces, wordsOn } from "./support/surfaces.ts";
import { expect, test } from "./support/table.ts";

const RAW = /\b(IDLE|TYPES)\.\w|\{\w+\}|\b(undefined|NaN|null|Infinity)\b|\[object |\b(Actor|Item)\.\w{16}/;

const raw = async (locator: Locator) => (await wordsOn(locator)).filter((text) => RAW.test(text));

/** Text that is no business of a language file: users' names, the compendiums' items, and the browser's "and". */
async function contentOf(page: Page): Promise<string[]> {
  const texts: string[] = await page.evaluate(async () => {
    const { packs, users, i18n } = Reflect.get(window, "game");
    // The weekdays are one text that is split, so most of them have no brackets.
    const found = [...i18n.localize("IDLE.Weekdays").split(","), "1d6 x 10"];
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

/** Text that is cut off, needs a sideways scroll, or spills out of its button or box. */
function clipped(locator: Locator) {
  return locator.evaluate((root) => {
    const found: string[] = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const [text, parent] = [node.textContent?.trim(), node.parentElement];
      if (!text || !parent?.checkVisibility() || parent.closest(".window-header, textarea")) continue;
      // A long text may be cut short where its tooltip has all of it.
      if (parent.dataset.tooltipText === text) continue;
      const range = new Range();
      range.selectNodeContents(node);
      const ink = range.getBoundingClientRect();
      let scrolls = false;
      for (let box: Element | null = parent; box && root.contains(box); box = box.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(box);
        scrolls ||= ["auto", "scroll"].includes(overflowY);
        if (overflowX === "visible" && box !== root && !box.matches("button, label, .idle-boxed")) continue;
        const edge = box.getBoundingClientRect();
        const wide = ink.left < edge.left - 1 || ink.right > edge.right + 1;
        // A line's box is a little taller than its letters.
        const tall = !scrolls && (ink.top < edge.top - 3 || ink.bottom > edge.bottom + 3);
        if (wide || tall) found.push(`clipped by .${box.className}: ${text.slice(0, 60)}`);
      }
    }
    const { right, bottom } = root.getBoundingClientRect();
    if (root.matches(".application") && (right > innerWidth + 1 || bottom > innerHeight + 1)) found.push("off screen");
    return found;
  });
}

test("in English, no surface shows a key, a placeholder or a missing value, clips its text, or needs a pointer", async ({
  table,
}) => {
  test.slow();
  const check = async (locator: Locator) => [
    ...(await raw(locator)),
    ...(await clipped(locator)),
    ...(await pointerOnly(locator)),
  ];
  expect(await faultsOn(surfaces(table), check)).toEqual({});
});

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
  expect(await clipped(locator)).toEqual(["clipped by .narrow: ⟦Too wide⟧", "clipped by .low: ⟦Too tall⟧"]);
});
