import { describe, expect, it } from "vitest";
import { readNotes } from "../../src/rules/notes/reader";
import { Game } from "./support/game";
import { only, read, words } from "./support/notes";
import { PAWNSHOP, TWO } from "./support/pawnshop";

/** Free text is kept as it was typed, so two readings are compared without its case or its dashes. */
const meaning = (text: string) =>
  JSON.parse(JSON.stringify(read(text)), (key, value) =>
    ["text", "notes", "unread", "wants", "knows"].includes(key)
      ? String(value).toLowerCase().replaceAll(/[–—−]/g, "-").replaceAll(" - ", "-")
      : value,
  );

describe("a place written as the Day Stacks text writes one", () => {
  const { places, people } = read(PAWNSHOP);

  it("gives its closed day, its credit and its cash", () => {
    expect(places).toMatchObject([
      { name: "The Three Brass Balls", closedDays: [6], tiers: [{ upToClass: 3, min: 10, max: 80, interest: 25 }] },
    ]);
    expect(places[0]!.entries[0]).toMatchObject({
      from: "morning",
      to: "night",
      amount: "(2d6)x50",
      amountName: "gp on hand",
    });
  });

  it("gives its owner, who is there on open days", () => {
    expect(people).toEqual([
      {
        name: "Hob Tallow",
        notes: "pawnbroker\na retired burglar",
        wants: "",
        knows: "who fenced the bishop's spoons",
        scores: { skill: 5, stamina: 8 },
        specials: [
          { name: "Knives", rating: 1 },
          { name: "Sleight Of Hand", rating: 3 },
        ],
      },
    ]);
    expect(places[0]!.entries[1]).toMatchObject({
      from: "morning",
      to: "afternoon",
      people: ["Hob Tallow"],
      opening: "open",
    });
  });

  it("gives its table, and closes it every night although the dog is there only on some", () => {
    expect(places[0]!.entries.slice(2)).toMatchObject([
      { from: "afternoon", to: "afternoon", table: "Customer" },
      { from: "evening", to: "night", closed: true, chance: 0, test: "Lock-picking", modifier: -3, opening: "any" },
      { from: "evening", to: "night", closed: false, chance: 3, text: "a dog is loose on a d6, 1-3.", opening: "any" },
    ]);
  });

  it("points out what is only text", () => {
    expect(places[0]!.unread).toEqual([
      "better terms for their betters",
      "a retired burglar",
      "They are haggling with Hob",
      "barred door",
      "a dog is loose",
    ]);
  });
});

const eachLine = (change: (line: string, index: number) => string) => TWO.split("\n").map(change).join("\n");
const isHeading = (line: string) => /^(THE THREE|The Ferry)/.test(line);

it.each<[string, string]>([
  ["lower case", TWO.toLowerCase()],
  ["upper case", TWO.toUpperCase()],
  ["en dashes", TWO.replaceAll("-", "–")],
  ["em dashes", TWO.replaceAll("-", "—")],
  ["minus signs", TWO.replaceAll("-", "−")],
  ["spaced dashes", TWO.replaceAll(/(ning|\d)-(?=[AN\d])/g, "$1 - ")],
  ["Windows line ends and a byte order mark", `\ufeff${TWO.replaceAll("\n", "\r\n")}`],
  ["old Mac line ends", TWO.replaceAll("\n", "\r")],
  ["blank lines", `\n\n${TWO.replaceAll("\n", "\n \n\n")}\n`],
  ["indents, tabs and hard spaces", eachLine((line) => `\t ${line.replaceAll(": ", ":\u00a0 ")}  `)],
  ...["- ", "* ", "• ", "•\t", "– ", "> ", "+ "].map((bullet): [string, string] => [
    `the bullet "${bullet}"`,
    eachLine((line) => bullet + line),
  ]),
  ["a numbered list", eachLine((line, index) => `${index + 1}. ${line}`)],
  ["Markdown headings", eachLine((line) => (isHeading(line) ? `## ${line} ##` : line))],
  ["underlined headings", eachLine((line) => (isHeading(line) ? `${line}\n=====\n---` : line))],
  ["bold", eachLine((line) => (isHeading(line) ? `**${line}**` : line.replace(/^([\w, -]+:)/, "**$1**")))],
  ["periods as headings", TWO.replace(/^(Afternoon|Night): /gm, "### $1\n")],
  ["lines wrapped by a PDF", TWO.replace("a retired burglar", "a retired\nburglar")],
])("reads the same with %s", (_name, text) => {
  expect(text).not.toBe(TWO);
  expect(meaning(text)).toEqual(meaning(TWO));
  expect(read(text).places.map(({ name }) => name)).toEqual(["The Three Brass Balls", "The Ferry Steps"]);
});

it.each<[string, object]>([
  ["Closed Saturday and Sunday", { closedDays: [5, 6] }],
  ["Closed on Mondays.", { closedDays: [0] }],
  ["closed Friday-Monday", { closedDays: [4, 5, 6, 0] }],
  ["Closed Marketday.", { closedDays: [], unread: ["Closed Marketday"] }],
  ["Lends up to 1,000 gold at 5%", { tiers: [{ upToClass: 8, min: 1, max: 1000, interest: 5 }] }],
  ["Lends 90-10 gp at 5%.", { tiers: [], unread: ["Lends 90-10 gp at 5%"] }],
  ["Meals cost 2 Bucks; rooms 5 gp a night.", { meal: 2, bed: 5, unread: [] }],
  ["Evening to Morning: Bats.", { entries: [{ from: "evening", to: "morning", text: "Bats." }] }],
  ["Morning and Night - Gulls.", { entries: [{ to: "morning" }, { from: "night" }] }],
  ["All day: Rain, 2 in 6.", { entries: [{ from: "morning", to: "night", chance: 2 }] }],
  ["Night: Closed on 5-6 on a d6.", { entries: [{ closed: true, chance: 2 }] }],
  ["Night: A thief on a d6, 1-6.", { entries: [{ chance: 0 }], unread: ["A thief on a d6, 1-6"] }],
  ["Afternoon: Closed Saturday.", { closedDays: [], entries: [{ closed: true, weekdays: [5] }] }],
  [
    "Night: Wall (climb +2); door (-40 force).",
    { entries: [{ test: "Climb", modifier: 2 }], unread: ["Wall", "door (-40 force)"] },
  ],
  ["Night: Wall (+2 climb); door (-1 force).", { entries: [{ modifier: 2 }, { modifier: -1 }] }],
  ["Night: Closed curtains hide a lamp.", { entries: [{ closed: false }] }],
  ["Night-watchmen drink here.", { notes: "Night-watchmen drink here.", entries: [] }],
])("reads “%s”", (text, wanted) => expect(only(text)).toMatchObject(wanted));

it("takes a name that starts with a period for a heading, and someone written twice for one person", () => {
  const { places, people } = read(
    "Night Market\nNight: NPC Mr. Ash\nMorning Star Inn\nMorning: MR. ASH, cook, Skill 4, Stamina 7.",
  );
  expect(places.map(({ name, entries }) => [name, entries[0]!.people])).toEqual([
    ["Night Market", ["Mr. Ash"]],
    ["Morning Star Inn", ["Mr. Ash"]],
  ]);
  expect(people).toMatchObject([{ notes: "cook", scores: { skill: 4, stamina: 7 } }]);
});

it.each([
  ["", "noPlaces"],
  ["Morning: Gulls.", "noHeading"],
  ["x".repeat(101), "tooLong field:name most:100"],
  ["x".repeat(20_001), "tooLong field:text most:20000"],
  [`Shop${"\nNight: Bats.".repeat(101)}`, "listFull most:100"],
])("refuses a text that cannot be made, %#", (text, refusal) => {
  expect(new Game().refusal("importPlaces", { text, words })).toBe(refusal);
});

it("hands on what it read, up to the longest name and the fullest place that can be made", () => {
  const game = new Game();
  const text = `${"X".repeat(100)}${"\nNight: Bats.".repeat(100)}`;
  const { places, people } = readNotes([{ text }], words);
  game.play("importPlaces", { text, words, adventure: "lido", forPlayers: true });
  expect(game.events).toEqual([
    { type: "placesRead", reading: { places, people }, adventure: "lido", tables: [], existing: [], forPlayers: true },
  ]);
});

it("refuses the whole text for one bad place among good ones", () => {
  const importing = (text: string) => new Game().refusal("importPlaces", { text, words });
  expect(importing("Morning: Gulls.\n# Shop\nNight: Bats.")).toBe("noHeading");
  expect(importing(`Shop\nNight: Bats.\n# ${"x".repeat(101)}`)).toBe("tooLong field:name most:100");
});
