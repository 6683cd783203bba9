import { describe, expect, it } from "vitest";
import { fixture, furnished, named, open, stallingAt, WORLD } from "./support/saved-world.ts";
import { must, Table, userId } from "./support/table.ts";

const NOTES = "<p>Dear <strong>diary</strong></p>";
const OLD = "<b>Not bold</b>";

/** What a GM finds who opens the world afterwards. */
const reopened = async (table) => (await open(structuredClone(table.server.records))).gm;
const twinIn = ({ game }) => game.scenes.contents[0].tokens.contents[0].actor;
const carried = ({ items }) => items.map(({ name }) => name);

describe.each([13, 14])("on version %i, before any GM has migrated", (generation) => {
  async function alone(records = furnished(1)) {
    const table = new Table({ records, generation });
    const ann = await table.join("player1");
    return { table, ann, wren: ann.game.actors.getName("Wren") };
  }

  it("a player's notes are kept, and so is the kid's gear", async () => {
    const { table, ann, wren } = await alone();
    await wren.update({ "system.notes": NOTES });
    for (const kid of [wren, (await reopened(table)).game.actors.getName("Wren")])
      expect([kid.system.notes, carried(kid)]).toEqual([NOTES, ["Torch"]]);
    expect([table.errors, ann.notifications]).toEqual([[], []]);
  });

  it("quick edits land in their order, and leave old notes as plain text", async () => {
    const { table, ann, wren } = await alone();
    await Promise.all(["Tall", "Taller"].map((look) => wren.update({ "system.look": look })));
    const { system } = (await reopened(table)).game.actors.getName("Wren");
    expect([system.look, ann.system.plainOf(system.notes), ann.notifications]).toEqual(["Taller", OLD, []]);
  });

  it.each([
    ["of its own", true, ["Conker"]],
    ["that followed its actor", false, ["Torch"]],
  ])("notes on a token %s are kept", async (_what, isOwn, gear) => {
    const records = furnished(1);
    if (!isOwn) records.Scene[0].tokens[0].delta = {};
    const { table, ann } = await alone(records);
    await twinIn(ann).update({ "system.notes": NOTES });
    const gm = await reopened(table);
    expect([twinIn(gm).system.notes, carried(twinIn(gm))]).toEqual([NOTES, gear]);
    expect(gm.system.plainOf(gm.game.actors.getName("Wren").system.notes)).toBe(OLD);
  });

  it("gear that is added to a kid or a token stays", async () => {
    const { table, ann, wren } = await alone();
    for (const actor of [twinIn(ann), wren])
      await actor.createEmbeddedDocuments("Item", [{ type: "gear", name: "New" }]);
    const gm = await reopened(table);
    const sorted = [twinIn(gm), gm.game.actors.getName("Wren")].map((actor) => carried(actor).toSorted());
    expect(sorted).toEqual([
      ["Conker", "New"],
      ["New", "Torch"],
    ]);
  });

  it("writing in one of a place's entries keeps the others", async () => {
    const records = furnished(1);
    const shop = named(records.Item, "Pike's Pantry");
    const { entries } = structuredClone(shop.system);
    shop.ownership[userId("player1")] = 3;
    const { table, ann } = await alone(records);
    await ann.game.items.get(shop._id).update({ [`system.entries.${entries[0].id}.gm`]: NOTES });
    const { system } = (await reopened(table)).game.items.get(shop._id);
    expect([system.entries[entries[0].id].gm, system.place.entries]).toMatchObject([NOTES, entries]);
  });

  it("a kid that cannot be migrated refuses notes, says why, and takes what is safe", async () => {
    const { table, ann, wren } = await alone();
    ann.Hooks.on("preCreateItem", () => false);
    await wren.update({ "system.notes": NOTES });
    await wren.update({ "system.look": "Tall" });
    expect(named(table.saved("Actor"), "Wren").system).toMatchObject({ format: 1, notes: OLD, look: "Tall" });
    expect(ann.notifications.map(({ html }) => html)).toEqual([expect.stringContaining("an earlier release")]);
  });

  it("a tab whose line was cut does not save its old view of a place", async () => {
    const records = furnished(1);
    const shop = named(records.Item, "Pike's Pantry");
    shop.ownership[userId("player1")] = 3;
    const { table, ann } = await alone(records);
    ann.line.disconnect();
    const gm = await table.join("gm");
    await table.clock.pass(2000);
    await gm.game.items.get(shop._id).update({ "system.notes": NOTES });
    ann.line.reconnect();
    await table.clock.until(ann.game.items.get(shop._id).update({ "system.eatery.price": 7 }));
    expect(named(table.saved("Item"), shop.name).system).toMatchObject({ notes: NOTES, eatery: { price: 7 } });
  });
});

describe("a kid whose migration stopped between its items and its stamp", () => {
  async function halfDone() {
    const table = new Table({ records: furnished(1) });
    table.beforeWrite = ({ type }) => {
      if (type === "Actor") throw new Error("The disk is full.");
    };
    const gm = await table.join("gm");
    await table.clock.pass(2000);
    table.beforeWrite = () => {};
    const moss = gm.game.actors.getName("Moss");
    expect([moss.system.format, carried(moss)]).toEqual([1, ["Kite", "Marbles"]]);
    return { table, gm, moss };
  }

  it("keeps a change to one item, and the loss of another", async () => {
    const { table, moss } = await halfDone();
    await moss.items.getName("Kite").delete();
    await moss.items.getName("Marbles").update({ name: "Alleys" });
    expect(carried((await reopened(table)).game.actors.getName("Moss"))).toEqual(["Alleys"]);
  });

  it("is copied with each item once", async () => {
    const { table, gm, moss } = await halfDone();
    const { uuid } = await gm.Actor.create(moss.toObject());
    expect(table.perksOf(uuid)).toEqual(["Kite", "Marbles"]);
  });
});

describe("during a migration", () => {
  it("a kid who is deleted is not said to have failed", async () => {
    const table = new Table({ records: structuredClone(WORLD) });
    const line = stallingAt(5, "toServer");
    const gm = await table.join("gm", line.wire);
    await table.clock.pass(100);
    await (await table.join("gm2")).game.actors.getName("Moss").delete();
    line.carryOn();
    await table.clock.pass(2000);
    expect(gm.notifications.filter(({ level }) => level === "warning")).toEqual([]);
    expect(table.setting("idle-hours.format")).toBe(3);
  });
});

describe.each([13, 14])("on version %i, old data that comes into a migrated world", (generation) => {
  const SECOND = fixture("world-format-2");
  const newWorld = async () => {
    const table = new Table({ generation });
    return { table, gm: await table.join("gm") };
  };

  it("by Import Data keeps format 1's text as text", async () => {
    const { gm } = await newWorld();
    const kid = await gm.Actor.create({ type: "kid", name: "Blank" });
    await kid.importFromJSON(JSON.stringify(named(furnished(1).Actor, "Wren")));
    expect([gm.system.plainOf(kid.system.notes), carried(kid)]).toEqual([OLD, ["Torch"]]);
  });

  it.each(["importFromJSON", "create", "update"])("by %s can be played, with its gear", async (way) => {
    const { table, gm } = await newWorld();
    const record = structuredClone(named(SECOND.Actor, "Wren"));
    const kid = await gm.Actor.create(way === "create" ? record : { type: "kid", name: "Blank" });
    if (way === "importFromJSON") await kid.importFromJSON(JSON.stringify(record));
    if (way === "update") await kid.update({ system: record.system, items: record.items }, { recursive: false });
    await table.clock.pass(100);
    expect(table.saved("Actor")).toMatchObject([{ system: { format: 3 }, items: [{ system: { format: 3 } }] }]);
    await must(gm, { type: "dropPerk", kid: kid.uuid, perk: gm.system.readState().kids[kid.uuid].perks[0].id });
    expect(table.perksOf(kid.uuid)).toEqual([]);
  });

  it("on a pasted token is migrated", async () => {
    const { table, gm } = await newWorld();
    const { Actor, Scene } = furnished(1);
    await gm.Actor.create(named(Actor, "Wren"), { keepId: true });
    await (await gm.Scene.create({ name: "Pier" })).createEmbeddedDocuments("Token", Scene[0].tokens);
    await table.clock.pass(100);
    expect([carried(twinIn(gm)), twinIn(gm).system.format]).toEqual([["Conker"], 3]);
  });
});

describe("a sample of format 1", () => {
  it("is not made again in a world of format 2 whose GM has deleted it", async () => {
    const { gm } = await open({ ...furnished(2), Folder: furnished(1).Folder });
    expect(gm.game.items.getName("Gulls")).toBeUndefined();
  });
});

describe("a model that lists what it reshapes", () => {
  it("has it saved with the stamp, but not on a token that follows its actor", async () => {
    const table = new Table({ records: furnished(2) });
    const ann = await table.join("player1");
    const { kid } = ann.system.MODELS.Actor;
    kid.RESHAPED = { 2: ["family"], 3: ["look"] };
    ann.game.actors.getName("Wren").updateSource({ system: { look: "Reshaped", family: "Only in memory" } });
    await twinIn(ann).update({ "system.notes": NOTES });
    expect(named(table.saved("Actor"), "Wren").system).toMatchObject({ format: 3, look: "Reshaped", family: "" });
    expect(table.saved("Scene")[0].tokens[0].delta.system).toEqual({ format: 3, notes: NOTES });
  });
});
