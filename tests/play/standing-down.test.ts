import { describe, expect, it } from "vitest";
import { codeOf, must, smallTable } from "./support/table.ts";

/** A table whose leader has lost its line for five seconds, and has it back. */
async function afterCut(second?: string) {
  const world = await smallTable();
  const { table, wren } = world;
  const other = second && (await table.join(second));
  await table.clock.pass(6000);
  const [leader, standby] = other?.system.isLeader() ? [other, world.gm] : [world.gm, other];
  leader.line.disconnect();
  await table.clock.pass(5000);
  leader.line.reconnect();
  await table.clock.pass(10);

  /** How a click went, and how many whole seconds it took on the table's clock. */
  async function spend(tab) {
    const began = table.clock.now;
    const code = codeOf(await tab.play({ type: "spend", kid: wren, hours: 1 }));
    return [code, Math.floor((table.clock.now - began) / 1000)];
  }
  return { ...world, leader, standby, spend, idle: () => table.stateOf(wren).idle };
}

describe("when the GM's line has dropped", () => {
  it("nobody is shown a notice", async () => {
    const { leader, ann } = await afterCut();
    expect([leader.notifications, ann.notifications]).toEqual([[], []]);
  });

  it("players play as with no GM, even one who arrives later", async () => {
    const { table, ann, wren, moss, spend, idle } = await afterCut();
    expect(await spend(ann)).toEqual(["ok", 0]);
    await ann.leave();
    const later = await table.join("player1");
    expect([await spend(later), idle()]).toEqual([["ok", 0], 2]);
    const perk = await must(later, { type: "takePerk", kid: wren, perk: { kind: "gear", name: "Rope" } });
    expect(codeOf(await later.play({ type: "givePerk", kid: wren, friend: moss, perk }))).toBe("needsGm");
  });

  it.each(["gm", "gm2"])("a healthy tab of %s leads, and what it plays has an undo", async (seat) => {
    const { table, standby, ann, spend, idle } = await afterCut(seat);
    await table.clock.pass(2000);
    expect([await spend(ann), standby.system.isLeader()]).toEqual([["ok", 0], true]);
    await must(ann, { type: "undo", id: ann.system.standing()[0].id });
    expect(idle()).toBe(0);
  });

  it("a reload leads again", async () => {
    const { table, leader, ann, spend } = await afterCut();
    await leader.leave();
    const back = await table.join("gm");
    await table.clock.pass(2000);
    expect([await spend(ann), back.system.standing().length]).toEqual([["ok", 0], 1]);
  });

  it("and the other GM then leaves, nobody waits for the stale one", async () => {
    const { table, standby, ann, spend } = await afterCut("gm2");
    await table.clock.pass(2000);
    await standby.leave();
    expect(await spend(ann)).toEqual(["ok", 0]);
  });

  it("and their other tab then closes, only the first click waits", async () => {
    const { table, standby, ann, spend, idle } = await afterCut("gm");
    await table.clock.pass(8000);
    await standby.leave();
    expect([await spend(ann), await spend(ann), idle()]).toEqual([["ok", 4], ["ok", 0], 2]);
  });
});

describe("a dropped line", () => {
  it("in a GM's spare tab does not disturb the tab that leads", async () => {
    const { table, gm, ann, wren } = await smallTable();
    const leader = await table.join("gm");
    await table.clock.pass(2000);
    gm.line.disconnect();
    leader.line.hold("in");
    gm.line.reconnect();
    await table.clock.pass(10);
    const click = ann.system.perform({ type: "spend", kid: wren, hours: 1 });
    await table.clock.pass(100);
    leader.line.release("in");
    await table.clock.until(click);
    expect([leader.system.isLeader(), leader.system.standing().length]).toEqual([true, 1]);
  });

  it("under a click that is on its way has it played as with no GM, once", async () => {
    const { table, gm, ann, wren } = await smallTable();
    gm.line.hold("in");
    const click = ann.system.perform({ type: "spend", kid: wren, hours: 2 });
    await table.clock.pass(100);
    gm.line.disconnect();
    gm.line.release("in");
    gm.line.reconnect();
    expect(codeOf(await table.clock.until(click))).toBe("ok");
    await table.join("gm");
    await table.clock.pass(10_000);
    expect([table.stateOf(wren).idle, table.cards.length]).toEqual([2, 1]);
  });

  it("for everyone has a player told at once to reload, though they missed the GM standing down", async () => {
    const { table, gm, ann, wren } = await smallTable();
    for (const tab of [ann, gm]) tab.line.disconnect();
    gm.line.reconnect();
    await table.clock.pass(1000);
    ann.line.reconnect();
    const began = table.clock.now;
    expect(codeOf(await ann.play({ type: "spend", kid: wren, hours: 2 }))).toBe("reload");
    expect(table.clock.now - began).toBeLessThan(1000);
  });
});
