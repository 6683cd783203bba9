import { describe, expect, it } from "vitest";
import { entry, place } from "./support/game.ts";
import { hosting } from "./support/hosting.ts";

const HERE = { place: "shop", entry: "a" };
const W = { ...HERE, ware: "w" };

/** Ansa is having an Encounter at a shop, in a world whose one item is a lamp. */
function atShop(vitals: object, offer: object) {
  const { game, now } = hosting(vitals, 2);
  const shop = place({ entries: [entry({ id: "a", ...offer })] });
  game.state = { ...game.state, places: { shop }, hostItems: { lamp: true } };
  game.scenes("E", { place: "shop" });
  return { game, now };
}

const selling = (ware: object, vitals: object = {}) =>
  atShop(
    { money: 9, ...vitals },
    { wares: { w: { sort: 0, kind: "gear", name: "", item: "", price: 2, stock: 0, ...ware } } },
  );

describe("a hosted character who buys", () => {
  it("has provisions added to their food", () => {
    const { game, now } = selling({ kind: "provisions" }, { food: 1 });
    expect(game.play("buy", { ...W, count: 3 }).slice(1)).toEqual([]);
    expect(now()).toMatchObject({ food: 4, money: 3 });
  });

  it.each([
    ["a copy of an item", { item: "lamp" }, { food: 1 }, "ansa itemsGained count:2 item:lamp name:"],
    ["named gear", { name: "Rope" }, { takesGear: true }, "ansa itemsGained count:2 item: name:Rope"],
    ["named gear that the host cannot make", { name: "Rope" }, {}, "ansa writeItDown"],
    ["food that is counted by hand", { kind: "provisions" }, { takesGear: true }, "ansa writeItDown"],
  ])("is told what becomes of %s", (_what, ware, vitals, told) => {
    const { game, now } = selling(ware, vitals);
    expect(game.play("buy", { ...W, count: 2 }).slice(1)).toEqual([told]);
    expect(now()).toMatchObject({ ...vitals, money: 5 });
  });

  it("cannot have an item that was deleted, or gear that is nothing at all", () => {
    expect(selling({ item: "kite", name: "Kite" }).game.refusal("buy", W)).toBe("notOnOffer");
    expect(selling({}).game.refusal("buy", W)).toBe("notOnOffer");
    const { game } = selling({ item: "lamp" });
    game.state = { ...game.state, hostItems: undefined };
    expect(game.refusal("buy", W)).toBe("notOnOffer");
  });

  it("needs a field for food only to buy provisions", () => {
    const lacking = { missing: { food: "system.food" } };
    expect(selling({ kind: "provisions" }, lacking).game.refusal("buy", W)).toBe("ansa noField field:system.food");
    expect(selling({ item: "lamp" }, lacking).game.refusal("buy", W)).toBe("accepted");
  });

  it("has no use for snacks", () => {
    expect(selling({ kind: "snacks" }).game.refusal("buy", W)).toBe("ansa noUseFor");
  });

  it.each([
    [2, ["bought", "itemsGained", "countByHand"]],
    [0, ["bought", "itemsGained"]],
  ])("at a price of %i with money that is counted by hand is told %j", (price, types) => {
    const { game, now } = selling({ item: "lamp", price }, { money: null });
    game.play("buy", W);
    expect([game.events.map(({ type }) => type), now().money]).toEqual([types, null]);
  });
});

describe("a hosted character at work", () => {
  const job = { job: "Hauling", wage: "5", failedWage: "1" };

  it.each([
    [0, [3, 4], "ansa workPassed needed:7 rolled:7", 5],
    [0, [3, 3], "ansa workFailed needed:7 rolled:6", 1],
    [2, [3, 3], "ansa workPassed needed:5 rolled:6", 5],
    [-2, [4, 4], "ansa workFailed needed:9 rolled:8", 1],
  ])("at %i throws %j against 7", (modifier, faces, told, money) => {
    const { game, now } = atShop({ money: 0 }, { ...job, modifier });
    expect(game.play("work", HERE, faces)).toEqual([
      "ansa hired job:Hauling least:1 most:5",
      told,
      `ansa earned money:${money}`,
    ]);
    expect(now().money).toBe(money);
  });

  it("needs one more for each point of fatigue", () => {
    const { game } = atShop({ money: 0 }, job);
    game.scenes("EE", { place: "shop" });
    expect(game.play("work", HERE, [3, 4])).toContain("ansa workFailed needed:8 rolled:7");
  });

  it("is told to count the wage where money is counted by hand", () => {
    expect(atShop({}, { job: "Hauling", wage: "5" }).game.play("work", HERE)).toEqual([
      "ansa hired job:Hauling least:5 most:5",
      "ansa countByHand",
    ]);
  });
});
