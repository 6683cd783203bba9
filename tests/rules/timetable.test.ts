import { describe, expect, it } from "vitest";
import { isOpen } from "../../src/rules/day-stack/opening.ts";
import { stateBeforeScene } from "../../src/rules/day-stack/timetable.ts";
import { entryViewsAt } from "../../src/rules/day-stack/visits.ts";
import { RULEBOOK } from "../../src/rules/idle-hours.ts";
import { entry, Game, place } from "./support/game";

const clocks = [
  { id: "tide", name: "Tide", size: 2 },
  { id: "plot", name: "Plot", size: 1, hidden: true },
];

function cafe(entries: object[], fields: object = {}, more: object = {}) {
  const places = { cafe: place({ entries: entries.map(entry), eatery: { on: true, price: 1 }, ...more }) };
  return new Game({ places, rook: { gold: 9, provisions: 1 } }).with(["rook"], { clocks, ...fields });
}

const seen = (game: Game, at: number) =>
  entryViewsAt(game.state, "cafe", at).flatMap(({ entry: { id }, applies }) => (applies ? id : []));

describe("a timed event", () => {
  it("ticks its clock every day from its first, and tells when that fills", () => {
    const game = cafe([], { pins: [{ id: "a", at: 2, daily: true, clock: "tide" }] });
    expect(game.scenes("ME")).toEqual(["ticked name:Tide size:2 ticks:1"]);
    game.scenes("EREEMEESSSM");
    expect(game.adventure.clocks[0]!.ticks).toBe(1);
    expect(game.scenes("E")).toEqual(["ticked name:Tide size:2 ticks:2", "clockFull name:Tide"]);
  });

  it("tells only secrets when it is the GM's alone and its clock is hidden", () => {
    const game = cafe([], { at: 2, pins: [{ id: "a", at: 2, text: "He flees", secret: true, clock: "plot" }] });
    expect(game.scenes("E")).toEqual(["secretPin text:He flees", "tickedUnseen name:Plot size:1 ticks:1"]);
  });

  it("closes a place before anyone eats there, and the GM can see that coming", () => {
    const switches = [{ place: "cafe", entry: "fire" }];
    const game = cafe([{ id: "fire", off: true, closed: true }], { pins: [{ id: "a", at: 1, switches }] });
    expect([game.state, stateBeforeScene(RULEBOOK, game.state, 1)].map((state) => isOpen(state, "cafe", 1))).toEqual([
      true,
      false,
    ]);
    expect(game.scenes("M", { place: "cafe" })).toEqual([
      "rook ate means:provision",
      "switchedOn entry:fire place:cafe",
    ]);
  });

  it("passes over a clock or an entry that has gone", () => {
    const pin = { id: "a", at: 2, text: "Hm", clock: "lost", switches: [{ place: "cafe", entry: "lost" }] };
    expect(cafe([], { at: 2, pins: [pin] }).scenes("E")).toEqual(["pin text:Hm"]);
  });

  it("can be edited, but not into the past or into nothing, and only by the GM", () => {
    const game = cafe([], { at: 5, pins: [{ id: "a", at: 6, text: "Rain" }] });
    game.play("editPin", { pin: "a", at: 5, text: "Hail" });
    expect(game.refusal("editPin", { pin: "a", at: 4, text: "Hail" })).toBe("inThePast");
    expect(game.refusal("editPin", { pin: "a", at: 5 })).toBe("blank field:text");
    expect(game.as("rook").refusal("editPin", { pin: "a", at: 5, text: "Sun" })).toBe("gmOnly");
    expect(game.asGm().scenes("E")).toEqual(["pin text:Hail"]);
  });
});

it("an edited clock keeps the ticks that still fit", () => {
  const game = cafe([]);
  game.play("setClock", { clock: "tide", value: 2 });
  game.play("editClock", { clock: "tide", name: "Ebb", size: 1, hidden: true });
  expect(game.adventure.clocks[0]).toMatchObject({ id: "tide", name: "Ebb", size: 1, ticks: 1, hidden: true });
});

describe("an entry", () => {
  it("keeps to its days, its weekdays, and to open or closed days", () => {
    const entries = [
      { id: "early", lastDay: 1 },
      { id: "late", firstDay: 2 },
      { id: "wednesday", weekdays: [2] },
      { id: "staff", opening: "open" },
      { id: "sign", opening: "closed" },
    ];
    const game = cafe(entries, {}, { closedDays: [1] });
    expect([12, 13, 25].map((at) => seen(game, at))).toEqual([
      ["early", "staff"],
      ["late", "sign"],
      ["late", "wednesday", "staff"],
    ]);
  });

  it("follows its clock and its switch", () => {
    const game = cafe([{ id: "calm", clock: "plot", until: true }, { id: "riot", clock: "plot" }, { id: "lamp" }]);
    expect(seen(game, 1)).toEqual(["calm", "lamp"]);
    game.play("tickClock", { clock: "plot" });
    game.play("switchEntry", { place: "cafe", entry: "lamp", on: false });
    expect(seen(game, 1)).toEqual(["riot"]);
    game.play("end", {});
    expect(seen(game.with([], { clocks }), 1)).toEqual(["calm", "lamp"]);
  });

  it("has its amount rolled again when its dice are corrected, or on request", () => {
    const game = cafe([{ id: "till", amount: "1d6" }]);
    const look = (face: number, again: string[] = []) => {
      game.play("look", { place: "cafe", at: 1, again }, [face]);
      return entryViewsAt(game.state, "cafe", 1)[0]!.amount;
    };
    expect([look(2), look(3), look(4, ["till"])]).toEqual([2, 2, 4]);
    game.state = { ...game.state, places: { cafe: place({ entries: [entry({ id: "till", amount: "1d6 x 100" })] }) } };
    expect(look(5)).toBe(500);
  });
});

it("a forecast warns that an eatery's chance of being closed has not been rolled", () => {
  expect(cafe([{ closed: true, chance: 2 }]).scenes("M", { place: "cafe" })).toContain("mayBeClosed place:cafe");
});

it("heroes who must find beds sleep rough unless they are given one, and kids still go home", () => {
  const night = (fields: object) =>
    new Game()
      .with(["rook", "ada"], { at: 10, findBeds: true })
      .scenes("S", fields)
      .filter((line) => line.includes("slept"));
  expect(night({})).toEqual(["rook slept bed:rough", "ada slept bed:own"]);
  expect(night({ each: [{ member: "rook", bed: "given" }] })).toContain("rook slept bed:given");
});
