import { expect, it } from "vitest";
import { Game, perk } from "./support/game.ts";

it("a start makes a used perk ready, though its holder has others that are unused", () => {
  const perks = [perk({ id: "a", limit: "adventure", usedOn: 1 }), perk({ id: "b" })];
  const game = new Game({ ada: { perks } }).with([]);
  expect(game.ada.perks.map(({ usedOn }) => usedOn)).toEqual([0, 0]);
});
