import { describe, expect, it } from "vitest";
import type { Perk } from "../../src/rules/kid/perk";
import { dots, Game, perk, type SetUp } from "./support/game";

function able(bends: Perk["bends"], amount: number, limit: Perk["limit"], ada: SetUp["ada"] = {}, at = 2) {
  const perks = [perk({ kind: "ability", name: "Knack", bends, amount, limit })];
  const sneaky = { dots: dots({ prowl: 1 }) };
  const game = new Game({ ada: { ...sneaky, ...ada, perks }, ben: sneaky, options: { curfew: "on" } });
  return game.with(["ada", "ben"], { at });
}

describe("an ability that bends a rule", () => {
  it("takes Hours off one flashback a day, and is not spent on a free one", () => {
    const game = able("flashback", 2, "day", {}, 9);
    const after = (hours: number) => game.play("flashback", { kid: "ada", hours }) && game.ada.idle;
    expect([after(0), after(3), after(2)]).toEqual([0, 1, 3]);
    game.scenes("ESSSM");
    expect([after(1), after(1)]).toEqual([0, 1]);
  });

  it("lets one Rest a day clear an Idle Hour, if there is one to clear", () => {
    const game = able("rest", 1, "day");
    game.scenes("R");
    game.play("spend", { kid: "ada", hours: 3 });
    expect(["E", "R", "R"].map((letter) => game.scenes(letter) && game.ada.idle)).toEqual([3, 2, 2]);
  });

  it("lets a kid stay out once an adventure without being late", () => {
    const game = able("stayOut", 1, "adventure", {}, 10);
    const stayOut = () => game.scenes("R") && game.play("answerCall", { kid: "ada", answer: "stay" }) && game.ada;
    expect(stayOut()).toMatchObject({ where: "out", midnight: 0, idle: 0, question: null });
    expect(stayOut()).toMatchObject({ where: "late", midnight: 1 });
  });

  it("spares a leader the Hours for their group's failures", () => {
    const game = able("lead", 3, "day");
    const lead = () => {
      game.play("startGroup", { kid: "ada", action: "prowl", friends: ["ben"] });
      for (const kid of ["ada", "ben"]) game.play("action", { kid, action: "prowl", leader: "ada" }, [1]);
      return game.ada.idle;
    };
    expect([lead(), lead()]).toEqual([0, 2]);
  });

  it("makes one help a day free", () => {
    const game = able("help", 1, "day");
    const help = () => {
      game.play("offerHelp", { kid: "ada", friend: "ben" });
      game.play("action", { kid: "ben", action: "prowl", helper: "ada" });
      return [game.told("action").roll.faces.length, game.ada.idle];
    };
    expect([help(), help()]).toEqual([
      [2, 0],
      [2, 1],
    ]);
  });

  it("adds dice to one homecoming an adventure", () => {
    const game = able("homecoming", 2, "adventure", { midnight: 3 });
    const comeHome = () => {
      game.play("setWhere", { kid: "ada", where: "late" });
      game.play("goHome", { kid: "ada" });
      game.play("homecoming", { kid: "ada" });
      return game.told("homecoming").roll.faces.length;
    };
    expect([comeHome(), comeHome()]).toEqual([5, 3]);
  });

  it("bends no other rule, and cannot be used up by hand", () => {
    const game = able("help", 1, "day");
    game.play("flashback", { kid: "ada", hours: 2 });
    expect(game.ada).toMatchObject({ idle: 2, perks: [{ usedOn: 0 }] });
    expect(game.refusal("usePerk", { kid: "ada", perk: "kite" })).not.toBe("accepted");
  });
});
