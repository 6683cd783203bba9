// Opening every surface takes a while, so each walk makes all the checks that it can on each surface as it goes by.
import type { Locator, Page } from "@playwright/test";
import { markupViolations, visualViolations } from "./support/axe.ts";
import { declaredBy, declaredName } from "./support/declared.ts";
import { testIn, WAYFARERS } from "./support/hosts.ts";
import { moduleSurfaces } from "./support/module-surfaces.ts";
import { click, sidebar } from "./support/play.ts";
import { expectPlain, MARKUP, misread, spiked, withoutSpikes } from "./support/spikes.ts";
import { faultsOn, pointerOnly, surfaces, wordsOn } from "./support/surfaces.ts";
import { expect, test } from "./support/table.ts";
import { takeEveryName } from "./support/taken-helpers.ts";
import { all, clipped, contentOf, raw, untranslated } from "./support/wording.ts";

const NEVER_OPENED = "declared by a feature, and never opened: add it to tests/browser/support";

const typed = (text: string) => spiked(`«${text}»`);

async function expectPlainCardsAndStory(gm: Page) {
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
  await click((await sidebar(gm, "Journal")).getByRole("button", { name: /^⟦.*Last Regatta/ }));
  await expect(gm.locator(".application")).toContainText(typed("Nobody mentions the goose."));
  await expect(gm.locator(MARKUP)).toHaveCount(0);
}

// All at once: the language is 40% longer, users type markup, and another package has taken every helper's name.
test("every dialog and sheet is opened, and every surface is translated, whole, plain and accessible", async ({
  table,
  context,
}) => {
  test.setTimeout(600_000);
  await takeEveryName(context);
  const unopened = new Set(await declaredBy("system"));
  expect([...unopened]).toEqual(expect.arrayContaining(["dialog action", "dialog start", "sheet KidSheet"]));
  const said = new Set<string>();
  let content: string[] | undefined;
  const notTranslated = async (locator: Locator) =>
    untranslated(locator, (content ??= await contentOf(locator.page())));
  const check = async (locator: Locator) => {
    unopened.delete(await declaredName(locator));
    for (const text of await wordsOn(locator)) said.add(text);
    const faults = await misread(locator);
    return [
      ...faults,
      ...(await withoutSpikes(locator, all(raw, notTranslated, clipped, pointerOnly, markupViolations))),
    ];
  };
  expect.soft(await faultsOn(surfaces(table, { lang: "pseudo", typed }), check)).toEqual({});
  expect.soft([...unopened], `${NEVER_OPENED}/surfaces.ts`).toEqual([]);
  for (const text of ["Wren", "Grazed knee", "The key is under the third gnome."])
    expect([...said].join("\n")).toContain(typed(text));
  await expectPlainCardsAndStory(context.pages()[0]);
});

test("in English every surface reads whole, and can be seen and hit in every theme @release", async ({ table }) => {
  test.setTimeout(600_000);
  expect(await faultsOn(surfaces(table), all(raw, clipped, visualViolations))).toEqual({});
});

testIn(WAYFARERS.system)(
  "the module's own surfaces are all opened, read whole and meet WCAG 2.2 AA, whatever helpers its host has",
  async ({ table, context }) => {
    await takeEveryName(context);
    const unopened = new Set(await declaredBy("module"));
    expect([...unopened]).toContain("dialog accounts");
    const check = async (locator: Locator) => {
      unopened.delete(await declaredName(locator));
      return all(raw, clipped, pointerOnly, markupViolations, visualViolations)(locator);
    };
    expect.soft(await faultsOn(moduleSurfaces(table, "en"), check)).toEqual({});
    expect([...unopened], `${NEVER_OPENED}/module-surfaces.ts`).toEqual([]);

    // A bare name in a template does call the other package's helper.
    table.expectError(/Another package's "path"/);
    await expect(context.pages()[0].evaluate("Handlebars.compile('{{path}}')({ path: 'ours' })")).rejects.toThrow(
      "path",
    );
  },
);
