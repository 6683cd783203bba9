import { describe, expect, it } from "vitest";
import { codeOf, must, smallTable } from "./support/table.ts";

const said = (tab) => tab.notifications.map(({ html }) => html).join(" ");

/** A table at which the first GM's tab leads, with a second GM's tab if one is named. */
async function tableWith(second?: string) {
  const world = await smallTable();
  const other = second && (await world.table.join(second));
  await world.table.clock.pass(6000);
  const [leader, standby] = other?.system.isLeader() ? [other, world.gm] : [world.gm, other];
  const spend = (hours: number) => ({ type: "spend", kid: world.wren, hours });
  return { ...world, leader, standby, spend, idle: () => world.table.stateOf(world.wren).idle };
}

describe("when the leader's tab freezes", () => {
  it("waiting shows within a second, and what is reported as failed is never played", async () => {
    const { table, leader, ann, spend, idle } = await tableWith();
    const wake = leader.freeze();
    const first = ann.system.perform(spend(2));
    await table.clock.pass(1000);
    expect(said(ann)).toMatch(/Waiting/);
    expect(codeOf(await table.clock.until(first))).toBe("noAnswer");
    const retry = ann.system.perform(spend(2));
    await table.clock.pass(3000);
    wake();
    expect(codeOf(await table.clock.until(retry))).toBe("ok");
    await table.clock.pass(10_000);
    expect([idle(), table.cards.length]).toEqual([2, 1]);
  });

  it.each(["gm", "gm2"])(
    "an awake tab of %s takes over, and the frozen one writes nothing when it wakes",
    async (seat) => {
      const { table, leader, ann, spend, idle } = await tableWith(seat);
      const wake = leader.freeze();
      await must(ann, spend(2));
      await must(ann, spend(4));
      await table.clock.pass(100);
      table.writes.length = 0;
      wake();
      await table.clock.pass(10_000);
      expect([idle(), table.cards.length, table.writes]).toEqual([6, 2, []]);
      await must(leader, spend(1));
      expect(idle()).toBe(7);
    },
  );
});

describe("when the leader's writes are held up on the line", () => {
  it("until their sender has given up, they are taken back", async () => {
    const { table, leader, ann, spend, idle } = await tableWith();
    leader.line.hold("out");
    expect(codeOf(await ann.play(spend(2)))).toBe("noAnswer");
    leader.line.release("out");
    await table.clock.pass(10_000);
    expect([idle(), table.cards.map(({ system }) => system.receipts[0].undone)]).toEqual([0, [true]]);
    await must(ann, spend(1));
  });

  it("until another has played on, what they overwrote is put right", async () => {
    const { table, leader, standby, ann, spend, idle } = await tableWith("gm2");
    leader.line.hold("out");
    const ids = [await must(ann, spend(2)), await must(ann, spend(4))];
    leader.line.release("out");
    await table.clock.pass(10_000);
    expect([idle(), table.cards.length]).toEqual([6, 2]);
    const fresh = await table.join("player3");
    expect(fresh.system.standing().map(({ id }) => id)).toEqual(ids.toReversed());
    for (const id of ids.toReversed()) await must(standby, { type: "undo", id });
    expect(idle()).toBe(0);
  });
});

describe("a tab that reconnects having missed writes", () => {
  it("leads no more, and writes nothing", async () => {
    const { table, leader, ann, spend, idle } = await tableWith("gm2");
    await must(ann, spend(2));
    await table.clock.pass(100);
    leader.line.disconnect();
    await must(ann, spend(4));
    leader.line.reconnect();
    await must(ann, spend(1));
    await table.clock.pass(10_000);
    expect([idle(), leader.system.isLeader(), said(leader)]).toEqual([7, false, ""]);
  });

  it("plays on as a player, though it missed a change of leader", async () => {
    const { table, leader, ann, spend, idle } = await tableWith("gm2");
    ann.line.disconnect();
    await leader.leave();
    await table.clock.pass(3000);
    ann.line.reconnect();
    await must(ann, spend(2));
    expect([idle(), said(ann)]).toEqual([2, ""]);
  });

  it("does not play alone", async () => {
    const { table, leader, ann, spend, idle } = await tableWith();
    await leader.leave();
    ann.line.disconnect();
    ann.line.reconnect();
    await table.clock.pass(10);
    expect([codeOf(await ann.play(spend(2))), idle()]).toEqual(["reload", 0]);
  });
});

describe.each(["out", "in"])("a write that is lost on its way %s", (direction) => {
  it.each(["Setting", "Actor", "ChatMessage"])(
    "to a %s is paid once, and the table goes on or its leader stands down",
    async (type) => {
      const { table, leader, ann, spend, idle } = await tableWith("gm2");
      leader.line.lose(direction, `"type":"${type}"`);
      await must(ann, spend(2));
      await must(ann, spend(1));
      await table.clock.pass(10_000);
      expect([idle(), table.cards.length]).toEqual([3, 2]);
      expect(leader.system.isLeader() || leader.system.isStale()).toBe(true);
    },
  );
});

it("a leader that loses the lead while the answer to its write is lost knows that it is stale", async () => {
  const { table, leader, ann, wren, spend, idle } = await tableWith();
  leader.line.lose("in", '"type":"Actor"');
  const spent = ann.system.perform(spend(2));
  await table.clock.pass(500);
  await table.join("gm");
  expect(codeOf(await table.clock.until(spent))).toBe("ok");
  await table.clock.pass(15_000);
  // It never heard of its own write, so to lead again would be to charge from an old count.
  expect([idle(), leader.actor(wren).system.state.idle, leader.system.isStale()]).toEqual([2, 0, true]);
});
