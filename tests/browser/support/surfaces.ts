// Everything that the system draws, one surface at a time. No label is used, so any language will do.
import type { Locator, Page } from "@playwright/test";
import { command, sidebar } from "./play.ts";
import { lastMessage, makeWorld, playIntoTrouble, type Typed, type World } from "./stage.ts";
import { expect, type SeatOptions, type Table } from "./table.ts";

export interface Surface {
  name: string;
  locator: Locator;
}

type Surfaces = AsyncGenerator<Surface>;
type Windows = Record<string, object>;

/** The windows that a running adventure can show, and what each is about. */
function windowsOf(world: World, { debt, challenge, bond, project }: Record<string, string>): Windows {
  const { kid, hero, npc, place, adventure, gang } = world;
  const plain = [
    "planner",
    "moveDeadline",
    "addMember",
    "endNight",
    "end",
    "pin",
    "addClock",
    "note",
    "leaveOff",
    "plan",
  ];
  const ofKid = ["resist", "ask", "protect", "flashback", "fortune", "harm", "setWhere", "chore", "effort", "train"];
  const each = (names: string[], about: object) => Object.fromEntries(names.map((name) => [name, about]));
  return {
    action: { kid, action: "prowl" },
    ...each([...ofKid, "addProject", "spend", "caregiver", "face"], { kid }),
    ...each(["joinGang", "useTin", "addGangProject", "addTie", "nameGrandAdventure"], { gang }),
    gangProject: { gang, project },
    writeBond: { gang, bond },
    editNote: { note: world.note },
    writeLead: { adventure: "", spot: { place, entry: "gate" } },
    threaten: { kids: [kid, world.grownUp], roll: "", position: "risky" },
    startGroup: { kid: world.grownUp },
    usePerk: { kid, perk: "flask" },
    advance: { kid, attribute: "first" },
    writePerk: { kid, kind: "ability" },
    givePerk: { kid, perk: "wall" },
    takePerk: { kid, kind: "gear" },
    ...each(["mature", "review"], { kid: world.careworn }),
    epilogue: { kid: world.grownUp },
    create: { kid: world.blank },
    ...each(["test", "luck", "oppose", "special"], { hero }),
    answerTest: { challenger: npc, challenge },
    borrow: { actor: kid, place },
    repay: { actor: kid, debt },
    ...each([...plain, "story", "history", "timetable", "skipTo", "pastePlaces", "jot"], {}),
    adventures: {},
    sampleCast: { sample: "summer" },
    whichTown: { name: "Geese.json", text: "", town: adventure, isAlone: false },
    ...each(["cast", "writeClock", "writeDay", "writeRates", "writeTimes"], { adventure }),
    writeEvent: { adventure, key: "storm" },
    picture: { uuid: npc },
    makePlace: {},
    makePerson: { place },
    regard: { person: npc },
    editClock: { clock: "tide" },
    askTest: { actor: hero },
    scene: { kind: "meal" },
    tickClock: { by: 2, once: "" },

    addLink: { uuid: place, path: "system.entries.gate.npcs", kind: "npc" },
    confirmRemoval: { uuid: place, path: "system.entries", key: "gate", name: "1" },
  };
}

export async function openWindow(page: Page, name: string, about: object = {}) {
  await page.evaluate((given) => Reflect.get(window, "game").system.api.open(given.name, given.about), { name, about });
  return page.locator(`[data-window="${name}"]`);
}

/** Opens a document's sheet, whatever it is called. */
export async function sheetOf(page: Page, uuid: string) {
  const id = await page.evaluate(async (given) => {
    const { sheet } = await Reflect.get(window, "fromUuid")(given);
    return (await sheet.render({ force: true })).id;
  }, uuid);
  return page.locator(`[id="${id}"]`);
}

async function shut(window: Locator) {
  await window.locator("[data-action=close]").dispatchEvent("click");

  await expect(window).toHaveCount(0);
}

export async function* framed(name: string, locator: Locator): Surfaces {
  await expect(locator, name).toBeVisible();
  yield { name, locator };
  await shut(locator);
}

async function* tracker(page: Page, name: string): Surfaces {
  const locator = await sidebar(page, "Day Stack");
  await expect(locator.locator(name.includes("empty") ? ".idle-empty" : ".idle-member").first()).toBeVisible();
  yield { name: `tracker, ${name}`, locator };
  for (const [index, menu] of (await locator.locator(".idle-menu").all()).entries()) {
    await menu.locator("summary").press("Enter");
    yield { name: `tracker, ${name}, menu ${index + 1}`, locator: menu.locator(".idle-menu-items") };
    await page.keyboard.press("Escape");
  }
}

async function* card(page: Page, name: string, id: string): Surfaces {
  const locator = (await sidebar(page, "Chat")).locator(`[data-card="${id}"]`);
  await locator.scrollIntoViewIfNeeded();
  yield { name: `card, ${name}`, locator };
}

async function* sheets(page: Page, world: World): Surfaces {
  const { kid, ...others } = world;
  const locator = await sheetOf(page, kid);
  for (const tab of await locator.locator("button[data-tab]").all()) {
    await tab.click();
    yield { name: `sheet, kid, ${await tab.getAttribute("data-tab")}`, locator };
  }
  await shut(locator);
  for (const [name, uuid] of Object.entries(others)) yield* framed(`sheet, ${name}`, await sheetOf(page, uuid));
  const editing = await sheetOf(page, world.place);
  await editing.locator("[data-action=mode]").click();
  await editing.locator("[data-action=addRow]").last().waitFor();
  yield* framed("sheet, place, editing", editing);
  const town: string = await page.evaluate(async ({ place, npc, adventure }) => {
    const [Item, fromUuid] = ["Item", "fromUuid"].map((name) => Reflect.get(window, name));
    const { name } = await fromUuid(place);
    const { uuid } = await Item.create({ type: "town", name, system: { places: [place], cast: [npc] } });
    await (await fromUuid(adventure)).update({ "system.town": uuid });
    return uuid;
  }, world);
  yield* framed("sheet, town", await sheetOf(page, town));
  const plot = await sheetOf(page, world.adventure);
  await plot.locator(`[data-key="plot ${world.place}"]`).first().click();
  await plot.locator("[data-action=addRow]").click();
  await plot.locator(".idle-entry-form").waitFor();
  yield* framed("sheet, adventure, plot", plot);
}

async function* installCheck(gm: Page): Surfaces {
  await gm.evaluate(async () => {
    const { type: Menu } = Reflect.get(window, "game").settings.menus.get("idle-hours.check");
    await new Menu().render();
  });
  yield* framed("window, check", gm.locator("#idle-check"));
}

async function* gmStage(gm: Page, { place }: World): Surfaces {
  await openWindow(gm, "lookAt", { place, at: 12 });
  const locator = gm.locator(".idle-stage");
  await locator.locator(".idle-visit").waitFor();
  yield { name: "stage", locator };
  await locator.locator(".idle-desk [data-click*='\"ask\"']").first().click();
  await locator.getByRole("dialog").waitFor();
  yield* framed("stage, with a dialog", locator);
}

async function* onTheClock(gm: Page, { adventure }: World): Surfaces {
  await gm.evaluate(`game.settings.set("idle-hours", "worldTime", true).then(() => game.time.set({ hour: 21 }))`);
  yield* framed("window, beginning", await openWindow(gm, "beginning", { adventure, members: [] }));
  await command(gm, "start", { name: "«Later»" });
  await gm.evaluate(`game.time.advance({ day: 2 })`);
  yield* framed("window, catchUp", await openWindow(gm, "catchUp"));
}

async function* asPlayer(player: Page, world: World, cards: Record<string, string>): Surfaces {
  yield* framed("window, waiting", player.locator(".idle-waiting"));
  yield* framed("stage, player", await openWindow(player, "stage"));
  yield* tracker(player, "player");
  yield* framed("sheet, kid, player", await sheetOf(player, world.kid));
  yield* framed("sheet, place, player", await sheetOf(player, world.place));
  yield* framed("window, history, player", await openWindow(player, "history"));
  yield* card(player, "call home, player", cards["call home"] ?? "");
}

/**
 * Stages a crowded world and yields each surface while it is on show. A GM's tab and a player's stay open afterwards.
 * The prompts are on the sheets of the kids that they wait for, and on their cards.
 */
export async function* surfaces(
  table: Table,
  { typed = (text) => text, ...seating }: Omit<SeatOptions, "world"> & { typed?: Typed } = {},
): Surfaces {
  const gm = await table.seat("gm", { ...seating, world: "surfaces" });
  // Only the surfaces at rest are judged.
  await gm.emulateMedia({ reducedMotion: "reduce" });
  await expect(gm.locator(".idle-welcome")).toBeVisible();
  yield* card(gm, "welcome", await lastMessage(gm));
  yield* tracker(gm, "empty");
  yield* installCheck(gm);
  const world = await makeWorld(gm, typed);
  // A place's form lists the world's Scenes, and a new world has one with a name of its own.
  await gm.evaluate(
    `game.scenes.getName("Welcome").update({ name: ${JSON.stringify(typed("Welcome"))} }).then(() => {})`,
  );
  yield* framed("window, start", await openWindow(gm, "start", { deadline: 24 }));
  const { cards, ...ids } = await playIntoTrouble(gm, world, typed);

  yield* tracker(gm, "GM");
  await gm.evaluate(`game.system.api.open("toggleStrip")`);
  await gm.locator(".idle-strip .idle-day").waitFor();
  yield { name: "strip", locator: gm.locator(".idle-strip") };
  await gm.evaluate(`game.system.api.open("toggleStrip")`);
  await gm.getByRole("button", { name: "Pop out the tracker" }).click();
  yield* framed("tracker, popped out", gm.locator(".application.idle-tracker"));
  yield* sheets(gm, world);
  await command(gm, "look", { place: world.place, at: 12, drawn: [{ entry: "gate", text: typed("A goose") }] });
  for (const [name, about] of Object.entries(windowsOf(world, ids))) {
    yield* framed(`window, ${name}`, await openWindow(gm, name, about));
  }
  yield* framed("window, arrangeMap", await openWindow(gm, "arrangeMap", { adventure: world.adventure }));
  const pasting = await openWindow(gm, "pastePlaces");
  // Notes are Markdown, in which a backslash makes a sign mean only itself.
  const escaped = (text: string) => typed(text).replaceAll(/[[\]<>&]/g, "\\$&");
  const [box, notes] = [pasting.locator("textarea"), `# ${escaped("The Pier")}\n\n${escaped("Gulls.")}`];
  await box.fill(notes);
  await pasting.locator(".idle-read").waitFor();
  // The box alone keeps the backslashes, which the checks of words would take for damage.
  await expect(box).toHaveValue(notes);
  await box.evaluate((element) => element.replaceChildren());
  yield { name: "window, pastePlaces, read", locator: pasting };
  await pasting.locator("[data-action=close]").dispatchEvent("click");
  await pasting.getByRole("alertdialog").waitFor();
  yield { name: "the question about typed text", locator: pasting.getByRole("alertdialog") };
  await pasting.locator("[data-click*=discardTyping]").click();
  await expect(pasting).toHaveCount(0);
  yield* gmStage(gm, world);
  yield* framed("window, action, refused", await openWindow(gm, "action", { kid: world.called }));
  for (const [name, id] of Object.entries(cards)) yield* card(gm, name, id);

  const player = await table.seat("player1", { ...seating, world: "surfaces" });
  yield* asPlayer(player, world, cards);
  await command(gm, "end");
  yield* tracker(player, "empty, player");
  yield* card(gm, "end", await lastMessage(gm));
  yield* framed("window, remember", await openWindow(gm, "remember", { kid: world.kid }));
  await command(gm, "remember", { kid: world.kid, words: typed("The bell under the water.") });
  yield* tracker(gm, "empty, summer");
  const story: string = await gm.evaluate("game.journal.contents.at(-1).uuid");
  yield* framed("window, oldStory", await openWindow(gm, "oldStory", { uuid: story }));
  for (const name of ["moveCalendar", "nextSummer", "scrapbook", "stage"])
    yield* framed(`window, ${name}`, await openWindow(gm, name));
  const summer: string = await gm.evaluate(`game.items.find(({ type }) => type === "summer").uuid`);
  yield* framed("sheet, summer", await sheetOf(gm, summer));
  yield* onTheClock(gm, world);
}

/** All that a surface says: its text, its fields' values, its labels and its tooltips. */
export function wordsOn(locator: Locator): Promise<string[]> {
  return locator.evaluate((root) => {
    const said = /^(aria-(label|description|valuetext)|data-tooltip.*|alt|title|placeholder)$/;
    const elements = [root, ...root.querySelectorAll("*")].filter(
      (each) => !each.closest(".header-control, prose-mirror button"),
    );
    const words = elements.flatMap((element) => [
      // Plain text that has been made rich is in several nodes.
      ...(element.closest(".idle-plain")
        ? [element.closest(".idle-plain")?.textContent ?? ""]
        : [...element.childNodes].flatMap((node) => (node instanceof Text ? [node.data] : []))),
      ...[...element.attributes].flatMap(({ name, value }) => (said.test(name) ? [value] : [])),
      ...(element instanceof HTMLInputElement && element.type === "text" ? [element.value] : []),
    ]);
    return [...new Set(words.map((text) => text.trim()))].filter(Boolean);
  });
}

/** Adds this markup to the empty tracker, to show that a check can fail. */
export async function spoiled(page: Page, html: string) {
  const locator = (await sidebar(page, "Day Stack")).locator(".idle-stack");
  await locator.evaluate((root, added) => root.insertAdjacentHTML("afterbegin", added), html);
  return locator;
}

/** Runs a check on every surface. Each fault is listed once, with the surfaces that have it. */
export async function faultsOn(all: Surfaces, check: (locator: Locator) => Promise<string[]>) {
  const faults: Record<string, string> = {};
  for await (const { name, locator } of all) {
    // For a translator to read.
    if (process.env.SHOTS)
      await locator.screenshot({ path: `${process.env.SHOTS}/${name.replaceAll(/\W+/g, "-")}.png` });
    for (const fault of new Set(await check(locator))) faults[fault] = [faults[fault] ?? [], name].flat().join("; ");
  }
  return faults;
}

/** Controls that answer to the pointer and that Tab would pass by. */
export function pointerOnly(locator: Locator) {
  return locator
    .locator("[data-click], [data-set], [data-action], input, select, textarea, summary")
    .evaluateAll((all) =>
      all
        .filter((control) => control instanceof HTMLElement && control.tabIndex < 0 && control.checkVisibility())
        .map(({ outerHTML }) => outerHTML.slice(0, 80)),
    );
}
