import { describe, expect, it } from "vitest";
import { Game, place } from "./support/game.ts";

const places = { barn: place({}), lido: place({ distance: 2 }), wreck: place({ distance: 3 }) };
const party = (at: number, ...members: string[]) => new Game({ places }).with(members, { at });

describe("a scene on the way", () => {
  it("is told apart for those who are heading for different places", () => {
    const game = party(2, "rook", "vex");
    game.scenes("E", { place: "lido", oneScene: true, each: [{ member: "vex", place: "wreck" }] });
    expect(game.told("scene").parties).toEqual([
      { kind: "encounter", place: "", to: "lido", members: ["rook"] },
      { kind: "encounter", place: "", to: "wreck", members: ["vex"] },
    ]);
  });

  it.each([
    ["a Rest", "R", {}, "rest", 2],
    ["a Sleep in camp", "S", {}, "sleep", 1],
    [
      "a Sleep at a bed still some way off, for which they stay up",
      "S",
      { place: "wreck", oneScene: true },
      "encounter",
      2,
    ],
  ])("may be %s", (_what, letter, fields, kind, out) => {
    const game = party(9, "rook");
    game.scenes("E", { place: "wreck", oneScene: true });
    game.scenes(letter, fields);
    expect(game.told("scene").parties).toEqual([{ kind, place: "", to: "wreck", members: ["rook"] }]);
    expect(game.stack.members[0]!.way.out).toBe(out);
  });
});

it.each([
  [{}, "barn"],
  [{ place: "" }, ""],
])("a sleeper in the barn whose next Sleep is %j has it at %j", (fields, where) => {
  const game = party(10, "rook");
  game.scenes("S", { place: "barn" });
  game.scenes("S", fields);
  expect(game.stack.members[0]!.place).toBe(where);
});
