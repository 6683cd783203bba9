import { describe, expect, it } from "vitest";
import { periodOf } from "../../src/rules/core/slots";
import { currentScene } from "../../src/rules/day-stack/stack";
import { timingOf } from "../../src/rules/day-stack/timekeeping";
import { Game } from "./support/game";

const HOUR = 3600;
const DAY = 24 * HOUR;

/** A world whose clock began at midnight on a Monday. Times are in hours since then. */
class Timed extends Game {
  constructor(hours: number, { options = {}, ...calendar } = {}) {
    super({ options });
    this.state = {
      ...this.state,
      worldClock: { now: hours * HOUR, dayLength: DAY, midnight: 0, weekday: 0, ...calendar },
    };
  }

  get hours() {
    return this.state.worldClock!.now / HOUR;
  }

  get ahead() {
    return timingOf(this.state)!.ahead;
  }

  /** Something else moves the clock. */
  pass(hours: number) {
    this.state = { ...this.state, worldClock: { ...this.state.worldClock!, now: (this.hours + hours) * HOUR } };
    return this;
  }

  /** In the evening's last scene, at 22:00. */
  static atBedtime() {
    const game = new Timed(22).with([], { at: 9 });
    game.scenes("E");
    return game;
  }
}

describe("a scene on the world's clock", () => {
  it("shows its own first hour while it is in play", () => {
    const game = new Timed(0).with([]);
    const hours = Array.from({ length: 13 }, () => game.play("scene", {}) && game.hours);
    expect(hours).toEqual([6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30]);
  });

  it.each([DAY, 10 * 100 * 100, 36 * HOUR, 1001])("is in its own quarter of a day of %i seconds", (dayLength) => {
    const game = new Timed(0, { dayLength }).with([]);
    for (let played = 0; played < 40; played++) {
      const quarter = Math.floor((4 * (game.state.worldClock!.now % dayLength)) / dayLength);
      const period = ["night", "morning", "afternoon", "evening"][quarter];
      expect([periodOf(currentScene(game.stack)), game.ahead]).toEqual([period, 0]);
      game.play("scene", {});
    }
  });

  it("does not pass again the minutes that others have passed", () => {
    const game = new Timed(6).with([]);
    game.scenes("M");
    expect([game.pass(1.5).ahead, game.scenes("E"), game.hours]).toEqual([0, [], 8]);
  });

  it("says so when it must first make up for a clock that was turned back", () => {
    const game = new Timed(6).with([]);
    game.scenes("MEE");
    expect([game.pass(-5).ahead, game.scenes("R"), game.hours]).toEqual([-3, [`timeOn days:0 to:${12 * HOUR}`], 12]);
  });

  it("takes the new date when the clock is turned back by days", () => {
    const game = new Timed(6).with([]);
    game.scenes("M");
    expect(game.pass(-3 * 24).scenes("E")).toEqual(["weekdayChanged weekday:4"]);
    expect([game.hours, game.stack.weekday]).toEqual([8 - 3 * 24, 4]);
  });

  it("can keep its weekday instead, and bring the clock to that", () => {
    const game = new Timed(6).with([]);
    game.scenes("ME");
    expect(game.pass(-3 * 24).play("setTime", { keep: "weekday" })).toEqual([`timeOn days:3 to:${8 * HOUR}`]);
    expect([game.stack.weekday, game.refusal("setTime", {})]).toEqual([0, "timeAgrees"]);
  });

  it.each([
    [21, -5, 32],
    [13, 3, 13],
    [7, 0, 8],
  ])("joins an adventure begun without it, at %i:00, to the nearest morning", (hour, ahead, then) => {
    const game = new Timed(hour);
    const { worldClock, ...without } = game.state;
    game.state = without;
    game.with([]).scenes("M");
    game.state = { ...game.state, worldClock };
    expect([game.ahead, game.scenes("E") && game.hours]).toEqual([ahead, then]);
  });

  it("forgets the date once a scene is played without it", () => {
    const game = new Timed(6).with([]);
    expect(game.stack.epoch).toBe(6 * HOUR);
    game.state = { ...game.state, worldClock: undefined };
    game.scenes("M");
    expect([game.stack.epoch, game.refusal("setTime", {})]).toEqual([null, "noWorldTime"]);
  });
});

describe("a start", () => {
  it.each([
    ["the present hour", 21, { at: 8 }, 21, 0, 1],
    ["the small hours, which are the day before's night", 27, { at: 11 }, 27, 0, 1],
    ["later today", 7, { at: 4 }, 12, 0, 1],
    ["the next morning", 21, {}, 30, 1, 2],
    ["a scene that has just ended, tomorrow", 8, {}, 30, 1, 2],
    ["its weekday", 21, { weekday: 5 }, 5 * 24 + 6, 5, 6],
    ["today's weekday, a week on if its hour is past", 21, { weekday: 0 }, 7 * 24 + 6, 0, 8],
    ["its weekday after its earliest day", 0, { weekday: 1, earliest: 10 }, 15 * 24 + 6, 1, 16],
  ])("takes %s", (_what, now, fields, hours, weekday, day) => {
    const game = new Timed(now);
    const moves = game.play("start", { name: "A", ...fields }).filter((line) => line.startsWith("timeOn"));
    expect([game.hours, game.stack.weekday, game.stack.daysBefore + 1, game.ahead]).toEqual([hours, weekday, day, 0]);
    expect(moves).toHaveLength(hours === now ? 0 : 1);
  });

  it("waits for no weekday where there is neither a summer nor the calendar's week", () => {
    const game = new Timed(21, { weekday: null, options: { noSummer: true } }).with([], { weekday: 5, earliest: 9 });
    expect([game.hours, game.stack.weekday]).toEqual([30, 5]);
  });
});

describe("the summer", () => {
  it("passes its days on the clock: the rest of an adventure's last, and those that the GM skips", () => {
    const game = new Timed(6).with([]);
    game.scenes("MEE");
    expect(game.play("end", {})).toContain(`timeOn days:1 to:${30 * HOUR}`);
    expect(game.play("moveCalendar", { day: 5, lastDay: 42 })).toEqual([`timeOn days:3 to:${102 * HOUR}`]);
    expect(game.play("moveCalendar", { day: 4, lastDay: 42 })).toEqual([`timeBack days:1 to:${78 * HOUR}`]);
    game.with([]);
    expect([game.hours, game.stack.daysBefore, game.stack.weekday]).toEqual([78, 3, 3]);
  });

  it("is not there in the module, whose adventure ends at the hour that it is", () => {
    const game = new Timed(6, { options: { noSummer: true } }).with([]);
    game.play("end", {});
    expect(game.hours).toBe(6);
  });
});

describe("a rest of eight hours", () => {
  it("before the night is not lengthened by the night", () => {
    const game = Timed.atBedtime().pass(8);
    game.play("scene", { night: true });
    expect([game.hours, game.scenes("M") && game.hours, game.ahead]).toEqual([30, 30, 0]);
  });

  it("after the night comes to the same, once", () => {
    const game = Timed.atBedtime();
    game.play("scene", { night: true });
    expect(game.pass(8).play("setTime", { keep: "rest" })).toEqual(["sameRest", `timeBack days:0 to:${30 * HOUR}`]);
    expect(game.refusal("setTime", { keep: "rest" })).toBe("timeChanged");
  });

  it("is no part of a waking scene", () => {
    expect(Timed.atBedtime().pass(12).refusal("setTime", { keep: "rest" })).toBe("timeChanged");
  });
});

describe("a clock that has gone ahead", () => {
  it("is not moved by a catch-up, even one that stops early", () => {
    const game = new Timed(6).with([], { deadline: 3 }).pass(10.5);
    game.play("skipTo", { at: 7 });
    expect([game.stack.next, game.hours, game.ahead]).toEqual([4, 16.5, 3]);
    game.play("skipTo", { at: 7 });
    expect([game.stack.next, game.hours, game.ahead]).toEqual([7, 16.5, 0]);
  });

  it("can be turned back, by the GM, or keep its date", () => {
    const game = new Timed(6).with([]).pass(2 * 24 + 4);
    expect(game.as("ada").refusal("setTime", {})).toBe("gmOnly");
    expect(game.asGm().play("setTime", { keep: "date" })).toEqual(["daysUnplayed count:2", "weekdayChanged weekday:2"]);
    expect([game.hours, game.ahead, game.stack.daysBefore]).toEqual([58, 2, 2]);
    expect(game.refusal("setTime", { keep: "date" })).toBe("timeChanged");
    expect(game.play("setTime", {})).toEqual([`timeBack days:0 to:${54 * HOUR}`]);
    expect(game.refusal("setTime", {})).toBe("timeAgrees");
  });
});
