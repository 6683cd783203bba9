import { describe, expect, it } from "vitest";
import { brand, fixture, moss, named, open, WORLD, wren } from "./support/saved-world.ts";
import { codeOf, must, SYSTEM, Table } from "./support/table.ts";

/** The fixture's perk has a picture that is no image file, and an item cannot keep that. */
const withoutPerkPictures = (state) => ({
  ...state,
  ...(state.perks && { perks: state.perks.map(({ img: _img, ...perk }) => perk) }),
});

/** What is saved, with its rich text read as plain text. */
function asPlain(tab, model) {
  const saved = model.toObject();
  for (const field of model.constructor.RICH) if (field in saved) saved[field] = tab.system.plainOf(saved[field]);
  return saved;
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
      expect(asPlain(tab, tab.game.actors.get(_id).system)).toMatchObject({ ...texts, format: 3 });
    }
    for (const { _id, format: _format, stamps: _stamps, ...saved } of savedOf(WORLD, "Item")) {
      const { system } = tab.game.items.get(_id);
      expect({ ...asPlain(tab, system), ...system.place }).toMatchObject({ ...saved, format: 3 });
    }
    const { stack, plan, clocks, pins, kept } = WORLD.Combat[0].system;
    expect(state.adventure).toMatchObject({ stack, plan, clocks, pins, kept });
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

  it("is migrated whole after being interrupted at any write", { tags: ["release"] }, async () => {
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
    expect(named(table.saved("Actor"), stubborn.name)).toMatchObject({ system: stubborn.system });
    const bucks = (actor: string) => gm.play({ type: "correct", actor, track: "bucks", value: 50 });
    expect([codeOf(await bucks(`Actor.${stubborn._id}`)), codeOf(await bucks(wren))]).toEqual(["olderFormat", "ok"]);
  });

  it("keeps every text as it was typed, tags and all, on actors, tokens and places", async () => {
    const typed = "<p>Not <b>bold</b></p> &amp; [[1d6]]\n\n@UUID[Actor.x]";
    const records = structuredClone(WORLD);
    const [hero, place] = [named(records.Actor, "Brand"), records.Item.find(({ type }) => type === "location")];
    hero.system.notes = place.system.notes = place.system.entries[0].text = typed;
    const token = {
      _id: "Token00000000001",
      name: "Twin",
      actorId: hero._id,
      delta: { system: { notes: `<i>${typed}` } },
    };
    records.Scene = [{ _id: "Scene00000000001", name: "Pier", tokens: [token] }];
    const { gm } = await open(structuredClone((await open(records)).table.server.records));
    const { system } = gm.game.items.get(place._id);
    const twin = gm.game.scenes.contents[0].tokens.contents[0].actor;
    const texts = [
      gm.actor(brand).system.notes,
      system.notes,
      Object.values(system.entries)[0].text,
      twin.system.notes,
    ];
    expect(texts.map(gm.system.plainOf)).toEqual([typed, typed, typed, `<i>${typed}`]);
  });

  it("makes a loaded sample an adventure that can be started again", async () => {
    const records = structuredClone(WORLD);
    const start = {
      name: "Gulls",
      members: [wren],
      weekday: 4,
      deadline: 30,
      pins: [{ id: "a", at: 1, text: "News" }],
      clocks: [{ id: "b", name: "Who", size: 4 }],
    };
    const place = records.Item.find(({ type }) => type === "location");
    place.folder = "Folder0000000001";
    records.Folder = [{ _id: place.folder, name: "Gulls", type: "Item", flags: { [SYSTEM]: { start } } }];
    records.Combat[0].system.stack.folder = place.folder;
    const { gm, table } = await open(records);
    expect(table.saved("Combat").map(({ system }) => system.stack.source ?? "")).toEqual([`Item.${place.folder}`, ""]);
    const { system } = gm.game.items.getName("Gulls");
    expect(system.places).toEqual([`Item.${place._id}`]);
    expect(gm.system.startOf(system, system.party)).toMatchObject(start);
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
      [["Kite"], [], 3],
      [[kid.system.state.perks[0].name], [], 3],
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
    // Its clock had counted from midnight, so it now moves on to the scene's own hour, and says so.
    expect(scene.events).toContainEqual({ type: "timeOn", to: 18 * 3600, days: 0 });
    expect(now()).toEqual([8, 3, 9]);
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
    const contents = (tab, { system, items = [] }) => {
      const saved = system.toObject();
      // A kid's playbook names its item, which has another id in each world.
      const playbook = saved.state?.playbook;
      if (playbook?.source) playbook.source = tab.game.items.find(({ uuid }) => uuid === playbook.source).name;
      return [saved, items.map(({ name }) => name)];
    };
    for (const name of ["Item", "Actor"]) {
      for (const record of WORLD[name]) {
        const made = await gm[name].create(
          way === "create" ? structuredClone(record) : { name: "Blank", type: record.type },
        );
        if (way !== "create") await made.importFromJSON(JSON.stringify(record));
        expect(contents(gm, made)).toEqual(contents(migrated, migrated.game.collections.get(name).get(record._id)));
      }
    }
  });
});

describe.each([2, 3])("the saved world of format %i", (format) => {
  const records = fixture(`world-format-${format}`);

  it.each([13, 14])("opens whole on version %i, and its last command can be undone", async (generation) => {
    const { table, gm } = await open(records, generation);
    const contents = ({ _id, system, items }) => ({
      _id,
      system: { ...system, format: 3 },
      ...(items && { items: items.map(contents) }),
    });
    for (const name of ["Actor", "Item", "Combat"]) {
      const loaded = gm.game.collections.get(name).map((document) => document.toObject());
      expect(loaded).toMatchObject(records[name].map(contents));
      expect(table.saved(name)).toMatchObject(records[name].map(contents));
    }
    expect(gm.game.messages.map((card) => card.toObject().system)).toMatchObject(
      records.ChatMessage.map(({ system }) => system),
    );
    await must(gm, { type: "undo", id: gm.system.standing()[0].id });
    expect([table.adventure.stack.next, table.errors, gm.notifications]).toEqual([6, [], []]);
  });

  it("is undone to its start, through an End and a taking of gear, and plays on from there", async () => {
    const made = ({ name = "" }) => !name.startsWith("Every field");
    const played = Object.entries(records).map(([name, all]) => [name, all.filter(made)]);
    const { table, gm, ann } = await open(Object.fromEntries(played));
    const [kid, gang] = ["Wren", "The Limpets"].map((name) => gm.game.actors.getName(name).uuid);
    const history = gm.system.standing().filter(({ type }) => type !== "look");
    const end = history.findIndex(({ type }) => type === "end");
    for (const { id } of history.slice(0, end + 1)) await must(gm, { type: "undo", id });
    expect([table.adventure.stack.name, table.adventure.format, table.perksOf(kid)]).toEqual(["The Pier", 3, []]);
    await must(gm, { type: "undo", id: await must(ann, { type: "tickClock", clock: "fame" }) });
    for (const { id } of history.slice(end + 1)) await must(gm, { type: "undo", id });
    expect([table.adventure, table.perksOf(gang), table.stateOf(gang).members]).toEqual([undefined, [], []]);
    expect(table.errors).toEqual([]);
  });
});

it.each([1, 2])("the history and the cards of format %i are still told in words", async (format) => {
  const { gm } = await open(fixture(`world-format-${format}`));
  const receipts = gm.game.messages.contents.flatMap(({ system }) => system.receipts ?? []);
  const played = receipts.filter(({ id }) => !id.startsWith("Saved"));
  for (const told of [gm.system.standing(), played]) {
    const words = JSON.stringify(told.map(({ events }) => gm.system.linesOf(events)));
    expect(words).toContain("Wren");
    expect(words).not.toMatch(/IDLE\.|undefined|NaN|\(deleted\)/);
  }
});
