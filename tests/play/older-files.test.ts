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
