import { describe, expect, it } from "vitest";
import { dots, Game } from "./support/game";

const clocks = [{ id: "alarm", name: "Alarm", size: 4 }];
const KINDS = [
  [{ kind: "harm", amount: 2, text: "Sprain" }, { harm: [{ level: 2, name: "Sprain" }] }, 0],
  [{ kind: "hours", amount: 2 }, { idle: 2 }, 0],
  [{ kind: "care" }, { cares: 1 }, 0],
  [{ kind: "clock", amount: 2, clock: "alarm" }, {}, 2],
  [{ kind: "complication", text: "A dog barks" }, {}, 0],
] as const;
const UNTOUCHED = { harm: [], idle: 0, cares: 0 };

function looming(given: (typeof KINDS)[number][0]) {
  const game = new Game({ ada: { dots: dots({ hunt: 1 }) } }).with(["ada"], { clocks });
  game.play("consequence", { kid: "ada", ...given });
  return { game: game.as("ada"), faced: { kid: "ada", consequence: game.ada.consequences![0]!.id } };
}

describe("a consequence", () => {
  it("passes to a friend who protects the kid", () => {
    const game = new Game().with(["ada", "ben"]);
    game.play("consequence", { kid: "ada", kind: "hours", amount: 2 });
    game.play("protect", { kid: "ben", friend: "ada" });
    game.play("takeConsequence", { kid: "ben", consequence: game.told("looms").consequence.id });
    expect([game.ada, game.ben]).toMatchObject([
      { idle: 0, consequences: [] },
      { idle: 2, consequences: [] },
    ]);
  });
  it.each(KINDS)("%o waits until it is taken, and is taken once", (given, changed, ticks) => {
    const { game, faced } = looming(given);
    expect([game.ada, game.adventure.clocks]).toMatchObject([UNTOUCHED, [{ ticks: 0 }]]);
    game.play("takeConsequence", faced);
    expect([game.ada, game.adventure.clocks]).toMatchObject([{ ...UNTOUCHED, ...changed }, [{ ticks }]]);
    expect(game.refusal("takeConsequence", faced)).toBe("gone");
  });

  it.each(KINDS)("%o can be resisted, for 6 Hours less the best die", (given) => {
    const { game, faced } = looming(given);
    game.play("resist", { ...faced, attribute: "first" }, [5]);
    expect([game.ada, game.adventure.clocks]).toMatchObject([{ ...UNTOUCHED, idle: 1 }, [{ ticks: 0 }]]);
    expect(game.told("averted").consequence).toMatchObject(given);
    expect(game.refusal("takeConsequence", faced)).toBe("gone");
  });

  it("is the GM's to give and the kid's player's to take", () => {
    const { game, faced } = looming(KINDS[2][0]);
    expect(game.refusal("consequence", { kid: "ada", kind: "care" })).toBe("gmOnly");
    expect(game.as("ben").refusal("takeConsequence", faced)).toMatch(/notYours/);
  });

  it("needs the words of a complication, and a clock that exists", () => {
    const game = new Game().with(["ada"], { clocks });
    expect([
      game.refusal("consequence", { kid: "ada", kind: "complication" }),
      game.refusal("consequence", { kid: "ada", kind: "clock", clock: "other" }),
    ]).toEqual(["blank field:text", "gone"]);
  });

  it("can still be taken once its clock is gone, and lapses with the adventure", () => {
    const { game, faced } = looming(KINDS[3][0]);
    game.asGm().play("removeClock", { clock: "alarm" });
    expect(game.play("takeConsequence", faced)).toEqual(["ada befell"]);
    game.play("consequence", { kid: "ada", kind: "care" });
    game.play("end", {});
    expect(game.ada).toMatchObject({ consequences: [], cares: 0 });
  });
});

describe("a roll", () => {
  it("says what was attempted, in the player's words or the GM's", () => {
    const game = new Game();
    game.play("action", { kid: "ada", action: "tinker", attempt: "Pick the booth lock" });
    expect(game.told("action").attempt).toBe("Pick the booth lock");
    game.play("ask", { kid: "ada", action: "prowl", text: "Slip past" });
    game.play("action", { kid: "ada", action: "prowl", ask: game.ada.asks[0]!.id });
    expect(game.told("action").attempt).toBe("Slip past");
  });
});
