// What is printed, as PDFs. With SHOTS naming a folder, they are kept there to be looked at.
import type { Locator, Page } from "@playwright/test";
import { presetDay } from "../../src/rules/day-stack/usual-day.ts";
import { macro, sit, testIn, WAYFARERS } from "./support/hosts.ts";
import { click, command, create, open, openSheet, press, reach, state, tracker, update } from "./support/play.ts";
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
  expect(text).not.toMatch(/(IDLE|DSTK)\.|undefined|\{\w+\}|@UUID/);
  expect(await paper.evaluate("[...document.images].filter((img) => !img.naturalWidth).map((img) => img.src)")).toEqual(
    [],
  );
  const overhanging = await paper.evaluate(() =>
    [...document.body.querySelectorAll("*")]
      .filter((part) => part.getBoundingClientRect().right > document.body.getBoundingClientRect().right + 1)
      .map((part) => part.outerHTML.slice(0, 100)),
  );
  expect(overhanging).toEqual([]);
  const suns = await paper
    .locator("[data-look=sun] i")
    .evaluateAll((all) => all.map((pip) => /([\w-]+)\.svg/.exec(getComputedStyle(pip).content)?.[1]));
  await paper.close();
  return { text, html, pages, suns };
}

const named = (scope: Locator, name: string) => scope.getByRole("button", { name, exact: true });

test("a sheet, the stack, a booklet and the scrapbook print on A4 and Letter @release", async ({ table }) => {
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
    expect(filled.html).toContain('aria-label="7 of 10 left"');
    expect(filled.suns).toEqual([...Array(7).fill("sun-empty"), ...Array(3).fill("cross")]);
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
    const shown = await printed(await reach(await tracker(gm), "Print the Day Stack"), "stack");
    expect(shown).toMatchObject({
      pages: [2, 2],
      text: expect.stringMatching(
        /Deadline: The Regatta, Day 3[^]*Find the Admiral, and[^]*Day 3[^]*One-page reference[^]*Homecoming/,
      ),
    });
    expect(shown.html).not.toContain("plot");
    await command(gm, "moveDeadline", { deadline: 60, hidden: true });
    const hidden = await printed(await reach(await tracker(player), "Print the Day Stack"), "stack-player");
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
    expect(text).toMatch(/The Old Lido[^]*1 scene from town/);
    expect(text).toMatch(/Find the Admiral, and clear his keeper's name\.[^]*The Regatta/);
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

const LISTED = "<ul><li>Rope</li><li>Chalk</li></ul><table><tbody><tr><td>Tide</td><td>Noon</td></tr></tbody></table>";
const CURFEW = "Curfew: At bedtime, a kid who is not in a proper bed";
const SHOP = "The Pawnshop\nMorning: Hob Tallow, pawnbroker, Skill 5, Stamina 8, Knives 1.";

test("paper leaves nothing out, and keeps a text's links, lists and tables @release", async ({ table }) => {
  const gm = await table.seat("gm");
  const make = (kind: string, data: object): Promise<string> =>
    gm.evaluate(`${kind}.implementation.create(${JSON.stringify(data)}).then(({ uuid }) => uuid)`);
  const state5 = { skill: 5, stamina: 8, specials: [{ name: "Knives", rating: 1 }] };
  const hob = await make("Actor", { type: "npc", name: "Hob Tallow", system: { state: state5 } });
  const rich = `<p>Ask @UUID[${hob}].</p>${LISTED}<details><summary>More</summary><p>Under the mat</p></details>`;
  const kept = /Ask Hob Tallow\.\s+Rope\s+Chalk\s+Tide\s+Noon\s+More\s+Under the mat/;

  await test.step("the booklet", async () => {
    const ids = Array.from({ length: 13 }, (_, index) => `door${index + 1}`);
    const entries = ids.map((id) => ({ id, text: `<p>Behind ${id}.</p>`, npcs: id === "door1" ? [hob] : [] }));
    const place = await make("Item", { type: "location", name: "The Hall", system: { description: rich, entries } });
    const picture = "systems/idle-hours/assets/maturities/job.svg";
    const pages = [
      { _id: "pictureOfThePier", name: "The pier", type: "image", src: picture, image: { caption: "At low water" } },
      { name: "Unwritten", type: "text" },
      { name: "A note", type: "text", text: { content: "<p>See @UUID[.pictureOfThePier].</p>" } },
    ];
    const handout = await make("JournalEntry", { name: "Album", pages });
    const results = [
      { range: [2, 4], description: `A visit from @UUID[${hob}]` },
      { range: [1, 1], type: "document", documentUuid: place },
    ];
    const extras = [
      await make("RollTable", { name: "Callers", formula: "1d4", results }),
      await make("Item", { type: "gear", name: "A lamp", system: { description: "<p>It gutters.</p>" } }),
    ];
    const events = [{ at: 2, switches: ids.map((entry) => ({ place, entry, on: false })) }];
    const system = { places: [place], handouts: [handout], extras, events, curfew: true };
    await make("Item", { type: "adventure", name: "Thirteen Doors", system });

    const { text } = await printed(named(await openSheet(gm, "Thirteen Doors", "Items"), "Print"), "doors");
    expect(text.match(/(?<=Off: The Hall.*Behind )door\d+/g)).toEqual(ids);
    expect(text).toMatch(kept);
    expect(text).toContain(CURFEW);
    expect(text).toMatch(/Cast\s+Hob Tallow\s+Skill\s5.*Stamina\s8.*Knives\s1/);
    expect(text).toMatch(/At low water\s+Unwritten\s+A note\s+See The pier\./);
    expect(text).toMatch(/1d4\s+1\s+The Hall\s+2–4\s+A visit from Hob Tallow\s+A lamp[^]*It gutters/);
  });

  await test.step("a kid's sheet", async () => {
    const kid = { type: "kid", name: "Wren", items: [{ type: "gear", name: "A list", system: { description: rich } }] };
    await create(gm, "Actor", kid);
    const sheet = await openSheet(gm, "Wren");
    await press(sheet, "Story");
    expect((await printed(named(sheet, "Print"), "kid-rich")).text).toMatch(kept);
  });

  await test.step("a stack has every day up to its deadline", async () => {
    for (const [days, pages] of [
      [10, 2],
      [25, 3],
    ]) {
      await command(gm, "moveDeadline", { deadline: days * 12 });
      const stack = await printed(await reach(await tracker(gm), "Print the Day Stack"), `stack-${days}`);
      expect([stack.text.match(/^Day \d+/gm)?.length, stack.pages]).toEqual([days, [pages, pages]]);
      expect(stack.text).not.toContain(CURFEW);
    }
  });

  await test.step("and says so when its adventure asks for the curfew", async () => {
    await command(gm, "end");
    await command(gm, "start", { name: "After Dark", members: [], curfew: true });
    const { text, pages } = await printed(await reach(await tracker(gm), "Print the Day Stack"), "stack-curfew");
    expect([text.includes(CURFEW), pages]).toEqual([true, [2, 2]]);
  });
});

for (const system of [WAYFARERS.system, "tests/module/fighting"]) {
  testIn(system)(
    `the module's booklet has the scores of a place's people, in ${system} @release`,
    async ({ table }) => {
      const gm = await sit(table, { greeting: "" }, "gm");
      const adventure: string = await macro(
        gm,
        `const items = [{ _id: "adventure0000000", type: "adventure", name: "In Hock" }];
      const { uuid } = await api.importAdventure(JSON.stringify({ kind: "day-stack-adventure", format: 2, name: "In Hock", items }));
      await api.importPlaces(${JSON.stringify(SHOP)}, { adventure: uuid });
      await (await fromUuid(uuid)).update({ "flags.day-stack.system.cast": [] });
      return uuid;`,
      );
      await macro(gm, `await api.open("openSheet", { uuid: "${adventure}" })`);
      const { text } = await printed(named(gm.locator("body"), "Print"), `booklet-${system.split("/").at(-1)}`);
      expect(text).toMatch(/Cast\s+Hob Tallow\s+Skill\s5.*Stamina\s8.*Knives\s1[^]*pawnbroker/);
    },
  );
}

test("the booklet and the stack are printed with an adventure's own day @release", async ({ table }) => {
  const gm = await table.seat("gm");
  const layout = presetDay("travel", () => "On the road");
  await create(gm, "Item", { type: "adventure", name: "The Long Walk", system: layout });
  const booklet = await printed(named(await openSheet(gm, "The Long Walk", "Items"), "Print"), "booklet-travel");
  expect(booklet.text).toMatch(/Usual day\s+Morning: Meal, On the road \(Rest\), and On the road \(Rest\)/);

  await command(gm, "end");
  await command(gm, "start", { name: "The Long Walk", deadline: 24, ...layout });
  const stack = await printed(await reach(await tracker(gm), "Print the Day Stack"), "stack-travel");
  expect([stack.text.match(/On the road/g)?.length, stack.pages]).toEqual([8, [2, 2]]);
});
