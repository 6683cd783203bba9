import { describe, expect, it } from "vitest";
import type { Perk } from "../../src/rules/kid/perk";
import { isUsable } from "../../src/rules/kid/perk-use";
import { dots, Game, perk } from "./support/game";

const kid = "ada";
const use = { kid, perk: "kite" };
const kite = { kind: "gear", name: "Kite" } as const;
const playbook = { name: "Scout", img: "scout.svg", question: "Did you lead?", abilities: ["bold"] };
const holding = (some: Partial<Perk>, ada = {}) => new Game({ ada: { perks: [perk(some)], ...ada } });

describe("playbooks and perks", () => {
  it("takes a playbook without lowering a dot or doubling its gear", () => {
    const game = new Game({ ada: { dots: dots({ hunt: 3 }) } });
    const taking = { kid, playbook, dots: { hunt: 2, sway: 1 }, perks: [kite, { ...kite, name: "Rope" }] };
    game.play("takePlaybook", taking);
    expect(game.play("takePlaybook", taking)).toEqual(["ada playbook name:Scout"]);
    expect(game.ada).toMatchObject({ playbook, dots: dots({ hunt: 3, sway: 1 }) });
    expect(game.ada.perks).toEqual([perk({ id: "c10" }), perk({ id: "c11", name: "Rope" })]);
  });

  it("builds a kid with exactly the dots chosen, keeping the other set's", () => {
    const game = new Game({ ada: { dots: dots({ hunt: 3, sneak: 2 }) } });
    game.play("build", { kid, playbook, dots: { hunt: 0, sway: 4 }, perks: [kite] });
    expect(game.ada).toMatchObject({ playbook, dots: dots({ sway: 4, sneak: 2 }), perks: [kite] });
  });

  it("takes gear twice but an ability once, and edits and drops them", () => {
    const game = holding({ usedOn: 2 });
    const ability = { ...kite, kind: "ability" } as const;
    expect(game.play("takePerk", { kid, perk: kite })).toEqual([]);
    expect(game.play("takePerk", { kid, perk: ability })).toEqual(["ada took name:Kite"]);
    expect(game.refusal("takePerk", { kid, perk: ability })).toBe("ada alreadyTaken");
    game.play("editPerk", { kid, id: "kite", perk: { ...kite, bonus: "die" } });
    game.play("dropPerk", { kid, perk: "c1" });
    expect(game.ada.perks).toEqual([perk({ bonus: "die", usedOn: 2 }), perk({ id: "c2", kind: "ability" })]);
  });
});

describe("using a perk", () => {
  it.each([
    ["idle", { idle: 3 }, "idleCleared hours:2"],
    ["midnight", { midnight: 1 }, "midnightCleared hours:2"],
    ["cares", { cares: 1 }, "caresCleared cares:2"],
    ["clues", { clues: 2 }, "gained count:2 gain:clues"],
    ["snacks", { snacks: 2 }, "gained count:2 gain:snacks"],
    ["bucks", { bucks: 2 }, "gained count:2 gain:bucks"],
  ] as const)("can give %s", (gain, after, told) => {
    const game = holding({ gain, amount: 2 }, { idle: 5, midnight: 3, cares: 3 });
    expect(game.play("usePerk", use)).toEqual(["ada used name:Kite", `ada ${told}`]);
    expect(game.ada).toMatchObject({ ...after, perks: [{ usedOn: 0 }] });
  });

  it.each([
    ["fatigue", { encounters: 0, credits: { meal: 0, sleep: 0 } }],
    ["meal", { encounters: 3, credits: { meal: 1, sleep: 0 } }],
    ["sleep", { encounters: 3, credits: { meal: 0, sleep: 1 } }],
  ] as const)("can change a member's %s counter", (gain, counters) => {
    expect(holding({ gain }).refusal("usePerk", use)).toBe("ada notMember");
    const game = holding({ gain }).with([kid]);
    game.scenes("MEEE");
    game.play("usePerk", use);
    expect(game.stack.members[0]!.counters).toMatchObject(counters);
  });

  it("costs its Hours and its Care, alone or in a roll", () => {
    const told = ["ada cost hours:2 reason:perk", "ada used name:Kite", "ada cared cares:1"];
    expect(holding({ hours: 2, cares: 1 }).play("usePerk", use)).toEqual(told);
    const game = holding({ hours: 2, cares: 1, bonus: "die" });
    expect(game.play("action", { kid, action: "hunt", perks: ["kite"] }).slice(1)).toEqual(told);
  });

  it("works at home only when it costs no Hours, and never with a question open", () => {
    expect(holding({ gain: "clues" }, { where: "home" }).refusal("usePerk", use)).toBe("accepted");
    expect(holding({ hours: 1 }, { where: "home" }).refusal("usePerk", use)).toBe("ada isHome");
    expect(holding({ gain: "clues" }, { question: "call" }).refusal("usePerk", use)).toBe("ada questionOpen");
  });

  it.each([
    ["day", "accepted"],
    ["adventure", "usedUp"],
  ] as const)(
    "once each %s is %s tomorrow, and in the downtime, and fresh for the next adventure",
    (limit, tomorrow) => {
      const game = holding({ limit }).with([kid]);
      game.play("usePerk", use);
      game.scenes("MEE REE MEE SSS");
      expect(game.refusal("usePerk", use)).toBe("usedUp");
      game.scenes("M");
      expect(game.refusal("usePerk", use)).toBe(tomorrow);
      game.play("end", {});
      expect(game.refusal("usePerk", use)).toBe(tomorrow);
      game.play("start", { name: "Next", members: [kid] });
      expect(game.refusal("usePerk", use)).toBe("accepted");
    },
  );

  it.each(["late", "tired", "afternoon"] as const)("can be kept for when it is %s", (when) => {
    const game = holding({ gain: "clues", when }, { idle: 10 });
    expect(game.refusal("usePerk", use)).toBe("notNow");
    game.with([kid]).scenes("MEE");
    expect(game.refusal("usePerk", use)).toBe("notNow");
    if (when === "late") game.play("setWhere", { kid, where: "late" });
    else game.scenes(when === "tired" ? "EEEEE" : "R", { waive: true });
    expect(game.refusal("usePerk", use)).toBe("accepted");
  });

  it("helps a roll only on its actions, at its time, while it has a use left", () => {
    const roll = (some: Partial<Perk>) =>
      new Game({ ada: { perks: [perk({ bonus: "die", ...some }), perk({ id: "map", bonus: "die" })] } }).refusal(
        "action",
        { kid, action: "hunt", perks: ["kite", "map"] },
      );
    expect(roll({ actions: ["hunt", "sway"] })).toBe("accepted");
    const unfit: Partial<Perk>[] = [
      { actions: ["sway"] },
      { when: "late" },
      { limit: "day", usedOn: 1 },
      { bonus: "none" },
    ];
    expect(unfit.map(roll)).toEqual(Array(4).fill("notNow"));
  });

  it("has a Use button only when it does something outside a roll", () => {
    const some: Partial<Perk>[] = [
      {},
      { bonus: "die", hours: 1 },
      { hours: 1, cares: 1 },
      { limit: "day" },
      { gain: "idle" },
    ];
    expect(some.map(perk).map(isUsable)).toEqual([false, false, true, true, true]);
    expect(holding({}).refusal("usePerk", use)).toBe("notNow");
  });
});
