import { describe, expect, it } from "vitest";
import { backToTown, type Errand, nextScene, NO_CHOICE } from "../../src/rules/day-stack/next-scene.ts";
import { Game, place } from "./support/game.ts";

const beds = { lodging: { on: true, price: 0, minClass: 0, maxClass: 8 } };
const places = { den: place({}), inn: place(beds), loft: place(beds), farm: place({ distance: 1 }) };
const gameAt = (at: number) => new Game({ places }).with(["rook", "vex"], { at });
const next = (game: Game, ...each: Errand[]) =>
  nextScene(game.rulebook, game.state, game.adventure, { ...NO_CHOICE, each });
const errand = (member: string, to: string) => ({ member, place: to });

describe("when one member is sent to a bed", () => {
  const toLoft = errand("vex", "loft");

  it("another who is asleep at a lodging stays there", () => {
    const game = gameAt(10);
    game.scenes("S", { place: "inn" });
    expect(next(game, toLoft).each).toEqual([errand("rook", "inn"), toLoft]);
  });

  it.each(["inn", "farm"])("another who was only visiting the %s is sent nowhere", (where) => {
    const game = gameAt(where === "farm" ? 8 : 9);
    game.scenes("E", { place: where });
    expect(next(game, toLoft)).toEqual({
      type: "scene",
      at: 10,
      kind: "sleep",
      night: true,
      each: [errand("rook", ""), toLoft],
    });
  });
});

describe("an errand", () => {
  it.each(["den", ""])("to %j, which has no beds, is passed over at night", (to) => {
    const game = gameAt(10);
    game.scenes("S", { place: "inn" });
    expect(next(game, errand("vex", to))).toEqual({ type: "scene", at: 11, kind: "sleep", night: true });
  });

  it("to no place takes a member away from the others by day", () => {
    const game = gameAt(2);
    game.scenes("E", { place: "den" });
    expect(next(game, errand("vex", "")).each).toEqual([errand("rook", "den"), errand("vex", "")]);
  });

  it("to no place brings a member back from out of town", () => {
    const game = gameAt(2);
    game.scenes("E", { place: "farm" });
    expect(next(game, errand("vex", "")).each).toEqual([errand("rook", "farm"), { ...errand("vex", ""), back: true }]);
  });
});

describe("the way back to town", () => {
  const back = (game: Game) => backToTown(game.rulebook, game.state, game.adventure);

  it("is not offered in town", () => {
    expect(back(gameAt(2))).toBeUndefined();
  });

  it.each([
    [4, { at: 6, kind: "meal" }],
    [7, { at: 9, kind: "sleep", night: true }],
  ])("ends in the usual scene for the time of arrival, for those who left in scene %i", (at, scene) => {
    const game = gameAt(at);
    game.scenes("E", { place: "farm" });
    expect(back(game)).toEqual({ type: "scene", back: true, ...scene });
  });
});
