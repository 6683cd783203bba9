import { describe, expect, it } from "vitest";
import { RULEBOOK } from "../../src/rules/idle-hours";
import { Table } from "./support/table.ts";

const { system } = await new Table().join("gm");
const { assemble, SYSTEM_FEATURES } = system;
const together = (...more) => assemble({ features: [...SYSTEM_FEATURES, ...more] });

describe("a package's features", () => {
  it("bring the rules that `api.rules` and the rule tests play by, in the same order", () => {
    const namesIn = ({ sets }) => sets.map(({ commands }) => Object.keys(commands));
    expect(namesIn(together().rulebook)).toEqual(namesIn(RULEBOOK));
  });

  it.each([
    ['command "scene"', { rules: { commands: { scene: {} }, events: {} } }],
    ['event "cost"', { rules: { commands: {}, events: { cost: {} } } }],
    ['Actor type "kid"', { models: { Actor: { kid: class {} } } }],
    ['dialog or job "resist"', { jobs: { resist() {} } }],
    ['dialog or job "openSheet"', { gmDialogs: { openSheet() {} } }],
    ['part "trackerTab"', { trackerTab: "chat" }],
  ])("may not declare the %s twice", (name, feature) => {
    expect(() => together(feature)).toThrow(`Two features declare the ${name}.`);
  });
});
