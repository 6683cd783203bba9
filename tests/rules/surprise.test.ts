import { describe, expect, it } from "vitest";
import { CASES } from "../../src/rules/day-stack/surprise.ts";
import { drawn, placesOf, shut, TOWN } from "./support/plots.ts";

describe("a drawn plot", () => {
  it("goes to each of three places while it is open, with two turns before the deadline", () => {
    const { bakery, shop, inn, ferry, cave } = TOWN;
    const plot = drawn(3, { bakery, shop, inn, ferry, cave })!;
    const openAt = { bakery: [2, 3], shop: [2, 3, 5, 6], inn: [8, 9] };
    expect(placesOf(plot).toSorted()).toEqual(["bakery", "inn", "shop"]);
    for (const { place, at } of plot.trail) expect(openAt[place]).toContain(at % 12);
    const rising = (scenes) => scenes.every((at, index) => index === 0 || at > scenes[index - 1]);
    expect(rising([...plot.trail.map(({ at }) => at), plot.deadline])).toBe(true);
    expect(rising([1, ...plot.turns, plot.deadline])).toBe(true);
    expect(new Set(Object.values(plot.cast)).size).toBe(3);
  });

  it("gives a lone resident the culprit's part, and takes the one case that the world has not had", () => {
    const used = Object.keys(CASES).filter((each) => each !== "goat");
    expect(drawn(1, TOWN, { residents: ["nan"], used })).toMatchObject({
      case: "goat",
      cast: { culprit: "nan", witness: "", blamed: "" },
    });
  });

  it("is nothing where no place is open by day", () => {
    expect([drawn(1, {}), drawn(1, { club: shut("morning", "evening") })]).toEqual([undefined, undefined]);
  });
});
