import { describe, expect, it } from "vitest";
import { codeOf, must, smallTable, SYSTEM, userId } from "./support/table.ts";

describe("a gang's things, with no GM", () => {
  async function withGang() {
    const world = await smallTable();
    const { gm, wren, moss } = world;
    const state = { members: [wren, moss], tin: 10, projects: [{ id: "raft", name: "Raft", size: 8, ticks: 0 }] };
    const { uuid: gang } = await gm.Actor.create({ type: "gang", name: "The Otters", system: { state } });
    const rope = await must(gm, { type: "takePerk", kid: gang, perk: { kind: "gear", name: "Rope" } });
    await gm.leave();
    return { ...world, gang, rope };
  }

  it("are not taken twice by two players at once", async () => {
    const { table, ann, ben, wren, moss, gang, rope } = await withGang();
    const before = table.snapshot();
    const takers = [
      [ann, wren],
      [ben, moss],
    ];
    const clicks = takers.flatMap(([tab, kid]) => [
      tab.system.perform({ type: "useTin", gang, kid, by: -10 }),
      tab.system.perform({ type: "givePerk", kid: gang, friend: kid, perk: rope }),
    ]);
    const codes = (await table.clock.until(Promise.all(clicks))).map(codeOf);
    expect([new Set(codes), table.snapshot()]).toEqual([new Set(["sharedNeedsGm"]), before]);
    expect(ann.notifications[0].html).toMatch(/The Otters.*GM/);
  });

  it("are refused before any dice are thrown", async () => {
    const { ann, wren, gang } = await withGang();
    ann.CONFIG.Dice.randomUniform = () => expect.unreachable();
    const work = { type: "gangProject", gang, kid: wren, project: "raft", action: "prowl" };
    expect(codeOf(await ann.play(work))).toBe("sharedNeedsGm");
  });

  it("are open to the only player online, whose own kid is open anyway", async () => {
    const { table, ann, ben, wren, gang } = await withGang();
    await must(ann, { type: "spend", kid: wren, hours: 1 });
    await ben.leave();
    await must(ann, { type: "useTin", gang, kid: wren, by: -10 });
    expect(table.stateOf(gang).tin).toBe(0);
  });
});

describe("the story, with no GM", () => {
  async function unattended() {
    const world = await smallTable();
    await world.start();
    await world.table.clock.pass(10);
    await world.gm.leave();
    const story = () => Object.values(world.table.adventure.story).map((json) => JSON.parse(json));
    const untold = () => world.table.saved("User").find(({ _id }) => _id === userId("player1")).flags[SYSTEM].untold;
    return { ...world, story, untold, hurt: { type: "harm", kid: world.wren, level: 1, name: "Grazed knee" } };
  }

  it("gets a kid's harm once a GM is back, though the player has left and the card is gone", async () => {
    const { table, ann, hurt, untold } = await unattended();
    await ann.game.messages.get(await must(ann, hurt)).delete();
    await ann.leave();
    await (await table.join("gm")).leave();
    await must(await table.join("gm2"), { type: "end" });
    const pages = table.saved("JournalEntry")[0].pages.map(({ text }) => text.content);
    expect([pages.join().match(/Grazed knee/g), untold()]).toEqual([["Grazed knee"], {}]);
  });

  it("files it under the scene in which it happened", async () => {
    const { table, ann, hurt, story } = await unattended();
    await must(ann, hurt);
    const back = await table.join("gm");
    await must(back, { type: "scene" });
    await must(back, { type: "scene" });
    expect(story().map(({ at, events }) => [at, events[0].type])).toEqual([
      [1, "started"],
      [1, "harmed"],
      [1, "scene"],
      [2, "scene"],
    ]);
  });

  it.each([
    ["is about another's kid", ({ moss }) => ({ events: [{ type: "harmed", who: moss, level: 1, name: "Cut" }] })],
    ["is no turning point", ({ wren }) => ({ events: [{ type: "madeKnown", who: wren, what: [wren] }] })],
    ["is a scene", ({ wren }) => ({ events: [{ type: "scene", who: wren, at: 1, kind: "rest", parties: [] }] })],
    ["cannot be worded", ({ wren }) => ({ events: [{ type: "befell", who: wren, consequence: null }] })],
    ["is enormous", ({ wren }) => ({ events: [{ type: "harmed", who: wren, level: 1, name: "x".repeat(99_999) }] })],
    ["is for another document", ({ moss }) => ({ uuid: moss })],
    ["is no list", () => ({ events: 7 })],
  ])("takes nothing from a player that %s", async (_what, spoil) => {
    const world = await unattended();
    const { table, ann, hurt, untold } = world;
    const before = structuredClone(table.adventure);
    const id = await must(ann, hurt);
    const json = JSON.stringify({ ...JSON.parse(untold()[id]), ...spoil(world) });
    await ann.game.user.setFlag(SYSTEM, "untold", { [id]: json });
    table.writes.length = 0;
    await table.join("gm");
    await table.clock.pass(3000);
    expect([table.adventure, table.writes.map(({ type }) => type)]).toEqual([before, ["Setting", "User"]]);
    expect([untold(), table.errors]).toEqual([{}, []]);
  });
});
