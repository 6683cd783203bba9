import { describe, expect, it } from "vitest";
import { eventsOf } from "../../src/rules/core/events";
import { OPTIMAL_DAY } from "../../src/rules/core/slots";
import { backToTown, type GmChoice, nextScene, NO_CHOICE } from "../../src/rules/day-stack/next-scene";
import { isOpen } from "../../src/rules/day-stack/opening";
import { planForecast, planWithVotes } from "../../src/rules/day-stack/plan";
import { prospectsOf } from "../../src/rules/day-stack/prospects";
import { stateBeforeScene } from "../../src/rules/day-stack/timetable";
import { arrivalAt, scenesTo, travelFor } from "../../src/rules/day-stack/travel";
import { RULEBOOK } from "../../src/rules/idle-hours";
import { entry, Game, lettersOf, line, place } from "./support/game";

const places = {
  shop: place({ entries: [entry({})] }),
  wreck: place({ distance: 2, entries: [entry({})] }),
  tower: place({ distance: 1, entries: [entry({}), entry({ id: "shut", closed: true, off: true })] }),
  inn: place({
    distance: 1,
    eatery: { on: true, price: 1 },
    lodging: { on: true, price: 3, minClass: 0, maxClass: 8 },
    entries: [entry({ from: "afternoon", to: "afternoon", closed: true })],
  }),
};
const gameAt = (at: number, start = {}, members = ["ada", "rook"]) =>
  new Game({ ada: { bucks: 9, snacks: 1 }, rook: { provisions: 3, gold: 9 }, places }).with(members, { at, ...start });
const where = (game: Game) => game.stack.members.map((seat) => seat.place);
const toTown = (game: Game) => game.stack.members.map((seat) => scenesTo(game.state, seat, ""));
const kinds = (game: Game) => lettersOf(eventsOf(game.events, "scene").map(({ kind }) => kind));
const next = (game: Game, choice: Partial<GmChoice> = {}) =>
  nextScene(RULEBOOK, game.state, game.adventure, { ...NO_CHOICE, ...choice });
function press(game: Game, choice: Partial<GmChoice> = {}) {
  const { type, ...fields } = next(game, choice);
  return game.play(type, fields);
}

describe("a journey", () => {
  it("takes the place's distance in usual scenes, and then plays the scene there", () => {
    const game = gameAt(3);
    game.play("scene", { kind: "encounter", place: "wreck" });
    expect([game.stack.next, kinds(game), ...where(game)]).toEqual([6, "ERE", "wreck", "wreck"]);
    expect(eventsOf(game.events, "scene").map(({ parties }) => parties.map(({ place, to }) => [place, to]))).toEqual([
      [["", "wreck"]],
      [["", "wreck"]],
      [["wreck", undefined]],
    ]);
    expect(eventsOf(game.events, "travelled")).toHaveLength(4);
  });

  it.each([
    ["shop", 2],
    ["tower", 3],
    ["wreck", 0],
  ])("from the wreck to the %s takes %i scenes", (to, scenes) => {
    const game = gameAt(1);
    game.play("scene", { place: "wreck" });
    game.play("scene", { place: to });
    expect([game.stack.next, ...where(game)]).toEqual([5 + scenes, to, to]);
  });

  it("is not saved by a scene or a skip at no place, which leaves them where they are", () => {
    const game = gameAt(1);
    game.play("scene", { place: "wreck" });
    game.play("scene", { place: "", each: [{ member: "ada", place: "" }] });
    game.play("skipTo", { at: 14 });
    expect([...where(game), ...toTown(game)]).toEqual(["wreck", "wreck", 2, 2]);
  });

  it("finds a place open or closed as it is on arrival", () => {
    const [early, late] = [gameAt(2), gameAt(3)];
    for (const game of [early, late]) game.play("scene", { kind: "meal", place: "inn" });
    expect([early.told("ate").means, late.told("ate").means]).toEqual(["eatery", "snack"]);
  });

  it("foresees what the events on the way will shut", () => {
    const { state } = gameAt(2, { pins: [{ id: "a", at: 3, switches: [{ place: "tower", entry: "shut" }] }] });
    expect([2, 3, 4].map((at) => isOpen(stateBeforeScene(RULEBOOK, state, at), "tower", at))).toEqual([
      true,
      false,
      false,
    ]);
  });

  it("camps for the night, which brings them no nearer", () => {
    const game = gameAt(9);
    game.play("scene", { place: "wreck" });
    expect([kinds(game), game.stack.next, game.told("roughNight").who]).toEqual(["ESSSME", 15, "ada"]);
    expect(arrivalAt(9, 2, OPTIMAL_DAY)).toBe(14);
  });

  it("walks through a night that it sets out in, to a room that is paid for once", () => {
    const game = gameAt(10);
    press(game, { place: "inn" });
    expect([kinds(game), game.ada.bucks, game.told("missed").scene]).toEqual(["ESS", 6, "sleep"]);
  });

  it("does not stop for a Meal that they have just had", () => {
    const game = gameAt(6);
    game.scenes("M");
    game.play("scene", { place: "tower" });
    expect([kinds(game), game.told("creditSpent").scene]).toEqual(["EE", "meal"]);
  });

  it("is played once by two clicks, and not past the last day", () => {
    const game = gameAt(2);
    game.play("scene", { at: 2, place: "wreck" });
    expect(game.refusal("scene", { at: 2, place: "wreck" })).toBe("sceneMoved");
    expect(gameAt(999 * 12).refusal("scene", { place: "wreck" })).toBe("lastDay most:999");
  });

  it("can be played a scene at a time, and turned back from", () => {
    const game = gameAt(2);
    game.play("scene", { place: "wreck", oneScene: true });
    expect([game.stack.next, ...where(game), ...toTown(game)]).toEqual([3, "", "", 1, 1]);
    game.play("scene", { place: "shop" });
    expect([game.stack.next, ...where(game)]).toEqual([5, "shop", "shop"]);
  });

  it("stops for an event, and the big button carries it on", () => {
    const game = gameAt(1, { pins: [{ id: "a", at: 1, text: "Fog" }] });
    press(game, { place: "wreck" });
    expect(line(game.told("stopped"))).toBe("stopped at:2 why:event");
    expect(next(game)).toEqual({ type: "scene", at: 2, kind: "encounter", place: "wreck" });
    press(game);
    expect([game.stack.next, ...where(game)]).toEqual([4, "wreck", "wreck"]);
  });

  it("turns for town if its place is deleted", () => {
    const game = gameAt(2);
    game.play("scene", { place: "wreck", oneScene: true });
    game.state = { ...game.state, places: { shop: places.shop } };
    expect(next(game)).toEqual({ type: "scene", at: 3, kind: "encounter" });
  });
});

describe("out of town", () => {
  it("a kid has neither home to eat at nor their own bed, whatever is asked for", () => {
    const game = gameAt(5, {}, ["ada"]);
    game.play("scene", { place: "tower" });
    game.play("scene", { means: "home" });
    expect(game.told("ate").means).toBe("snack");
    game.play("skipTo", { at: 10 });
    game.play("scene", { bed: "own" });
    expect(game.told("slept").bed).toBe("rough");
  });

  it("they can go back, and at bedtime on to their own beds", () => {
    const game = gameAt(8, {}, ["ada"]);
    expect(backToTown(RULEBOOK, game.state, game.adventure)).toBeUndefined();
    game.play("scene", { place: "tower" });
    const { type, ...fields } = backToTown(RULEBOOK, game.state, game.adventure)!;
    game.play(type, fields);
    expect([kinds(game), game.told("slept").bed, ...toTown(game)]).toEqual(["ESS", "own", 0]);
  });
});

describe("a split party", () => {
  it("plays on while some of it travels, a scene to a click", () => {
    const game = gameAt(1);
    press(game, { place: "shop", each: [{ member: "rook", place: "wreck" }] });
    const steps = [where(game), press(game) && where(game), press(game) && where(game)];
    expect([game.stack.next, ...steps]).toEqual([4, ["shop", ""], ["shop", ""], ["shop", "wreck"]]);
  });

  it("travels in one go until the first of it arrives", () => {
    const game = gameAt(2);
    press(game, { place: "tower", each: [{ member: "rook", place: "wreck" }] });
    expect([game.stack.next, ...where(game), ...toTown(game)]).toEqual([4, "tower", "", 1, 2]);
  });

  it("sends back to town a member who is moved to no place", () => {
    const game = gameAt(1);
    press(game, { place: "tower" });
    press(game, { each: [{ member: "ada", place: "" }] });
    expect([game.stack.next, ...where(game), ...toTown(game)]).toEqual([4, "", "tower", 0, 1]);
  });
});

describe("the plan", () => {
  const forecastOf = (game: Game) => planForecast(RULEBOOK, game.state, planWithVotes(game.state, game.adventure));

  it.each([
    ["nothing", [], 2],
    ["an event", [{ id: "a", at: 2, text: "Fog" }], 3],
  ])("is put off by a journey, and forecast as it is played, with %s on the way", (_what, pins, clicks) => {
    const game = gameAt(2, { pins });
    game.play("pencil", { scenes: ["wreck", "shop"].map((to) => ({ kind: "encounter", place: to })) });
    const { steps, after } = forecastOf(game);
    expect(steps.map(({ start }) => start)).toEqual([2, 5]);
    for (let click = 0; click < clicks; click++) press(game);
    expect([game.stack.next, ...where(game), planWithVotes(game.state, game.adventure)]).toEqual([
      8,
      "shop",
      "shop",
      [],
    ]);
    expect(after.adventure!.stack).toEqual(game.stack);
  });

  it("forecasts a vote as the scene that is usual on arrival", () => {
    const game = gameAt(2);
    game.play("vote", { actor: "ada", place: "wreck" });
    const { after } = forecastOf(game);
    press(game);
    expect([kinds(game), after.adventure!.stack]).toEqual(["EER", game.stack]);
  });
});

describe("the leads' prospects", () => {
  function prospects(deadline: number, groups = 1) {
    const leads = ["wreck", "tower"].map((id) => ({ id, text: id, question: "why", place: id, entry: "all" }));
    const game = gameAt(2, { deadline, clocks: [{ id: "why", name: "Why?", size: 2 }], leads });
    return prospectsOf(RULEBOOK, game.state, Object.keys(places), groups);
  }

  it("begin when the party could arrive", () => {
    const { leads } = prospects(5);
    expect(["wreck", "tower"].map((id) => leads.get(id)!.map(({ at }) => at))).toEqual([
      [4, 5],
      [3, 4, 5],
    ]);
  });

  // The tower is played in scene 3. The wreck is then three scenes off, and is played in scene 7.
  it.each([
    [7, 1, "enough"],
    [6, 1, "short"],
    [6, 2, "split"],
    [3, 2, "short"],
  ])("allow for the way between places: by scene %i in %i groups there is %s", (deadline, groups, verdict) => {
    expect(prospects(deadline, groups).verdicts.get("why")).toBe(verdict);
  });
});

it("the planner's travel is what the best round of the far places really takes", () => {
  const game = gameAt(1, {}, ["rook"]);
  const travelled = ["inn", "shop", "tower", "wreck"].flatMap((to) => game.play("scene", { place: to }));
  expect(travelled.filter((each) => each.includes("travelled"))).toHaveLength(6);
  expect([travelFor(Object.values(places)), travelFor([])]).toEqual([6, 0]);
});
