import { describe, expect, it } from "vitest";
import { type Signs, unwrapped } from "../../src/rules/notes/unwrap";
import { linesIn } from "./support/notes";

/** A small language: three periods, and two clauses that mean something. */
const MEANING = String.raw`(?:closed on sunday|meals \d gp)`;
const signs: Signs = {
  labelEnd: (text) => /^(?:morning|evening|night)(?:: |\.?$)/i.exec(text)?.[0].length ?? 0,
  startsWithMeaning: (text) => new RegExp(`^${MEANING}`, "i").test(text),
  endsWithMeaning: (text) => new RegExp(`${MEANING}\\.?$`, "i").test(text),
};
const unwrap = (text: string) => unwrapped(text, signs);
const isJoined = (text: string) => expect(unwrap(text)).toBe(text.replace(/\n *(?=.*$)/, " "));
const isKept = (text: string) => expect(unwrap(text)).toBe(text);

/** Each reaches the margin. */
const FULL = "The wheel turns all day for the old miller";
const ENDED = `${FULL}.`;
/** These show where the margin is, and that the text was wrapped. */
const WIDE = `${ENDED}\n\n`;
const WRAPPED = "and so on.\n\n";

describe("an editor's bullets", () => {
  it.each(["• ", "•", "●\t", "\uf0b7  ", "– ", "*   ", "+ ", "-", "–", "a) ", "(b) ", "o\t", "o  ", "§\t", "o "])(
    "become Markdown's: %j",
    (mark) => expect(unwrap(`${mark}Owls\n${mark}Eels`)).toBe("- Owls\n- Eels"),
  );

  it.each([
    ["1) Owls\n(2)  Eels\n120. Rats", "1. Owls\n2. Eels\n120. Rats"],
    ["• Owls\no\tEels\n§\tRats\n• Bats", "- Owls\n    - Eels\n        - Rats\n- Bats"],
    ["- Owls\n\t- Eels\n\t\t\t- Rats\n\t- Bats", "- Owls\n    - Eels\n        - Rats\n    - Bats"],
    ["- Owls\n - Eels\n   - Rats", "- Owls\n- Eels\n    - Rats"],
    ["- Owls\n\n  - Eels", "- Owls\n\n    - Eels"],
    ["- Owls\nLoft\n  - Eels", "- Owls\nLoft\n- Eels"],
    [" > > • Owls", ">> - Owls"],
    ["o Owls\n  o Eels\nNo Rats\no dear", "- Owls\n    - Eels\nNo Rats\no dear"],
  ])("keep their numbers and depths: %j", (text, markdown) => expect(unwrap(text)).toBe(markdown));

  it.each(["o Porto", "Rio Alto\nRio Baixo\no Porto", "-2 to climb", "1850. Built", "* * *", "Owls • Eels"])(
    "are not found in %j",
    isKept,
  );
});

describe("what Markdown gives a meaning", () => {
  it.each(["## the loft", "| a", "[!note] owls", "![a map](mill.png)", "***", "eels\t2", "eels \t 2", "eels | 2"])(
    "is joined to nothing: %j",
    (fixed) => isKept(`${FULL},\n${fixed}\nand so on`),
  );

  it.each(["at door # 3", "for a|b", "at last ***"])("is not found in %j", (next) => isJoined(`${FULL}\n${next}`));

  it.each(["```\n• a,\nb\n12\n```", "~~~\n```\n• a\n~~~", "````\n```\n• a\n````", "```\n```js\n  • a\n```"])(
    "is left alone to the end of its fence: %j",
    (code) => expect(unwrap(`${code}\n• Owls`)).toBe(`${code}\n- Owls`),
  );

  it.each([
    ["- Owls\n| a | b |", "- Owls\n\n| a | b |"],
    ["Owls\nThe Loft\n---", "Owls\n\nThe Loft\n---"],
    ["> Owls\n> The Loft\n> ===", "> Owls\n> \n> The Loft\n> ==="],
    ["    ```\n  a\n    ```", "```\n  a\n```"],
    ["Say ``` twice\n• Owls", "Say ``` twice\n- Owls"],
  ])("is set clear of what is above it: %j", (text, markdown) => expect(unwrap(text)).toBe(markdown));
});

describe("a line that stops in mid-sentence", () => {
  it.each([
    ["it is full", `${FULL}\nWat Tyler`],
    ["it ends in a comma", "Owls,\nEels"],
    ["it ends in “and”", "Owls and\nEels"],
    ["a meaning is cut in two", "Closed on\nSunday. Owls nest here."],
    ["it has four words and the next is in small letters", "Owls nest up in\nthe loft"],
    ["the next opens with a number", "It has all of\n12 sacks"],
    ["the next opens with a bracket", "It has a miller\n(Wat)"],
    ["the next opens with a quotation", 'They all call it\n"the pit"'],
    ["it has a whole meaning, and words follow", "It has meals 2 gp\nfor 12 guests"],
    ["it is a field that goes on", "Owner: a very old\nman"],
    ["the next only looks like hours", `${FULL} at\nnight: then it stops`],
    ["its last word looks like hours", "It stops at\nnight."],
    ["it ends in a word that hedges the next", `${FULL}, never\nclosed on Sunday`],
    ["it is full, and a meaning follows in small letters", `${FULL}\nclosed on Sunday`],
    ["it is full, and a meaning follows in a wrapped text", `${WRAPPED}${FULL}\nMeals 2 gp`],
    ["it is full, and waits after a colon", `${FULL}:\nMeals 2 gp`],
    ["it is full, and waits after a dash", `${FULL} –\nMeals 2 gp`],
    ["it is full of names, and the next is in small letters", "Wat Tyler of the Old Mill at Saltby\nis deaf"],
    ["it is full of names, and has hours", "Night: Wat Tyler of the Old Mill at\nSaltby"],
    ["it is full of names, and is too long for a title", "Wat and Ida and Tom and Hob and Nan Pike\nTyler"],
    ["it is full of names, and is an item", "- Wat Tyler of the Old Mill at Saltby\nStaithe"],
    ["it is full of names, under an open line", "Ask\nWat Tyler of the Old Mill at Saltby\nStaithe"],
    ["the rest of a quotation has no mark", `> ${FULL}\nof Saltby`],
  ])("is joined to the next when %s", (_why, text) => isJoined(text));

  it.each([
    ["it is short, and the next has a capital", "Owls nest up here\nEels do not"],
    ["it has only three words", "Owls nest here\nand there"],
    ["nothing has a capital", "owls nest up here\neels do not"],
    ["it is short, and ends in a colon", "These all nest here:\nowls"],
    ["it is short, and has several fields", "Owner: Wat Age: 60\ndeaf"],
    ["it is short, and has a comma only within it", "Owls, eels\nRats"],
    ["it has a whole meaning, and a number follows", "It has meals 2 gp\n12 sacks"],
    ["the next has hours", `${FULL},\nNight: owls`],
    ["it is short, and the next has hours in small letters", "Owls nest here\nnight: bats"],
    ["nothing has a capital, and the next has hours", `${FULL.toLowerCase()}\nnight: bats`],
    ["the next is a field", `${FULL}\nOwner: Wat`],
    ["the next is a bold field", `${FULL}\n**Head miller**: Wat`],
    ["the next is a program's field", `${FULL}\nowner:: Wat`],
    ["the next is a tag", `${FULL}\n#mill`],
    ["the next is all bold", `${FULL}\n**The loft**`],
    ["it is all bold", `**${FULL}**\nand his son`],
    ["it is a bold label", `**${FULL}**:\nand his son`],
    ["it is a title", "The Old Mill Race\nwet and cold"],
    ["it is a title of eight words that fills the line", "The Old Mill by the Weir at Saltby\nWet and cold"],
    ["it is a title after a sentence", "Owls.\nThe Old Mill by the Weir at Saltby\nWet and cold"],
    ["it is a title after a list", "- Owls\nThe Old Mill by the Weir at Saltby\nWet and cold"],
    ["it is a title after a blank line", "Owls\n\nThe Old Mill by the Weir at Saltby\nWet and cold"],
    ["a meaning follows in a text with no wraps", `${FULL}\nMeals 2 gp`],
    ["it is short, and a meaning follows", "Owls nest up here\nmeals 2 gp"],
    ["it ends in a meaning, and another follows", `${FULL}; meals 2 gp\nclosed on Sunday`],
    ["it is full, with a colon only within it, and a meaning follows", `Wheel: ${FULL}\nMeals 2 gp`],
    ["the next is quoted", `${FULL}\n> of Saltby`],
  ])("stays apart when %s", (_why, text) => isKept(text));

  it.each<[number, number, number]>([
    [23, 0, 2],
    [24, 0, 1],
    [75, 100, 2],
    [76, 100, 1],
    [125, 0, 1],
    [126, 0, 2],
  ])("of %i letters, under a line of %i, makes %i with a word of four", (length, above, count) => {
    const lines = unwrap(`${"x".repeat(above)}\n\n${"x".repeat(length)}\nOwls nest`).split("\n");
    expect(lines.slice(2)).toHaveLength(count);
  });

  it.each<[string, number]>([
    ["2 in 6.", 1],
    ["(-2 climbing).", 1],
    ["the mill is closed on Sundays.", 1],
    ["meals 2 gp.", 2],
  ])("takes in a chance, a test or a doubtful meaning, but no sure one: %s", (next, count) => {
    expect(linesIn(`A dog guards the gate\n${next}`)).toHaveLength(count);
  });

  it("is measured against prose, and not against a wide table", () => {
    isJoined(`| ${"x".repeat(130)} |\n\n${FULL}\nWat Tyler`);
  });
});

describe("a line that ends a sentence", () => {
  it.each([
    ["a sentence follows", "Owls nest.\nEels swim."],
    ["it ends in a quotation", 'He says "Go."\nEels swim.'],
    ["nine words follow", "Owls nest.\nEels and rats and bats do not nest here"],
    ["it is full, and no name follows", `${ENDED}\nEels swim`],
    ["it is a full item", `- ${ENDED}\nEels swim.`],
    ["it is full, and has hours", `Night: ${ENDED}\nEels swim.`],
    ["it is a full item of a wrapped text, and a meaning follows", `${WRAPPED}- ${ENDED}\nMeals 2 gp.`],
  ])("is joined to the next when %s", (_why, text) => isJoined(text));

  it.each([
    ["the next has hours", `${ENDED}\nNight: owls.`],
    ["the next has bold hours", `${ENDED}\n**night:** owls.`],
    ["the next is a field", `${ENDED}\nOwner: Wat.`],
    ["it is a short item", "- Owls nest.\nEels swim."],
    ["it is short, and has hours", "Night: owls.\nEels swim."],
    ["it is a full item, and a meaning follows", `- ${ENDED}\nMeals 2 gp.`],
    ["a name follows", `${ENDED}\nThe Weir`],
    ["a name in small letters follows", `${ENDED}\nthe weir`],
    ["it is short, and eight words follow with no stop", "Owls nest.\nWhat goes on here at the old mill"],
    ["the text is too wide to have been wrapped", `${"x".repeat(125)}.\nEels swim.`],
  ])("stays apart when %s", (_why, text) => isKept(text));

  it("is joined to a few words that fill their line and run on", () => {
    expect(unwrap("Owls nest.\nEverybody hereabouts remembers\nthem.")).toBe(
      "Owls nest. Everybody hereabouts remembers them.",
    );
    isKept("Owls nest.\nEverybody hereabouts remembers\n- Them");
    isKept("Owls nest.\nEverybody hereabouts remembers\n\nThem");
  });
});

it.each([
  ["A strong-\nbox", "A strongbox"],
  ["A strong\u00ad\nbox", "A strongbox"],
  ["A well-\nkept box", "A well-kept box"],
  ["A dwell-\ning", "A dwelling"],
  ["An eel-trap, and an eel-\ntrap", "An eel-trap, and an eel-trap"],
  ["Saltby-\nUnder-Sea", "Saltby-Under-Sea"],
  ["A 3-\nlegged stool", "A 3-legged stool"],
  ["From 10–\n20 gp", "From 10–20 gp"],
  ["From dawn–\ndusk", "From dawn–dusk"],
  ["An eel-trap,\nand so on", "An eel-trap, and so on"],
  ["水車があり、\n粉をひく。", "水車があり、粉をひく。"],
  ["水車があり、\nWatがいる。", "水車があり、 Watがいる。"],
  ["水車 mill,\n粉をひく。", "水車 mill, 粉をひく。"],
])("mends the break in %j as %j", (text, whole) => expect(unwrap(text)).toBe(whole));

describe("a dash or a number at the start of a line", () => {
  it.each([
    ["a number that follows no other", `${FULL} in room\n12. He is deaf.`],
    ["a 1 that no 2 follows", `${FULL} in room\n1. He is deaf.`],
    ["a number out of its turn", `1. ${FULL} in room\n7. He is deaf.`],
    ["a dash before small letters in a wrapped text", `${WRAPPED}${FULL}\n- and his son`],
    ["a dash under an item with another mark", `1. ${FULL}\n  – Wat`],
  ])("was left there by a wrap if it is %s", (_why, text) => isJoined(text));

  it.each([
    ["a 1 that a 2 follows", `${FULL}\n1. Owls\n2. Eels`],
    ["the next number", `1. Owls\n2. ${FULL}\n3. Eels`],
    ["the next number, after other items", `1. Owls\n- ${FULL}\n2. Eels`],
    ["the 1 of a second list", `1. Owls\n2. ${FULL}\n1. Eels`],
    ["after a full stop", `${ENDED}\n12. Owls`],
    ["after a short line", "Room\n12. Owls"],
    ["a dash in a text with no wraps", `${FULL}\n- owls`],
    ["a dash before a capital", `${WRAPPED}${FULL}\n- Owls nest`],
    ["a dash like the one above", `- ${FULL}\n- Owls`],
    ["a dash in a list of small letters", `${WRAPPED}- ${FULL.toLowerCase()}\n- owls`],
    ["a dash that would have fitted above", `${WRAPPED}${WIDE}${FULL.slice(0, -7)}\n- owls`],
  ])("starts an item if it is %s", (_why, text) => isKept(text));

  it("starts an inner item if it is well indented, and a dot always starts one", () => {
    expect(unwrap(`• ${FULL}\n   - Owls`)).toBe(`- ${FULL}\n    - Owls`);
    expect(unwrap(`${WRAPPED}${FULL}\n• owls`)).toBe(`${WRAPPED}${FULL}\n- owls`);
  });
});

it.each([
  ["a number in mid-sentence", `${FULL}\n 127\nand his son.\n\nOwls`, `${FULL} and his son.\n127\n\nOwls`],
  ["a number between sentences", `${ENDED}\n27\nHe is deaf.`, `${ENDED} He is deaf.\n27`],
  ["a number after a short line", "Owls,\n27\nEels", "Owls, Eels\n27"],
  ["its heading", `The Mill\n${FULL}\nThe Mill\nand his son.`, `The Mill\n${FULL} and his son.\nThe Mill`],
  ["no number that ends a sentence", `${FULL} in room\n27\n\nOwls`, `${FULL} in room 27\n\nOwls`],
  ["no number that ends the text", `${FULL} in room\n27`, `${FULL} in room 27`],
  ["no number that ends a range", "From 10–\n20\n\nOwls", "From 10–20\n\nOwls"],
  ["a number in the middle of a range", "From 10–\n127\n20 every day.", "From 10–20 every day.\n127"],
  ["no year", `${FULL} since\n1850\nor so.`, `${FULL} since 1850 or so.`],
  ["no heading from a text with no wraps", `The Mill\n${FULL} of\nThe Mill`, `The Mill\n${FULL} of The Mill`],
])("moves out of a page's paragraph %s", (_what, text, markdown) => expect(unwrap(text)).toBe(markdown));
