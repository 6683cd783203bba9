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

describe("under a curfew", () => {
  const curfew = { ...fresh, curfew: true };

  it("each scene of the Night out of bed is a loss, even with a spare Sleep", () => {
    const napped = outlookOf(partyAfter(7, "SSM"));
    expect(mostEncounters(napped, 11, "flatOut").losses).toBe(0);
    expect(mostEncounters({ ...napped, curfew: true }, 11, "flatOut").losses).toBe(2);
  });

  it("naps buy no Encounters at Night", () => {
    const { scenes, losses } = mostEncounters(curfew, 12, "free");
    expect([lettersOf(scenes).slice(9), losses]).toEqual(["SSS", 0]);
  });
});

// planner.search.test.ts checks such schedules against brute force.
describe("a schedule from the middle of play", () => {
  it.each([
    ["rests everyone if any member would tire", 1, ["MEE", "MRM"], 7, "free", "REEM", 0],
    ["has no Meal while any member has just eaten", 1, ["MEEREM", "MEEREE"], 9, "free", "SEE", 0],
    ["gives up the full night that one member may not sleep", 1, ["MEEM", "ESSS"], 12, "rested", "EEMEEMSS", 0],
    ["takes the night early, for a member who has spare Sleeps", 4, ["SMSM", "EEEE"], 15, "rested", "SSSEEMEE", 0],
    ["takes the one loss that nothing avoids, and no more", 8, ["EESS", "SSSE"], 20, "rested", "EMEEREEME", 1],
    ["eats twice in a whole day, though its breakfast is lost", 9, ["SSSM"], 22, "rested", "EEMREEMEES", 1],
    ["gives up on a day with no room for a full night", 11, [""], 24, "rested", "SSMEEREEMEESSS", 0],
    ["does not count a night that began the day before", 11, ["SSS"], 24, "rested", "EEREEMEESSS", 0],
    ["finishes a night that has been begun", 6, ["SS"], 12, "rested", "SEEME", 0],
    ["breaks that night off if naps will do", 6, ["SS"], 12, "free", "EESEE", 0],
  ] as const)("%s", (_rule, first, played, deadline, pace, scenes, losses) => {
    const schedule = mostEncounters(outlookOf(partyAfter(first, ...played)), deadline, pace);
    expect([lettersOf(schedule.scenes), schedule.losses]).toEqual([scenes, losses]);
  });
});
