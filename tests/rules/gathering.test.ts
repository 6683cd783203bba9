import { describe, expect, it } from "vitest";
import { canGather, type Choice } from "../../src/rules/day-stack/gathering.ts";

/** Each text is a choice, each word in it a bundle, and each of a word's parts a thing that is worth 1. */
function choicesOf(...texts: string[]): Choice[] {
  const things = new Map(texts.flatMap((text) => text.split(/[ +]/)).map((id) => [id, { id, by: 1 }]));
  return texts.map((text) => text.split(" ").map((word) => word.split("+").map((id) => things.get(id)!)));
}

const many = (count: number, textOf: (nth: number) => string) => Array.from({ length: count }, (_, nth) => textOf(nth));
const threeWays = (nth: number) => `x${nth} y${nth} z${nth}`;

describe("the most that can be gathered", () => {
  it.each([
    ["is nothing with no choices", [], 0],
    ["is one bundle from a choice", ["a b+c d"], 2],
    ["counts a thing once", ["a+b", "b+c"], 3],
    ["may pass over the richest bundle", ["a+b c", "a+b d"], 3],
    ["takes each bundle of a choice that comes often enough", ["a b c", "a b c", "a b c"], 3],
    ["takes no more bundles than there are turns", ["a b c", "c b a"], 2],
  ])("%s", (_rule, texts, most) => {
    const choices = choicesOf(...texts);
    expect([canGather(choices, most), canGather(choices, most + 1)]).toEqual([true, false]);
  });
});

describe("a goal that is out of reach is still seen to be, among very many ways,", () => {
  it.each([
    ["when there are too few turns", many(12, threeWays), 13],
    ["when there are too few things", many(40, (nth) => `t${nth % 16} t${(nth + 1 + (nth >> 4)) % 16}`), 17],
    ["when every bundle has a thing that is already had", ["a", ...many(12, (nth) => `a+x${nth} a+y${nth}`)], 14],
    ["when the same choice comes round for weeks", [...many(400, () => "a b c"), "w x y z"], 5],
    ["when the narrowest choices clash, though they come last", [...many(12, threeWays), "a+b a+c", "a+d a+e"], 16],
  ])("%s", (_rule, texts, goal) => {
    expect(canGather(choicesOf(...texts), goal)).toBe(false);
  });
});

it("gives a goal the benefit of the doubt when there are too many ways to try", () => {
  const clash = ["a+b a+c a+d", "a+e a+f a+g"];
  const oneTooMany = (turns: number) =>
    canGather(choicesOf(...many(turns, (nth) => `x${nth} y${nth}`), ...clash), turns + 4);
  expect([oneTooMany(3), oneTooMany(10)]).toEqual([false, true]);
});
