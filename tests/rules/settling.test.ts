import { RULEBOOK } from "../../src/rules/idle-hours.ts";
import { describe, expect, it } from "vitest";
import { helpForecast } from "../../src/rules/kid/action-roll.ts";
import { dots, Game, matured, perk } from "./support/game.ts";

const party = () =>
  new Game({ ada: { dots: dots({ hunt: 1 }) }, ben: { dots: dots({ hunt: 1 }) } }).with(["ada", "ben"]);
const give = (game: Game, roll: string, more = {}) =>
  game.play("consequence", { kid: "ada", kind: "care", roll, ...more });
const resist = (game: Game, about: object, kid = "ada") =>
  game.play("resist", { kid, attribute: "first", ...about }, [5]);
const rollsWaiting = (kid) => kid.consequences.map(({ roll }) => roll);

describe("resisting", () => {
  it("a roll settles that roll's consequence, and not a newer one", () => {
    const game = party();
    give(game, "climb");
    give(game, "fib");
    resist(game, { roll: "climb" });
    expect([rollsWaiting(game.ada), game.ada.idle]).toEqual([["fib"], 1]);
  });

  it("with nothing named settles the newest, unless it is about something else", () => {
    const game = party();
    give(game, "climb");
    give(game, "fib");
    resist(game, { unlisted: true });
    expect(rollsWaiting(game.ada)).toEqual(["climb", "fib"]);
    resist(game, {});
    expect(rollsWaiting(game.ada)).toEqual(["climb"]);
  });

  it("before the GM has chosen settles the first consequence of that roll, and no other", () => {
    const game = party();
    resist(game, { roll: "climb" });
    expect(game.told("braced")).toEqual({ type: "braced", who: "ada", follows: "climb" });
    give(game, "fib");
    give(game, "climb");
    expect(game.told("averted").consequence.roll).toBe("climb");
    expect(rollsWaiting(game.ada)).toEqual(["fib"]);
    give(game, "climb", { kind: "hours" });
    expect(rollsWaiting(game.ada)).toEqual(["fib", "climb"]);
  });

  it.each([
    ["resisted in advance", (game: Game) => resist(game, { roll: "climb" })],
    ["taken over in advance", (game: Game) => game.play("protect", { kid: "ben", friend: "ada", roll: "climb" })],
    [
      "taken",
      (game: Game) => {
        give(game, "climb");
        game.play("takeConsequence", { kid: "ada", consequence: game.told("looms").consequence.id });
      },
    ],
  ])("is not paid for again once the consequence has been %s", (_how, settle) => {
    const game = party();
    settle(game);
    expect(game.refusal("resist", { kid: "ada", attribute: "first", roll: "climb" })).toBe("settled");
    expect(game.refusal("protect", { kid: "ben", friend: "ada", roll: "climb" })).toBe("settled");
  });

  it("remembers only the last thirty rolls", () => {
    const game = party();
    for (let roll = 1; roll <= 31; roll++) give(game, `roll ${roll}`);
    expect(game.ada.aftermaths!.map(({ id }) => id)).toEqual(rollsWaiting(game.ada).slice(1));
  });
});

describe("protecting", () => {
  it("takes the consequence of its own roll", () => {
    const game = party();
    give(game, "climb");
    give(game, "fib");
    game.play("protect", { kid: "ben", friend: "ada", roll: "climb" });
    expect([rollsWaiting(game.ada), rollsWaiting(game.ben)]).toEqual([["fib"], ["climb"]]);
  });

  it("before the GM has chosen sends the first consequence to the protector", () => {
    const game = party();
    game.play("protect", { kid: "ben", friend: "ada", roll: "climb" });
    give(game, "climb");
    give(game, "climb", { kind: "hours" });
    expect([game.ada, game.ben].map((kid) => kid.consequences!.map(({ kind }) => kind))).toEqual([["hours"], ["care"]]);
  });

  it("before the GM has chosen leaves it with the friend, if the protector has gone home by then", () => {
    const game = party();
    game.play("protect", { kid: "ben", friend: "ada", roll: "climb" });
    game.play("goHome", { kid: "ben" });
    give(game, "climb", { kind: "hours" });
    expect([rollsWaiting(game.ada), rollsWaiting(game.ben)]).toEqual([["climb"], []]);
  });

  it("can be followed by the protector's own resistance, all before the GM has chosen", () => {
    const game = party();
    game.play("protect", { kid: "ben", friend: "ada", roll: "climb" });
    resist(game, { roll: "climb" }, "ben");
    give(game, "climb");
    expect(game.told("averted").who).toBe("ben");
    expect([rollsWaiting(game.ada), rollsWaiting(game.ben)]).toEqual([[], []]);
  });
});

describe("taking a consequence", () => {
  const take = (game: Game, more = {}) =>
    game.play("takeConsequence", { kid: "ada", consequence: game.ada.consequences![0]!.id, ...more });

  it("marks harm that has no words", () => {
    const game = party();
    give(game, "climb", { kind: "harm" });
    take(game);
    expect(game.ada.harm).toMatchObject([{ level: 1, name: "" }]);
  });

  it.each([
    [3, 1],
    [1, 0],
  ])("of 2 Bucks leaves a kid who had %i with %i", (bucks, left) => {
    const game = new Game({ ada: { bucks } });
    give(game, "", { kind: "bucks", amount: 2 });
    take(game);
    expect(game.ada.bucks).toBe(left);
  });

  it("lets a kid with a Maturity mark a Care in place of its Hours", () => {
    const game = new Game({ ada: { maturities: matured("reasoned") } });
    give(game, "", { kind: "hours", amount: 3 });
    take(game, { care: true });
    expect(game.ada).toMatchObject({ idle: 0, cares: 1 });
  });

  it("is private if the consequence was", () => {
    const game = party();
    give(game, "climb", { private: true });
    expect(game.told("inPrivate").who).toBe("ada");
    take(game);
    expect(game.told("inPrivate").who).toBe("ada");
  });
});

describe("a group action that waits for one kid", () => {
  function waitingForBen() {
    const game = party();
    game.play("startGroup", { kid: "ada", action: "hunt", friends: ["ben"] });
    game.play("action", { kid: "ada", action: "hunt", leader: "ada" }, [2]);
    return game;
  }

  it.each([
    ["goHome", { kid: "ben" }],
    ["harm", { kid: "ben", level: 4, name: "Fall" }],
    ["setWhere", { kid: "ben", where: "home" }],
    ["removeMember", { actor: "ben" }],
  ] as const)("closes, and charges its leader, when %s takes them away", (type, fields) => {
    const game = waitingForBen();
    game.play(type, fields);
    expect(game.told("group")).toMatchObject({ closed: true, best: "bad" });
    expect(game.ada).toMatchObject({ groups: [], idle: 1 });
  });

  it("can be closed by its leader when a roll has taken them home", () => {
    const game = waitingForBen();
    game.play("setWhere", { kid: "ben", where: "late" });
    game.play("correct", { actor: "ben", track: "idle", value: 10 });
    game.play("correct", { actor: "ben", track: "midnight", value: 5 });
    expect(game.as("ada").refusal("closeGroup", { kid: "ada" })).toBe("gmOnly");
    resist(game.as("ada", "ben"), {}, "ben");
    expect([game.ben.where, game.ada.groups.length]).toEqual(["home", 1]);
    game.as("ada").play("closeGroup", { kid: "ada" });
    expect(game.ada).toMatchObject({ groups: [], idle: 1 });
  });
});

it("the price of help is what the helper would pay", () => {
  const game = new Game({ ben: { perks: [perk({ bends: "help", limit: "day" })] } });
  expect(helpForecast(RULEBOOK, game.state, "ada")).toMatchObject([{ type: "cost", hours: 1 }]);
  expect(helpForecast(RULEBOOK, game.state, "ben").map(({ type }) => type)).toEqual(["used"]);
});
