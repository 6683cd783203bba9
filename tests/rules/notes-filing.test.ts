import { describe, expect, it } from "vitest";
import type { Role } from "../../src/rules/notes/filing";
import { readNotes } from "../../src/rules/notes/reader";
import { linesIn, namesIn, read, words } from "./support/notes";

/** The lines under a place's name, with any one of them corrected. */
function workings(body: string, start?: string, role?: Role) {
  const text = `# The Mill\n${body}`;
  const lines = role ? [{ id: linesIn(text).findLast((line) => line.text.startsWith(start!))!.id, role }] : [];
  return readNotes([{ text }], words, { lines }).workings;
}
const linesOf = (...given: Parameters<typeof workings>) =>
  workings(...given)
    .flatMap(({ lines }) => lines)
    .slice(1);
const whereIs = (...given: Parameters<typeof workings>) =>
  linesOf(...given)
    .map(({ as, hours }) => (as === "hours" ? hours.map(({ from }) => from).join() : as))
    .join(" ");

describe("the lines after some hours", () => {
  it.each([
    ["## Night\nOwls.\n\nMeals 2 gp.\n### Loft\nBats.\n## Pit\nWet.", "night night night night night notes notes"],
    ["Night: owls\n## Loft\nBats.", "night notes notes"],
    ["- Night: owls\n## Loft", "night notes"],
    ["- Night: owls\n  - Bats\n- Rats", "night night notes"],
    ["- Night: owls\n\nBats.", "night notes"],
    ["- Night: owls\nBats.", "night notes"],
    ["Night:\n\nOwls.\n\nBats.", "night night notes"],
    ["Night: owls\nBats.\n\nRats.", "night night notes"],
    ["Night: owls\n- Bats\n\n- Rats", "night night night"],
    ["Night: owls\n\n- Bats", "night notes"],
    ["Night:\n\n- Bats\n- Rats", "night night night"],
    ["Night: owls\nEel\t2", "night notes"],
    ["Night: owls\n1850", "night notes"],
    ["Night: owls\nRumours\nIt is haunted.", "night notes notes"],
    ["Night:\nOwls\nMeals 2 gp.", "night night night"],
    ["Night: owls\nA dog on a d6, 1-2.", "night night"],
  ])("in %j are filed as “%s”", (body, wanted) => expect(whereIs(body)).toBe(wanted));

  it.each(["Closed Sunday.", "Meals 2 gp.", "Rooms 3 gp.", "Lends 10-80 gp at 25% interest.", "Meals 2 gp; NPC Wat."])(
    "are the whole place's from “%s” on",
    (line) => expect(whereIs(`Night: owls\n${line}\n- Bats`)).toBe("night notes notes"),
  );

  it("do not reach into the next place", () => {
    expect(whereIs("## Night\nOwls.\n# The Weir\nWet.")).toBe("night night place notes");
  });
});

describe("the title of some hours", () => {
  it.each([
    ["## Night: the owls hunt", "the owls hunt", ""],
    ["## Night: the owls hunt in the loft", "the owls hunt in the loft", ""],
    ["## Night: the owls hunt in the grain loft", "", "the owls hunt in the grain loft"],
    ["## Night: closed", "closed", "closed"],
    ["## Dusk: the owls", "Dusk, the owls", ""],
    ["Night: **St. Anne.** Bells ring", "St. Anne", "St. Anne. Bells ring"],
    ["Night: **The hunt**: owls fly", "The hunt", "The hunt: owls fly"],
    ["Night: **Owls** fly. Bats too", "", "Owls fly. Bats too"],
    ["Night: **Owls fly.**", "", "Owls fly."],
    ["Night: owls", "", "owls"],
  ])("in %j is %j, which leaves %j", (line, title, rest) => {
    expect(linesOf(line)).toMatchObject([{ title, rest, kind: "text" }]);
  });

  it("is shown on their first line only", () => {
    expect(linesOf("Old.\n## Night: the hunt\nOwls.").map(({ title }) => title)).toEqual([
      undefined,
      "the hunt",
      undefined,
    ]);
  });
});

describe("a line that the GM makes a place", () => {
  it.each([
    ["## The Weir :", "The Weir", ""],
    ["## The Weir: a ruin", "The Weir: a ruin", ""],
    ["## 12. The Weir", "The Weir", ""],
    ["## Area 3: The Weir", "The Weir", "Area 3"],
    ["## Area 3 - The Weir", "The Weir", "Area 3"],
    ["## Area 3. Pier 4", "Pier 4", "Area 3"],
    ["## Name: Pier 4", "Pier 4", ""],
    ["## B12) The Weir", "The Weir", "B12"],
    ["The Weir : a ruin", "The Weir", "a ruin"],
    ["The Weir - a ruin", "The Weir", "a ruin"],
    ["The Weir - North End", "The Weir - North End", ""],
    ["the weir - north end", "The Weir - North End", ""],
    ["The Weir.", "The Weir", ""],
    ["Is it wet?", "", "Is it wet?"],
  ])("from %j is named %j, and leaves %j", (line, name, rest) => {
    expect(workings(`Old.\n\n${line}`, "", "place")[1]).toMatchObject({ name, isUnnamed: !name, lines: [{ rest }] });
  });
});

describe("a line that the GM moves", () => {
  it("takes no plain line with it, and leaves its section where it was", () => {
    expect(whereIs("Owls\nBats.", "Owls", "night")).toBe("night notes");
    expect(whereIs("## Morning\nOwls.\n\nFlour.", "Owls", "night")).toBe("morning night morning");
    expect(whereIs("## Morning\nOwls.\n\nFlour.", "Owls", "notes")).toBe("morning notes morning");
  });

  it("takes what was under its own hours with it", () => {
    expect(whereIs("Morning: owls\nBats.", "Morning", "night")).toBe("night night");
    expect(whereIs("## Night\nOwls.\n## Morning\nFlour.", "Morning", "notes")).toBe("night night notes notes");
    expect(whereIs("## Night\nOwls.\n\nMorning: flour\nBran.", "Morning", "notes")).toBe("night night notes notes");
  });

  it("is on every day, and keeps its look, with no title from its bold words", () => {
    const text = "# The Mill\n- **Owls.** They hunt";
    const { places } = readNotes([{ text }], words, { lines: [{ id: linesIn(text)[1]!.id, role: "night" }] });
    expect(places[0]!.entries).toMatchObject([
      { from: "night", to: "night", weekdays: [], title: "", text: [{ kind: "item", level: 1 }] },
    ]);
  });

  it("is told from another with the same words", () => {
    expect(whereIs("Owls.\n\nOwls.\n\nOwls.", "Owls", "night")).toBe("notes notes night");
  });
});

describe("a plain line that names a section", () => {
  it("becomes a heading, unless it is an item or a heading already", () => {
    const kinds = (text: string) =>
      readNotes([{ text }], words).places[0]!.notes.map(({ kind, level }) => `${kind} ${level}`);
    expect(kinds("The Mill\n\nRumours\n\n**Hooks**\n\nOwls\n## Loot")).toEqual([
      "heading 3",
      "heading 3",
      "text 0",
      "heading 2",
    ]);
    expect(kinds("- The Mill\n- Old.\n- Rumours")).toEqual(["item 1", "item 1"]);
  });

  it.each(["## NPCs", "NPCs"])("makes people of the outer items under %j, until the next heading", (heading) => {
    const text = `# The Mill\n- Big Wheel\n\n${heading}\n- Wat Miller\n  - Red Hat\n\nAsk Around\n- Ida Pike\n## Loft\n- Old Sacks`;
    expect(read(text).people.map(({ name }) => name)).toEqual(["Wat Miller", "Ida Pike"]);
  });
});

describe("what comes before the first name", () => {
  it.each<[string, string[]]>([
    ["All are old.", ["The Mill", "The Weir"]],
    ["Morning: mist.", ["", "The Mill", "The Weir"]],
    ["Meals 2 gp.", ["", "The Mill", "The Weir"]],
  ])("is a place of its own only if it has hours or a meaning: %j", (first, names) => {
    expect(namesIn(`${first}\n\n## The Mill\nMorning: flour.\n## The Weir\nNight: eels.`)).toEqual(names);
  });

  it.each<[string, string[]]>([
    ["It is old.", ["Mill", "Hooks"]],
    ["%%Draw it%%", ["Hooks"]],
    ["#mill", ["Hooks"]],
  ])("keeps the file's name if it is for a reader: %j", (first, names) => {
    const files = [{ name: "mill.md", text: `${first}\n\n## Hooks\nOwls.` }];
    const { id } = readNotes(files, words).workings[0]!.lines[1]!;
    expect(namesIn(files, { lines: [{ id, role: "place" }] })).toEqual(names);
  });
});

it("gives a name that the GM typed to that place alone", () => {
  const text = "# The Mill\nOld.\n\nIs it wet?\n\nIs it deep?";
  const lines = linesIn(text)
    .slice(2)
    .map(({ id }) => ({ id, role: "place" as const }));
  expect(namesIn(text, { lines, names: [{ id: lines[1]!.id, name: "The Weir" }] })).toEqual([
    "The Mill",
    "",
    "The Weir",
  ]);
});

it("makes no place of nothing but tags, unless a file names it", () => {
  expect([namesIn(""), namesIn("#inn")]).toEqual([[], []]);
  expect(readNotes([{ name: "Mill.md", text: "#inn" }], words).workings).toMatchObject([
    { name: "Mill", isUnnamed: false, lines: [{ as: "aside" }] },
  ]);
});

it.each(["%%Night: closed%%", "```\nMeals 2 gp\n```", "---\nnight: closed\n---", "## Meals 2 gp"])(
  "reads no hours or meanings in %j",
  (text) => {
    const { lines } = readNotes([{ name: "Mill.md", text: `${text}\n\n## Hooks` }], words).workings[0]!;
    expect(lines[0]).toMatchObject({ hours: [], meanings: [] });
  },
);
