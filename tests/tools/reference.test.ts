import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { rehearse } from "../../src/rules/core/decide.ts";
import type { Command } from "../../src/rules/core/rulebook.ts";
import { GM } from "../../src/rules/core/state.ts";
import { RULEBOOK } from "../../src/rules/idle-hours.ts";
import * as rules from "../../src/rules/index.ts";
import { PAGE, referencePage } from "../../tools/reference/page.ts";
import { playerOf } from "../rules/support/game.ts";
import { anyCommand, busyTable } from "../rules/support/random-commands.ts";

const page = readFileSync(PAGE, "utf8");

test("the command reference is current: if not, `npm run docs` rewrites it", () => {
  expect(page).toBe(referencePage());
});

// The reference is made by reading the rules' code. This checks that reading against playing them.
test("random play tells no event, gives no refusal and accepts no sender that the reference leaves out", () => {
  const [introduction = "", ...entries] = page.split("\n### ");
  const unlisted = new Set<string>();
  let state = busyTable({}, {});
  for (const [index, fields] of fc.sample(anyCommand, { seed: 1, numRuns: 6000 }).entries()) {
    const command = fields as Command; // `decide` checks its shape.
    const entry = entries.find((each) => each.startsWith(`\`${command.type}\``))!;
    const [, who, events, refusals] = /Who:\*\* (.+) \*\*Events:(.+)Refusals:(.+)/.exec(entry)!;
    const sender = [GM, playerOf("ada", "rook", "gang"), playerOf()][index % 3]!;
    const decision = rehearse(RULEBOOK, state, command, sender);
    const met = decision.ok ? decision.events.map(({ type }) => type) : [decision.refusal.code];
    const listed = introduction + (decision.ok ? events : refusals);
    for (const name of met) if (!listed.includes(`\`${name}\``)) unlisted.add(`${command.type} gives ${name}`);
    if (!decision.ok) continue;
    if (!sender.gm && who === "A GM.") unlisted.add(`${command.type} is open to a player`);
    if (!sender.owns("ada") && !who.startsWith("Anyone")) unlisted.add(`${command.type} is open to anyone`);
    state = index % 7 === 0 ? busyTable({}, {}) : decision.state;
  }
  expect([...unlisted]).toEqual([]);
});

test("the API's manual describes each name of `api.rules`, and no other", () => {
  const [, section = ""] = /^## The pure rules\n([^]*?)^## /m.exec(readFileSync("docs/api.md", "utf8")) ?? [];
  const firstCells = section.match(/^\|[^|]*/gm) ?? [];
  const described = firstCells.flatMap((cell) => [...cell.matchAll(/`(\w+)/g)].map(([, name]) => name));
  expect(described.toSorted()).toEqual(Object.keys(rules).toSorted());
});
