import { describe, expect, it } from "vitest";
import { accountOf, lossesOf, mealsCarried, NO_VITALS, rankIn, rankOf } from "../../src/rules/host/hosted.ts";
import type { Game } from "./support/game.ts";
import { hosting, recovery, stamina, weariness } from "./support/hosting.ts";

describe("a loss", () => {
  it("is only counted where nothing has been picked, and for one adventure", () => {
    const { game } = hosting({}, 10);
    expect(game.scenes("RR")).toEqual(["ansa missed scene:sleep", "ansa lossCounted count:2"]);
    game.play("end", {});
    expect(lossesOf(game.state, "ansa")).toBe(0);
  });

  it("takes from a gauge until one is left, and counts only while it does", () => {
    const { game, reading } = hosting({ gauge: stamina(3) }, 10);
    expect(game.scenes("R").at(-1)).toBe("ansa gaugeHit by:-1 name:Stamina");
    expect(game.scenes("R").at(-1)).toBe("ansa gaugeSpent name:Stamina value:1");
    expect(game.scenes("R")).not.toContain("ansa gaugeHit by:-1 name:Stamina");
    expect(reading()).toEqual([1, 2]);
  });

  it("adds to a gauge that counts up, but never its last step", () => {
    const { game, reading } = hosting({ gauge: weariness(4) }, 10);
    expect(game.scenes("R").slice(1)).toEqual([
      "ansa gaugeHit by:1 name:Weariness",
      "ansa gaugeSpent name:Weariness value:5",
    ]);
    game.scenes("R");
    expect(reading()).toEqual([5, 1]);
  });

  it.each([
    [{ ...stamina(5), bound: 4 }, 4],
    [{ ...stamina(2), bound: -3 }, 1],
    [{ ...stamina(0), bound: 4 }, 0],
    [{ ...weariness(1), bound: 2 }, 2],
    [{ ...weariness(4), bound: 9 }, 5],
    [weariness(6), 6],
  ])("stops at the bound of %j, or short of its end, and never heals", (gauge, value) => {
    const { game, reading } = hosting({ gauge }, 10);
    game.scenes("RRR");
    expect(reading()[0]).toBe(value);
  });

  it.each([
    ["dawn", (game: Game) => game.scenes("R")],
    [
      "the adventure's end",
      (game: Game) => [game.play("end", {}), game.play("start", { name: "On", members: ["ansa"] })],
    ],
  ])("changes a gauge only so often a day, until %s", (_when, pass) => {
    const { game, reading } = hosting({ gauge: { ...weariness(0), daily: 1, mends: 0 } }, 10);
    expect(game.scenes("RR").at(-1)).toBe("ansa gaugeSpared name:Weariness");
    pass(game);
    expect(reading()).toEqual([1, 1]);
    game.scenes("R");
    expect(reading()).toEqual([2, 2]);
  });

  it("outlasts the adventure where the host heals it, and is never more than the damage", () => {
    const { game, now, reading } = hosting({ gauge: stamina(10), recovery: recovery() }, 10);
    game.scenes("RR");
    game.play("end", {});
    expect(reading()).toEqual([8, 2]);
    game.state = { ...game.state, hosted: { ansa: { ...now(), gauge: stamina(9) } } };
    expect(reading()).toEqual([9, 1]);
  });
});

describe("a Meal", () => {
  it("takes a provision and heals, losses first", () => {
    const { game, now, reading } = hosting({ gauge: stamina(5), food: 1, recovery: recovery() });
    expect(game.scenes("RM")).toContain("ansa gaugeHealed by:2 name:Stamina");
    expect([...reading(), now().food, now().recovery!.eaten]).toEqual([6, 0, 0, 1]);
    expect(game.scenes("RM")).toContain("ansa noMeans");
  });

  it("is paid for at an eatery, and is free where money is counted by hand", () => {
    const paying = hosting({ money: 5, food: 1 });
    paying.game.scenes("M", { place: "inn" });
    expect(paying.now()).toMatchObject({ money: 2, food: 1 });
    const byHand = hosting({});
    byHand.game.scenes("MRM", { place: "inn" });
    byHand.game.scenes("RM");
    expect(byHand.now()).toEqual(NO_VITALS);
  });

  it("begins a provision that lasts several, and finishes it before the next, even after dawn", () => {
    const { game, now } = hosting({ food: 2, portions: 2 }, 11);
    const after = (scenes: string) => game.scenes(scenes) && [now().food, mealsCarried(game.state, "ansa")];
    expect(["M", "RM", "RM", "RM"].map(after)).toEqual([
      [1, 3],
      [1, 2],
      [0, 1],
      [0, 0],
    ]);
    expect(game.scenes("RM")).toContain("ansa noMeans");
  });

  it("says why it heals nothing", () => {
    expect(
      hosting({ gauge: stamina(10), recovery: recovery() })
        .game.scenes("M")
        .at(-1),
    ).toBe("ansa nothingToHeal");
    const { game, reading } = hosting({ gauge: stamina(5), recovery: recovery({ eaten: 2 }) });
    expect([game.scenes("M").at(-1), reading()[0]]).toEqual(["ansa eatenEnough count:2", 5]);
  });

  it.each([
    ["dawn", (game: Game) => game.scenes("R")],
    ["the adventure's end", (game: Game) => game.play("end", {})],
  ])("is counted afresh after %s", (_when, pass) => {
    const { game, now } = hosting({ gauge: stamina(5), recovery: recovery({ eaten: 2 }) }, 12);
    pass(game);
    expect(now().recovery!.eaten).toBe(0);
  });
});

describe("a full night", () => {
  it("heals, and gives back what else was spent", () => {
    const { game, now, reading } = hosting({ gauge: stamina(3), recovery: recovery({ spent: true, eaten: 1 }) }, 4);
    expect(game.scenes("SSS").slice(-2)).toEqual(["ansa gaugeHealed by:4 name:Stamina", "ansa refreshed"]);
    expect([reading()[0], now().recovery]).toEqual([7, recovery()]);
  });

  it("lowers a gauge that counts up, no further than its bottom", () => {
    const { game, reading } = hosting({ gauge: weariness(2), recovery: recovery() }, 7);
    game.scenes("REE");
    expect(reading()).toEqual([3, 1]);
    expect(game.scenes("SSS")).toContain("ansa gaugeHealed by:-3 name:Weariness");
    expect(reading()).toEqual([0, 0]);
  });

  it.each([
    [Infinity, [7, 0]],
    [1, [6, 1]],
    [0, [5, 2]],
  ])("gives back %d of what losses took, and heals no wound", (mends, after) => {
    const { game, reading } = hosting({ gauge: { ...stamina(7), mends } });
    game.scenes("RERERERER");
    expect(reading()).toEqual([5, 2]);
    game.scenes("SSS");
    expect(reading()).toEqual(after);
  });

  it("offers the host's own rest to its owner, until another night could be complete", () => {
    const { game } = hosting({ hasOwnRest: true }, 10);
    expect(game.refusal("takeRest", { actor: "ansa", at: 10 })).toBe("gone");
    expect(game.scenes("SSS")).toContain(`ansa restOffered at:12 stack:${game.state.adventure!.stack.id}`);
    game.scenes("RRRRRRRR");
    expect(game.play("takeRest", { actor: "ansa", at: 12 })).toEqual(["ansa restTaken"]);
    game.scenes("R");
    expect(game.refusal("takeRest", { actor: "ansa", at: 12 })).toBe("gone");
    expect(game.as("bryn").refusal("takeRest", { actor: "ansa", at: 13 })).toBe("ansa notYours");
    expect(hosting({}, 10).game.refusal("takeRest", { actor: "ansa", at: 9 })).toBe("missing");
  });

  it("offers no rest after a rough one", () => {
    const { game } = hosting({ hasOwnRest: true }, 10);
    expect(game.scenes("SSS", { bed: "rough" }).join()).not.toContain("restOffered");
  });

  it("does nothing where the host has no rest", () => {
    const { game, reading } = hosting({ gauge: stamina(3) }, 10);
    game.scenes("SSS");
    expect(reading()).toEqual([3, 0]);
  });
});

it.each([
  ["gauge", { kind: "rest" }],
  ["food", { kind: "meal" }],
  ["money", { kind: "meal", place: "inn" }],
] as const)("a scene that needs the %s of someone who lacks that field is refused", (part, scene) => {
  expect(hosting({ missing: { [part]: "system.x" } }).game.refusal("scene", scene)).toBe("ansa noField field:system.x");
});

it("a loan is kept in their account until it is repaid", () => {
  const { game, now } = hosting({ money: 5 }, 2);
  game.scenes("E", { place: "inn" });
  game.play("borrow", { actor: "ansa", place: "inn", money: 10 });
  const { debts } = accountOf(game.state, "ansa");
  expect([now().money, debts]).toMatchObject([15, [{ owed: 11 }]]);
  game.play("repay", { actor: "ansa", debt: debts[0]!.id });
  expect([now().money, game.state.accounts]).toEqual([
    4,
    [{ id: "ansa", lost: 0, lostToday: 0, leftovers: 0, debts: [], ranks: [] }],
  ]);
});

describe("Social Class", () => {
  it.each([
    ["Class 2", 2],
    [" ８ (Lord)", 8],
    ["9", null],
    ["12", null],
    ["3 or 4", null],
    ["Knight", null],
  ])("is read from %j as %j", (written, rank) => {
    expect(rankIn(written)).toBe(rank);
  });

  it("is the GM's answer until the sheet says something else, and a lodging goes by it", () => {
    const { game, now } = hosting({ socialClass: "Knight", money: 5 }, 10);
    game.play("setRank", { actor: "ansa", rank: 6 });
    expect(game.scenes("S", { place: "inn" })).toContain("ansa noLodging why:unsuitable");
    game.state = { ...game.state, hosted: { ansa: { ...now(), socialClass: "Class 2" } } };
    expect(rankOf(game.state, "ansa")).toBe(2);
  });
});

it.each([
  ["setRank", { rank: 3 }],
  ["setLosses", { lost: 3 }],
] as const)("%s is for the GM, and for someone who exists", (type, fields) => {
  const { game } = hosting({});
  expect(game.refusal(type, { actor: "nobody", ...fields })).toBe("missing");
  game.play(type, { actor: "ansa", ...fields });
  expect(type === "setRank" ? rankOf(game.state, "ansa") : lossesOf(game.state, "ansa")).toBe(3);
  expect(game.as("ansa").refusal(type, { actor: "ansa", ...fields })).toBe("gmOnly");
});

describe("a hosted character", () => {
  it("loses the whole step of a gauge, but never reaches its end", () => {
    const after = (gauge: object) => {
      const { game, now } = hosting({ gauge });
      game.scenes("R");
      return now().gauge!.value;
    };
    expect([5, 2].map((value) => after({ ...stamina(value), step: -2 }))).toEqual([3, 1]);
    expect([1, 4].map((value) => after({ ...weariness(value), step: 2 }))).toEqual([3, 5]);
  });

  it("is healed as far as the bottom of a gauge that counts up, wherever that is", () => {
    const { game, now } = hosting({ gauge: { ...weariness(2), least: 1 }, recovery: recovery() });
    expect(game.scenes("M")).toEqual(["ansa ate means:provision", "ansa gaugeHealed by:-1 name:Weariness"]);
    expect(now().gauge!.value).toBe(1);
  });

  it("keeps every loss that the host has no way to heal, whatever their gauge says", () => {
    const { game, reading } = hosting({ gauge: stamina(10) });
    game.play("setLosses", { actor: "ansa", lost: 2 });
    expect(game.scenes("M")).toEqual(["ansa ate means:provision"]);
    expect(reading()).toEqual([10, 2]);
  });

  it("is given a proper bed, has no curfew, and is refreshed only if something was spent", () => {
    const { game } = hosting({ gauge: stamina(10), recovery: recovery() }, 10);
    expect(game.scenes("S")).toEqual(["ansa slept bed:given"]);
    expect(game.scenes("SS")).toEqual(["ansa fullNight", "dawn day:2"]);
  });

  it("pays for a room", () => {
    const { game, now } = hosting({ money: 5 }, 10);
    game.scenes("S", { place: "inn" });
    expect(now().money).toBe(3);
  });

  it("has no account until there is something to remember", () => {
    const { game } = hosting({ gauge: stamina(5), recovery: recovery(), money: 5 });
    game.scenes("M", { place: "inn" });
    expect(game.state.accounts).toEqual([]);
    const other = hosting({}).game;
    other.play("end", {});
    expect(other.state.accounts).toEqual([]);
  });

  it("has an account of their own", () => {
    const { game } = hosting({});
    game.state = { ...game.state, hosted: { ansa: NO_VITALS, bryn: NO_VITALS } };
    game.play("setLosses", { actor: "ansa", lost: 1 });
    game.play("setLosses", { actor: "bryn", lost: 2 });
    expect(["ansa", "bryn"].map((who) => lossesOf(game.state, who))).toEqual([1, 2]);
  });

  it("who does not exist cannot join, and has no Social Class", () => {
    const { game } = hosting({});
    expect(game.refusal("addMember", { actor: "nobody" })).toBe("missing");
    expect([rankOf(game.state, "nobody"), rankIn("07")]).toEqual([null, 7]);
  });
});

describe("in a city", () => {
  it("one whose money is counted by hand is told what a Meal and a bed cost", () => {
    const { game } = hosting({}, 9, {});
    expect(game.scenes("M")).toEqual(expect.arrayContaining(["ansa ate means:town", "ansa paid byHand:true money:1"]));
    expect(game.scenes("S")).toEqual(["ansa paid byHand:true money:1", "ansa slept bed:town"]);
  });

  it("one whose money is counted eats their food, then pays, and then goes without", () => {
    const { game, now } = hosting({ food: 1, money: 1 }, 1, {});
    expect([game.scenes("M")[0], game.scenes("RM")[0], game.scenes("RM")[0]]).toEqual([
      "ansa ate means:provision",
      "ansa ate means:town",
      "ansa noMeans",
    ]);
    expect(now()).toMatchObject({ food: 0, money: 0 });
  });
});
