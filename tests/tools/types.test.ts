import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { bundle } from "../../tools/practice-table/headless.ts";
import { must, smallTable } from "../play/support/table.ts";
import { scratch } from "./support.ts";

/** Each must be refused by the compiler, or its comment is itself an error. */
const MISTAKES = `
import { button } from "./apps/shared/buttons";
import { Actions } from "./apps/shared/ui-actions";
import type { Schema } from "./data/shared/fields";
import { count, flag, text } from "./data/shared/fields";
import type { KidData, StoredKid } from "./data/kid/model";
import { t } from "./i18n/translate";
import type { EventTable } from "./rules/core/events";
import { HERO_EVENTS, type HeroLine, type TestEvent } from "./rules/hero/events";

declare const state: Schema<StoredKid>;
declare const kid: Schema<KidData>;
export const right: Schema<StoredKid> = { ...state, snacks: count() };
// @ts-expect-error The wrong kind of field.
export const wrongField: Schema<StoredKid> = { ...state, snacks: flag() };
// @ts-expect-error A misspelt key.
export const misspelt: Schema<KidData> = { ...kid, caregivre: text() };
// @ts-expect-error No such text.
t("IDLE.Do.rol");
button(t("IDLE.Do.roll"), Actions.resist({ kid: "" }));
// @ts-expect-error It is about nobody.
button("", Actions.resist());
// @ts-expect-error An event that is not classified.
export const events: EventTable<TestEvent, HeroLine | { type: "sneezed" }> = HERO_EVENTS;
`;

test("the patches in CONTRIBUTING.md compile and work, and mistakes do not compile", { timeout: 300_000 }, async () => {
  const patches = [...readFileSync("CONTRIBUTING.md", "utf8").matchAll(/```diff\n([^]*?)```/g)].map(
    ([, patch]) => patch,
  );
  const files = ["src/system.ts", "src/mistakes.ts", "src/types/foundry.d.ts", "src/types/system.d.ts"];
  const tsconfig = JSON.stringify({ extends: "./tsconfig.base.json", files });
  const cwd = scratch({ "src/mistakes.ts": MISTAKES, "tsconfig.json": tsconfig });
  for (const path of [
    "src",
    "lang",
    "templates",
    "tools/bench",
    "tests/play/support",
    "tsconfig.base.json",
    "package.json",
  ])
    cpSync(path, join(cwd, path), { recursive: true });
  symlinkSync(resolve("node_modules"), join(cwd, "node_modules"), "junction");
  const run = (command: string, args: string[], input = "") => {
    const { stdout, stderr } = spawnSync(command, args, { cwd, input, encoding: "utf8" });
    return stdout + stderr;
  };
  expect(patches.map((patch) => run("git", ["apply", "--unidiff-zero"], patch))).toEqual(["", "", ""]);
  expect(run(process.execPath, [resolve("node_modules/typescript-native/bin/tsc")])).toBe("");

  const script = await bundle(join(cwd, "tests/play/support/system.ts"), "system");
  const { table, gm, ann, wren } = await smallTable({ script, system: cwd });
  await gm.actor(wren).update({ "system.state": { idle: 3, snacks: 1 } });
  const nibble = { type: "nibble", kid: wren };
  const price = ann.system.linesOf(ann.system.preview(nibble).events).map(({ text }) => text);
  await must(ann, nibble);
  expect(price).toEqual(["Eats a snack", expect.stringContaining("1 Hour")]);
  expect([table.stateOf(wren), table.cards[0].content]).toMatchObject([
    { idle: 2, snacks: 0 },
    expect.stringContaining("Eats a snack"),
  ]);

  const place = await gm.Item.create({ type: "location", name: "The Pier", system: { motto: "No diving" } });
  const prepared = await gm.Item.create({ type: "adventure", name: "Sea", system: { places: [place.uuid] } });
  expect(await gm.system.exportAdventure(prepared.uuid)).toContain("No diving");

  const opened = new Promise((resolve) => {
    gm.foundry.applications.api.ApplicationV2.prototype.render = function () {
      resolve(this.options.window.title);
      return new Promise(() => {});
    };
  });
  void gm.game.system.api.open("picnic");
  expect(await opened).toBe("Wren: Have a snack");
});
