import { describe, expect, it } from "vitest";
import { clausesOf, type Setting } from "../../src/rules/notes/clauses";
import { calendarOf } from "../../src/rules/notes/when";
import { words } from "./support/notes";

const TIMED = { isTimed: true };
const clauses = (line: string, setting: Partial<Setting> = {}) =>
  clausesOf(line, { calendar: calendarOf(words), isTimed: false, ...setting });
const cut = (line: string, setting = {}) => clauses(line, setting).map(({ start, end }) => line.slice(start, end));
const unreadIn = (line: string, setting = {}) => clauses(line, setting).flatMap(({ unread }) => unread);
/** The kinds that are offered. One that is in doubt has a question mark. */
const offered = (line: string, setting = {}) =>
  clauses(line, setting)
    .flatMap(({ offers }) => offers.map(({ meaning, isSure }) => meaning.kind + (isSure ? "" : "?")))
    .join(" ");

describe("a line", () => {
  it.each([
    [["Old. ", "Wet; ", "cold! ", "Why? ", "Rats"]],
    [["Dr. Orr and J. Pike live here. ", "Rats."]],
    [["Closed Tues. and Thurs. ", "Rats."]],
    [["“Go away.” ", "Rats."]],
    [["古い。", "寒い。"]],
  ])("is cut into the clauses %j", (parts) => expect(cut(parts.join(""))).toEqual(parts));

  it("is cut at its cells only under some hours", () => {
    expect([cut("Rats\tOwls", TIMED), cut("Rats\tOwls")]).toEqual([["Rats\t", "Owls"], ["Rats\tOwls"]]);
  });

  it("states nothing in a question", () => {
    expect(clauses("Cosy, meals 2 gp, or more?")).toEqual([
      { start: 0, end: 26, offers: [], unread: ["Cosy, meals 2 gp, or more?"] },
    ]);
    expect(offered("“Hungry?” he asks, meals 2 gp, rooms 3 gp")).toBe("meal bed");
  });

  it("names someone only in its first clause, in a list of people", () => {
    expect(offered("Old Nan. Very Deaf.", { isListed: true })).toBe("person");
    expect(offered("Old Nan")).toBe("");
  });

  it.each([
    ["Old, damp, meals 2 gp, cold and dark.", ["Old, damp", "cold and dark"]],
    ["→ A gate (rusty), meals 2 gp", ["A gate (rusty)"]],
    ["Old and damp and meals 2 gp and cold", ["Old and damp", "cold"]],
    ["Old -- meals 2 gp - cold", ["Old", "cold"]],
    ["Old,meals 2 gp,3 tables", ["Old", "3 tables"]],
    ["A dog, (2 in 6)", ["A dog"]],
    ["A gate (rusty) outside, meals 2 gp", ["A gate (rusty) outside"]],
    ["Gossip, meals 2 gp", ["Gossip"]],
    ["A gate (meals 2 gp)", ["A gate"]],
    ["Prices: meals 2 gp", []],
    ["Meals 2 gp, 12", []],
    ["A gate (-2 climbing) in the wall", ["A gate", "in the wall"]],
    ["Cold (-5 degrees)", ["Cold (-5 degrees)"]],
    ["50% chance of fog", ["fog"]],
    ["NPC Old Nan, deaf", []],
    ["Run by Old Nan", ["Run by Old Nan"]],
  ])("leaves some of “%s” unread", (line, wanted) => expect(unreadIn(line)).toEqual(wanted));
});

describe("what is offered", () => {
  it.each([
    ["Meals 2 gp, very good", "meal"],
    ["Meals 2 gp, unless it rains", "meal?"],
    ["Cosy, meals 2 gp, rooms 3 gp, if asked", "meal? bed?"],
    ["Meals 2 gp, the inn next door is closed on Sundays", "meal"],
    ["Prices: meals 2 gp", "meal"],
    ["Next door: meals 2 gp", "meal?"],
    ["Next door, rooms 2 gp", "bed?"],
    ["Next door, lends 50 gp at 5%", "credit?"],
    ["Next door, closed Sundays", "closed?"],
    ["A dog, 2 in 6", "chance"],
    ["A gate (-2 climbing)", "test"],
    ["A gate (climbing, -2)", "test"],
    ["A cat (Stealth +6)", "test?"],
    ["A gate (+0 climbing)", "test?"],
    ["Cold (-5 degrees)", "test?"],
    ["A gate, -2 climbing)", ""],
    ["Closed", ""],
    ["Meals 2 gp and rooms 3 gp", "meal bed"],
    ["NPC Old Nan on a d6, 1-2", "chance person"],
    ["NPC Old Nan, meals 2 gp, rooms 3 gp", "person meal bed"],
  ])("for “%s” is “%s”", (line, wanted) => expect(offered(line)).toBe(wanted));

  it.each([
    ["Closed", "closed"],
    ["Open 9-5", ""],
    ["The shop is open 9-5", ""],
    ["A ladder (+2 climbing)", "test"],
  ])("under some hours for “%s” is “%s”", (line, wanted) => expect(offered(line, TIMED)).toBe(wanted));

  it.each([
    ["The shop is closed on Sundays", "closed?"],
    ["They do very good meals at 2 gp", "meal?"],
    ["The bank lends 50 gp at 5%", "credit?"],
    ["The shop is never closed on Sundays", ""],
    ["They do very good meals at 2 sp", ""],
    ["The miller keeps 2d6 gp", ""],
    ["On Sunday it is closed", ""],
  ])("at the end of “%s” is “%s”", (line, wanted) => expect(offered(line)).toBe(wanted));

  it("doubts only the opening hours, if another day is spoken of", () => {
    expect(offered("Open Mon-Fri; closed at night; meals 2 gp; Sat by appointment")).toBe("closed? closed meal");
    expect(offered("Open Mon-Fri; night bell")).toBe("closed");
  });
});
