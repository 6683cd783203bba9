import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { filesIn } from "../../tools/files.ts";

const DOCS = [
  "README.md",
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  "tests/released/README.md",
  ...filesIn("docs").map((file) => join("docs", file)),
].filter((file) => file.endsWith(".md"));

/** A page may name a file from the checkout, from `src`, or from the folder that it describes. */
const ROOTS = [".", "src", "src/rules", "tools/practice-table", "tests/browser", "tests/released", "templates"];
/** What a build makes, what is in a user's own folders, and the folders of any one adventure. */
const ELSEWHERE =
  /^(dist|dist-module|release|build|Data|Config|systems|modules|actors|items|tables|journal|folders|\.\.)\//;

function pathsIn(text: string): string[] {
  const named = [...text.matchAll(/`((?:[\w.-]+\/)+(?:[\w.-]+\.(?:ts|js|hbs|scss|css|json|md))?)`/g)];
  return named.map(([, path]) => path).filter((path) => !ELSEWHERE.test(path));
}

function linksIn(text: string): string[] {
  return [...text.matchAll(/(?:\]\(|src=")(?!https?:|#)([^)#"]+)/g)].map(([, path]) => path);
}

function missingFrom(doc: string, text: string): string[] {
  return [
    ...pathsIn(text).filter((path) => !ROOTS.some((root) => existsSync(join(root, path)))),
    ...linksIn(text).filter((path) => !existsSync(join(dirname(doc), path))),
  ];
}

test.each(DOCS)("every path that %s names, and every file that it links to, exists", (doc) => {
  expect(missingFrom(doc, readFileSync(doc, "utf8"))).toEqual([]);
});

test("the check finds a file that has moved and a broken link", () => {
  const text = "See `rules/kid/hours.ts`, `rules/kid/gone.ts`, [the rules](rules.md#harm) and [this](gone.md).";
  expect(missingFrom("docs/gm.md", text)).toEqual(["rules/kid/gone.ts", "gone.md"]);
});
