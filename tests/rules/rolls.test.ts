import { describe, expect, it } from "vitest";
import type { FieldsOf } from "../../src/rules/core/rulebook";
import { modifierDice } from "../../src/rules/kid/action-roll";
import { actionsOf, ticksFor } from "../../src/rules/kid/actions";
import { dots, Game, matured, perk } from "./support/game";

const kid = "ada";
const hunt = { kid, action: "hunt" } as const;
const hunter = { dots: dots({ hunt: 2 }) };
const harmed = (...levels: number[]) => levels.map((level) => ({ id: `h${level}`, level, name: "Graze" }));

function rolled(game: Game, choice: Partial<FieldsOf<"action">> = {}, ...faces: number[][]) {
  game.play("action", { ...hunt, ...choice }, ...faces);
  return game.told("action");
}

describe("an action roll", () => {
  it("is risky and standard, and free, unless more is chosen", () => {
    const game = new Game({ ada: hunter });
    expect(game.play("action", hunt, [2, 5])).toEqual(["ada action action:hunt effect:standard position:risky"]);
    const sources = [{ why: "dots", amount: 2 }];
    expect(game.told("action").roll).toEqual({ sources, size: 2, faces: [2, 5], kept: 5, outcome: "partial" });
  });

  it("names where each die came from", () => {
    const perks = [perk({ bonus: "die" }), perk({ id: "map", bonus: "effect" })];
    const game = new Game({ ada: { ...hunter, perks, harm: harmed(2), maturities: matured("tag") } }).with([kid]);
    game.scenes("MEEEE");
    const choice = { pushDie: true, helper: "ben", tags: [0], perks: ["kite", "map", "kite"], harm: [2], bonus: 3 };
    expect(rolled(game, { ...choice, test: "Lock", modifier: -4 }).roll.sources).toEqual([
      { why: "dots", amount: 2 },
      { why: "push", amount: 1 },
      { why: "help", amount: 1, who: "ben" },
      { why: "tag", amount: 1, name: "wry", kind: "tag" },
      { why: "perk", amount: 1, name: "Kite" },
      { why: "fatigue", amount: -2 },
      { why: "harm", amount: -1 },
      { why: "place", amount: -2, name: "Lock" },
      { why: "bonus", amount: 3 },
    ]);
  });

  it("adds up every modifier before it falls back on the worse of two dice", () => {
    expect(rolled(new Game(), { bonus: -2, pushDie: true }, [6, 2]).roll).toMatchObject({ size: -1, kept: 2 });
  });

  it("charges every push as one cost", () => {
    const pushes = { pushDie: true, pushEffect: true, pushHarm: true };
    expect(new Game().play("action", { ...hunt, ...pushes }).slice(1)).toEqual(["ada cost hours:6 reason:push"]);
    const game = new Game({ ada: { maturities: matured("job") } });
    expect(game.play("action", { ...hunt, ...pushes, care: true })).toContain("ada careInstead hours:6");
  });

  it("takes a bargain, though never with the push die", () => {
    expect(rolled(new Game(), { bargain: true }).roll.sources).toContainEqual({ why: "bargain", amount: 1 });
    expect(new Game().refusal("action", { ...hunt, bargain: true, pushDie: true })).toBe("bargainWithPush");
  });

  it("raises effect for a push, a perk and a critical, as far as extreme", () => {
    const game = () =>
      new Game({ ada: { ...hunter, perks: [perk({ bonus: "effect" }), perk({ id: "b", bonus: "die" })] } });
    expect(rolled(game(), { pushEffect: true }).effect).toBe("great");
    expect(rolled(game(), { perks: ["kite"], effect: "zero" }).effect).toBe("limited");
    expect(rolled(game(), { perks: ["b"] }).effect).toBe("standard");
    expect(rolled(game(), {}, [6, 6]).effect).toBe("great");
    expect(rolled(game(), { pushEffect: true, effect: "great" }, [6, 6]).effect).toBe("extreme");
  });

  it("counts only harm that is both suffered and relevant", () => {
    const game = () => new Game({ ada: { ...hunter, harm: harmed(1, 3) } });
    expect(rolled(game(), { harm: [2] })).toMatchObject({ effect: "standard", roll: { size: 2 } });
    expect(rolled(game(), { harm: [1] }).effect).toBe("limited");
    expect(rolled(game(), { harm: [1], effect: "zero" }).effect).toBe("zero");
    expect(game().refusal("action", { ...hunt, harm: [3] })).toBe("ada needsHelp");
    expect(game().refusal("action", { ...hunt, harm: [3], pushHarm: true })).toBe("accepted");
    expect(game().refusal("action", { ...hunt, harm: [3], helper: "ben" })).toBe("accepted");
  });

  it.each([
    ["full", true, -1],
    ["one", true, 1],
    ["full", false, 2],
  ] as const)("with fatigue 3 set to %s and ticked %s, has a pool of %i", (kidFatigue, fatigue, size) => {
    const game = new Game({ ada: hunter, options: { kidFatigue } }).with([kid]);
    game.scenes("MEEEEE");
    expect(rolled(game, { fatigue }).roll.size).toBe(size);
  });

  it("marks XP in its attribute when desperate", () => {
    const game = new Game();
    expect(game.play("action", { kid, action: "wreck", position: "desperate" })).toContain(
      "ada xp count:1 track:second",
    );
    expect(game.ada.xp).toEqual({ first: 0, second: 1, third: 0, playbook: 0 });
  });

  it("uses the action set in play", () => {
    const game = new Game({ ada: { dots: dots({ sneak: 3 }) }, options: { actionSet: "sunlight" } });
    expect(game.refusal("action", hunt)).toBe("notInSet");
    expect(rolled(game, { action: "sneak" }).roll.size).toBe(3);
    expect(actionsOf("sunlight").join(" ")).toBe("invent research talk scrap scramble sneak share dream tantrum");
    expect(actionsOf("blades").join(" ")).toBe(
      "hunt study survey tinker finesse prowl skirmish wreck attune command consort sway",
    );
  });

  it("needs a free kid, and a pool that can be thrown", () => {
    expect(new Game({ ada: { where: "home" } }).refusal("action", hunt)).toBe("ada isHome");
    const perks = Array.from({ length: 11 }, (_, index) => perk({ id: `p${index}`, bonus: "die" }));
    const all = { ...hunt, perks: perks.map(({ id }) => id) };
    expect(new Game({ ada: { perks } }).refusal("action", { ...all, bonus: 19 })).toBe("accepted");
    expect(new Game({ ada: { perks } }).refusal("action", { ...all, bonus: 20 })).toBe("poolTooBig most:30");
  });

  it("makes a die of every 2 whole points of a test modifier", () => {
    expect([-5, -4, -1, 1, 3].map(modifierDice)).toEqual([-2, -2, 0, 0, 1]);
  });

  it("ticks a clock by effect, or by position when it goes badly", () => {
    const effects = ["zero", "limited", "standard", "great", "extreme"] as const;
    expect(effects.map((effect) => ticksFor("partial", "risky", effect))).toEqual([0, 1, 2, 3, 4]);
    const positions = ["controlled", "risky", "desperate"] as const;
    expect(positions.map((position) => ticksFor("bad", position, "great"))).toEqual([1, 2, 3]);
  });
});

describe("help", () => {
  const helped = { ...hunt, helper: "ben" };

  it("is charged to a friend who offered, once", () => {
    const game = new Game();
    expect(game.as("ada").refusal("action", helped)).toBe("ben noOffer");
    game.as("ben").play("offerHelp", { kid: "ben", friend: kid });
    expect(game.as("ada").play("action", helped).slice(1)).toEqual(["ben cost hours:1 reason:help"]);
    expect(game.ben.helping).toBe("");
  });

  it("is paid with a Care only as offered", () => {
    const game = new Game({ ben: { maturities: matured("tag") } });
    game.play("offerHelp", { kid: "ben", friend: kid, care: true });
    expect(game.play("action", helped)).toContain("ben careInstead hours:1");
    expect(game.play("action", helped)).toContain("ben cost hours:1 reason:help");
    expect(game.refusal("offerHelp", { kid, friend: "ben", care: true })).toBe("ada noCarePayment");
  });

  it("leaves an offer to someone else standing", () => {
    const game = new Game({ ben: { helping: "cass" } });
    game.play("action", helped);
    expect(game.ben.helping).toBe("cass");
  });

  it("comes from another kid who is free, and can always be withdrawn", () => {
    const game = new Game({ ben: { question: "call", owed: 1, helping: kid } });
    expect(game.refusal("action", helped)).toBe("ben questionOpen");
    expect(game.refusal("action", { ...hunt, helper: kid })).toBe("notAFriend");
    expect(game.refusal("offerHelp", { kid: "ben", friend: kid })).toBe("ben questionOpen");
    expect(game.refusal("offerHelp", { kid, friend: kid })).toBe("notAFriend");
    expect(game.refusal("offerHelp", { kid, friend: "rook" })).toBe("missing");
    game.play("offerHelp", { kid: "ben" });
    expect(game.ben.helping).toBe("");
  });
});

describe("setting up and protecting", () => {
  it.each([
    [undefined, { effect: "great", position: "risky" }],
    ["position", { effect: "standard", position: "controlled" }],
  ] as const)("carries %s into the friend's next roll only", (gives, terms) => {
    const game = new Game();
    expect(game.play("action", { ...hunt, setsUp: "ben", gives })).toContain(`ben setUp gives:${gives ?? "effect"}`);
    expect(rolled(game, { kid: "ben" })).toMatchObject(terms);
    expect(game.ben.setUp).toBeNull();
  });

  it("needs a 4 or better, and a friend", () => {
    const game = new Game();
    game.play("action", { ...hunt, setsUp: "ben" }, [3, 6]);
    expect(game.ben.setUp).toBeNull();
    expect(game.refusal("action", { ...hunt, setsUp: kid })).toBe("notAFriend");
    expect(game.refusal("action", { ...hunt, setsUp: "rook" }, [1, 1])).toBe("missing");
  });

  it("lets a free kid take a friend's consequence", () => {
    const game = new Game({ ben: { where: "home" } });
    expect(game.play("protect", { kid, friend: "ben" })).toEqual(["ada protects friend:ben"]);
    expect(game.refusal("protect", { kid, friend: kid })).toBe("notAFriend");
    expect(game.refusal("protect", { kid: "ben", friend: kid })).toBe("ben isHome");
  });
});

describe("rolls that cost nothing", () => {
  it.each([
    ["fortune", {}, "fortune", ["fortune 1"]],
    ["fortune", { kid, dice: 0 }, "ada fortune", ["fortune 0"]],
    ["engagement", {}, "engagement", ["fortune 1"]],
    ["engagement", { kid, bonus: 2 }, "ada engagement", ["fortune 1", "bonus 2"]],
    ["gather", { ...hunt, bonus: -1 }, "ada gather action:hunt", ["dots 2", "bonus -1"]],
  ] as const)("%s %o", (type, fields, told, sources) => {
    const game = new Game({ ada: hunter }).as(kid);
    expect(game.play(type, fields)).toEqual([told]);
    expect(game.told(type).roll.sources.map(({ why, amount }) => `${why} ${amount}`)).toEqual(sources);
    expect(game.refusal(type, { ...fields, kid: "ben" })).toBe("ben notYours");
  });
});
