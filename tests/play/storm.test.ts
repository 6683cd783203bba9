import { describe, expect, it } from "vitest";
import { storm } from "./support/storm.ts";
import { SCRIPT } from "./support/table.ts";

const SLOW = 600_000;

function expectRoughWeather({ replies, commands, applied, ...counts }) {
  for (const [what, count] of Object.entries(counts)) expect(count, what).toBeGreaterThan(0);
  for (const code of ["writeFailed", "noCard", "gmLeft", "needsGm"]) expect(replies[code], code).toBeGreaterThan(0);
  expect(applied).toBeGreaterThan(commands / 2);
}

describe("a storm of commands", () => {
  it("from two GMs and five players loses no cost, pays none twice and tells no lie", { timeout: SLOW }, async () => {
    const { figures, faults } = await storm({ commands: 10_000, seed: Number(process.env.STORM_SEED ?? 1) });
    console.info(JSON.stringify(figures));
    expect(faults).toEqual([]);
    expect(figures.commands).toBe(10_000);
    expectRoughWeather(figures);
  });

  it("is as safe when one GM has two tabs open", async () => {
    const { figures, faults } = await storm({ commands: 750, seed: 2, gms: ["gm", "gm"], leaving: 0.012 });
    expect(faults).toEqual([]);
    expectRoughWeather(figures);
  });

  it.each([
    ["a repeated order is not recognised", "replyAlreadyOwed", /taken up twice|took effect/],
    ["a cancelled update is not noticed", "mustBeWritten", /is saved as/],
    ["a failure is not shown", "warn", /without a word/],
  ])("finds the fault when %s", async (_what, name, fault) => {
    const script = SCRIPT.replace(new RegExp(`function ${name}\\(.*\\) {`), "$& return;");
    expect(script).not.toBe(SCRIPT);
    const { faults } = await storm({ commands: 250, seed: 3, script });
    expect(faults.join("\n")).toMatch(fault);
  });
});
