import fc from "fast-check";
import { expect, it } from "vitest";
import { meaningsIn, NOTES_APP, periods, PRINTED, read } from "./support/notes";
import { PAWNSHOP, TWO } from "./support/pawnshop";
import { PROSE } from "./support/prose";

function wrapped(text: string, width: number, indent = "") {
  const wrapLine = (line: string) => {
    const rows = [""];
    for (const word of line.split(" ")) {
      const row = rows.at(-1)!;
      if (row && row.length + 1 + word.length > width) rows.push(indent + word);
      else rows[rows.length - 1] = row ? `${row} ${word}` : word;
    }
    return rows.join("\n");
  };
  return text.split("\n").map(wrapLine).join("\n");
}

const WIDTHS = Array.from({ length: 91 }, (_, at) => 30 + at);

it.each([
  ["a printed page", PRINTED, ""],
  ["the pawnshop", PAWNSHOP, ""],
  ["a list", NOTES_APP, ""],
  ["a list with hanging indents", NOTES_APP.replaceAll("•", "-"), "  "],
])("reads %s the same at every width from 30 to 120", (_name, text, indent) => {
  const wanted = read(text);
  for (const width of WIDTHS) expect({ width, ...read(wrapped(text, width, indent)) }).toEqual({ width, ...wanted });
});

const MARKS = [
  "- ",
  "* ",
  "+ ",
  "•\t",
  "•",
  "◦ ",
  "▪ ",
  "‣ ",
  "· ",
  "● ",
  "– ",
  "— ",
  "o\t",
  "o ",
  "\uf0b7\t",
  "  - ",
  "\t• ",
  "- [ ] ",
  "➢ ",
  "> - ",
];
const COUNTERS = [
  (n) => `${n}. `,
  (n) => `${n}) `,
  (n) => `(${n}) `,
  (n) => `${n}.\t`,
  (n) => `${"abcdefgh"[n - 1]}) `,
];

it.each([...MARKS.map((mark) => [mark, () => mark] as const), ...COUNTERS.map((each) => [each(1), each] as const)])(
  "reads a list the same with the bullet %j",
  (_name, bullet) => {
    const places = NOTES_APP.split("\n\n").map((place) => {
      let count = 0;
      return place.replaceAll("• ", () => bullet(++count));
    });
    for (const width of [40, 72, 1000]) expect(read(wrapped(places.join("\n\n"), width))).toEqual(read(NOTES_APP));
  },
);

it.each(Object.entries(PROSE))("finds no meaning in ordinary prose in %s", (_language, sentences) => {
  const texts = sentences.flatMap((sentence) => [sentence, `Night: ${sentence}`]);
  const meant = texts.filter((text) => meaningsIn(`Shop\n${text}`).some(({ isOn, asks }) => isOn || asks));
  expect(meant).toEqual([]);
  for (const width of [45, 80]) {
    const { places, people } = read(`Shop\n${wrapped(sentences.join(" "), width)}`);
    expect([places, people]).toMatchObject([[{ closedDays: [], meal: null, bed: null, tiers: [], entries: [] }], []]);
  }
});

it("has a few hundred such sentences", () => {
  expect(new Set(Object.values(PROSE).flat()).size).toBeGreaterThan(300);
});

it("drops no word, whatever the text", () => {
  const pieces = [...TWO.split(/(?<=[;:,.\n])/), "\n", "\n\n", "\n# ", " 夏休み ", "<b>&", "constructor", "(", " - "];
  const wordsIn = (text: string) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 25 }), (parts) => {
      const text = `Shop\n${parts.join(" ")}`;
      const kept = read(text).places.flatMap(({ name, notes, entries }) => [
        name,
        notes,
        ...entries.flatMap((entry) => [entry.title, entry.text]),
      ]);
      const known = new Set([...wordsIn(kept.join(" ")), ...Object.keys(periods)]);
      expect(wordsIn(text).filter((word) => !known.has(word))).toEqual([]);
    }),
    { numRuns: 400 },
  );
});
