import { describe, expect, it } from "vitest";
import { LIMITS } from "../../src/rules/core/limits.ts";
import { membersAt } from "../../src/rules/day-stack/trade.ts";
import { jobsAt } from "../../src/rules/day-stack/work.ts";
import { entry, Game, place, type SetUp } from "./support/game.ts";

const JOBS = [
  { id: "a", job: "Sweeping", wage: "2" },
  { id: "b", text: "No work here" },
  { id: "c", job: "Hauling", wage: "1d6 + 2" },
  { id: "d", job: "Sorting", wage: "3" },
];
const HERE = { place: "dock", entry: "a" };

function town(jobs: object[] = JOBS, setUp: SetUp = {}, fields: object = {}) {
  const places = {
    dock: place({ entries: jobs.map(entry) }),
    park: place({}),
    mine: place({ distance: 1, entries: jobs.map(entry) }),
  };
  return new Game({ places, ...setUp }).with(["rook", "vex"], { at: 2, ...fields });
}

function atDock(job: object, setUp: SetUp = {}) {
  const game = town([{ id: "a", ...job }], setUp);
  game.scenes("E", { place: "dock" });
  return game;
}

it("a place's jobs are listed with the best paid first", () => {
  expect(jobsAt(town().state, "dock", 2).map((job) => job.entry.job)).toEqual(["Hauling", "Sorting", "Sweeping"]);
});

describe("a scene of work", () => {
  it("gives each member the best job where they are, and rolls its wage", () => {
    const game = town();
    expect(
      game.play("scene", { place: "dock", work: true, each: [{ member: "vex", place: "park" }] }, [6]).slice(1),
    ).toEqual(["rook hired job:Hauling least:3 most:8", "rook earned money:8", "vex noWork"]);
    expect(game.rook.gold).toBe(8);
  });

  it("passes over a member who is not having an Encounter", () => {
    const each = [{ member: "rook", kind: "rest" }];
    expect(town(JOBS.slice(0, 1)).scenes("E", { place: "dock", work: true, each })).toEqual([
      "vex hired job:Sweeping least:2 most:2",
    ]);
  });

  it("is worked at the end of a journey, and not if the journey stops short", () => {
    const game = town();
    game.scenes("E", { place: "mine", work: true });
    expect([game.stack.next, game.rook.gold]).toEqual([4, 6]);
    const stopped = town(JOBS, {}, { deadline: 2 });
    expect(stopped.scenes("E", { place: "mine", work: true }).at(-1)).toBe("stopped at:3 why:deadline");
  });
});

describe("a wage", () => {
  it("throws each of its terms apart", () => {
    const game = atDock({ wage: "1d6 + 1d6 x 10" });
    game.play("work", { actor: "rook", ...HERE }, [2], [5]);
    expect(game.rook.gold).toBe(52);
  });

  it("is thrown apart from the test that it turns on, and afresh in each scene", () => {
    const game = atDock({ wage: "2d6", failedWage: "0" });
    game.play("work", { actor: "rook", ...HERE }, [1, 1], [5, 6]);
    game.scenes("E", { place: "dock" });
    game.play("work", { actor: "rook", ...HERE }, [1, 1], [2, 2]);
    expect(game.rook.gold).toBe(15);
  });

  it("may fill a purse to its limit", () => {
    const game = atDock({ wage: "2" }, { rook: { gold: LIMITS.money - 2 } });
    game.play("work", { actor: "rook", ...HERE });
    expect(game.rook.gold).toBe(LIMITS.money);
  });
});

describe("a shift", () => {
  it("is remembered for each member, the latest alone", () => {
    const game = atDock({ wage: "2" });
    game.play("work", HERE);
    game.scenes("E", { place: "dock" });
    game.play("work", { actor: "rook", ...HERE });
    expect(game.adventure.worked).toEqual([
      { id: "vex", at: 2 },
      { id: "rook", at: 3 },
    ]);
  });

  it("needs an adventure, and a member of it", () => {
    const idle = new Game();
    expect([idle.refusal("work", HERE), membersAt(idle.rulebook, idle.state, "")]).toEqual(["noAdventure", []]);
    expect(atDock({ wage: "2" }).refusal("work", { actor: "ada", ...HERE })).toBe("ada notMember");
  });
});

it("a hero's test at work names the job, and is harder when they are tired", () => {
  const game = atDock({ job: "Hauling", wage: "5", failedWage: "1" }, { rook: { skill: 7 } });
  game.scenes("EE", { place: "dock" });
  game.play("work", { actor: "rook", ...HERE }, [3, 4]);
  expect(game.told("test")).toMatchObject({ who: "rook", job: "Hauling", atWork: true, success: false });
  expect(game.rook.gold).toBe(1);
});
