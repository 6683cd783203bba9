import { describe, expect, it } from "vitest";
import { mostEncounters, proposeDeadline, restedScenes } from "../../src/rules/day-stack/planner.ts";
import { LAST_SCENE } from "../../src/rules/day-stack/stack.ts";
import { outlookOf, partyOn } from "./support/brute-force.ts";
import { kindsOf, lettersOf } from "./support/game.ts";

const fresh = { next: 1, party: [] };

describe("a pace", () => {
  it.each([
    ["that is free asks for no full night", "MEE REE MEE SSS", 4, [""], 11, "free", 5],
    ["that is free costs no one member a loss", "MEE REE MEE SSS", 5, ["SS", "ES"], 12, "free", 4],
    ["that is rested keeps the last Sleep of the night", "SSS MEE REE MEE", 1, [""], 5, "rested", 1],
    ["that is rested gives every member a full night", "MEE MEE MEE SSS", 5, ["E", "S"], 13, "rested", 3],
  ] as const)("%s", (_rule, day, first, played, deadline, pace, encounters) => {
    const outlook = outlookOf(partyOn(day, first, ...played));
    expect(mostEncounters(outlook, deadline, pace)).toMatchObject({ encounters, losses: 0, fatigue: 0 });
  });

  it("that is rested asks for one Meal of a day that usually has one", () => {
    const day = "MEEREEREESSS";
    expect(lettersOf(mostEncounters({ ...fresh, day: kindsOf(day) }, 12, "rested").scenes)).toBe(day);
  });
});

describe("a Rest that has a name", () => {
  const day = "MRRREEMEESSS";
  const term = { ...fresh, day: kindsOf(day), dayNames: ["", "School", "School", "School"] };

  it.each(["rested", "free"] as const)("is kept at a %s pace, where a plain one would be used", (pace) => {
    const morning = (outlook: typeof term) => mostEncounters(outlook, 4, pace);
    expect(lettersOf(morning(term).scenes)).toBe("MRRR");
    expect(morning({ ...term, dayNames: [] }).encounters).toBe(2);
  });

  it("puts a proposed deadline off", () => {
    expect(proposeDeadline(term, 5, "tight")).toMatchObject({ deadline: 17, encounters: 5 });
  });
});

it("the rested schedule to a deadline is the same whichever were asked for before it", () => {
  const deadlines = [9, 14, 14, 3, 5];
  expect(deadlines.map(restedScenes(fresh))).toEqual(deadlines.map((at) => mostEncounters(fresh, at, "rested").scenes));
});

it("the very last scene may be proposed as a deadline", () => {
  expect(proposeDeadline({ ...fresh, next: LAST_SCENE }, 0, "tight")).toMatchObject({ deadline: LAST_SCENE });
});
