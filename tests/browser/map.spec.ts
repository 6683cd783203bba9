import type { Locator, Page } from "@playwright/test";
import { button, command, play, press, tracker } from "./support/play.ts";
import { openWindow } from "./support/surfaces.ts";
import { expect, test } from "./support/table.ts";

async function townOf(page: Page) {
  await openWindow(page, "stage");
  return page.locator(".idle-stage .idle-town");
}
const spot = (town: Locator, name: string) => town.getByRole("listitem").filter({ hasText: name });
const bigButton = async (gm: Page) => (await tracker(gm)).locator(".idle-foremost .idle-play");
const seats = (gm: Page) =>
  gm.evaluate(`game.system.api.state().adventure.stack.members.map(({ id, place }) =>
    [id, place].map((uuid) => (uuid ? foundry.utils.fromUuidSync(uuid).name : "")).join(" at "))`);

/** What is wrong with the map as it is drawn, and how many labels had no room. */
function measure(town: Locator) {
  return town.evaluate((root) => {
    const boxOf = (element: Element) => element.getBoundingClientRect();
    const isWithin = (a: DOMRect, b: DOMRect) =>
      a.left > b.left - 1 && a.top > b.top - 1 && a.right < b.right + 1 && a.bottom < b.bottom + 1;
    const overlap = (a: DOMRect, b: DOMRect) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const map = boxOf(root.querySelector(".idle-map")!);
    const labels = [...root.querySelectorAll<HTMLElement>(".idle-map .idle-spot:not([data-tucked])")];
    const all = [...labels, ...root.querySelectorAll(".idle-map .idle-pin")];
    const faults = labels.flatMap((label) => {
      const parts = [...label.querySelectorAll("b, small, .idle-face")].filter((part) => part.checkVisibility());
      const covers = all.some((other) => other !== label && overlap(boxOf(label), boxOf(other)));
      const spills = parts.some((part) => !isWithin(boxOf(part), boxOf(label)));
      return covers || spills || !isWithin(boxOf(label), map) ? [label.innerText] : [];
    });
    if (![map, boxOf(root.lastElementChild!)].every((box) => isWithin(box, boxOf(root)))) faults.push("the town");
    return { faults, tucked: root.querySelectorAll("[data-tucked]").length };
  });
}

test("players vote on the map, and the GM plays their pick, sets it aside, or splits the party", async ({ table }) => {
  const gm = await table.seat("gm");
  const player = await table.seat("player1");
  await play(gm, "Meal");
  const [hers, theirs] = [await townOf(gm), await townOf(player)];
  const big = await bigButton(gm);
  const vote = (town: Locator, name: string) => spot(town, name).getByRole("img", { name: /^Temi.*votes/ });

  await test.step("a vote is cast, moved and taken back", async () => {
    await expect(theirs).toContainText("Next: Morning (middle)");
    await button(theirs, "The Den").press("Enter");
    await expect(vote(hers, "The Den")).toBeVisible();
    await expect(spot(hers, "The Den")).toContainText("Most votes");
    await expect(big).toContainText("Encounter at The Den");
    await press(theirs, "The Den");
    await expect(vote(hers, "The Den")).toHaveCount(0);
    await button(theirs, "Move Temi").dragTo(spot(theirs, "The Everything Shop"));
    await expect(big).toContainText("Encounter at The Everything Shop");
    await expect.poll(() => measure(hers)).toEqual({ faults: [], tucked: 0 });
  });

  await test.step("the GM sets it aside, thinks again, and plays it by its key", async () => {
    await press(gm.locator(".idle-stage"), "Set the players' pick aside");
    await expect(big).not.toContainText("Shop");
    await press(gm.locator(".idle-stage"), "Take back my choice");
    await expect(big).toContainText("Shop");
    await button(hers, "The Everything Shop").press("Shift+N");
    await expect.poll(() => seats(gm)).toContain("Temi Oyelaran at The Everything Shop");
    await expect(vote(hers, "The Everything Shop")).toHaveCount(0);
  });

  await test.step("the party splits, by drag and by keyboard", async () => {
    await button(hers, "Move Temi").dragTo(spot(hers, "The Den"));
    await expect(button(spot(hers, "The Den"), "Move Temi")).toBeVisible();
    await button(hers, "Move Roz").press("Enter");
    await expect(hers).toContainText("Where does Roz Kowalczyk go?");
    await button(hers, "Jubilee Gardens").press("Enter");
    await expect(big).toContainText("Encounter, split up");
    await expect(big).toContainText("Roz Kowalczyk at Jubilee Gardens");
    await expect.poll(() => measure(hers)).toEqual({ faults: [], tucked: 0 });
    const adjusting = await openWindow(gm, "scene");
    await expect(adjusting.locator("option:checked", { hasText: "Jubilee Gardens" })).toHaveCount(1);
    await adjusting.locator("[type=submit]").click();
    const places = [
      "Temi Oyelaran at The Den",
      "Roz Kowalczyk at Jubilee Gardens",
      "Haz Sandhu at The Everything Shop",
    ];
    await expect.poll(() => seats(gm)).toEqual(expect.arrayContaining(places));
  });

  await test.step("a click on a place sends everyone there again", async () => {
    await button(hers, "Move Temi").dragTo(spot(hers, "The Everything Shop"));
    await expect(big).toContainText("split up");
    await button(hers, "The Den").press("Enter");
    await expect(big).toContainText("Rest at The Den");
    await expect(spot(hers, "The Den").getByRole("button", { name: /^Move/ })).toHaveCount((await seats(gm)).length);
  });
});

test("a pick at night is for the morning, and a forbidden scene's key says why @release", async ({ table }) => {
  const gm = await table.seat("gm");
  for (let scene = 1; scene < 10; scene++) await command(gm, "scene");
  const town = await townOf(gm);
  const big = await bigButton(gm);
  await expect(town).toContainText("After sleep: Morning (early)");
  await button(town, "The Allotments").press("Enter");
  await expect(spot(town, "The Allotments")).toContainText("Next scene");
  await expect(big.locator("strong")).toHaveText("The whole night");
  await command(gm, "scene");
  await expect.poll(() => town.locator(".idle-windows").evaluate((img) => img.naturalWidth)).toBe(1600);
  await command(gm, "scene", { night: true });
  await expect(big).toContainText("Meal at The Allotments");
  await command(gm, "scene");
  await command(gm, "pencilIn", { kind: "meal" });
  const why = await big.locator("[data-tone=warning]").innerText();
  await gm.evaluate("document.activeElement.blur()");
  await gm.keyboard.press("Shift+N");
  await expect(gm.locator(".notification", { hasText: why })).toBeVisible();
});

test("the map is arranged by key and by drag, and long names on one spot keep apart @release", async ({ table }) => {
  const gm = await table.seat("gm");
  const prepared = `game.items.find(({ type }) => type === "town")`;
  const den = () =>
    gm.evaluate(
      `${prepared}.system.toObject().spots.find(({ place }) => place === game.items.getName("The Den").uuid)`,
    );
  const { x, y } = await den();
  const town = (await openWindow(gm, "arrangeMap")).locator(".idle-town");
  await button(town, "The Den").focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowUp"]) await gm.keyboard.press(key);
  await expect.poll(den).toMatchObject({ x: x + 4, y: y - 2 });
  const map = town.getByRole("group", { name: "The map" });
  const { width = 0, height = 0 } = (await map.boundingBox()) ?? {};
  await spot(town, "The Den")
    .locator(".idle-pin")
    .dragTo(map, { targetPosition: { x: width / 4, y: height * 0.9 } });
  await expect.poll(den).toMatchObject({ x: 25, y: 90 });

  const spots = `${prepared}.system.toObject().spots.map((spot, index) => (index < 4 ? { ...spot, x: 100, y: 0 } : spot))`;
  await gm.evaluate(`${prepared}.update({ "system.spots": ${spots} })`);
  await gm.evaluate(`game.items.getName("The Den").update({ name: "Llanfair".repeat(20) })`);
  await expect(town).toContainText("Llanfair");
  await expect.poll(() => measure(town)).toEqual({ faults: [], tucked: 0 });

  await press(town, "No picture");
  await expect(map).toHaveCount(0);
  await expect(button(town, "Jubilee Gardens")).toBeVisible();
});

// Each is a width, a height and a font size. The first three have room for every label.
// prettier-ignore
const BOXES = [[535, 295, 14], [900, 560, 19], [1300, 800, 27], [300, 700, 14], [900, 170, 14], [200, 200, 14]];

for (const lang of ["en", "de", "ja"]) {
  test(`labels keep apart and on the map, in every sample and at every size, in ${lang} @release`, async ({
    table,
  }) => {
    const gm = await table.seat("gm", { lang });
    const crowded: string[] = [];
    for (const sample of ["summer", "derby", "tide", "city"]) {
      await gm.evaluate(async (name) => {
        const { system, items } = Reflect.get(window, "game");
        const { api } = system;
        const kids = api.state().adventure.stack.members.map(({ id }) => id);
        if (name !== "summer") {
          const had = new Set(items.keys());
          await api.loadSample(name);
          await api.commands.end({});
          const { uuid } = items.find(({ id, type }) => type === "adventure" && !had.has(id));
          await api.commands.start({ name, source: uuid, members: kids });
        }
        const plot = items.find(({ uuid }) => uuid === api.state().adventure.stack.source).system;
        const { spots } = items.find(({ uuid }) => uuid === plot.town)?.system ?? plot;
        await api.commands.scene({ kind: "rest", place: spots[0].place });
        for (const [index, actor] of kids.entries()) await api.commands.vote({ actor, place: spots[index % 3].place });
      }, sample);
      const town = await townOf(gm);
      await expect(town.locator(".idle-votes")).toHaveCount(3);
      for (const [index, [width, height, font]] of BOXES.entries()) {
        const size = `flex: none; width: ${width}px; height: ${height}px; font-size: ${font}px`;
        await town.evaluate(async (root, style) => {
          root.setAttribute("style", style);
          for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
        }, size);
        const { faults, tucked } = await measure(town);
        expect(faults, `${sample} at ${size}`).toEqual([]);
        if (index < 3 && tucked > 0) crowded.push(`${sample} at ${size}: ${tucked}`);
      }
    }
    expect(crowded).toEqual([]);
  });
}

test("on a crowded stage the faces of a split party stay in sight @release", async ({ table }) => {
  const gm = await table.seat("gm");
  const player = await table.seat("player1");
  await gm.setViewportSize({ width: 1366, height: 768 });
  await play(gm, "Meal");
  const [hers, theirs] = [await townOf(gm), await townOf(player)];
  await button(theirs, "The Everything Shop").press("Enter");
  await expect(spot(hers, "The Everything Shop")).toContainText("Most votes");
  for (const who of ["Haz", "Winnie"]) {
    await button(hers, `Move ${who}`).press("Enter");
    await button(hers, "Jubilee Gardens").press("Enter");
    await expect(button(spot(hers, "Jubilee Gardens"), `Move ${who}`)).toBeVisible();
  }
  await button(gm.locator(".idle-stage .idle-side"), "Reveal").first().click();
  await expect(gm.locator(".idle-stage .idle-words")).toBeVisible();
  await expect.poll(() => measure(hers)).toEqual({ faults: [], tucked: 0 });
  await expect(hers.locator(".idle-map").getByRole("button", { name: /^Move/ })).toHaveCount(4);
});
