import { RULEBOOK } from "../../src/rules/idle-hours.ts";
import { describe, expect, it } from "vitest";
import { homecomingForecast, resistForecast } from "../../src/rules/kid/forecasts";
import { planForecast } from "../../src/rules/day-stack/plan";
import { isLucky, opposedOdds, passesTest, testOdds } from "../../src/rules/hero/hero";
import { poolOdds } from "../../src/rules/core/odds";
import { Game, kindsOf, line, matured, playerOf } from "./support/game";

const kid = "ada";
const skill = (amount: number) => [{ why: "skill" as const, amount }];
const near = (values: Record<string, number>) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expect.closeTo(value, 10)]));

function throwsOf(count: number): number[][] {
  return count === 0 ? [[]] : throwsOf(count - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((face) => [face, ...rest]));
}

function mean<Way>(ways: Way[], of: (way: Way) => number | boolean) {
  return ways.reduce((total, way) => total + Number(of(way)), 0) / ways.length;
}

describe("a pool's odds", () => {
  it("match the known values", () => {
    const percent = (size: number) => Object.values(poolOdds(size)).map((chance) => (chance * 100).toFixed(1));
    expect(percent(2)).toEqual(["25.0", "44.4", "27.8", "2.8"]);
    expect(percent(0)).toEqual(["75.0", "22.2", "2.8", "0.0"]);
  });

  it.each([-2, 0, 1, 2, 3, 4, 5])("match every throw of a pool of %i", (size) => {
    const throws = throwsOf(size > 0 ? size : 2).map((faces) => faces.toSorted((a, b) => (size > 0 ? b - a : a - b)));
    const critical = size > 0 ? mean(throws, ([, second]) => second === 6) : 0;
    expect(poolOdds(size)).toEqual(
      near({
        bad: mean(throws, ([kept]) => kept! <= 3),
        partial: mean(throws, ([kept]) => kept === 4 || kept === 5),
        full: mean(throws, ([kept]) => kept === 6) - critical,
        critical,
      }),
    );
  });
});

describe("the resist forecast", () => {
  const wise = { maturities: matured("tag") };

  it.each([
    { pool: 0, care: false, ada: { idle: 7 } },
    { pool: 1, care: false, ada: { idle: 10 } },
    { pool: 3, care: false, ada: { idle: 8 } },
    { pool: 2, care: false, ada: { idle: 10, midnight: 3, where: "late" as const } },
    { pool: 2, care: false, ada: { ...wise, idle: 9, midnight: 3, where: "late" as const } },
    { pool: 2, care: true, ada: wise },
  ])("matches every throw of $pool dice for $ada", ({ pool, care, ada }) => {
    const fields = { kid, attribute: "first", bonus: pool, care } as const;
    const ends = throwsOf(pool || 2).map((faces) => {
      const game = new Game({ ada });
      game.play("resist", fields, faces);
      return { ...game.ada, cost: 6 - (pool ? Math.max(...faces) : Math.min(...faces)) };
    });
    expect(resistForecast(RULEBOOK, new Game({ ada }).state, { type: "resist", ...fields })).toEqual(
      near({
        hours: care ? 0 : mean(ends, ({ cost }) => cost),
        called: mean(ends, ({ question }) => question === "call"),
        fetched: mean(ends, ({ where }) => where === "home"),
        care: mean(ends, ({ cares }) => cares),
      }),
    );
  });

  it("is empty for a roll that would be refused", () => {
    const nothing = { hours: 0, called: 0, fetched: 0, care: 0 };
    const resist = { type: "resist", kid, attribute: "first" } as const;
    expect(resistForecast(RULEBOOK, new Game().state, resist, playerOf())).toEqual(nothing);
    expect(resistForecast(RULEBOOK, new Game().state, { ...resist, care: true })).toEqual(nothing);
  });
});

describe("the homecoming forecast", () => {
  it.each([2, 3, 4, 5, 6])("matches every throw with %i Midnight Hours marked", (midnight) => {
    const pool = 6 - midnight;
    const kept = throwsOf(pool || 2).map((faces) => (pool ? Math.max(...faces) : Math.min(...faces)));
    const late = new Game({ ada: { where: "late", midnight } });
    expect(homecomingForecast(RULEBOOK, late.state, kid)).toEqual(
      near({ pool, grounded: mean(kept, (face) => face < 6) }),
    );
    const walked = new Game({ ada: { where: "home", question: "homecoming", escorted: true, midnight } });
    expect(homecomingForecast(RULEBOOK, walked.state, kid)).toEqual(
      near({ pool, grounded: mean(kept, (face) => face < 4) }),
    );
  });

  it("is null when there would be no roll", () => {
    expect(homecomingForecast(RULEBOOK, new Game({ ada: { midnight: 3 } }).state, kid)).toBeNull();
  });
});

describe("2d6 odds", () => {
  const pairs = throwsOf(2).map(([first, second]) => first! + second!);

  it.each([0, 2, 7, 11, 12, 15])("match every throw against %i", (target) => {
    const passing = mean(pairs, (total) => total === 2 || (total < 12 && total <= target));
    expect(testOdds(skill(target), passesTest)).toBeCloseTo(passing, 10);
    expect(testOdds(skill(target), isLucky)).toBeCloseTo(
      mean(pairs, (total) => total <= target),
      10,
    );
  });

  it.each([-11, -2, 0, 3])("match every opposed throw at a lead of %i", (lead) => {
    const verdicts = (margins: number[]) =>
      near({
        win: mean(margins, (by) => by > 0),
        tie: mean(margins, (by) => by === 0),
        lose: mean(margins, (by) => by < 0),
      });
    const margins = (theirs: number) => pairs.map((mine) => mine + lead - theirs);
    expect(opposedOdds(skill(7 + lead), skill(7))).toEqual(verdicts(pairs.flatMap(margins)));
    expect(opposedOdds(skill(7 + lead), skill(7), [5, 3])).toEqual(verdicts(margins(8)));
  });
});

describe("a plan's forecast", () => {
  it("plays each step up to a forbidden one, and only lists the rest", () => {
    const plan = kindsOf("EMME").map((kind, index) => ({ at: index + 1, kind, place: "" }));
    const { steps, after } = planForecast(RULEBOOK, new Game().with([kid]).state, plan);
    expect(steps.map(({ step }) => step)).toEqual(plan);
    expect(steps.map(({ refusal }) => refusal)).toEqual([null, null, { code: "mealAfterMeal", who: kid }, null]);
    expect(steps.map(({ events }) => events.slice(1).map(line))).toEqual([
      ["ada missed scene:meal", "ada cost hours:1 reason:loss"],
      ["ada ate means:home", "ada creditEarned scene:meal"],
      [],
      [],
    ]);
    expect([after.adventure!.stack.next, after.kids.ada!.idle]).toEqual([3, 1]);
  });
});
