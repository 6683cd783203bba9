import { describe, expect, it } from "vitest";
import { isSamePerk, type Perk } from "../../src/rules/kid/perk.ts";
import { isUsable, isWasted } from "../../src/rules/kid/perk-use.ts";
import { Game, perk } from "./support/game.ts";

const kid = "ada";
const kite = { kind: "gear", name: "Kite" } as const;

describe("an ability or a piece of gear", () => {
  it("is handed to somebody else, and the table is told", () => {
    const game = new Game({ ada: { perks: [perk({})] } }).as(kid);
    expect(game.refusal("givePerk", { kid, perk: "kite", friend: kid })).toBe("notAFriend");
    expect(game.play("givePerk", { kid, perk: "kite", friend: "rook" })).toEqual(["ada gave friend:rook name:Kite"]);
    expect([game.ada.perks, game.rook.perks]).toMatchObject([[], [kite]]);
  });

  it("is shown by its owner", () => {
    const game = new Game({ ada: { perks: [perk({})] } }).as(kid);
    game.play("showPerk", { kid, perk: "kite" });
    expect(game.events).toEqual([{ type: "shown", who: kid, perk: perk({}) }]);
    expect(game.as("ben").refusal("showPerk", { kid, perk: "kite" })).toBe("ada notYours");
  });

  it("is still a copy of its item after an edit", () => {
    const game = new Game({ ada: { perks: [perk({ source: "item" })] } });
    game.play("editPerk", { kid, id: "kite", perk: { ...kite, name: "Box kite" } });
    expect(game.ada.perks).toMatchObject([{ source: "item", name: "Box kite" }]);
  });

  it.each([
    ["one item, under another name", { source: "a" }, { source: "a", name: "Drachen" }, true],
    ["two items of one name", { source: "a" }, { source: "b" }, false],
    ["an item, and one written on the sheet with its name", { source: "a" }, {}, true],
  ])("is known by its item before its name: %s", (_which, one, other, same) => {
    expect(isSamePerk(perk(one), perk(other))).toBe(same);
  });

  it.each([
    { bonus: "effect", limit: "day", when: "late" },
    { bonus: "die", limit: "adventure", when: "tired" },
  ] as const)("may be taken with %o", (terms) => {
    const game = new Game();
    game.play("takePerk", { kid, perk: { ...kite, ...terms } });
    expect(game.ada.perks).toMatchObject([terms]);
  });

  it("may bring Active Effects, if each has a name", () => {
    const taking = (effect: object) => new Game().refusal("takePerk", { kid, perk: { ...kite, effects: [effect] } });
    expect([taking({ name: "Lift" }), taking({})]).toEqual(["accepted", "badField field:effects"]);
  });

  it("with no limit is never used up, though it once had one", () => {
    const game = new Game({ ada: { perks: [perk({ gain: "clues", usedOn: 1 })] } });
    expect(game.refusal("usePerk", { kid, perk: "kite" })).toBe("accepted");
  });

  it("that is unused is left alone as an adventure starts", () => {
    const game = new Game({ ben: { perks: [perk({ limit: "day" })] } });
    const { ben } = game;
    game.play("start", { name: "Go", members: [kid] });
    expect(game.ben).toBe(ben);
  });
});

describe("the Use button", () => {
  it("is on an ability that bends a rule only if it also gives something", () => {
    expect(isUsable(perk({ bends: "rest", limit: "day" }))).toBe(false);
    expect(isUsable(perk({ bends: "rest", gain: "clues" }))).toBe(true);
  });

  it("is on a perk that has only a cost", () => {
    expect([perk({ hours: 1 }), perk({ cares: 1 }), perk({})].map(isUsable)).toEqual([true, true, false]);
  });

  it.each(["idle", "midnight", "cares"] as const)("would be wasted on a kid with no %s to clear", (gain) => {
    const wasted = (marks: number) => isWasted(new Game({ ada: { [gain]: marks } }).state, kid, perk({ gain }));
    expect([wasted(0), wasted(1)]).toEqual([true, false]);
  });

  it("would be wasted on fatigue until an Encounter has been played, and never on something gained", () => {
    const game = new Game();
    const wasted = (gain: Perk["gain"]) => isWasted(game.state, kid, perk({ gain }));
    expect([wasted("fatigue"), wasted("clues")]).toEqual([true, false]);
    game.with([kid]).scenes("ME");
    expect(wasted("fatigue")).toBe(false);
  });
});

describe("an ability that bends a rule", () => {
  it("is found among other perks, and named on the roll that it helps", () => {
    const perks = [perk({}), perk({ id: "knack", kind: "ability", name: "Knack", bends: "homecoming", amount: 2 })];
    const game = new Game({ ada: { perks, where: "home", question: "homecoming", midnight: 4 } });
    game.play("homecoming", { kid });
    expect(game.told("homecoming").roll.sources).toEqual([
      { why: "midnight", amount: 2 },
      { why: "perk", amount: 2, name: "Knack" },
    ]);
  });
});

describe("an Active Effect", () => {
  const affected = () => {
    const game = new Game();
    game.state.bonuses = { ada: { hunt: 2 }, rook: { skill: 1, luck: -2 } };
    return game;
  };

  it("adds dice to an action, and counts as a dot towards its attribute", () => {
    const game = affected();
    game.play("action", { kid, action: "hunt" });
    expect(game.told("action").roll.sources).toEqual([
      { why: "dots", amount: 0 },
      { why: "effect", amount: 2 },
    ]);
    game.play("resist", { kid, attribute: "first" });
    expect([game.told("resist").roll.size, game.ada.dots.hunt]).toEqual([1, 0]);
  });

  it("adds to a hero's Skill or Luck, and is never saved there", () => {
    const game = affected();
    game.play("test", { hero: "rook" });
    expect(game.told("test").attempt.sources).toContainEqual({ why: "effect", amount: 1 });
    game.play("luck", { hero: "rook" });
    expect(game.told("luck").attempt.sources).toContainEqual({ why: "effect", amount: -2 });
    expect(game.rook).toMatchObject({ skill: 7, luck: 8 });
  });
});

describe("a new character", () => {
  it("has no playbook, and nothing that waits or is owed", () => {
    const { ada, rook } = new Game();
    expect(ada.playbook).toEqual({ source: "", name: "", img: "", question: "", abilities: [], questions: [] });
    expect(ada).toMatchObject({ lastAdventureId: "", helpsWithCare: false, aftermaths: [] });
    expect(rook).toMatchObject({ specials: [], perks: [], challenges: [] });
  });

  it("gets its texts from guided creation, and only an SVG for a picture", () => {
    const building = (texts: object) => new Game().refusal("build", { kid, playbook: {}, texts });
    expect(building({ name: "Ada", caregiver: "Gran", img: "faces/ada.svg" })).toBe("accepted");
    expect(building({ img: "faces/ada.png" })).toBe("badField field:img");
  });
});
