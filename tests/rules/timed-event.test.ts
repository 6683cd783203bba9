import { describe, expect, it } from "vitest";
import { actingOn, labelOf, loopIn, waitingOn } from "../../src/rules/day-stack/timed-event.ts";
import { dueAt, eventsBetween, justCome, nextDue } from "../../src/rules/day-stack/timetable.ts";
import { Game, place } from "./support/game.ts";

// prettier-ignore
const event = (id: string, some: object = {}) => ({
  id, name: id, when: "press", at: 1, onClock: "", mark: 0, onLead: "", after: "", daily: false, text: "",
  clock: "", by: 1, ticks: [], shows: [], callsOff: [],
  ...some,
});
const idsOf = (events) => events.map(({ id }) => id).join("");
const on = (onClock: string, clock: string, more: object = {}) => ({ when: "clock", onClock, clock, ...more });

describe("a written event", () => {
  it.each([
    ["Storm", "Rain", "Storm"],
    ["", "x".repeat(40), "x".repeat(40)],
    ["", "x".repeat(45), `${"x".repeat(40)}…`],
  ])("named %j with the text %j is labelled %j", (name, text, label) => expect(labelOf({ name, text })).toBe(label));

  it.each([
    [{ when: "clock", text: "Hm" }, "blank field:onClock"],
    [{ when: "lead", text: "Hm" }, "blank field:onLead"],
    [{ when: "press", text: "Hm" }, "blank field:name"],
    [{ at: 5 }, "blank field:text"],
    [{ at: 5, care: "Hm" }, "accepted"],
  ])("as %j is %s", (fields, answer) => expect(new Game().with([]).refusal("pin", fields)).toBe(answer));

  it("cannot wait on one that is not there, and is named for it", () => {
    const game = new Game().with([], { pins: [{ id: "a", at: 3, text: "First" }] });
    expect(["a", "b"].map((after) => game.refusal("pin", { at: 5, text: "Hm", after }))).toEqual([
      "accepted",
      "waitsOnNothing",
    ]);
  });
});

describe("what events depend on", () => {
  const pins = [
    event("a", { after: "x", callsOff: ["y"] }),
    event("b", { when: "clock", onClock: "x", onLead: "y", shows: ["y"] }),
    event("c", { when: "lead", onLead: "x", onClock: "y", clock: "z", ticks: [{ clock: "y", by: 1 }] }),
    event("y", { callsOff: ["y"], clock: "z" }),
  ];

  it.each([
    ["pin", "a", "a"],
    ["clock", "b", "bc"],
    ["lead", "c", ""],
  ] as const)("tells who waits on a %s from who acts on one", (kind, waiting, acting) => {
    expect([waitingOn(pins, kind, "x"), waitingOn(pins, kind, "y")].map(idsOf)).toEqual([waiting, ""]);
    expect([actingOn(pins, kind, "y"), actingOn(pins, kind, "x")].map(idsOf)).toEqual([acting, ""]);
  });
});

describe("a loop of events", () => {
  it.each([
    ["one that waits on itself", [{ after: "a" }], "a"],
    ["two that wait, without the one that leads in", [{ after: "b" }, { after: "c" }, { after: "b" }], "bc"],
    ["no two that wait on a third", [{ after: "c" }, { after: "c" }, {}], ""],
    ["two that tick each other's clocks", [on("x", "y"), on("y", "x")], "ab"],
    ["two that do, among other ticks", [on("x", "z", { ticks: [{ clock: "y", by: 1 }] }), on("y", "x")], "ab"],
    ["none with a tick of nothing", [on("x", "y"), on("y", "x", { by: 0 })], ""],
    ["none through an event that no longer comes on its clock", [on("x", "y"), on("y", "x", { when: "press" })], ""],
    ["none up the marks of one clock", [on("x", "x", { mark: 1 }), on("x", "x", { mark: 2 }), on("x", "x")], ""],
    [
      "one up a clock and round by another",
      [on("x", "x", { mark: 1 }), on("x", "y", { mark: 2 }), on("y", "x")],
      "abc",
    ],
    ["one up to a full clock and round", [on("x", "x", { mark: 1 }), on("x", "y"), on("y", "x")], "abc"],
  ])("is %s", (_what, events, loop) => {
    expect(idsOf(loopIn(events.map((some, index) => event("abc"[index]!, some))))).toBe(loop);
  });
});

describe("an event's own time", () => {
  const pins = [
    event("a", { when: "time", at: 3 }),
    event("b", { when: "time", at: 3, daily: true }),
    event("c", { when: "press", at: 3, daily: true }),
  ];

  it.each([
    [2, [3, 3, null], ""],
    [3, [3, 3, null], "ab"],
    [4, [null, 15, null], ""],
    [15, [null, 15, null], "b"],
    [16, [null, 27, null], ""],
  ])("from scene %i is next %j", (from, next, due) => {
    expect([pins.map((pin) => nextDue(pin, from)), idsOf(dueAt(pins, from))]).toEqual([next, due]);
  });
});

describe("the events that have come", () => {
  it("are told apart by the scene in play, and between two moments", () => {
    const game = new Game().with([], {
      pins: "abcd".split("").map((id, index) => ({ id, at: index + 1, text: "Hm" })),
    });
    game.scenes("M");
    const before = game.adventure;
    game.scenes("EE");
    expect([justCome(game.adventure), eventsBetween(before, game.adventure)].map(idsOf)).toEqual(["c", "bc"]);
  });

  it("make known only the places that are still there, and call off an event once", () => {
    const pins = [
      { id: "a", at: 1, known: ["lost", "mill"], callsOff: ["c"] },
      { id: "b", at: 2, known: ["lost"], shows: ["lost", "tide"], callsOff: ["a", "c"] },
      { id: "c", at: 3, text: "Never" },
    ];
    const game = new Game({ places: { mill: place({}) } }).with([], {
      pins,
      clocks: [{ id: "tide", name: "Tide", size: 4 }],
    });
    expect(game.scenes("M")).toEqual(["madeKnown", "calledOff name:Never pin:c"]);
    expect([game.told("madeKnown").what, game.scenes("E"), game.scenes("E")]).toEqual([["mill"], [], []]);
  });

  it("leave a kid one offer of a Care each, however often they come", () => {
    const pins = [
      { id: "a", at: 1, daily: true, care: "Gran is ill" },
      { id: "b", at: 2, care: "The dog is lost" },
    ];
    const game = new Game().with(["ada"], { pins });
    game.scenes("MEEREEMEESSSM");
    expect(game.ada.offers).toEqual([
      { id: "b", words: "The dog is lost" },
      { id: "a", words: "Gran is ill" },
    ]);
  });
});
