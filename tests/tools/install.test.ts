import { rename } from "node:fs/promises";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { cli } from "../../tools/cli/cli.ts";
import { install } from "../../tools/cli/install.ts";
import { openTable, portFrom } from "../../tools/cli/try.ts";
import { contents, scratch, takePort } from "./support.ts";

vi.mock("node:fs/promises", async (original) => {
  const real = await original<typeof import("node:fs/promises")>();
  return { ...real, rename: vi.fn(real.rename) };
});

const BUILT = { "system.json": "new", "lang/en.json": "words" };
const OTHERS = { "Data/worlds/summer/world.json": "world", "Data/systems/other/system.json": "other" };
const OLD = { ...OTHERS, "Data/systems/idle-hours/system.json": "old", "Data/systems/idle-hours/gone.js": "old" };
const NEW = {
  ...OTHERS,
  "Data/systems/idle-hours/system.json": "new",
  "Data/systems/idle-hours/lang/en.json": "words",
};

test("replaces an older copy whole, and touches nothing else", async () => {
  const data = scratch(OLD);
  await install(scratch(BUILT), data);
  expect(contents(data)).toEqual(NEW);
});

test("makes the systems folder if there is none", async () => {
  const folder = await install(scratch(BUILT), scratch({ "Data/": "" }));
  expect(contents(folder)).toEqual(BUILT);
});

test("leaves the old copy when the new one cannot be copied", async () => {
  const [built, data] = [scratch(BUILT), scratch(OLD)];
  symlinkSync(join(built, "absent"), join(built, "unreadable"), "junction");
  await expect(install(built, data)).rejects.toThrow(/was not installed/);
  expect(contents(data)).toEqual(OLD);
});

test.each([0, 1])("leaves the old copy when the swap fails after %i renames", async (succeeding) => {
  const data = scratch(OLD);
  if (succeeding) vi.mocked(rename).mockImplementationOnce(vi.mocked(rename).getMockImplementation()!);
  vi.mocked(rename).mockRejectedValueOnce(new Error("EBUSY: resource busy or locked"));
  await expect(install(scratch(BUILT), data)).rejects.toThrow(/EBUSY[^]*Close Foundry/);
  expect(contents(data)).toEqual(OLD);
});

test("clears up after an install that was killed in mid-swap", async () => {
  const work = "Data/systems/.idle-hours-install";
  const data = scratch({ ...OTHERS, [`${work}/old/system.json`]: "old", [`${work}/new/half.js`]: "half" });
  await install(scratch(BUILT), data);
  expect(contents(data)).toEqual(NEW);
});

test("replaces a link to a build, and not the build", async () => {
  const [linked, data] = [scratch({ "system.json": "mine" }), scratch(OTHERS)];
  symlinkSync(linked, join(data, "Data/systems/idle-hours"), "junction");
  await install(scratch(BUILT), data);
  expect([contents(data), contents(linked)]).toEqual([NEW, { "system.json": "mine" }]);
});

test("will not replace a checkout of the source", async () => {
  const files = { ...OLD, "Data/systems/idle-hours/.git/HEAD": "main" };
  const data = scratch(files);
  await expect(install(scratch(BUILT), data)).rejects.toThrow(/holds source code/);
  expect(contents(data)).toEqual(files);
});

test.each([
  [["instal"], /no command "instal"/],
  [["install", "--data", "My", "Foundry"], /Unexpected "Foundry".*in quotes/],
  [["install", "--date", "x"], /Unknown option '--date'/],
  [["try", "--data", "x"], /takes no --data/],
])("the command refuses %j", async (args, message) => {
  await expect(cli(args, { system: scratch(), table: scratch() }, scratch())).rejects.toThrow(message);
});

test("PORT is a port number or nothing", () => {
  expect([portFrom(undefined), portFrom(""), portFrom("8080 ")]).toEqual([30013, 30013, 8080]);
  for (const typed of ["http", "-1", "80.5", "65536"]) expect(() => portFrom(typed)).toThrow(`not "${typed}"`);
});

test("a port in use is named", async () => {
  const { port } = await takePort();
  const opening = openTable({ system: scratch(), table: scratch() }, String(port));
  await expect(opening).rejects.toThrow(`Port ${port} is in use`);
});
