import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { mostEncounters, restedScenes } from "../../src/rules/day-stack/planner";
import { budgetFor, deadlineWithWork } from "../../src/rules/day-stack/budget";
import { PRESET_NAMES, presetDay } from "../../src/rules/day-stack/usual-day";
import { outlookOf } from "./support/brute-force";
import { entry, Game, kindsOf, place } from "./support/game";
import { everyLife, financesOf, type Life, lifeWith, moneyOf } from "./support/working";

const upTo = (max: number, min = 0) => fc.integer({ min, max });
const hero = fc.record({ gold: upTo(9), provisions: upTo(1), socialClass: upTo(8) });
const wage = upTo(7).map((amount) => (amount ? String(amount) : ""));

/** Two heroes, a few scenes into a city where each period has a wage of its own. */
const games = fc
  .record({
    rook: hero,
    vex: hero,
    rates: fc.record({ meal: upTo(3), plainBed: upTo(3), goodBed: upTo(6), fineBed: upTo(9) }),
    wages: fc.record({ morning: wage, afternoon: wage, evening: wage, night: wage }),
    at: upTo(12, 1),
    preset: fc.constantFrom(...PRESET_NAMES),
    history: fc.string({ unit: fc.constantFrom(..."MERS".split("")), maxLength: 3 }),
  })
  .map(({ rook, vex, rates, wages, at, preset, history }) => {
    const entries = Object.entries(wages).map(([id, pay]) => entry({ id, from: id, to: id, wage: pay }));
    const terms = { rates, at, ...presetDay(preset, String) };
    const game = new Game({ rook, vex, places: { docks: place({ entries }) } }).with(["rook", "vex"], terms);
    for (const kind of kindsOf(history)) game.play("scene", { kind, overrule: true });
    return game.state;
  });

describe("the planner's count of working scenes", () => {
  it.each(["rested", "free"] as const)("is the fewest that pay for a %s schedule, of every way to play it", (pace) => {
    const counts = new Set<number>();
    const holds = fc.property(games, upTo(12, 6), upTo(6), (state, length, goal) => {
      const outlook = outlookOf(state);
      const { scenes } = mostEncounters(outlook, outlook.next + length, pace);
      const { work, unpaid, isShort } = budgetFor(financesOf(state, goal), outlook.next, scenes);

      const hardest = lifeWith(state, scenes, () => true);
      const savers = (life: Life) => moneyOf(life).map((money) => money >= goal);
      const isAsWellOff = (life: Life) =>
        String(life.wants) === String(hardest.wants) && String(savers(life)) === String(savers(hardest));
      const enough = everyLife(state, scenes).filter(isAsWellOff);
      expect([work.length, unpaid, isShort]).toEqual([
        Math.min(...enough.map(({ worked }) => worked.length)),
        hardest.wants.length,
        savers(hardest).includes(false),
      ]);
      expect(isAsWellOff(lifeWith(state, scenes, (at) => work.includes(at)))).toBe(true);
      counts.add(work.length);
    });
    fc.assert(holds, { seed: 1, numRuns: 25 });
    expect(counts.size).toBeGreaterThan(3);
  });
});

describe("a deadline with time for work", () => {
  it("is the earliest of all that leave enough Encounters", () => {
    const holds = fc.property(games, upTo(6, 1), upTo(9), (state, wanted, goal) => {
      const [outlook, finances] = [outlookOf(state), financesOf(state, goal)];
      const deadlines = Array.from({ length: 26 }, (_, more) => outlook.next + more);
      const schedules = deadlines.map((deadline) => mostEncounters(outlook, deadline, "rested"));
      expect(deadlines.map(restedScenes(outlook))).toEqual(schedules.map(({ scenes }) => scenes));
      const earliest = schedules.findIndex(({ scenes, encounters }) => {
        const { work, isShort } = budgetFor(finances, outlook.next, scenes);
        return encounters - work.length >= wanted && !isShort;
      });
      expect(deadlineWithWork(outlook, finances, wanted, deadlines.at(-1)!)).toBe(deadlines[earliest] ?? null);
    });
    fc.assert(holds, { seed: 1, numRuns: 4 });
  });
});
