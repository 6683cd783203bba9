import { describe, expect, it } from "vitest";
import { SHOP } from "./support/shop.ts";
import { codeOf, makeActor, must, smallTable } from "./support/table.ts";

describe("a once key", () => {
  it("is spent by its own user or the GM, and not by another player", async () => {
    const { gm, ann, ben, wren, moss } = await smallTable();
    const spend = async (tab, kid, once) => codeOf(await tab.play({ type: "spend", kid, hours: 1 }, { once }));
    const codes = [await spend(ben, moss, "a"), await spend(ann, wren, "a"), await spend(ann, wren, "a")];
    codes.push(await spend(gm, wren, "b"), await spend(ann, wren, "b"));
    expect(codes).toEqual(["ok", "ok", "alreadyDone", "ok", "alreadyDone"]);
  });
});

describe("a loan", () => {
  async function borrowed() {
    const world = await smallTable();
    const { uuid: place } = await world.gm.Item.create(structuredClone(SHOP));
    await world.start({ at: 2 });
    const visit = await must(world.gm, { type: "scene", place });
    return { ...world, visit, loan: await must(world.ben, { type: "borrow", actor: world.brand, place, money: 10 }) };
  }

  it("must be undone before its visit can be", async () => {
    const { table, gm, ben, brand, visit, loan } = await borrowed();
    expect((await gm.play({ type: "undo", id: visit })).refusal).toEqual({ code: "inTheWay", blocker: loan });
    await must(ben, { type: "undo", id: loan });
    await must(gm, { type: "undo", id: visit });
    expect(table.stateOf(brand)).toMatchObject({ gold: 20, debts: [] });
  });

  it("is the GM's alone to undo once another scene has been played", async () => {
    const { gm, ben, loan } = await borrowed();
    await must(gm, { type: "scene" });
    expect(codeOf(await ben.play({ type: "undo", id: loan }))).toBe("earlierScene");
    await must(gm, { type: "undo", id: loan });
  });
});

describe("saved text that anyone may read", () => {
  it("names no NPC or place that the players have no permission on", async () => {
    const { table, gm, wren } = await smallTable();
    const npc = await makeActor(gm, "npc", "Mrs Pettigrew");
    const { uuid: place } = await gm.Item.create(structuredClone(SHOP));
    await must(gm, { type: "start", name: "Summer", members: [wren, npc], at: 2 });
    await must(gm, { type: "scene", each: [{ member: npc, place }] });
    await must(gm, { type: "test", hero: npc });
    await must(gm, { type: "end" });
    const read = JSON.stringify([
      table.cards.map(({ content, speaker }) => [content, speaker]),
      table.saved("JournalEntry"),
    ]);
    expect(read).toContain("Wren");
    expect(read).not.toMatch(/Pettigrew|Pantry/);
  });

  it("keeps a note's line breaks in the story", async () => {
    const { table, gm, start } = await smallTable();
    await start();
    await must(gm, { type: "note", text: "One.\nTwo." });
    await must(gm, { type: "end" });
    expect(table.saved("JournalEntry")[0].pages[0].text.content).toMatch(/One\.<br ?\/?>Two\./);
  });
});

describe("the pencilled plan", () => {
  it("outlives the undoing of a scene that was played before it was written", async () => {
    const { table, gm, ann, start } = await smallTable();
    await start();
    const scene = await must(gm, { type: "scene" });
    await must(ann, { type: "pencilIn", kind: "rest" });
    await must(gm, { type: "undo", id: scene });
    expect(table.adventure.plan).toEqual([{ at: 2, kind: "rest", place: "", work: false }]);
  });
});
