import { describe, expect, it } from "vitest";
import { linesIn } from "./support/notes";

const shown = (table: string) => linesIn(table).map(({ as, text }) => `${as} ${text}`);
const staysTable = (table: string) =>
  expect(linesIn(table).map(({ kind, as, text }) => [kind, as, text])).toEqual(
    table.split("\n").map((row) => ["row", "notes", row]),
  );

describe("a table with the hours down the side", () => {
  it("gives a line for each row, of the cells that say something", () => {
    expect(shown("Time\tWho\tWhat else\nDawn:\tWat\tflour\n10:30\t-\t12\nDusk\t-\t?")).toEqual([
      "aside Time\tWho\tWhat else",
      "hours Dawn: Wat; flour",
      "hours 10:30: 12",
    ]);
  });

  it("needs no header, and keeps a row that has no hours", () => {
    expect(shown("Dawn\tflour\nDusk\towls\nFloods\teels")).toEqual([
      "hours Dawn: flour",
      "hours Dusk: owls",
      "notes Floods\teels",
    ]);
  });

  it("leaves out only the header", () => {
    expect(shown("When?\tWhat\nDawn\tflour\nFloods\teels")).toEqual([
      "aside When?\tWhat",
      "hours Dawn: flour",
      "notes Floods\teels",
    ]);
  });

  it.each(["Sacks\t12 left", "Sacks\tleft: none", "Owner\ta deaf man"])("keeps %j, which is no header", (top) => {
    expect(shown(`${top}\nDawn\tflour`)).toEqual([`notes ${top}`, "hours Dawn: flour"]);
  });

  it("keeps a first row that no hours follow", () => {
    expect(shown("Owner\tWat\nPet\towl\nDawn\tflour")).toEqual([
      "notes Owner\tWat",
      "notes Pet\towl",
      "hours Dawn: flour",
    ]);
  });

  it("names a place once, whether the name is repeated or left out", () => {
    expect(shown("Place\tTime\tWhat\nMill\tDawn\tflour\nNoon\tbran\nMill\tDusk\towls\nWeir\tNoon\teels")).toEqual([
      "aside Place\tTime\tWhat",
      "place Mill",
      "hours Dawn: flour",
      "hours Noon: bran",
      "hours Dusk: owls",
      "place Weir",
      "hours Noon: eels",
    ]);
  });
});

describe("a table with the hours across the top", () => {
  it("gives a line for each column", () => {
    expect(shown("Dawn\tDusk\nflour\towls")).toEqual(["aside Dawn\tDusk", "hours Dawn: flour", "hours Dusk: owls"]);
  });

  it("gives a row with no name to the place above", () => {
    expect(shown("| Place | Dawn | Dusk |\n|-|-|-|\n| Mill | flour | |\n| | | owls |")).toEqual([
      "aside Place\tDawn\tDusk",
      "place Mill",
      "hours Dawn: flour",
      "hours Dusk: owls",
    ]);
  });
});

it.each([
  "Item\tPrice\nEel\t2",
  "Place\tOwner",
  "Place\tDawn\tDusk",
  "Place\tDawn\nMill\tflour",
  "Place\tDawn\tOwner\nMill\tflour\tWat",
  "Place\tTime\nMill\tDawn\nWeir\tnever",
  "Who\tTime\nWat\tDawn",
  "Place\tWhat\nMill\tDawn: flour",
])("leaves %j as a table", staysTable);

it("reads a second table by its own header", () => {
  expect(shown("| Item | Price |\n|-|-|\n| Eel | 2 |\n\n| Dawn | Dusk |\n|-|-|\n| flour | owls |")).toEqual([
    "notes Item\tPrice",
    "notes Eel\t2",
    "aside Dawn\tDusk",
    "hours Dawn: flour",
    "hours Dusk: owls",
  ]);
});
