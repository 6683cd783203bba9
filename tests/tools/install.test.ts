import { chmodSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { cli } from "../../tools/cli/cli.ts";
import { install } from "../../tools/cli/install.ts";
import { openTable, portFrom } from "../../tools/cli/try.ts";
import { contents, installer, scratch, takePort } from "./support.ts";

const BUILT = { "system.json": "new", "lang/en.json": "words" };
const OTHERS = { "Data/worlds/summer/world.json": "world", "Data/systems/other/system.json": "other" };
const OLD = { ...OTHERS, "Data/systems/idle-hours/system.json": "old", "Data/systems/idle-hours/gone.js": "old" };
const NEW = {
  ...OTHERS,
  "Data/systems/idle-hours/system.json": "new",
  "Data/systems/idle-hours/lang/en.json": "words",
};

const WINDOWS = process.platform === "win32";

const systemIn = (data) => join(data, "Data", "systems", "idle-hours");
const installedIn = (data) => (existsSync(systemIn(data)) ? contents(systemIn(data)) : null);
const OLD_COPY = { "system.json": "old", "gone.js": "old" };
/** The step that puts the new copy in place, when the old one has been moved aside. */
const inMidSwap = ({ syscall, path }) => syscall === "rename" && basename(path) === "new";

/** The folders that Foundry would take for systems. */
function listedIn(data) {
  const systems = join(data, "Data", "systems");
  return readdirSync(systems).filter((name) => existsSync(join(systems, name, "system.json")));
}

/** A build that fails in the copying. */
function brokenBuild() {
  const built = scratch(BUILT);
  symlinkSync(join(built, "absent"), join(built, "unreadable"), "junction");
  return built;
}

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
  const data = scratch(OLD);
  await expect(install(brokenBuild(), data)).rejects.toThrow(/was not installed[^]*unreadable[^]*link leads nowhere/);
  expect(contents(data)).toEqual(OLD);
});

test("clears up after an installer of release 1.0.0 that was killed in mid-swap", async () => {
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

test("replaces a link that leads nowhere", async () => {
  const data = scratch(OTHERS);
  symlinkSync(join(data, "absent"), systemIn(data), "junction");
  await install(scratch(BUILT), data);
  expect(contents(data)).toEqual(NEW);
});

describe("two installers at once", () => {
  const THEIRS = { "system.json": "theirs", "theirs.js": "theirs" };

  test.each([
    ["over an old copy", OLD],
    ["into an empty folder", OTHERS],
  ])("leave one whole copy %s, wherever one overtakes the other", async (_name, before) => {
    const [one, other, mine, theirs] = [await installer(), await installer(), scratch(BUILT), scratch(THEIRS)];
    const statuses = new Set();
    for (let lead = 0, more = true; more; lead++) {
      // The other stops in its own mid-swap, or runs to its end.
      for (const pause of [inMidSwap, () => false]) {
        const data = scratch(before);
        await one.begin(mine, data);
        more = !!(await one.steps(lead)).syscall;
        await other.begin(theirs, data);
        await other.until(pause);
        const results = [await one.finish(), await other.finish()];
        const installed = [BUILT, THEIRS].filter((_copy, at) => results[at].status === 0);
        expect(installed).toContainEqual(installedIn(data));
        expect(readdirSync(join(data, "Data/systems")).sort()).toEqual(["idle-hours", "other"]);
        for (const { status, said } of results) {
          statuses.add(status);
          expect(said).toMatch(status === 0 ? /^Installed/ : /Another installer.*Install again/);
        }
      }
    }
    expect(statuses).toEqual(new Set([0, 1]));
  });

  test("do not bring the old copy back when one ends in the other's mid-swap", async () => {
    const [one, other, data] = [await installer(), await installer(), scratch(OLD)];
    await one.begin(scratch(BUILT), data);
    await one.until(inMidSwap);
    await one.linger();
    await other.begin(scratch(THEIRS), data);
    await other.until(inMidSwap);
    expect([await one.finish(), await other.finish()]).toMatchObject([{ status: 0 }, { status: 0 }]);
    expect(installedIn(data)).toEqual(THEIRS);
  });

  test("leave one whole copy when four run freely", async () => {
    const all = await Promise.all([1, 2, 3, 4].map(installer));
    const copies = all.map((_each, at) => ({ "system.json": `${at}`, [`lang/${at}.json`]: "", [`${at}.js`]: "" }));
    const builds = copies.map((copy) => scratch(copy));
    for (let round = 0; round < 10; round++) {
      const data = scratch(OLD);
      const results = await Promise.all(all.map((each, at) => each.begin(builds[at], data).then(each.finish)));
      expect(copies.filter((_copy, at) => results[at].status === 0)).toContainEqual(installedIn(data));
      expect(listedIn(data).sort()).toEqual(["idle-hours", "other"]);
    }
  });
});

describe("an interrupted installer", () => {
  test(
    "loses nothing, adds no system and blocks nobody, at whichever step it is killed",
    { tags: ["release"] },
    async () => {
      const built = scratch(BUILT);
      const left = [];
      for (let steps = 0, more = true; more; steps++) {
        const [victim, data] = [await installer(), scratch(OLD)];
        await victim.begin(built, data);
        more = !!(await victim.steps(steps)).syscall;
        await victim.kill();
        left.push(installedIn(data));
        expect(listedIn(data).filter((name) => name !== "idle-hours")).toEqual(["other"]);

        // Even an install that fails brings back a copy that was moved aside.
        await expect(install(brokenBuild(), data)).rejects.toThrow("was not installed");
        expect([OLD, NEW]).toContainEqual(contents(data));
        await install(built, data);
        expect(contents(data)).toEqual(NEW);
      }
      expect([...new Map(left.map((copy) => [JSON.stringify(copy), copy])).values()]).toEqual([OLD_COPY, null, BUILT]);
    },
  );

  // On Windows, sending any signal kills outright.
  test.skipIf(WINDOWS).each(["SIGINT", "SIGTERM", "SIGHUP"])("finishes its swap on %s", async (signal) => {
    const [victim, data] = [await installer(), scratch(OLD)];
    await victim.begin(scratch(BUILT), data);
    await victim.until(inMidSwap);
    victim.child.kill(signal);
    await victim.finish();
    expect(installedIn(data)).toEqual(BUILT);
  });
});

describe("a failure of the file system", () => {
  test("at any step leaves a whole copy, says which, and does not block the next install", async () => {
    const [failing, built] = [await installer(), scratch(BUILT)];
    const statuses = new Set();
    for (let steps = 0; ; steps++) {
      const data = scratch(OLD);
      await failing.begin(built, data);
      const { path } = await failing.steps(steps);
      if (!path) break;
      await failing.fail("ENOSPC");
      const { status, said } = await failing.finish();
      statuses.add(status);
      expect(said).toContain(`${path} (ENOSPC).\nThere is no room left on the disk. Free some space`);
      expect(installedIn(data)).toEqual(status === 0 ? BUILT : OLD_COPY);
      await failing.begin(built, data);
      await failing.finish();
      expect(contents(data)).toEqual(NEW);
    }
    expect(statuses).toEqual(new Set([0, 1]));
  });

  test("keeps an old copy that cannot be put back, and says where it is", async () => {
    const [failing, data] = [await installer(), scratch(OLD)];
    await failing.begin(scratch(BUILT), data);
    await failing.until(inMidSwap);
    await failing.fail("EIO");
    await failing.until(({ path }) => basename(path) === "old");
    await failing.fail("EIO");
    const { status, said } = await failing.finish();
    const [, kept] = /Your old copy is safe in (.*), and/.exec(said)!;
    expect([status, contents(kept)]).toEqual([1, OLD_COPY]);
    await failing.kill();
    await expect(install(brokenBuild(), data)).rejects.toThrow("was not installed");
    expect(contents(data)).toEqual(OLD);
  });

  test("is put in words", async () => {
    const [failing, built, data] = [await installer(), scratch(BUILT), scratch(OLD)];
    const remedies = {
      EACCES: /Permission was denied\. Give your user/,
      EPERM: /protected or in use\. Close Foundry/,
      EBUSY: /in use\. Close Foundry/,
      EROFS: /read-only\. Make it writable/,
      EIO: /"EIO: made up"\. Check the folder and its disk/,
    };
    for (const [code, remedy] of Object.entries(remedies)) {
      await failing.begin(built, data);
      await failing.until(({ path }) => path === systemIn(data));
      await failing.fail(code);
      const { status, said } = await failing.finish();
      expect([status, said]).toEqual([1, expect.stringMatching(remedy)]);
      expect(said).toContain(`Stopped at ${systemIn(data)} (${code})`);
    }
  });

  test("names a file that is in the place of the systems folder", async () => {
    const data = scratch({ "Data/systems": "notes" });
    const { message } = await install(scratch(BUILT), data).catch((error) => error);
    expect(message).toContain(`Stopped at ${join(data, "Data", "systems")} (`);
    expect(message).toContain("is where a folder should be. Move it away");
    expect(contents(data)).toEqual({ "Data/systems": "notes" });
  });

  // Windows has no such modes. Root ignores them, so a root installer becomes somebody else.
  test.skipIf(WINDOWS).each([
    ["", "000"],
    ["", "111"],
    ["Data", "000"],
    ["Data/systems", "555"],
    ["Data/systems/idle-hours", "000"],
  ])("is named as a lack of permission when %j has mode %s", async (folder, mode) => {
    const [user, built, data] = [await installer(), scratch(BUILT), scratch(OLD)];
    for (const path of [built, data]) chmodSync(path, 0o755);
    chmodSync(join(data, folder), mode);
    onTestFinished(() => chmodSync(join(data, folder), 0o755));
    await user.begin(built, data, { unprivileged: true });
    const { status, said } = await user.finish();
    expect([status, said]).toEqual([1, expect.stringContaining(`Stopped at ${join(data, folder)}`)]);
    expect(said).toContain("Permission was denied");
  });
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
  [["install", "--package", "both"], /system or module, not "both"/],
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
