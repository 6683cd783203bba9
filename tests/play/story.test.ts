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
