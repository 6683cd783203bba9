import { RULEBOOK } from "../../src/rules/idle-hours.ts";
import { describe, expect, it } from "vitest";
import { quoteOf } from "../../src/rules/core/events";
import { dots, Game } from "./support/game";

function started() {
  const game = new Game({ ada: { dots: dots({ prowl: 2 }) }, ben: { dots: dots({ prowl: 2 }) } });
  game.play("startGroup", { kid: "ada", action: "prowl", friends: ["ben"] });
  return game;
}
const part = (kid: string, more = {}) => ({ kid, action: "prowl" as const, leader: "ada", ...more });

describe("a group action", () => {
  it("bills a roller the same whatever the others have rolled", () => {
    const [first, last] = [started(), started()];
    first.play("action", part("ben", { pushEffect: true }), [6, 1]);
    last.play("action", part("ada"), [2, 1]);
    expect(last.play("action", part("ben", { pushEffect: true }), [6, 1])).toContain("ada cost hours:1 reason:group");
    expect(quoteOf(RULEBOOK, last.events)).toBe(quoteOf(RULEBOOK, first.events));
  });

  it.each([
    [[6, 6], {}, "critical", "great"],
    [[4, 1], { pushEffect: true }, "partial", "great"],
    [[2, 1], { pushEffect: true }, "partial", "standard"],
  ])("takes the effect of its best roll: %o with %o", (faces, more, best, effect) => {
    const game = started();
    game.play("action", part("ada", more), faces);
    game.play("action", part("ben"), [5, 1]);
    expect(game.told("group")).toMatchObject({ best, effect, closed: true });
  });

  it("closes when the last member sits out, and not before", () => {
    const game = started();
    expect(game.as("ada").refusal("sitOut", { kid: "ben", leader: "ada" })).toBe("ben notYours");
    game.as("ben").play("sitOut", { kid: "ben", leader: "ada" });
    expect(game.told("group").closed).toBe(false);
    expect(game.refusal("action", part("ben"))).toBe("ben notInGroup");
    game.as("ada").play("action", part("ada"), [3, 1]);
    expect([game.told("group").closed, game.ada.idle, game.ada.groups]).toEqual([true, 1, []]);
  });

  it("cannot be sat out after the roll", () => {
    const game = started();
    game.play("action", part("ben"), [1, 1]);
    expect(game.refusal("sitOut", { kid: "ben", leader: "ada" })).toBe("ben notInGroup");
  });

  it("does not wait for a member who has gone home", () => {
    const game = started();
    game.play("goHome", { kid: "ben" });
    game.play("action", part("ada"), [6, 1]);
    expect(game.told("group")).toMatchObject({ best: "full", closed: true });
  });
});
