/** @module-tag release */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { mostEncounters, proposeDeadline } from "../../src/rules/day-stack/planner";
import { LAST_SCENE } from "../../src/rules/day-stack/stack";
import { bruteForce, kidAfter, outlookOf, partyAfter, walk, type Way } from "./support/brute-force";

const history = (length: number) =>
  fc.string({ unit: fc.constantFrom(..."MERSS".split("")), minLength: length, maxLength: length });
const parties = fc.tuple(
  fc.integer({ min: 1, max: 12 }),
  fc.nat(9).chain((length) => fc.array(history(length), { minLength: 1, maxLength: 2 })),
);

describe.each(["rested", "free"] as const)("a %s schedule", (pace) => {
  it.each([
    { at: 1, histories: [""], deadline: 5 },
    { at: 1, histories: [""], deadline: 24 },
    { at: 6, histories: [""], deadline: 17 },
    { at: 11, histories: [""], deadline: 24 },
    { at: 12, histories: [""], deadline: 23 },
    { at: 1, histories: ["MEEEE"], deadline: 12 },
    { at: 9, histories: ["SSSM"], deadline: 22 },
    { at: 1, histories: ["MEEM", "ESSS"], deadline: 12 },
    { at: 4, histories: ["SMSM", "EEEE"], deadline: 15 },
    { at: 8, histories: ["EESS", "SSSE"], deadline: 20 },
  ])(
    "from scene $at after $histories to $deadline is playable, and as good as brute force",
    ({ at, histories, deadline }) => {
      const state = partyAfter(at, ...histories);
      const outlook = outlookOf(state);
      const { scenes, encounters } = mostEncounters(outlook, deadline, pace);
      const start: Way = { state, costly: 0, shortDays: 0, encounters: 0 };
      const played = scenes.reduce((way, kind) => walk(way, kind, outlook.next, deadline)!, start);
      const best = bruteForce(state, deadline, pace);
      expect(outlookOf(played.state).next).toBe(deadline + 1);
      expect([encounters, played.encounters]).toEqual([best.encounters, best.encounters]);
      expect(played.costly).toBeLessThanOrEqual(best.costly);
    },
  );

  it.each([
    { at: 1, history: "", deadline: 12 },
    { at: 7, history: "", deadline: 23 },
    { at: 11, history: "", deadline: 18 },
    { at: 5, history: "SSS", deadline: 14 },
    { at: 8, history: "SS", deadline: 22 },
  ])(
    "under curfew from $at after $history to $deadline is priced as it plays, and as good as brute force",
    ({ at, history: letters, deadline }) => {
      const state = kidAfter(at, letters);
      const outlook = outlookOf(state);
      const { scenes, encounters, losses } = mostEncounters(outlook, deadline, pace);
      const start: Way = { state, costly: 0, shortDays: 0, encounters: 0 };
      const played = scenes.reduce((way, kind) => walk(way, kind, outlook.next, deadline)!, start);
      const best = bruteForce(state, deadline, pace);
      expect([encounters, played.encounters, losses]).toEqual([best.encounters, best.encounters, played.costly]);
      expect(played.costly).toBeLessThanOrEqual(best.costly);
    },
  );
});

describe("from any party and slot", () => {
  it("a later deadline never holds fewer rested Encounters, and a proposal is the earliest that holds enough", () => {
    const holds = fc.property(parties, fc.integer({ min: 1, max: 9 }), ([at, histories], wanted) => {
      const outlook = outlookOf(partyAfter(at, ...histories));
      const counts = Array.from(
        { length: 32 },
        (_, more) => mostEncounters(outlook, outlook.next + more, "rested").encounters,
      );
      expect(counts).toEqual(counts.toSorted((a, b) => a - b));
      const earliest = outlook.next + counts.findIndex((count) => count >= wanted);
      expect(proposeDeadline(outlook, wanted, "tight")!.deadline).toBe(earliest);
    });
    fc.assert(holds, { seed: 1, numRuns: 12 });
  });
});

describe("the longest adventure", () => {
  it("still holds 6 or 8 a day, and not one more", () => {
    const outlook = { next: 1, party: [] };
    expect(mostEncounters(outlook, LAST_SCENE, "rested")).toMatchObject({ encounters: 999 * 6, losses: 0 });
    expect(mostEncounters(outlook, LAST_SCENE, "free")).toMatchObject({ encounters: 999 * 8, losses: 0 });
    expect(proposeDeadline(outlook, 999 * 6 + 1, "tight")).toBeNull();
  });
});
