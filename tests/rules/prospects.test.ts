import { describe, expect, it } from "vitest";
import { DAYS_AHEAD, prospectsOf } from "../../src/rules/day-stack/prospects.ts";
import { RULEBOOK } from "../../src/rules/idle-hours.ts";
import { entry, Game, place } from "./support/game.ts";

const lead = (id: string, more = {}) => ({ id, text: id, question: "who", ...more });
const at = (where: string, more = {}) => lead(where, { place: where, entry: "all", ...more });

function town(entries: Record<string, object>, fields: object, size = 2) {
  const places = Object.fromEntries(
    Object.entries(entries).map(([id, some]) => [id, place({ entries: [entry(some)] })]),
  );
  const clocks = [
    { id: "who", name: "Who?", size },
    { id: "tide", name: "Tide", size: 2 },
  ];
  return new Game({ places }).with(["rook", "vex"], { deadline: 12, clocks, ...fields });
}

const outlook = (game: Game, groups = 2) => prospectsOf(RULEBOOK, game.state, Object.keys(game.state.places), groups);
const verdict = (game: Game, groups = 2) => outlook(game, groups).verdicts.get("who");
const scenesOf = (game: Game, id: string) =>
  outlook(game)
    .leads.get(id)!
    .map((each) => each.at);
const turnOn = (where: string) => [{ place: where, entry: "all" }];

describe("a lead can still be had", () => {
  it("in its entry's hours, up to the deadline", () => {
    const game = town({ pier: { from: "evening", to: "evening" } }, { leads: [at("pier")], deadline: 20 });
    expect(scenesOf(game, "pier")).toEqual([7, 8, 9, 19, 20]);
  });

  it("for four weeks at most, with no deadline", () => {
    expect(scenesOf(town({ pier: {} }, { leads: [at("pier")], deadline: null }), "pier")).toHaveLength(DAYS_AHEAD * 12);
  });

  it("in the scene in play, only where the party is, and nowhere once the deadline has fallen", () => {
    const game = town({ pier: {}, shop: {} }, { leads: [at("pier"), at("shop")], at: 2, deadline: 2 });
    game.play("scene", { place: "pier" });
    expect([scenesOf(game, "pier"), scenesOf(game, "shop"), verdict(game)]).toEqual([[2], [], "short"]);
    game.play("scene", { place: "pier" });
    expect(scenesOf(game, "pier")).toEqual([]);
  });

  it("wherever an entry puts its person", () => {
    const dee = (period: string) => ({ npcs: ["dee"], from: period, to: period });
    const game = town({ pier: dee("evening"), shop: dee("morning") }, { leads: [lead("a", { person: "dee" })] });
    expect(
      outlook(game)
        .leads.get("a")!
        .map((each) => `${each.place} ${each.at}`),
    ).toEqual(["shop 1", "shop 2", "shop 3", "pier 7", "pier 8", "pier 9"]);
  });

  it("on a chance, until that is rolled", () => {
    const game = town({ pier: { chance: 2 } }, { leads: [at("pier")], deadline: 2 }, 1);
    expect([outlook(game).leads.get("pier")![0]!.chance, verdict(game)]).toEqual([2, "doubtful"]);
    game.play("look", { place: "pier", at: 1 }, [3]);
    expect(scenesOf(game, "pier")).toEqual([2]);
    game.play("look", { place: "pier", at: 2 }, [2]);
    expect(verdict(game)).toBe("enough");
  });

  it("if an event with no time comes, unless that is called off", () => {
    const pins = [
      { id: "found", name: "Dee is found", when: "press", switches: turnOn("pier") },
      { id: "gone", at: 3, callsOff: ["found"] },
    ];
    const game = town({ pier: { off: true } }, { leads: [at("pier")], pins }, 1);
    expect(
      outlook(game)
        .leads.get("pier")!
        .map((each) => `${each.event} ${each.at}`),
    ).toEqual(["found 1", "found 2"]);
    expect(verdict(game)).toBe("doubtful");
    game.play("fire", { pin: "found" });
    expect([scenesOf(game, "pier").length, verdict(game)]).toEqual([12, "enough"]);
  });

  it("once another clock is full, but not if it needs its own question answered", () => {
    const pins = [{ id: "solved", when: "clock", onClock: "who", switches: turnOn("yard") }];
    const entries = { pier: { clock: "tide" }, shop: { clock: "who" }, yard: { off: true } };
    const game = town(entries, { leads: [at("pier"), at("shop"), at("yard")], pins });
    expect(outlook(game).leads.get("pier")![0]!.clock).toBe("tide");
    expect([scenesOf(game, "shop"), scenesOf(game, "yard"), verdict(game)]).toEqual([[], [], "short"]);
  });
});

describe("a question", () => {
  it("needs the party to split when its leads are at two places at one time", () => {
    const game = town({ pier: {}, shop: {} }, { leads: [at("pier"), at("shop")], deadline: 1 });
    expect([verdict(game, 2), verdict(game, 1)]).toEqual(["split", "short"]);
  });

  it("counts a lead that sits nowhere, and not one whose entry has gone", () => {
    expect(verdict(town({ pier: {} }, { leads: [at("pier"), lead("any")] }))).toBe("enough");
    expect(verdict(town({ pier: {} }, { leads: [at("pier"), at("pier", { id: "b", entry: "gone" })] }))).toBe("short");
  });

  it("counts what events will tick, and may tick", () => {
    const withEvent = (pin: object) =>
      town({ pier: {} }, { leads: [at("pier")], pins: [{ id: "a", clock: "who", ...pin }] });
    expect(
      [{ at: 12 }, { when: "press", name: "Confession" }, { at: 13 }].map((pin) => verdict(withEvent(pin))),
    ).toEqual(["enough", "doubtful", "short"]);
  });

  it("is full once its clock is, and a clock with no leads is no question", () => {
    const game = town({ pier: {} }, { leads: [at("pier", { by: 2 })] });
    game.play("give", { lead: "pier" });
    expect([...outlook(game).verdicts]).toEqual([["who", "full"]]);
  });
});
