import { describe, expect, test } from "vitest";
import { builtPacks, host } from "./support/host.ts";
import { BANK, BRAND, codeOf, expectEvents, INN, LIDO, MOSS, openWorld, PIP, ROOK, WREN } from "./support/world.ts";

const kid = WREN;
const prowl = { kid, action: "prowl" };

test("the API exists from init, and can be used from ready", async () => {
  const module = `
    Hooks.once("init", () => (globalThis.atInit = Object.keys(game.system.api)));
    Hooks.once("ready", () => (globalThis.atReady = game.system.api.commands.fortune()));`;
  const { global, settled } = await host()("gm", module);
  const members = ["commands", "state", "preview", "undo", "explain", "open", "loadSample", "rules"];
  expect(global.atInit).toEqual(expect.arrayContaining(members));
  expect(await settled(global.atReady)).toMatchObject({ ok: true, events: [{ type: "fortune" }] });
});

test("state is a copy of the world, keyed by uuid", async () => {
  const { gm } = await openWorld({ alone: true });
  gm.api.state().kids[kid].idle = 9;
  expect(gm.api.state()).toMatchObject({
    options: {
      actionSet: "blades",
      chore: "all",
      growingUp: "drift",
      kidFatigue: "full",
      fullNight: "four",
      midnight: 6,
      week: 7,
    },
    kids: { [WREN]: { idle: 0, where: "out" }, [PIP]: {}, [MOSS]: {} },
    heroes: { [BRAND]: { skill: 7, stamina: 14, luck: 9 }, [ROOK]: {} },
    places: {
      [LIDO]: {
        name: "Lido",
        closedDays: [6],
        entries: [
          { id: "gate", from: "morning", to: "evening", test: "Climb", modifier: -2 },
          { chance: 3 },
          { amount: "2d6 x 10" },
          { closed: true },
        ],
      },
      [INN]: { eatery: { on: true, price: 2 }, lodging: { on: true, price: 5, minClass: 0, maxClass: 8 } },
      [BANK]: { lender: { on: true, tiers: [{ upToClass: 5, min: 2, max: 50, interest: 20 }] } },
    },
    adventure: null,
  });
});

describe("manner", () => {
  test.each([13, 14])("mode says who sees the card, on version %i", async (generation) => {
    const { ann, ben, gm, send } = await openWorld({ generation });
    const seen = {};
    for (const mode of ["public", "gm", "blind", "self"]) {
      const { events } = await send(ann, "action", prowl, { mode });
      const by = Object.entries({ gm, ann, ben }).filter(
        ([, { game }]) => game.messages.contents.at(-1).isContentVisible,
      );
      seen[mode] = { by: by.map(([name]) => name), events: events.length > 0 };
    }
    expect(seen).toEqual({
      public: { by: ["gm", "ann", "ben"], events: true },
      gm: { by: ["gm", "ann"], events: true },
      blind: { by: ["gm"], events: false },
      self: { by: ["ann"], events: true },
    });
  });

  test("a command posts one card, with its dice, from its sender", async () => {
    const { ann, ben, send } = await openWorld();
    const before = ben.game.messages.size;
    await send(ann, "action", { ...prowl, bonus: 2 }, { dice: [2, 5] });
    const cards = ben.game.messages.contents.slice(before);
    const shown = cards.map(({ author, speaker, rolls }) => [author.id, speaker.alias, rolls[0].total]);
    expect(shown).toEqual([[ann.game.user.id, "Wren", 5]]);
  });

  test("a refusal is shown to its user, unless quiet", async () => {
    const { ann, gm, send } = await openWorld();
    expect([codeOf(await send(ann, "end", {}, { quiet: true })), ann.warnings()]).toEqual(["gmOnly", []]);
    const { refusal } = await send(ann, "end");
    expect([ann.warnings(), gm.warnings()]).toEqual([[ann.api.explain(refusal)], []]);
  });

  test("once plays no second command with its key while the first stands", async () => {
    const { ann, send, state } = await openWorld();
    const spend = (once, hours = 1) => send(ann, "spend", { kid, hours }, { once });
    expect(codeOf(await spend("toll", -1))).toBe("tooLow");
    const { id } = await spend("toll");
    expect(codeOf(await spend("toll", 2))).toBe("alreadyDone");
    await ann.settled(ann.api.undo(id));
    expect([await spend("toll"), await spend("fare")].map(codeOf)).toEqual(["ok", "ok"]);
    expect(state()[kid].idle).toBe(2);
  });
});

test("preview throws 1s, answers for this user, and changes nothing", async () => {
  const { ann, ben, state } = await openWorld();
  const [before, cards] = [state(), ann.game.messages.size];
  for (const named of [kid, ann.game.actors.getName("Wren")]) {
    ann.load([6, 6]);
    const preview = ann.api.preview({ type: "action", ...prowl, kid: named, pushDie: true, bonus: 1 });
    expect(preview).toMatchObject({ ok: true, state: { kids: { [WREN]: { idle: 2 } } } });
    expectEvents(preview.events, [
      { type: "action", roll: { faces: [1, 1], outcome: "bad" } },
      { type: "cost", hours: 2 },
    ]);
    preview.state.kids[MOSS].idle = 9;
  }
  expect(ben.api.preview({ type: "action", ...prowl })).toMatchObject({ ok: false, refusal: { code: "notYours" } });
  await ann.settled();
  expect([state(), ann.api.state().kids[MOSS].idle, ann.game.messages.size, ben.warnings()]).toEqual([
    before,
    0,
    cards,
    [],
  ]);
});

describe("undo", () => {
  test("takes back that command, or this user's last", async () => {
    const { ann, ben, gm, given, play, start, state } = await openWorld();
    const undo = async (user, id?) => codeOf(await user.settled(user.api.undo(id)));
    const first = await play(ann, "spend", { kid, hours: 1 });
    await play(ann, "spend", { kid, hours: 2 });
    await play(ben, "spend", { kid: MOSS, hours: 4 });
    expect([await undo(ann), state()[kid].idle, state()[MOSS].idle]).toEqual(["ok", 1, 4]);
    expect([await undo(ann, first), state()[kid].idle]).toEqual(["ok", 0]);

    await start();
    // A scene rolls its place's chances if no look has, and no undo takes a roll back.
    await given("look", { place: LIDO, at: 1 });
    const before = state();
    const scene = await given("scene", { kind: "encounter", place: LIDO });
    expect([await undo(gm, scene), state()]).toEqual(["ok", before]);
  });

  test("says why it cannot", async () => {
    const { ann, ben, gm, play, state } = await openWorld();
    const undo = (user, id?) => user.settled(user.api.undo(id));
    expect([await undo(ann), await undo(ann, "Nothing000000000")].map(codeOf)).toEqual(["notInLedger", "notInLedger"]);
    const spent = await play(ann, "spend", { kid, hours: 9 });
    expect(codeOf(await undo(ben, spent))).toBe("notYourCommand");
    // The push calls Wren home only because of what was spent.
    const pushed = await play(ann, "action", { ...prowl, pushDie: true });
    expect(await undo(ann, spent)).toMatchObject({ ok: false, refusal: { code: "inTheWay", blocker: pushed } });
    expect([await undo(ann, pushed), await undo(gm, pushed), await undo(gm, pushed)].map(codeOf)).toEqual([
      "diceUndo",
      "ok",
      "alreadyUndone",
    ]);
    expect(state()[kid]).toMatchObject({ idle: 9, question: null });
  });
});

test("explain gives a sentence with the refusal's own names and numbers", async () => {
  const { explain } = (await openWorld({ alone: true })).gm.api;
  expect(explain({ code: "gmOnly" })).toMatch(/^[A-Z].* GM .*\.$/);
  expect(explain({ code: "isHome", who: kid })).toMatch(/Wren .*home/);
  expect(explain({ code: "outsideTerms", who: BRAND, least: 2, most: 50 })).toMatch(/Brand .* 2 .* 50/);
  expect(explain({ code: "badField", field: "nonsense" })).toContain("nonsense");
});

test("open draws each window", async () => {
  const { gm, start } = await openWorld({ alone: true });
  const [wren, hero] = ["Wren", "Brand"].map((name) => gm.game.actors.getName(name));
  const titleOf = async (name, about?) => (await gm.windowOf(() => gm.api.open(name, about)))?.title;
  expect(await titleOf("start")).toMatch(/start/i);
  await start();
  for (const about of [{ kid }, { kid: wren, action: "prowl" }]) expect(await titleOf("action", about)).toMatch(/Wren/);
  for (const about of [{ kid }, { kid: wren, attribute: "third" }])
    expect(await titleOf("resist", about)).toMatch(/Wren/);
  for (const name of ["test", "oppose", "luck"]) expect(await titleOf(name, { hero }), name).toMatch(/Brand/);
  for (const name of ["scene", "planner", "plan", "story", "history"]) expect(await titleOf(name), name).toMatch(/\w/);
  await expect(titleOf("nonsense")).rejects.toThrow("nonsense");
});

test("loadSample loads a new copy, and starts it if no adventure is running", async () => {
  const packs = await builtPacks();
  for (const [sample, name, cast, size] of [
    ["summer", "The Admiral Is Missing", "kids", 4],
    ["city", "High Water at Candlewick", "heroes", 3],
  ]) {
    const { api, settled } = await host({ packs })("gm");
    await settled(api.loadSample(sample));
    const first = api.state();
    const members = first.adventure.stack.members.map(({ id }) => id);
    expect(first.adventure.stack).toMatchObject({ name, next: 1 });
    expect(members.filter((id) => id in first[cast])).toHaveLength(size);
    expect(Object.keys(first.places).length).toBeGreaterThan(0);

    await settled(api.commands.scene());
    const played = api.state();
    await settled(api.loadSample(sample));
    expect(api.state()).toMatchObject(played);
    expect(Object.keys(api.state().places)).toHaveLength(2 * Object.keys(first.places).length);
  }
});
