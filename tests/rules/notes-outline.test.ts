import { describe, expect, it } from "vitest";
import { namesIn } from "./support/notes";

const MILL = "The Mill\nMorning: flour.\n";
const ONE = ["The Mill"];
const TWO = ["The Mill", "The Weir"];
const finds = (_why: string, text: string, names: string[]) => expect(namesIn(text)).toEqual(names);
type Case = [why: string, text: string, names: string[]];

describe("a first line", () => {
  it.each(["Quill & Co.", "Quill Bros.", "The Mill by the Weir at Old Saltby", "St. Anne", "Who? Me"])(
    "names the place if it is “%s”",
    (name) => expect(namesIn(`${name}\n\nOld.`)).toEqual([name]),
  );

  it.each([
    "The Mill by the Weir at Old Saltby Staithe",
    "It is old.",
    'He says "Go!"',
    "Quill & Co. is old.",
    "Is it old?",
    "Old; wet",
    "Owner: Mab",
    "Owner:Mab",
    "1850",
    "Closed Sunday",
    "# `title`",
  ])("names nothing if it is “%s”", (line) => expect(namesIn(`${line}\n\nOld.`)).toEqual([""]));

  it.each<Case>([
    ["it is quoted, as all the rest is", "> The Mill\n> Old.", ONE],
    ["it alone is quoted", "> The Mill\n\nOld.", [""]],
    ["it is partly code", "# The `Mill`\nOld.", ONE],
    ["it follows a secret", "%%Draw it%%\nThe Mill\nOld.", ONE],
    ["it is a breadcrumb over the heading", "Saltby Harbour\n# The Mill\nOld.\n## Loft\nDusty.", ONE],
    ["it is a bold breadcrumb", "**Saltby**\n\nBack To Index\n# The Mill\nOld.", ONE],
    ["it has hours before a heading", `${MILL}# The Weir\nWet.`, TWO],
    ["it is over a lesser heading", "The Mill\nOld.\n## Loft\nDusty.", ONE],
    ["it is a lesser heading", "## The Mill\nOld.\n# The Weir\nWet.", TWO],
    ["it is over two headings", "The Ford\nShallow.\n# The Mill\nOld.\n# The Weir\nWet.", ["The Ford", ...TWO]],
  ])("is weighed against the rest when %s", finds);
});

describe("a later heading", () => {
  it.each<Case>([
    ["it is of the first one's rank", "## The Mill\nOld.\n## The Weir", TWO],
    ["it is a usual section", "## The Mill\nMorning: flour.\n## Events\nNight: owls.", ONE],
    ["it repeats the name", "## The Mill\nMorning: flour.\n## THE MILL\nNight: owls.", ONE],
    ["it is among sections", "## The Mill\nMorning: flour.\n## Hooks\nOwls.\n## The Weir\nWet.", ONE],
    ["sections come twice", "## The Mill\nOld.\n## Hooks\nOwls.\n## The Weir\nWet.\n## Hooks\nEels.", TWO],
    ["each has hours", "## The Mill\nMorning: flour.\n## Hooks\nOwls.\n## The Weir\nWet.\n\nNight: eels.", TWO],
    ["each has closed days", "## The Mill\nClosed Sunday.\n## Hooks\nOwls.\n## The Weir\nClosed Monday.", TWO],
    ["each has only prices", "## The Mill\nMeals 2 gp.\n## Hooks\nOwls.\n## The Weir\nMeals 3 gp.", ONE],
    ["its hours are under a lesser heading", `${MILL}## The Weir\nWet.\n### Traps\nNight: eels.`, TWO],
    ["the hours are the next heading's", `${MILL}## Loft\nDusty.\n## The Weir\nNight: eels.`, TWO],
    ["the hours are a section's", `${MILL}## Loft\nDusty.\n## Events\nNight: owls.`, ONE],
    ["the first is only bold", "**The Mill**\n\nOld.\n## Loft\nDusty.", ONE],
    ["the page has front matter", "---\na: 1\n---\n## The Mill\nOld.\n## Loft\nDusty.", ONE],
  ])("is a place or not when %s", finds);
});

describe("a plain line with no blank line above it", () => {
  const NIGHT = "The Mill\nNight: owls.\n";

  it.each<Case>([
    ["is a name, and each has hours", `${MILL}The Weir\nNight: eels.`, TWO],
    ["is a name, and each has a price", "The Mill\nMeals 2 gp.\nThe Weir\nWet.\n\nMeals 3 gp.", TWO],
    ["has a key", `${MILL}A2. The old weir\nNight: eels.`, ["The Mill", "The old weir"]],
    ["is one word, and the day starts again", `${NIGHT}Weir\nMorning: eels.`, ["The Mill", "Weir"]],
    ["is one word, and the same hours come again", `${MILL}Weir\nWet.\nMorning: eels.`, ["The Mill", "Weir"]],
    ["is one word, with a price", `${MILL}Weir\nMeals 2 gp.`, ["The Mill", "Weir"]],
    ["is one word, after a price", "The Mill\nMeals 2 gp.\nWeir\nNight: eels.", ["The Mill", "Weir"]],
    ["is in capitals, and the day starts again", `${NIGHT}THE WEIR\nMorning: eels.`, TWO],
    ["is in small letters as the first is", "the mill\nnight: owls\nthe weir\nmorning: eels", TWO],
    ["is bold", "**The Mill**\nOld.\n**The Weir**\nWet.", TWO],
    ["is over hours, and under a few words", `${MILL}Big Wheel\nThe Weir\nNight: eels.`, TWO],
  ])("starts a place if it %s", finds);

  it.each([
    ["has only words under it", `${MILL}The Weir\nWet.`],
    ["has only words above it", "The Mill\nOld.\nThe Weir\nNight: eels."],
    ["is one word, and the day goes on", `${MILL}Owls\nNight: they hunt.`],
    ["is in capitals, and the day goes on", `${MILL}BIG OWLS\nNight: they hunt.`],
    ["is a remark, though the day starts again", `${NIGHT}Key under the mat\nMorning: flour.`],
    ["is in small letters, as the first is not", `${NIGHT}key under the mat\nMorning: flour.`],
    ["ends in a colon", `${MILL}Big Owls:\nNight: they hunt.`],
    ["is what some bare hours wait for", `${MILL}Evening:\nWat Miller\nNight: owls.`],
  ])("stays in its place if it %s", (_why, text) => expect(namesIn(text)).toEqual(ONE));

  it("stays in its place if it is a remark, though the first line is like one", () => {
    expect(namesIn("The old mill\nNight: owls.\nKey under the mat\nMorning: flour.")).toEqual(["The old mill"]);
  });

  it.each(["Eel Traps\nWet.", "Wet.\nMind the step", "Wet.\n\nEvents"])(
    "leaves the hours after %j to the name above",
    (more) => {
      expect(namesIn(`---\na: 1\n---\n${MILL}\nThe Weir\n${more}\nNight: eels.`)).toEqual(TWO);
    },
  );
});

describe("a plain line after a blank one", () => {
  const OLD = "The old mill";
  const WEIR = "The old weir";

  it.each<Case>([
    ["a name with hours", `${MILL}\nThe Weir\n\nNight: eels.`, TWO],
    ["a phrase right over its hours", `${MILL}\n${WEIR}\nNight: eels.`, ["The Mill", WEIR]],
    ["a phrase like the first, with a new day", `${OLD}\nNight: owls.\n\n${WEIR}\n\nMorning: eels.`, [OLD, WEIR]],
    ["a phrase like the first, right over text", `${OLD}\nOld.\n\n${WEIR}\nWet.`, [OLD, WEIR]],
    ["a name like the first", "The Mill\n\nOld.\n\nThe Weir\n\nWet.", TWO],
    ["a name, after a name of one word", "Mill\nOld.\n\nThe Weir\nWet.", ["Mill", "The Weir"]],
    ["one word like the first", "Mill\n\nOld.\n\nWeir\n\nWet.", ["Mill", "Weir"]],
    ["in capitals like the first", "THE MILL\n\nOld.\n\nTHE WEIR\n\nWet.", TWO],
    ["keyed like the first", "A1. The Mill\n\nOld.\n\nA2. Weir\n\nWet.", ["The Mill", "Weir"]],
    ["ended by a colon like the first", "The Mill:\nOld.\n\nWeir:\nWet.", ["The Mill", "Weir"]],
    ["a name in another style, and each has a price", "THE MILL\nMeals 2 gp.\n\nThe Weir\nMeals 3 gp.", TWO],
    ["a name under a remark", "The Mill\nOld.\n\nMind the step\n\nThe Weir\nWet.", TWO],
    ["bold, after bare hours", "**The Mill**\nMorning:\n\n**The Weir**\nWet.", TWO],
    ["bold, after plain names", "The Ford\nShallow.\n\nThe Mill\nOld.\n\n**The Weir**\nWet.", ["The Ford", ...TWO]],
    [
      "bold, with hours under a plain name",
      "**The Mill**\nMorning: flour.\n\n**Weir**\n\nEel Traps\nNight: eels.",
      ["The Mill", "Weir"],
    ],
  ])("starts a place if it is %s", finds);

  it.each<Case>([
    ["a name with nothing under it", "The Mill\nOld.\n\nThe Weir", ONE],
    ["a name with nothing above it", "The Mill\n\nGrain Loft\nDusty.", ONE],
    ["a phrase apart from its hours", "The Mill\nNight: owls.\n\nMind the step\n\nMorning: flour.", ONE],
    ["a phrase like the first, and the day goes on", `${OLD}\nMorning: flour.\n\nMind the step\n\nNight: owls.`, [OLD]],
    ["a phrase like the first, apart from any text", `${OLD}\nOld.\n\nMind the step\n\nIt is wet.`, [OLD]],
    ["a phrase, after a name of one word", "Mill\nOld.\n\nMind the step\nWet.", ["Mill"]],
    ["a phrase, though each has a price", "The Mill\nMeals 2 gp.\n\nAsk the miller\nRooms 3 gp.", ONE],
    ["one word, though each has a price", "The Mill\nMeals 2 gp.\n\nLoft\nRooms 3 gp.", ONE],
    ["in another style, with a price only under it", "THE MILL\nOld.\n\nGrain Loft\nRooms 3 gp.", ONE],
    ["in another style, with a price only above it", "THE MILL\nMeals 2 gp.\n\nGrain Loft\nDusty.", ONE],
    ["ended by a colon, as the first is not", "The Mill\nOld.\n\nGrain Loft:\nDusty.", ONE],
    ["in small letters, after capitals", "THE MILL\nOld.\n\ngrain loft\nDusty.", ONE],
    ["a name, after one with a key", "A1. The Mill\nOld.\n\nGrain Loft\nDusty.", ONE],
    ["an item, and the first is not", `${MILL}\n- Grain Loft\n- Night: owls`, ONE],
    ["an item, deeper than the first", "- The Mill\n  - Morning: flour\n  - Grain Loft\n  - Night: owls", ONE],
    ["a row", `${MILL}\nWat\tMiller\n\nNight: owls.`, ONE],
    [
      "a name, though a later phrase has hours",
      `---\na: 1\n---\n${MILL}\nGrain Loft\nDusty.\n\nMind the step\n\nNight: owls.`,
      ONE,
    ],
  ])("stays in its place if it is %s", finds);
});

describe("a title over several places", () => {
  const TIMED = "## The Mill\nMorning: flour.\n## The Weir\nNight: eels.\n";

  it.each<Case>([
    ["it has a line of its own", `# Saltby\nBy the sea.\n${TIMED}`, TWO],
    ["it is a plain line", `Saltby\n\n${TIMED}`, TWO],
    ["most of them have hours", `# Saltby\n${TIMED}## The Ford\nShallow.`, [...TWO, "The Ford"]],
    ["sections come first", `# Saltby\n## History\n${TIMED}## Hooks\nOwls.`, TWO],
    ["they have headings of their own", `# Saltby\n${TIMED}### Traps\nWet.\n### Sluice\nWet.`, TWO],
    ["it says that they are places", "Places\n## The Mill\nOld.\n## The Weir\nWet.", TWO],
    ["it says so, and they are bold", "**Places**\n\n**The Mill**\nOld.\n\n**The Weir**\nWet.", TWO],
    ["a table names them", "# Saltby\nPlace\tDawn\tDusk\nThe Mill\tflour\towls", ONE],
  ])("is no place when %s", finds);

  it.each<Case>([
    ["it has two lines of its own", `# Saltby\nBy the sea.\n\nWindy.\n${TIMED}`, ["Saltby"]],
    ["it has a price of its own", `# Saltby\nMeals 2 gp.\n${TIMED}`, ["Saltby"]],
    ["only one has hours", "# Saltby\n## The Mill\nMorning: flour.", ["Saltby"]],
    ["only half have hours", `# Saltby\n${TIMED}## Ford\nShallow.\n## Quay\nWet.`, ["Saltby"]],
    ["the page has front matter", `---\na: 1\n---\n# Saltby\n${TIMED}`, ["Saltby"]],
    ["it is of their rank", `## Saltby\n\n${TIMED}`, ["Saltby", ...TWO]],
    ["it is plain as they are, and has text", `Saltby\nWindy.\n\n${MILL}\nThe Weir\nNight: eels.`, ["Saltby", ...TWO]],
  ])("is a place when %s", finds);

  it.each<Case>([
    ["inner items", "Places\n- The Mill: old\n  - dusty\n- The Weir: wet", TWO],
    ["text after it", "Places\n- The Mill: old\n- The Weir: wet\n\n# more to come", TWO],
    ["text before it", "Places\nAll are old.\n- The Mill: old\n- The Weir: wet", ["Places"]],
    ["an item with no name", "Places\n- The Mill: old\n- draw a map", ["Places"]],
    ["an item with hours", "Places\n- The Mill: old\n- Night: owls", ["Places"]],
  ])("makes places of a list's items, or not, given %s", finds);
});

describe("a name that is not the first line", () => {
  const preface = (words: number) => `${"Word ".repeat(words - 3)}ends.\n\nSo there.\n\n`;

  it.each<Case>([
    ["a first-level heading after twenty words", `${preface(20)}# The Mill\nOld.`, ONE],
    ["a first-level heading after more", `${preface(21)}# Loft\nOld.`, [""]],
    ["a first-level heading after a long quotation", `> ${"Word ".repeat(30)}\n# The Mill\nOld.`, ONE],
    ["a lesser heading", "It is old.\n## Loft\nNight: owls.", [""]],
    ["one of several headings", "It is old.\n## Loft\nDusty.\n## Pit\nWet.", [""]],
    [
      "one of several headings with hours",
      "All are old.\n## The Mill\nMorning: flour.\n## The Weir\nNight: eels.",
      TWO,
    ],
  ])("counts or not when it is %s", finds);
});

it.each([
  ["the-mill.md", "The MILL\nOld.", "The MILL"],
  ["the-mill.md", "It is old.\n## The MILL\nWet.", "The MILL"],
  ["the-mill.md", "It is old.\n\n**The MILL**\nWet.", "The Mill"],
  ["mill.md", "It is old.\n# Loft\nDusty.", "Mill"],
  ["mill.md", "Drawn. Not keyed, so far…\n# The Old Mill\nDusty.", "The Old Mill"],
  ["mill.md", "## Loft\nDusty.\n## Pit\nWet.", "Mill"],
  ["mill.md", "Owner: Wat\n## Loft\nDusty.", "Mill"],
  ["mill.md", "Owner: Wat\n## Loft\nNight: owls.", "Mill"],
  ["mill.md", "The Old Mill\nNight: owls.", "The Old Mill"],
  ["mill.md", "Big Wheel\nIt turns.", "Mill"],
  ["mill.MD", "**Big Wheel**\nIt turns.", "Mill"],
  ["mill.txt", "The Old Mill\nIt turns.", "The Old Mill"],
  ["mill.md.txt", "The Old Mill\nIt turns.", "The Old Mill"],
  ["mill.txt", "Mind the step\nIt is wet.", "Mill"],
  ["mill.txt", "Owner: Wat\n\nBig Wheel\nIt turns.", "Mill"],
  ["old_mill-race.md", "Wet.", "Old Mill Race"],
  ["St. Anne-by-Sea_Mill.md", "Wet.", "St. Anne-by-Sea Mill"],
])("names the file %s, of %j, “%s”", (name, text, wanted) => expect(namesIn([{ name, text }])).toEqual([wanted]));
