import { describe, expect, it } from "vitest";
import { RULEBOOK } from "../../src/rules/idle-hours.ts";
import { helpForecast } from "../../src/rules/kid/action-roll.ts";
import { resistForecast } from "../../src/rules/kid/forecasts.ts";
import { helpsWithCare } from "../../src/rules/kid/kid.ts";
import { Game, matured, playerOf, type SetUp } from "./support/game.ts";

const kid = "ada";

describe("getting home", () => {
  const idleAtHome = (ada: SetUp["ada"]) => {
    const game = new Game({ ada });
    if (game.ada.question) game.play("answerCall", { kid, answer: "home" });
    else game.play("goHome", { kid });
    return game.ada.idle;
  };

  it("clears all Idle Hours if the last was marked, and only three if one is left", () => {
    expect([idleAtHome({ idle: 10 }), idleAtHome({ idle: 9 })]).toEqual([0, 6]);
  });

  it("clears them all if a cost did not fit, and the curfew's Hour is no such cost", () => {
    const called = { idle: 8, question: "call", curfewOwed: 1 } as const;
    expect([idleAtHome({ ...called, owed: 4 }), idleAtHome({ ...called, owed: 3 })]).toEqual([0, 5]);
  });
});

it("the curfew says what it costs before it calls", () => {
  const game = new Game().with([kid], { at: 10, curfew: true });
  expect(game.scenes("R")).toEqual(["ada cost hours:1 reason:curfew", "ada called hours:1"]);
});

describe("growing up", () => {
  const almost = { cares: 8, maturities: matured("tag", "tag", "tag") };

  it("ends being late, and so the walk home", () => {
    const game = new Game({ ada: { ...almost, where: "late", escorted: true } });
    expect(game.play("mature", { kid, kind: "job" })).toContain("ada noLongerLate");
    expect(game.ada).toMatchObject({ where: "out", escorted: false });
  });

  it("does not bring out a kid who is home", () => {
    const game = new Game({ ada: { ...almost, where: "home" } });
    game.play("mature", { kid, kind: "job" });
    expect(game.ada.where).toBe("home");
  });

  it("and then retiring drops an offer of help and the GM's requests", () => {
    const game = new Game({ ada: { helping: "ben", maturities: matured("tag", "tag", "tag", "tag") } });
    game.play("ask", { kid, action: "hunt" });
    game.play("retire", { kid, retired: false });
    expect(game.ada).toMatchObject({ helping: "ben", asks: [{ action: "hunt" }] });
    game.play("retire", { kid });
    expect(game.ada).toMatchObject({ helping: "", asks: [] });
  });
});

describe("between adventures", () => {
  it("a chore is told with its words, if it has any", () => {
    expect(new Game().play("chore", { kid, text: "The dishes" })).toEqual(["ada chore name:The dishes"]);
  });

  it("three game nights leave three sets of XP questions", () => {
    const game = new Game();
    for (let night = 0; night < 3; night++) game.play("endNight", { kids: [kid] });
    const dueAfterAnswer = () => (game.play("review", { kid }), game.ada.reviewDue);
    expect([dueAfterAnswer(), dueAfterAnswer(), dueAfterAnswer()]).toEqual([true, true, false]);
  });

  it("what a kid will not forget is told, and is then no longer there to pass over", () => {
    const game = new Game().with([kid]);
    game.play("end", {});
    expect(game.play("remember", { kid, words: "The tide" })[0]).toBe("ada remembered words:The tide");
    expect(game.refusal("skipMemory", { kid })).toBe("ada noSuchQuestion");
  });
});

describe("a forecast", () => {
  it("counts on a Care for help only while such an offer stands", () => {
    const offering = (ada: SetUp["ada"]) =>
      helpsWithCare(new Game({ ada: { maturities: matured("tag"), ...ada } }).ada);
    const offers = [{ helping: "ben", helpsWithCare: true }, { helping: "ben" }, { helpsWithCare: true }];
    expect(offers.map(offering)).toEqual([true, false, false]);
  });

  it("is empty for a helper who has been deleted, or for somebody else's kid", () => {
    const { state } = new Game();
    expect(helpForecast(RULEBOOK, state, "nobody")).toEqual([]);
    expect(resistForecast(RULEBOOK, state, { type: "resist", kid, attribute: "first" }, playerOf()).hours).toBe(0);
  });
});

describe("a group action", () => {
  const group = { kid, action: "hunt" as const, friends: ["ben"] };

  it("waits for a kid who left the adventure and came back", () => {
    const game = new Game().with([kid, "ben"]);
    game.play("removeMember", { actor: "ben" });
    game.play("addMember", { actor: "ben" });
    game.play("startGroup", group);
    expect(game.play("sitOut", { kid, leader: kid })[0]).toBe("ada satOut");
    expect(game.told("group").closed).toBe(false);
  });

  it("does not wait for a kid who has been deleted", () => {
    const game = new Game();
    game.play("startGroup", group);
    game.state = { ...game.state, kids: { ada: game.ada } };
    game.play("sitOut", { kid, leader: kid });
    expect(game.told("group").closed).toBe(true);
  });

  it("that is called off before any roll stays on its own card", () => {
    const game = new Game();
    game.play("startGroup", group);
    game.play("closeGroup", { kid });
    expect(game.thread).toBe("c1");
  });
});
