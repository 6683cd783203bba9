import { describe, expect, it } from "vitest";
import { LIMITS } from "../../src/rules/core/limits";
import type { Entry } from "../../src/rules/place/place";
import { wagesOf } from "../../src/rules/place/wages";
import { dots, entry, Game, perk, place, type SetUp } from "./support/game";

const ware = (some: Partial<Entry["wares"][string]>) =>
  ({ sort: 0, kind: "snacks", name: "", item: "", price: 1, stock: 0, ...some }) as const;

/** Ada, Ben and Rook are having the day's first Encounter at the shop. */
function atShop(some: Partial<Entry>, setUp: SetUp = {}, others: Entry[] = []) {
  const shop = place({ entries: [entry({ id: "a", job: "Sweeping", ...some }), ...others] });
  const game = new Game({ places: { shop, park: place({}) }, ...setUp }).with(["ada", "ben", "rook"], { at: 2 });
  game.scenes("E", { place: "shop" });
  return game;
}

const HERE = { place: "shop", entry: "a" };

describe("a job's wages", () => {
  it.each([
    ["2", "", { least: 2, usual: 2, most: 2 }],
    ["1d6", "", { least: 1, usual: 3, most: 6 }],
    ["2d6 x 10 gp", "", { least: 20, usual: 70, most: 120 }],
    ["2-4", "", { least: 2, usual: 3, most: 4 }],
    ["6", "0", { least: 0, usual: 3, most: 6 }],
    ["", "", undefined],
    ["lots", "", undefined],
    ["3", "little", undefined],
  ])("of %j, or %j on a failure", (wage, failedWage, wages) => expect(wagesOf({ wage, failedWage })).toEqual(wages));
});

describe("work", () => {
  it("pays a player's own character once in a scene, and again in the next", () => {
    const game = atShop({ wage: "2" }).as("ada");
    expect(game.play("work", { actor: "ada", ...HERE })).toEqual(["ada hired job:Sweeping least:2 most:2"]);
    expect(game.refusal("work", { actor: "ada", ...HERE })).toBe("ada hasWorked");
    expect(game.refusal("work", { actor: "ben", ...HERE })).toBe("ben notYours");
    expect(game.refusal("work", HERE)).toBe("gmOnly");
    game.asGm().scenes("E", { place: "shop" });
    expect(game.refusal("work", { actor: "ada", at: 2, ...HERE })).toBe("sceneMoved");
    game.play("work", { actor: "ada", at: 3, ...HERE });
    expect(game.ada.bucks).toBe(4);
  });

  it("is one job in a scene, whichever it is, and leaving the party is no way round that", () => {
    const game = atShop({ wage: "2" }, {}, [entry({ id: "b", wage: "3" })]);
    game.play("work", { actor: "rook", ...HERE });
    expect(game.refusal("work", { actor: "rook", place: "shop", entry: "b" })).toBe("rook hasWorked");
    game.play("removeMember", { actor: "rook" });
    game.play("addMember", { actor: "rook" });
    expect(game.refusal("work", { actor: "rook", ...HERE })).toBe("rook notAtPlace");
  });

  it("is given by the GM to all who are there and have not worked", () => {
    const game = atShop({ wage: "1d6" });
    game.play("work", { actor: "ben", ...HERE }, [1]);
    game.play("work", HERE, [5], [3]);
    expect([game.ada.bucks, game.ben.bucks, game.rook.gold]).toEqual([5, 1, 3]);
    expect(game.refusal("work", HERE)).toBe("ada hasWorked");
    expect(game.refusal("work", { ...HERE, place: "park" })).toBe("nobodyThere");
  });

  it("takes an Encounter at the place", () => {
    const game = atShop({ wage: "2" });
    game.scenes("E", {
      place: "shop",
      each: [
        { member: "ada", kind: "rest" },
        { member: "ben", place: "park" },
      ],
    });
    expect(game.refusal("work", { actor: "ada", ...HERE })).toBe("ada noEncounter");
    expect(game.refusal("work", { actor: "ben", ...HERE })).toBe("ben notAtPlace");
    expect(game.play("work", HERE)).toEqual(["rook hired job:Sweeping least:2 most:2"]);
  });

  it.each<Partial<Entry>>([
    { from: "evening", to: "evening" },
    { firstDay: 2 },
    { off: true },
    { clock: "storm" },
    { chance: 3 },
    { wage: "" },
    { wage: "lots" },
    { id: "other" },
  ])("is not on offer with %j", (some) => {
    expect(atShop({ wage: "2", ...some }).refusal("work", HERE)).toBe("notOnOffer");
  });

  it("is had at a closed place only on the entry that closes it", () => {
    const game = atShop({ wage: "2" }, {}, [entry({ id: "b", closed: true, wage: "3" })]);
    expect(game.refusal("work", HERE)).toBe("closed");
    expect(game.refusal("work", { place: "shop", entry: "b" })).toBe("accepted");
  });

  it("is refused before it takes money past its limit", () => {
    const game = atShop({ wage: "2" }, { rook: { gold: LIMITS.money - 1 } });
    expect(game.refusal("work", { actor: "rook", ...HERE })).toBe("rook cannotCarry most:1000000");
  });
});

describe("a wage that turns on a roll", () => {
  const job = { wage: "6", failedWage: "1", test: "Mending" };
  const ada = { dots: dots({ tinker: 2, sway: 3 }) };

  it.each([
    [[1, 3], 1],
    [[4, 2], 4],
    [[6, 2], 6],
  ])("pays a kid who throws %j with the job's action %i", (faces, bucks) => {
    const game = atShop({ ...job, action: "tinker" }, { ada });
    game.play("work", { actor: "ada", ...HERE }, faces);
    expect([game.told("action").action, game.ada.bucks]).toEqual(["tinker", bucks]);
  });

  it("pays the most on a critical, and takes a kid's best action if the job has none of theirs", () => {
    const game = atShop({ ...job, wage: "2d6", action: "invent", modifier: -2 }, { ada });
    game.play("work", { actor: "ada", ...HERE }, [6, 6]);
    expect([game.told("action").action, game.ada.bucks]).toEqual(["sway", 12]);
  });

  it.each([
    [[4, 4], 6],
    [[4, 5], 1],
  ])("pays a hero who throws %j against Skill, a special skill and the modifier %i", (faces, gold) => {
    const game = atShop({ ...job, modifier: -1 }, { rook: { specials: [{ name: "mending", rating: 2 }] } });
    game.play("work", { actor: "rook", ...HERE }, faces);
    expect(game.rook.gold).toBe(gold);
  });

  it("keeps its dice through an undo, and throws only those that a bigger pool adds", () => {
    const game = atShop({ ...job, action: "tinker" }, { ada }, [entry({ id: "b", ...job })]);
    const before = game.state;
    const undo = () => (game.state = { ...before, adventure: { ...before.adventure!, kept: game.adventure.kept } });
    game.play("work", { actor: "ada", ...HERE }, [1, 3]);
    undo();
    game.play("work", { actor: "ada", ...HERE }, [6, 6]);
    expect(game.told("action").roll.faces).toEqual([1, 3]);
    undo();
    game.play("work", { actor: "ada", place: "shop", entry: "b" }, [2]);
    expect(game.told("action").roll.faces).toEqual([1, 3, 2]);
  });
});

describe("buying", () => {
  const rich = { ada: { bucks: 9 }, ben: { bucks: 9 }, rook: { gold: 9 } };
  const W = { ...HERE, ware: "w" };
  const selling = (some: Parameters<typeof ware>[0], setUp: SetUp = rich) =>
    atShop({ wares: { w: ware(some) } }, setUp);

  it("sells snacks to kids and provisions to heroes, and neither to the other", () => {
    const snacks = selling({ price: 2 });
    snacks.play("buy", { ...W, count: 2 });
    expect([snacks.ada.snacks, snacks.ben.bucks, snacks.rook.gold]).toEqual([2, 5, 9]);
    expect(snacks.refusal("buy", { actor: "rook", ...W })).toBe("rook noUseFor");
    const food = selling({ kind: "provisions" });
    food.as("rook", "ada").play("buy", { actor: "rook", ...W });
    expect([food.rook.provisions, food.rook.gold]).toEqual([1, 8]);
    expect(food.refusal("buy", { actor: "ada", ...W })).toBe("ada noUseFor");
    expect(food.refusal("buy", { actor: "ben", ...W })).toBe("ben notYours");
  });

  it("sells the last one once, and leaves the place as it was written", () => {
    const game = selling({ stock: 1 });
    const { places } = game.state;
    expect(game.refusal("buy", W)).toBe("tooFewLeft most:1");
    game.play("buy", { actor: "ada", ...W });
    expect(game.refusal("buy", { actor: "ben", ...W })).toBe("soldOut most:0");
    expect(game.state.places).toBe(places);
    game.play("end", {});
    game.with(["ben"], { at: 2 }).scenes("E", { place: "shop" });
    expect(game.refusal("buy", W)).toBe("accepted");
  });

  it("copies a gear item, sells gear with no item by its name, and refuses one whose item is gone", () => {
    const game = selling({ kind: "gear", item: "kite" });
    expect(game.refusal("buy", W)).toBe("notOnOffer");
    game.state = { ...game.state, gear: { kite: perk({ bonus: "die", source: "kite" }) } };
    game.play("buy", { actor: "rook", ...W, count: 2 });
    expect(game.rook.perks).toMatchObject([{ name: "Kite", bonus: "die" }, { source: "kite" }]);
    expect(new Set(game.rook.perks.map(({ id }) => id)).size).toBe(2);
    const named = selling({ kind: "gear", name: "Wheels" });
    named.play("buy", { actor: "ada", ...W });
    expect(named.ada.perks).toMatchObject([{ kind: "gear", name: "Wheels", bonus: "none" }]);
  });

  it("refuses what cannot be paid for or carried", () => {
    expect(selling({ price: 10 }).refusal("buy", { actor: "ada", ...W })).toBe("ada cannotPay least:10");
    const stuffed = selling({}, { ada: { bucks: 1, snacks: LIMITS.money } });
    expect(stuffed.refusal("buy", { actor: "ada", ...W })).toBe("ada cannotCarry most:1000000");
    const perks = Array.from({ length: LIMITS.list }, (_, n) => perk({ id: `p${n}` }));
    const laden = selling({ kind: "gear", name: "Wheels" }, { ada: { bucks: 1, perks } });
    expect(laden.refusal("buy", { actor: "ada", ...W })).toBe("listFull most:100");
  });

  it("takes what a kid is short of from their gang's tin, and says so", () => {
    const game = selling({ price: 4 }, { ada: { bucks: 1 }, gang: { members: ["ada"], tin: 5 } });
    expect(game.refusal("buy", { actor: "ben", ...W })).toBe("ben cannotPay least:4");
    expect(game.as("ada").refusal("buy", { actor: "ada", ...W })).toBe("ada cannotPay least:4");
    game.as("ada", "gang").play("buy", { actor: "ada", ...W });
    expect([game.told("bought").shared, game.ada.bucks, game.gang.tin]).toEqual([3, 0, 2]);
    expect(game.refusal("buy", { actor: "ada", ...W })).toBe("ada cannotPay least:4");
  });

  it.each([
    [4, [2, 2, 2], [0, 1, 1]],
    [6, [0, 9, 2], [0, 5, 0]],
    [7, [1, 3, 3], [0, 0, 0]],
  ])("shares a price of %i among purses of %j, and the richest carries it", (price, [a, b, c], left) => {
    const purses = { ada: { bucks: a }, ben: { bucks: b }, rook: { gold: c } };
    const game = selling({ kind: "gear", name: "Brake", price, stock: 1 }, purses);
    expect(game.as("ada").refusal("buy", { ...W, together: true })).toBe("gmOnly");
    game.asGm().play("buy", { ...W, together: true });
    expect([game.ada.bucks, game.ben.bucks, game.rook.gold]).toEqual(left);
    expect([game.ada, game.ben, game.rook].map(({ perks }) => perks.length)).toEqual(a === b ? [1, 0, 0] : [0, 1, 0]);
  });

  it("says how far they are short together", () => {
    expect(selling({ price: 20 }).refusal("buy", { ...W, together: true })).toBe("shortTogether least:2");
  });

  it("needs no Encounter, but an open place and an entry that applies", () => {
    const wares = { w: ware({}) };
    const resting = atShop({ wares }, rich);
    resting.scenes("R", { place: "shop" });
    expect(resting.refusal("buy", W)).toBe("accepted");
    expect(atShop({ wares, off: true }, rich).refusal("buy", W)).toBe("notOnOffer");
    expect(atShop({ wares }, rich, [entry({ id: "b", closed: true })]).refusal("buy", W)).toBe("closed");
  });
});
