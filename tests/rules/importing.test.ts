import { expect, it } from "vitest";
import { readNotes } from "../../src/rules/notes/reader.ts";
import { Game } from "./support/game.ts";
import { words } from "./support/notes.ts";

it("an import hands on the table that each name stands for, dots and all", () => {
  const game = new Game();
  game.play("importPlaces", { text: "Shop\nNight: Bats.", words, tables: { "St. Anne's Bats": "RollTable.bats" } });
  expect(game.told("placesRead").tables).toEqual([{ name: "St. Anne's Bats", uuid: "RollTable.bats" }]);
});

it("an import takes the name that the GM gave to a place that has none", () => {
  const game = new Game();
  const text = "Night: Bats.";
  const { id } = readNotes([{ text }], words).workings[0]!;
  game.play("importPlaces", { text, words, names: [{ id, name: "Belfry" }] });
  expect(game.told("placesRead").reading.places.map(({ name }) => name)).toEqual(["Belfry"]);
});
