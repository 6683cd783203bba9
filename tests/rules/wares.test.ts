import { describe, expect, it } from "vitest";
import { stockLeft, wareKey, waresOf } from "../../src/rules/day-stack/wares.ts";
import { entry, Game, place, type SetUp } from "./support/game.ts";

const ware = (some: object) => ({ sort: 0, kind: "gear", name: "Rope", item: "", price: 1, stock: 0, ...some });
const buying = (which: string, more: object = {}) => ({ place: "shop", entry: "all", ware: which, ...more });
const RICH = { ada: { bucks: 9 }, ben: { bucks: 9 }, rook: { gold: 9 } };

function shop(wares: object, setUp: SetUp = RICH) {
  const places = { shop: place({ entries: [entry({ wares })] }) };
  const game = new Game({ places, ...setUp }).with(["ada", "ben", "rook"], { at: 2 });
  game.scenes("E", { place: "shop" });
  return game;
}

describe("an entry's wares", () => {
  it("are listed in their order", () => {
    const wares = { b: ware({ sort: 2 }), c: ware({ sort: 3 }), a: ware({ sort: 1 }) };
    expect(waresOf({ wares }).map(({ id }) => id)).toEqual(["a", "b", "c"]);
  });

  it("are all that can be bought there", () => {
    expect(shop({ w: ware({}) }).refusal("buy", buying("other"))).toBe("notOnOffer");
  });
});

describe("a stock", () => {
  it("goes down by each sale of its own ware", () => {
    const wares = { w: ware({ stock: 9 }), x: ware({ stock: 2 }), y: ware({}) };
    const game = shop(wares);
    const left = (state) =>
      waresOf({ wares }).map((each) => stockLeft(state, wareKey("shop", { id: "all" }, each), each));
    game.play("buy", buying("w", { count: 2 }));
    game.play("buy", buying("y"));
    expect([left(game.state), left(new Game().state)]).toEqual([
      [3, 2, Infinity],
      [9, 2, Infinity],
    ]);
    expect(new Set(game.adventure.sales!.map(({ id }) => id)).size).toBe(3);
  });

  it("must have enough for each who has a use for it", () => {
    const snacks = (stock: number) => shop({ w: ware({ kind: "snacks", stock }) });
    expect([4, 3].map((stock) => snacks(stock).refusal("buy", buying("w", { count: 2 })))).toEqual([
      "accepted",
      "tooFewLeft most:3",
    ]);
  });
});

describe("a price", () => {
  it("is told for all that is bought", () => {
    expect(shop({ w: ware({ price: 2 }) }).play("buy", buying("w", { actor: "rook", count: 3 }))).toEqual([
      "rook bought count:3 item: kind:gear money:6 name:Rope shared:0",
    ]);
  });

  it("may take all that is in the gang's tin", () => {
    const game = shop({ w: ware({ price: 4 }) }, { gang: { members: ["ada"], tin: 4 } });
    game.play("buy", buying("w", { actor: "ada" }));
    expect([game.ada.bucks, game.gang.tin, game.told("bought").shared]).toEqual([0, 0, 4]);
  });

  it("is shared by those who have something, and each share is told", () => {
    const game = shop({ w: ware({ price: 3 }) }, { ben: { bucks: 4 }, rook: { gold: 9 } });
    expect(game.play("buy", buying("w", { count: 2, together: true }))).toEqual([
      "ben chippedIn buyer:rook money:3",
      "rook bought count:2 item: kind:gear money:6 name:Rope shared:0",
    ]);
    expect([game.ada.bucks, game.ben.bucks, game.rook.gold]).toEqual([0, 1, 6]);
  });
});
