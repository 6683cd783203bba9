import { beforeAll, describe, expect, it } from "vitest";
import { emit, gate, orderFor, thrown } from "./support/orders.ts";
import { CHANNEL, codeOf, must, smallTable, SYSTEM, userId } from "./support/table.ts";

describe("the GM refuses, and changes nothing, when a player's order", () => {
  let world;
  const ids = {};
  beforeAll(async () => {
    world = await smallTable();
    const { gm, ann, ben, wren, moss, start } = world;
    await start();
    ids.bens = await must(ben, { type: "spend", kid: moss, hours: 1 });
    ids.rolled = await must(ann, { type: "action", kid: wren, action: "prowl", pushEffect: true });
    ids.gms = await must(gm, { type: "scene" });
  });

  const spend = () => ({ type: "spend", kid: world.wren, hours: 1 });
  const roll = () => ({ type: "action", kid: world.wren, action: "prowl" });
  const dice = (...args) => thrown(world.ann, ...args);

  it.each([
    ["spends another's Hours", "notYours", () => [{ ...spend(), kid: world.moss }]],
    ["claims to come from the GM", "notYours", () => [{ ...spend(), kid: world.moss }, { sender: userId("gm") }]],
    [
      "takes help that was not offered",
      "noOffer",
      async () => [{ ...roll(), helper: world.moss }, await dice([1, 2, 3])],
    ],
    ["corrects another's track", "notYours", () => [{ type: "correct", actor: world.brand, track: "gold", value: 0 }]],
    ["advances the stack", "gmOnly", () => [{ type: "scene" }]],
    ["ends the adventure", "gmOnly", () => [{ type: "end" }]],
    ["undoes another's command", "notYourCommand", () => [{ type: "undo", id: ids.bens }]],
    ["undoes a scene", "notYourCommand", () => [{ type: "undo", id: ids.gms }]],
    ["undoes their own dice", "diceUndo", () => [{ type: "undo", id: ids.rolled }]],
    ["undoes nothing in particular", "notInLedger", () => [{ type: "undo" }]],
    ["names no command", "unknownCommand", () => [{ type: "constructor" }]],
    ["names no actor", "missing", () => [{ ...spend(), kid: "__proto__" }]],
    ["spends less than nothing", "tooLow", () => [{ ...spend(), hours: -3 }]],
    ["spends beyond the limit", "tooHigh", () => [{ ...spend(), hours: 100 }]],
    ["spends half an Hour", "notWhole", () => [{ ...spend(), hours: 0.5 }]],
    ["has a field of its own", "badField", () => [{ ...spend(), free: true }]],
    ["has no request", "badOrder", () => [spend(), { command: null }]],
    ["has an unknown mode", "badOrder", () => [spend(), { mode: "secret" }]],
    ["is enormous", "badOrder", () => [spend(), { quote: "x".repeat(200_001) }]],
    ["agrees to another price", "priceChanged", () => [spend(), { quote: "[]" }]],
    ["brings no dice to a roll", "poolChanged", () => [roll()]],
    ["brings a die too many", "poolChanged", async () => [roll(), await dice([6, 6, 6])]],
    ["brings dice to no roll", "poolChanged", async () => [spend(), await dice([6])]],
    ["brings no Roll", "badOrder", async () => [roll(), { ...(await dice([6, 6])), rolls: [] }]],
    ["brings a Roll that is not one", "badOrder", async () => [roll(), { ...(await dice([6, 6])), rolls: ["{"] }]],
    [
      "brings a Roll with other faces",
      "badOrder",
      async () => [roll(), { ...(await dice([6, 6])), rolls: (await dice([1, 2])).rolls }],
    ],
    ["brings a Roll of other dice", "badOrder", async () => [roll(), await dice([1, 1], "2d2kh")]],
  ])("%s", async (_what, code, make) => {
    const { table, gm, ann } = world;
    const before = [table.snapshot(), table.cards, table.setting(`${SYSTEM}.ledgerDone`)];
    expect(await emit(table, ann, orderFor(gm, ...(await make())))).toEqual([code]);
    expect([table.snapshot(), table.cards, table.setting(`${SYSTEM}.ledgerDone`)]).toEqual(before);
  });

  it("but plays the same orders when they are honest", async () => {
    const { table, gm, ann, wren } = world;
    expect(await emit(table, ann, orderFor(gm, spend()))).toEqual(["ok"]);
    expect(await emit(table, ann, orderFor(gm, roll(), await dice([6, 6])))).toEqual(["ok"]);
    expect(table.stateOf(wren).idle).toBe(3);
    expect(table.errors).toEqual([]);
  });
});

describe("the socket", () => {
  it("ignores what is no message of ours", async () => {
    const { table, gm, ann, wren } = await smallTable();
    for (const junk of [null, 7, "order", {}, { request: {} }]) ann.game.socket.emit(CHANNEL, junk);
    const order = orderFor(gm, { type: "spend", kid: wren, hours: 1 });
    expect(await emit(table, ann, { ...order, id: "short" })).toEqual([]);
    expect([table.stateOf(wren).idle, table.errors]).toEqual([0, []]);
  });

  it("plays a repeated order once, and keeps refusing one that it refused", async () => {
    const { table, gm, ann, wren } = await smallTable();
    const order = orderFor(gm, { type: "spend", kid: wren, hours: 1 });
    expect([await emit(table, ann, order), await emit(table, ann, order)]).toEqual([["ok"], ["ok"]]);
    const late = orderFor(gm, { type: "spend", kid: wren, hours: 2 });
    await must(gm, { type: "setWhere", kid: wren, where: "home" });
    expect(await emit(table, ann, late)).toEqual(["isHome"]);
    await must(gm, { type: "bringBack", kid: wren });
    expect(await emit(table, ann, late)).toEqual(["isHome"]);
    expect(table.stateOf(wren).idle).toBe(1);
  });

  it("takes no reply from another player", async () => {
    const { table, ben, wren } = await smallTable();
    const line = gate();
    const ann = await table.join("player1", line.wire);
    line.shut();
    ann.foundry.utils.randomID = () => "OrderOfAnn000001";
    const result = ann.system.perform({ type: "spend", kid: wren, hours: 1 });
    await table.clock.pass(10);
    const reply = { ok: false, refusal: { code: "gone" } };
    ben.game.socket.emit(CHANNEL, { id: "OrderOfAnn000001", reply });
    await table.clock.pass(10);
    line.open();
    expect(codeOf(await table.clock.until(result))).toBe("ok");
  });
});

describe("when the world changes while an order is on its way", () => {
  async function overtaken(world, seat, request, meanwhile) {
    const line = gate();
    const tab = await world.table.join(seat, line.wire);
    line.shut();
    tab.load(5, 3);
    const result = tab.system.perform(request);
    await must(world.gm, meanwhile);
    line.open();
    return { code: codeOf(await world.table.clock.until(result)), tab };
  }

  it("a changed pool is refused, the player is told, and the GMs alone are shown the dice", async () => {
    const world = await smallTable();
    const { table, wren, ben } = world;
    await (await table.join("gm2")).leave();
    const roll = { type: "action", kid: wren, action: "prowl", pushEffect: true };
    const fewer = { type: "correct", actor: wren, track: "dots", key: "prowl", value: 1 };
    const { code, tab } = await overtaken(world, "player1", roll, fewer);
    expect([code, table.stateOf(wren).idle, table.cards]).toEqual(["poolChanged", 0, []]);
    expect(tab.notifications.map(({ level }) => level)).toEqual(["warning"]);
    const [shown, ...others] = table.saved("ChatMessage");
    expect([shown.whisper, others]).toEqual([[userId("gm"), userId("gm2")], []]);
    expect(shown.content).toMatch(/Player 1/);
    expect(shown.content).toMatch(/5\D+3/);
    expect(ben.game.messages.get(shown._id).visible).toBe(false);
  });

  it("a spend that would now call the kid home is asked again", async () => {
    const world = await smallTable();
    const { table, wren } = world;
    const { code } = await overtaken(
      world,
      "player1",
      { type: "spend", kid: wren, hours: 4 },
      { type: "charge", kid: wren, hours: 8 },
    );
    expect([code, table.stateOf(wren)]).toMatchObject(["priceChanged", { idle: 8, question: null }]);
  });

  it("the events that come back are those that happened", async () => {
    const { table, gm, moss } = await smallTable();
    await must(gm, { type: "correct", actor: moss, track: "cares", value: 2 });
    const line = gate();
    const ben = await table.join("player2", line.wire);
    line.shut();
    const result = ben.system.perform({ type: "care", kid: moss });
    await must(gm, { type: "care", kid: moss });
    line.open();
    expect((await table.clock.until(result)).events.map(({ type }) => type)).toEqual(["cared", "maturityDue"]);
  });

  it("a changed price is refused", async () => {
    const world = await smallTable();
    const { table, gm, wren } = world;
    const perk = { kind: "gear", name: "Bike", gain: "clues", hours: 1 };
    const id = await must(gm, { type: "takePerk", kid: wren, perk });
    const dearer = { type: "editPerk", kid: wren, id, perk: { ...perk, hours: 4 } };
    const { code } = await overtaken(world, "player1", { type: "usePerk", kid: wren, perk: id }, dearer);
    expect([code, table.stateOf(wren).idle, table.stateOf(wren).clues]).toEqual(["priceChanged", 0, 0]);
  });
});

describe("a button that pays once", () => {
  const once = { once: "resist-wren" };

  it("pays once when pressed twice at once, from two seats or after a reload, and again after an undo", async () => {
    const { table, gm, ann, wren } = await smallTable();
    const spend = { type: "spend", kid: wren, hours: 2 };
    const results = await table.clock.until(Promise.all([ann, ann, gm].map((tab) => tab.system.perform(spend, once))));
    expect(results.map(codeOf).filter((code) => code !== "ok")).toEqual(["alreadyDone", "alreadyDone"]);
    await gm.ChatMessage.deleteDocuments(table.cards.map(({ _id }) => _id));
    await gm.leave();
    const back = await table.join("gm");
    expect([codeOf(await ann.play(spend, once)), table.stateOf(wren).idle]).toEqual(["alreadyDone", 2]);
    await must(back, { type: "undo", id: results.find(({ ok }) => ok).id });
    await must(back, { type: "undo", id: await must(ann, spend, once) });
    expect([codeOf(await ann.play(spend, once)), table.stateOf(wren).idle]).toEqual(["ok", 2]);
  });

  it("pays once with no GM, and not again when one arrives", async () => {
    const { table, gm, ann, wren } = await smallTable();
    const spend = { type: "spend", kid: wren, hours: 2 };
    await gm.leave();
    const results = await table.clock.until(Promise.all([ann, ann].map((tab) => tab.system.perform(spend, once))));
    expect(results.map(codeOf)).toEqual(["ok", "alreadyDone"]);
    await table.join("gm");
    expect([codeOf(await ann.play(spend, once)), table.stateOf(wren).idle]).toEqual(["alreadyDone", 2]);
  });
});
