import { describe, expect, it } from "vitest";
import { mostEncounters } from "../../src/rules/day-stack/planner";
import { budgetFor, deadlineWithWork, wagesAmong } from "../../src/rules/day-stack/budget";
import { entry, Game, kindsOf, place, type SetUp } from "./support/game";
import { financesOf } from "./support/working";

const DAY = "MEEREEMEESSS";
const rates = { meal: 1, plainBed: 1, goodBed: 4, fineBed: 8 };
const job = (wage: string, more = {}) => place({ entries: [entry({ wage, ...more })] });
const party = (setUp: SetUp, members = ["rook"], terms = {}) =>
  new Game({ places: { docks: job("5") }, ...setUp }).with(members, { rates, ...terms });
const budget = ({ state, stack }: Game, letters = DAY, goal = 0) =>
  budgetFor(financesOf(state, goal), stack.next, kindsOf(letters));

describe("the work that a day needs", () => {
  it.each([
    [{ gold: 10 }, [], 0],
    [{ gold: 9 }, [9], 0],
    [{ gold: 8, provisions: 2 }, [], 0],
    [{ gold: 1 }, [6, 9], 0],
    [{ gold: 0 }, [6, 9], 1],
  ])("for a noble with %j is in scenes %j, with %i unpaid", (rook, work, unpaid) => {
    expect(budget(party({ rook: { socialClass: 6, ...rook } }))).toEqual({ work, unpaid, isShort: false });
  });

  it("is what its neediest member needs, since nobody pays for another", () => {
    const game = party({ rook: { gold: 999 }, vex: { gold: 1, socialClass: 6 } }, ["rook", "vex"]);
    expect(budget(game).work).toEqual([6, 9]);
  });

  it("goes where the pay is best", () => {
    const places = { docks: job("9", { to: "morning" }), sink: job("2") };
    expect(budget(party({ places, rook: { gold: 1, socialClass: 6 } })).work).toEqual([3]);
  });

  it("counts no bed that is given or paid for, and nothing outside a city", () => {
    const rook = { gold: 8, provisions: 9, socialClass: 6 };
    const woken = party({ rook }, ["rook"], { at: 10 });
    woken.scenes("SR");
    expect(budget(woken, "S")).toMatchObject({ work: [], unpaid: 0 });
    const poor = { rook: { gold: 2, socialClass: 6 } };
    expect(budget(party(poor, ["rook"], { findBeds: false }))).toMatchObject({ work: [], unpaid: 0 });
    expect(budget(party({}, ["rook"], { rates: { on: false } }))).toMatchObject({ work: [], unpaid: 0 });
  });

  it("for a kid, is only what they must save up", () => {
    const game = party({ ada: { bucks: 2 } }, ["ada"]);
    expect([0, 12, 13, 33].map((goal) => budget(game, DAY, goal))).toEqual([
      { work: [], unpaid: 0, isShort: false },
      { work: [8, 9], unpaid: 0, isShort: false },
      { work: [6, 8, 9], unpaid: 0, isShort: false },
      { work: [], unpaid: 0, isShort: true },
    ]);
  });
});

describe("the wage of a scene", () => {
  it("is the usual one, at a job in town that is sure to be there", () => {
    const places = {
      dice: job("2d6", { to: "morning" }),
      luck: job("50", { chance: 3 }),
      off: job("50", { off: true }),
      shut: { ...job("50"), closedDays: [0] },
      far: { ...job("60"), distance: 1 },
      shop: place({}),
    };
    const { state } = party({ places });
    expect([2, 5, 14].map(wagesAmong(state, Object.keys(places))!)).toEqual([7, 0, 50]);
    expect(wagesAmong(state, ["shop", "deleted"])).toBeUndefined();
  });
});

describe("a deadline with time for work", () => {
  const outlook = { next: 1, party: [] };
  const deadline = (game: Game, wanted: number, goal = 0) =>
    deadlineWithWork(outlook, financesOf(game.state, goal), wanted, 120);

  it("is no later for the rich, and later by their work for the poor", () => {
    expect(deadline(party({ rook: { gold: 99, socialClass: 6 } }), 12)).toBe(21);
    const poor = party({ rook: { gold: 1, socialClass: 6 } });
    const at = deadline(poor, 12)!;
    const { scenes, encounters } = mostEncounters(outlook, at, "rested");
    expect([at, encounters, budgetFor(financesOf(poor.state), 1, scenes).work.length]).toEqual([30, 16, 4]);
  });

  it("waits until they have saved enough", () => {
    expect(deadline(party({}, ["ada"]), 0, 35)).toBe(14);
  });

  it("does not exist where living takes every Encounter", () => {
    const places = { sink: job("1") };
    expect(deadline(party({ places, rook: { gold: 0, socialClass: 3 } }), 8, 5)).toBeNull();
  });
});
