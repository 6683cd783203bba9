import { describe, expect, it } from "vitest";
import { dots, entry, Game, place } from "./support/game.ts";

/** Ada works in the last of these Encounters. */
function worked(job: object, scenes = "E", skills = { tinker: 3, sway: 1 }) {
  const yard = place({ entries: [entry({ wage: "6", failedWage: "1", ...job })] });
  const game = new Game({ places: { yard }, ada: { dots: dots(skills) } }).with(["ada"], { at: 2 });
  game.scenes(scenes, { place: "yard" });
  game.play("work", { place: "yard", entry: "all" });
  return game.told("action");
}

describe("a kid's roll at work", () => {
  it("is controlled, of standard effect, and named for the job", () => {
    expect(worked({ job: "Mending nets", action: "sway" })).toMatchObject({
      who: "ada",
      action: "sway",
      position: "controlled",
      effect: "standard",
      atWork: true,
      attempt: "Mending nets",
    });
    expect(worked({})).not.toHaveProperty("attempt");
  });

  it("loses dice to fatigue and to the test's modifier, and says so", () => {
    expect(worked({ test: "Knots", modifier: -2 }, "EEE").roll).toMatchObject({
      sources: [
        { why: "dots", amount: 3 },
        { why: "fatigue", amount: -1 },
        { why: "place", amount: -1, name: "Knots" },
      ],
      faces: [4],
    });
  });

  it("takes the first of two actions that are as good as each other", () => {
    expect(worked({}, "E", { tinker: 2, sway: 2 }).action).toBe("tinker");
  });
});
