import { describe, expect, it } from "vitest";
import { stayKeys } from "../../src/rules/day-stack/staying.ts";
import { Game } from "./support/game.ts";

const NOTHING = { entries: [], roles: [], places: [], people: [] };
const OFFERED = { entries: [{ place: "mill", entry: "fire" }], roles: ["nan"], places: ["den"], people: ["tom"] };

function inTown() {
  const game = new Game().with([]);
  game.state = { ...game.state, mayStay: Object.fromEntries(stayKeys(OFFERED).map((key) => [key, true])) };
  return game;
}

describe("what stays true", () => {
  it.each([OFFERED, { roles: ["nan"] }])("is told as the adventure ends: %j", (stays) => {
    const game = inTown();
    game.play("end", { stays });
    expect(game.told("stayedTrue")).toEqual({ type: "stayedTrue", stays: { ...NOTHING, ...stays } });
  });

  it.each([
    { entries: [{ place: "mill", entry: "flood" }] },
    { entries: [{ place: "den", entry: "fire" }] },
    { roles: ["tom"] },
    { people: ["nan"] },
    { places: ["mill"] },
    { places: ["den", "tom"] },
  ])("cannot be %j, which was not offered", (stays) => {
    expect(inTown().refusal("end", { stays })).toBe("cannotStay");
  });

  it("needs a town, unless it is nothing", () => {
    const game = new Game().with([]);
    expect(game.refusal("end", { stays: { roles: ["nan"] } })).toBe("noTown");
    expect(game.play("end", { stays: NOTHING })).toEqual(["ended name:Summer"]);
  });
});
