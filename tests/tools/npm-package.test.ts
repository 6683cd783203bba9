/** @module-tag release */
import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import npmPackage from "../../package.json";
import manifest from "../../system.json";
import { buildNpmPackage } from "../../tools/build/npm-package.ts";
import { filesIn } from "../../tools/files.ts";
import { contents, scratch, takePort, write } from "./support.ts";

const folder = mkdtempSync(join(tmpdir(), "idle-hours-npm-"));
const [packed, user] = [join(folder, "packed"), join(folder, "user")];
const dist = join(user, "node_modules/idle-hours/dist");
const command = join(user, "node_modules/idle-hours", npmPackage.bin["idle-hours"]);
const read = (file) => readFileSync(join(dist, file), "utf8");

// Packed from a folder of its own, because `prepare` would rebuild the checkout's `dist` under the other tests.
beforeAll(async () => {
  await buildNpmPackage(packed);
  write(folder, { "packed/package.json": JSON.stringify({ ...npmPackage, scripts: {} }), "user/package.json": "{}" });
  const tarball = String(execSync("npm pack --silent", { cwd: packed })).trim();
  execSync(`npm install --offline --silent ../packed/${tarball}`, { cwd: user });
});
afterAll(() => rmSync(folder, { recursive: true }));

test("the tarball holds the whole build, and all that the manifest names", () => {
  expect(filesIn(dist)).toEqual(filesIn(join(packed, "dist")));
  const named = [...manifest.esmodules, ...manifest.styles, ...manifest.languages.map(({ path }) => path)];
  const packs = manifest.packs.map(({ path }) => `${path}/CURRENT`);
  expect(filesIn(dist)).toEqual(expect.arrayContaining([...named, ...packs]));
  expect(read("LICENSE")).toMatch(/John Harper[^]*SIL OPEN FONT LICENSE[^]*Includes valibot/);
});

test("there is one script, and only the install check is loaded on demand", () => {
  const chunks = filesIn(dist).filter((file) => /^scripts\/.*\.js$/.test(file));
  expect(chunks.map((file) => read(file).includes("class Trial"))).toEqual([true]);
  expect(read("idle-hours.js")).not.toMatch(/\bfrom"|\bimport"/);
});

test("the style sheet reaches its font and pictures by relative addresses", () => {
  const addresses = [...read("idle-hours.css").matchAll(/url\(["']?([^"')?]+)/g)].map(([, address]) => address);
  expect(addresses).toContain("./assets/fonts/fredoka-latin-wght-normal.woff2");
  expect(addresses.filter((address) => !address.startsWith("./") || !existsSync(join(dist, address)))).toEqual([]);
});

test("idle-hours install", () => {
  const data = scratch({ "Data/": "" });
  const said = execSync(`npm exec --offline -- idle-hours install --data "${data}"`, { cwd: user });
  expect(String(said)).toContain(`Installed Idle Hours ${manifest.version}`);
  expect(contents(join(data, "Data/systems/idle-hours"))).toEqual(contents(dist));
  expect(contents(join(data, "Data/modules/day-stack"))).toEqual(contents(join(packed, "dist-module")));
});

test("idle-hours install --package module", () => {
  const data = scratch({ "Data/": "" });
  spawnSync(process.execPath, [command, "install", "--package", "module", "--data", data]);
  expect(["modules/day-stack/module.json", "systems"].map((path) => existsSync(join(data, "Data", path)))).toEqual([
    true,
    false,
  ]);
});

test("the module's bundle has no kid, hero or gang in it", () => {
  const { sources } = JSON.parse(read("../dist-module/day-stack.js.map"));
  expect(sources).toContainEqual(expect.stringContaining("adapters/aff2e"));
  expect(sources.filter((path) => /\/(kid|hero|gang|character|documents)\b/.test(path))).toEqual([]);
});

test("idle-hours install fails with a message, not a stack", () => {
  const { status, stderr } = spawnSync(process.execPath, [command, "install", "--data", scratch()]);
  expect([status, String(stderr)]).toEqual([1, expect.stringMatching(/^.* is not a Foundry user data folder.*\s*$/)]);
});

test("idle-hours try", async () => {
  const { server, port } = await takePort();
  await once(server.close(), "close");
  const child = spawn(process.execPath, [command, "try"], { cwd: scratch(), env: { PORT: String(port) } });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  const address = `http://127.0.0.1:${port}/`;
  expect(String(await once(child.stdout, "data"))).toContain(address);
  expect(await (await fetch(address)).text()).toMatch(/practice table/i);
  expect(await (await fetch(`${address}systems/idle-hours/system.json`)).json()).toMatchObject(manifest);
});
