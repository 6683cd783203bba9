import { describe, expect, it } from "vitest";
import { stanceOf } from "../../src/rules/day-stack/people.ts";
import { tiesOf } from "../../src/rules/gang/ties.ts";
import { Game } from "./support/game.ts";

const person = (stance: string | null) => ({ name: "Someone", metIn: null, stance, thinks: "" });
const friend = (id: string) => ({ id, stance: "friend" });
const rival = (id: string) => ({ id, stance: "rival" });

/** Ada's gang, and Ben's, which is called `other`. `stances` are those from before there was a gang. */
function gangs(ties: object[] = [], stances: object = {}) {
  const game = new Game({ gang: { members: ["ada"], ties } });
  const { rook, vex, nan } = { rook: null, vex: null, nan: null, ...stances };
  game.state = {
    ...game.state,
    gangs: {
      empty: { ...game.gang, members: [], ties: [] },
      gang: game.gang,
      other: { ...game.gang, members: ["cy", "ben"], ties: [] },
    },
    people: { rook: person(rook), vex: person(vex), nan: person(nan) },
  };
  return game;
}

const stance = (game: Game, who: string) => stanceOf(game.rulebook, game.state, who);

describe("what someone thinks of the party", () => {
  it("is its gang's tie with that person", () => {
    const game = gangs([friend("vex"), rival("rook")]);
    expect(["rook", "vex", "nan"].map((who) => stance(game, who))).toEqual(["rival", "friend", null]);
  });

  it("is kept between adventures by the first gang that has anyone in it, and not on the person", () => {
    const game = gangs();
    game.play("regard", { person: "rook", stance: "friend" });
    expect([game.gang.ties, game.state.people!.rook!.stance]).toEqual([[friend("rook")], null]);
    game.play("regard", { person: "rook", stance: null });
    expect(game.gang.ties).toEqual([]);
  });

  it("is kept by the gang that has someone on the adventure", () => {
    const game = gangs().with(["ben"]);
    game.play("regard", { person: "rook", stance: "rival" });
    expect([game.gang.ties, game.state.gangs.other!.ties]).toEqual([[], [rival("rook")]]);
  });

  it("is kept on the person when no gang is on the adventure", () => {
    const game = gangs([rival("rook")]).with(["vex"]);
    expect(stance(game, "rook")).toBeNull();
    game.play("regard", { person: "rook", stance: "friend" });
    expect([stance(game, "rook"), game.gang.ties]).toEqual(["friend", [rival("rook")]]);
  });
});

describe("a gang's ties", () => {
  it("take in those that the party made before, unless the gang has its own with that person", () => {
    const game = gangs([friend("rook"), friend("pim")], { rook: "rival", vex: "rival" });
    expect(tiesOf(game.state, "gang")).toEqual([friend("rook"), friend("pim"), rival("vex")]);
  });

  it("are only its own if it is not the party's gang, or if nobody has been met", () => {
    const { state } = gangs([friend("rook")], { vex: "rival" });
    expect([tiesOf(state, "other"), tiesOf(state, "lost")]).toEqual([[], []]);
    expect(tiesOf({ ...state, people: undefined }, "gang")).toEqual([friend("rook")]);
  });

  it("lose an earlier one when the party's gang removes it, but not when another does", () => {
    const game = gangs([], { vex: "rival" });
    game.play("setTie", { gang: "other", npc: "vex" });
    expect(stance(game, "vex")).toBe("rival");
    game.play("setTie", { gang: "gang", npc: "vex" });
    expect([stance(game, "vex"), tiesOf(game.state, "gang")]).toEqual([null, []]);
  });

  it("can be cut with someone who has been deleted, but not made", () => {
    const game = gangs([friend("pim")]);
    expect(game.refusal("setTie", { gang: "gang", npc: "pim", stance: "rival" })).toBe("missing");
    game.play("setTie", { gang: "gang", npc: "pim" });
    expect(game.gang.ties).toEqual([]);
  });
});
