import { describe, expect, it } from "vitest";
import { prospectsOf } from "../../src/rules/day-stack/prospects.ts";
import { entry, Game, place } from "./support/game.ts";

const clocks = [
  { id: "tide", name: "Tide", size: 2 },
  { id: "who", name: "Who?", size: 2 },
];
const lead = { id: "keys", text: "Two keys.", question: "who", place: "pier", entry: "all" };
const sure = { chance: 0, event: "", clock: "", place: "pier" };
const turnOn = { place: "pier", entry: "all" };

function pier(written: object, fields: object = {}) {
  const places = { pier: place({ entries: [entry(written)] }) };
  return new Game({ places }).with(["rook"], { deadline: 3, clocks, leads: [lead], ...fields });
}

const outlook = ({ rulebook, state }: Game, inPlay = ["pier"]) => prospectsOf(rulebook, state, inPlay, 1);
const prospects = (game: Game) => outlook(game).leads.get("keys")!;
const scenes = (game: Game) => prospects(game).map(({ at }) => at);

describe("a lead that an event would switch on", () => {
  const switchedBy = (pin: object, ...more: object[]) =>
    pier({ off: true }, { pins: [{ id: "a", name: "Found", when: "press", switches: [turnOn], ...pin }, ...more] });

  it("is sure from the event's time", () => {
    expect(prospects(switchedBy({ when: "time", at: 3 }))).toEqual([{ ...sure, at: 3 }]);
  });

  it("is doubtful from that time, if the event waits on another", () => {
    const game = switchedBy({ when: "time", at: 2, after: "b" }, { id: "b", name: "Asked", when: "press" });
    expect(prospects(game)).toEqual([2, 3].map((at) => ({ ...sure, event: "a", at })));
  });

  it.each([
    ["part of its own clock", { when: "clock", onClock: "who", mark: 1 }],
    ["another clock", { when: "clock", onClock: "tide" }],
    ["a press, whatever clock it once came on", { onClock: "who" }],
    ["a press, and switches other things too", { switches: [{ ...turnOn, entry: "lamp" }, turnOn] }],
  ])("is doubtful if the event comes on %s", (_what, pin) => {
    expect(prospects(switchedBy(pin)).map(({ event }) => event)).toEqual(["a", "a", "a"]);
  });

  it.each([{ on: false }, { place: "shop" }, { entry: "lamp" }])("is not helped by a switch with %j", (other) => {
    expect(prospects(switchedBy({ switches: [{ ...turnOn, ...other }] }))).toEqual([]);
  });

  it("is lost once the event has come and it is switched off again", () => {
    const game = switchedBy({});
    game.play("fire", { pin: "a" });
    game.play("switchEntry", { ...turnOn, on: false });
    expect(prospects(game)).toEqual([]);
  });
});

describe("a lead that follows a clock", () => {
  const pins = [{ id: "a", at: 3, clock: "tide", by: 2 }];

  it("is doubtful until the clock is full, and then sure", () => {
    expect(prospects(pier({ clock: "tide" }, { pins })).map(({ clock }) => clock)).toEqual(["tide", "tide", ""]);
  });

  it("is sure until then, if it ends as the clock fills", () => {
    expect(prospects(pier({ clock: "tide", until: true }, { pins }))).toEqual([1, 2].map((at) => ({ ...sure, at })));
  });

  it("takes a clock that has gone as never filling", () => {
    expect([scenes(pier({ clock: "lost" })), scenes(pier({ clock: "lost", until: true }))]).toEqual([[], [1, 2, 3]]);
  });
});

it("a person's lead is sure if any entry that has them there is", () => {
  const entries = [entry({ id: "maybe", npcs: ["dee"], chance: 2 }), entry({ npcs: ["dee"] })];
  const leads = [{ ...lead, place: "", entry: "", person: "dee" }];
  const game = new Game({ places: { pier: place({ entries }) } }).with(["rook"], { deadline: 1, clocks, leads });
  expect(prospects(game)).toEqual([{ ...sure, at: 1 }]);
});

it("a far lead is reckoned from town before anybody has joined", () => {
  const places = { pier: place({ entries: [entry({})], distance: 2 }) };
  expect(scenes(new Game({ places }).with([], { deadline: 4, clocks, leads: [lead] }))).toEqual([3, 4]);
});

it("a place in play that has been deleted is passed over", () => {
  expect(outlook(pier({}), ["razed", "pier"]).leads.get("keys")).toHaveLength(3);
});

it("there is nothing to say with no adventure, or no leads", () => {
  const nothing = { leads: new Map(), verdicts: new Map() };
  expect([outlook(new Game()), outlook(pier({}, { leads: [] }))]).toEqual([nothing, nothing]);
});

describe("the verdict on a question", () => {
  it.each([
    ["its own clock on", { clock: "who", by: 1 }, "doubtful"],
    ["its own clock back", { clock: "who", by: -1 }, "short"],
    ["another clock", { clock: "tide", by: 1 }, "short"],
  ])("that is one lead short, when an event may tick %s", (_what, tick, verdict) => {
    const game = pier({}, { pins: [{ id: "a", name: "Confession", when: "press", ...tick }] });
    expect(outlook(game).verdicts.get("who")).toBe(verdict);
  });

  it("counts no lead of another question", () => {
    const game = pier({}, { leads: [lead, { ...lead, id: "moon", question: "tide", by: 2 }] });
    expect(Object.fromEntries(outlook(game).verdicts)).toEqual({ who: "short", tide: "enough" });
  });

  it("counts a lead where the party is in the last scene, and none once the deadline has fallen", () => {
    const game = pier({}, { at: 3, leads: [{ ...lead, by: 2 }] });
    const afterScene = () => (game.scenes("E", { place: "pier" }), outlook(game).verdicts.get("who"));
    expect([afterScene(), afterScene()]).toEqual(["enough", "short"]);
  });
});
