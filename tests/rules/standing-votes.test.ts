import { describe, expect, it } from "vitest";
import { nextScene, NO_CHOICE } from "../../src/rules/day-stack/next-scene.ts";
import { standingVotes, stillStands } from "../../src/rules/day-stack/picks.ts";
import { isPencilled } from "../../src/rules/day-stack/plan.ts";
import type { Adventure } from "../../src/rules/day-stack/stack.ts";
import { Game, kindsOf, place } from "./support/game.ts";

const inn = place({ lodging: { on: true, price: 0, minClass: 0, maxClass: 8 } });
const gameAt = (at: number, more = {}) =>
  new Game({ places: { den: place({}), shop: place({}), inn } }).with(["rook", "vex"], { at, ...more });
const vote = (game: Game, actor: string, where: string) => game.play("vote", { actor, place: where });
const votes = (game: Game) => standingVotes(game.state).map((each) => `${each.member} ${each.place}`);
const next = (game: Game) => nextScene(game.rulebook, game.state, game.adventure, NO_CHOICE);

function replace(game: Game, parts: Partial<Adventure>) {
  game.state = { ...game.state, adventure: { ...game.adventure, ...parts } };
}

describe("a pick", () => {
  const stands = (game: Game, at: number) => stillStands(game.state, { at, place: "den" });

  it("waits through Sleeps, whatever was played before it", () => {
    const game = gameAt(9);
    game.scenes("ES");
    expect([stands(game, 9), stands(game, 10)]).toEqual([false, true]);
  });

  it("waits through a night that runs past dawn, while anyone has slept since it was made", () => {
    const game = gameAt(11, { day: kindsOf("SSM EER EEM EES") });
    game.scenes("E");
    game.scenes("S", { each: [{ member: "vex", kind: "rest" }] });
    game.scenes("S");
    expect([stands(game, 11), stands(game, 12)]).toEqual([false, true]);
  });

  it("waits through a first Sleep even for a party that has all left", () => {
    const game = gameAt(10);
    game.scenes("S");
    replace(game, { stack: { ...game.stack, members: [] } });
    expect(stands(game, 10)).toBe(true);
  });

  it("does not stand between adventures", () => {
    expect([stands(new Game(), 1), votes(new Game())]).toEqual([false, []]);
  });
});

describe("at bedtime", () => {
  it("a vote for a bed leads, though an earlier one is for the morning", () => {
    const game = gameAt(10);
    vote(game, "rook", "den");
    vote(game, "vex", "inn");
    expect(next(game).place).toBe("inn");
  });

  it("rubbing out the night's step leaves the morning's votes", () => {
    const game = gameAt(10);
    vote(game, "rook", "den");
    vote(game, "vex", "inn");
    game.play("rubOut", { at: 10 });
    expect(votes(game)).toEqual(["rook den"]);
  });

  it("a vote that has waited through a Sleep can still be taken back", () => {
    const game = gameAt(10);
    vote(game, "rook", "den");
    game.scenes("S");
    vote(game, "rook", "");
    expect(votes(game)).toEqual([]);
  });

  it("the last Sleep of the night is a scene by itself", () => {
    expect(next(gameAt(12))).toEqual({ type: "scene", at: 12, kind: "sleep" });
  });
});

describe("an old vote", () => {
  it("outlasts a new plan, for the scene that it was cast in to be undone", () => {
    const game = gameAt(2);
    const { stack } = game;
    vote(game, "rook", "den");
    game.scenes("E");
    game.play("pencil", {});
    replace(game, { stack });
    expect(votes(game)).toEqual(["rook den"]);
  });

  it.each([
    [14, [2, 14]],
    [15, [15]],
  ])("from scene 2 is kept for a day: in scene %i the votes are from %j", (at, kept) => {
    const game = gameAt(at);
    replace(game, { votes: [{ at: 2, member: "vex", place: "den" }] });
    vote(game, "rook", "shop");
    expect(game.adventure.votes!.map((each) => each.at)).toEqual(kept);
  });

  it("gives way to the same member's later one, when both stand", () => {
    const game = gameAt(10);
    game.scenes("S");
    const cast = (at: number, where: string) => ({ at, member: "rook", place: where });
    replace(game, { votes: [cast(10, "den"), cast(11, "shop")] });
    expect(votes(game)).toEqual(["rook shop"]);
  });

  it("from a scene that was undone is dropped when its member votes again", () => {
    const game = gameAt(2);
    replace(game, { votes: [{ at: 3, member: "rook", place: "den" }] });
    vote(game, "rook", "shop");
    game.scenes("E");
    expect(votes(game)).toEqual([]);
  });
});

it("a macro's own state, with no list of votes, can be planned and voted in", () => {
  const game = gameAt(2);
  const { votes: _votes, ...adventure } = game.adventure;
  game.state = { ...game.state, adventure };
  game.play("pencil", { scenes: [{ kind: "rest" }] });
  expect([isPencilled(game.adventure, 2), isPencilled(game.adventure, 3), votes(game)]).toEqual([true, false, []]);
  vote(game, "rook", "den");
  expect(game.adventure.votes).toEqual([{ at: 2, member: "rook", place: "den" }]);
});

it("there is no plan to replace between adventures", () => {
  expect(new Game().refusal("pencil", {})).toBe("noAdventure");
});
