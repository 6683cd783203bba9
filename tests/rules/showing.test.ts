import { describe, expect, it } from "vitest";
import { decide } from "../../src/rules/core/decide.ts";
import { isOpen, isSwitchedOn, mayProveClosed } from "../../src/rules/day-stack/opening.ts";
import { stateBeforeScene } from "../../src/rules/day-stack/timetable.ts";
import { entryViewsAt, resultsDrawn } from "../../src/rules/day-stack/visits.ts";
import { RULEBOOK } from "../../src/rules/idle-hours.ts";
import { entry, Game, place } from "./support/game.ts";

const desk = entry({ id: "desk", text: "Mr Quill is in", test: "Sneak past", modifier: -2 });
const shutter = entry({ id: "shutter", closed: true, off: true });
const places = { shop: place({ entries: [desk, shutter] }) };
const inTown = () => new Game({ places }).with(["ada"]);

describe("what the GM shows", () => {
  it("is an entry's own words and test, and nothing that was not given", () => {
    const game = inTown();
    game.play("reveal", { place: "shop", entry: "desk", text: "Not this" });
    expect(game.events).toStrictEqual([
      {
        type: "revealed",
        place: "shop",
        entry: "desk",
        text: "Mr Quill is in",
        names: [],
        test: "Sneak past",
        modifier: -2,
      },
    ]);
  });

  it("may be drawn with markup, belong to a scene, and make people known", () => {
    const game = inTown();
    const shown = { at: 2, text: "He is in", html: "<b>He</b> is in", names: ["Mr Quill"], people: ["rook"] };
    game.play("reveal", { place: "shop", entry: "desk", withTest: false, ...shown });
    expect(game.events).toStrictEqual([
      { type: "revealed", place: "shop", entry: "desk", test: "", modifier: 0, ...shown },
    ]);
  });

  it("may be a place that exists, or a handout", () => {
    const game = inTown();
    game.play("showPlace", { place: "shop" });
    expect(game.events).toEqual([{ type: "madeKnown", what: ["shop"] }]);
    expect(game.refusal("showPlace", { place: "moon" })).toBe("gone");
    expect(game.play("showHandout", { handout: "map", name: "The map" })).toEqual(["handout name:The map uuid:map"]);
  });

  it("is not a player's to show", () => {
    const game = inTown().as("ada");
    expect(game.refusal("showPlace", { place: "shop" })).toBe("gmOnly");
    expect(game.refusal("showHandout", { handout: "map", name: "The map" })).toBe("gmOnly");
  });

  it("starts with all that the players know of, which may be more than one list holds", () => {
    const game = new Game();
    const known = Array.from({ length: 400 }, (_, index) => `thing${index}`);
    game.play("start", { name: "Go", known });
    expect(game.told("madeKnown").what).toEqual(known);
  });
});

describe("a switch", () => {
  const switched = (game: Game) => [desk, shutter].map((each) => isSwitchedOn(game.state, "shop", each));

  it("changes its own entry alone, as often as it is thrown", () => {
    const game = inTown();
    const flip = (id: string, on: boolean) => game.play("switchEntry", { place: "shop", entry: id, on });
    expect(flip("shutter", true)).toEqual(["switchedOn entry:shutter place:shop"]);
    expect(flip("desk", false)).toEqual(["switchedOff entry:desk place:shop"]);
    expect(switched(game)).toEqual([false, true]);
    flip("desk", true);
    expect(switched(game)).toEqual([true, true]);
    flip("shutter", false);
    expect(switched(game)).toEqual([true, false]);
  });

  it("tells nothing if it is that way already", () => {
    expect(inTown().play("switchEntry", { place: "shop", entry: "desk" })).toEqual([]);
  });

  it("needs its place and its entry", () => {
    expect(inTown().refusal("switchEntry", { place: "moon", entry: "desk" })).toBe("gone");
    expect(inTown().refusal("switchEntry", { place: "shop", entry: "attic" })).toBe("gone");
  });

  it("is passed over by a timed event once its place has gone", () => {
    const pins = [{ id: "p", at: 1, switches: [{ place: "moon", entry: "desk" }] }];
    expect(new Game({ places }).with([], { pins }).scenes("M")).toEqual([]);
  });

  it("that an event will throw is seen ahead for its own scene, and not for an earlier one", () => {
    const pins = [{ id: "p", at: 2, switches: [{ place: "shop", entry: "shutter" }] }];
    const game = new Game({ places }).with([], { pins });
    const looksOpen = () => isOpen(stateBeforeScene(RULEBOOK, game.state, 2), "shop", 2);
    expect([isOpen(stateBeforeScene(RULEBOOK, game.state, 1), "shop", 1), looksOpen()]).toEqual([true, false]);
    expect(isOpen(game.state, "shop", 2)).toBe(true);
    game.scenes("M");
    expect(looksOpen()).toBe(false);
    game.play("end", {});
    expect(looksOpen()).toBe(true);
  });
});

describe("a timed event's time", () => {
  it("may be past if it comes daily, or if an edit leaves it as it was", () => {
    const game = new Game().with([], { pins: [{ id: "rain", at: 1, text: "Rain" }] });
    game.scenes("MEE");
    expect(game.refusal("pin", { at: 1, text: "The post", daily: true })).toBe("accepted");
    expect(game.refusal("editPin", { pin: "rain", at: 1, text: "Hail" })).toBe("accepted");
    expect(game.refusal("editPin", { pin: "rain", at: 2, text: "Hail", daily: true })).toBe("accepted");
    expect(game.refusal("editPin", { pin: "rain", at: 2, text: "Hail" })).toBe("inThePast");
  });
});

describe("a place's rolls", () => {
  const goose = entry({ id: "goose", chance: 3 });
  const box = entry({ id: "box", amount: "2d6x40 + 5", table: "visitors" });
  const yard = (...entries: (typeof goose)[]) => new Game({ places: { yard: place({ entries }) } }).with(["rook"]);

  it("are all asked for at once, with no dice for a plain number", () => {
    const asked = (game: Game) => decide(RULEBOOK, game.state, { type: "look", place: "yard", at: 1 });
    const dice = { count: 1, sides: 6, keep: "all" };
    expect(asked(yard(goose))).toStrictEqual({ ok: false, refusal: { code: "needsDice", dice } });
    expect(asked(yard(goose, box))).toStrictEqual({
      ok: false,
      refusal: { code: "needsDice", dice, more: [{ ...dice, count: 2 }] },
    });
  });

  it("keep an amount all day, until its dice are corrected", () => {
    const game = yard(box);
    game.play("look", { place: "yard", at: 1 }, [1, 2]);
    expect(entryViewsAt(game.state, "yard", 9)[0]!.amount).toBe(125);
    const corrected = { ...game.state, places: { yard: place({ entries: [{ ...box, amount: "1d6" }] }) } };
    expect(entryViewsAt(corrected, "yard", 9)[0]!.amount).toBeUndefined();
  });

  it("remember which table results have come up in this adventure", () => {
    const game = yard(goose, box);
    game.play("look", { place: "yard", at: 1, drawn: [{ entry: "box", text: "The vicar", results: ["r1", "r2"] }] });
    game.play("look", { place: "yard", at: 2, drawn: [{ entry: "box", text: "Nobody" }] });
    expect([...resultsDrawn(game.state)]).toEqual(["r1", "r2"]);
    game.play("end", {});
    expect(resultsDrawn(game.state).size).toBe(0);
  });

  it("leave it in doubt only while a chance of closing is in force and unrolled", () => {
    const maybe = entry({ id: "maybe", chance: 2, closed: true });
    const inDoubt = (game: Game) => mayProveClosed(game.state, "yard", 1);
    expect([yard(maybe), yard({ ...maybe, off: true }), yard(shutter)].map(inDoubt)).toEqual([true, false, false]);
    const game = yard(maybe);
    expect(game.scenes("E", { place: "yard" })).not.toContain("mayBeClosed place:yard");
    game.play("look", { place: "yard", at: 1 }, [6]);
    expect(inDoubt(game)).toBe(false);
  });

  it("are not needed between adventures, when no clock is full", () => {
    const flood = entry({ closed: true, clock: "tide" });
    expect(isOpen(new Game({ places: { yard: place({ entries: [flood] }) } }).state, "yard", 1)).toBe(true);
  });
});
