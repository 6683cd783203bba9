import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "./support.ts";

/** The files that the project's lint rules complain of. */
function faulted(files) {
  const cwd = scratch({ ".oxlintrc.json": readFileSync(".oxlintrc.json", "utf8"), ...files });
  const { stdout } = spawnSync(process.execPath, [resolve("node_modules/oxlint/bin/oxlint"), "-f", "json"], { cwd });
  return JSON.parse(String(stdout))
    .diagnostics.map(({ filename }) => filename.replaceAll("\\", "/"))
    .sort();
}

test("imports run one way, and never from src to tools", () => {
  const layers = ["apps", "play", "data", "rules"];
  const files = {};
  const upward: string[] = [];
  for (const from of layers) {
    for (const to of [...layers, "../tools"]) {
      const file = `src/${from}/deep/to-${to.replace("../", "")}.ts`;
      files[file] = `export { thing } from "../../${to}/thing.ts";`;
      if (layers.indexOf(to) < layers.indexOf(from)) upward.push(file);
    }
  }
  expect(faulted(files)).toEqual(upward.sort());
});

test("source needs return types and no any, and the rules no clock or chance", () => {
  const bad = {
    "src/any.ts": "export const a: any = 1;",
    "src/rules/chance.ts": "export const a = Math.random();",
    "src/rules/clock.ts": "export const a = Date.now();",
    "tools/untyped.ts": "export function a() { return 1; }",
  };
  expect(faulted({ ...bad, "tests/untyped.ts": bad["tools/untyped.ts"] })).toEqual(Object.keys(bad));
});
