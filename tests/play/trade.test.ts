// Work and wares as the windows offer them, at a table of several tabs.
import { describe, expect, it } from "vitest";
import { codeOf, must, smallTable } from "./support/table.ts";

/** Everyone is having the day's first Encounter at a stall, and each kid has 5 Bucks. */
async function atStall(entry = {}, { isKnown = true } = {}) {
  const seats = await smallTable();
  const { gm, wren, moss, start } = seats;
  const kite = await gm.Item.create({ type: "gear", name: "Kite", system: { bonus: "die" } });
  const wares = [
    { id: "kite", kind: "gear", item: kite.uuid, price: 3, stock: 1 },
    { id: "bun", kind: "snacks", name: "Bun", price: 1, stock: 4 },
    { id: "pie", kind: "provisions", price: 2 },
  ];
  const entries = [{ id: "a", job: "Sweep", wage: "1d6", wares, ...entry }];
  const ownership = { default: isKnown ? 1 : 0 };
  const { uuid: place } = await gm.Item.create({ type: "location", name: "Stall", ownership, system: { entries } });
  await start({ at: 2 });
  for (const actor of [wren, moss]) await must(gm, { type: "correct", actor, track: "bucks", value: 5 });
  return { ...seats, place, kite, arrive: () => must(gm, { type: "scene", place }) };
}

const offersTo = (tab, who) => tab.system.playerColumn(tab.system.readState(), [], who).offers[0]?.buttons ?? [];
const commandOf = (button) => JSON.parse(button.click).command;
const offered = (tab, who, label) => commandOf(offersTo(tab, who).find((each) => each.label === label));
const reading = ({ label, price }) => `${label} | ${price}`;

describe("a player", () => {
  it("is offered what their own character can use, with each price", async () => {
    const { ann, ben, wren, brand, arrive } = await atStall();
    expect(offersTo(ann, wren)).toEqual([]);
    await arrive();
    expect(offersTo(ann, wren).map(reading)).toEqual([
      "Work: Sweep | 1 to 6 Bucks",
      "Buy: Kite | 3 Bucks · 1 left",
      "Buy: Bun | 1 Buck · 4 left",
    ]);
    expect(ann.system.promptsOf(ann.system.readState(), wren)[0].text).toBe("5 Bucks in hand");
    const heros = ben.system.promptsOf(ben.system.readState(), brand)[0].buttons;
    expect(heros.map(({ label }) => label)).toEqual(["Work: Sweep", "Buy: Kite", "Buy: Provisions"]);
    expect(ann.system.promptsOf(ann.system.readState(), brand)).toEqual([]);
  });

  it("who has two characters is offered things only for the one on show", async () => {
    const { ben, moss, brand, arrive } = await atStall();
    await arrive();
    const pursesOn = (who) => ben.system.playerColumn(ben.system.readState(), [], who).offers.map(({ text }) => text);
    expect([moss, brand].map(pursesOn)).toEqual([["5 Bucks in hand"], ["20 gold in hand"]]);
  });

  it("is offered nothing of an entry that is switched off", async () => {
    const { ann, wren, arrive } = await atStall({ off: true });
    await arrive();
    expect(offersTo(ann, wren)).toEqual([]);
  });

  it("sees the job named beside its roll on the stage, for a hero as for a kid", async () => {
    const { ben, moss, brand, arrive } = await atStall({ failedWage: "1" });
    await arrive();
    for (const who of [moss, brand]) await must(ben, offered(ben, who, "Work: Sweep"));
    const rolls = ben.system.recentRolls(ben.system.readState());
    expect(rolls.map(({ headers }) => headers[0].attempt)).toEqual(["Sweep", "Sweep"]);
  });

  it("finds the same dice when their work is undone and they do it again", async () => {
    const { table, gm, ann, wren, arrive } = await atStall();
    const scene = await arrive();
    const work = offered(ann, wren, "Work: Sweep");
    ann.load(2);
    const id = await must(ann, work);
    expect(table.stateOf(wren).bucks).toBe(7);
    expect(offersTo(ann, wren).map(({ label }) => label)).not.toContain("Work: Sweep");
    expect(codeOf(await gm.play({ type: "undo", id: scene }))).toBe("inTheWay");
    await must(gm, { type: "undo", id });
    expect(table.stateOf(wren).bucks).toBe(5);
    ann.load(6);
    await must(ann, work);
    expect([table.stateOf(wren).bucks, table.errors]).toEqual([7, []]);
  });
});

describe("the stock", () => {
  it("sells the last one to one of two who click at once, and an undo puts it back", async () => {
    const { table, gm, ann, ben, wren, moss, arrive } = await atStall();
    await arrive();
    const before = table.snapshot();
    const clicks = [offered(ann, wren, "Buy: Kite"), offered(ben, moss, "Buy: Kite")];
    const results = await table.clock.until(Promise.all([ann, ben].map((tab, n) => tab.system.perform(clicks[n]))));
    expect(results.map(codeOf)).toEqual(["ok", "soldOut"]);
    expect([wren, moss].map((who) => [table.stateOf(who).bucks, table.perksOf(who)])).toEqual([
      [2, ["Kite"]],
      [5, []],
    ]);
    expect(offersTo(ben, moss)[1]).toMatchObject({ refused: true, price: "3 Bucks · sold out" });
    await must(gm, { type: "undo", id: results[0].id });
    expect(table.snapshot()).toEqual(before);
    await must(ben, clicks[1]);
    expect(gm.system.readState().kids[moss].perks).toMatchObject([{ name: "Kite", bonus: "die" }]);
  });

  it("takes back one buyer's purchase, and leaves a later buyer's", async () => {
    const { table, ann, ben, wren, moss, arrive } = await atStall();
    await arrive();
    const id = await must(ann, offered(ann, wren, "Buy: Bun"));
    await must(ben, offered(ben, moss, "Buy: Bun"));
    await must(ann, { type: "undo", id });
    expect([wren, moss].map((who) => table.stateOf(who).snacks)).toEqual([0, 1]);
    expect(offersTo(ann, wren).at(-1).price).toBe("1 Buck · 3 left");
  });
});

it("the GM has a button for each buyer, and one for all that says who pays what", async () => {
  const { gm, place, arrive } = await atStall();
  const rowsAt = (at) => {
    const state = gm.system.readState();
    return gm.system.offerRows(state, { place, entry: state.places[place].entries[0], at });
  };
  await arrive();
  expect(rowsAt(2).map(({ name, faces, all }) => [name, faces.length, all?.label])).toEqual([
    ["Work: Sweep", 3, "Everyone works"],
    ["Kite", 3, "Club together"],
    ["Bun", 2, "One each"],
    ["Provisions", 1, undefined],
  ]);
  expect(rowsAt(2)[1].all.tip).toMatch(/1 Buck chipped in.*Wren: Kite bought for 3 Bucks/);
  expect(rowsAt(3).flatMap(({ faces }) => faces)).toEqual([]);
});

it("the rolls of all who work are on one card, by name, with nothing to answer", async () => {
  const { table, gm, place, arrive } = await atStall({ wage: "4", failedWage: "1", action: "prowl" });
  await arrive();
  gm.load(1, 2, 4, 1, 1);
  await must(gm, { type: "work", place, entry: "a" });
  const { readState, cardContext, standing } = gm.system;
  const card = gm.game.messages.get(table.cards.at(-1)._id).system;
  const [{ headers, lines, buttons }] = cardContext(readState(), card, standing()).receipts;
  expect(headers.map(({ subtitle }) => subtitle)).toEqual(["Wren", "Moss", "Brand"]);
  const earnings = lines.filter(({ text }) => text.endsWith("earned")).map(({ who, text }) => `${who}: ${text}`);
  expect(earnings).toEqual([
    "Wren: 1 Buck earned",
    "Moss: 3 Bucks earned",
    expect.stringMatching(/^Brand: 4 .* earned/),
  ]);
  expect(buttons.map(({ label }) => label)).toEqual(["Undo"]);
});

describe("the plan", () => {
  const planOf = (tab) => tab.system.dialogs.plan(new tab.system.Form(tab.system.readState()));

  it("forecasts pencilled work at its usual wage, and playing that scene pays it as one undo", async () => {
    const { table, gm, ann, wren, place } = await atStall();
    await must(ann, commandOf(planOf(ann).view.add.at(-1)));
    const { view, forecast } = planOf(ann);
    expect(view.steps[0]).toMatchObject({ name: "Work", places: [{ value: place, chosen: true }] });
    expect(forecast[0]).toEqual({ label: "Wren would have about", value: "8 Bucks" });

    const before = table.stateOf(wren);
    const state = gm.system.readState();
    const { usual } = gm.system.nextContext(state, state.adventure);
    expect(usual.lines[0].text).toBe("Work for 1 to 6 Bucks: Sweep");
    gm.load(4, 1, 1);
    const id = await must(gm, commandOf(usual));
    expect(table.stateOf(wren).bucks).toBe(9);
    await must(gm, { type: "undo", id });
    expect([table.stateOf(wren), table.adventure.worked, table.errors]).toEqual([before, [], []]);
  });

  it("tells a player nothing of the work at a place that they do not know", async () => {
    const { gm, ann } = await atStall({}, { isKnown: false });
    await must(gm, commandOf(planOf(gm).view.add.at(-1)));
    const seenBy = (tab) => {
      const state = tab.system.readState();
      return JSON.stringify([planOf(tab), tab.system.nextContext(state, state.adventure)]);
    };
    expect(seenBy(gm)).toContain("Sweep");
    expect(seenBy(ann)).not.toContain("Sweep");
  });
});

describe("what is written", () => {
  const entryOn = (tab, place) => tab.system.ownersPage(tab.game.items.get(place.split(".")[1]).system).entries[0];

  it("is on the place's page, with its mistakes", async () => {
    const { gm, place, kite } = await atStall({ failedWage: "little" });
    expect(entryOn(gm, place).tags).toEqual([
      "Work: Sweep, for 1d6, or little on a failure",
      "Kite at 3 (only 1)",
      "Bun at 1 (only 4)",
      "Provisions at 2",
    ]);
    await kite.delete();
    expect(entryOn(gm, place).faults).toEqual([
      expect.stringContaining("“little” cannot be read"),
      expect.stringContaining("not in this world"),
    ]);
  });

  it("takes gear that is dropped on it, and no other item", async () => {
    const { gm, place, kite } = await atStall({ wage: "", job: "", wares: [] });
    const drop = (uuid: string) => {
      const dataTransfer = { getData: () => JSON.stringify({ type: "Item", uuid }) };
      const target = { closest: () => ({ dataset: { drop: "system.entries.a" } }) };
      return gm.system.dropOnEntry({ dataTransfer, target }, gm.game.items.getName("Stall"));
    };
    expect([await drop(place), await drop(kite.uuid)]).toEqual(["IDLE.Item.takes.location", undefined]);
    expect(entryOn(gm, place).tags).toEqual(["Kite at 1"]);
  });

  it("travels in an adventure's file, with the gear that it sells", async () => {
    const { gm, place } = await atStall();
    const plot = await gm.Item.create({ type: "adventure", name: "Fair", system: { places: [place] } });
    const file = await gm.system.exportAdventure(plot.uuid);
    const { gm: other } = await smallTable();
    await other.system.importAdventure(file);
    const copy = entryOn(other, other.game.items.find(({ name }) => name === "Stall").uuid);
    expect([copy.tags, copy.faults]).toEqual([entryOn(gm, place).tags, []]);
  });
});
