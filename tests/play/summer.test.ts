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

describe("a night in one click", () => {
  it("is one card, six hours and one undo", async () => {
    const { table, gm, start } = await smallTable();
    await gm.game.settings.set(SYSTEM, "worldTime", true);
    await start({ at: 10 });
    const [before, cards] = [table.snapshot(), table.cards.length];
    const id = await must(gm, { type: "scene", night: true });
    expect([table.adventure.stack.next, table.snapshot().time, table.cards.length]).toEqual([13, 6 * 3600, cards + 1]);
    await must(gm, { type: "undo", id });
    expect(table.snapshot()).toEqual(before);
  });
});
