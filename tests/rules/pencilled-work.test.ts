import { describe, expect, it } from "vitest";
import { type GmChoice, nextScene, NO_CHOICE } from "../../src/rules/day-stack/next-scene.ts";
import { planAhead, planForecast } from "../../src/rules/day-stack/plan.ts";
import { entry, Game, line, place } from "./support/game.ts";

function pencilled(work: boolean) {
  const places = { docks: place({ entries: [entry({ job: "Hauling", wage: "2d6" })] }), den: place({}) };
  const game = new Game({ places, rook: { gold: 1 } }).with(["rook"], { at: 2 });
  game.play("pencilIn", { kind: "encounter", place: "docks", work });
  return game;
}

const next = (game: Game, choice: Partial<GmChoice> = {}, kind?) =>
  nextScene(game.rulebook, game.state, game.adventure, { ...NO_CHOICE, ...choice }, kind);
const forecast = (game: Game) => planForecast(game.rulebook, game.state, planAhead(game.adventure));

describe("an Encounter that is pencilled for work", () => {
  const encounter = { type: "scene", at: 2, kind: "encounter", place: "docks" };

  it("is played as work, unlike any other", () => {
    expect([next(pencilled(true)), next(pencilled(false))]).toEqual([{ ...encounter, work: true }, encounter]);
  });

  it("is no longer work when the GM chooses another place, or the kind of scene", () => {
    expect(next(pencilled(true), { place: "den" })).toEqual({ ...encounter, place: "den" });
    expect(next(pencilled(true), {}, "rest")).toEqual({ ...encounter, kind: "rest" });
  });

  it("is forecast at the usual wage, with no dice", () => {
    const { steps, after } = forecast(pencilled(true));
    expect(steps[0]!.events.map(line)).toEqual(["scene at:2 kind:encounter", "rook hired job:Hauling least:2 most:12"]);
    expect([after.heroes.rook!.gold, forecast(pencilled(false)).after.heroes.rook!.gold]).toEqual([8, 1]);
  });
});
