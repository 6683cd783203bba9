import { describe, expect, it } from "vitest";
import { rulebookOf } from "../../src/rules/core/rulebook.ts";
import { PERIODS, slotsIn } from "../../src/rules/core/slots.ts";
import { planAhead, planForecast, sceneOf } from "../../src/rules/day-stack/plan.ts";
import { hasFallen, placeOf } from "../../src/rules/day-stack/stack.ts";
import { RULEBOOK } from "../../src/rules/idle-hours.ts";
import { Game, matured, perk, place } from "./support/game.ts";

const places = { inn: place({ lodging: { on: true, price: 2, minClass: 0, maxClass: 8 } }) };

it("a day has four periods of three scenes", () => {
  expect(PERIODS.map(slotsIn)).toEqual([
    [1, 2, 3],
    [4, 5, 6],
    [7, 8, 9],
    [10, 11, 12],
  ]);
});

describe("an adventure", () => {
  it("starts with nobody having left, nothing switched, and no deadline to fall", () => {
    const game = new Game().with([], { at: 5 });
    expect([game.stack.left, game.adventure.switched, hasFallen(game.stack)]).toEqual([[], [], false]);
  });

  it("keeps two clocks apart that a macro gave one id", () => {
    const clocks = ["Tide", "Storm"].map((name) => ({ id: "same", name, size: 4 }));
    const game = new Game().with([], { clocks });
    game.play("removeClock", { clock: "same" });
    expect(game.adventure.clocks).toMatchObject([{ id: "same-1", name: "Storm" }]);
  });

  it("does not take a retired kid late, either", () => {
    const game = new Game({ ada: { retired: true, maturities: matured("tag", "tag", "tag", "tag") } }).with([]);
    expect(game.refusal("addMember", { actor: "ada" })).toBe("ada retired");
  });

  it("passes the dawn and ends, though a member's actor has been deleted", () => {
    const game = new Game().with(["nobody"], { at: 12 });
    expect(game.scenes("S")).toEqual(["dawn day:2"]);
    expect(game.play("end", {})).toEqual(["ended name:Summer"]);
  });

  it("has the clocks while it runs, and before the first there are none", () => {
    const fame = { name: "Fame", size: 4, lasting: true };
    const game = new Game();
    expect(game.refusal("addClock", fame)).toBe("noAdventure");
    expect(game.as("ada").refusal("tickClock", { clock: "fame" })).toBe("gmOnly");
    game.asGm().with([]).play("end", {});
    game.with([]).play("addClock", fame);
    expect([game.adventure.clocks.length, game.summer.clocks.length]).toEqual([1, 0]);
  });
});

describe("a member", () => {
  it("is nowhere before their first scene, once home, or if they are not on the adventure", () => {
    const game = new Game({ places }).with(["ada"], { at: 2 });
    const where = (who: string) => placeOf(RULEBOOK, game.state, who);
    expect(where("ada")).toBe("");
    game.scenes("E", { place: "inn" });
    expect(["ada", "ben", "nobody"].map(where)).toEqual(["inn", "", ""]);
    game.play("goHome", { kid: "ada" });
    expect(where("ada")).toBe("");
  });

  it.each(["M", "S"])("does not use an ability for a Rest on the scene %s", (letter) => {
    const game = new Game({ ada: { idle: 2, perks: [perk({ bends: "rest" })] } }).with(["ada"], { at: 2 });
    game.scenes(letter);
    expect(game.ada.idle).toBe(2);
  });

  it("has a paid room for six scenes, and for as long as they sleep on in it", () => {
    const paidAfter = (letters: string) => {
      const game = new Game({ places, rook: { gold: 10 } }).with(["rook"]);
      game.scenes(letters, { place: "inn", overrule: true, waive: true });
      return 10 - game.rook.gold;
    };
    expect(["SRRRRS", "SRRRRRS", "SSSSSSS"].map(paidAfter)).toEqual([2, 4, 2]);
  });
});

it("a night in one click stops as soon as any one member has slept enough", () => {
  const game = new Game().with(["rook", "vex"], { at: 9 });
  game.play("scene", { kind: "rest", each: [{ member: "rook", kind: "sleep" }] });
  game.play("scene", { night: true });
  expect(game.stack.next).toBe(12);
});

it("a night in one click stops at dawn, though nobody has had a full night", () => {
  const game = new Game().with(["rook"], { at: 11 });
  game.play("scene", { night: true });
  expect(game.stack.next).toBe(13);
});

describe("the plan", () => {
  it("plays a step at its place, if it has one", () => {
    const step = { at: 3, kind: "rest" } as const;
    expect(sceneOf({ ...step, place: "inn" })).toStrictEqual({ type: "scene", ...step, place: "inn" });
    expect(sceneOf({ ...step, place: "" })).toStrictEqual({ type: "scene", ...step });
  });

  it("tells nothing for a forbidden step, or for those after it", () => {
    const plan = [1, 2, 3].map((at) => ({ at, kind: "meal", place: "" }) as const);
    const { steps } = planForecast(RULEBOOK, new Game().with(["ada"]).state, plan);
    expect(steps.slice(1)).toMatchObject([
      { events: [], refusal: { code: "mealAfterMeal" } },
      { events: [], refusal: null },
    ]);
  });

  it("keeps a day of played steps for an undo to find, until it is rubbed out", () => {
    const game = new Game().with([]);
    game.play("pencil", { scenes: Array(14).fill({ kind: "rest" }) });
    game.scenes("R".repeat(13));
    game.play("pencilIn", { kind: "meal" });
    expect([game.adventure.plan[0]!.at, game.adventure.plan.length]).toEqual([2, 14]);
    expect(planAhead(game.adventure).map(({ kind }) => kind)).toEqual(["rest", "meal"]);
    game.play("pencil", {});
    expect(game.adventure.plan).toEqual([]);
  });
});

describe("a rulebook", () => {
  const [set] = RULEBOOK.sets.filter(({ commands }) => "scene" in commands);

  it("cannot have one command or one event twice", () => {
    expect(() => rulebookOf([set!, { ...set!, events: {} }])).toThrow('Two features declare the command "start".');
    expect(() => rulebookOf([set!, { ...set!, commands: {} }])).toThrow('Two features declare the event "scene".');
  });

  it("does not pass off a fault in a rule as a refusal", () => {
    const afterCommand = () => {
      throw new Error("A fault");
    };
    const game = Object.assign(new Game(), { rulebook: rulebookOf([{ ...set!, afterCommand }]) });
    expect(() => game.refusal("start", { name: "Go" })).toThrow("A fault");
  });
});
