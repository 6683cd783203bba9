import { describe, expect, it } from "vitest";
import { entry, Game, place, type SetUp } from "./support/game";

const shut = [entry({ closed: true })];
const eatery = { on: true, price: 3 };
const lodging = { on: true, price: 5, minClass: 2, maxClass: 4 };
const places = {
  inn: place({ eatery, lodging }),
  annexe: place({ lodging }),
  shut: place({ eatery, lodging, entries: shut }),
  mission: place({ eatery: { on: true, price: 0 } }),
  pier: place({}),
};
const late = { where: "late", idle: 10, midnight: 1 } as const;
const alone = (who: "ada" | "rook", some: object, at: number, options: SetUp["options"] = {}) =>
  new Game({ [who]: some, places, options }).with([who], { at });

describe("a Meal", () => {
  const unfed = ["noMeans", "missed scene:meal"];

  it.each([
    ["rook", { provisions: 1, gold: 3 }, {}, ["ate means:provision"], { provisions: 0, gold: 3 }],
    [
      "rook",
      { provisions: 1, gold: 3 },
      { place: "inn" },
      ["ate means:eatery", "paid money:3"],
      { provisions: 1, gold: 0 },
    ],
    ["rook", { provisions: 1, gold: 2 }, { place: "inn" }, ["ate means:provision"], { provisions: 0, gold: 2 }],
    ["rook", { provisions: 1, gold: 9 }, { place: "shut" }, ["ate means:provision"], { gold: 9 }],
    ["rook", { provisions: 1, gold: 9 }, { place: "inn", means: "provision" }, ["ate means:provision"], { gold: 9 }],
    ["rook", {}, { place: "mission" }, ["ate means:eatery"], { gold: 0 }],
    ["rook", { gold: 9 }, { place: "pier", means: "eatery" }, [...unfed, "drained count:1"], { gold: 9 }],
    ["rook", { gold: 9 }, { means: "eatery" }, [...unfed, "drained count:1"], { gold: 9 }],
    ["ada", { snacks: 1 }, { place: "pier" }, ["ate means:home"], { snacks: 1 }],
    ["ada", { bucks: 4 }, { place: "inn" }, ["ate means:eatery", "paid money:3"], { bucks: 1 }],
    ["ada", { snacks: 2 }, { place: "inn" }, ["ate means:snack"], { snacks: 1 }],
    ["ada", { ...late, snacks: 1 }, {}, ["ate means:snack"], { snacks: 0 }],
    ["ada", late, {}, [...unfed, "cost hours:1 reason:loss", "midnight hours:1"], { midnight: 2 }],
  ] as const)("for %s with %o at %o", (who, has, choice, told, after) => {
    const game = alone(who, has, 1);
    expect(game.scenes("M", choice)).toEqual(told.map((each) => `${who} ${each}`));
    expect(game[who]).toMatchObject(after);
  });

  it("with no means counts as a Rest, even straight after a Meal", () => {
    const game = alone("rook", { provisions: 1 }, 1);
    expect(game.scenes("MM")).toEqual(["rook noMeans"]);
    expect(game.told("scene").parties).toEqual([{ kind: "rest", place: "", members: ["rook"] }]);
  });

  it("restores 2 Stamina twice a day, losses before wounds", () => {
    const game = alone("rook", { provisions: 9, drained: 1, wounds: 9 }, 1);
    expect(game.scenes("M")).toContain("rook recovered count:2");
    expect(game.rook).toMatchObject({ drained: 0, wounds: 8 });
    game.scenes("EE MEE M");
    expect(game.rook.wounds).toBe(6);
    game.scenes("EE SSR M");
    expect(game.rook).toMatchObject({ drained: 0, wounds: 5 });
  });
});

describe("a night", () => {
  it.each([
    ["four", 4],
    ["all", 9],
  ] as const)("set to %s restores %i Stamina", (fullNight, count) => {
    const game = alone("rook", { wounds: 6, drained: 3 }, 10, { fullNight });
    expect(game.scenes("S")).toEqual(["rook slept bed:given"]);
    expect(game.scenes("SS")).toEqual(["rook fullNight", `rook recovered count:${count}`, "dawn day:2"]);
  });

  it("clears 3 of a kid's Idle Hours", () => {
    const game = alone("ada", { idle: 7 }, 10);
    expect(game.scenes("S")).toEqual(["ada slept bed:own"]);
    expect(game.scenes("SS")).toContain("ada idleCleared hours:3");
  });

  it("restores nothing when any of it was rough, and the next starts afresh", () => {
    const game = alone("rook", { wounds: 6 }, 10);
    game.scenes("S", { bed: "rough" });
    expect(game.scenes("S")).toEqual([]);
    expect(game.scenes("S", { bed: "given" })).toEqual(["rook slept bed:given", "rook roughNight", "dawn day:2"]);
    expect(game.scenes("RRR RRR SSS")).toContain("rook fullNight");
  });

  it("is paid for once at a lodging, where sleepers stay until they get up", () => {
    const game = alone("rook", { gold: 10 }, 10);
    expect(game.scenes("S", { place: "inn" })).toEqual(["rook paid money:5", "rook slept bed:lodging"]);
    expect(game.scenes("SS")).toContain("rook fullNight");
    expect([game.rook.gold, game.stack.members[0]!.place]).toEqual([5, "inn"]);
    game.scenes("R");
    expect(game.stack.members[0]).toMatchObject({ place: "", bed: null });
  });

  it("is paid for once in a broken night, and again the next night", () => {
    const game = alone("rook", { gold: 20, provisions: 2 }, 10);
    game.scenes("SES", { place: "annexe" });
    expect(game.state.heroes.rook.gold).toBe(15);
    game.scenes("MEERE");
    game.scenes("S", { place: "annexe" });
    expect(game.state.heroes.rook.gold).toBe(10);
  });

  it("is paid for again at another lodging, and not taken just for being there earlier", () => {
    const game = alone("rook", { gold: 10 }, 9);
    game.scenes("E", { place: "inn" });
    expect(game.scenes("S")).toEqual(["rook slept bed:given"]);
    game.scenes("S", { place: "inn" });
    expect(game.scenes("S", { place: "annexe" })).toContain("rook paid money:5");
  });

  it.each([
    [{ gold: 5, socialClass: 2 }, "inn", "lodging"],
    [{ gold: 5, socialClass: 4 }, "inn", "lodging"],
    [{ gold: 5, socialClass: 1 }, "inn", "rough", "unsuitable"],
    [{ gold: 5, socialClass: 5 }, "inn", "rough", "unsuitable"],
    [{ gold: 4 }, "inn", "rough", "dear"],
    [{ gold: 5 }, "shut", "rough", "closed"],
    [{ gold: 5 }, "pier", "rough", "none"],
    [{ gold: 5 }, "", "rough", "none"],
  ])("for a hero with %o who asks for a room at '%s' is %s", (rook, at, bed, why = "") => {
    expect(alone("rook", rook, 10).scenes("S", { place: at, bed: "lodging" })).toEqual([
      bed === "rough" ? `rook noLodging why:${why}` : "rook paid money:5",
      `rook slept bed:${bed}`,
    ]);
  });

  it("suits a kid at any lodging", () => {
    expect(alone("ada", { bucks: 5 }, 10).scenes("S", { place: "inn" })).toContain("ada slept bed:lodging");
  });

  it("takes a late kid home in their own bed, and is rough in any other", () => {
    const game = alone("ada", late, 10);
    expect(game.scenes("S", { bed: "friend" })).toEqual(["ada slept bed:rough"]);
    expect(game.scenes("S", { bed: "own" })).toEqual(["ada slept bed:own", "ada gotHome", "ada homecomingDue"]);
    expect(game.told("scene").parties).toEqual([]);
  });

  it("settles an open call in a proper bed, with no room paid for", () => {
    const called = { idle: 10, question: "call", owed: 2, bucks: 5 };
    expect(alone("ada", called, 10).scenes("S", { bed: "rough" })).toEqual(["ada slept bed:rough"]);
    const game = alone("ada", called, 10);
    game.scenes("S", { place: "inn" });
    expect(game.ada).toMatchObject({ where: "home", question: null, midnight: 0, bucks: 5 });
  });
});

it.each([
  ["rook", { gold: 1, provisions: 2 }, "eatery", "rook ate means:provision"],
  ["ada", { where: "late", snacks: 1 }, "home", "ada ate means:snack"],
  ["ada", { bucks: 1, snacks: 1 }, "eatery", "ada ate means:snack"],
] as const)("%s with %o, who cannot eat by %s, eats what they carry", (who, has, means, eaten) => {
  expect(alone(who, has).scenes("M", { place: "inn", means })).toEqual([eaten]);
});
