// Text that must stay text, wherever a user has typed it.
import { expect, type Locator, type Page } from "@playwright/test";
import { wordsOn } from "./surfaces.ts";

/** Each piece means something to HTML, Handlebars, a translation, `replace` or an enricher. */
export const SPIKE = `¶"'><s>&lt;{{7}}{who}$&@UUID[Actor.a]{b}[[/r 1d6]][[2]]`;
export const spiked = (text: string) => `${text} ${SPIKE}`;
export const MARKUP = "s, .content-link, .inline-roll, [data-tooltip*='¶'], [data-tooltip-html*='¶']";

/** A gist ends in an ellipsis, and the place reader ends a clause at a semicolon. */
const isCutShort = (rest: string) =>
  SPIKE.startsWith(`¶${rest.split("…")[0]}`) && (rest.includes("…") || rest.endsWith("&lt"));
const isMangled = (text: string) => !text.replaceAll(SPIKE, "").split("¶").slice(1).every(isCutShort);

export async function misread(locator: Locator) {
  const markup = await locator
    .locator(MARKUP)
    .evaluateAll((all) => all.map(({ localName }) => `became <${localName}>`));
  return [...markup, ...(await wordsOn(locator)).filter(isMangled)];
}

/** What stored HTML shows once the host has enriched it, as it would with the system switched off. */
export function shown(page: Page, html: string) {
  return page.evaluate(
    async (given) => {
      const enriched = await Reflect.get(window, "foundry").applications.ux.TextEditor.enrichHTML(given.html);
      const { body } = new DOMParser().parseFromString(enriched, "text/html");
      return { text: body.textContent, markup: body.querySelectorAll(given.MARKUP).length };
    },
    { html, MARKUP },
  );
}

export async function expectPlain(page: Page, html: string) {
  const { text, markup } = await shown(page, html);
  expect(markup).toBe(0);
  expect(text).toContain(SPIKE);
  expect(text.replaceAll(SPIKE, "")).not.toContain("¶");
}

/** A spike, its start where it was cut short, or the clause that the place reader made of its end. */
const SPIKE_PARTS = [...Array.from(SPIKE, (_, index) => SPIKE.slice(0, SPIKE.length - index)), SPIKE.split(";")[1]];
const ANY_SPIKE = ` ?(?:${SPIKE_PARTS.map((part) => part.replaceAll(/[.*+?^${}()|[\]\\]/g, "\\$&")).join("|")})`;

/** Runs a check on a surface as it would be had nobody typed a spike, which no check of wording or layout allows for. */
export async function withoutSpikes(locator: Locator, check: (locator: Locator) => Promise<string[]>) {
  const original = await locator.evaluateHandle((root, pattern) => {
    const texts: Node[] = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) texts.push(walker.currentNode);
    const elements = [root, ...root.querySelectorAll("*")];
    const labels = elements
      .flatMap(({ attributes }) => [...attributes])
      .filter(({ name }) => /^(aria-|data-tooltip|alt$|title$|placeholder$)/.test(name));
    const fields = elements.filter((each) => each.matches("input[type=text], textarea"));

    const changes: { holder: object; key: string; was: string }[] = [];

    /** The holders have one text between them, since a spike may run over several nodes. */
    function strip(holders: object[], key: string) {
      const pieces: string[] = holders.map((holder) => holder[key]);
      const whole = pieces.join("");
      const letters = whole.split("");
      for (const found of whole.matchAll(new RegExp(pattern, "g")))
        letters.fill("", found.index, found.index + found[0].length);
      let offset = 0;
      for (const [index, was] of pieces.entries()) {
        const left = letters.slice(offset, offset + was.length).join("");
        offset += was.length;
        if (left === was) continue;
        changes.push({ holder: holders[index], key, was });
        holders[index][key] = left;
      }
    }
    strip(texts, "data");
    for (const each of [...labels, ...fields]) strip([each], "value");
    return changes;
  }, ANY_SPIKE);
  const faults = await check(locator);
  await original.evaluate((changes) => changes.forEach(({ holder, key, was }) => (holder[key] = was)));
  return faults;
}
