import { describe, expect, it } from "vitest";
import { emit, orderFor } from "./support/orders.ts";
import { SHOP } from "./support/shop.ts";
import { codeOf, must, smallTable, SYSTEM } from "./support/table.ts";

const undo = (id: string) => ({ type: "undo", id });
const MISSED_MEAL = { type: "scene", kind: "encounter" };

describe("undo", () => {
  it("walks fourteen scenes back one at a time, and a replay charges the missed meal once", async () => {
    const { table, gm, wren, start } = await smallTable();
    await start();
    const now = () => [table.snapshot().actors, table.adventure.stack];
    const playAll = async () => {
      const steps = [];
      for (let at = 1; at <= 14; at++) steps.push([now(), await must(gm, at === 13 ? MISSED_MEAL : { type: "scene" })]);
      return steps;
    };
    for (const [before, id] of (await playAll()).toReversed()) {
      await must(gm, undo(id));
      expect(now()).toEqual(before);
    }
    await playAll();
    expect(table.stateOf(wren).idle).toBe(1);
  });

  it("names the command in the way, strikes out the card, and happens once", async () => {
    const { table, ann, wren } = await smallTable();
    const first = await must(ann, { type: "spend", kid: wren, hours: 1 });
    const second = await must(ann, { type: "spend", kid: wren, hours: 10 });
    expect((await ann.play(undo(first))).refusal).toEqual({ code: "inTheWay", blocker: second });
    const undoing = await must(ann, undo(second));
    expect(table.cards.map(({ system }) => system.receipts[0].undone)).toEqual([false, true]);
    expect([codeOf(await ann.play(undo(second))), codeOf(await ann.play(undo(undoing)))]).not.toContain("ok");
    await must(ann, undo(first));
    expect(table.stateOf(wren)).toMatchObject({ idle: 0, question: null });
  });

  it("is not blocked by a change that its result does not depend on", async () => {
    const { table, gm, ann, wren, start } = await smallTable();
    await start({ clocks: ["a", "b"].map((id) => ({ id, name: id, size: 4 })) });
    const push = await must(ann, { type: "action", kid: wren, action: "prowl", pushDie: true });
    const tick = await must(gm, { type: "tickClock", clock: "a" });
    await must(ann, { type: "correct", actor: wren, track: "bucks", value: 7 });
    await must(ann, { type: "care", kid: wren });
    await must(gm, { type: "tickClock", clock: "b" });
    for (const id of [push, tick]) await must(gm, undo(id));
    expect(table.stateOf(wren)).toMatchObject({ idle: 0, bucks: 7, cares: 1 });
    expect(table.adventure.clocks.map(({ ticks }) => ticks)).toEqual([0, 1]);
  });

  it("takes back an adventure's end with its story, and then its start", async () => {
    const { table, gm, ann, wren, start } = await smallTable();
    await must(ann, { type: "spend", kid: wren, hours: 3 });
    const before = table.snapshot();
    const ids = [await start(), await must(gm, MISSED_MEAL)];
    const playing = table.snapshot();
    await must(gm, undo(await must(gm, { type: "end" })));
    expect(table.snapshot()).toEqual(playing);
    expect((await gm.play(undo(ids[0]))).refusal).toEqual({ code: "inTheWay", blocker: ids[1] });
    for (const id of ids.toReversed()) await must(gm, undo(id));
    expect(table.snapshot()).toEqual(before);
  });

  it("trusts the ledger, whatever the author does to the card", async () => {
    const { table, ann, wren } = await smallTable();
    const rolled = await must(ann, { type: "action", kid: wren, action: "prowl", pushDie: true });
    const [receipt] = table.cards[0].system.receipts;
    await ann.game.messages.get(rolled).update({ "system.receipts": [{ ...receipt, undo: "sender" }] });
    expect(codeOf(await ann.play(undo(rolled)))).toBe("diceUndo");
    const spent = await must(ann, { type: "spend", kid: wren, hours: 3 });
    await ann.game.messages.get(spent).delete();
    await must(ann, undo(spent));
    expect([table.stateOf(wren).idle, table.cards.length]).toEqual([2, 1]);
  });

  it("is refused for a kid who is no longer the player's, and once another adventure has begun", async () => {
    const { gm, ann, wren, start } = await smallTable();
    const spent = await must(ann, { type: "spend", kid: wren, hours: 1 });
    await gm.actor(wren).update({ ownership: { [ann.game.userId]: 2 } });
    expect(codeOf(await ann.play(undo(spent)))).toBe("notYours");
    const ids = [await start(), await must(gm, { type: "scene" }), await must(gm, { type: "end" })];
    await start();
    const codes = [];
    for (const id of ids) codes.push(codeOf(await gm.play(undo(id))));
    expect(codes).toEqual(["inTheWay", "earlierAdventure", "adventureRunning"]);
  });

  it("turns world time back by one scene, whoever has moved it since, and only if the scene moved it", async () => {
    const { gm, ann, start } = await smallTable();
    await start();
    const untimed = await must(gm, { type: "scene" });
    const dawn = await gm.game.time.set({ hour: 6 });
    await gm.game.settings.set(SYSTEM, "worldTime", true);
    const timed = await must(gm, { type: "scene" });
    expect(ann.game.time.worldTime).toBe(dawn + 7200);
    await gm.game.time.advance(60);
    await must(gm, undo(timed));
    expect(ann.game.time.worldTime).toBe(dawn + 60);
    await must(gm, undo(untimed));
    expect(ann.game.time.worldTime).toBe(dawn + 60);
  });

  it("keeps what a place rolled, so that playing the scene again rolls nothing", async () => {
    const { table, gm, start } = await smallTable();
    const { uuid: place } = await gm.Item.create(structuredClone(SHOP));
    await start();
    gm.load(3, 4, 2);
    const scene = await must(gm, { type: "scene", place });
    const look = gm.system.standing()[1].id;
    const { kept } = table.adventure;
    expect(Object.values(kept)).toEqual(["2d6 x 10", 70, 2]);
    expect(codeOf(await gm.play(undo(look)))).toBe("noUndo");
    await must(gm, undo(scene));
    gm.CONFIG.Dice.randomUniform = () => expect.unreachable();
    await must(gm, { type: "scene", place });
    await must(gm, { type: "look", place, at: 1 });
    expect(table.adventure.kept).toEqual(kept);
  });
});

describe("the ledger", () => {
  it("keeps the last 200 commands through a wrap and a reload, and replays no card's id", async () => {
    const { table, gm, ann, ben, wren, moss } = await smallTable();
    const carded = orderFor(gm, { type: "spend", kid: moss, hours: 1 });
    await emit(table, ben, carded);
    const ids = [];
    for (let value = 1; value <= 230; value++) {
      ids.push(await must(ann, { type: "correct", actor: wren, track: "bucks", value }));
    }
    await gm.leave();
    const back = await table.join("gm");
    await table.clock.pass(2000);
    expect(back.system.standing().map(({ id }) => id)).toEqual(ids.slice(-200).toReversed());
    expect(table.saved("Setting").filter(({ key }) => /ledger\d/.test(key))).toHaveLength(200);
    expect(codeOf(await ann.play(undo(ids[29])))).toBe("notInLedger");
    for (const id of ids.slice(-40).toReversed()) await must(ann, undo(id));
    expect(table.stateOf(wren).bucks).toBe(190);
    expect([await emit(table, ben, carded), table.stateOf(moss).idle]).toEqual([["alreadyDone"], 1]);
  });

  it("grows with what changed, and not with the list that it is in", async () => {
    const { table, gm, start } = await smallTable();
    await start();
    for (let at = 1; at <= 100; at++) await must(gm, { type: "pin", at, text: "x".repeat(200) });
    const sizes = table
      .saved("Setting")
      .flatMap(({ key, value }) => (value.includes('"type":"pin"') ? [key.length + value.length] : []));
    expect(sizes).toHaveLength(100);
    expect(Math.max(...sizes)).toBeLessThan(1000);
    // Only the digits of its numbers differ.
    expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThan(20);
  });
});

describe("in mid-adventure", () => {
  it("a deleted member is passed over, and the rest can still be undone", async () => {
    const { table, gm, ann, wren, moss, start } = await smallTable();
    await start();
    const scene = await must(gm, MISSED_MEAL);
    const spent = await must(ann, { type: "spend", kid: wren, hours: 1 });
    await gm.actor(wren).delete();
    expect(codeOf(await ann.play({ type: "spend", kid: wren, hours: 1 }))).toBe("missing");
    expect(codeOf(await ann.play(undo(spent)))).toBe("missing");
    await must(gm, undo(scene));
    expect(table.stateOf(moss).idle).toBe(0);
    for (const request of [MISSED_MEAL, { type: "removeMember", actor: wren }, { type: "end" }])
      await must(gm, request);
    expect(table.errors).toEqual([]);
  });

  it("a member deleted between a scene's writes does not hold it up", async () => {
    const { table, gm, wren, moss, start } = await smallTable();
    await start();
    gm.Hooks.once("createSetting", () => gm.actor(wren).delete());
    await must(gm, MISSED_MEAL);
    expect([table.stateOf(wren), table.stateOf(moss).idle, table.adventure.stack.next]).toEqual([undefined, 1, 2]);
  });

  it("a deleted place is refused by name, and a debt to it can still be repaid", async () => {
    const { table, gm, ben, brand, start } = await smallTable();
    const shop = await gm.Item.create(structuredClone(SHOP));
    const debt = await must(ben, { type: "borrow", actor: brand, place: shop.uuid, money: 10 });
    await start();
    await shop.delete();
    expect(codeOf(await gm.play({ type: "scene", place: shop.uuid }))).toBe("gone");
    await must(ben, { type: "repay", actor: brand, debt });
    expect(table.stateOf(brand)).toMatchObject({ gold: 19, debts: [] });
  });

  it("a deleted adventure leaves the kids playable, and room for another", async () => {
    const { table, gm, ann, wren, start } = await smallTable();
    const id = await start();
    const scene = await must(gm, MISSED_MEAL);
    await gm.game.combats.get(id).delete();
    await table.clock.pass(100);
    expect([codeOf(await gm.play(MISSED_MEAL)), codeOf(await gm.play(undo(scene)))]).toEqual([
      "noAdventure",
      "noAdventure",
    ]);
    await must(ann, { type: "spend", kid: wren, hours: 1 });
    await start();
    expect([table.saved("Combat").length, table.errors]).toEqual([1, []]);
  });

  it("a duplicated kid or adventure, or a plain combat, is left alone", async () => {
    const { table, gm, wren, start } = await smallTable();
    await gm.Combat.create({});
    const id = await start();
    const scene = await must(gm, MISSED_MEAL);
    const twin = await gm.actor(wren).clone({}, { save: true });
    const copy = await gm.game.combats.get(id).clone({}, { save: true });
    await must(gm, undo(scene));
    expect([table.stateOf(wren).idle, table.stateOf(twin.uuid).idle]).toEqual([0, 1]);
    for (let scenes = 0; scenes < 2; scenes++) await must(gm, { type: "scene" });
    expect([gm.game.combats.get(id), copy].map(({ system }) => system.stack.next)).toEqual([3, 2]);
  });

  it("a macro's edit is played on from, and no undo tramples it", async () => {
    const { table, gm, ann, wren, start } = await smallTable();
    const id = await start();
    const spent = await must(ann, { type: "spend", kid: wren, hours: 1 });
    await ann.actor(wren).update({ "system.state.bucks": 9, "system.notes": "Typed meanwhile" });
    await must(ann, undo(spent));
    expect(ann.actor(wren).system).toMatchObject({
      notes: expect.stringContaining("Typed meanwhile"),
      state: { idle: 0, bucks: 9 },
    });
    const scene = await must(gm, MISSED_MEAL);
    await ann.actor(wren).update({ "system.state.idle": 7 });
    expect(codeOf(await gm.play(undo(scene)))).toBe("changedByHand");
    await gm.game.combats.get(id).update({ "system.stack.next": 7 });
    await must(gm, MISSED_MEAL);
    expect([table.stateOf(wren).idle, table.adventure.stack.next]).toEqual([8, 8]);
  });

  it("a macro's junk in the story does not keep the adventure from ending", async () => {
    const { table, gm, start } = await smallTable();
    await gm.game.combats.get(await start()).update({ "system.story": { mine: "A line of my own", count: 3 } });
    await must(gm, { type: "end" });
    expect(table.saved("JournalEntry")).toHaveLength(1);
  });
});
