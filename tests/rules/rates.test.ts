import { describe, expect, it } from "vitest";
import { entry, Game, place } from "./support/game";

const rates = { meal: 2, plainBed: 1, goodBed: 4, fineBed: 9 };
const eatery = { on: true, price: 3 };
const lodging = { on: true, price: 5, minClass: 2, maxClass: 4 };
const places = {
  inn: place({ eatery, lodging }),
  shut: place({ eatery, lodging, entries: [entry({ closed: true })] }),
};
const inCity = (rook: object, at = 1, terms: object = { rates }) =>
  new Game({ rook, places }).with(["rook"], { at, ...terms });
const rooks = (...lines: string[]) => lines.map((line) => `rook ${line}`);

describe("a new adventure", () => {
  it.each([
    [{}, true, true],
    [{ findBeds: false }, false, false],
    [{ findBeds: true }, false, true],
    [{ rates: { on: false } }, false, true],
    [{ rates: {}, findBeds: false }, true, false],
  ])("started with %j", (terms, on, findBeds) => {
    const usual = { meal: 1, plainBed: 1, goodBed: 3, fineBed: 6 };
    const game = new Game();
    game.play("start", { name: "A", ...terms });
    expect(game.stack).toMatchObject({ rates: { on, ...usual }, findBeds });
  });

  it("refuses a rate that is no price, and names it", () => {
    expect(new Game().refusal("start", { name: "A", rates: { goodBed: -1 } })).toBe("tooLow field:goodBed least:0");
  });

  it("plays as no city in a macro's own state that has no rates", () => {
    const game = inCity({ gold: 9 });
    game.state = JSON.parse(JSON.stringify(game.state, (key, value) => (key === "rates" ? undefined : value)));
    expect(game.scenes("M")).toContain("rook noMeans");
  });
});

describe("a Meal in a city", () => {
  it.each([
    [{ gold: 2 }, {}, ["ate means:town", "paid money:2"], { gold: 0 }],
    [{ gold: 2, provisions: 1 }, {}, ["ate means:provision"], { gold: 2, provisions: 0 }],
    [{ gold: 2, provisions: 1 }, { means: "town" }, ["ate means:town", "paid money:2"], { gold: 0, provisions: 1 }],
    [{ gold: 1, provisions: 1 }, { means: "town" }, ["ate means:provision"], { gold: 1, provisions: 0 }],
    [{ gold: 3 }, { place: "inn" }, ["ate means:eatery", "paid money:3"], { gold: 0 }],
    [{ gold: 2 }, { place: "inn" }, ["ate means:town", "paid money:2"], { gold: 0 }],
    [{ gold: 3 }, { place: "shut" }, ["ate means:town", "paid money:2"], { gold: 1 }],
    [{ gold: 1 }, {}, ["noMeans", "missed scene:meal", "drained count:1"], { gold: 1 }],
  ] as const)("for %j, choosing %j", (rook, choice, told, left) => {
    const game = inCity(rook);
    expect(game.scenes("M", choice)).toEqual(rooks(...told));
    expect(game.rook).toMatchObject(left);
  });
});

describe("a bed in a city", () => {
  it.each([
    [0, 1],
    [2, 1],
    [3, 4],
    [5, 4],
    [6, 9],
    [8, 9],
  ])("for Social Class %i costs %i, once for a full night", (socialClass, price) => {
    const game = inCity({ socialClass, gold: 20 }, 10);
    expect(game.scenes("SSS")).toContain("rook fullNight");
    expect(game.rook.gold).toBe(20 - price);
    game.scenes("RRRRRRRRRS");
    expect(game.rook.gold).toBe(20 - 2 * price);
  });

  it("is rough for one who cannot pay for their own Class", () => {
    const game = inCity({ socialClass: 6, gold: 8 }, 10);
    expect(game.scenes("S")).toEqual(rooks("noLodging why:dear", "slept bed:rough"));
    expect(game.scenes("SS")).toContain("rook roughNight");
  });

  it.each([
    [{ socialClass: 6, gold: 9 }, "inn", "unsuitable", 9],
    [{ socialClass: 3, gold: 4 }, "inn", "dear", 4],
    [{ socialClass: 3, gold: 9 }, "shut", "closed", 4],
  ])("is found for %j when the %s is %s", (rook, where, why, price) => {
    const game = inCity(rook, 10);
    expect(game.scenes("S", { place: where })).toEqual(
      rooks(`noLodging why:${why}`, `paid money:${price}`, "slept bed:town"),
    );
    expect(game.scenes("SS")).toContain("rook fullNight");
  });

  it.each([
    ["", 16],
    ["inn", 15],
  ])("is not paid for again after a broken night at %j", (where, left) => {
    const game = inCity({ socialClass: 3, gold: 20 }, 10);
    game.scenes("S", { place: where });
    game.scenes("ES");
    expect([game.rook.gold, game.stack.members[0]!.bed]).toEqual([left, "town"]);
  });

  it("is free where beds are given, though Meals are not", () => {
    const game = inCity({ socialClass: 6, gold: 20 }, 10, { rates, findBeds: false });
    expect(game.scenes("S", { place: "inn" })).toEqual(rooks("noLodging why:unsuitable", "slept bed:given"));
    game.scenes("SSM");
    expect(game.rook.gold).toBe(18);
  });

  it("is not to be had where there is no city", () => {
    const game = inCity({ gold: 20 }, 10, { rates: { on: false } });
    expect(game.scenes("S")).toEqual(rooks("slept bed:rough"));
    expect(game.scenes("S", { bed: "town" })).toEqual(rooks("noLodging why:none"));
  });
});

describe("a kid in a city", () => {
  it("eats and sleeps at home, and is sold nothing at the going rates", () => {
    const game = new Game({ ada: { bucks: 9 } }).with(["ada"], { rates });
    expect(game.scenes("M", { means: "town" })).toEqual(["ada ate means:home"]);
    expect(game.scenes("EEREEMEES")).toEqual(["ada slept bed:own"]);
    expect(game.ada.bucks).toBe(9);
  });
});
