import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { codeOf, must, SYSTEM, Table } from "./support/table.ts";

const WORLD = JSON.parse(readFileSync("tests/fixtures/world-format-1.json", "utf8"));
const named = (records, name: string) => records.find((record) => record.name === name);
const uuidOf = (name: string) => `Actor.${named(WORLD.Actor, name)._id}`;
const [wren, moss, brand] = ["Wren", "Moss", "Brand"].map(uuidOf);

/** The fixture's perk has a picture that is no image file, and an item cannot keep that. */
const withoutPerkPictures = (state) => ({
  ...state,
  ...(state.perks && { perks: state.perks.map(({ img: _img, ...perk }) => perk) }),
});

async function open(records = WORLD, generation = 13) {
  const table = new Table({ records: structuredClone(records), generation, seed: 99 });
  const [gm, ann] = [await table.join("gm"), await table.join("player1")];
  await table.clock.pass(2000);
  return { table, gm, ann };
}

// A later release may add a field with a default, so the fixture is matched as a subset.
describe("the saved world of format 1", () => {
  const savedOf = (records, name: string) =>
    records[name].map(({ _id, system }) => ({ _id, ...system, stamps: undefined }));

  /** All that the fixture holds, as the rules and the sheets now read it. */
  function expectWhole(tab) {
    const state = tab.system.readState();
    for (const { _id, state: saved, format: _format, stamps: _stamps, ...texts } of savedOf(WORLD, "Actor")) {
      expect({ ...state.kids, ...state.heroes }[`Actor.${_id}`]).toMatchObject(withoutPerkPictures(saved));
      expect(tab.game.actors.get(_id).toObject().system).toMatchObject({ ...texts, format: 2 });
    }
    for (const { _id, format: _format, stamps: _stamps, ...saved } of savedOf(WORLD, "Item")) {
      const { system } = tab.game.items.get(_id);
      expect({ ...system.toObject(), ...system.place }).toMatchObject({ ...saved, format: 2 });
    }
    const { stack, plan, clocks, pins, kept } = WORLD.Combat[0].system;
    expect(state.adventure).toEqual({ stack, plan, clocks, pins, kept });
    expect(tab.game.messages.map((card) => card.toObject().system)).toMatchObject(
      WORLD.ChatMessage.map(({ system }) => system),
    );
  }

  it.each([13, 14])("is migrated whole on version %i, and only once", async (generation) => {
    const { table, gm, ann } = await open(WORLD, generation);
    for (const tab of [gm, ann, await table.join("player2")]) expectWhole(tab);
    expect([table.errors, gm.notifications, ann.notifications]).toEqual([[], [], []]);
    const again = await open(structuredClone(table.server.records), generation);
    expect(again.table.writes.filter(({ type }) => type !== "Setting")).toEqual([]);
  });

  it("is migrated whole after being interrupted at any write", async () => {
    const { length } = (await open()).table.writes;
    for (let writes = 1; writes < length; writes++) {
      const table = new Table({ records: structuredClone(WORLD), seed: 99 });
      const line = { writes };
      const wire = (message, deliver) => (!message.startsWith('{"kind":"write"') || line.writes-- > 0) && deliver();
      const gm = await table.join("gm", wire);
      await table.clock.pass(100);
      expect(table.writes).toHaveLength(writes);
      await gm.leave();
      const back = await table.join("gm");
      await table.clock.pass(2000);
      expectWhole(back);
    }
  });

  it("names a document that cannot be migrated, leaves it as it was, and plays on with the rest", async () => {
    const stubborn = named(WORLD.Actor, "Every field of kid");
    const table = new Table({ records: structuredClone(WORLD), seed: 99 });
    table.beforeWrite = ({ type, data }) => {
      if (type === "Actor" && data[0]._id === stubborn._id) throw new Error("The disk is full.");
    };
    const gm = await table.join("gm");
    await table.clock.pass(2000);
    expect(gm.notifications.at(-1).html).toContain(stubborn.name);
    expect(named(table.saved("Actor"), stubborn.name)).toMatchObject({ system: stubborn.system, items: [] });
    const bucks = (actor: string) => gm.play({ type: "correct", actor, track: "bucks", value: 50 });
    expect([codeOf(await bucks(`Actor.${stubborn._id}`)), codeOf(await bucks(wren))]).toEqual(["olderFormat", "ok"]);
  });

  it("migrates an unlinked token's own gear, and a locked compendium of the world's", async () => {
    const kid = named(WORLD.Actor, "Every field of kid");
    const perks = [{ ...kid.system.state.perks[0], id: "kite", name: "Kite" }];
    const token = {
      _id: "Token00000000001",
      name: "Twin",
      actorId: kid._id,
      actorLink: false,
      delta: { system: { state: { perks } } },
    };
    const made = await open();
    const { collection } = await made.gm.foundry.documents.collections.CompendiumCollection.createCompendium({
      label: "Old",
      name: "old",
      type: "Actor",
    });
    await made.gm.game.packs.get(collection).configure({ locked: true });
    const { Compendium, Setting } = made.table.server.records;
    const locks = Setting.filter(({ key }) => key === "core.compendiumConfiguration");
    const Scene = [{ _id: "Scene00000000001", name: "Pier", tokens: [token] }];
    const records = {
      ...WORLD,
      Scene,
      Compendium,
      Setting: [...WORLD.Setting, ...locks],
      [`Compendium.${collection}`]: [kid],
    };

    const { gm } = await open(structuredClone((await open(structuredClone(records))).table.server.records));
    const twin = gm.game.scenes.contents[0].tokens.contents[0].actor;
    const pack = gm.game.packs.get(collection);
    const packed = await pack.getDocument(kid._id);
    const held = (actor) => [actor.items.map(({ name }) => name), actor.system.state.perks, actor.system.format];
    expect([held(twin), held(packed), pack.locked]).toEqual([
      [["Kite"], [], 2],
      [[kid.system.state.perks[0].name], [], 2],
      true,
    ]);
  });

  it("plays on from the middle of its day, and back through its ledger", async () => {
    const { table, gm, ann } = await open();
    const now = () => [table.adventure.stack.next, table.stateOf(wren).idle, table.snapshot().time / 7200];
    expect(now()).toEqual([7, 2, 6]);
    const scene = await gm.play({ type: "scene", kind: "encounter" });
    expect(scene.events).toContainEqual({ type: "pin", text: "Thunder." });
    expect(scene.events).toContainEqual({ type: "fatigue", who: wren, count: 1 });
    expect(now()).toEqual([8, 3, 7]);
    const scenes = gm.system.standing().filter(({ type }) => type === "scene");
    for (const { id } of scenes.slice(0, 5)) await must(gm, { type: "undo", id });
    const roll = gm.system.standing().find(({ type }) => type === "action");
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

  it("can undo a last command that took gear", async () => {
    const records = structuredClone(WORLD);
    const kid = named(records.Actor, "Every field of kid");
    const done = records.Setting.find(({ key }) => key.endsWith("ledgerDone"));
    const seq = Number(done.value) + 1;
    const last = JSON.parse(records.Setting.find(({ key }) => key.endsWith(`ledger${seq - 1}`)).value);
    const change = {
      uuid: `Actor.${kid._id}`,
      part: "state",
      before: { value: { perks: [] } },
      after: { value: { perks: kid.system.state.perks } },
    };
    const entry = {
      ...last,
      seq,
      id: "TookGear00000001",
      type: "takePerk",
      changes: [change],
      story: {},
      time: null,
      card: null,
    };
    records.Setting.push({ _id: "Setting000000001", key: `${SYSTEM}.ledger${seq}`, value: JSON.stringify(entry) });
    done.value = String(seq);
    const { table, gm } = await open(records);
    expect(table.perksOf(change.uuid)).toHaveLength(1);
    await must(gm, { type: "undo", id: entry.id });
    expect(table.perksOf(change.uuid)).toEqual([]);
  });

  it.each(["importFromJSON", "create"])("has files that a later world takes in by %s", async (way) => {
    const { gm: migrated } = await open();
    const gm = await new Table().join("gm");
    const contents = ({ system, items = [] }) => [system.toObject(), items.map(({ name }) => name)];
    for (const name of ["Actor", "Item"]) {
      for (const record of WORLD[name]) {
        const made = await gm[name].create(
          way === "create" ? structuredClone(record) : { name: "Blank", type: record.type },
        );
        if (way !== "create") await made.importFromJSON(JSON.stringify(record));
        expect(contents(made)).toEqual(contents(migrated.game.collections.get(name).get(record._id)));
      }
    }
  });
});

describe("the saved world of format 2", () => {
  const records = JSON.parse(readFileSync("tests/fixtures/world-format-2.json", "utf8"));

  it.each([13, 14])("opens whole on version %i, and its last command can be undone", async (generation) => {
    const { table, gm } = await open(records, generation);
    const contents = ({ _id, system, items }) => ({ _id, system, ...(items && { items: items.map(contents) }) });
    for (const name of ["Actor", "Item", "Combat", "ChatMessage"]) {
      const loaded = gm.game.collections.get(name).map((document) => document.toObject());
      expect(loaded).toMatchObject(records[name].map(contents));
    }
    await must(gm, { type: "undo", id: gm.system.standing()[0].id });
    expect([table.adventure.stack.next, table.errors, gm.notifications]).toEqual([6, [], []]);
  });
});

describe.each([
  ["can read", {}, "newerFormat"],
  ["would reject", { where: "moon", chips: ["nap"], entries: [{ from: "dusk" }] }, "missing"],
])("data from a newer format that our models %s", (_what, { where, chips, entries }, code) => {
  function newer(record, change) {
    Object.assign(record.system, { format: 99, added: "in a later release" });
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
    await gm.play({ type: "undo", id: gm.system.standing().find(({ type }) => type === "action").id });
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
    await gm.actor(moss).update({ system: { format: 99 } }, { noHook: true });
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
