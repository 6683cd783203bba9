import { describe, expect, it } from "vitest";
import { gate } from "./support/orders.ts";
import { SHOP } from "./support/shop.ts";
import { codeOf, must, smallTable, SYSTEM } from "./support/table.ts";

const MISSED_MEAL = { type: "scene", kind: "encounter" };
const keyOf = (changes) => changes[0].record?.key ?? "";

async function adventure() {
  const world = await smallTable();
  await world.gm.game.settings.set(SYSTEM, "worldTime", true);
  await world.start();
  // The first scene is at 06:00, so that playing it has two hours to write.
  await world.gm.game.time.set({ hour: 4 });
  const { table, wren, moss, brand } = world;
  const paid = () => [table.stateOf(wren).idle, table.stateOf(moss).idle, table.stateOf(brand).drained];
  return { ...world, paid };
}

/** The GM's tab closes just after this many more writes have landed. */
function leaveAfter(table, gm, writes: number) {
  table.beforeWrite = () => --writes === 0 && gm.leave();
}

describe("with no GM", () => {
  it("a player rolls and pays for their own kid, and it has no undo", async () => {
    const { table, gm, ann, wren } = await adventure();
    await gm.leave();
    const id = await must(ann, { type: "action", kid: wren, action: "prowl", pushDie: true });
    expect(table.stateOf(wren).idle).toBe(2);
    expect(table.cards.at(-1)).toMatchObject({ _id: id, system: { receipts: [{ undo: "nobody" }] } });
    expect(codeOf(await ann.play({ type: "undo", id }))).toBe("notInLedger");
  });

  it("whatever changes another's kid, the stack or the ledger is refused before any dice are thrown", async () => {
    const { table, gm, ann, ben, wren, moss } = await adventure();
    const id = await must(ben, { type: "offerHelp", kid: moss, friend: wren });
    await gm.leave();
    ann.CONFIG.Dice.randomUniform = () => expect.unreachable();
    table.writes.length = 0;
    expect(codeOf(await ann.play({ type: "action", kid: wren, action: "prowl", helper: moss }))).toBe("needsGm");
    expect(codeOf(await ann.play({ type: "pencil", scenes: [{ kind: "rest" }] }))).toBe("needsGm");
    expect(codeOf(await ben.play({ type: "undo", id }))).toBe("needsGm");
    expect([table.writes, ann.notifications.length]).toEqual([[], 2]);
  });

  it("a command on two of one player's kids is written whole or not at all", async () => {
    const { table, gm, ann, ben, wren, moss } = await adventure();
    await gm.actor(moss).update({ ownership: { default: 3 } });
    await ben.leave();
    await gm.leave();
    const before = table.snapshot();
    ann.Hooks.on("preUpdateActor", ({ uuid }) => uuid !== moss);
    const roll = { type: "action", kid: wren, action: "prowl", pushDie: true, helper: moss };
    expect([codeOf(await ann.play(roll)), table.snapshot()]).toEqual(["writeFailed", before]);
  });

  it.each([1, 2, 5])("a kid in a scene left after %i writes waits for the GM", async (writes) => {
    const { table, gm, ann, wren, paid } = await adventure();
    leaveAfter(table, gm, writes);
    void gm.system.perform(MISSED_MEAL);
    await table.clock.pass(10);
    expect(codeOf(await ann.play({ type: "spend", kid: wren, hours: 3 }))).toBe("needsGm");
    expect(codeOf(await ann.play({ type: "correct", actor: wren, track: "idle", value: 0 }))).toBe("needsGm");
    await table.join("gm");
    await must(ann, { type: "spend", kid: wren, hours: 3 });
    expect(paid()).toEqual([4, 1, 1]);
  });

  it("a GM who arrives waits for a player's write that is on its way, and takes their next click", async () => {
    const { table, gm, wren, paid } = await adventure();
    await gm.leave();
    const line = gate();
    const ann = await table.join("player1", line.wire);
    line.shut();
    const clicks = [2, 3].map((hours) => ann.system.perform({ type: "spend", kid: wren, hours }));
    await table.clock.pass(10);
    const back = await table.join("gm");
    table.clock.after(1000, line.open);
    await must(back, MISSED_MEAL);
    expect((await table.clock.until(Promise.all(clicks))).map(codeOf)).toEqual(["ok", "ok"]);
    expect(paid()).toEqual([6, 1, 1]);
  });
});

describe("when the GM leaves", () => {
  it.each([1, 2, 3, 4, 5, 6])("after write %i of a scene, the next GM finishes it, once", async (writes) => {
    const { table, gm, paid } = await adventure();
    leaveAfter(table, gm, writes);
    void gm.system.perform(MISSED_MEAL);
    await table.clock.pass(10);
    expect(gm.life.open).toBe(false);
    const next = await table.join(writes % 2 ? "gm" : "gm2");
    await table.clock.pass(2000);
    expect([paid(), table.adventure.stack.next, table.snapshot().time]).toEqual([[1, 1, 1], 2, 6 * 3600]);
    expect([table.cards.length, next.system.unfinished(), table.errors]).toEqual([2, undefined, []]);
  });

  it.each([
    ["nobody takes over, the player is told", [], "gmLeft"],
    ["a second GM is there, the player notices nothing", ["gm2"], "ok"],
  ])("during an assisted roll and %s; each pays once", async (_what, others, code) => {
    const { table, gm, ann, ben, wren, moss, paid } = await adventure();
    for (const seat of others) await table.join(seat);
    await must(ben, { type: "offerHelp", kid: moss, friend: wren });
    leaveAfter(table, gm, 1);
    const roll = { type: "action", kid: wren, action: "prowl", pushDie: true, helper: moss };
    expect(codeOf(await ann.play(roll))).toBe(code);
    await table.join("gm");
    await table.clock.pass(2000);
    expect([paid(), table.cards.length]).toEqual([[2, 1, 0], 2]);
  });
});

describe("two tabs that could each be the GM", () => {
  it.each(["gm", "gm2"])("never write over each other when %s has a write on its way", async (seat) => {
    const { table, gm, wren } = await adventure();
    await gm.leave();
    const line = gate();
    const slow = await table.join(seat, line.wire);
    await table.clock.pass(2000);
    await must(slow, { type: "note", text: "Leading." });
    line.shut('"type":"Actor"');
    const first = slow.system.perform({ type: "charge", kid: wren, hours: 1 });
    await table.clock.pass(10);
    const quick = await table.join("gm");
    table.clock.after(1000, line.open);
    await must(quick, { type: "charge", kid: wren, hours: 2 });
    expect([codeOf(await table.clock.until(first)), table.stateOf(wren).idle]).toEqual(["ok", 3]);
  });

  it("play each click once, and carry on when the one that was deciding closes", async () => {
    const { table, gm, ann, wren, paid } = await adventure();
    const second = await table.join("gm");
    const spend = { type: "spend", kid: wren, hours: 1 };
    await table.clock.until(Promise.all([gm, second, ann].map((tab) => tab.system.perform(spend))));
    expect([paid(), table.cards.length, table.errors]).toEqual([[3, 0, 0], 4, []]);
    await second.leave();
    await must(ann, spend);
    await must(gm, spend);
    expect(paid()).toEqual([5, 0, 0]);
  });

  it("finish what the one that closed left half done, before anything else", async () => {
    const { table, gm, paid } = await adventure();
    const second = await table.join("gm");
    await table.clock.pass(2000);
    leaveAfter(table, second, 1);
    void second.system.perform(MISSED_MEAL);
    await table.clock.pass(10_000);
    await must(gm, { type: "note", text: "Still here." });
    expect([second.life.open, paid(), table.adventure.stack.next]).toEqual([false, [1, 1, 1], 2]);
  });
});

describe.each(["refused by the server", "cancelled by a module"])("a write that is %s", (how) => {
  /** Fails each write of this type (and setting key) until the returned function is called. */
  function spoil({ table, gm }, type: string, key = /.?/) {
    const fault = { on: true };
    if (how.startsWith("refused")) {
      table.beforeWrite = (write, _user, changes) => {
        if (fault.on && write.type === type && key.test(keyOf(changes))) throw new Error("The disk is full.");
      };
    } else {
      for (const action of ["Create", "Update", "Delete"]) {
        gm.Hooks.on(`pre${action}${type}`, ({ _source }) => !(fault.on && key.test(_source.key ?? "")));
      }
    }
    return () => (fault.on = false);
  }

  it.each([
    ["a scene's ledger entry", MISSED_MEAL, "Setting", /ledger\d/],
    ["a scene's actors", MISSED_MEAL, "Actor"],
    ["a scene's time", MISSED_MEAL, "Setting", /core.time/],
    ["a scene's stack", MISSED_MEAL, "Combat"],
    ["a note", { type: "note", text: "Rain." }, "Combat"],
    ["a place's rolls", { type: "look", at: 1 }, "Combat"],
    ["the story's journal entry", { type: "end" }, "JournalEntry"],
    ["the adventure's end", { type: "end" }, "Combat"],
  ])("for %s changes nothing, says so, and jams nothing", async (_what, command, ...target) => {
    const world = await adventure();
    const { table, gm } = world;
    const request =
      command.type === "look" ? { ...command, place: (await gm.Item.create(structuredClone(SHOP))).uuid } : command;
    const shown = () => table.cards.filter(({ system }) => !system.receipts[0].undone);
    const before = [table.snapshot(), shown()];
    const mend = spoil(world, ...target);
    expect(codeOf(await gm.play(request))).toBe("writeFailed");
    mend();
    await table.clock.pass(10_000);
    expect([table.snapshot(), shown()]).toEqual(before);
    await must(gm, request);
  });

  it("for a card, or for striking one out, leaves the command done and says that the card is missing", async () => {
    const world = await adventure();
    const { ann, wren, paid } = world;
    const id = await must(ann, { type: "spend", kid: wren, hours: 1 });
    spoil(world, "ChatMessage");
    expect([codeOf(await ann.play({ type: "undo", id })), paid()]).toEqual(["noCard", [0, 0, 0]]);
    expect([codeOf(await ann.play({ type: "spend", kid: wren, hours: 2 })), paid()]).toEqual(["noCard", [2, 0, 0]]);
  });

  it("both ways leaves the command unfinished and others refused, until it can be taken back", async () => {
    const world = await adventure();
    const { table, gm, ann, wren, paid } = world;
    const mends = [];
    gm.Hooks.once("updateWorldTime", () => mends.push(spoil(world, "Setting", /core.time/)));
    const stop = gm.Hooks.on("preUpdateCombat", () => false);
    expect(codeOf(await gm.play(MISSED_MEAL))).toBe("noAnswer");
    expect(codeOf(await ann.play({ type: "spend", kid: wren, hours: 5 }))).toBe("writeFailed");
    gm.Hooks.off("preUpdateCombat", stop);
    mends[0]();
    await table.clock.pass(10_000);
    expect([paid(), table.adventure.stack.next, table.snapshot().time]).toEqual([[0, 0, 0], 1, 4 * 3600]);
  });
});
