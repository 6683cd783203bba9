import { describe, expect, it } from "vitest";
import { decide } from "../../src/rules/core/decide.ts";
import { usualAt } from "../../src/rules/core/slots.ts";
import { isOpen } from "../../src/rules/day-stack/opening.ts";
import { RULEBOOK } from "../../src/rules/idle-hours.ts";
import { Game } from "./support/game.ts";
import { drawn, placesOf, TOWN } from "./support/plots.ts";

const many = (count, places, more) => Array.from({ length: count }, (_, seed) => drawn(seed, places, more));

describe("a drawn plot", () => {
  it.each([
    ["a town", TOWN, 3],
    ["two places that keep different hours", { bakery: TOWN.bakery, green: TOWN.green }, 2],
    ["one place", { inn: TOWN.inn }, 1],
    ["a place that is shut on the first days", { chapel: TOWN.chapel }, 1],
  ])("in %s has a trail that can be walked in turn before the deadline", (_name, places, stops) => {
    for (const plot of many(20, places)) {
      const { state } = decide(RULEBOOK, new Game({ places }).state, {
        type: "start",
        name: "A",
        weekday: plot.weekday,
      });
      expect(new Set(placesOf(plot)).size).toBe(stops);
      for (const [index, { place: id, at }] of plot.trail.entries()) {
        const before = plot.trail[index - 1];
        expect([usualAt(at), isOpen(state, id, at), at <= plot.deadline - (stops > 1 ? 1 : 0)]).toEqual([
          "encounter",
          true,
          true,
        ]);
        if (before && before.place !== id) expect(at).toBeGreaterThan(before.at);
      }
      expect([1 < plot.turns[0], plot.turns[0] < plot.turns[1], plot.turns[1] < plot.deadline]).toEqual([
        true,
        true,
        true,
      ]);
    }
  });

  it("keeps to places that are known and sure to be open, gives nobody two parts, and varies", () => {
    const plots = many(60, TOWN);
    expect(plots.flatMap(placesOf).filter((id) => id === "cave" || id === "ferry")).toEqual([]);
    expect(plots.map(({ cast }) => new Set(Object.values(cast)).size)).toEqual(plots.map(() => 3));
    const stories = new Set(plots.map((plot) => [plot.case, plot.motive, plot.tell, plot.trouble].join()));
    expect(stories.size).toBeGreaterThan(50);
    expect(drawn(3, TOWN)).toEqual(plots[3]);
  });
});
