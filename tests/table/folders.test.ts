import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { readPackages } from "../../tools/practice-table/folders.ts";
import { readPacks } from "../../tools/practice-table/packs.ts";
import { scratch, takePort } from "../tools/support.ts";

const [system, module] = ["tests/table/tiny-system", "tests/table/tiny-module"];
const manifest = (changes) => JSON.stringify({ id: "guest", title: "Guest", version: "1", ...changes });
const guest = (changes, files = {}) => scratch({ "module.json": manifest(changes), ...files });
const SERVE = ["--import", "tsx", "tools/commands/serve.ts"];

it.each([
  [() => join(scratch(), "nowhere"), /There is no folder .*nowhere/],
  [() => scratch(), /There is no module\.json in/],
  [() => system, /It holds a system, so it goes after --system/],
  [() => scratch({ "module.json": "{" }), /module\.json is not valid JSON/],
  [() => scratch({ "module.json": "null" }), /"id" must be/],
  [() => guest({ id: "../up" }), /"id" must be/],
  [() => guest({ esmodules: "main.js" }), /"esmodules" must be a list of paths/],
  [() => guest({ packs: [{ name: "gear" }] }), /"packs" must be/],
  [() => guest({ esmodules: ["main.js"] }), /Guest needs main\.js, which is not in/],
  [() => guest({ languages: [{ lang: "en", path: "en.json" }] }, { "en.json": "," }), /en\.json is not valid JSON/],
  [() => guest({ id: "idle-hours" }), /Two packages have the id "idle-hours"/],
  [() => guest({ relationships: { systems: [{ id: "other" }] } }), /Guest is for other, not for idle-hours/],
  [() => guest({ relationships: { requires: [{ id: "lib" }] } }), /Guest requires "lib"/],
])("refuses a broken module (%#)", (folder, message) => {
  expect(() => readPackages({ system, modules: [folder()] })).toThrow(message);
});

it("names a pack that is not a LevelDB", async () => {
  const folder = guest({ packs: [{ name: "gear", label: "Gear", type: "Item" }] }, { "packs/gear/CURRENT": "junk" });
  await expect(readPacks(folder, "module")).rejects.toThrow(/gear could not be read as a LevelDB pack/);
});

it("warns of a missing style sheet, and goes on without it", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => undefined);
  onTestFinished(() => warn.mockRestore());
  const folder = guest({ styles: ["gone.css", { src: "here.css" }] }, { "here.css": "a {}" });
  expect(readPackages({ system, modules: [folder] }).modules[0].styles).toEqual([{ src: "here.css" }]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining("gone.css")]]);
});

it("starts with --system and --module, taking folders from where the command was typed", async () => {
  const { server, port } = await takePort();
  await once(server.close(), "close");
  const env = { ...process.env, PORT: String(port), OUT: scratch(), INIT_CWD: resolve("tests/table") };
  const args = ["--system", "tiny-system", "--module", "tiny-module", "--module", guest()];
  const child = spawn(process.execPath, [...SERVE, ...args], { env });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  await once(child.stdout, "data");
  const get = async (path) => (await fetch(`http://127.0.0.1:${port}/${path}`)).json();
  expect((await get("packages.json")).modules.map(({ id }) => id)).toEqual(["tiny-module", "guest"]);
  expect((await get("modules/tiny-module/en.json")).BELL.Tab).toBe("Bell");
});

it("stops with a message, not a stack", () => {
  const { status, stderr } = spawnSync(process.execPath, [...SERVE, "--system", resolve(module)]);
  expect([status, String(stderr)]).toEqual([1, expect.stringMatching(/^There is no system\.json .*--module\.\s*$/)]);
});

it("warns of packs that are not built, and leaves them empty", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => undefined);
  onTestFinished(() => warn.mockRestore());
  const folder = guest({ packs: [{ name: "gear", label: "Gear", type: "Item" }] });
  expect(Object.values(await readPacks(folder, "module"))).toEqual([[]]);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/not built: gear\.$/)]]);
});
