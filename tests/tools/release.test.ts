import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import module from "../../module.json";
import lock from "../../package-lock.json";
import { version } from "../../package.json";
import { FORMAT } from "../../src/data/shared/format.ts";
import manifest from "../../system.json";
import { addressesFrom, checkVersions, writeRelease } from "../../tools/release/release.ts";
import { scratch } from "./support.ts";

test("the manifests and the npm package have the same version", () => {
  expect([manifest.version, module.version, lock.version]).toEqual([version, version, version]);
});

/** The first version to save each format. Add a row with each new one, and never change a released row. */
const RELEASES = [
  { format: 1, version: "1.0.0" },
  { format: 2, version: "1.0.0" },
  { format: 3, version: "2.0.0" },
];
const majorOf = (text: string) => Number.parseInt(text);

test("a new format needs a new major version, or Foundry would offer no update", () => {
  const last = RELEASES.at(-1)!;
  expect(last.format, "Add a row for the new format").toBe(FORMAT);
  expect(majorOf(version)).toBeGreaterThanOrEqual(majorOf(last.version));
  // Formats 1 and 2 both went out as 1.0.0, and that cannot be taken back.
  for (const [index, release] of RELEASES.entries()) {
    if (release.format > 2) expect(majorOf(release.version)).toBeGreaterThan(majorOf(RELEASES[index - 1]!.version));
  }
});

test.each(RELEASES)("format $format has a saved world", ({ format }) => {
  expect(existsSync(`tests/fixtures/world-format-${format}.json`)).toBe(true);
});

test("the module is released beside the system", async () => {
  const [built, out] = [scratch({ "module.json": JSON.stringify(module) }), scratch()];
  await writeRelease(built, out, addressesFrom("https://example.com", "module"), "module");
  expect(JSON.parse(strFromU8(unzipSync(readFileSync(join(out, "day-stack.zip")))["module.json"]))).toEqual({
    ...module,
    manifest: "https://example.com/module.json",
    download: "https://example.com/day-stack.zip",
  });
});

test("a tag must agree with both", () => {
  expect(() => checkVersions({ a: "1.2.0", b: "1.2.0", tag: "v1.2.0" })).not.toThrow();
  expect(() => checkVersions({ a: "1.2.0", b: "1.2.0", tag: "v1.2.1" })).toThrow("b is 1.2.0, tag is v1.2.1");
  expect(() => checkVersions({ a: "1.2.0", b: "1.1.0", tag: undefined })).toThrow("a is 1.2.0, b is 1.1.0.");
});

test.each(["https://example.com/games", "https://example.com/games/", " https://example.com/games "])(
  "both files are found below %j",
  (base) => {
    expect(addressesFrom(base)).toEqual({
      manifest: "https://example.com/games/system.json",
      download: "https://example.com/games/idle-hours.zip",
    });
  },
);

test("a tagged release looks for updates at the latest one", () => {
  expect(addressesFrom("https://example.com/owner/repo/releases/download/v1.2.0")).toEqual({
    manifest: "https://example.com/owner/repo/releases/latest/download/system.json",
    download: "https://example.com/owner/repo/releases/download/v1.2.0/idle-hours.zip",
  });
});

test.each(["", "example.com/games", "ftp://example.com", "https://example.com/?v=1"])("%j is no base", (base) => {
  expect(() => addressesFrom(base)).toThrow("--base-url must be");
});

test.each([undefined, addressesFrom("https://example.com")])("the zip holds the manifest at its root", async (urls) => {
  const [built, out] = [scratch({ "system.json": JSON.stringify(manifest), "packs/gear/CURRENT": "x" }), scratch()];
  await writeRelease(built, out, urls);
  const zipped = unzipSync(readFileSync(join(out, "idle-hours.zip")));
  const beside = readFileSync(join(out, "system.json"), "utf8");
  expect(Object.keys(zipped).sort()).toEqual(["packs/gear/CURRENT", "system.json"]);
  expect(strFromU8(zipped["system.json"])).toBe(beside);
  expect(JSON.parse(beside)).toEqual({ ...manifest, ...urls });
});
