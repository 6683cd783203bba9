import { describe, expect, it } from "vitest";
import { weekdayToday } from "../../src/rules/day-stack/summer.ts";
import { endOfRest, timingOf } from "../../src/rules/day-stack/timekeeping.ts";
import { dawnIn, daysUntil, presentSlot, weekdayOf } from "../../src/rules/day-stack/world-clock.ts";
import { Game } from "./support/game.ts";

const HOUR = 3600;
const DAY = 24 * HOUR;

/** A calendar whose known midnight, a Wednesday's, is not at time 0. Times are in hours since then. */
const MIDNIGHT = 1000 * HOUR;
const time = (hours: number) => MIDNIGHT + hours * HOUR;
const clockAt = (hours: number, weekday: number | null = 2) => ({
  now: time(hours),
  dayLength: DAY,
  midnight: MIDNIGHT,
  weekday,
});

function timed(hours: number, weekday: number | null = 2, options = {}) {
  const game = new Game({ options });
  game.state = { ...game.state, worldClock: clockAt(hours, weekday) };
  return game;
}

describe("the world's clock", () => {
  it.each([
    [6, 1],
    [7.9, 1],
    [8, 2],
    [23, 9],
    [0, 10],
    [5.9, 12],
    [-10, 5],
  ])("at hour %d is in slot %i", (hours, slot) => expect(presentSlot(clockAt(hours))).toBe(slot));

  it("counts days from midnight to midnight", () => {
    expect([23, 24, 47, 48].map((hours) => daysUntil(clockAt(30), time(hours)))).toEqual([-1, 0, 0, 1]);
    expect([-1, 0, 2].map((days) => dawnIn(clockAt(47), days))).toEqual([6, 30, 78].map(time));
  });

  it("knows the weekday of any time, if the weekdays are its own", () => {
    expect([-49, -1, 0, 23, 120].map((hours) => weekdayOf(clockAt(0), time(hours), 7))).toEqual([6, 1, 2, 2, 0]);
    expect(weekdayOf(clockAt(0, null), time(0), 7)).toBeNull();
  });
});

describe("today's weekday", () => {
  it.each([
    ["the calendar's", clockAt(24), {}, 3],
    ["the summer's, where the calendar has none", clockAt(24, null), {}, 2],
    ["the summer's, without a clock", undefined, {}, 2],
    ["none, with neither", undefined, { noSummer: true }, null],
  ])("is %s", (_which, worldClock, options, weekday) => {
    const summer = { day: 10, lastDay: 42, clocks: [], adventures: [] };
    expect(weekdayToday({ ...new Game({ options }).state, worldClock, summer })).toBe(weekday);
  });
});

describe("a rest taken at bedtime", () => {
  it.each([
    ["before any scene", 10, "", undefined],
    ["in a waking scene", 9, "ESR", undefined],
    ["in the first Sleep", 8, "EES", 30],
    ["in the last Sleep", 8, "EESSS", 30],
    ["in an early night", 6, "EMSS", 26],
    ["in a night that runs past dawn", 9, "ERSSS", 30],
    ["in an adventure that began asleep", 10, "SS", 32],
  ])("ends, as seen %s, at the right hour", (_when, at, scenes, hours) => {
    const game = timed(6).with([], { at });
    if (scenes) game.scenes(scenes);
    expect(endOfRest(timingOf(game.state)!, game.stack)).toBe(hours && time(hours));
  });
});

describe("the stack and the clock", () => {
  const moved = (game: Game, hours: number, weekday: number | null = 2) =>
    Object.assign(game, { state: { ...game.state, worldClock: clockAt(hours, weekday) } });

  it("have no timing between adventures", () => {
    expect(timingOf(timed(6).state)).toBeUndefined();
  });

  it("keep their date until the clock is a whole day behind", () => {
    const game = timed(6).with([]);
    expect([-16, -17].map((hours) => timingOf(moved(game, hours).state)!.epoch)).toEqual([time(6), time(-18)]);
  });

  it("take the calendar's new weekday without moving the clock", () => {
    const game = moved(timed(6).with([]), 7, 4);
    expect(game.play("setTime", {})).toEqual(["weekdayChanged weekday:4"]);
    expect(game.state.worldClock!.now).toBe(time(7));
  });

  it("can keep the stack's weekday, on the next date that has it", () => {
    const game = moved(timed(6).with([]), 7, 4);
    expect(game.play("setTime", { keep: "weekday" })).toEqual([`timeOn days:5 to:${time(126)}`]);
  });

  it("go on with the summer's weekdays over days that go unplayed", () => {
    const game = moved(timed(6, null).with([]), 54, null);
    expect(game.play("setTime", { keep: "date" })).toEqual(["daysUnplayed count:2", "weekdayChanged weekday:2"]);
  });

  it("are not moved by a command that plays no scene, or a calendar that keeps its day", () => {
    const behind = moved(timed(6).with([]), 3);
    expect([behind.play("addMember", { actor: "rook" }), behind.state.worldClock!.now]).toEqual([
      ["rook joined"],
      time(3),
    ]);
    expect(timed(6).play("moveCalendar", { day: 1, lastDay: 30 })).toEqual([]);
  });

  it.each([
    [{}, { earliest: 3 }, 54],
    [{ noSummer: true }, { earliest: 3 }, 6],
  ])("with %j start an adventure of %j at hour %i", (options, fields, hours) => {
    expect(timed(6, 2, options).with([], fields).stack.epoch).toBe(time(hours));
  });
});
