import { describe, expect, it } from "vitest";
import { Game, matured } from "./support/game";

const projects = ["den", "raft"].map((id, index) => ({ id, name: id, size: 4 + index, ticks: 0 }));
const table = () => new Game({ ada: { projects, maturities: matured("job") }, rook: { wounds: 3, drained: 2 } });
const MILLION = 1_000_000;

describe("correcting a track", () => {
  it.each([
    ["ada", "idle", 8],
    ["ada", "midnight", 6],
    ["ada", "cares", 6],
    ["ada", "growing", 5],
    ["ada", "healing", 3],
    ["ada", "bucks", MILLION],
    ["ada", "clues", MILLION],
    ["ada", "snacks", MILLION],
    ["rook", "skill", 99],
    ["rook", "luck", 99],
    ["rook", "fullLuck", 99],
    ["rook", "stamina", 99],
    ["rook", "wounds", 12],
    ["rook", "drained", 11],
    ["rook", "socialClass", 8],
    ["rook", "gold", MILLION],
    ["rook", "provisions", MILLION],
  ] as const)("sets %s's %s as far as %i, and nothing else", (actor, track, most) => {
    const game = table().as(actor);
    const before = game[actor];
    expect(game.play("correct", { actor, track, value: most })).toEqual([]);
    expect(game[actor]).toEqual({ ...before, [track]: most });
    expect(game.refusal("correct", { actor, track, value: most + 1 })).toBe(`tooHigh field:value most:${most}`);
  });

  it.each([
    ["dots", "sneak", 4, { dots: { sneak: 4, hunt: 0 } }],
    ["xp", "third", 99, { xp: { third: 99, first: 0 } }],
    ["project", "raft", 5, { projects: [{ ticks: 0 }, { ticks: 5 }] }],
  ])("finds %s by its key", (track, key, value, after) => {
    const game = table();
    game.play("correct", { actor: "ada", track, key, value });
    expect(game.ada).toMatchObject(after);
    expect(game.refusal("correct", { actor: "ada", track, key, value: value + 1 })).toContain("tooHigh");
    expect(game.refusal("correct", { actor: "ada", track, key: "other", value })).toBe("badField field:track");
  });

  it.each([
    ["left", 5, { stamina: 14, wounds: 7, drained: 2 }],
    ["left", 13, { stamina: 14, wounds: 0, drained: 1 }],
  ])("sets Stamina %s to %i through wounds first", (track, value, after) => {
    const game = table();
    game.play("correct", { actor: "rook", track, value });
    expect(game.rook).toMatchObject(after);
  });

  it("knows which tracks are whose", () => {
    expect(table().refusal("correct", { actor: "rook", track: "idle", value: 1 })).toBe("badField field:track");
    expect(table().refusal("correct", { actor: "ada", track: "gold", value: 1 })).toBe("badField field:track");
  });
});

describe("putting a kid somewhere", () => {
  it("closes their question, and leaves nothing of the walk home", () => {
    const game = new Game({ ada: { where: "late", question: "call", owed: 2, escorted: true } });
    game.play("setWhere", { kid: "ada", where: "home", grounded: true });
    expect(game.ada).toEqual({ ...game.ben, where: "home", grounded: true });
  });
});

describe("a correction by steps", () => {
  it("starts from the value that it finds, and stops at the track's ends", () => {
    const game = new Game({ ada: { bucks: 6, idle: 10 } });
    game.play("correct", { actor: "ada", track: "bucks", by: 5 });
    expect(game.ada.bucks).toBe(11);
    expect(game.refusal("correct", { actor: "ada", track: "bucks", by: -12 })).toBe("tooLow field:value least:0");
    expect(game.refusal("correct", { actor: "ada", track: "idle", by: 1 })).toBe("tooHigh field:value most:10");
  });

  it("takes one from a surplus", () => {
    const game = new Game({ ada: { cares: 6, xp: { first: 9, second: 0, third: 0, playbook: 0 } } });
    game.play("correct", { actor: "ada", track: "xp", key: "first", by: -1 });
    game.play("correct", { actor: "ada", track: "cares", by: -1 });
    expect([game.ada.xp.first, game.ada.cares]).toEqual([8, 5]);
  });

  it.each([{}, { value: 1, by: 1 }])("is refused with %o", (fields) => {
    expect(new Game().refusal("correct", { actor: "ada", track: "bucks", ...fields })).toBe("badField field:value");
  });
});

describe("a lower full Stamina", () => {
  it("heals no wound when it is put back", () => {
    const game = new Game({ rook: { wounds: 10 } });
    for (const value of [6, 14]) game.play("correct", { actor: "rook", track: "stamina", value });
    expect(game.rook).toMatchObject({ stamina: 14, wounds: 10 });
  });

  it("lets a Meal restore from 0", () => {
    const game = new Game({ rook: { stamina: 6, wounds: 10, provisions: 1 } }).with(["rook"]);
    game.scenes("M");
    expect(game.rook.wounds).toBe(4);
  });
});
