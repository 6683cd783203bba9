import type { Locator, Page } from "@playwright/test";
import { character, command, mark, notices, press, sidebar, slider, write } from "./support/play.ts";
import { faultsOn, sheetOf, spoiled, surfaces, wordsOn } from "./support/surfaces.ts";
import { expect, exportWorld, test } from "./support/table.ts";

/** Each piece means something to HTML, Handlebars, a translation, `replace` or an enricher. */
const SPIKE = `¶"'><s>&lt;{{7}}{who}$&@UUID[Actor.a]{b}[[/r 1d6]][[2]]`;
const typed = (text: string) => `${text} ${SPIKE}`;
const MARKUP = "s, .content-link, .inline-roll, [data-tooltip*='¶'], [data-tooltip-html*='¶']";

/** A gist ends in an ellipsis, and the place reader ends a clause at a semicolon. */
const isCutShort = (rest: string) =>
  SPIKE.startsWith(`¶${rest.split("…")[0]}`) && (rest.includes("…") || rest.endsWith("&lt"));
const isMangled = (text: string) => !text.replaceAll(SPIKE, "").split("¶").slice(1).every(isCutShort);

async function misread(locator: Locator) {
  const markup = await locator
    .locator(MARKUP)
    .evaluateAll((all) => all.map(({ localName }) => `became <${localName}>`));
  return [...markup, ...(await wordsOn(locator)).filter(isMangled)];
}

/** What stored HTML shows once the host has enriched it, as it would with the system switched off. */
function shown(page: Page, html: string) {
  return page.evaluate(
    async (given) => {
      const enriched = await Reflect.get(window, "foundry").applications.ux.TextEditor.enrichHTML(given.html);
      const { body } = new DOMParser().parseFromString(enriched, "text/html");
      return { text: body.textContent, markup: body.querySelectorAll(given.MARKUP).length };
    },
    { html, MARKUP },
  );
}

async function expectPlain(page: Page, html: string) {
  const { text, markup } = await shown(page, html);
  expect(markup).toBe(0);
  expect(text).toContain(SPIKE);
  expect(text.replaceAll(SPIKE, "")).not.toContain("¶");
}

test("what users type stays text on every surface, in stored cards and in the saved story", async ({
  table,
  context,
}) => {
  test.slow();
  const seen = new Set<string>();
  const check = async (locator: Locator) => {
    for (const text of await wordsOn(locator)) seen.add(text);
    return misread(locator);
  };
  expect(await faultsOn(surfaces(table, { typed }), check)).toEqual({});
  expect([...seen]).toEqual(
    expect.arrayContaining([
      `${typed("Wren")}: Prowl`,
      `Remove ${typed("Grazed knee")}`,
      typed("The key is under the third gnome."),
    ]),
  );

  const [gm] = context.pages();
  if (!gm) throw new Error("The GM's tab has closed");
  await expect(gm.locator(MARKUP)).toHaveCount(0);
  const { cards, story } = await gm.evaluate(() => {
    const { messages, journal } = Reflect.get(window, "game");
    const pages: { text: { content: string } }[] = journal.contents[0].toObject().pages;
    return {
      cards: messages.map(({ content }: { content: string }) => content).join(""),
      story: pages.map(({ text }) => text.content).join(""),
    };
  });
  await expectPlain(gm, cards);
  await expectPlain(gm, story);
  await press(await sidebar(gm, "Journal"), "The story of");
  await expect(gm.locator(".application")).toContainText(typed("Nobody mentions the goose."));
  await expect(gm.locator(MARKUP)).toHaveCount(0);
});

test("a typed name stays text in the title, a tooltip, a notification and the saved world", async ({ table }) => {
  const gm = await table.seat("gm", { world: "typed" });
  const kid = await character(gm, "kid", "Wren");
  const sheet = await sheetOf(gm, kid);
  await write(sheet, "Name", typed("Wren"));
  await expect(sheet.locator(".window-title")).toContainText(typed("Wren"));
  expect(JSON.stringify(await exportWorld(gm))).toContain(JSON.stringify(typed("Wren")));

  await mark(sheet, "Idle Hours", 2);
  await sheet.getByRole("button", { name: "Undo", disabled: false }).hover();
  await expect(gm.locator("#tooltip")).toContainText(typed("Wren"));

  await command(gm, "goHome", { kid });
  await expect(slider(sheet, "Idle Hours")).toHaveAttribute("aria-valuenow", "0");
  await gm.evaluate((who) => Reflect.get(window, "game").system.api.commands.spend({ kid: who, hours: 1 }), kid);
  await expect(notices(gm)).toContainText(`${typed("Wren")} is at home.`);
  await expect(gm.locator(MARKUP)).toHaveCount(0);
});

test("the checks find text that was read as HTML, escaped twice or enriched", async ({ table }) => {
  const gm = await table.seat("gm", { world: "empty" });
  const escaped = SPIKE.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  expect(await misread(await spoiled(gm, `<p>${escaped}</p>`))).toEqual([]);
  expect(await misread(await spoiled(gm, `<p>${escaped.replaceAll("&", "&amp;")}</p>`))).toEqual([escaped]);
  expect(await misread(await spoiled(gm, `<p>${SPIKE}</p>`))).toContain("became <s>");
  // Escaping is not enough for stored HTML: the link and both rolls still come alive.
  expect(await shown(gm, escaped)).toMatchObject({ markup: 3 });
});
