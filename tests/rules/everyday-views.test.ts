import { describe, expect, it } from "vitest";
import { everydayViews } from "../../src/rules/day-stack/visits.ts";
import { entry, Game, place } from "./support/game.ts";

const entries = [entry({ id: "a", from: "night", chance: 2, amount: "2d6" }), entry({ id: "b", off: true })];
const { state } = new Game({ places: { mill: place({ entries }) } });

describe("a place between adventures", () => {
  it("has every entry that is switched on apply, whatever its hours and chance, and nothing rolled", () => {
    expect(everydayViews(state, "mill")).toEqual([
      { entry: entries[0], inForce: true, applies: true },
      { entry: entries[1], inForce: false, applies: false },
    ]);
  });

  it("has no entries once it is deleted", () => {
    expect(everydayViews(state, "lost")).toEqual([]);
  });
});
