import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import module from "../../module.json";
import system from "../../system.json";
import {
  faultIn,
  faultsIn,
  LANGUAGES,
  staleIn,
  stampOf,
  stampsOf,
  textsIn,
  treeOf,
} from "../../tools/lang/languages.ts";

const english = textsIn(treeOf("en"));
const wordsOf = (texts) => [...texts.values()].flatMap(({ forms }) => Object.values(forms));

test("both manifests list every language file", () => {
  for (const { languages } of [system, module])
    expect(new Map(languages.map(({ lang, path }) => [lang, path]))).toEqual(
      new Map(LANGUAGES.map((lang) => [lang, `lang/${lang}.json`])),
    );
});

test("the English has every plural form, with the same blanks in each", () => {
  expect([...english.keys()].filter((key) => faultIn("en", key, english, english))).toEqual([]);
});

describe.each(LANGUAGES.filter((lang) => lang !== "en"))("%s", (lang) => {
  const own = textsIn(treeOf(lang));

  test("has the keys, blanks and plural forms of the English that it was translated from", () => {
    expect(faultsIn(lang, own, stampsOf(lang), english)).toEqual([]);
    expect(own.size).toBeGreaterThan(0.9 * english.size);
  });

  test("has no sentence left in English", () => {
    const sentences = new Set(wordsOf(english).filter((text) => text.match(/(?<![{\w])[a-z]{2,}/gi)?.length > 2));
    expect(wordsOf(own).filter((text) => sentences.has(text))).toEqual([]);
  });

  test("tells its periods apart, for the place reader", () => {
    const periods = [...own].flatMap(([key, { forms }]) =>
      key.startsWith("IDLE.Period.") ? forms.other.toLowerCase() : [],
    );
    expect(new Set(periods).size).toBe(4);
  });
});

test("the display face has every letter of each language that it is used for", () => {
  const { latin } = JSON.parse(readFileSync("node_modules/@fontsource-variable/fredoka/unicode.json", "utf8"));
  const ranges = latin.replaceAll(/U\+(\w+)(?:-(\w+))?,?/g, (_, from, to = from) => `\\u{${from}}-\\u{${to}}`);
  const lacks = (lang) =>
    wordsOf(textsIn(treeOf(lang)))
      .join("")
      .match(new RegExp(`(?![${ranges}])\\p{L}`, "gu")) ?? [];
  const used = [...readFileSync("styles/shared/_theme.scss", "utf8").matchAll(/:lang\((\w+)\)/g)].map(
    ([, lang]) => lang,
  );
  expect(
    LANGUAGES.filter((lang) => lacks(lang).length === 0)
      .map((lang) => lang.split("-")[0])
      .toSorted(),
  ).toEqual(used.toSorted());
});

describe("the check", () => {
  const source = textsIn({ a: "Hello, {who}", n: { one: "{count} Hour", other: "{count} Hours" } });
  const stamps = (texts) => Object.fromEntries([...texts.keys()].map((key) => [key, stampOf(texts.get(key).forms)]));
  const good = {
    a: "Cześć, {who}",
    n: { one: "godzina", few: "{count} godziny", many: "{count} godzin", other: "{count} godziny" },
  };

  test.each([
    [{}, []],
    [{ a: "Cześć, {kto}" }, ["a must have the blanks {who}"]],
    [{ b: "?" }, ["b is no key of the English"]],
    [{ n: "{count} godzin" }, ["n needs plural forms"]],
    [{ n: { one: "godzina", other: "{count} godzin" } }, ['n lacks the form "many"']],
    [{ n: { ...good.n, two: "dwie" } }, ['n cannot use the form "two"']],
  ])("of Polish with %j", (spoiled, faults) => {
    expect(faultsIn("pl", textsIn({ ...good, ...spoiled }), stamps(source), source)).toEqual(faults);
  });

  test("fails a file of one key with a wrong blank, stamped or not", () => {
    const lone = textsIn({ a: "Hallo, {wer}" });
    expect(faultsIn("de", lone, {}, source)).toEqual(["a must have the blanks {who}"]);
    expect(faultsIn("de", lone, stamps(source), source)).toEqual(["a must have the blanks {who}", "n is missing"]);
  });

  test("marks a changed or new English text as stale, and as no fault", () => {
    const later = textsIn({ a: "Hello, {name}", n: { one: "{count} Hour", other: "{count} Hours" }, c: "New" });
    expect([staleIn(stamps(source), later), faultsIn("pl", textsIn(good), stamps(source), later)]).toEqual([
      ["a", "c"],
      [],
    ]);
  });
});
