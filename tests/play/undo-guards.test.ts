import { describe, expect, it } from "vitest";

import { codeOf, must, smallTable } from "./support/table.ts";

/** What the tab is told when it tries to undo a command. */
async function refusalOf(tab, id: string) {
  const result = await tab.play({ type: "undo", id });
  return result.ok ? "undone" : tab.system.explain(result.refusal);
}

describe.each([13, 14])("on %i, an undo that would delete a document", (generation) => {
  async function pasted() {
    const made = await smallTable({ generation });
    const { id, places, npcs } = await made.table.clock.until(
      made.gm.system.importPlaces("PAWNSHOP\nMorning: Cyril Digsby, owner, Skill 6, Stamina 9."),
    );
    const [place, npc] = [places[0], npcs[0]].map((uuid) => made.gm.foundry.utils.fromUuidSync(uuid));
    return { ...made, id, place, npc };
  }

  it("is refused while a pasted place or its NPC has been written on, and names which", async () => {
    const { table, gm, id, place, npc } = await pasted();
    await place.update({ "system.description": "<p>A bell over the door.</p>" });
    expect(await refusalOf(gm, id)).toContain(`${place.name} (What players may read)`);
    await place.update({ "system.description": "" });
    await npc.update({ "system.manner": "<p>Whispers.</p>" });
    expect(await refusalOf(gm, id)).toContain(`${npc.name} (`);
    await npc.update({ "system.manner": "" });
    expect(await refusalOf(gm, id)).toBe("undone");
    expect(table.saved("Item")).toEqual([]);
  });

  it.each([
    ["a new entry", ({ place }) => place.update({ "system.entries.more": { from: "night", sort: 9 } })],
    ["a picture", ({ npc }) => npc.update({ img: "face.png" })],
    ["an item", ({ npc }) => npc.createEmbeddedDocuments("Item", [{ type: "gear", name: "Key" }])],
  ])("is refused once it has been given %s", async (_what, edit) => {
    const made = await pasted();
    await edit(made);
    expect(codeOf(await made.gm.play({ type: "undo", id: made.id }))).toBe("changedByHand");
  });

  it("is refused once gear has an effect, or Start a map, or End's story an edit", async () => {
    const { gm, ann, wren, start } = await smallTable({ generation });
    const taken = await must(ann, { type: "takePerk", kid: wren, perk: { kind: "gear", name: "Boots" } });
    await ann
      .actor(wren)
      .items.get(taken)
      .createEmbeddedDocuments("ActiveEffect", [{ name: "Quiet" }]);
    expect(await refusalOf(ann, taken)).toContain("Boots (effects)");

    const started = await start();
    await gm.game.combats.get(started).update({ "system.map": "town.png" });
    expect(await refusalOf(gm, started)).toContain("The Lido (map)");

    const ended = await must(gm, { type: "end" });
    const [page] = gm.game.journal.get(ended).pages.contents;
    const told = page.text.content;
    await page.update({ "text.content": `${told}<p>And then it rained.</p>` });
    expect(await refusalOf(gm, ended)).toContain("(pages)");
    await page.update({ "text.content": told });
    expect(await refusalOf(gm, ended)).toBe("undone");
  });
});

it("Start can be undone after work that was undone, whose dice are kept", async () => {
  const { table, gm, start } = await smallTable();
  const entries = [{ id: "sweep", job: "Sweep", wage: "1d6" }];
  const { uuid: place } = await gm.Item.create({ type: "location", name: "Pier", system: { entries } });
  const started = await start();
  const scene = await must(gm, { type: "scene", kind: "encounter", place });
  const work = await must(gm, { type: "work", place, entry: "sweep" });
  for (const id of [work, scene]) await must(gm, { type: "undo", id });
  expect(table.adventure.kept).not.toEqual({});
  expect(await refusalOf(gm, started)).toBe("undone");
});

it("Start can be undone after scenes that were undone, and after a look at a place", async () => {
  const { table, gm, start } = await smallTable();
  const { uuid: place } = await gm.Item.create({
    type: "location",
    name: "Pier",
    system: { entries: [{ id: "gull", chance: 3 }] },
  });
  const started = await start();
  await must(gm, { type: "undo", id: await must(gm, { type: "scene", place }) });
  expect(table.adventure.kept).not.toEqual({});
  expect(await refusalOf(gm, started)).toBe("undone");
});

it("a vote posts no card, is only for a known place, and does not block undoing a scene", async () => {
  const { table, gm, ann, wren, start } = await smallTable();
  const pier = await gm.Item.create({ type: "location", name: "Pier", ownership: { default: 1 } });
  const cave = await gm.Item.create({ type: "location", name: "Cave" });
  await start();
  const scene = await must(gm, { type: "scene" });
  const cards = gm.game.messages.size;
  await expect(must(ann, { type: "vote", actor: wren, place: cave.uuid })).rejects.toThrow();
  await must(ann, { type: "vote", actor: wren, place: pier.uuid });
  expect(table.adventure.votes).toEqual([{ at: 2, member: wren, place: pier.uuid }]);
  expect(gm.game.messages.size).toBe(cards);
  expect(await refusalOf(gm, scene)).toBe("undone");
});

it("a roll cannot be undone from under its consequence", async () => {
  const { table, gm, ann, wren } = await smallTable();
  ann.load(2, 2);
  const roll = await must(ann, { type: "action", kid: wren, action: "prowl" });
  const given = await must(gm, { type: "consequence", kid: wren, kind: "care", roll });
  expect(await refusalOf(gm, roll)).toContain("A consequence");
  expect([await refusalOf(gm, given), await refusalOf(gm, roll)]).toEqual(["undone", "undone"]);
  expect(table.stateOf(wren).consequences).toEqual([]);
});
