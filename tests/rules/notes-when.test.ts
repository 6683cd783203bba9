import { describe, expect, it } from "vitest";
import { calendarOf, type Hours, hoursFilled, hoursOutside, hoursTouched, labelOf } from "../../src/rules/notes/when";
import { periods, words } from "./support/notes";

const calendar = () => calendarOf(words);
const when = (text: string) => calendar().read(text)!;
const named = (hours: Hours[]) => hours.map(({ from, to }) => (from === to ? from : `${from}-${to}`)).join(" ");

describe("a time, in a day that runs from 6 to 30,", () => {
  it.each([
    ["6am", 6, 6],
    ["5am", 29, 29],
    ["12am", 24, 24],
    ["12pm", 12, 12],
    ["9:30 pm", 21.5, 21.5],
    ["24:00", 24, 24],
    ["午後3時", 15, 15],
    ["midnight", 24, 24],
    ["afternoon", 12, 18],
    ["daytime", 6, 18],
    ["after dark", 18, 30],
    ["all day", 6, 30],
    ["9-5", 9, 17],
    ["9-11", 9, 11],
    ["9-9", 9, 21],
    ["12-3", 12, 15],
    ["9-17", 9, 17],
    ["22-2", 22, 26],
    ["2-5pm", 14, 17],
    ["9-5pm", 9, 17],
    ["9-9pm", 9, 21],
    ["9-2am", 9, 26],
    ["9am-11pm", 9, 23],
    ["6am-6am", 6, 30],
    ["dusk to dawn", 18, 30],
    ["9 to midnight", 9, 24],
    ["morning to evening", 6, 24],
    ["after 9pm", 21, 30],
    ["before noon", 6, 12],
    ["until dawn", 6, 30],
  ])("is read from “%s”", (text, start, end) => expect(when(text).stretches).toEqual([[start, end]]));

  it.each(["25:00", "9:75", "123", "the", "", "morning tea", "until Tuesday", "after Tuesday"])(
    "is not read from “%s”",
    (text) => expect(calendar().read(text)).toBeUndefined(),
  );

  it.each([
    ["9", true],
    ["9-5", true],
    ["9.30", true],
    ["9:30", false],
    ["9am", false],
    ["9 o'clock", false],
    ["9-5pm", false],
    ["night", false],
  ])("may be only a number in “%s”: %s", (text, isBare) => expect(when(text).hasBareNumber).toBe(isBare));
});

describe("days", () => {
  it.each([
    ["Mon, Wed & Fri", [0, 2, 4]],
    ["Fri-Mon", [4, 5, 6, 0]],
    ["Mon until Wed", [0, 1, 2]],
    ["weekdays", [0, 1, 2, 3, 4]],
    [" weekends and Highdays ", [5, 6]],
    ["mornings - Tuesday", [1]],
  ])("are read from “%s”", (text, days) => expect(when(text).days).toEqual(days));

  it("are read beside their times", () => {
    const plain = { days: [6], hasRange: false, isList: false, isExact: false, hasBareNumber: false };
    expect(when("Sunday nights")).toEqual({ ...plain, stretches: [[24, 30]] });
    expect(when("nights and Sundays")).toEqual({ ...plain, stretches: [[24, 30]], isList: true });
    expect(when("Sunday - dusk")).toEqual({ ...plain, stretches: [[18, 18]], isExact: true });
  });

  it("and periods are read in a world's own words", () => {
    const own = calendarOf({
      periods: { ...periods, evening: "Vespers" },
      weekdays: { Ash: 0, Elm: 1, "Oak (holy)": 2 },
      through: ["unto"],
    });
    expect([own.week, calendar().week]).toEqual([3, 7]);
    expect(own.read("Ash unto Oak (holy), vespers")).toMatchObject({ days: [0, 1, 2], stretches: [[18, 24]] });
  });
});

it.each([
  ["9am-5pm", "morning-afternoon", "", "evening-night"],
  ["9am-7pm", "morning-evening", "afternoon", "night"],
  ["noon", "afternoon", "", "morning evening-night"],
  ["morning and afternoon", "morning-afternoon", "morning-afternoon", "evening-night"],
  ["morning and evening", "morning evening", "morning evening", "afternoon night"],
  ["evening and morning", "evening morning", "evening morning", "afternoon night"],
  ["daytime and morning", "morning-afternoon", "morning-afternoon", "evening-night"],
  ["10pm-9am", "evening-morning", "night", "afternoon"],
  ["9am-8am", "morning-night", "afternoon-night", ""],
])("finds the periods that “%s” touches, fills and leaves", (text, ...wanted) => {
  expect([hoursTouched, hoursFilled, hoursOutside].map((hoursOf) => named(hoursOf(when(text))))).toEqual(wanted);
});

describe("the hours that a line starts with", () => {
  const restOf = (text: string, boldEnd?: number) => {
    const label = labelOf(text, calendar(), boldEnd);
    return label && text.slice(label.end);
  };

  it("have their days, and a title from an exact time and from brackets", () => {
    expect(labelOf("🌙 Friday 9pm (the dance): a reel", calendar())).toEqual({
      hours: [{ from: "evening", to: "evening" }],
      weekdays: [4],
      title: "Friday 9pm, the dance",
      end: 27,
    });
  });

  it.each([
    "Night (dark) : owls",
    "Night(dark):  owls",
    "Night --owls",
    "Night-- owls",
    "Night → owls",
    "Night: owls",
    "Night :owls",
    "Night - owls",
    "Night- owls",
    "Night -- owls",
    "Night—owls",
    "Night\towls",
  ])("end at the mark in %j", (text) => expect(restOf(text)).toBe("owls"));

  it.each(["Night-watchmen pass", "Night owls", "Monday: a market", "12: the cellar", "…"])(
    "are not found in “%s”",
    (text) => expect(restOf(text)).toBeUndefined(),
  );

  it("may be the whole line, and do not end inside a time", () => {
    expect(["Night", "Night: 12 owls", "Night:1 owl", "9am-10:30 owls"].map((text) => restOf(text))).toEqual([
      "",
      "12 owls",
      "1 owl",
      undefined,
    ]);
  });

  it("need no mark if they are bold, unless the sentence goes on", () => {
    expect(restOf("Night Owls hunt", 5)).toBe(" Owls hunt");
    expect(restOf("nightOwls hunt", 5)).toBe("Owls hunt");
    expect(["Night falls", "Night  falls", "Nightly"].map((text) => restOf(text, 5))).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });
});
