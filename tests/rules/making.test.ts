import { describe, expect, it } from "vitest";
import { bareName } from "../../src/rules/day-stack/making.ts";
import { Game, place } from "./support/game.ts";

function town() {
  const game = new Game({ places: { mill: place({ name: "The Old Mill" }), pier: place({ name: "Pier" }) } });
  game.state.people = { dee: { name: "Dee O'Hara", metIn: null, stance: null, thinks: "" } };
  return game;
}

describe("a bare name", () => {
  it.each([
    ["capitals and spaces", "Old  Mill", "oldmill"],
    ["a first 'the'", "  The Mill", "mill"],
    ["accents", "Café Noël", "cafenoel"],
    ["punctuation", "St. Anne's", "stannes"],
  ])("leaves out %s", (_what, name, bare) => {
    expect(bareName(name)).toBe(bare);
  });

  it.each([
    ["a later 'the'", "Over the Hill", "overthehill"],
    ["a word that only begins with 'the'", "Theatre", "theatre"],
    ["a name that is all punctuation", "?!", "?!"],
  ])("keeps %s", (_what, name, bare) => {
    expect(bareName(name)).toBe(bare);
  });

  it("keeps a mark that makes another letter", () => {
    expect(bareName("かき")).not.toBe(bareName("かぎ"));
  });
});

describe("a new place", () => {
  it("is told of with all that the GM gave", () => {
    const game = town();
    game.play("makePlace", { name: " Cave ", img: "cave.webp", hidden: true });
    expect(game.events).toEqual([{ type: "placeMade", name: "Cave", img: "cave.webp", hidden: true }]);
  });

  it.each([
    ["old mill", "nameTaken"],
    ["The Pier!", "nameTaken"],
    ["New Mill", "accepted"],
    ["Dee O'Hara", "accepted"],
  ])("needs a name that no place has: %s is %s", (name, answer) => {
    expect(town().refusal("makePlace", { name })).toBe(answer);
  });
});

describe("a new person", () => {
  it("is told of with all that the GM gave", () => {
    const game = town();
    const tom = { name: "Tom", place: "pier", img: "tom.webp", wants: "A boat", manner: "Gruff" };
    game.play("makePerson", tom);
    expect(game.events).toEqual([{ type: "personMade", ...tom }]);
  });

  it("needs a name that nobody has, and a place that is there", () => {
    expect(town().refusal("makePerson", { name: "dee ohara", place: "pier" })).toBe("nameTaken");
    expect(town().refusal("makePerson", { name: "Tom", place: "moon" })).toBe("gone");
  });

  it("may be the first in the world", () => {
    const game = new Game({ places: { pier: place({}) } });
    expect(game.refusal("makePerson", { name: "Tom", place: "pier" })).toBe("accepted");
  });
});

describe("what the world already has", () => {
  it("is brought into play", () => {
    expect(town().play("bringPlace", { place: "mill" })).toEqual(["placeBrought place:mill"]);
    expect(town().play("bringPerson", { person: "dee", place: "mill" })).toEqual([
      "personBrought name:Dee O'Hara person:dee place:mill",
    ]);
  });

  it("goes again, if it is a person who is brought to no place", () => {
    expect(town().play("bringPerson", { person: "dee" })).toEqual(["personLeft name:Dee O'Hara person:dee"]);
  });

  it.each([
    ["bringPlace", { place: "moon" }, "gone"],
    ["bringPerson", { person: "dee", place: "moon" }, "gone"],
    ["bringPerson", { person: "tom", place: "mill" }, "missing"],
  ] as const)("must still be there: %s %j", (type, fields, refusal) => {
    expect(town().refusal(type, fields)).toBe(refusal);
  });
});

it.each([
  ["makePlace", { name: "Cave" }],
  ["makePerson", { name: "Tom", place: "pier" }],
  ["bringPlace", { place: "mill" }],
  ["bringPerson", { person: "dee", place: "mill" }],
] as const)("only the GM may %s", (type, fields) => {
  expect(town().as("ada").refusal(type, fields)).toBe("gmOnly");
});
