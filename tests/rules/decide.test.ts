import { RULEBOOK } from "../../src/rules/idle-hours.ts";
import { describe, expect, it } from "vitest";
import type { Command } from "../../src/rules/core/rulebook";
import { decide, rehearse } from "../../src/rules/core/decide";
import type { Throw } from "../../src/rules/core/dice";
import { quoteOf } from "../../src/rules/core/events";
import type { GameEvent } from "../../src/rules/core/events";
import { CHOICES, DEFAULT_OPTIONS } from "../../src/rules/idle-hours";
import { Game, line, playerOf } from "./support/game";

const kid = "ada";
const table = () => new Game().with([kid, "rook"]);

function answerTo(command: unknown, dice: unknown[] = [], sender = playerOf(kid)) {
  // Commands and dice come off the wire, so they may be anything.
  const decision = decide(RULEBOOK, table().state, command as Command, { sender, dice: dice as Throw[] });
  return decision.ok ? "accepted" : line({ ...decision.refusal });
}

describe("a command's shape", () => {
  it.each([
    [null],
    [undefined],
    ["spend"],
    [{}],
    [{ type: "constructor" }],
    [{ type: ["end"] }],
    [{ type: { toString: 1 } }],
  ])("%j is no command", (command) => expect(answerTo(command)).toBe("unknownCommand"));

  it.each([
    [{ hours: 100 }, "tooHigh field:hours most:99"],
    [{ hours: -1 }, "tooLow field:hours least:0"],
    [{ hours: 1.5 }, "notWhole field:hours"],
    [{ hours: "2" }, "notWhole field:hours"],
    [{ kid: " " }, "blank field:kid"],
    [{ kid: "a".repeat(201) }, "tooLong field:kid most:200"],
    [{ kid: "constructor" }, "missing"],
    [{ care: "yes" }, "badField field:care"],
    [{ extra: 1 }, "badField field:extra"],
  ])("%j is refused as %s", (fields, refusal) => {
    expect(answerTo({ type: "spend", kid, hours: 1, ...fields })).toBe(refusal);
  });

  it("names the innermost field at fault", () => {
    expect(answerTo({ type: "review", kid, marks: [{ track: "first", xp: 3 }] })).toBe("tooHigh field:xp most:2");
    expect(answerTo({ type: "action", kid, action: "hunt", tags: [9] })).toBe("tooHigh field:tags most:3");
  });

  it("cannot grow a list without end", () => {
    const specials = Array.from({ length: 99 }, (_, index) => ({ name: `Skill ${index}`, rating: 1 }));
    const game = new Game({ rook: { specials } });
    game.play("setSpecial", { hero: "rook", name: "Swim", rating: 1 });
    expect(game.refusal("setSpecial", { hero: "rook", name: "Dive", rating: 1 })).toBe("listFull most:100");
  });
});

describe("a command's sender", () => {
  it.each<Command>([
    { type: "charge", kid, hours: 1 },
    { type: "ask", kid, action: "hunt" },
    { type: "bringBack", kid },
    { type: "setWhere", kid, where: "out" },
    { type: "start", name: "Mine" },
    { type: "scene" },
    { type: "addMember", actor: "ben" },
    { type: "removeMember", actor: kid },
    { type: "moveDeadline", deadline: 99 },
    { type: "endNight" },
    { type: "end" },
    { type: "pin", at: 5, text: "Rain" },
    { type: "addClock", name: "Storm", size: 4 },
    { type: "note", text: "Hello" },
    { type: "look", place: "inn", at: 1 },
    { type: "reveal", place: "inn" },
    { type: "forgive", actor: kid, debt: "loan" },
  ])("must be a GM for $type", (command) => expect(answerTo(command)).toBe("gmOnly"));

  it("must own the kid or hero", () => {
    expect(answerTo({ type: "care", kid: "ben" })).toBe("ben notYours");
    expect(answerTo({ type: "luck", hero: "rook" })).toBe("rook notYours");
  });
});

describe("a command's dice", () => {
  const fortune = { type: "fortune", dice: 2 } as const;
  const thrown = { count: 2, sides: 6, keep: "best", faces: [1, 6] };

  it("are asked for, and then accepted", () => {
    const dice = { count: 2, sides: 6, keep: "best" };
    expect(decide(RULEBOOK, table().state, fortune)).toEqual({ ok: false, refusal: { code: "needsDice", dice } });
    expect(answerTo(fortune, [thrown])).toBe("accepted");
  });

  it.each([
    { count: 3 },
    { sides: 8 },
    { keep: "worst" },
    { faces: [6] },
    { faces: [6, 7] },
    { faces: [0, 6] },
    { faces: [1.5, 6] },
    { faces: null },
  ])("are refused with %j", (change) => expect(answerTo(fortune, [{ ...thrown, ...change }])).toBe("poolChanged"));

  it("keep the worse of two for an empty pool, and both for a hero", () => {
    const asked = (command: Command) => decide(RULEBOOK, table().state, command);
    expect(asked({ type: "fortune", dice: 0 })).toMatchObject({ refusal: { dice: { count: 2, keep: "worst" } } });
    expect(asked({ type: "luck", hero: "rook" })).toMatchObject({ refusal: { dice: { count: 2, keep: "all" } } });
  });

  it("are refused when some are left over", () => {
    expect(answerTo(fortune, [thrown, thrown])).toBe("poolChanged");
  });
});

describe("a decision", () => {
  it("shares whatever it did not reach for", () => {
    const game = table();
    const before = game.state;
    game.play("spend", { kid, hours: 1 });
    expect(game.ben).toBe(before.kids.ben);
    expect(game.adventure).toBe(before.adventure);
    expect([before.kids.ada!.idle, game.ada.idle, game.thread]).toEqual([0, 1, ""]);
  });

  it("can be rehearsed with made-up dice, to show its bill", () => {
    const resist = { type: "resist", kid, attribute: "first" } as const;
    const { state } = table();
    const rehearsal = rehearse(RULEBOOK, state, resist);
    expect(rehearsal.ok && JSON.parse(quoteOf(RULEBOOK, rehearsal.events))).toEqual([
      { type: "cost", who: kid, hours: 5, reason: "resist" },
    ]);
    expect(rehearse(RULEBOOK, state, resist, playerOf())).toEqual({
      ok: false,
      refusal: { code: "notYours", who: kid },
    });
  });

  it("bills everything that is paid, and nothing else", () => {
    const bill: GameEvent[] = [
      { type: "careInstead", who: kid, hours: 2 },
      { type: "drained", who: "rook", count: 1 },
      { type: "ate", who: "rook", means: "eatery" },
      { type: "paid", who: "rook", money: 3 },
      { type: "borrowed", who: "rook", money: 5, owed: 6, name: "Bank" },
      { type: "repaid", who: "rook", money: 5, owed: 1, name: "Bank" },
    ];
    expect(JSON.parse(quoteOf(RULEBOOK, [...bill, { type: "dawn", day: 2 }]))).toEqual(bill);
  });

  it("uses the first choice of each setting by default", () => {
    const firsts = Object.entries(CHOICES).map(([name, [first]]) => [name, first]);
    expect(DEFAULT_OPTIONS).toEqual({ ...Object.fromEntries(firsts), midnight: 6, week: 7 });
    expect(DEFAULT_OPTIONS).toMatchObject({ kidNight: "three", remember: "on", curfew: "off" });
  });
});
