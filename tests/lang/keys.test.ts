import { expect, test } from "vitest";
import { textsIn, treeOf } from "../../tools/lang/languages.ts";
import { commandFields, filesIn, keysOf, read } from "./source.ts";
import { wanted } from "./wanted.ts";

const keys = [...textsIn(treeOf("en")).keys()];
// A refusal names a command's field by its label, if it has one.
const optional = commandFields().map((field) => `IDLE.Field.${field}`);

const missingFrom = (given: string[]) => wanted.filter((key) => !given.includes(key));
const unusedIn = (given: string[]) => given.filter((key) => !wanted.includes(key) && !optional.includes(key));

test("every key that the system can ask for has a text", () => {
  expect(missingFrom(keys)).toEqual([]);
});

test("every text is asked for", () => {
  expect(unusedIn(keys)).toEqual([]);
});

test.each([
  "IDLE.Do.roll",
  "IDLE.Card.rolling",
  "IDLE.Refusal.noServer",
  "IDLE.Command.forgive",
  "IDLE.Event.slept.rough",
  "IDLE.Meaning.desperate.critical",
  "IDLE.Field.pushHarm",
  "IDLE.Term.provisions.hint",
  "IDLE.Setting.growingUp.off",
  "TYPES.Item.maturity",
])("the check misses %s once it is gone, and finds a stray beside it", (key) => {
  const spoiled = keys.map((each) => (each === key ? `${key}Stray` : each));
  expect(missingFrom(spoiled)).toContain(key);
  expect(unusedIn(spoiled)).toContain(`${key}Stray`);
});

test("the browser's checks of language and access open every window", () => {
  const opened = filesIn("tests/browser", "surfaces.ts").map(read).join();
  const windows = filesIn("src/apps", "feature.ts").flatMap((file) =>
    [...read(file).matchAll(/const (\w*DIALOGS) =/g)].flatMap(([, name]) => keysOf(name, file)),
  );
  expect(windows).toContain("flashback");
  expect(windows.filter((name) => !new RegExp(`"${name}"|\\b${name}: \\{`).test(opened))).toEqual([]);
});
