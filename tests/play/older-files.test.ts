import { describe, expect, it } from "vitest";
import { fixture, furnished, named } from "./support/saved-world.ts";
import { must, Table } from "./support/table.ts";

const SECOND = fixture("adventure-format-2");

/** The first release wrote no such file, but one can be put together from what it saved. */
function ofFormat1() {
  const { Actor, Item } = furnished(1);
  const [kid, shop] = [named(Actor, "Wren"), named(Item, "Pike's Pantry")];
  const system = { format: 1, premise: "<b>Not bold</b>", places: [`Item.${shop._id}`], party: [`Actor.${kid._id}`] };
  const adventure = { _id: "Adventure0000001", name: "The Pantry", type: "adventure", system };
  return { kind: SECOND.kind, format: 1, name: adventure.name, actors: [kid], items: [adventure, shop] };
}

describe.each([13, 14])("on version %i", (generation) => {
  it.each([
    [1, ofFormat1(), "<b>Not bold</b>", "Torch"],
    [2, SECOND, "Who took the fudge?", "Kite"],
  ])("an adventure's file of format %i is imported whole, and plays", async (_format, file, premise, gear) => {
    const table = new Table({ generation, seed: 99 });
    const gm = await table.join("gm");
    expect(await gm.system.importAdventure(JSON.stringify(file))).toMatchObject({ ok: true });
    const { system } = gm.game.items.getName("The Pantry");
    const [[kid], [place]] = [system.party, system.places];
    expect([gm.system.plainOf(system.premise), table.perksOf(kid)]).toEqual([premise, [gear]]);
    const { entries } = named(file.items, "Pike's Pantry").system;
    expect(gm.system.readState().places[place].entries).toHaveLength(Object.keys(entries).length);
    expect(JSON.stringify([table.saved("Actor"), table.saved("Item")])).not.toMatch(/"format":[12]/);

    await must(gm, gm.system.startOf(system, system.party));
    expect(table.adventure.stack).toMatchObject({
      rates: { on: false },
      findBeds: !!named(file.items, "The Pantry").system.findBeds,
    });
    await must(gm, { type: "scene", place });
    await must(gm, { type: "dropPerk", kid, perk: gm.system.readState().kids[kid].perks[0].id });
  });
});

it("an adventure's file of format 3 is imported whole, and is exported as it came", async () => {
  const file = fixture("adventure-format-3");
  const table = new Table({ seed: 99 });
  const gm = await table.join("gm");
  const { uuid } = await gm.system.importAdventure(JSON.stringify(file));
  const again = JSON.parse(await gm.system.exportAdventure(uuid));
  // Every document is given a new id, so each id is read as the name of its document.
  const byNames = (each) => {
    const documents = [each.actors, each.items, each.tables, each.journal].flat();
    const contents = documents.map(({ name, system, pages, results }) => [name, { system, pages, results }]);
    const text = JSON.stringify(Object.fromEntries(contents));
    return JSON.parse(documents.reduce((sofar, { _id, name }) => sofar.replaceAll(_id, name), text));
  };
  expect(byNames(again)).toMatchObject(byNames(file));

  const { system } = gm.game.items.getName("High Water at Candlewick");
  await must(gm, gm.system.startOf(system, system.party));
  expect(table.adventure.stack).toMatchObject({ rates: { fineBed: 8 }, dayNames: expect.arrayContaining(["School"]) });
  expect(gm.system.readState().places[gm.game.items.getName("The Tide Mill").uuid].distance).toBe(1);
});
