import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { open, WORLD } from "./support/saved-world.ts";
import { SYSTEM, Table } from "./support/table.ts";

const NAMES = ["kidNight", "curfew", "remember"];
const DEFAULTS = ["three", "off", "on"];
const FIRST = ["all", "off", "off"];
const SECOND = JSON.parse(readFileSync("tests/fixtures/world-format-2.json", "utf8"));

const playedBy = (tab) => NAMES.map((name) => tab.system.readState().options[name]);
const stored = (table) => NAMES.map((name) => table.setting(`${SYSTEM}.${name}`));
const without = (world, ...names) => ({
  ...world,
  Setting: world.Setting.filter(({ key }) => !names.includes(key.split(".")[1])),
});

describe("a new world", () => {
  it.each([["gm"], ["gm", "gm"], ["player1", "gm"]])(
    "has the defaults from its first moment: %s %s",
    async (...seats) => {
      const table = new Table();
      const tabs = [];
      for (const seat of seats) {
        tabs.push(await table.join(seat));
        expect(playedBy(tabs.at(-1))).toEqual(DEFAULTS);
      }
      await table.clock.pass(2000);
      for (const tab of [...tabs, await table.join("gm")]) expect(playedBy(tab)).toEqual(DEFAULTS);
      expect(stored(table)).toEqual([null, null, null]);
    },
  );

  it("plays by what Reset Defaults gives", async () => {
    const { game } = await new Table().join("gm");
    expect(NAMES.map((name) => game.settings.settings.get(`${SYSTEM}.${name}`).default)).toEqual(DEFAULTS);
  });
});

describe.each([
  ["of format 1", WORLD, FIRST],
  ["made under format 2", SECOND, ["three", "on", "on"]],
  ["brought up to format 2", without(SECOND, ...NAMES), FIRST],
  ["of format 2 with one rule set", without(SECOND, "kidNight", "remember"), ["all", "on", "off"]],
])("a saved world %s", (_what, world, rules) => {
  it("keeps its rules before any GM has come", async () => {
    expect(playedBy(await new Table({ records: structuredClone(world) }).join("player1"))).toEqual(rules);
  });

  it("has its rules written down", async () => {
    const { table, gm, ann } = await open(world);
    expect([stored(table), playedBy(gm), playedBy(ann)]).toEqual([rules, rules, rules]);
  });
});
