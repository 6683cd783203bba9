import { describe, expect, it } from "vitest";
import { OPTIMAL_DAY } from "../../src/rules/core/slots.ts";
import {
  arrivalAt,
  isAfield,
  journeyTo,
  scenesLeft,
  seatsOut,
  stepTowards,
  travelFor,
  wayOf,
} from "../../src/rules/day-stack/travel.ts";
import { Game, place } from "./support/game.ts";

const places = { shop: place({}), lido: place({ distance: 1 }), wreck: place({ distance: 3 }) };
const between = new Game({ places }).state;
const { state } = new Game({ places }).with([]);
const way = (road: string, out: number, to: string) => ({ road, out, to });
const on = (road: string, out: number, to: string) => ({ place: "", way: way(road, out, to) });

describe("a member's way", () => {
  it.each([
    ["at a place in town", { place: "shop" }, way("", 0, ""), false, 0],
    ["at a far place", { place: "wreck" }, way("wreck", 3, "wreck"), true, 0],
    ["on the way out", on("wreck", 1, "wreck"), way("wreck", 1, "wreck"), true, 2],
    ["on the way back", on("wreck", 2, ""), way("wreck", 2, ""), true, 2],
    ["passing through town", on("", 0, "lido"), way("", 0, "lido"), true, 1],
    ["past a place that has been moved nearer", on("lido", 2, "wreck"), way("lido", 1, "wreck"), true, 4],
    ["on the road to a place that has been deleted", on("lost", 2, "lost"), way("", 0, ""), false, 0],
  ])("is known %s", (_where, seat, known, afield, left) => {
    expect([wayOf(state, seat), isAfield(state, seat), scenesLeft(state, seat)]).toEqual([known, afield, left]);
  });

  it.each([
    [way("", 0, ""), "wreck", way("wreck", 1, "wreck")],
    [way("wreck", 1, ""), "wreck", way("wreck", 2, "wreck")],
    [way("wreck", 2, "wreck"), "lido", way("wreck", 1, "lido")],
    [way("wreck", 1, "wreck"), "lido", way("", 0, "lido")],
  ])("goes from %j a scene towards the %s", (from, to, after) => expect(stepTowards(from, to)).toEqual(after));
});

describe("a party's journey", () => {
  it("lasts until the last is there, and arrives with the first", () => {
    expect(journeyTo(state, [{ place: "lido" }, on("wreck", 1, "")], "wreck", 2)).toEqual({ scenes: 4, arrival: 4 });
  });

  it("takes no time with nobody in it, or between adventures", () => {
    expect(journeyTo(state, [], "wreck", 2)).toEqual({ scenes: 0, arrival: 2 });
    expect(journeyTo(between, [{ place: "" }], "wreck", 2)).toEqual({ scenes: 0, arrival: 2 });
  });

  it.each([
    [8, 10],
    [9, 14],
    [10, 12],
    [12, 14],
  ])("of two scenes, begun in scene %i, arrives for scene %i", (start, arrival) => {
    expect(arrivalAt(start, 2, OPTIMAL_DAY)).toBe(arrival);
  });

  it("is made by those who are neither at home nor deleted", () => {
    const game = new Game({ ben: { where: "home" } }).with(["ada", "ben", "lost"]);
    expect(seatsOut(game.rulebook, game.state).map(({ id }) => id)).toEqual(["ada"]);
    expect(seatsOut(game.rulebook, between)).toEqual([]);
  });

  it("round several places does not come back from the farthest", () => {
    expect([travelFor([]), travelFor(Object.values(places))]).toEqual([0, 5]);
  });
});
