import { describe, expect, it } from "vitest";
import { LIMITS } from "../../src/rules/core/limits.ts";
import { entry, Game, perk, place } from "./support/game.ts";

const W = { place: "shop", entry: "all", ware: "w" };
const KITE = perk({ source: "kite", bonus: "die", img: "kite.svg" });
const LONG = "x".repeat(LIMITS.name);

function selling(ware: object) {
  const wares = { w: { sort: 0, kind: "gear", name: "", item: "", price: 0, stock: 0, ...ware } };
  const game = new Game({ places: { shop: place({ entries: [entry({ wares })] }) } }).with(["ada"], { at: 2 });
  game.state = { ...game.state, gear: { kite: KITE } };
  game.scenes("E", { place: "shop" });
  return game;
}

describe("bought gear", () => {
  it.each([
    ["an item under the ware's own name", { item: "kite", name: "Box kite" }, { ...KITE, name: "Box kite" }],
    ["an item under as much of that name as fits", { item: "kite", name: `${LONG}y` }, { ...KITE, name: LONG }],
    ["only a name, with no item", { name: "Rope" }, perk({ name: "Rope" })],
    ["as much of a name as fits", { name: `${LONG}y` }, perk({ name: LONG })],
  ])("is %s", (_what, ware, gear) => {
    const game = selling(ware);
    game.play("buy", W);
    expect(game.ada.perks).toEqual([{ ...gear, id: expect.any(String) }]);
  });

  it.each([{ item: "lost", name: "Rope" }, {}])("is not on offer as %j", (ware) => {
    expect(selling(ware).refusal("buy", W)).toBe("notOnOffer");
  });
});
