// What is printed, as PDFs. With SHOTS naming a folder, they are kept there to be looked at.
import type { Locator, Page } from "@playwright/test";
import { click, command, open, openSheet, press, state, tracker, update } from "./support/play.ts";
import { expect, test } from "./support/table.ts";

/** Presses a button that prints, and gives the page that the browser was asked to print, and its length on each paper. */
async function printed(control: Locator, name: string) {
  const page: Page = control.page();
  await page.evaluate(() => {
    const asked = new Promise((resolve) => {
      // This is heard before the frame's own listener.
      const stand = ({ target }) => {
        if (target.localName === "iframe")
          target.contentWindow.print = () => resolve(target.contentDocument.documentElement.outerHTML);
      };
      document.addEventListener("load", stand, true);
    });
    Object.assign(window, { asked });
  });
  await click(control);
  const html: string = await page.evaluate("asked");

  const paper = await page.context().newPage();
  await paper.route("**/paper", (route) => route.fulfill({ contentType: "text/html", body: `<!doctype html>${html}` }));
  await paper.goto("/paper");
  const pages: number[] = [];
  for (const format of ["A4", "Letter"]) {
    const path = process.env.SHOTS && `${process.env.SHOTS}/${name}-${format}.pdf`;
    pages.push((await paper.pdf({ format, path })).toString("latin1").match(/\/Type \/Page\b/g)?.length ?? 0);
  }
  const text = await paper.locator("body").innerText();
  expect(text).not.toMatch(/IDLE\.|undefined|\{\w+\}|@UUID/);
  expect(await paper.evaluate("[...document.images].filter((img) => !img.naturalWidth).map((img) => img.src)")).toEqual(
    [],
  );
  const overhanging = await paper.evaluate(() =>
    [...document.body.querySelectorAll("*")]
      .filter((part) => part.getBoundingClientRect().right > document.body.getBoundingClientRect().right + 1)
      .map((part) => part.outerHTML.slice(0, 100)),
  );
  expect(overhanging).toEqual([]);
  await paper.close();
  return { text, html, pages };
}

const named = (scope: Locator, name: string) => scope.getByRole("button", { name, exact: true });

test("a sheet, the stack, a booklet and the scrapbook print on A4 and Letter", async ({ table }) => {
  const gm = await table.seat("gm");
  const player = await table.seat("player1");
  const kid: string = await player.evaluate("game.user.character.uuid");
  const hers = await openSheet(player, "Temi Oyelaran");
  await press(hers, "Story");

  await test.step("a kid's sheet is one page, filled, blank or crammed", async () => {
    await command(gm, "harm", { kid, level: 1, name: "Nettle stings" });
    await command(gm, "spend", { kid, hours: 3 });
    await update(gm, kid, { "system.notes": `<section class="secret"><p>She is adopted.</p></section>` });
    const filled = await printed(named(hers, "Print"), "kid");
    expect(filled).toMatchObject({
      pages: [1, 1],
      text: expect.stringMatching(/Temi Oyelaran[^]*Nettle stings[^]*Nobody Left Behind/),
    });
    expect(filled.html).toContain('aria-label="3 of 10"');
    expect(filled.html).not.toContain("adopted");

    const blank = await printed(named(hers, "Print a blank sheet"), "blank");
    expect(blank).toMatchObject({ pages: [1, 1], text: expect.not.stringContaining("Temi") });

    const perk = { kind: "gear", name: "A conker", description: "Baked, pickled and feared. ".repeat(6) };
    for (let more = 0; more < 16; more++) await command(gm, "takePerk", { kid, perk });
    expect((await printed(named(hers, "Print"), "crammed")).pages).toEqual([1, 1]);
  });

  await test.step("the stack comes with the reference, and holds nothing hidden", async () => {
    await command(gm, "scene");
    await command(gm, "addClock", { name: "The mayor's plot", size: 4, hidden: true });
    const shown = await printed(named(await tracker(gm), "Print the Day Stack"), "stack");
    expect(shown).toMatchObject({
      pages: [2, 2],
      text: expect.stringMatching(/Deadline: Day 3[^]*Day 3[^]*One-page reference[^]*Homecoming/),
    });
    expect(shown.html).not.toContain("plot");
    await command(gm, "moveDeadline", { deadline: 60, hidden: true });
    const hidden = await printed(named(await tracker(player), "Print the Day Stack"), "stack-player");
    expect(hidden.html).not.toMatch(/plot|Deadline:|Day 5/);
  });

  await test.step("the booklet has every place and person, and is the GM's alone", async () => {
    const { source: adventure } = (await state(gm)).adventure.stack;
    const names: string[] = await gm.evaluate(
      `[...game.items, ...game.actors].filter(({ type }) => ["location", "npc"].includes(type)).map(({ name }) => name)`,
    );
    const { text, pages } = await printed(
      named(await openSheet(gm, "The Admiral Is Missing", "Items"), "Print"),
      "booklet",
    );
    expect(names.filter((name) => !text.includes(name))).toEqual([]);
    expect([text.includes("For the GM"), Math.min(...pages) > 3]).toEqual([true, true]);
    await player.evaluate(`document.querySelector("iframe.idle-paper").remove()`);
    await player.evaluate(`game.system.api.open("printBooklet", { adventure: "${adventure}" })`);
    await expect(player.locator("iframe.idle-paper")).toHaveCount(0);
  });

  await test.step("the scrapbook", async () => {
    await command(gm, "end");
    await command(gm, "remember", { kid, words: "The town with <its> lights out." });
    const { text } = await printed(named(await open(await tracker(player), "Scrapbook"), "Print"), "scrapbook");
    expect(text).toMatch(/The Admiral Is Missing[^]*The town with <its> lights out\./);
  });
});
