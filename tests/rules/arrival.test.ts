import { describe, expect, it } from "vitest";
import { arrivalOf, backToTown, nextScene, NO_CHOICE } from "../../src/rules/day-stack/next-scene.ts";
import { planAhead, planForecast, planWithVotes } from "../../src/rules/day-stack/plan.ts";
import { eventsOf } from "../../src/rules/core/events.ts";
import { Game, kindsOf, place } from "./support/game.ts";

const places = { den: place({}), farm: place({ distance: 1 }), peak: place({ distance: 2 }) };
const gameAt = (at: number, more = {}) => new Game({ places }).with(["rook", "vex"], { at, ...more });
const errands = (rook: string, vex: string) => [
  { member: "rook", place: rook },
  { member: "vex", place: vex },
];

describe("the first arrival", () => {
  const arrival = ({ state, stack }: Game, where: object) =>
    arrivalOf(state, stack.members, { type: "scene", at: stack.next, ...where });

  it("of a party that splits is reckoned from where each is, to where each is sent", () => {
    const game = gameAt(2);
    game.scenes("E", { place: "farm" });
    game.scenes("R", { each: errands("farm", "den") });
    expect(arrival(game, { each: errands("peak", "farm") })).toBe(6);
  });

  it("waits for the night only if the adventure's own day has one on the way", () => {
    const owls = gameAt(9, { day: kindsOf("SSS MEE REE MEE") });
    expect([arrival(gameAt(9), { place: "peak" }), arrival(owls, { place: "peak" })]).toEqual([14, 11]);
  });
});

describe("going back to town", () => {
  it("is offered while any one member is out of it", () => {
    const game = gameAt(2);
    game.scenes("EE", { each: errands("farm", "den") });
    expect(backToTown(game.rulebook, game.state, game.adventure)).toMatchObject({ at: 4, back: true });
  });

  it("is the whole party's scene when each is sent to no place", () => {
    const game = gameAt(2);
    game.scenes("E", { place: "farm" });
    expect(nextScene(game.rulebook, game.state, game.adventure, { ...NO_CHOICE, each: errands("", "") })).toEqual({
      type: "scene",
      at: 4,
      kind: "encounter",
      back: true,
    });
  });
});

describe("a plan with a journey in it", () => {
  const played = (game: Game, plan = planWithVotes(game.state, game.adventure)) =>
    planForecast(game.rulebook, game.state, plan).steps.map(({ events }) =>
      eventsOf(events, "scene").map(({ at, kind }) => `${at} ${kind}`),
    );

  it("ends a voted journey with the usual scene, and a pencilled one with its own", () => {
    const [voted, pencilled] = [gameAt(3), gameAt(3)];
    voted.play("vote", { actor: "rook", place: "farm" });
    pencilled.play("pencilIn", { kind: "encounter", place: "farm" });
    expect([played(voted)[0]!.at(-1), played(pencilled)[0]!.at(-1)]).toEqual(["4 rest", "4 encounter"]);
  });

  it("keeps the kind of a step that is only being tried out", () => {
    expect(played(gameAt(3), [{ at: 3, kind: "encounter", place: "farm" }])[0]!.at(-1)).toBe("4 encounter");
  });

  it("is forecast to the journey's end, past an event that only the GM knows of", () => {
    const game = gameAt(2, { pins: [{ id: "a", at: 2, text: "He flees.", secret: true }] });
    game.play("pencilIn", { kind: "rest", place: "peak" });
    expect(played(game)[0]!.at(-1)).toBe("4 rest");
  });

  it("has its later steps put off by the journey, and not those that were played", () => {
    const game = gameAt(2);
    const scenes = ["den", "farm", "farm"].map((to) => ({ kind: "rest" as const, place: to }));
    game.play("pencil", { scenes });
    game.scenes("R", { place: "den" });
    game.scenes("R", { place: "farm" });
    expect(game.adventure.plan.map(({ at }) => at)).toEqual([2, 4, 5]);
    expect(planAhead(game.adventure)).toEqual([{ at: 5, kind: "rest", place: "farm" }]);
  });

  it("has its only step put off until they arrive", () => {
    const game = gameAt(2);
    game.play("pencilIn", { kind: "rest", place: "peak" });
    game.scenes("R", { place: "peak" });
    expect(game.adventure.plan).toEqual([{ at: 4, kind: "rest", place: "peak" }]);
  });
});
