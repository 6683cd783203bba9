import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "./support.ts";

/** The files that the project's lint rules complain of. */
function faulted(files) {
  const rules = [".oxlintrc.json", "tools/lint/layers.js", "package.json"].map((file) => [
    file,
    readFileSync(file, "utf8"),
  ]);
  const cwd = scratch({ ...Object.fromEntries(rules), ...files });
  const { stdout } = spawnSync(process.execPath, [resolve("node_modules/oxlint/bin/oxlint"), "-f", "json"], { cwd });
  return JSON.parse(String(stdout))
    .diagnostics.map(({ filename }) => filename.replaceAll("\\", "/"))
    .sort();
}

test("imports run one way, and the Day Stack knows no kid, no hero and no package id", () => {
  const importing = (path: string) => `import type { Thing } from "${path}";\nexport type Other = Thing;`;
  const good = {
    "src/apps/kid/down.ts": importing("../day-stack/thing"),
    "src/commands/down.ts": importing("../rules/core/thing"),
  };
  const bad = {
    "src/apps/day-stack/kid.ts": importing("../../rules/kid/thing"),
    "src/apps/shared/up.ts": importing("../chat/thing"),
    "src/commands/hero.ts": importing("../i18n/hero"),
    "src/commands/id.ts": 'export const id = "system.idle-hours";',
    "src/commands/stack.ts": importing("../data/day-stack/thing"),
    "src/data/tools.ts": importing("../../tools/thing"),
    "src/new/unplaced.ts": importing("../rules/core/thing"),
    "src/rules/place/up.ts": importing("../day-stack/thing"),
  };
  expect(faulted({ ...good, ...bad })).toEqual(Object.keys(bad));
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
