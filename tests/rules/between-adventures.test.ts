import { describe, expect, it } from "vitest";
import { Game, matured, perk } from "./support/game.ts";

describe("a kid who joins after the start", () => {
  const latecomer = () => {
    const game = new Game({ ada: { where: "home", grounded: true, nextHours: 2, maturities: matured("job") } });
    game.play("start", { name: "The Lido" });
    game.play("addMember", { actor: "ada" });
    return game;
  };

  it("has the start: out, not grounded, paid, and with a bad homecoming's Hours", () => {
    expect(latecomer().ada).toMatchObject({ where: "out", grounded: false, idle: 2, nextHours: 0, bucks: 5 });
  });

  it("has the end on leaving, and neither a second time on coming back", () => {
    const game = latecomer();
    game.play("removeMember", { actor: "ada" });
    expect(game.ada).toMatchObject({ idle: 0, lastAdventure: "The Lido", memories: [{ adventure: "The Lido" }] });
    game.play("train", { kid: "ada", track: "playbook" });
    game.play("addMember", { actor: "ada" });
    game.play("spend", { kid: "ada", hours: 3 });
    game.play("end", {});
    expect(game.ada).toMatchObject({
      bucks: 5,
      idle: 0,
      downtime: ["playbook"],
      memories: [{ adventure: "The Lido" }],
    });
  });

  it("is refused for whatever would stop the start", () => {
    const game = new Game({ ada: { where: "late", midnight: 1 } }).with([]);
    expect(game.refusal("addMember", { actor: "ada" })).toBe("ada isLate");
  });
});

it("two adventures of one name keep their memories and Maturities apart", () => {
  const game = new Game({ ada: { cares: 3 } });
  for (const words of ["The first", "The second"]) {
    game.play("start", { name: "An adventure", members: ["ada"] });
    game.play("end", {});
    game.play("remember", { kid: "ada", words });
    if (words === "The first") game.play("mature", { kid: "ada", kind: "reasoned" });
  }
  const starts = game.summer.adventures.map(({ start }) => start);
  expect(new Set(starts).size).toBe(2);
  expect(game.ada.memories!.map(({ adventureId }) => adventureId)).toEqual(starts);
  expect(game.ada.maturities[0]!.adventureId).toBe(starts[0]);
});

describe("what has a limit", () => {
  const used = (limit: "day" | "adventure") => perk({ id: limit, limit, gain: "clues", usedOn: 1 });

  it("is ready again as an adventure starts, in the stash and on anyone who is not going", () => {
    const perks = [used("adventure")];
    const game = new Game({ ben: { perks }, rook: { perks }, gang: { perks } });
    game.play("start", { name: "Go", members: ["ada"] });
    expect([game.ben, game.rook, game.gang].map((holder) => holder.perks[0]!.usedOn)).toEqual([0, 0, 0]);
  });

  it("has no second use in the downtime, unless its limit is a day", () => {
    const game = new Game({ ada: { perks: [used("adventure"), used("day")] } }).with(["ada"]);
    for (const id of ["adventure", "day"]) game.play("usePerk", { kid: "ada", perk: id });
    game.play("end", {});
    expect(["adventure", "day"].map((id) => game.refusal("usePerk", { kid: "ada", perk: id }))).toEqual([
      "usedUp",
      "accepted",
    ]);
  });
});

describe("the curfew", () => {
  const atNight = (curfew: boolean) => {
    const game = new Game().with(["ada"], { at: 10, curfew });
    game.play("scene", { kind: "encounter" });
    return game.ada;
  };

  it("is off, so a missed Sleep takes one of the ten safe Hours", () => {
    expect(atNight(false)).toMatchObject({ idle: 1, question: null });
  });

  it("calls a kid home in an adventure that asks for it", () => {
    expect(atNight(true)).toMatchObject({ idle: 0, question: "call", curfewOwed: 1 });
  });
});

describe("a timed event", () => {
  const clocks = [{ id: "tide", name: "Tide", size: 4 }];

  it("that was set for before the first scene comes with it, and the GM is told", () => {
    const pins = [
      { id: "early", at: 1, text: "The bell" },
      { id: "daily", at: 2, text: "The post", daily: true },
    ];
    const game = new Game();
    expect(game.play("start", { name: "Go", at: 4, pins })).toContain("overdue count:1");
    expect(game.play("scene", {}).filter((line) => line.startsWith("pin"))).toEqual(["pin text:The bell"]);
  });

  it("stops the whole night, though it has no words", () => {
    const game = new Game().with(["ada"], { at: 10, clocks, pins: [{ id: "turn", at: 11, clock: "tide" }] });
    game.play("scene", { night: true });
    expect(game.stack.next).toBe(12);
  });
});

it("a hero's third Meal of a day says why it restores nothing", () => {
  const game = new Game({ rook: { provisions: 3, wounds: 9 } }).with(["rook"]);
  expect(game.scenes("MRMRM")).toContain("rook fullUp count:2");
});
