import { describe, expect, it } from "vitest";
import { cleanCounters } from "../../src/rules/day-stack/counters";
import { mostEncounters, proposeDeadline } from "../../src/rules/day-stack/planner";
import { LAST_SCENE } from "../../src/rules/day-stack/stack";
import { lettersOf } from "./support/game";
import { outlookOf, partyAfter } from "./support/brute-force";

const fresh = { next: 1, party: [cleanCounters()] };

describe("the most Encounters", () => {
  it("is 6 a day rested, on the Optimal Day", () => {
    const { scenes, ...price } = mostEncounters(fresh, 24, "rested");
    expect(lettersOf(scenes)).toBe("MEEREEMEESSS".repeat(2));
    expect(price).toEqual({ encounters: 12, losses: 0, fatigue: 0 });
  });

  it("is 8 a day on naps", () => {
    expect(mostEncounters(fresh, 24, "free")).toMatchObject({ encounters: 16, losses: 0, fatigue: 0 });
  });

  it("is 12 a day flat out, priced for the worst-hit member", () => {
    expect(mostEncounters({ next: 1, party: [] }, 12, "flatOut")).toMatchObject({
      encounters: 12,
      losses: 5,
      fatigue: 10,
    });
    const mixed = outlookOf(partyAfter(1, "MEEE", "MRRM"));
    expect(mostEncounters(mixed, 13, "flatOut")).toMatchObject({ encounters: 9, losses: 5, fatigue: 10 });
  });

  it("keeps the last night whole even when the deadline falls in it", () => {
    expect(lettersOf(mostEncounters(fresh, 11, "rested").scenes)).toBe("MEEREEMEESS");
  });

  it("asks for no Meals in a day already begun, but for two in the next", () => {
    expect(lettersOf(mostEncounters({ ...fresh, next: 8 }, 24, "rested").scenes)).toBe("EESSSMEEREEMEESSS");
  });

  it("reports a loss that no schedule could avoid", () => {
    const stuck = outlookOf(partyAfter(9, "SSSM"));
    expect(mostEncounters(stuck, 13, "free")).toMatchObject({ scenes: ["encounter"], losses: 1 });
  });

  it.each(["rested", "free", "flatOut"] as const)("is none at a %s pace once the deadline has passed", (pace) => {
    expect(mostEncounters({ ...fresh, next: 5 }, 2, pace)).toEqual({
      scenes: [],
      encounters: 0,
      losses: 0,
      fatigue: 0,
    });
  });
});

describe("a proposed deadline", () => {
  it.each([
    ["tight", 9, 17],
    ["standard", 12, 21],
    ["easy", 14, 27],
  ] as const)("for 9 Encounters, %s, holds %i by scene %i", (difficulty, wanted, deadline) => {
    expect(proposeDeadline(fresh, 9, difficulty)).toMatchObject({ wanted, deadline, encounters: wanted, losses: 0 });
  });

  it("may be the last day, and is null beyond it", () => {
    const lastDay = { ...fresh, next: LAST_SCENE - 11 };
    expect(proposeDeadline(lastDay, 6, "tight")).toMatchObject({ deadline: LAST_SCENE - 3 });
    expect(proposeDeadline(lastDay, 7, "tight")).toBeNull();
    expect(proposeDeadline({ ...fresh, next: LAST_SCENE + 1 }, 0, "tight")).toBeNull();
  });
});
