import { expect, it } from "vitest";
import { must, smallTable } from "./support/table.ts";

it("a reveal made just before its scene is told under that scene", async () => {
  const { gm, start } = await smallTable();
  const { uuid: place } = await gm.Item.create({ type: "location", name: "The Pier" });
  await start();
  await must(gm, { type: "scene" });
  await must(gm, { type: "reveal", place, at: 2, text: "A gull has the key." });
  await must(gm, { type: "note", text: "Still at breakfast." });
  await must(gm, { type: "scene", place });
  const [page] = gm.game.journal.get(await must(gm, { type: "end" })).pages.contents;
  expect(page.text.content).toMatch(/Meal.*Still at breakfast.*Encounter at The Pier.*A gull has the key/);
});

it("names the clock that a consequence turned, after the end too, unless it was hidden", async () => {
  const { gm, wren, start } = await smallTable();
  await start();
  for (const [name, hidden] of [
    ["The tide", false],
    ["The plot", true],
  ] as const) {
    const clock = await must(gm, { type: "addClock", name, size: 6, hidden });
    const consequence = await must(gm, { type: "consequence", kid: wren, kind: "clock", amount: 2, clock });
    await must(gm, { type: "takeConsequence", kid: wren, consequence });
  }
  const [page] = gm.game.journal.get(await must(gm, { type: "end" })).pages.contents;
  expect(page.text.content).toMatch(/The tide \+2.*Something unseen \+2/);
  expect(page.text.content).not.toContain("The plot");
});
