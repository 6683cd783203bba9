import { describe, expect, it } from "vitest";
import { eventsOf } from "../../src/rules/core/events";
import { Game, matured, place, type SetUp } from "./support/game";

/** Ada, as the first Night slot comes up. */
const atDusk = (setUp: SetUp, members = ["ada"], fields = {}) => new Game(setUp).with(members, { at: 10, ...fields });
const withCurfew = (ada: SetUp["ada"] = {}, members = ["ada"]) =>
  atDusk({ ada, options: { curfew: "on", kidNight: "three" } }, members);

describe("a kid's full night", () => {
  it.each([
    ["three", 7, 4],
    ["three", 2, 0],
    ["none", 7, 7],
    ["all", 7, 0],
  ] as const)("set to %s, takes %i Idle Hours to %i, and so does going home early", (kidNight, idle, left) => {
    const [slept, early] = [1, 2].map(() => atDusk({ ada: { idle }, options: { kidNight } }));
    slept.scenes("SS");
    expect(slept.ada.idle).toBe(idle);
    slept.scenes("S");
    early.play("goHome", { kid: "ada" });
    expect([slept.ada.idle, early.ada.idle]).toEqual([left, left]);
  });

  describe.each(["three", "none"] as const)("set to %s", (kidNight) => {
    it("still lets home clear everything for a kid who is late, or has run out", () => {
      const game = atDusk({ ada: { idle: 7, where: "late", midnight: 1 }, ben: { idle: 8 }, options: { kidNight } });
      game.play("goHome", { kid: "ada" });
      game.play("spend", { kid: "ben", hours: 3 });
      game.play("answerCall", { kid: "ben", answer: "home" });
      expect([game.ada.idle, game.ben.idle]).toEqual([0, 0]);
    });

    it("clears nothing after a rough night, and everything as the adventure ends", () => {
      const game = atDusk({ ada: { idle: 7 }, options: { kidNight } });
      game.scenes("SSS", { bed: "rough" });
      expect(game.ada.idle).toBe(7);
      game.play("end", {});
      expect(game.ada.idle).toBe(0);
    });
  });

  it("is not slept twice by a kid who goes home at dusk", () => {
    const game = atDusk({ ada: { idle: 7 }, options: { kidNight: "three" } });
    game.play("goHome", { kid: "ada" });
    game.scenes("SSS");
    expect(game.ada.idle).toBe(4);
  });
});

describe("the curfew", () => {
  it.each([
    ["E", {}],
    ["R", {}],
    ["M", {}],
    ["S", { bed: "rough" }],
  ] as const)("calls a kid home from %s %o owing just 1 Hour, though Idle Hours are free", (letter, fields) => {
    const game = withCurfew();
    game.scenes(letter, fields);
    expect(game.ada).toMatchObject({ question: "call", owed: 1, idle: 0, midnight: 0, where: "out" });
    expect(eventsOf(game.events, "missed")).toEqual([]);
  });

  it.each(["own", "friend"] as const)("leaves a kid alone in a proper bed: %s", (bed) => {
    const game = withCurfew();
    game.scenes("SSS", { bed });
    expect(game.ada).toMatchObject({ question: null, owed: 0, idle: 0, where: "out" });
  });

  it("starts with the Night and ends with it", () => {
    const game = new Game({ options: { curfew: "on" } }).with(["ada"], { at: 9 });
    game.scenes("E");
    expect(game.ada.question).toBeNull();
    game.scenes("SSSR");
    expect(game.ada).toMatchObject({ question: null, idle: 1 });
  });

  it("is not bought off by a nap", () => {
    const game = new Game({ options: { curfew: "on" } }).with(["ada"], { at: 9 });
    game.scenes("SE");
    expect(game.ada).toMatchObject({ question: "call", owed: 1 });
  });

  it("puts the Hour on Midnight for a kid who stays out, and each later one unasked", () => {
    const game = withCurfew({ idle: 2 });
    game.scenes("E");
    game.play("answerCall", { kid: "ada", answer: "stay" });
    expect(game.ada).toMatchObject({ where: "late", midnight: 1, idle: 2, question: null });
    game.scenes("R");
    expect(game.ada).toMatchObject({ where: "late", midnight: 2, idle: 2, question: null });
  });

  it("fetches a late kid whose Midnight it fills", () => {
    const game = withCurfew({ where: "late", midnight: 5 });
    game.scenes("E");
    expect(game.ada).toMatchObject({ where: "home", midnight: 6, question: "homecoming" });
  });

  it("lets other Hours that are owed with it go on Idle Hours", () => {
    const game = withCurfew();
    game.scenes("E");
    game.play("charge", { kid: "ada", hours: 2 });
    game.play("answerCall", { kid: "ada", answer: "stay" });
    expect(game.ada).toMatchObject({ idle: 2, midnight: 1, owed: 0, curfewOwed: 0 });
  });

  it("is no short cut for a kid who answers it by going home", () => {
    const game = withCurfew({ idle: 7 });
    game.scenes("E");
    game.play("answerCall", { kid: "ada", answer: "home" });
    expect(game.ada).toMatchObject({ where: "home", idle: 4, midnight: 0, question: null });
  });

  it("can be paid with a Care, or waived by the GM", () => {
    const game = withCurfew({ maturities: matured("responsible") });
    game.scenes("E");
    game.play("answerCall", { kid: "ada", answer: "care" });
    game.scenes("R", { waive: true });
    expect(game.ada).toMatchObject({ where: "out", cares: 1, midnight: 0, question: null, curfewOwed: 0 });
  });

  it("is nothing to a hero, who takes the usual loss", () => {
    const [on, off] = (["on", "off"] as const).map((curfew) => atDusk({ options: { curfew } }, ["rook"]));
    expect(on.scenes("E")).toEqual(off.scenes("E"));
    expect([on.rook, on.told("missed").scene]).toEqual([off.rook, "sleep"]);
  });
});

describe("a night in one click", () => {
  it("does what three Sleeps do, and pays for one room", () => {
    const places = { inn: place({ lodging: { on: true, price: 3, minClass: 0, maxClass: 8 } }) };
    const setUp: SetUp = { ada: { idle: 7, bucks: 9 }, places, options: { kidNight: "three" } };
    const [once, thrice] = [atDusk(setUp), atDusk(setUp)];
    once.play("scene", { night: true, place: "inn" });
    thrice.scenes("SSS", { place: "inn" });
    expect(once.state).toEqual(thrice.state);
    expect([once.stack.next, once.ada.idle, once.ada.bucks]).toEqual([13, 4, 6]);
    expect(eventsOf(once.events, "scene").map(({ at }) => at)).toEqual([10, 11, 12]);
  });

  it.each([
    ["a timed event", { pins: [{ id: "a", at: 11, text: "A scream" }] }, {}, 12],
    ["the deadline", { deadline: 11 }, {}, 12],
    ["a call home", {}, { bed: "rough" }, 11],
    ["any scene but a Sleep", {}, { kind: "rest", waive: true }, 11],
  ] as const)("stops at %s", (_why, start, fields, next) => {
    const game = atDusk({ options: { curfew: "on" } }, ["ada"], start);
    game.play("scene", { night: true, ...fields });
    expect(game.stack.next).toBe(next);
  });

  it("stops at an event that is for the GM alone", () => {
    const game = new Game().with(["ada"], { at: 10, pins: [{ id: "owl", at: 11, text: "An owl", secret: true }] });
    game.play("scene", { night: true });
    expect(game.stack.next).toBe(12);
  });

  it("stops when an early sleeper has had a full night", () => {
    const game = new Game().with(["ada"], { at: 9 });
    game.play("scene", { night: true, kind: "sleep" });
    expect([game.stack.next, game.told("fullNight").who]).toEqual([12, "ada"]);
  });

  it("is played once by two clicks", () => {
    const game = atDusk({});
    game.play("scene", { night: true, at: 10 });
    expect(game.refusal("scene", { night: true, at: 10 })).toBe("sceneMoved");
  });
});
