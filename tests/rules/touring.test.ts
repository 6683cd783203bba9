import { describe, expect, it } from "vitest";
import { canTour } from "../../src/rules/day-stack/touring.ts";

const THINGS = Object.fromEntries("abcd".split("").map((id) => [id, { id, by: 1 }]));
const things = (ids: string) => ids.split("").map((id) => THINGS[id]!);

/** The most that can be had, where each place offers lettered things by scene, and a scene lies between any two. */
function most(places: Record<string, Record<number, string>>, groups = 1, toHand = "") {
  const offers = new Map(
    Object.entries(places).map(([place, scenes]) => [
      place,
      Object.entries(scenes).map(([at, ids]) => ({ at: Number(at), things: things(ids) })),
    ]),
  );
  const reach = (_group, place, last) => (last ? last.at + (last.place === place ? 1 : 2) : 1);
  return [0, 1, 2, 3, 4].findLast((goal) => canTour({ offers, groups, reach }, things(toHand), goal));
}

describe("a round of visits", () => {
  it.each([
    ["nothing where nothing is offered", {}, 0],
    ["a thing once, though two places have it", { mill: { 1: "a" }, pier: { 3: "a" } }, 1],
    ["from two places, with just the time to walk between", { mill: { 1: "a" }, pier: { 3: "b" } }, 2],
    ["from one, without that time", { mill: { 1: "a" }, pier: { 2: "b" } }, 1],
    ["from the richer of two that clash", { mill: { 1: "a" }, pier: { 1: "bc" } }, 2],
    ["in another order than they are listed", { mill: { 3: "a" }, pier: { 1: "b" } }, 2],
    ["by staying on at a place", { mill: { 1: "a", 2: "ab" } }, 2],
    ["by coming back to a place", { mill: { 1: "a", 5: "c" }, pier: { 3: "b" } }, 3],
    [
      "by the order that gets to a place sooner",
      { mill: { 3: "a" }, pier: { 1: "b", 7: "b" }, well: { 5: "c", 9: "c" }, yard: { 7: "d" } },
      4,
    ],
    [
      "from the one of two like places that leads on",
      { mill: { 1: "a" }, pier: { 1: "a", 2: "b" }, well: { 4: "c" } },
      3,
    ],
  ])("gathers %s", (_how, places, worth) => expect(most(places)).toBe(worth));

  it("counts what is to hand, once", () => {
    expect(most({ mill: { 1: "ab" } }, 1, "bc")).toBe(3);
  });

  it.each([1, 2, 3])("is made by each of %i groups", (groups) => {
    expect(most({ mill: { 1: "a" }, pier: { 1: "b" }, well: { 1: "c" }, yard: { 1: "d" } }, groups)).toBe(groups);
  });
});
