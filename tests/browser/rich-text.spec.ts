// prettier-ignore
import {
  button, card, character, clocksOn, close, command, create, edit, expectState, field, group, newWorld, open, openSheet,
  option, press, saved, sidebar, stageOf, submit, tick, tracker, update, visitOf,
} from "./support/play.ts";
import { openWindow, sheetOf } from "./support/surfaces.ts";
import { expect, loadDice, test } from "./support/table.ts";

const world = "rich";
const secret = (text: string) => `<section class="secret" id="secret-1"><p>${text}</p></section>`;

test("an open editor keeps its text through redraws, a change of mode and closing; old text looks as it did @both", async ({
  table,
}) => {
  const gm = await newWorld(table, world);
  const plain = "<b>Fish</b> & chips,  [[1d6]] @UUID[Actor.x]{y}\n\nhttps://example.org";
  const system = { format: 1, description: plain, entries: [{ id: "a", text: "Gulls." }] };
  const pier = await create(gm, "Item", { type: "location", name: "The Pier", system });
  const nan = await character(gm, "npc", "Nan");
  const page = await sheetOf(gm, pier);
  expect(await page.locator(".idle-rich").first().innerText()).toBe(plain);
  await expect(page.locator(".idle-rich :is(a, b)")).toHaveCount(0);

  await press(page, "Edit");
  const notes = await edit(page, "GM's notes");
  await gm.keyboard.type("The key is ");
  await update(gm, pier, { "system.eatery.on": true, name: "The Old Pier" });
  await expect(field(page, "Name")).toHaveValue("The Old Pier");
  await gm.keyboard.type("with ");
  await button(await sidebar(gm, "Actors"), "Nan").dragTo(notes);
  await expect(notes).toHaveText(`The key is with @UUID[${nan}]{Nan}`);
  await press(page, "Done");
  await expect(page.getByRole("link", { name: "Nan" })).toBeVisible();
  expect(Object.keys((await saved(gm, pier)).entries)).toEqual(["a"]);

  await press(page, "Edit");
  await (await edit(page, "For the players")).fill("Crabs.");
  await gm.evaluate(async (uuid) => void (await fromUuid(uuid)).sheet.close(), pier);
  await expect.poll(async () => (await saved(gm, pier)).entries.a.text).toContain("Crabs.");
});

test("Reveal shows first what the players get: no name, secret or GM's part, and a table's own markup", async ({
  table,
}) => {
  const gm = await newWorld(table, world);
  const dee = await character(gm, "npc", "Dee Culprit");
  const wren = await character(gm, "kid", "Wren", { player: "player1" });
  const results = [
    {
      range: [1, 5],
      name: "A ghost.",
      description: `<p>It has [[1d6]] heads.</p><p>Ask @UUID[${wren}]{her}.</p>${secret("True. Tick Who.")}`,
    },
    { range: [6, 6], name: "A seal." },
  ];
  const rumours = await create(gm, "RollTable", { name: "Rumours", formula: "1d6", replacement: false, results });
  const entries = [
    {
      id: "a",
      text: `<p>Someone in a hood.</p>${secret("Her apron shows.")}`,
      gm: "She is guilty.",
      npcs: [dee],
      unnamed: true,
      table: rumours,
    },
  ];
  const place = await create(gm, "Item", { type: "location", name: "Allotments", system: { entries } });
  await command(gm, "start", { name: "Hoods", members: [wren] });
  const player = await table.seat("player1", { world });
  const look = async (at: number, dice: number[]) => {
    await loadDice(gm, dice);
    await openWindow(gm, "lookAt", { place, at });
    return visitOf(gm);
  };

  const visit = await look(1, [2, 4]);
  await expect(visit).toContainText(/It has 4 heads[^]*Her apron shows[^]*True\. Tick Who\.[^]*She is guilty/);
  const shown = group(visit, "What the players will get");
  await expect(option(shown, "Name Dee Culprit")).not.toBeChecked();
  await press(visit, "Show to the players");
  const promised = await shown.locator(".idle-rich").innerText();
  await press(visit, "Reveal");
  const got = (await card(player, "Someone in a hood.")).locator(".idle-receipt");
  await expect(got).toContainText("Allotments");
  expect(await got.locator(".idle-rich").innerText()).toBe(promised);
  await expect(got.locator(".idle-rich p")).toHaveText([
    "Someone in a hood.",
    "A ghost.",
    "It has 4 heads.",
    "Ask her.",
  ]);
  await expect(got.getByRole("link", { name: "her" })).toBeVisible();
  expect(await player.evaluate(() => JSON.stringify(Reflect.get(window, "game").messages.contents))).not.toMatch(
    /apron|guilty|Tick Who|Dee/,
  );

  await expect(await look(2, [1, 3, 6])).toContainText("A seal.");
  await expect(await look(3, [])).toContainText("Every result of its table has come up");
});

test("a GM's look changes nothing that a player sees, and a chance is rolled when the plan is played @release", async ({
  table,
}) => {
  const gm = await newWorld(table, world);
  const ansa = await character(gm, "hero", "Ansa", { player: "player1", state: { gold: 5, provisions: 2 } });
  const system = { eatery: { on: true, price: 2 }, entries: [{ closed: true, chance: 2 }] };
  const place = await create(gm, "Item", { type: "location", name: "Pie Stall", ownership: { default: 1 }, system });
  await command(gm, "start", { name: "Pies", members: [ansa] });
  await command(gm, "pencil", {
    scenes: ["meal", "rest", "meal"].map((kind) => ({ kind, place: kind === "meal" ? place : "" })),
  });
  const player = await table.seat("player1", { world });
  await press(await tracker(player), "Stage");
  const [plan, places] = [await openWindow(player, "plan"), player.locator(".idle-stage .idle-spot")];
  await expect(places.first()).toBeVisible();
  const seen = async () => [await plan.innerText(), await places.allInnerTexts()];
  const before = await seen();
  await loadDice(gm, [1]);
  await openWindow(gm, "lookAt", { place, at: 1 });
  await expect(visitOf(gm)).toContainText("it happens");
  await close(stageOf(gm));
  await command(gm, "addClock", { name: "Crumbs", size: 4 });
  await expect(clocksOn(await tracker(player))).toContainText("Crumbs");
  expect(await seen()).toEqual(before);

  const gms = await openWindow(gm, "plan");
  await expect(gms).toContainText("Pie Stall may prove closed.");
  await loadDice(gm, [2]);
  for (const scene of ["Meal", "Rest", "Meal"]) await press(gms, new RegExp(`^Play.* ${scene}`));
  await expectState(gm, ansa, { gold: 5, provisions: 0 });
});

test("an NPC opens on who they are and where, shows Limited only their description, and can be a caregiver", async ({
  table,
}) => {
  const gm = await newWorld(table, world);
  const system = {
    description: `<p>A tall woman.</p>${secret("Two kids in a coat.")}`,
    wants: "The pier.",
    knows: "The tides.",
    manner: "Sniff.",
  };
  const nan = await create(gm, "Actor", { type: "npc", name: "Nan Tully", system });
  await create(gm, "Item", {
    type: "location",
    name: "The Pier",
    system: { entries: [{ from: "afternoon", to: "evening", npcs: [nan] }] },
  });
  const wren = await character(gm, "kid", "Wren", { player: "player1" });
  await command(gm, "start", { name: "Tides", members: [wren], at: 3 });
  const hers = await openSheet(gm, "Nan Tully");
  await expect(hers).toContainText(/A tall woman[^]*At none of these just now[^]*The pier[^]*The tides[^]*Sniff/);
  for (const _ of [3, 4]) await command(gm, "scene");
  await expect(group(hers, "Where to find them")).toContainText(/Now at\s*The Pier/);
  await expect(field(hers, "Skill")).toHaveCount(0);
  await command(gm, "addMember", { actor: await character(gm, "hero", "Ansa") });
  await expect(field(hers, "Skill")).toHaveCount(1);
  await close(hers);

  const kid = await openSheet(gm, "Wren");
  await press(kid, "Story");
  const choosing = await open(kid, "An NPC as caregiver");
  await tick(choosing, "Nan Tully");
  await submit(choosing);
  await update(gm, nan, { name: "Granny Tully" });
  const player = await table.seat("player1", { world });
  await command(player, "spend", { kid: wren, hours: 11 });
  await expect(await card(player, "Granny Tully is calling Wren")).toBeVisible();
  const limited = await sheetOf(player, nan);
  await expect(limited).toContainText("A tall woman.");
  expect(await limited.innerHTML()).not.toMatch(/coat|The pier|tides|Sniff|Skill/);

  await press(group(await openSheet(gm, "Granny Tully"), "What anyone can see"), "Reveal");
  await expect(limited).toContainText("Two kids in a coat.");
});

test("another package's own tag still works when it is revealed, from an entry or from its table @release", async ({
  table,
}) => {
  const gm = await newWorld(table, world);
  const wren = await character(gm, "kid", "Wren", { player: "player1" });
  const results = [{ range: [1, 1], description: "<p>[[/hurt cold]]</p>" }];
  const draughts = await create(gm, "RollTable", { name: "Draughts", formula: "1d1", results });
  const entries = [{ id: "a", text: "<p>[[/hurt fire]]</p>", table: draughts }];
  const place = await create(gm, "Item", { type: "location", name: "Forge", system: { entries } });
  await command(gm, "start", { name: "Sparks", members: [wren] });
  const player = await table.seat("player1", { world });
  for (const page of [gm, player]) {
    await page.evaluate(() => {
      function enricher([, kind]) {
        const link = Object.assign(document.createElement("a"), { textContent: kind });
        link.dataset.hurt = `${kind} for ${game.user.isGM ? "the GM" : "a player"}`;
        return link;
      }
      CONFIG.TextEditor.enrichers.push({ pattern: /\[\[\/hurt (\w+)\]\]/g, enricher });
    });
  }
  await openWindow(gm, "lookAt", { place, at: 1 });
  await press(visitOf(gm), "Reveal");
  const told = await card(player, "fire");
  for (const kind of ["fire", "cold"])
    await expect(told.getByText(kind)).toHaveAttribute("data-hurt", `${kind} for a player`);
});
