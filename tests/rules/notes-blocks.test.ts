import { expect, it } from "vitest";
import { boldEnd, plainBlock, sliced, type Span, splitAt, trimmed } from "../../src/rules/notes/blocks";

const bold = (text: string): Span => ({ text, strong: true });

it("makes a plain block a paragraph of its own", () => {
  expect(plainBlock("text", "Owls")).toEqual({ kind: "text", spans: [{ text: "Owls" }], level: 0, gap: true });
});

it("slices spans by their text, and keeps their emphasis", () => {
  const spans = [{ text: "The " }, bold("old"), { text: " mill" }];
  expect(sliced(spans, 2, 6)).toEqual([{ text: "e " }, bold("ol")]);
  expect(sliced(spans, 7)).toEqual([{ text: " mill" }]);
});

it("trims the space at either end, and none between", () => {
  expect(trimmed([{ text: " " }, bold(" old "), { text: "mill   " }])).toEqual([bold("old "), { text: "mill" }]);
});

it("splits spans at a mark, and keeps an empty part", () => {
  expect(splitAt([bold("Night || owls"), { text: " hunt |||| rats" }], "||")).toEqual([
    [bold("Night")],
    [bold("owls"), { text: " hunt" }],
    [],
    [{ text: "rats" }],
  ]);
});

it.each<[Span[], number]>([
  [[bold("At "), bold("night "), { text: "owls" }], 8],
  [[bold("Night")], 5],
  [[{ text: "At " }, bold("night")], 0],
])("finds where the opening bold words of %j end", (spans, end) => {
  expect(boldEnd({ kind: "text", level: 0, spans })).toBe(end);
});
