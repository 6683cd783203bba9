import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findDataFolder } from "../../tools/cli/data-folder.ts";
import { scratch, write } from "./support.ts";

const computer = (home, platform = "linux", env = {}) => ({ platform, home, cwd: home, env }) as never;
const options = (dataPath) => JSON.stringify({ dataPath });

describe("with no folder given", () => {
  test.each([
    ["linux", ".local/share/FoundryVTT"],
    ["linux", "FoundryVTT"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["win32", "AppData/Local/FoundryVTT"],
  ])("%s finds %s", (platform, usual) => {
    const home = scratch({ [`${usual}/Data/`]: "" });
    expect(findDataFolder(undefined, computer(home, platform))).toBe(join(home, usual));
  });

  test.each([
    ["linux", "XDG_DATA_HOME"],
    ["win32", "LOCALAPPDATA"],
  ])("%s honours %s", (platform, variable) => {
    const home = scratch({ "apps/FoundryVTT/Data/": "" });
    const env = { [variable]: join(home, "apps") };
    expect(findDataFolder(undefined, computer(home, platform, env))).toBe(join(home, "apps/FoundryVTT"));
  });

  test.each(["", "\uFEFF"])("follows dataPath past the Data folder that the move left behind", (mark) => {
    const home = scratch({ "FoundryVTT/Data/": "", "moved/Data/": "" });
    write(home, { "FoundryVTT/Config/options.json": mark + options(join(home, "moved")) });
    expect(findDataFolder(undefined, computer(home))).toBe(join(home, "moved"));
  });

  test("does not fall back on old data when dataPath leads nowhere", () => {
    const home = scratch({ "FoundryVTT/Data/": "" });
    write(home, { "FoundryVTT/Config/options.json": options(join(home, "unplugged")) });
    expect(() => findDataFolder(undefined, computer(home))).toThrow(/unplugged, which has no Data folder/);
  });

  test("names an options file that cannot be read", () => {
    const home = scratch({ "FoundryVTT/Data/": "", "FoundryVTT/Config/options.json": "{" });
    expect(() => findDataFolder(undefined, computer(home))).toThrow(/options\.json cannot be read.*--data/);
  });

  test("says where it looked", () => {
    expect(() => findDataFolder(undefined, computer(scratch(), "darwin"))).toThrow(/Application Support.*--data/);
  });
});

describe("with a folder given", () => {
  test.each([
    "HOME/My Foundry",
    '"HOME/My Foundry"',
    "'HOME/My Foundry'",
    "“HOME/My Foundry”",
    'HOME/My Foundry/"',
    "  HOME/My Foundry/ ",
    "HOME/My\\ Foundry",
    "~/My Foundry",
    "%userprofile%/My Foundry",
    "My Foundry",
    "./My Foundry/Data",
    "My Foundry/Data/systems/",
    "My Foundry/Data/systems/idle-hours",
  ])("takes %s", (typed) => {
    const home = scratch({ "My Foundry/Data/systems/idle-hours/": "" });
    const found = findDataFolder(typed.replace("HOME", home), computer(home, "linux", { USERPROFILE: home }));
    expect(found).toBe(join(home, "My Foundry"));
  });

  test("stays in a copy whose options still name the original", () => {
    const home = scratch({ "original/Data/": "", "copy/Data/": "" });
    write(home, { "copy/Config/options.json": options(join(home, "original")) });
    expect(findDataFolder("copy", computer(home))).toBe(join(home, "copy"));
  });

  test("follows dataPath from a folder that holds only the options", () => {
    const home = scratch({ "moved/Data/": "" });
    write(home, { "first/Config/options.json": options(join(home, "moved")) });
    expect(findDataFolder("first", computer(home))).toBe(join(home, "moved"));
  });

  test.each([
    ["", /is empty/],
    ["absent", /no folder at .*absent/],
    ["notes.txt", /no folder at .*notes\.txt/],
    ["project", /project is not a Foundry user data folder/],
  ])("refuses %j, and does not use the usual folder instead", (typed, message) => {
    const home = scratch({ "FoundryVTT/Data/": "", "project/data/": "", "notes.txt": "" });
    expect(() => findDataFolder(typed, computer(home))).toThrow(message);
  });
});
