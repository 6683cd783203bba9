import { describe, expect, it } from "vitest";
import { memberAt } from "../../src/rules/day-stack/member.ts";
import { mostEncounters } from "../../src/rules/day-stack/planner.ts";
import { fatigueOn } from "../../src/rules/day-stack/stack.ts";
import { entry, place } from "./support/game.ts";
import { hosting, stamina } from "./support/hosting.ts";

/** Ansa is in a city whose scenes only pass the time. */
function timeOnly(at: number) {
  const { game, now } = hosting({ gauge: stamina(5), money: 5, food: 1 }, at, {});
  const dock = place({ entries: [entry({ wage: "2" })] });
  const { options, places } = game.state;
  game.state = { ...game.state, options: { ...options, timeOnly: true }, places: { ...places, dock } };
  return { game, now, seat: () => game.stack.members[0]! };
}

describe("with time only", () => {
  it("the planner counts no cost for a day flat out", () => {
    const flatOut = (isTimeOnly) => mostEncounters({ next: 1, party: [], timeOnly: isTimeOnly }, 12, "flatOut");
    expect(flatOut(true)).toMatchObject({ encounters: 12, losses: 0, fatigue: 0 });
    expect(Math.min(flatOut(false).losses, flatOut(false).fatigue)).toBeGreaterThan(0);
  });
  it("nobody eats, pays, tires or takes a loss", () => {
    const { game, now } = timeOnly(1);
    const before = now();
    expect("MMEEEEEERRS".split("").flatMap((kind) => game.scenes(kind, { place: "inn" }))).toEqual([]);
    expect(now()).toEqual(before);
  });

  it("an Encounter can be worked in, and no other scene can", () => {
    const { game } = timeOnly(1);
    game.scenes("EEE", { place: "dock" });
    expect([fatigueOn(game.state, "ansa"), game.refusal("work", { place: "dock", entry: "all" })]).toEqual([
      0,
      "accepted",
    ]);
    game.scenes("R", { place: "dock" });
    expect(game.refusal("work", { place: "dock", entry: "all" })).toBe("ansa noEncounter");
  });

  it("the third Sleep in a row is a full night, and a broken night starts again", () => {
    const { game } = timeOnly(1);
    expect("SSRSSSS".split("").map((kind) => game.scenes(kind))).toEqual([[], [], [], [], [], ["ansa fullNight"], []]);
  });

  it("a bed is given for as long as they sleep, and no other is offered", () => {
    const { game, seat } = timeOnly(10);
    game.scenes("S", { place: "inn" });
    expect(seat()).toMatchObject({ bed: "given", place: "inn" });
    game.scenes("R");
    expect(seat()).toMatchObject({ bed: null, place: "" });
    expect(memberAt(game.rulebook, game.state, "ansa")!.beds).toEqual(["given"]);
  });
});
