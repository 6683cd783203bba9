import { describe, expect, it } from "vitest";
import { CASES, drawPlot } from "../../src/rules/day-stack/surprise.ts";
import { RULEBOOK } from "../../src/rules/idle-hours.ts";
import { Game, place } from "./support/game.ts";
import { shut } from "./support/plots.ts";

const open = place({});
const allBut = (which: string) => Object.keys(CASES).filter((each) => each !== which);

/** A plot that needs four Encounters. A die that always shows 1 leaves everything in its order. */
function draw(places: object, more: object = {}, { day = 1, die = (_sides: number) => 1 } = {}) {
  const state = { ...new Game().state, summer: { day, lastDay: 42, clocks: [], adventures: [] } };
  const setting = { places, known: Object.keys(places), residents: [], used: allBut("cake"), ...more };
  return drawPlot(RULEBOOK, state, setting, die)!;
}

const stops = ({ trail }) => trail.map((stop) => `${stop.place} ${stop.at}`).join(", ");

describe("a plot's trail", () => {
  it.each([
    ["three places in turn", { a: open, b: open, c: open, d: open }, "a 2, b 3, c 5"],
    ["a place that shuts early, first", { a: open, b: open, c: shut("afternoon", "night") }, "a 2, c 3, b 5"],
    ["a place that opens late, last", { a: shut("morning", "morning"), b: open, c: open }, "b 2, a 5, c 6"],
    ["no place that may prove closed", { a: shut("morning", "night", { chance: 1 }), b: open }, "b 2, b 2, b 2"],
    ["the second of two places twice", { a: open, b: open }, "a 2, b 3, b 3"],
    [
      "no place that leaves no Encounter for the ending",
      { a: shut("morning", "afternoon"), b: open, c: open },
      "b 2, c 3, c 3",
    ],
    ["one place that leaves that Encounter", { a: shut("morning", "afternoon"), b: open }, "b 2, b 2, b 2"],
    ["such a place, if there is no other", { a: shut("morning", "afternoon") }, "a 8, a 8, a 8"],
  ])("takes in %s", (_what, places, trail) => expect(stops(draw(places))).toBe(trail));

  it.each([
    [["b", "c", "d"], "b 2, c 3, d 5"],
    [["d"], "d 2, a 3, b 5"],
  ])("prefers the known places %j", (known, trail) => {
    expect(stops(draw({ a: open, b: open, c: open, d: open }, { known }))).toBe(trail);
  });

  it("finds the one open place in a large town", () => {
    const closed = Array.from({ length: 40 }, (_, n) => [`p${n}`, shut("morning", "night")]);
    expect(stops(draw({ ...Object.fromEntries(closed), a: open }))).toBe("a 2, a 2, a 2");
  });
});

describe("a plot", () => {
  it.each([
    [[], 2],
    [[2, 3], 4],
    [[2, 3, 4, 5, 6], 0],
  ])("drawn on a Wednesday, with a place closed on %j, begins on weekday %i", (closedDays, weekday) => {
    expect(draw({ a: open, b: place({ closedDays }) }, {}, { day: 10 }).weekday).toBe(weekday);
  });

  it("has its turns a third and two thirds of the way to its deadline", () => {
    expect(draw({ a: open })).toMatchObject({ case: "cake", turns: [3, 6], deadline: 8 });
  });

  it("has nobody in its parts in an empty town, and some case when all have been used", () => {
    const plot = draw({ a: open }, { used: Object.keys(CASES) });
    expect([plot.cast, plot.case in CASES]).toEqual([{ culprit: "", witness: "", blamed: "" }, true]);
  });

  it("can have any row of each table", () => {
    const plots = [1, 2, 3, 4, 5, 6].map((face) => draw({ a: open }, {}, { die: (sides) => Math.min(face, sides) }));
    const rows = (table: string) => new Set(plots.map((plot) => plot[table]).filter(Boolean)).size;
    expect(["motive", "tell", "witness", "trouble"].map(rows)).toEqual([6, 6, 4, 4]);
  });
});
