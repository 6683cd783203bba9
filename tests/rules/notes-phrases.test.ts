import { describe, expect, it } from "vitest";
import { answered, type Meaning, phraseOf, testIn } from "../../src/rules/notes/phrases";
import { calendarOf } from "../../src/rules/notes/when";
import type { Vocabulary } from "../../src/rules/notes/words";
import { words } from "./support/notes";

const found = (text: string, vocabulary: Vocabulary = words) => phraseOf(text, calendarOf(vocabulary))?.found;
const meanings = (text: string, vocabulary: Vocabulary = words) =>
  found(text, vocabulary)?.map(({ meaning }) => meaning);

describe("a price", () => {
  it.each([
    ["Meals 12 gp", "meal", 12],
    ["Meals cost 3", "meal", 3],
    ["Meals - 3 gp", "meal", 3],
    ["Meals – 3 gp", "meal", 3],
    ["Meals $ 3", "meal", 3],
    ["Meals 2.0 gp", "meal", 2],
    ["Rooms 1 200 gp", "bed", 1200],
    ["Rooms 12 000 gp", "bed", 12_000],
    ["Rooms £4", "bed", 4],
    ["Refeições R$ 5", "meal", 5],
    ["Rooms 1,000,000 gp", "bed", 1_000_000],
    ["Beds 4 a night", "bed", 4],
  ])("is read from “%s”", (text, kind, price) => expect(found(text)).toEqual([{ meaning: { kind, price } }]));

  it.each([
    ["Meals - 8 sp", "8 sp"],
    ["Meals $ 2.50", "$ 2.50"],
    ["Meals 1 gp 5 sp", "1 gp 5 sp"],
    ["Meals 2 to 4 gp", "2 to 4 gp"],
    ["Meals 2.05 gp", "2.05 gp"],
    ["Meals ½ gp", "½ gp"],
  ])("is asked about in “%s”", (text, asks) =>
    expect(found(text)).toEqual([{ meaning: { kind: "meal", price: 0 }, asks }]),
  );

  it.each(["Rooms 1,000,001 gp", "Room 12", "Meals cost 3 hens", "Meals 3 times a day"])(
    "is not read from “%s”",
    (text) => expect(found(text)).toBeUndefined(),
  );
});

describe("credit", () => {
  it.each([
    ["Lends 10-80 gp at 25% interest to Social Class 3 or less", 3, 10, 80, 25],
    ["Lends up to 50 gp at 5%", 8, 1, 50, 5],
    ["Lends 50 to 50 gp at 0 %", 8, 50, 50, 0],
    ["Lends 1,000,000 gp at 1000% to Social Class 8 or less", 8, 1, 1_000_000, 1000],
  ])("is read from “%s”", (text, upToClass, min, max, interest) =>
    expect(found(text)).toEqual([{ meaning: { kind: "credit", tier: { upToClass, min, max, interest } } }]),
  );

  it("is asked about in another coin, and keeps its interest and class", () => {
    expect(found("Lends 10-50 sp at 5% to Social Class 2 or less")).toEqual([
      { meaning: { kind: "credit", tier: { upToClass: 2, min: 1, max: 1, interest: 5 } }, asks: "10-50 sp" },
    ]);
  });

  it.each([
    "Lends 80-10 gp at 5%",
    "Lends 1,000,001 gp at 5%",
    "Lends 50 gp at 1001%",
    "Lends 50 gp at 5% to Social Class 9 or less",
    "Lends 3 horses at 5%",
  ])("is not read from “%s”", (text) => expect(found(text)).toBeUndefined());
});

describe("a chance", () => {
  it.each([
    ["1 in 6", 1],
    ["5 in 6", 5],
    ["a 10 in 20 chance", 3],
    ["on a d6, 3", 1],
    ["on a d6, 6", 1],
    ["on a d6, 2-4", 3],
    ["on a d6, 4+", 3],
    ["on a d6, 1 or 6", 2],
    ["on 1d12, 11+", 1],
  ])("is so many faces of a d6 in “%s”", (text, chance) =>
    expect(found(text)).toEqual([{ meaning: { kind: "chance", chance } }]),
  );

  it.each([
    ["a 25% chance", "25%"],
    ["on a d20, 1-3", "3/20"],
  ])("is asked about in “%s”", (text, asks) =>
    expect(found(text)).toEqual([{ meaning: { kind: "chance", chance: 0 }, asks }]),
  );

  it.each(["0 in 6", "6 in 6", "7 in 6", "a 100% chance", "on a d6, 0-2", "on a d6, 5-7", "on a d6, 4-2"])(
    "is not read from “%s”",
    (text) => expect(found(text)).toBeUndefined(),
  );

  it("keeps what it is a chance of", () => {
    expect(["50% chance of Thick Fog", "2 in 6"].map((text) => phraseOf(text, calendarOf(words))!.text)).toEqual([
      "Thick Fog",
      "",
    ]);
  });
});

describe("closed times", () => {
  const night = { from: "night", to: "night" };
  const dark = { from: "evening", to: "night" };
  const closed = (days: number[], ...hours: object[]) => ({ kind: "closed", days, hours });
  const left = (days: number[], ...hours: object[]) => ({ ...closed(days, ...hours), byOpening: true });

  it.each([
    ["Closed", [closed([])]],
    ["Closed Monday and Friday", [closed([0, 4])]],
    ["Closed Sunday nights", [closed([6], night)]],
    ["Closed Sundays and at night", [closed([6]), closed([], night)]],
    ["Closed 18-6", [closed([], dark)]],
  ])("are read from “%s”", (text, wanted) => expect(meanings(text)).toEqual(wanted));

  it.each([
    ["Open Mon-Thu", [left([4, 5, 6])]],
    ["Open only on Sunday", [left([0, 1, 2, 3, 4, 5])]],
    ["Open Mon-Wed only", [left([3, 4, 5, 6])]],
    ["Only open at night", [left([], { from: "morning", to: "evening" })]],
    ["Only open 9-5", [left([], dark)]],
    ["Open Mon-Sun 9-5", [left([], dark)]],
    ["Open Mon-Fri 9-5", [left([5, 6]), left([], dark)]],
    ["Open Saturday 9-5", [left([5], dark)]],
  ])("are what “%s” leaves", (text, wanted) => expect(meanings(text)).toEqual(wanted));

  it.each([
    "Closed 12",
    "Closed Sunday 12",
    "Closed Sunday 12-1pm",
    "Closed for repairs",
    "Open Mon-Wed",
    "Open Mon-Sun",
    "Open to all",
  ])("are not read from “%s”", (text) => expect(meanings(text)).toBeUndefined());

  it("are the other days only if it is open for more than half of the week", () => {
    const short = { ...words, weekdays: { Ash: 0, Elm: 1, Oak: 2, Yew: 3 }, usualWeek: false };
    expect(meanings("Open Ash-Elm", short)).toBeUndefined();
    expect(meanings("Open Ash-Oak", short)).toEqual([left([3])]);
  });
});

describe("money on hand", () => {
  it.each([
    ["Keeps 2D6 x 10 Gold", "2d6 x 10", "gold"],
    ["Keeps 1d6 coins on hand", "1d6", "coins on hand"],
    ["手持ちは金貨1D6", "1d6", "金貨"],
  ])("is read from “%s”", (text, amount, amountName) =>
    expect(meanings(text)).toEqual([{ kind: "amount", amount, amountName }]),
  );

  it.each(["Keeps 0d6 gp", "Keeps 99d6 gp", "Keeps 2d6 chickens"])("is not read from “%s”", (text) =>
    expect(found(text)).toBeUndefined(),
  );
});

it.each([
  ["Roll on the PASSENGERS table", "Passengers"],
  ["Roll on the “odd folk” table", "Odd folk"],
  ["Roll on the Night–Time table", "Night-time"],
  ["Roll on the loot table", "Loot"],
  ["Roll on the npc table", "NPC"],
])("names the table in “%s”", (text, table) => expect(meanings(text)).toEqual([{ kind: "table", table }]));

describe("a test in brackets", () => {
  it.each([
    ["-2 climbing", "Climbing", -2, true],
    ["+ 20 to SNEAK", "Sneak", 20, true],
    ["Swim: −3", "Swim", -3, true],
    ["-0 climbing", "Climbing", 0, true],
    ["-5 degrees", "Degrees", -5, false],
  ])("is read from “%s”", (text, test, modifier, isKnown) =>
    expect(testIn(text)).toEqual({ meaning: { kind: "test", test, modifier }, isKnown }),
  );

  it.each(["-21 climbing", "2 climbing", "-2", "climbing"])("is not read from “%s”", (text) =>
    expect(testIn(text)).toBeUndefined(),
  );
});

describe("the GM's answer", () => {
  it("is a chance from 1 to 5", () => {
    expect([0, 1, 5, 6].map((value) => answered({ kind: "chance", chance: 0 }, value))).toEqual([
      undefined,
      { kind: "chance", chance: 1 },
      { kind: "chance", chance: 5 },
      undefined,
    ]);
  });

  it("is the most that is lent, which is at least 1", () => {
    const tier = { upToClass: 3, min: 1, max: 1, interest: 5 };
    expect([0, 1, 40].map((value) => answered({ kind: "credit", tier }, value))).toEqual([
      undefined,
      { kind: "credit", tier },
      { kind: "credit", tier: { ...tier, max: 40 } },
    ]);
  });

  it("is a price, and fits nothing that has no number", () => {
    const asked: Meaning[] = [
      { kind: "meal", price: 0 },
      { kind: "bed", price: 0 },
      { kind: "table", table: "Loot" },
    ];
    expect(asked.map((meaning) => answered(meaning, 3))).toEqual([
      { kind: "meal", price: 3 },
      { kind: "bed", price: 3 },
      undefined,
    ]);
  });
});
