import { describe, expect, it } from "vitest";
import { isCurrent, isUnsettled } from "../../src/rules/kid/consequences.ts";
import { Game } from "./support/game.ts";

const kid = "ada";
const clocks = [
  { id: "alarm", name: "Alarm", size: 4 },
  { id: "tide", name: "Tide", size: 4 },
  { id: "plot", name: "Plot", size: 4, hidden: true },
];
const table = () => new Game({ ada: { bucks: 3 } }).with([kid, "ben"], { clocks });
const waiting = (game: Game) => game.ada.consequences.map(({ text }) => text);

/** Three consequences wait, c2 to c4, each from a roll of its own. */
function troubled() {
  const game = table();
  for (const text of ["a", "b", "c"]) game.play("consequence", { kid, kind: "complication", text, roll: text });
  return game;
}

describe("one answer settles one consequence", () => {
  it("which is the one named, though others are older and newer", () => {
    const game = troubled();
    game.play("takeConsequence", { kid, consequence: "c3" });
    expect(waiting(game)).toEqual(["a", "c"]);
    game.play("resist", { kid, attribute: "first", consequence: "c2" });
    expect(waiting(game)).toEqual(["c"]);
  });

  it("or that of the roll named", () => {
    const game = troubled();
    game.play("resist", { kid, attribute: "first", roll: "b" });
    expect(waiting(game)).toEqual(["a", "c"]);
  });

  it("and a roll can be answered until its own consequence has gone", () => {
    const game = troubled();
    game.play("takeConsequence", { kid, consequence: "c3" });
    expect(["a", "b", "new"].map((roll) => isUnsettled(game.ada, roll))).toEqual([true, false, true]);
  });
});

describe("protecting a friend", () => {
  it("before the GM has chosen names the roll, and is told again when the consequence comes", () => {
    const game = table();
    expect(game.play("protect", { kid: "ben", friend: kid, roll: "r" })).toEqual(["ben protects follows:r friend:ada"]);
    const giving = () => game.play("consequence", { kid, kind: "care", roll: "r" });
    expect([giving(), giving()]).toEqual([["ben protects friend:ada", "ben looms"], ["ada looms"]]);
  });

  it("afterwards moves the consequence at once", () => {
    const told = troubled().play("protect", { kid: "ben", friend: kid, roll: "a" });
    expect(told).toEqual(["ben protects friend:ada", "ben looms"]);
  });

  it("from something that was only said aloud changes nothing", () => {
    const game = troubled();
    const { ada } = game;
    game.play("protect", { kid: "ben", friend: kid, unlisted: true });
    expect(game.ada).toEqual(ada);
  });
});

describe("a consequence", () => {
  it("names its clock, unless the players cannot see that", () => {
    const giving = (clock: string) => table().play("consequence", { kid, kind: "clock", clock });
    expect([giving("tide"), giving("plot")]).toEqual([["ada looms clockName:Tide"], ["ada looms"]]);
  });

  it("ticks its own clock, and takes no Bucks", () => {
    const game = table();
    game.play("consequence", { kid, kind: "clock", clock: "tide", amount: 2 });
    game.play("takeConsequence", { kid, consequence: "c2" });
    expect([game.adventure.clocks.map(({ ticks }) => ticks), game.ada.bucks]).toEqual([[0, 2, 0], 3]);
  });

  it("that is a complication marks nothing, whatever else it was given", () => {
    const game = table();
    game.play("consequence", { kid, kind: "complication", text: "A dog barks", clock: "tide" });
    game.play("takeConsequence", { kid, consequence: "c2" });
    expect([game.adventure.clocks.map(({ ticks }) => ticks), game.ada.bucks]).toEqual([[0, 0, 0], 3]);
  });

  it("in Hours is a charge", () => {
    const game = table();
    game.play("consequence", { kid, kind: "hours", amount: 2 });
    expect(game.play("takeConsequence", { kid, consequence: "c2" })).toEqual(["ada cost hours:2 reason:charge"]);
  });

  it("from no roll leaves no roll to remember", () => {
    const game = table();
    game.play("consequence", { kid, kind: "care" });
    expect(game.ada.aftermaths).toEqual([]);
  });

  it("can have no clock between adventures", () => {
    expect(new Game().refusal("consequence", { kid, kind: "clock", clock: "tide" })).toBe("gone");
  });
});

it("nothing more comes of a roll once its adventure has ended", () => {
  const game = table();
  const roll = () => (game.play("action", { kid, action: "hunt" }), game.told("action"));
  const first = roll();
  expect(isCurrent(game.state, first)).toBe(true);
  game.play("end", {});
  const second = roll();
  expect([first, second].map((each) => isCurrent(game.state, each))).toEqual([false, true]);
});
