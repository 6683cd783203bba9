import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { codeOf, manifest, must, SYSTEM, Table } from "./support/table.ts";

const WORLD = JSON.parse(readFileSync("tests/fixtures/world-format-1.json", "utf8"));
const named = (records, name: string) => records.find((record) => record.name === name);
const uuidOf = (name: string) => `Actor.${named(WORLD.Actor, name)._id}`;
const [wren, moss, brand] = ["Wren", "Moss", "Brand"].map(uuidOf);

async function open(records = WORLD, generation = 13) {
  const table = new Table({ records, generation, seed: 99 });
  const [gm, ann] = [await table.join("gm"), await table.join("player1")];
  await table.clock.pass(2000);
  return { table, gm, ann };
}

// A later release may add a field with a default, so the fixture is matched as a subset.
describe("the saved world of format 1", () => {
  it.each([13, 14])("opens whole on version %i", async (generation) => {
    const { table, gm, ann } = await open(WORLD, generation);
    for (const { game } of [gm, ann]) {
      for (const name of Object.keys(manifest.documentTypes)) {
        const loaded = game.collections.get(name).map((document) => [document.id, document.toObject().system]);
        expect(loaded).toMatchObject(WORLD[name].map(({ _id, system }) => [_id, system]));
      }
    }
    const notTheChair = (records) => ({
      ...records,
      Setting: records.Setting.filter(({ key }) => key !== `${SYSTEM}.chair`),
    });
    expect(notTheChair(table.server.records)).toEqual(notTheChair(WORLD));
    expect([table.errors, gm.notifications, ann.notifications]).toEqual([[], [], []]);
  });

  it("plays on from the middle of its day, and back through its ledger", async () => {
    const { table, gm, ann } = await open();
    const now = () => [table.adventure.stack.next, table.stateOf(wren).idle, table.snapshot().time / 7200];
    expect(now()).toEqual([7, 2, 6]);
    const scene = await gm.play({ type: "scene", kind: "encounter" });
    expect(scene.events).toContainEqual({ type: "pin", text: "Thunder." });
    expect(scene.events).toContainEqual({ type: "fatigue", who: wren, count: 1 });
    expect(now()).toEqual([8, 3, 7]);
    const scenes = [...gm.system.entries()].filter(({ type }) => type === "scene");
    for (const { id } of scenes.slice(0, 5)) await must(gm, { type: "undo", id });
    const roll = [...gm.system.entries()].find(({ type }) => type === "action");
    await must(gm, { type: "undo", id: roll.id });
    expect(now()).toEqual([3, 0, 2]);
    expect(table.stateOf(moss)).toMatchObject({ idle: 0, helping: wren });
    await must(ann, { type: "action", kid: wren, action: "sneak", helper: moss });
    await must(gm, { type: "repay", actor: brand, debt: table.stateOf(brand).debts[0].id });
    expect(table.stateOf(brand)).toMatchObject({ gold: 19, debts: [] });
    await must(gm, { type: "end" });
    expect(table.saved("JournalEntry")[0].pages[0].text.content).toContain("The cat knows something.");
    expect(table.errors).toEqual([]);
  });

  it("exports each actor and item to a file that another world imports unaltered", async () => {
    const { gm } = await open();
    const elsewhere = new Table();
    const other = await elsewhere.join("gm");
    for (const name of ["Actor", "Item"]) {
      for (const document of gm.game.collections.get(name)) {
        const blank = await other[name].create({ name: "Blank", type: document.type });
        await blank.importFromJSON(JSON.stringify(document));
      }
      const contents = (records) => records.map(({ name, img, type, system }) => ({ name, img, type, system }));
      expect(contents(elsewhere.saved(name))).toMatchObject(contents(WORLD[name]));
    }
  });
});

describe.each([
  ["can read", {}, "newerFormat"],
  ["would reject", { where: "moon", chips: ["nap"], entries: [{ from: "dusk" }] }, "missing"],
])("data from a newer format that our models %s", (_what, { where, chips, entries }, code) => {
  function newer(record, change) {
    Object.assign(record.system, { format: 2, added: "in a later release" });
    if (where) change(record.system);
    return record;
  }

  it("is reported to the GM, and no command, form or import touches it", async () => {
    const records = structuredClone(WORLD);
    const kid = newer(named(records.Actor, "Wren"), ({ state }) => (state.where = where));
    const shop = newer(records.Item[0], (system) => (system.entries = entries));
    const { table, gm, ann } = await open(records);
    expect(gm.notifications.map(({ html }) => html)).toEqual([expect.stringMatching(/Wren.*Pantry/)]);
    expect(codeOf(await ann.play({ type: "spend", kid: wren, hours: 1 }))).toBe(code);
    await gm.play({ type: "scene", kind: "encounter" });
    await gm.play({ type: "undo", id: [...gm.system.entries()].find(({ type }) => type === "action").id });
    await gm.Actor.updateDocuments([{ _id: kid._id, name: "Renamed", "system.state.where": "out" }]);
    await gm.Item.updateDocuments([{ _id: shop._id, "system.entries": [] }]);
    expect([named(table.saved("Actor"), "Wren"), table.saved("Item")[0]]).toEqual([kid, shop]);

    const before = table.snapshot();
    gm.notifications.length = 0;
    await gm.Actor.create(structuredClone(kid));
    expect(gm.notifications).toHaveLength(1);
    await gm
      .actor(moss)
      .importFromJSON(JSON.stringify(kid))
      .catch(() => {});
    await gm.actor(moss).update({ system: { format: 2 } }, { noHook: true });
    expect(table.snapshot()).toEqual(before);
  });

  it("keeps an adventure from being played, added to or ended", async () => {
    const records = structuredClone(WORLD);
    records.Combat = [newer(records.Combat[0], ({ stack }) => (stack.chips = chips))];
    const { table, gm } = await open(records);
    expect(gm.notifications).toHaveLength(1);
    const before = table.snapshot();
    for (const request of [{ type: "scene" }, { type: "note", text: "Hello" }, { type: "end" }]) {
      expect(codeOf(await gm.play(request))).toBe(where ? "noAdventure" : "newerFormat");
    }
    expect([table.saved("Combat"), table.snapshot()]).toEqual([records.Combat, before]);
  });
});
