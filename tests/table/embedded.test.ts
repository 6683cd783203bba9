// Items, Active Effects and unlinked tokens' actors.
import { describe, expect, it } from "vitest";
import { table } from "./support/headless.ts";

const ROPE = { _id: "Rope000000000001", name: "Rope", type: "gear" };
const effect = (changes, more = {}) => ({
  name: "Charm",
  changes: changes.map(([key, mode, value]) => ({ key, mode, value })),
  ...more,
});

describe("items", () => {
  it("tells hooks, and then every ancestor, on every client", async () => {
    const { kid, other } = await table();
    const heard = [];
    for (const name of ["createItem", "updateItem", "deleteActiveEffect"]) other.Hooks.on(name, () => heard.push(name));
    for (const verb of ["Create", "Update", "Delete"])
      other.game.actors.get(kid.id)[`_on${verb}DescendantDocuments`] = (parent, field, [{ name }]) =>
        heard.push(`${parent.name} ${field} ${name}`);
    const [rope] = await kid.createEmbeddedDocuments("Item", [{ ...ROPE, effects: [effect([])] }], { keepId: true });
    await rope.update({ name: "Cord" });
    await rope.deleteEmbeddedDocuments("ActiveEffect", [], { deleteAll: true });
    expect(rope.id).toBe(ROPE._id);
    expect(heard).toEqual([
      "createItem",
      "Wren items Rope",
      "updateItem",
      "Wren items Cord",
      "deleteActiveEffect",
      "Cord effects Charm",
    ]);
  });

  it("merges items by id in an update of their actor", async () => {
    const { kid } = await table();
    await kid.createEmbeddedDocuments("Item", [ROPE, { name: "Map", type: "gear" }], { keepId: true });
    await kid.update({ items: [{ _id: ROPE._id, "system.uses": 5 }] });
    expect(kid.itemTypes.gear.map(({ name, system }) => [name, system.uses])).toEqual([
      ["Rope", 5],
      ["Map", 1],
    ]);
  });

  it("sets an invalid stored item aside until it is mended, and refuses to create one", async () => {
    const items = [{ ...ROPE, system: { size: "vast" } }];
    const { gm } = await table({ records: { Actor: [{ _id: "Otis000000000001", name: "Otis", type: "kid", items }] } });
    const otis = gm.game.actors.getName("Otis");
    expect([otis.items.size, ...otis.items.invalidDocumentIds]).toEqual([0, ROPE._id]);
    await otis.items.getInvalid(ROPE._id).update({ "system.size": "big" });
    expect([otis.items.size, otis.items.invalidDocumentIds.size]).toEqual([1, 0]);
    expect(await gm.Actor.create({ name: "Copy", type: "kid", items })).toBeUndefined();
  });
});

describe.each([13, 14])("effects on %i", (generation) => {
  it("change prepared data in order of priority, before it is derived, and store nothing", async () => {
    const { kid, other, errors } = await table({ generation });
    await kid.update({ "system.hours": 2 });
    const changes = [
      ["system.hours", 2, "1"],
      ["system.hours", 1, "3"],
      ["system.luck", 2, "4"],
    ];
    const [charm] = await kid.createEmbeddedDocuments("ActiveEffect", [effect(changes)]);
    const seen = other.game.actors.get(kid.id);
    expect([seen.system.left, seen.overrides, seen.system._source.hours]).toEqual([
      2,
      { system: { hours: 7, luck: 4 } },
      2,
    ]);
    await charm.update({ disabled: true });
    expect([seen.system.hours, seen.overrides, errors]).toEqual([2, {}, []]);
  });

  it("come with an item if they transfer, and go with it", async () => {
    const { kid } = await table({ generation });
    const effects = [effect([["system.hours", 5, "4"]]), effect([["system.hours", 2, "1"]], { transfer: false })];
    const [rope] = await kid.createEmbeddedDocuments("Item", [{ ...ROPE, effects }]);
    expect([kid.system.hours, kid.appliedEffects.length]).toEqual([4, 1]);
    await rope.delete();
    expect(kid.system.hours).toBe(0);
  });
});

it.each([
  ["", 20],
  ["clamp-effects", 9],
])("with the doubts %j, an effect takes a number to %i", async (doubts, hours) => {
  const { kid } = await table({ doubts });
  await kid.createEmbeddedDocuments("ActiveEffect", [effect([["system.hours", 2, "20"]])]);
  expect(kid.system.hours).toBe(hours);
});

it("on 14 applies a final change to derived data, and fails an actor that skips super.prepareBaseData", async () => {
  const { kid, errors } = await table({ generation: 14 });
  const changes = [{ key: "system.left", type: "subtract", value: 2, phase: "final" }];
  await kid.createEmbeddedDocuments("ActiveEffect", [{ name: "Tired", system: { changes } }]);
  expect(kid.system.left).toBe(7);
  Object.assign(kid, { prepareBaseData: () => undefined }).reset();
  expect(errors).toEqual([expect.stringContaining("already applied")]);
});

describe("an unlinked token's actor", () => {
  async function placed() {
    const seats = await table();
    const { gm, kid, player } = seats;
    await kid.createEmbeddedDocuments("Item", [ROPE], { keepId: true });
    const { tokens } = await gm.Scene.create({ name: "Lane", tokens: [(await kid.getTokenDocument()).toObject()] });
    return { ...seats, token: tokens.contents[0], own: await player.fromUuid(tokens.contents[0].actor.uuid) };
  }

  it("keeps what was written to it, and follows the world's actor in the rest", async () => {
    const { kid, token, own, gm, join } = await placed();
    const heard = [];
    gm.Hooks.on("updateActor", (actor) => heard.push(actor.isToken));
    await own.update({ "system.hours": 3 });
    await kid.update({ system: { hours: 1, where: "home" } });
    expect([heard, token._source.delta.system]).toEqual([[true, false], { hours: 3 }]);
    for (const actor of [own, token.actor, (await join("gm2")).global.fromUuidSync(own.uuid)])
      expect(actor.system).toMatchObject({ hours: 3, left: 6, where: "home" });
  });

  it("has items and effects of its own, which only an owner may change", async () => {
    const { kid, token, own, other } = await placed();
    await own.items.get(ROPE._id).delete();
    const [map] = await own.createEmbeddedDocuments("Item", [{ name: "Map", type: "gear" }]);
    await map.createEmbeddedDocuments("ActiveEffect", [effect([["system.hours", 2, "2"]])]);
    const summary = ({ items, system }) => [items.map(({ name }) => name), system.hours];
    expect([summary(token.actor), summary(kid)]).toEqual([
      [["Map"], 2],
      [["Rope"], 0],
    ]);
    await expect(other.fromUuidSync(map.uuid).delete()).rejects.toThrow("lacks permission");
  });
});

it("a journal's page follows its entry's ownership, unless it has its own", async () => {
  const { gm } = await table();
  const pages = [{ name: "Open" }, { name: "Secret", ownership: { default: 0 } }];
  const entry = await gm.JournalEntry.create({ name: "Inn", ownership: { default: 2 }, pages });
  const [player] = gm.game.users.players;
  expect(entry.pages.map((page) => page.testUserPermission(player, "OBSERVER"))).toEqual([true, false]);
});
