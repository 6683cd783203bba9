import { describe, expect, it } from "vitest";
import { only, read } from "./support/notes";

const entriesIn = (text: string) => only(text).entries;

describe("a closure", () => {
  it("that is under no hours is an entry with no words", () => {
    expect(entriesIn("Closed at night")).toEqual([
      {
        from: "night",
        to: "night",
        title: "",
        text: "",
        weekdays: [],
        opening: "any",
        people: [],
        closed: true,
        chance: 0,
        test: "",
        modifier: 0,
        amount: "",
        amountName: "",
        table: "",
      },
    ]);
  });

  it("shares the entry of a line with the same hours", () => {
    expect(entriesIn("Night: owls; closed at night")).toMatchObject([{ closed: true, text: "owls; closed at night" }]);
  });

  it("has its own entry if it has other hours", () => {
    expect(entriesIn("Evening: owls; closed at night")).toMatchObject([
      { from: "evening", to: "evening", closed: false, text: "owls" },
      { from: "night", to: "night", closed: true, text: "closed at night" },
    ]);
  });

  it("has its own entry if it has days", () => {
    expect(entriesIn("Evening: closed Sundays, for prayers; owls")).toMatchObject([
      { from: "evening", weekdays: [], closed: false, text: "owls" },
      { from: "evening", weekdays: [6], closed: true, text: "closed Sundays, for prayers" },
    ]);
  });

  it("keeps the days of its line", () => {
    expect(entriesIn("Sunday evening: closed")).toMatchObject([{ weekdays: [6], closed: true }]);
  });

  it("takes a chance that is of nothing else", () => {
    expect(entriesIn("Evening: closed, 2 in 6")).toMatchObject([{ closed: true, chance: 2 }]);
  });

  it("counts each day once", () => {
    expect(only("Closed Monday. Closed Friday and Monday.").closedDays).toEqual([0, 4]);
  });
});

it.each([
  ["test", "a gate (-2 climbing)", "Climbing", "a moat (-1 swim)", "Swim"],
  ["amount", "keeps 1d6 gp", "1d6", "keeps 2d6 gp", "2d6"],
  ["table", "roll on the Owls table", "Owls", "roll on the Rats table", "Rats"],
])("gives a second %s an entry of its own", (field, first, one, second, other) => {
  expect(entriesIn(`Night: ${first}; ${second}; dark`)).toMatchObject([
    { [field]: one, text: `${first}; dark` },
    { [field]: other, text: second },
  ]);
});

it("puts a test in the entry of the chance that it is said with", () => {
  expect(entriesIn("Night: owls; a trap (-2 notice), 2 in 6")).toMatchObject([
    { chance: 0, test: "", text: "owls" },
    { chance: 2, test: "Notice", text: "a trap (-2 notice), 2 in 6" },
  ]);
});

it("keeps a heading under some hours in their entry", () => {
  expect(entriesIn("## Night\nOwls.\n### If disturbed\nThey hoot.")).toMatchObject([
    { text: "Owls.\nIf disturbed\nThey hoot." },
  ]);
});

it("asks nothing of a place's opening if it has no closed day", () => {
  expect(entriesIn("Morning: a queue")).toMatchObject([{ opening: "any" }]);
});

describe("a title", () => {
  it("is kept when nothing is under it", () => {
    expect(entriesIn("Morning: flour\nEvening (the dance):\nNight (the watch):")).toMatchObject([
      { title: "" },
      { from: "evening", title: "the dance", text: "" },
      { from: "night", title: "the watch", text: "" },
    ]);
  });

  it("makes no empty entry beside one that has it", () => {
    expect(entriesIn("Morning: flour\nEvening (the dance): a brawl, 2 in 6")).toMatchObject([
      { title: "" },
      { title: "the dance", chance: 2 },
    ]);
  });
});

describe("the words after a person", () => {
  const notesOf = (text: string) => read(`Shop\n${text}`).people.map(({ notes }) => notes);

  it.each([
    ["to the end of the line", "NPC Nan. Deaf.\n\nThe roof leaks.", "Deaf"],
    ["until another meaning", "NPC Nan. Deaf. Meals 2 gp. The roof leaks.", "Deaf"],
    ["and not under the next heading", "NPC Nan, deaf\n## Hooks\n- the roof leaks", "deaf"],
    ["in a list under the line", "NPC Nan.\n- deaf\n- lame", "deaf\nlame"],
    ["in a list under their item", "- NPC Nan\n  - deaf\n- the roof leaks", "deaf"],
    ["and not in the list above theirs", "- upstairs\n  - NPC Nan, deaf\n- the roof leaks", "deaf"],
  ])("are about them %s", (_name, text, notes) => expect(notesOf(text)).toEqual([notes]));

  it("are unread, unless they are a want or knowledge", () => {
    expect(only("Night: owls; NPC Nan; deaf; wants tea; NPC NAN")).toMatchObject({
      entries: [{ people: ["Nan"] }],
      unread: ["owls", "deaf"],
    });
  });
});

describe("on a closed day", () => {
  const openingOf = (text: string) => entriesIn(`Closed Sunday.\n${text}`).at(-1)!.opening;

  it.each([
    ["Morning: a queue", "open"],
    ["Evening: closed, 2 in 6", "open"],
    ["Closed at night.\nEvening-Night: owls", "open"],
    ["Closed in the evening.\nEvening-Night: owls", "open"],
    ["Closed in the morning. Closed at night.\nNight: owls", "any"],
    ["Morning: keeps 1d6 gp", "any"],
    ["Sunday morning: bells", "any"],
  ])("the last entry of %j needs the place to be: %s", (text, opening) => expect(openingOf(text)).toBe(opening));
});
