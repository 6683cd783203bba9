// Data models, the steps of a write, and the services that lean on them.
import { describe, expect, it, vi } from "vitest";
import { table } from "./support/headless.ts";

describe("a model", () => {
  it("shares a sealed source with its document, and hears of each step of a write", async () => {
    const { gm, kid } = await table();
    const { prototype } = gm.CONFIG.Actor.dataModels.kid;
    expect([kid.system._source === kid._source.system, Object.isSealed(kid._source)]).toEqual([true, true]);
    prototype._preCreate = function () {
      this.parent.updateSource({ "system.where": "home" });
      this.updateSource({ hours: 2 });
    };
    prototype._preUpdate = (changes) => changes.name !== "Nobody";
    prototype._onUpdate = vi.fn();
    const otis = await gm.Actor.create({ name: "Otis", type: "kid" });
    await otis.update({ name: "Nobody" });
    await otis.update({ name: "Robin" });
    expect(otis.system).toMatchObject({ hours: 2, where: "home" });
    expect(prototype._onUpdate.mock.calls.map(([{ name }]) => name)).toEqual(["Robin"]);
  });

  it("is migrated in memory, survives a migration that throws, and is saved by a whole write", async () => {
    const more = `Hooks.once("init", () => (CONFIG.Actor.dataModels.kid.migrateData = (data) => {
      if (data.spent === "lots") throw new Error("Too many");
      if ("spent" in data) data.hours = data.spent;
      return data;
    }));`;
    const old = (_id, spent) => ({
      _id,
      name: String(spent),
      type: "kid",
      system: { spent },
      _stats: { createdTime: 1 },
    });
    const { gm, server, warnings } = await table({
      more,
      records: { Actor: [old("Old0000000000001", 4), old("Old0000000000002", "lots")] },
    });
    const actor = gm.game.actors.getName("4");
    expect([actor.system.hours, gm.game.actors.getName("lots").system.hours]).toEqual([4, 0]);
    expect(warnings[0]).toContain("Too many");
    await actor.update({ system: actor.system.toObject() }, { recursive: false });
    expect(server.records.Actor[0].system).toEqual({ spent: 4 });
    await actor.update({ system: actor.system.toObject() }, { diff: false, recursive: false });
    expect(server.records.Actor[0].system).toEqual({ hours: 4, where: "out", tags: [] });
    expect(actor._stats).toMatchObject({ createdTime: 1, systemId: "idle-hours", systemVersion: "0.0.1" });
  });

  it("holds sets, records and other models, and validates them together", async () => {
    const { abstract, data } = (await table()).gm.foundry;
    const { DocumentUUIDField, EmbeddedDataField, NumberField, SetField, TypedObjectField } = data.fields;
    class Track extends abstract.DataModel {
      static defineSchema = () => ({ value: new NumberField({ initial: 0 }), max: new NumberField({ initial: 3 }) });
      static validateJoint({ value, max }) {
        if (value > max) throw new Error("Over the top");
      }
    }
    class Book extends abstract.DataModel {
      static defineSchema = () => ({
        tracks: new TypedObjectField(new EmbeddedDataField(Track)),
        links: new SetField(new DocumentUUIDField({ type: "Item" })),
      });
    }
    const book = new Book({ tracks: { a: {}, b: {} }, links: ["Item.Rope000000000001"] });
    book.updateSource({ "tracks.a.value": "2", "tracks.-=b": null });
    expect([book.tracks.a instanceof Track, book.links.first()]).toEqual([true, "Item.Rope000000000001"]);
    expect(book.toObject().tracks).toEqual({ a: { value: 2, max: 3 } });
    expect(() => book.updateSource({ "tracks.a.value": 4 })).toThrow("Over the top");
    expect(() => book.updateSource({ links: ["Actor.Wren000000000001"] })).toThrow("of type Item");
  });

  it("has its fields labelled from its prefixes, and named as a form names them", async () => {
    const { schema } = (await table()).gm.CONFIG.Item.dataModels.gear;
    expect(schema.getField("uses")).toMatchObject({
      label: "Uses",
      hint: "Before it breaks.",
      fieldPath: "system.uses",
    });
  });

  it("that is not registered is labelled only if the start of its paths is named", async () => {
    const { CONFIG, foundry } = (await table()).gm;
    const labelWith = (options) => {
      class Spare extends CONFIG.Item.dataModels.gear {}
      foundry.helpers.Localization.localizeDataModel(Spare, options);
      return Spare.schema.getField("uses").label;
    };
    expect([labelWith({}), labelWith({ prefixPath: "system." })]).toEqual(["", "Uses"]);
  });

  it("belongs to a document that has core's version before it is ever saved", async () => {
    const { Actor, game } = (await table()).gm;
    expect(new Actor({ name: "Otis", type: "kid" })._stats).toMatchObject({
      coreVersion: game.version,
      createdTime: null,
    });
  });
});

describe("a write", () => {
  it.each([
    [13, "40"],
    [14, 9],
  ])("on %i shows preUpdate %j when given too much", async (generation, hours) => {
    const { gm, kid } = await table({ generation });
    const heard = vi.fn();
    gm.Hooks.on("preUpdateActor", heard);
    await kid.update({ "system.hours": "40" });
    expect(heard.mock.calls[0][1].system).toEqual({ hours });
  });

  it("on 14 cleans the caller's creation data, takes operators, and warns of the old keys", async () => {
    const { gm, warnings } = await table({ generation: 14 });
    const data = { name: "Otis", type: "kid", system: { secret: 1 }, flags: { world: { a: 1, b: { c: 1 }, d: 1 } } };
    const otis = await gm.Actor.create(data);
    expect(data.system).toEqual({ hours: 0, where: "out", tags: [] });
    await otis.update({ "flags.world": { a: gm._del, b: gm._replace({ e: 2 }) } });
    expect([otis.flags.world, warnings]).toEqual([{ b: { e: 2 }, d: 1 }, []]);
    await otis.update({ "flags.world.-=d": null });
    expect([otis.flags.world, warnings.length]).toEqual([{ b: { e: 2 } }, 1]);
  });

  it("changes a type only along with its system, and a picture only to an image", async () => {
    const { kid, errors } = await table();
    await kid.update({ type: "pet" });
    await kid.update({ img: "notes.txt" });
    expect(errors).toEqual([expect.stringContaining("system is replaced"), expect.stringContaining("file extension")]);
    await kid.update({ type: "pet", "==system": { legs: 4 } });
    expect([kid.type, kid.system]).toEqual(["pet", { legs: 4 }]);
  });

  it("imports another's exported data whole, and keeps its own id and ownership", async () => {
    const { gm, kid } = await table();
    const { id, ownership } = kid;
    await kid.createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }]);
    const otis = await gm.Actor.create({ name: "Otis", type: "kid", items: [{ name: "Map", type: "gear" }] });
    const exported = otis.toCompendium(null);
    expect([exported._id, exported.ownership]).toEqual([undefined, undefined]);
    await kid.importFromJSON(JSON.stringify(exported));
    expect([kid.id, kid.ownership, kid.name, kid.items.map(({ name }) => name)]).toEqual([
      id,
      ownership,
      "Otis",
      ["Map"],
    ]);
  });

  it("is not made in a dry run, or when its batch is cancelled", async () => {
    const { gm, kid } = await table();
    await kid.update({ name: "Dry" }, { dryRun: true });
    gm.Actor._preDeleteOperation = async () => false;
    await kid.delete();
    expect(gm.game.actors.map(({ name }) => name)).toEqual(["Wren"]);
  });
});

describe("services", () => {
  it("has no users, documents or packs during init", async () => {
    const { gm } = await table({
      more: 'Hooks.once("init", () => (globalThis.early = [game.users, game.actors, game.packs]));',
    });
    expect([...gm.early, gm.game.users.size]).toEqual([undefined, undefined, undefined, 3]);
  });

  it("keeps a user's setting apart from the others'", async () => {
    const { player, other } = await table({
      more: 'Hooks.once("init", () => game.settings.register("idle-hours", "mine", { scope: "user", type: Number, default: 1 }));',
    });
    await player.game.settings.set("idle-hours", "mine", 5);
    expect([player, other].map(({ game }) => game.settings.get("idle-hours", "mine"))).toEqual([5, 1]);
  });

  it.each([
    [13, undefined],
    [14, "Player 1"],
  ])("on %i answers a query, whose sender is %s", async (generation, sender) => {
    const more = 'CONFIG.queries["tiny.double"] = (n, { user }) => ({ n: 2 * n, sender: user?.name });';
    const { player } = await table({ generation, more });
    expect(await player.game.users.activeGM.query("tiny.double", 4)).toEqual({ n: 8, sender });
  });

  it("reads roll data, multiplies first, and revives a roll as its own class", async () => {
    const { gm, player } = await table({ more: "CONFIG.Dice.rolls.push(class Lucky extends Roll {});" });
    gm.CONFIG.Dice.randomUniform = () => 0;
    const { id } = await new gm.CONFIG.Dice.rolls[1]("1 + 1d6[sun] * @a.b - @gone + -2", { a: { b: 2 } }).toMessage();
    const [roll] = player.game.messages.get(id).rolls;
    expect([roll.constructor.name, roll.total, roll.formula]).toEqual(["Lucky", 11, "1 + 1d6[sun] * 2 - 0 + - 2"]);
  });

  it("rolls a message's inline dice once, and stamps its time on the server", async () => {
    const { gm } = await table();
    gm.CONFIG.Dice.randomUniform = () => 0;
    const { content, timestamp } = await gm.ChatMessage.create({ content: "[[1d6]] [[/r 1d6]]", timestamp: 1 });
    expect([content, timestamp > 1]).toEqual([expect.stringMatching(/>6<\/a> \[\[\/r 1d6\]\]$/), true]);
  });

  it("draws each result of a table without replacement once", async () => {
    const { gm } = await table();
    const results = ["Dishes", "Bins"].map((name, index) => ({ name, range: [index + 1, index + 1] }));
    const chores = await gm.RollTable.create({ name: "Chores", formula: "1d2", replacement: false, results });
    const draws = [await chores.draw(), await chores.draw(), await chores.draw()];
    expect(new Set(draws.flatMap((draw) => draw.results.map(({ name }) => name)))).toEqual(new Set(["Bins", "Dishes"]));
    expect(gm.game.messages.size).toBe(2);
  });

  it("compares versions by their numbers", async () => {
    const { isNewerVersion } = (await table()).gm.foundry.utils;
    expect([isNewerVersion("1.10", "1.9"), isNewerVersion("1.9", "1.9"), isNewerVersion(2, "10")]).toEqual([
      true,
      false,
      false,
    ]);
  });
});
