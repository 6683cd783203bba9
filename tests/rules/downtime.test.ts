import { describe, expect, it } from "vitest";
import { dots, Game } from "./support/game";

const kid = "ada";
const xp = { first: 0, second: 0, third: 0, playbook: 0 };
const levels = (game: Game) => game.ada.harm.map(({ level }) => level);
const hurt = (game: Game, level: number) => game.play("harm", { kid, level, name: "Graze" });

describe("harm", () => {
  it("moves up from a full row, and past the top sends the kid home", () => {
    const game = new Game({ ada: { idle: 4 } });
    expect(hurt(game, 2)).toEqual(["ada harmed level:2 name:Graze"]);
    for (let more = 0; more < 4; more++) hurt(game, 1);
    expect(levels(game)).toEqual([2, 1, 1, 2, 3]);
    expect(hurt(game, 1)).toEqual(["ada hurtHome name:Graze", "ada gotHome"]);
    expect(hurt(game, 4)).toEqual(["ada hurtHome name:Graze"]);
  });

  it("settles a late kid's call before it sends them home", () => {
    const game = new Game({ ada: { where: "late", idle: 10, midnight: 4, question: "call", owed: 2 } });
    hurt(game, 4);
    expect(game.ada).toMatchObject({ where: "home", midnight: 6, question: "homecoming" });
  });

  it("can be rubbed out", () => {
    const game = new Game();
    hurt(game, 1);
    hurt(game, 3);
    game.play("clearHarm", { kid, harm: "c1" });
    expect(game.ada.harm).toEqual([{ id: "c2", level: 3, name: "Graze" }]);
  });

  it("drops a level for each full healing clock", () => {
    const game = new Game({ ada: { healing: 2, dots: dots({ tinker: 2 }) } });
    const recover = { kid, action: "tinker" } as const;
    expect(game.refusal("recover", recover)).toBe("ada unhurt");
    hurt(game, 1);
    hurt(game, 3);
    expect(game.play("recover", recover, [1, 1])).toEqual(["ada recover action:tinker", "ada healing count:1"]);
    expect(game.play("recover", recover, [6, 6]).slice(1)).toEqual(["ada healing count:5", "ada healed", "ada healed"]);
    expect([levels(game), game.ada.healing]).toEqual([[1], 0]);
    game.play("recover", recover, [6, 6]);
    expect(levels(game)).toEqual([]);
  });
});

describe("downtime", () => {
  it("holds two activities, and more with the GM's click", () => {
    const game = new Game().as(kid);
    expect(game.play("train", { kid, track: "first" })).toEqual(["ada trained", "ada xp count:1 track:first"]);
    expect(game.refusal("train", { kid, track: "first" })).toBe("ada trained");
    expect(game.play("chore", { kid })).toEqual(["ada chore"]);
    expect(game.refusal("chore", { kid })).toBe("ada noDowntime");
    game.asGm().play("train", { kid, track: "first" });
    expect(game.ada).toMatchObject({ xp: { first: 2 }, downtime: ["first", "chore"] });
  });

  it("needs the GM during an adventure, and is then not counted", () => {
    const game = new Game({ ada: { where: "home", midnight: 3 } }).with([kid]).as(kid);
    expect(game.refusal("chore", { kid })).toBe("ada duringAdventure");
    expect(game.play("askChore", { kid })).toEqual(["ada choreAsked"]);
    expect(game.refusal("askChore", { kid })).toBe("ada questionOpen");
    expect(game.asGm().play("chore", { kid })).toEqual(["ada chore", "ada midnightCleared hours:3"]);
    expect(game.ada).toMatchObject({ wantsChore: false, downtime: [] });
  });

  it("lets a request for a chore be declined, once", () => {
    const game = new Game({ ada: { wantsChore: true } });
    expect(game.play("declineChore", { kid })).toEqual(["ada choreDeclined"]);
    expect(game.refusal("declineChore", { kid })).toBe("ada noSuchQuestion");
  });

  it.each(["chore", "askChore"] as const)("refuses %s while late or with a question open", (type) => {
    const game = new Game({ ada: { where: "late" }, ben: { where: "home", question: "critical" } });
    expect(game.refusal(type, { kid })).toBe("ada isLate");
    expect(game.refusal(type, { kid: "ben" })).toBe("ben questionOpen");
  });

  it("can roll the lowest attribute for a chore", () => {
    const ada = { midnight: 5, dots: dots({ hunt: 1, study: 1, prowl: 2, sway: 1, attune: 1 }) };
    const game = new Game({ ada, options: { chore: "roll" } });
    expect(game.play("chore", { kid }, [3])).toEqual(["ada chore", "ada choreRoll", "ada midnightCleared hours:3"]);
    expect(game.told("choreRoll").roll.sources).toEqual([{ why: "rating", amount: 1 }]);
    expect(game.ada.midnight).toBe(2);
  });

  it("ticks a project 1, 2, 3 or 5, up to its size", () => {
    const game = new Game();
    game.play("addProject", { kid, name: "Raft", size: 12 });
    const work = { kid, action: "tinker", bonus: 2, project: "c1" } as const;
    const ticks = [
      [3, 1],
      [4, 1],
      [6, 1],
      [6, 6],
    ].map((faces) => game.play("project", work, faces).slice(1));
    expect(ticks).toEqual([1, 3, 6, 11].map((count) => [`ada progress count:${count} name:Raft size:12`]));
    expect(game.told("project").roll.sources).toEqual([
      { why: "dots", amount: 0 },
      { why: "bonus", amount: 2 },
    ]);
    expect(game.refusal("project", { ...work, action: "invent" })).toBe("notInSet");
    expect(game.play("project", work).slice(1)).toEqual([
      "ada progress count:12 name:Raft size:12",
      "ada projectDone name:Raft",
    ]);
    expect(game.refusal("project", work)).toBe("projectDone");
    game.play("removeProject", { kid, project: "c1" });
    expect(game.ada.projects).toEqual([]);
  });
});

describe("XP", () => {
  it("is asked for once at the end of a game night", () => {
    const game = new Game().with([kid, "rook"]);
    expect(game.play("endNight", { kids: ["ben", "ben"] })).toEqual(["ben reviewDue"]);
    expect(game.refusal("review", { kid })).toBe("ada noSuchQuestion");
    expect(game.play("endNight", {})).toEqual(["ada reviewDue"]);
    const marks = [
      { track: "playbook" as const, xp: 2 },
      { track: "third" as const, xp: 0 },
    ];
    expect(game.as(kid).play("review", { kid, marks })).toEqual(["ada reviewed", "ada xp count:2 track:playbook"]);
    expect(game.refusal("review", { kid, marks })).toBe("ada noSuchQuestion");
  });

  it("buys a dot for 6, up to the fourth, and the rest carries over", () => {
    const game = new Game({ ada: { xp: { ...xp, first: 13 }, dots: dots({ hunt: 3 }) } });
    expect(game.play("advance", { kid, action: "hunt" })).toEqual([
      "ada advanced action:hunt dots:4",
      "ada xpSpent count:6",
    ]);
    expect(game.refusal("advance", { kid, action: "hunt" })).toBe("mostDots most:4");
    game.play("advance", { kid, action: "study" });
    expect(game.ada.xp.first).toBe(1);
    expect(game.refusal("advance", { kid, action: "study" })).toBe("ada needsXp least:6");
  });

  it("buys an ability for 8", () => {
    const game = new Game({ ada: { xp: { ...xp, playbook: 8 } } });
    const buy = (name: string) => ({ kid, perk: { kind: "ability", name }, withXp: true }) as const;
    expect(game.play("takePerk", buy("Bold"))).toEqual(["ada took name:Bold", "ada xpSpent count:8"]);
    expect(game.refusal("takePerk", buy("Quick"))).toBe("ada needsXp least:8");
  });
});

it("keeps each game night's XP questions until they are answered", () => {
  const game = new Game();
  game.play("endNight", { kids: ["ada"] });
  expect(game.play("endNight", { kids: ["ada"] })).toEqual(["ada reviewDue", "ada reviewsOwed count:2"]);
  const answer = { kid: "ada", marks: [{ track: "first" as const, xp: 2 }] };
  game.play("review", answer);
  game.play("review", answer);
  expect([game.ada.xp.first, game.refusal("review", answer)]).toEqual([4, "ada noSuchQuestion"]);
});
