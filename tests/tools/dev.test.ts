import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { expect, test } from "vitest";
import manifest from "../../system.json";
import { mirrorFiles, mirrorPacks } from "../../tools/dev/mirror.ts";
import { contents, scratch } from "./support.ts";

test("only changed files are written, and in place", async () => {
  const built = scratch({ "a.css": "new", "lang/en.json": "same", "templates/b.hbs": "added", "packs/gear/1": "" });
  const installed = scratch({ "a.css": "old", "lang/en.json": "same" });
  const inode = statSync(join(installed, "a.css")).ino;
  expect(await mirrorFiles(built, installed)).toEqual(["a.css", "templates/b.hbs"]);
  expect(contents(installed)).toEqual({ "a.css": "new", "lang/en.json": "same", "templates/b.hbs": "added" });
  expect(statSync(join(installed, "a.css")).ino).toBe(inode);
});

test("a pack is left alone while it is open, and replaced once it is closed", async () => {
  const packs = Object.fromEntries(manifest.packs.map(({ path }) => [`${path}/built`, "new"]));
  const [built, installed] = [scratch({ "system.json": JSON.stringify(manifest), ...packs }), scratch()];
  const open = new ClassicLevel(join(installed, "packs/gear"));
  await open.put("key", "value");

  expect(await mirrorPacks(built, installed)).toEqual(["gear"]);
  expect(readFileSync(join(installed, "packs/kids/built"), "utf8")).toBe("new");
  expect(contents(join(installed, "packs/gear"))).not.toHaveProperty("built");

  await open.close();
  expect(await mirrorPacks(built, installed)).toEqual([]);
  expect(contents(installed)).toEqual(packs);
});
