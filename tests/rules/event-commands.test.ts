import { describe, expect, it } from "vitest";
import { decide } from "../../src/rules/core/decide.ts";
import { Game } from "./support/game.ts";

const rain = { name: "Rain", text: "It rains." };
const withEvents = (...pins: object[]) => new Game().with(["ada"], { pins });
const rains = (lines: string[]) => lines.includes("pin text:It rains.");

describe("an event's time", () => {
  it("must be given, if it comes at a time", () => {
    expect(withEvents().refusal("pin", rain)).toBe("badField field:at");
    expect(withEvents().refusal("pin", { ...rain, when: "press" })).toBe("accepted");
  });

  it("is moved to the first scene only if it is before that", () => {
    const starting = (at: number) => new Game().play("start", { name: "Go", at: 5, pins: [{ id: "a", at, ...rain }] });
    expect([starting(4), starting(5)]).toEqual([["started name:Go", "overdue count:1"], ["started name:Go"]]);
  });
});

it("a daily event that is added after its time today has not come yet", () => {
  const game = withEvents();
  game.scenes("MEE");
  game.play("pin", { ...rain, at: 2, daily: true });
  expect(rains(game.play("fire", { pin: game.adventure.pins[0]!.id }))).toBe(true);
});

describe("an event that has come", () => {
  function pressed() {
    const game = withEvents({ id: "a", when: "press", ...rain });
    game.play("fire", { pin: "a" });
    return game;
  }

  it.each(["fire", "callOff"] as const)("is named when %s is refused", (type) => {
    const { rulebook, state } = pressed();
    expect(decide(rulebook, state, { type, pin: "a" })).toEqual({
      ok: false,
      refusal: { code: "alreadyCome", events: ["Rain"] },
    });
  });

  it("comes again if it had no time and is given one, even the first scene", () => {
    const game = pressed();
    game.play("editPin", { pin: "a", ...rain, at: 1 });
    expect(rains(game.scenes("M"))).toBe(true);
  });

  it("does not come again if its time is taken away", () => {
    const game = withEvents({ id: "a", at: 2, ...rain });
    game.scenes("ME");
    game.play("editPin", { pin: "a", ...rain, when: "press" });
    expect(game.refusal("fire", { pin: "a" })).toBe("alreadyCome");
  });
});

it("removing an event warns only if another would have called it off", () => {
  const game = withEvents({ id: "a", at: 5, ...rain }, { id: "b", at: 4, name: "Sun", callsOff: ["a"] });
  game.play("unpin", { pin: "a" });
  expect(game.events).toEqual([{ type: "effectLost", events: ["Sun"] }]);
  expect(game.play("unpin", { pin: "b" })).toEqual([]);
});

it("a lasting clock is removed between adventures, when there are no events to ask", () => {
  const game = new Game().with(["ada"], { clocks: [{ id: "feud", name: "Feud", size: 4, lasting: true }] });
  game.play("end", {});
  expect(game.play("removeClock", { clock: game.summer.clocks[0]!.id })).toEqual([]);
  expect(game.summer.clocks).toEqual([]);
});
