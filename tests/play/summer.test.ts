import { describe, expect, it } from "vitest";
import { codeOf, makeActor, must, smallTable, SYSTEM } from "./support/table.ts";

const fame = { id: "fame", name: "Fame", size: 8, lasting: true, shared: true };

describe.each([13, 14])("on version %i", (generation) => {
  it("End adventure saves the summer and its questions, and is undone whole, first time or not", async () => {
    const { table, gm, ann, wren, start } = await smallTable({ generation });
    for (const count of [1, 2]) {
      await start({ clocks: [fame] });
      await must(ann, { type: "tickClock", clock: "fame" });
      const before = table.snapshot();
      const id = await must(gm, { type: "end" });
      const { summer, kids } = ann.system.readState();
      expect([summer.adventures.length, summer.clocks[0].ticks, kids[wren].memories.length]).toEqual(
        Array(3).fill(count),
      );
      await must(gm, { type: "undo", id });
      expect(table.snapshot()).toEqual(before);
      await must(gm, { type: "end" });
    }
    await must(ann, { type: "tickClock", clock: "fame" });
    expect([table.summer.clocks[0].ticks, table.errors]).toEqual([3, []]);
  });

  it("the tin and the kid are saved together and undone together", async () => {
    const { table, gm, ann, ben, wren, moss } = await smallTable({ generation });
    const gang = await makeActor(gm, "gang", "Limpets", "player1", { members: [wren, moss], tin: 5 });
    const before = table.snapshot();
    expect(codeOf(await ben.play({ type: "useTin", gang, kid: wren, by: -1 }))).toBe("notYours");
    const id = await must(ann, { type: "useTin", gang, kid: wren, by: -3 });
    expect([table.stateOf(gang).tin, table.stateOf(wren).bucks]).toEqual([2, 3]);
    await must(ann, { type: "undo", id });
    expect(table.snapshot()).toEqual(before);
  });
});

describe("Next summer", () => {
  async function summerOver() {
    const small = await smallTable();
    const { gm, ann, wren, start } = small;
    const maturities = ["reasoned", "embodied", "compassionate", "responsible"].map((kind) => ({ kind }));
    const dee = await makeActor(gm, "kid", "Dee", "player1", { maturities });
    const gang = await makeActor(gm, "gang", "Limpets", "player1", { members: [wren, dee] });
    await must(ann, { type: "nameGrandAdventure", gang, name: "Save the Lido" });
    await start({ name: "The Pier", members: [wren, dee], clocks: [fame] });
    await must(gm, { type: "end" });
    return { ...small, dee, gang };
  }

  it("is one undo, until an adventure has started in the new year", async () => {
    const { table, gm, start } = await summerOver();
    const before = table.snapshot();
    await must(gm, { type: "undo", id: await must(gm, { type: "nextSummer" }) });
    expect(table.snapshot()).toEqual(before);
    const id = await must(gm, { type: "nextSummer" });
    await start();
    expect(codeOf(await gm.play({ type: "undo", id }))).toBe("adventureRunning");
  });

  it("leaves each year in the scrapbook, with its grand adventure and its goodbyes", async () => {
    const { gm, ann, dee, gang, start } = await summerOver();
    await must(gm, { type: "nextSummer" });
    const waiting = () => ann.system.promptsOf(ann.system.readState(), dee).map(({ kind }) => kind);
    expect(waiting()).toContain("goodbye");
    await must(ann, { type: "sayGoodbye", kid: dee, words: "Write to me." });
    expect(waiting()).not.toContain("goodbye");
    await must(ann, { type: "nameGrandAdventure", gang, name: "Win the Derby" });
    await start({ name: "The Hill" });
    await must(gm, { type: "end" });
    expect(ann.system.scrapbook({ state: ann.system.readState() }).view.years).toMatchObject([
      {
        name: "Summer 1",
        grand: ["Save the Lido"],
        pages: [{ name: "The Pier" }, { name: "Loose pages" }],
        epilogues: [{ words: "Write to me." }],
      },
      { name: "Summer 2", grand: ["Win the Derby"], pages: [{ name: "The Hill" }], epilogues: [] },
    ]);
  });
});

describe("a night in one click", () => {
  it("is one card, six hours and one undo", async () => {
    const { table, gm, start } = await smallTable();
    await gm.game.settings.set(SYSTEM, "worldTime", true);
    await start({ at: 9 });
    await must(gm, { type: "scene" });
    const [before, cards] = [table.snapshot(), table.cards.length];
    const id = await must(gm, { type: "scene", night: true });
    expect([table.adventure.stack.next, table.snapshot().time, table.cards.length]).toEqual([
      13,
      before.time + 6 * 3600,
      cards + 1,
    ]);
    await must(gm, { type: "undo", id });
    expect(table.snapshot()).toEqual(before);
  });
});
