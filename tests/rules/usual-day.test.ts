import { describe, expect, it } from "vitest";
import { decide } from "../../src/rules/core/decide";
import { LIMITS } from "../../src/rules/core/limits";
import { standingVotes } from "../../src/rules/day-stack/picks";
import { mostEncounters, proposeDeadline } from "../../src/rules/day-stack/planner";
import { timeLeft } from "../../src/rules/day-stack/stack";
import { flawIn, PRESET_NAMES, presetDay } from "../../src/rules/day-stack/usual-day";
import { RULEBOOK } from "../../src/rules/idle-hours";
import { Game, kindsOf, lettersOf, place } from "./support/game";

const OWL = "SSS MEE REE MEE";
const ACROSS_DAWN = "SME ERE EME ESS";
const LATE_RISER = "SSM EER EEM EES";
const NIGHTS = [
  [OWL, 3],
  [ACROSS_DAWN, 1],
  [LATE_RISER, 2],
] as const;

const inn = place({ lodging: { on: true, price: 5, minClass: 0, maxClass: 8 } });
const started = (day: string, members: string[], at = 1, setUp = {}) =>
  new Game({ rook: { provisions: 99, gold: 50 }, places: { inn, shop: place({}) }, ...setUp }).with(members, {
    day: kindsOf(day),
    at,
  });
const usual = (game: Game, scenes: number) => Array.from({ length: scenes }, () => game.play("scene", {})).flat();
const COSTS = /missed|fatigue|called|cost|noMeans|roughNight|credit/;

describe("a layout", () => {
  it.each([
    ["MME REE REE SSS", "dayMeals", [1, 2]],
    ["MEE SSS REE REM", "dayMeals", [12, 1]],
    ["MEE REE MES SSS", "daySleeps", [9, 10, 11, 12]],
    ["SSE MEE REM ESS", "daySleeps", [11, 12, 1, 2]],
    ["SSS SSS SSS SSS", "daySleeps", [1, 2, 3, 4]],
    ["SSS MEE RES MEE", "dayWaking", [3, 9]],
    ["MEE SEE MEE SSS", "dayWaking", [12, 4]],
    ["MEE EMR MEE SSS", "dayFatigue", [2, 3, 4]],
    ["ESS SME ERM REE", "dayFatigue", [11, 12, 1]],
  ])("%s is refused for %s in slots %j", (day, code, slots) => {
    const decision = decide(RULEBOOK, new Game().state, { type: "start", name: "Summer", day: kindsOf(day) });
    expect(decision).toEqual({ ok: false, refusal: { code, slots } });
  });

  it.each(["SSS MEE REE SME", "RRR RRR RRR RRR", "EES EES EES EES", "MSM SMS MSM SMS"])("%s is allowed", (day) => {
    expect(lettersOf(started(day, []).stack.day)).toBe(day.replaceAll(" ", ""));
  });

  it("must have twelve kinds, and names of a bounded length", () => {
    const refusal = (fields) => new Game().refusal("start", { name: "Summer", ...fields });
    expect(refusal({ day: kindsOf("MEE") })).toBe("badField field:day");
    expect(refusal({ day: Array(12).fill("school") })).toBe("badField field:day");
    expect(refusal({ dayNames: ["x".repeat(LIMITS.name + 1)] })).toBe("tooLong field:dayNames most:100");
  });

  it("is the Optimal Day if none is given, or if a macro's state has none", () => {
    const game = new Game().with(["ada"]);
    expect(lettersOf(game.stack.day)).toBe("MEEREEMEESSS");
    const { day: _day, dayNames: _names, ...stack } = game.stack;
    game.state = { ...game.state, adventure: { ...game.adventure, stack } };
    usual(game, 12);
    expect(lettersOf(game.stack.chips)).toBe("MEEREEMEESSS");
  });

  it.each(PRESET_NAMES)("that is ready made (%s) is allowed", (preset) => {
    const { day, dayNames } = presetDay(preset, (chip) => chip);
    expect([flawIn(day), day.length, dayNames.length]).toEqual([null, 12, 12]);
  });
});

describe.each(NIGHTS)("the day %s", (day, nightEnds) => {
  const wakes = nightEnds + 1;

  it("costs a kid under curfew and a hero nothing, wherever it is begun", () => {
    for (let at = 1; at <= 12; at++) {
      const lines = usual(started(day, ["ada", "rook"], at, { options: { curfew: "on" } }), 26);
      expect(lines.filter((line) => COSTS.test(line))).toEqual([]);
      expect(lines).toContain("ada fullNight");
    }
  });

  it("has its full night in a lodging that is paid for once", () => {
    const game = started(day, ["rook"], nightEnds + 10);
    const lines = [1, 2, 3].flatMap(() => game.play("scene", { place: "inn" }));
    expect([game.rook.gold, lines.includes("rook fullNight")]).toEqual([45, true]);
  });

  it("calls a kid home at its own bedtime, and not before", () => {
    const game = started(day, ["ada"], nightEnds + 9, { options: { curfew: "on" } });
    expect(game.scenes("E").join()).not.toMatch(/called/);
    expect(game.scenes("E").join()).toMatch(/ada called/);
  });

  it("lets an early night pay for its last Sleep, though dawn comes between", () => {
    const game = started(day, ["rook"], nightEnds + 9);
    game.scenes("SSS");
    expect(game.scenes("E")).toContain("rook creditSpent scene:sleep");
  });

  it("lets spare Sleeps lapse as its night ends, and spare Meals at dawn", () => {
    const game = started(day, ["rook"], 11);
    const credits = () => game.stack.members[0]!.counters.credits;
    game.scenes("M");
    expect(credits().meal).toBe(1);
    game.scenes("R", { waive: true });
    expect(credits().meal).toBe(0);

    const napper = started(day, ["rook"], wakes + 1);
    napper.scenes("S");
    usual(napper, 9);
    expect(napper.stack.members[0]!.counters.credits.sleep).toBe(1);
    usual(napper, 1);
    expect(napper.stack.members[0]!.counters.credits.sleep).toBe(0);
  });

  it("asks about a kid at home once, as its night ends", () => {
    const game = started(day, ["ada", "rook"], wakes, { ada: { where: "home" } });
    const asked = Array.from({ length: 12 }, () => game.play("scene", {}).includes("ada mayReturn"));
    expect(asked).toEqual([...Array(11).fill(false), true]);
  });

  it("keeps a vote that was made at bedtime until the night is over", () => {
    const game = started(day, ["ada"], nightEnds + 10);
    game.play("vote", { actor: "ada", place: "shop" });
    usual(game, 3);
    expect(standingVotes(game.state)).toMatchObject([{ place: "shop" }]);
    usual(game, 1);
    expect(standingVotes(game.state)).toEqual([]);
  });

  it("is its own best rested schedule, with no extra night on a first day that starts late or asleep", () => {
    for (const next of [1, wakes, wakes + 1]) {
      const { scenes, losses } = mostEncounters(
        { next, party: [], day: kindsOf(day), curfew: true },
        24 + nightEnds,
        "rested",
      );
      expect([lettersOf(scenes), losses]).toEqual([
        day
          .replaceAll(" ", "")
          .repeat(3)
          .slice(next - 1, 24 + nightEnds),
        0,
      ]);
    }
  });
});

describe("a day of few Encounters", () => {
  it("has only those in the time that is left", () => {
    const game = new Game().with([], { day: kindsOf("MRR ERR MER SSS"), at: 5, deadline: 28 });
    expect(timeLeft(game.stack)).toEqual({ scenes: 24, encounters: 4 });
  });

  it("gets a deadline from the Rests that can be given up", () => {
    expect(proposeDeadline({ next: 1, party: [], day: kindsOf("MRR RRR MRR SSS") }, 12, "tight")).toMatchObject({
      deadline: 21,
    });
  });

  it("gets one far off if it holds one a day, and none if it holds none", () => {
    const outlook = (day: string) => ({ next: 1, party: [], day: kindsOf(day), curfew: true });
    expect(proposeDeadline(outlook("ESM SMS MSM SMS"), 30, "tight")).toMatchObject({ deadline: 29 * 12 + 1 });
    expect(proposeDeadline(outlook("MSM SMS MSM SMS"), 1, "tight")).toBeNull();
  });

  it("is not planned if it breaks the rules", () => {
    expect(() => mostEncounters({ next: 1, party: [], day: kindsOf("S".repeat(12)) }, 24, "rested")).toThrow(
      /daySleeps/,
    );
  });
});
