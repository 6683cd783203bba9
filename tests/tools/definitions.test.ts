// What an editor's "Go to definition" finds. It asks the same language service.
import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { filesIn } from "../../tools/files.ts";

const files = filesIn("src", ".ts").map((file) => resolve("src", file));
// Foundry's types are slow to read, and no button is found through them.
const options = {
  strict: true,
  types: [],
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  target: ts.ScriptTarget.ES2023,
};
const service = ts.createLanguageService({
  ...ts.sys,
  useCaseSensitiveFileNames: () => true,
  getCompilationSettings: () => options,
  getScriptFileNames: () => files,
  getScriptVersion: () => "1",
  getScriptSnapshot: (file) => ts.ScriptSnapshot.fromString(readFileSync(file, "utf8")),
  getDefaultLibFileName: ts.getDefaultLibFilePath,
});

/** Each use of `Commands.x(` or `Actions.x(`, with the files in which the editor finds `x`. */
function definitionsOf(table: string) {
  return files.flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(new RegExp(`(?<!\`)\\b${table}\\.(\\w+)\\(`, "g"))].map((use) => ({
      name: use[1],
      found: service
        .getDefinitionAtPosition(file, use.index + table.length + 1)
        ?.map(({ fileName }) => relative(".", fileName).replaceAll("\\", "/")),
    })),
  );
}

test.each([
  ["Commands", "its rule", /^src\/rules\//],
  ["Actions", "its dialog or job", /^src\/apps\/(?!shared\/ui-actions)/],
])("every control that names one of the %s leads to %s", (table, _what, where) => {
  const uses = definitionsOf(table);
  expect(uses.length).toBeGreaterThan(50);
  expect(uses.filter(({ found }) => !found?.some((file) => where.test(file)))).toEqual([]);
});
