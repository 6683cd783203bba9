import { describe, expect, it } from "vitest";
import { fixture, named, open } from "./support/saved-world.ts";

const sourceOf = (actor) => actor.system.state.playbook.source;

describe.each([1, 2])("a kid of format %i whose playbook does not name its item", (format) => {
  /** The released world, in which Wren has taken its playbook. An ability has been added to that since. */
  function world() {
    const records = fixture(`world-format-${format}`);
    const item = records.Item.find(({ type }) => type === "playbook");
    item.system.abilities = ["Item.Nosy000000000000", "Item.Later00000000000"];
    const kid = named(records.Actor, "Wren");
    Object.assign(kid.system.state.playbook, { name: "As it was called", abilities: ["Item.Nosy000000000000"] });
    return { records, item, kid, source: `Item.${item._id}` };
  }

  it("has it saved by the migration, and a kid with no playbook has none", async () => {
    const { records, source } = world();
    const { table } = await open(records);
    const saved = ["Wren", "Moss"].map((name) => sourceOf(named(table.saved("Actor"), name)) ?? "");
    expect([saved, table.errors]).toEqual([[source, ""], []]);
  });

  it("finds it in a compendium", async () => {
    const { records, item } = world();
    records.Item = records.Item.filter((each) => each !== item);
    records.Compendium = [{ _id: "old", name: "old", label: "Old", type: "Item" }];
    records["Compendium.world.old"] = [item];
    const { gm } = await open(records);
    expect(sourceOf(gm.game.actors.getName("Wren"))).toBe(`Compendium.world.old.Item.${item._id}`);
  });

  it("names none if no playbook lists its abilities, even on a token whose actor has one", async () => {
    const { records, kid, source } = world();
    const delta = { system: { state: { playbook: { name: "Lost", abilities: ["Item.Gone000000000000"] } } } };
    const token = { _id: "Token00000000001", name: "Twin", actorId: kid._id, actorLink: false, delta };
    records.Scene = [{ _id: "Scene00000000001", name: "Pier", tokens: [token] }];
    const { gm } = await open(records);
    const twin = gm.game.scenes.contents[0].tokens.contents[0].actor;
    expect([sourceOf(gm.game.actors.get(kid._id)), sourceOf(twin)]).toEqual([source, ""]);
  });

  it("has it found when they come into a migrated world, by a macro or from a file", async () => {
    const { records, kid, source } = world();
    const { gm } = await open(records);
    const made = await gm.Actor.create(structuredClone(kid));
    const imported = await gm.Actor.create({ name: "Blank", type: "kid" });
    await imported.importFromJSON(JSON.stringify(kid));
    expect([made, imported].map(sourceOf)).toEqual([source, source]);
  });
});
