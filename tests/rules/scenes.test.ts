import { RULEBOOK } from "../../src/rules/idle-hours.ts";
import { describe, expect, it } from "vitest";
import { cleanCounters, pass } from "../../src/rules/day-stack/counters";
import { dayOf, periodOf, sceneAt, slotOf } from "../../src/rules/core/slots";
import { fatigueOn, LAST_SCENE, mayReturn, newSeat } from "../../src/rules/day-stack/stack";
import { Game, lettersOf, place } from "./support/game";

const DAY = "MEE REE MEE SSS";
const hero = (rook = {}, at = 1) => new Game({ rook: { provisions: 9, ...rook } }).with(["rook"], { at });

describe("the stack", () => {
  it("numbers scenes across days", () => {
    expect([sceneAt(3, 4), dayOf(28), slotOf(28), dayOf(24), slotOf(24)]).toEqual([28, 3, 4, 2, 12]);
    expect([1, 3, 4, 9, 10, 13].map(periodOf).join(" ")).toBe("morning morning afternoon evening night morning");
  });

  it("plays the Optimal Day when no scene is named, and clears the chips after dawn", () => {
    const game = new Game().with([]);
    const told = Array.from({ length: 12 }, () => game.play("scene", {}));
    expect([told[0], told[11]]).toEqual([["scene at:1 kind:meal"], ["scene at:12 kind:sleep", "dawn day:2"]]);
    expect(lettersOf(game.stack.chips)).toBe("MEEREEMEESSS");
    game.scenes("R");
    expect(game.stack).toMatchObject({ chips: ["rest"], next: 14 });
  });

  it("plays a chip once however often it is clicked", () => {
    const game = hero();
    game.play("scene", { at: 1 });
    expect(game.refusal("scene", { at: 1 })).toBe("sceneMoved");
  });

  it("runs out after 999 days", () => {
    const game = hero({}, LAST_SCENE);
    game.scenes("R");
    expect(game.refusal("scene", { at: 999 * 12 + 1 })).toBe("lastDay most:999");
  });

  it("plays on when a member's actor is deleted", () => {
    const game = new Game().with(["rook", "ada"]);
    game.state = { ...game.state, heroes: {} };
    expect(game.scenes("M")).toEqual(["ada ate means:home"]);
  });
});

describe("losses and credits", () => {
  it("drain a hero to no less than 0, and charge a kid an Hour", () => {
    const game = new Game({ rook: { wounds: 13 } }).with(["rook", "ada"]);
    expect(game.scenes("R")).toEqual([
      "rook missed scene:meal",
      "rook drained count:1",
      "rook collapsed",
      "ada missed scene:meal",
      "ada cost hours:1 reason:loss",
    ]);
    game.scenes("RRRRRR");
    expect(game.rook).toMatchObject({ wounds: 13, drained: 1 });
  });

  it("can be waived", () => {
    expect(hero().scenes("E", { waive: true })).toEqual(["rook waived scene:meal"]);
  });

  it("earn and spend one credit at a time", () => {
    const game = hero();
    expect(game.scenes("MES", { waive: true })).toContain("rook creditEarned scene:sleep");
    expect(game.scenes("REE MEE R", { waive: true })).toEqual(["rook creditSpent scene:sleep"]);
    expect(game.scenes("R")).toContain("rook missed scene:sleep");
  });
});

describe("fatigue and forbidden scenes", () => {
  it("tires a member from the third Encounter", () => {
    const game = hero();
    expect(game.scenes("MEE")).toEqual([]);
    expect(game.scenes("EE")).toEqual(["rook fatigue count:2"]);
    expect([fatigueOn(game.state, "rook"), fatigueOn(game.state, "vex")]).toEqual([2, 0]);
  });

  it("says why a scene is forbidden, and lets the GM overrule", () => {
    const game = hero();
    game.scenes(`${DAY} M`);
    expect(game.refusal("scene", { kind: "meal" })).toBe("rook mealAfterMeal");
    expect(game.refusal("scene", { kind: "sleep" })).toBe("rook tooSoonToSleep scenes:5");
    expect(game.scenes("S", { overrule: true })).toContain("rook overruled scene:sleep");
    expect(game.refusal("scene", { kind: "sleep" })).toBe("rook tooSoonToSleep scenes:5");
  });

  it("counts a night as the day's own only when all three Sleeps fall in it", () => {
    const hadNight = (at: number) => pass({ ...cleanCounters(), sleeps: 2 }, "sleep", at).counters.hadNight;
    expect([12, 13, 14, 15].map(hadNight)).toEqual([true, false, false, true]);
  });

  it("takes a bed to be proper unless told", () => {
    expect(pass(cleanCounters(), "sleep", 10).counters).toMatchObject({ sleeps: 1, rough: false, hadNight: false });
  });
});

describe("a split party", () => {
  const places = { inn: place({}), pier: place({}) };

  it("moves the clock once, groups those together, and washes nothing away", () => {
    const game = new Game({ places }).with(["ada", "ben", "rook", "vex"], { at: 2 });
    game.scenes("EE");
    const each = [
      { member: "ben", kind: "rest" as const },
      { member: "rook", place: "pier" },
    ];
    game.scenes("E", { place: "inn", each });
    expect(game.told("scene").parties).toEqual([
      { kind: "encounter", place: "inn", members: ["ada", "vex"] },
      { kind: "rest", place: "inn", members: ["ben"] },
      { kind: "encounter", place: "pier", members: ["rook"] },
    ]);
    expect(game.scenes("E")).toEqual(["ada fatigue count:2", "rook fatigue count:2", "vex fatigue count:2"]);
    expect(game.stack.next).toBe(6);
  });

  it("lets a member's own choices come before the party's", () => {
    const game = new Game({ ada: { snacks: 1 } }).with(["ada", "ben", "rook"]);
    const each = [
      { member: "ada", means: "snack" as const },
      { member: "rook", waive: true },
    ];
    expect(game.scenes("M", { means: "home", each })).toEqual([
      "ada ate means:snack",
      "ben ate means:home",
      "rook noMeans",
      "rook waived scene:meal",
    ]);
    expect(game.scenes("S", { bed: "friend", each: [{ member: "ada", bed: "rough" }] })).toContain(
      "ada slept bed:rough",
    );
  });

  it("names only members, and places that exist", () => {
    expect(hero().refusal("scene", { each: [{ member: "vex" }] })).toBe("vex notMember");
    expect(hero().refusal("scene", { place: "constructor" })).toBe("gone");
  });
});

describe("a kid who is home", () => {
  it("sits scenes out, and has clean counters for their return", () => {
    const game = new Game().with(["ada", "ben"]);
    game.scenes("MEEE");
    game.play("goHome", { kid: "ada" });
    game.play("goHome", { kid: "ben" });
    game.play("bringBack", { kid: "ben" });
    expect(game.scenes("E")).toEqual([]);
    expect(game.told("scene").parties).toEqual([{ kind: "encounter", place: "", members: ["ben"] }]);
    expect(game.stack.members[0]).toEqual(newSeat("ada"));
  });

  it.each([
    [{}, ["ada mayReturn"]],
    [{ grounded: true }, []],
    [{ question: "critical" }, []],
    [{ where: "out" }, []],
  ] as const)("%o at dawn prompts %o, and is never brought back unasked", (ada, asked) => {
    const game = new Game({ ada: { where: "home", ...ada } }).with(["ada", "rook"], { at: 11 });
    const { where } = game.ada;
    game.scenes("S");
    expect(mayReturn(RULEBOOK, game.state)).toEqual([]);
    expect(game.scenes("S")).toEqual(["dawn day:2", ...asked]);
    expect(game.ada.where).toBe(where);
  });

  it("is not asked about before any scene is played", () => {
    const game = new Game({ ada: { where: "home" } });
    expect([mayReturn(RULEBOOK, game.state), mayReturn(RULEBOOK, game.with(["ada"]).state)]).toEqual([[], []]);
  });
});
