import { describe, expect, it } from "vitest";
import { Draft } from "../../src/rules/core/draft.ts";
import { GM } from "../../src/rules/core/state.ts";
import { type Acquaintance, meet, stanceOf } from "../../src/rules/day-stack/people.ts";
import { frozen, Game, type SetUp } from "./support/game.ts";

const stranger: Acquaintance = { name: "Dee", metIn: null, stance: null, thinks: "" };

function knowing(dee: Partial<Acquaintance> = {}, setUp: SetUp = {}) {
  const game = new Game(setUp);
  game.state.people = { dee: { ...stranger, ...dee }, tom: { ...stranger, name: "Tom" } };
  return game;
}

function afterMeeting({ rulebook, state }: Game, person: string) {
  const draft = new Draft(rulebook, frozen(state), { id: "", sender: GM, dice: [] });
  meet(draft, person);
  return Object.values(draft.state.people!).map(({ metIn }) => metIn);
}

describe("meeting someone", () => {
  it("records the adventure, or a blank between two", () => {
    expect(afterMeeting(knowing().with(["ada"], { name: "The Regatta" }), "dee")).toEqual(["The Regatta", null]);
    expect(afterMeeting(knowing(), "dee")).toEqual(["", null]);
  });

  it.each(["The Flood", ""])("leaves an earlier meeting in %j as it was", (metIn) => {
    expect(afterMeeting(knowing({ metIn }).with(["ada"]), "dee")).toEqual([metIn, null]);
  });

  it("passes over someone who has been deleted", () => {
    expect(afterMeeting(knowing(), "nobody")).toEqual([null, null]);
  });
});

describe("what someone thinks of the party", () => {
  it("is kept on them, and on nobody else", () => {
    const game = knowing();
    game.play("regard", { person: "dee", stance: "rival", thinks: "Thieves" });
    expect(game.events).toEqual([{ type: "regarded", name: "Dee", stance: "rival", thinks: "Thieves" }]);
    expect(game.state.people).toEqual({
      dee: { ...stranger, stance: "rival", thinks: "Thieves" },
      tom: { ...stranger, name: "Tom" },
    });
  });

  it.each([
    [{}, "friend", "Kind"],
    [{ thinks: "Loud" }, "friend", "Loud"],
    [{ thinks: "" }, "friend", ""],
    [{ stance: "rival" }, "rival", "Kind"],
    [{ stance: null }, "neither", "Kind"],
  ] as const)("changes only in what is given: %j", (fields, stance, thinks) => {
    const game = knowing({ stance: "friend", thinks: "Kind" });
    game.play("regard", { person: "dee", ...fields });
    expect(game.events).toEqual([{ type: "regarded", name: "Dee", stance, thinks }]);
  });

  it("is the gang's tie, if the party is a gang", () => {
    const game = knowing({ stance: "rival" }, { gang: { members: ["ada"] } });
    game.play("regard", { person: "dee", stance: "friend" });
    expect(game.gang.ties).toEqual([{ id: "dee", stance: "friend" }]);
    expect([game.state.people!.dee!.stance, game.told("regarded").stance]).toEqual([null, "friend"]);
  });

  it("is nothing, for someone who has been deleted", () => {
    const { rulebook, state } = knowing();
    expect(stanceOf(rulebook, state, "nobody")).toBeNull();
  });

  it("is for the GM to say, of someone who is there", () => {
    expect(knowing().as("ada").refusal("regard", { person: "dee" })).toBe("gmOnly");
    expect(knowing().refusal("regard", { person: "nobody" })).toBe("missing");
    expect(knowing().refusal("regard", { person: "constructor" })).toBe("missing");
    expect(new Game().refusal("regard", { person: "dee" })).toBe("missing");
  });
});
