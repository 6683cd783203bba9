import { describe, expect, it } from "vitest";
import { entriesOpenAt, mayProveClosed } from "../../src/rules/day-stack/opening.ts";
import { entry, Game, place } from "./support/game.ts";

const shop = (entries: object[], more = {}) =>
  new Game({ places: { shop: place({ entries: entries.map(entry), ...more }) } }).with(["rook"]);

describe("what is on offer", () => {
  it("on a closed day is only what was written for that", () => {
    const { state } = shop([{ id: "till" }, { id: "hatch", opening: "closed" }], { closedDays: [0] });
    const offered = (at: number) => entriesOpenAt(state, "shop", at).map(({ id }) => id);
    expect([offered(2), offered(14)]).toEqual([["hatch"], ["till"]]);
  });

  it("at a place that has been deleted is nothing", () => {
    const { state } = shop([{}]);
    expect([entriesOpenAt(state, "razed", 2), mayProveClosed(state, "razed", 2)]).toEqual([[], false]);
  });
});
