import { describe, expect, it } from "vitest";
import { Game, playerOf } from "./support/game.ts";

const notes = {
  keys: { text: "Two keys.", writer: "pat" },
  old: { text: "From long ago.", writer: "" },
  removed: { text: "", writer: "pat" },
};

function casebook(user?: string) {
  const game = new Game().with(["ada"]);
  game.state = { ...game.state, notes };
  if (user !== undefined) game.sender = { ...playerOf("ada"), id: user };
  return game;
}

describe("a new note", () => {
  it("is the GM's alone in the story, and anyone's in the casebook", () => {
    expect(casebook().play("note", { text: "Rain." })).toEqual(["note text:Rain."]);
    expect(casebook("pat").refusal("note", { text: "Rain." })).toBe("gmOnly");
    expect(casebook("pat").play("jot", { text: "Rain.", by: "Ada" })).toEqual(["jotted by:Ada text:Rain."]);
  });
});

describe("a written note", () => {
  it("keeps its writer when the GM rewords it", () => {
    const game = casebook();
    game.play("editNote", { note: "keys", text: "Three keys." });
    expect(game.state.notes).toEqual({ ...notes, keys: { text: "Three keys.", writer: "pat" } });
  });

  it("is left blank when it is removed", () => {
    const game = casebook("pat");
    game.play("removeNote", { note: "keys" });
    expect(game.state.notes).toEqual({ ...notes, keys: { text: "", writer: "pat" } });
  });

  it.each([
    ["its writer", "pat", "keys", "accepted"],
    ["another player", "sam", "keys", "notYourNote"],
    ["the GM, when it has no writer", undefined, "old", "accepted"],
    ["a player with no id, when it has no writer", "", "old", "notYourNote"],
  ])("is changed only by its writer or a GM: %s", (_who, user, note, answer) => {
    const game = casebook(user);
    expect([game.refusal("editNote", { note, text: "Hm." }), game.refusal("removeNote", { note })]).toEqual([
      answer,
      answer,
    ]);
  });

  it.each(["removed", "unwritten"])("cannot be reworded if it is %s", (note) => {
    expect(casebook().refusal("editNote", { note, text: "Hm." })).toBe("gone");
  });
});

it.each([
  ["note", { text: "Hm." }],
  ["jot", { text: "Hm." }],
  ["editNote", { note: "keys", text: "Hm." }],
  ["removeNote", { note: "keys" }],
  ["leaveOff", { text: "Hm." }],
] as const)("%s needs an adventure", (type, fields) => {
  expect(new Game().refusal(type, fields)).toBe("noAdventure");
});

describe("where we left off", () => {
  it("is the GM's line, with the scene that was in play", () => {
    const game = casebook();
    game.scenes("MEE");
    game.play("leaveOff", { text: "On the pier." });
    expect(game.adventure.leftOff).toEqual({ text: "On the pier.", at: 3 });
  });

  it("stays as the adventure began, when there is no line to write or to clear", () => {
    const game = casebook();
    game.scenes("MEE");
    game.play("leaveOff", {});
    expect(game.adventure.leftOff).toEqual({ text: "", at: 1 });
  });
});
