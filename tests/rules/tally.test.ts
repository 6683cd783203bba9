import { describe, expect, it } from "vitest";
import { tally } from "../../src/rules/day-stack/tally.ts";
import { RULEBOOK } from "../../src/rules/idle-hours.ts";

const scene = (at: number) => ({ type: "scene", at, kind: "rest", parties: [] });
const paid = (who: string, money: number) => ({ type: "paid", who, money });
const tired = (count: number) => ({ type: "fatigue", who: "rook", count });
const once = (event: object) => ({ event, times: 1 });

/** The tally of these events, without its scenes. */
const tallied = (...events: object[]) => tally(RULEBOOK, events).filter(({ event }) => event.type !== "scene");

describe("a tally", () => {
  it("leaves a single scene as it is", () => {
    const events = [scene(1), paid("rook", 1), paid("rook", 1)];
    expect(tally(RULEBOOK, events)).toEqual(events.map(once));
  });

  it("of two scenes adds up each member's own amounts", () => {
    expect(tallied(scene(1), paid("rook", 1), paid("vex", 4), scene(2), paid("rook", 2))).toEqual(
      [paid("rook", 3), paid("vex", 4)].map(once),
    );
  });

  it("keeps only the fatigue of the last scene", () => {
    expect(tallied(scene(1), tired(1), scene(2), tired(2))).toEqual([once(tired(2))]);
  });

  it("counts other events together only if their numbers are the same too", () => {
    const earned = (money: number) => ({ type: "earned", who: "rook", money });
    expect(tallied(scene(1), earned(1), earned(2), scene(2), earned(1))).toEqual([
      { event: earned(1), times: 2 },
      once(earned(2)),
    ]);
  });
});
