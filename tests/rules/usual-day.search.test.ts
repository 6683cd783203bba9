import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { State } from "../../src/rules/core/state";
import { mostEncounters, proposeDeadline } from "../../src/rules/day-stack/planner";
import { flawIn, presetDay } from "../../src/rules/day-stack/usual-day";
import { bruteForce, kidAfter, outlookOf, partyOn, walk, type Way } from "./support/brute-force";
import { kindsOf } from "./support/game";

const letters = (length: number, among: string) =>
  fc.string({ unit: fc.constantFrom(...among.split("")), minLength: length, maxLength: length });
const turned = (day: string, by: number) => day.slice(by) + day.slice(0, by);
const withNight = fc
  .tuple(letters(6, "MEER"), letters(3, "MEERS"), fc.nat(11))
  .map(([awake, late, by]) => turned(`SSS${awake}${late}`, by));
const anyDay = fc.oneof(withNight, letters(12, "MEERS"));
const validDay = anyDay.filter((day) => !flawIn(kindsOf(day)));

function expectBest(state: State, deadline: number, pace: "rested" | "free") {
  const outlook = outlookOf(state);
  const { scenes, encounters } = mostEncounters(outlook, deadline, pace);
  const start: Way = { state, costly: 0, shortDays: 0, encounters: 0 };
  const played = scenes.reduce((way, kind) => walk(way, kind, outlook.next, deadline)!, start);
  const best = bruteForce(state, deadline, pace);
  expect([encounters, played.encounters]).toEqual([best.encounters, best.encounters]);
  expect(played.costly).toBeLessThanOrEqual(best.costly);
}

const RUNS = 12;

describe("any layout", () => {
  it("is refused just when its letters, read round and round, break a rule", () => {
    const agrees = fc.property(anyDay, (day) => {
      expect(flawIn(kindsOf(day)) !== null).toBe(/MM|EEE|SSS.{0,5}S/.test(day.repeat(2)));
    });
    fc.assert(agrees, { seed: 1, numRuns: 2000 });
  });
});

describe.each(["rested", "free"] as const)("a %s schedule is as good as brute force", { tags: ["release"] }, (pace) => {
  it.each([
    { day: "SSS MEE REE MEE", at: 4, history: "", deadline: 15 },
    { day: "SME ERE EME ESS", at: 9, history: "SS", deadline: 19 },
    { day: "SSM EER EEM EES", at: 1, history: "", deadline: 13 },
    { day: "MRR SSR ERE SSR", at: 1, history: "", deadline: 12 },
  ])("on $day from $at after $history to $deadline", ({ day, at, history, deadline }) => {
    expectBest(partyOn(day, at, history), deadline, pace);
  });

  it("on random days, with and without a curfew", () => {
    const history = fc.nat(4).chain((length) => letters(length, "MERSS"));
    const holds = fc.property(
      validDay,
      fc.integer({ min: 1, max: 12 }),
      history,
      fc.nat(14),
      fc.boolean(),
      (day, at, played, more, curfew) => {
        expectBest(curfew ? kidAfter(at, played, day) : partyOn(day, at, played), at + played.length + more, pace);
      },
    );
    fc.assert(holds, { seed: 1, numRuns: RUNS });
  });
});

describe("a Rest with a name of its own", () => {
  const school = { next: 1, party: [], ...presetDay("school", () => "School") };

  it.each(["rested", "free"] as const)("stays in a %s schedule", (pace) => {
    const { scenes, losses } = mostEncounters(school, 24, pace);
    expect([...scenes.slice(1, 4), ...scenes.slice(13, 16), losses]).toEqual([...kindsOf("RRRRRR"), 0]);
  });

  it("holds no Encounter unless the pace is flat out, where one with no name may", () => {
    expect(mostEncounters(school, 24, "rested").encounters).toBe(8);
    expect(proposeDeadline(school, 9, "tight")!.deadline).toBe(29);
    expect(mostEncounters(school, 24, "flatOut").encounters).toBe(24);
    expect(mostEncounters({ ...school, dayNames: [] }, 24, "rested").encounters).toBe(12);
  });

  it("leaves no deadline to propose if the day has no other time", () => {
    const outlook = { next: 1, party: [], day: kindsOf("MRRRRRMRRSSS"), dayNames: Array(12).fill("Road") };
    expect(proposeDeadline(outlook, 1, "tight")).toBeNull();
  });
});

describe("on random days", { tags: ["release"] }, () => {
  it("a later deadline never holds fewer rested Encounters, and a proposal is the earliest that holds enough", () => {
    const holds = fc.property(validDay, fc.integer({ min: 1, max: 12 }), fc.boolean(), (day, next, curfew) => {
      const outlook = { next, party: [], day: kindsOf(day), curfew };
      const counts = Array.from({ length: 26 }, (_, more) => mostEncounters(outlook, next + more, "rested").encounters);
      expect(counts).toEqual(counts.toSorted((a, b) => a - b));
      expect(proposeDeadline(outlook, counts.at(-1)!, "tight")!.deadline).toBe(next + counts.indexOf(counts.at(-1)!));
    });
    fc.assert(holds, { seed: 1, numRuns: RUNS });
  });
});
