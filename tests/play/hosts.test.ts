import { describe, expect, it } from "vitest";
import { emit, orderFor } from "./support/orders.ts";
import { codeOf, makeActor, must, smallTable, Table, userId } from "./support/table.ts";

describe("on a host that does not say who sent a socket message", () => {
  it("a player can still act, and only as themselves", async () => {
    const { table, gm, ann, wren, moss } = await smallTable({ doubts: "no-sender" });
    await must(ann, { type: "spend", kid: wren, hours: 2 });
    await must(ann, { type: "spend", kid: wren, hours: 1 });
    const forged = orderFor(gm, { type: "spend", kid: moss, hours: 1 });
    expect(await emit(table, ann, forged, { from: userId("player2") })).toEqual(["unsigned"]);
    expect([table.stateOf(wren).idle, table.stateOf(moss).idle]).toEqual([3, 0]);
  });
});

describe("when the only GM online is an assistant who may not change settings", () => {
  it("they are told at once, and play goes on with no undo", async () => {
    const { table, gm, ann, wren, moss, start } = await smallTable();
    await start();
    await must(await table.join("player2"), { type: "offerHelp", kid: moss, friend: wren });
    await gm.game.settings.set("core", "permissions", { SETTINGS_MODIFY: [4] });
    await gm.leave();
    const assistant = await table.join("assistant");
    expect(assistant.notifications.map(({ html }) => html)).toEqual([expect.stringMatching(/settings/i)]);

    const began = table.clock.now;
    await must(assistant, { type: "scene" });
    await must(ann, { type: "spend", kid: wren, hours: 1 });
    const helped = await ann.play({ type: "action", kid: wren, action: "prowl", helper: moss });
    expect([table.adventure.stack.next, table.stateOf(wren).idle, codeOf(helped)]).toEqual([2, 1, "needsSettings"]);
    expect(table.clock.now).toBe(began);
  });
});

describe.each([13, 14])("a macro's mode on version %i", (generation) => {
  it("may be Foundry's own name for it, and nonsense is refused before anything is paid", async () => {
    const { table, ann, wren } = await smallTable({ generation });
    const push = { type: "action", kid: wren, action: "prowl", pushEffect: true };
    expect((await ann.play(push, { mode: "loud" })).refusal).toEqual({ code: "badField", field: "mode" });
    for (const mode of ["publicroll", "gmroll", "blindroll", "selfroll"]) await must(ann, push, { mode });
    expect(table.stateOf(wren).idle).toBe(8);
    expect(table.cards.map(({ whisper, blind }) => [whisper, blind])).toEqual([
      [[], false],
      [[userId("gm")], false],
      [[userId("gm")], true],
      [[userId("player1")], false],
    ]);
  });
});

describe("rows that a macro made without ids", () => {
  it("each get their own roll, and can each be removed", async () => {
    const table = new Table();
    const gm = await table.join("gm");
    const harm = ["Grazed", "Soaked"].map((name) => ({ level: 1, name }));
    const kid = await makeActor(gm, "kid", "Wren", undefined, { harm });
    await must(gm, { type: "clearHarm", kid, harm: gm.system.readState().kids[kid].harm[0].id });
    expect(table.stateOf(kid).harm).toMatchObject([{ name: "Soaked" }]);

    const entries = [{ chance: 3 }, { chance: 3 }];
    const { uuid: place } = await gm.Item.create({ type: "location", name: "Lido", system: { entries } });
    await must(gm, { type: "start", name: "Summer" });
    gm.load(1, 6);
    await must(gm, { type: "look", place, at: 1 });
    expect(Object.values(table.adventure.kept)).toEqual([1, 6]);
  });
});
