import { describe, expect, it } from "vitest";
import { Game } from "./support/game";

const hero = "rook";
const specials = [
  { name: "Climb", rating: 1 },
  { name: "Locks", rating: 2 },
];

describe("an unopposed test", () => {
  it.each([
    [0, [3, 4], true],
    [0, [4, 4], false],
    [-9, [1, 1], true],
    [-9, [1, 2], false],
    [9, [6, 6], false],
    [9, [6, 5], true],
  ])("at Skill 7 with %i, on %o, passes: %s", (modifier, faces, success) => {
    expect(new Game().play("test", { hero, modifier }, faces)).toEqual([`rook test success:${success}`]);
  });

  it("names where each point came from, and fatigue can be unticked", () => {
    const game = new Game({ rook: { specials } }).with([hero]);
    game.scenes("EEE");
    game.play("test", { hero, special: "Locks", test: "Safe", modifier: -4 });
    expect(game.told("test").attempt.sources).toEqual([
      { why: "skill", amount: 7 },
      { why: "special", amount: 2, name: "Locks" },
      { why: "fatigue", amount: -1 },
      { why: "place", amount: -4, name: "Safe" },
    ]);
    game.play("test", { hero, fatigue: false, modifier: 1 });
    expect(game.told("test").attempt.sources.map(({ why }) => why)).toEqual(["skill", "bonus"]);
    expect(game.refusal("test", { hero, special: "Swim" })).toBe("gone");
  });
});

describe("Luck", () => {
  it("ignores fatigue, and drops by 1 to no less than 0", () => {
    const game = new Game({ vex: { luck: 0 } }).with([hero]);
    game.scenes("EEE");
    expect(game.play("luck", { hero }, [4, 5])).toEqual(["rook luck success:true", "rook luckSpent count:1"]);
    expect(game.told("luck").attempt.sources).toEqual([{ why: "luck", amount: 9 }]);
    expect(game.play("luck", { hero }, [4, 5])).toContain("rook luck success:false");
    expect(game.play("luck", { hero: "vex" }, [1, 1])).toEqual(["vex luck success:false"]);
  });
});

describe("an opposed test", () => {
  it.each([
    [[4, 5], "win"],
    [[4, 4], "tie"],
    [[4, 3], "lose"],
  ])("on %o against a tired, skilled opponent's 7 is a %s", (faces, verdict) => {
    const game = new Game({ vex: { specials } }).with(["vex"]);
    game.scenes("EEE");
    expect(game.as(hero).play("oppose", { hero, opponent: "vex", theirSpecial: "Locks" }, faces, [3, 4])).toEqual([
      `rook opposed opponent:vex verdict:${verdict}`,
    ]);
  });

  it("waits on its card for one answer from somebody else", () => {
    const game = new Game();
    expect(game.refusal("oppose", { hero, opponent: hero })).toBe("notAFriend");
    expect(game.play("oppose", { hero }, [2, 2])).toEqual(["rook challenge id:c1"]);
    const answer = { hero: "vex", challenger: hero, challenge: "c1" };
    expect(game.refusal("answerTest", { ...answer, hero })).toBe("notAFriend");
    expect(game.as("vex").play("answerTest", answer, [2, 3])).toEqual(["rook opposed opponent:vex verdict:lose"]);
    expect([game.thread, game.rook.challenges]).toEqual(["c1", []]);
    expect(game.refusal("answerTest", answer)).toBe("gone");
  });
});

describe("special skills", () => {
  it("are added, changed under any capitals, and removed", () => {
    const game = new Game({ rook: { specials } });
    game.play("setSpecial", { hero, name: "LOCKS ", rating: 3 });
    game.play("setSpecial", { hero, name: "Swim", rating: 1 });
    game.play("removeSpecial", { hero, name: "Climb" });
    expect(game.rook.specials).toEqual([
      { name: "Locks", rating: 3 },
      { name: "Swim", rating: 1 },
    ]);
  });
});

it("an opposed test that waits can be withdrawn, and ends with the adventure", () => {
  const game = new Game().with(["rook"]);
  game.play("oppose", { hero: "rook" });
  expect(game.as("rook").play("withdrawTest", { hero: "rook" })).toEqual(["rook withdrawn"]);
  expect([game.thread, game.refusal("withdrawTest", { hero: "rook" })]).toEqual(["c2", "gone"]);
  game.play("oppose", { hero: "rook" });
  game.asGm().play("end", {});
  expect(game.rook.challenges).toEqual([]);
});

it("a hero who does not exist is missing", () => {
  expect(new Game().refusal("luck", { hero: "nobody" })).toBe("missing");
});
