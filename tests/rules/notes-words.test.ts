import { describe, expect, it } from "vitest";
import { isPeopleHeading, isPlaceColumn, isSection, keyLength, listsPlaces } from "../../src/rules/notes/headings";
import { fold, isNameCased, nameCase, nameKey, wordCount } from "../../src/rules/notes/words";

it("folds case, accents and marks, and keeps each letter's position", () => {
  expect(fold("Łódź—“Café’s”\t３、ﬁ。")).toBe(`lodz-"cafe's" 3,ﬁ.`);
});

it.each([
  ["", 0],
  [" the  old mill ", 3],
  ["水車小屋", 2],
])("counts the words of %j", (text, count) => expect(wordCount(text)).toBe(count));

describe("a name", () => {
  it.each([
    ["Nan of the Marsh", true],
    ["Jean d’Arc", true],
    ["Inn over Water", true],
    ["Inn under Water", false],
    ["the Mill", false],
    ["The mill", false],
    ["The eBay", false],
    ["12", false],
  ])("has its capitals in “%s”: %s", (text, wanted) => expect(isNameCased(text)).toBe(wanted));

  it.each([
    ["OLD NAN'S HALF-WAY (INN)", "Old Nan's Half-Way (Inn)"],
    ["old nan", "Old Nan"],
    ["Nan of McKay", "Nan of McKay"],
  ])("that is typed “%s” is “%s”", (typed, name) => expect(nameCase(typed)).toBe(name));

  it("has a key of its letters and numbers", () => {
    expect(nameKey("Old Nan’s Café, No. ２")).toBe("oldnanscaféno2");
  });
});

describe("a heading", () => {
  it.each([
    ["12. Key NPCs :", [isSection, isPeopleHeading]],
    ["Hooks & oddities", [isSection]],
    ["Look and feel", [isSection]],
    ["📍 Location:", [isPlaceColumn]],
    ["Places in Saltby", [listsPlaces]],
    ["Fireplaces", []],
    ["The History Room", []],
  ])("says what it is: “%s”", (text, wanted) => {
    expect([isSection, isPeopleHeading, isPlaceColumn, listsPlaces].filter((is) => is(text))).toEqual(wanted);
  });

  it.each([
    ["Place 3: The Mill", "The Mill"],
    ["A2. The Mill", "The Mill"],
    ["14) The Mill", "The Mill"],
    ["Name: The Mill", "The Mill"],
    ["10:30 bells", "10:30 bells"],
    ["The Mill", "The Mill"],
  ])("“%s” is “%s” without its key", (text, name) => expect(text.slice(keyLength(text))).toBe(name));
});
