import { describe, expect, it } from "vitest";
import { OPTIMAL_DAY } from "../../src/rules/core/slots.ts";
import { cleanCounters, type Counters } from "../../src/rules/day-stack/counters.ts";
import { fallsShort, keyOf, needsAhead, usualCount } from "../../src/rules/day-stack/looking-ahead.ts";
import { kindsOf } from "./support/game.ts";

const counters = (some: Partial<Counters>) => ({ ...cleanCounters(), ...some });

it.each([
  ["meal", 1, 12, 2],
  ["meal", 1, 6, 1],
  ["meal", 2, 5, 0],
  ["meal", 2, 6, 1],
  ["sleep", 11, 4, 2],
] as const)("the usual scenes for a %s from scene %i, in %i scenes, are %i", (need, from, scenes, count) => {
  expect(usualCount(need, from, scenes, OPTIMAL_DAY)).toBe(count);
});

describe("the needs that a spare could still meet", () => {
  it.each([
    [1, 2, 3],
    [7, 1, 3],
    [8, 0, 3],
    [12, 0, 1],
  ])("from slot %i of the Optimal Day are %i Meals and %i Sleeps", (slot, meal, sleep) => {
    expect(needsAhead(slot, OPTIMAL_DAY)).toEqual({ meal, sleep });
  });

  it("run to dawn for Meals, and to the end of the usual night for Sleeps", () => {
    const owl = kindsOf("SSS MEE REE MEM");
    expect([needsAhead(2, owl), needsAhead(12, owl)]).toEqual([
      { meal: 3, sleep: 2 },
      { meal: 1, sleep: 3 },
    ]);
  });
});

describe("two members play alike", () => {
  const spares = (meal: number, sleep: number) => ({ credits: { meal, sleep } });

  it.each([
    ["with spare Meals beyond those that can be spent", spares(1, 0), spares(2, 0), true, true],
    ["with spare Sleeps beyond those that can be spent", spares(0, 2), spares(0, 3), true, true],
    ["however many Meals they have had", { meals: 0 }, { meals: 2 }, true, true],
    ["whether or not they had a night that is not asked for", { hadNight: true }, {}, false, true],
    ["unless only one has had a night that is asked for", { hadNight: true }, {}, true, false],
    ["unless only one has a spare Meal to spend", spares(1, 0), {}, true, false],
    ["unless one has more spare Sleeps to spend", spares(0, 2), spares(0, 1), true, false],
    ["unless one is more tired", { encounters: 1 }, {}, true, false],
  ])("%s", (_rule, one, other, needsNight, isAlike) => {
    const [first, second] = [one, other].map((some) => keyOf(counters(some), { meal: 1, sleep: 2 }, needsNight));
    expect(first === second).toBe(isAlike);
  });
});

describe("the fewest slots in which a day can be made whole", () => {
  it.each([
    ["are its Meals, after a full night", { hadNight: true }, 2, true, 2],
    ["are its Meals, if it needs no night", {}, 1, false, 1],
    ["are its Meals and three Sleeps", {}, 2, true, 5],
    ["count the Sleeps of a night that is begun", { sleeps: 2 }, 0, true, 1],
    ["count the wait to sleep, with the Meals eaten in it", { wait: 4 }, 2, true, 7],
    ["do not count the Sleeps of yesterday's night", { sleeps: 3, wait: 6 }, 0, true, 9],
  ])("%s", (_rule, some, toEat, needsNight, fewest) => {
    const isShortWith = (left: number) => fallsShort(counters(some), left, toEat, needsNight);
    expect([isShortWith(fewest - 1), isShortWith(fewest)]).toEqual([true, false]);
  });
});
