import { describe, expect, it } from "vitest";
import { PAWNSHOP } from "../rules/support/pawnshop.ts";
import { codeOf, must, smallTable, type Tab } from "./support/table.ts";

const undo = (id: string) => ({ type: "undo", id });
const location = async (gm: Tab, name: string, system = {}) =>
  (await gm.Item.create({ type: "location", name, system })).uuid;
const itemAt = (tab: Tab, uuid: string) => tab.game.items.get(uuid.split(".")[1]);

describe("a place", () => {
  it("becomes known when a player's character goes there, is named on that card, and is hidden again by undo", async () => {
    const { table, gm, ann, start } = await smallTable();
    const [cave, lair] = [await location(gm, "The Cave"), await location(gm, "The Lair")];
    const spy = (await gm.Actor.create({ type: "npc", name: "Spy" })).uuid;
    await start();
    await must(gm, { type: "addMember", actor: spy });
    const scene = await must(gm, { type: "scene", kind: "rest", place: cave, each: [{ member: spy, place: lair }] });
    expect([cave, lair].map((uuid) => itemAt(ann, uuid).visible)).toEqual([true, false]);
    expect(table.cards.at(-1).content).toMatch(/The Cave.*Somewhere/);
    await must(gm, undo(scene));
    expect(itemAt(ann, cave).visible).toBe(false);
    expect(codeOf(await ann.play({ type: "showPlace", place: lair }))).toBe("gmOnly");
    await must(gm, { type: "showPlace", place: lair });
    expect(itemAt(ann, lair).visible).toBe(true);
  });

  it("has its chances rolled before anyone is served, however the scene is played", async () => {
    const { table, gm, brand, start } = await smallTable();
    const inn = await location(gm, "Inn", { eatery: { on: true, price: 3 }, entries: [{ closed: true, chance: 2 }] });
    await start();
    gm.load(1);
    const scene = await must(gm, { type: "scene", kind: "meal", each: [{ member: brand, place: inn }] });
    expect(table.stateOf(brand)).toMatchObject({ gold: 20, provisions: 4 });
    await must(gm, undo(scene));
    expect(Object.values(table.adventure.kept)).toEqual([1]);
  });
});

describe("a prepared adventure", () => {
  async function prepared() {
    const seats = await smallTable();
    const { gm, wren, table } = seats;
    const lido = await location(gm, "Lido", { entries: [{ id: "lamp", text: "A red lamp." }] });
    const [mill, loose] = [await location(gm, "Mill"), await location(gm, "Loose")];
    const switches = [{ place: lido, entry: "lamp", on: false }];
    const events = [{ at: 1, text: "The power fails", secret: true, clock: "storm", by: 2, switches }];
    const clocks = [{ id: "storm", name: "Dark doings", size: 4, hidden: true }];
    const system = { places: [lido], known: [lido], events, clocks };
    const item = await gm.Item.create({ type: "adventure", name: "Blackout", system });
    await table.clock.pass(10);
    return { ...seats, lido, mill, loose, item, begin: () => must(gm, gm.system.startOf(item.system, [wren])) };
  }

  it("plays an event in its scene's one undo, keeps it from the players, and can be played again", async () => {
    const { table, gm, ann, lido, item, begin } = await prepared();
    const written = item.toObject();
    await begin();
    expect(itemAt(ann, lido).visible).toBe(true);
    const before = table.snapshot();
    const scene = await must(gm, { type: "scene" });
    expect(table.adventure).toMatchObject({ clocks: [{ ticks: 2 }], switched: [{ on: false }] });
    const { content, system } = table.cards.at(-1);
    const linesFor = (tab: Tab) => JSON.stringify(tab.system.linesOf(system.receipts[0].events));
    expect(linesFor(gm)).toMatch(/power fails.*Dark doings.*red lamp/);
    expect([content, linesFor(ann), JSON.stringify(table.adventure.story)].join()).not.toMatch(/power|Dark|lamp/);
    await must(gm, undo(scene));
    expect(table.snapshot()).toEqual(before);

    await must(gm, { type: "scene" });
    await must(gm, { type: "end" });
    await begin();
    expect(table.adventure).toMatchObject({ clocks: [{ ticks: 0 }], switched: [] });
    expect(item.toObject()).toEqual(written);
  });

  it("offers its own places and any made in mid-play, but not those of the next adventure", async () => {
    const { table, gm, lido, begin } = await prepared();
    await begin();
    await table.clock.pass(10);
    const [shed, next] = [await location(gm, "Shed"), await location(gm, "Next week's")];
    await gm.Item.create({ type: "adventure", name: "Sequel", system: { places: [next] } });
    expect(gm.system.placesInPlay(gm.system.readState())).toEqual([lido, shed]);
  });
});

describe("places written as text", () => {
  it("are made with their people in one undo, unseen by players, and say what was guessed", async () => {
    const { table, gm, ann } = await smallTable();
    const { uuid: adventure } = await gm.Item.create({ type: "adventure", name: "Debts" });
    const made = await table.clock.until(gm.system.importPlaces(PAWNSHOP, { adventure }));
    const [shop, hob] = [itemAt(gm, made.places[0]), gm.actor(made.npcs[0])];
    expect(shop.system.place).toMatchObject({ closedDays: [6], lender: { on: true, tiers: [{ max: 80 }] } });
    expect(shop.system.place.entries[1]).toMatchObject({ npcs: [hob.uuid], text: "" });
    expect(gm.system.plainOf(shop.system.entries.entry2.gm)).toContain("a retired burglar");
    expect(hob.system.state).toMatchObject({ skill: 5, stamina: 8, specials: { length: 2 } });
    expect(itemAt(gm, adventure).system).toMatchObject({ places: made.places, cast: made.npcs });
    expect(made.remarks.slice(0, 3).join()).toMatch(/Highday.*Sunday.*“Customer” table.*better terms/);
    expect(
      [itemAt(ann, shop.uuid), ann.actor(hob.uuid), ann.game.messages.contents.at(-1)].map((each) => each.visible),
    ).toEqual([false, false, false]);

    await must(gm, undo(made.id));
    expect([gm.game.items.size, gm.actor(hob.uuid), itemAt(gm, adventure).system.places]).toEqual([1, undefined, []]);
    expect(codeOf(await table.clock.until(ann.system.importPlaces(PAWNSHOP)))).toBe("gmOnly");
  });
});

it("has the server clean the rich fields that a model declares", async () => {
  const { table, gm } = await smallTable();
  const written = "<p>A gate.<script>open()</script></p>";
  await gm.Item.create({ name: "Lido", type: "location", system: { notes: written, entries: { a: { gm: written } } } });
  const { notes, entries } = table.saved("Item")[0].system;
  for (const saved of [notes, entries.a.gm]) expect(saved).toMatch(/^<p>A gate\.(?!.*<script)/);
});

describe("plain text from a macro", () => {
  it.each(["a < b & c\n\n  [[1d6]] @UUID[Actor.x]{y} https://example.org 'q'", "&amp; <b"])(
    "reads back as it was written: %s",
    async (text) => {
      const { gm, ann, wren } = await smallTable();
      const uuid = await location(gm, "Shed", { entries: [{ text }] });
      await must(ann, { type: "takePerk", kid: wren, perk: { kind: "gear", name: "Note", description: text } });
      const state = ann.system.readState();
      expect([state.places[uuid].entries[0].text, state.kids[wren].perks[0].description]).toEqual([text, text]);
    },
  );
});
