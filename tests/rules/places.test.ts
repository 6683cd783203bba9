import { describe, expect, it } from "vitest";
import { PERIODS } from "../../src/rules/core/slots";
import { amountOf, rangeOf, readAmount } from "../../src/rules/place/amount";
import { covers, savedRollKey } from "../../src/rules/place/place";
import { isOpen } from "../../src/rules/day-stack/opening";
import { entryViewsAt } from "../../src/rules/day-stack/visits";
import { entry, Game, place } from "./support/game";

describe("opening hours", () => {
  it.each([
    ["morning", "afternoon", "morning afternoon"],
    ["night", "night", "night"],
    ["evening", "morning", "morning evening night"],
  ] as const)("%s to %s covers %s", (from, to, periods) => {
    expect(PERIODS.filter((period) => covers(entry({ from, to }), period)).join(" ")).toBe(periods);
  });

  it("close for an entry's periods and on a weekday, however long the week", () => {
    const shop = place({ closedDays: [0], entries: [entry({}), entry({ from: "night", closed: true })] });
    const game = new Game({ places: { shop }, options: { week: 3 } });
    expect([isOpen(game.state, "shop", 1), isOpen(game.state, "gone", 1)]).toEqual([true, false]);
    game.with([], { weekday: 2 });
    expect([9, 10, 13, 25, 49].map((at) => isOpen(game.state, "shop", at))).toEqual([true, false, false, true, false]);
  });
});

describe("looking at a place", () => {
  const entries = [
    entry({ id: "watch", chance: 2, closed: true }),
    entry({ id: "till", amount: "2d6 x 10 + 5" }),
    entry({ id: "guests", table: "visitors", amount: "lots", text: "Busy", test: "Lock", modifier: -4 }),
    entry({ id: "owl", from: "night", chance: 1 }),
  ];
  const places = { shop: place({ entries }) };
  const drawn = [{ entry: "guests", text: "A priest", uuid: "Actor.p" }];
  const seen = (game: Game, at: number) =>
    entryViewsAt(game.state, "shop", at).map((sight) => ({ ...sight, entry: undefined, inForce: undefined }));

  it("rolls chances and tables once a scene and amounts once a day", () => {
    const game = new Game({ places });
    expect(seen(game, 1)).toEqual([{ applies: false }, { applies: true }, { applies: true }]);
    game.with([]).play("look", { place: "shop", at: 1, drawn }, [2], [3, 4]);
    const { kept } = game.adventure;
    game.play("look", { place: "shop", at: 1, drawn: [{ entry: "guests", text: "A thief" }] });
    expect(game.adventure.kept).toBe(kept);
    game.play("look", { place: "shop", at: 2 }, [3]);
    game.play("look", { place: "shop", at: 13 }, [6], [1, 1]);
    expect(seen(game, 1)).toEqual([
      { applies: true, face: 2 },
      { applies: true, amount: 75 },
      { applies: true, drawn: { text: "A priest", uuid: "Actor.p" } },
    ]);
    expect(seen(game, 2)).toEqual([{ applies: false, face: 3 }, { applies: true, amount: 75 }, { applies: true }]);
    expect(seen(game, 13)[1]).toEqual({ applies: true, amount: 25 });
    expect([1, 2].map((at) => isOpen(game.state, "shop", at))).toEqual([false, true]);
  });

  it("keeps rolls under keys with no dot", () => {
    expect(savedRollKey("amount", "Item.shop", entries[1]!, 13)).toBe("amount-2-Item_shop-till");
  });

  it("reveals an entry, or the GM's own words", () => {
    const game = new Game({ places });
    expect(game.play("reveal", { place: "shop", entry: "guests", names: ["Mag"] })).toEqual([
      "revealed entry:guests modifier:-4 place:shop test:Lock text:Busy",
    ]);
    expect(game.told("revealed").names).toEqual(["Mag"]);
    expect(game.play("reveal", { place: "shop", text: "Dust" })).toEqual([
      "revealed modifier:0 place:shop test: text:Dust",
    ]);
  });

  it("finds nothing at a place that is gone", () => {
    const game = new Game().with([]);
    expect(game.refusal("look", { place: "shop", at: 1 })).toBe("gone");
    expect(game.refusal("reveal", { place: "shop" })).toBe("gone");
    expect(seen(game, 1)).toEqual([]);
  });
});

describe("a lender", () => {
  const tiers = [
    { upToClass: 5, min: 50, max: 200, interest: 10 },
    { upToClass: 2, min: 5, max: 20, interest: 25 },
  ];
  const bank = place({ name: "Bank", lender: { on: true, tiers }, entries: [entry({ to: "morning", closed: true })] });
  const places = { bank, pier: place({}) };
  const loan = (money: number, actor = "rook") => ({ actor, place: "bank", money });

  it("lends by Social Class, and to kids on the lowest tier, rounding interest up", () => {
    const game = new Game({ places, rook: { socialClass: 5 }, vex: { socialClass: 6 } });
    expect(game.play("borrow", loan(51))).toEqual(["rook borrowed money:51 name:Bank owed:57 place:bank"]);
    expect(game.rook).toMatchObject({ gold: 51, debts: [{ id: "c1", lender: "bank", name: "Bank", owed: 57 }] });
    game.play("borrow", loan(5, "ada"));
    game.play("borrow", loan(12, "ada"));
    expect(game.ada).toMatchObject({ bucks: 17, debts: [{ owed: 7 }, { owed: 15 }] });
    for (const money of [49, 201])
      expect(game.refusal("borrow", loan(money))).toBe("rook outsideTerms least:50 most:143");
    expect(game.refusal("borrow", loan(201, "vex"))).toBe("vex outsideTerms least:50 most:200");
    expect(game.play("borrow", loan(200, "vex"))).toEqual(["vex borrowed money:200 name:Bank owed:220 place:bank"]);
    expect(game.refusal("borrow", { ...loan(50), place: "pier" })).toBe("noLender");
    expect(game.refusal("borrow", { ...loan(50), place: "moon" })).toBe("gone");
  });

  it("is repaid in part or in full, and never overpaid", () => {
    const game = new Game({ places });
    const debt = { actor: "rook", debt: "c1" };
    game.play("borrow", loan(100));
    expect(game.refusal("repay", debt)).toBe("rook cannotPay least:110");
    expect(game.play("repay", { ...debt, money: 100 })).toEqual(["rook repaid money:100 name:Bank owed:10 place:bank"]);
    game.play("borrow", loan(50));
    game.play("repay", { ...debt, money: 40 });
    expect(game.rook).toMatchObject({ gold: 40, debts: [{ id: "c3" }] });
    expect(game.play("forgive", { ...debt, debt: "c3" })).toEqual(["rook forgiven name:Bank place:bank"]);
    expect(game.rook.debts).toEqual([]);
  });

  it("is the same lender in a later adventure's copy of the shop", () => {
    const game = new Game({ places: { bank, copy: bank }, rook: { socialClass: 5 } });
    game.with(["rook"], { at: 5 }).scenes("E", { place: "bank" });
    game.play("borrow", loan(150));
    game.play("end");
    game.with(["rook"], { at: 5 }).scenes("E", { place: "copy" });
    expect(game.refusal("borrow", { ...loan(50), place: "copy" })).toBe("rook creditUsed most:200");
    game.play("repay", { actor: "rook", debt: game.rook.debts[0].id, money: 100 });
    expect(game.rook.debts).toMatchObject([{ owed: 65 }]);
  });

  it("lends nothing to a kid who has gone home from the counter", () => {
    const game = new Game({ places }).with(["ada"], { at: 5 });
    game.scenes("E", { place: "bank" });
    expect(game.refusal("borrow", loan(10, "ada"))).toBe("accepted");
    game.play("goHome", { kid: "ada" });
    expect(game.refusal("borrow", loan(10, "ada"))).toBe("ada notThere");
  });

  it("deals with a member only at the counter while it is open, unless the lender is gone", () => {
    const game = new Game({ places, rook: { gold: 99 } }).with(["rook"], { at: 3 });
    expect(game.refusal("borrow", loan(50))).toBe("rook notThere");
    expect(game.refusal("borrow", loan(50, "vex"))).toBe("accepted");
    game.scenes("E", { place: "bank" });
    expect(game.refusal("borrow", loan(50))).toBe("closed");
    game.scenes("E", { place: "bank" });
    game.play("borrow", loan(50));
    game.scenes("R");
    const debt = { actor: "rook", debt: game.rook.debts[0]!.id };
    expect(game.refusal("repay", debt)).toBe("rook notThere");
    game.state = { ...game.state, places: {} };
    expect(game.refusal("repay", debt)).toBe("accepted");
  });
});

describe("an amount as people type it", () => {
  function read(typed: string) {
    const amount = readAmount(typed);
    return amount.ok ? Object.values(rangeOf(amount.terms)).join(" to ") : amount.fault;
  }

  // prettier-ignore
  it.each([
    "1d6x100", "(1d6) × 100", "1D6*100", "d6 X 100", "100 x 1d6", " 1 d 6 · 100 ", "１ｄ６✕１００", "1d6\u00a0x\u00a0100",
    "1d6x100gp", "1d6 x 100 GP. ", "(1d6x100)gold", "1d6 x 100 gold pieces", "1d6x100 Bucks", "1d6x100 buck", "d6x100 coin",
    "1d6x10x10", "(60+40)*d6", "1d6 times 100", "[[1d6*100]]", "/r 1d6*100", " [[/roll 1d6 * 100]]", "$1d6x100", "1d6 x £100",
  ])("%s is 100 to 600", (typed) => expect(read(typed)).toBe("100 to 600"));

  it.each([
    ["250", "250 to 250"],
    ["d 6 + 2d 6 + 1 d6", "4 to 24"],
    ["1,000,000", "1000000 to 1000000"],
    ["2d6 + 3 x 10", "32 to 42"],
    ["(2d6 + 3) x 10", "50 to 150"],
    ["10 − 1d6 – 1", "3 to 8"],
    ["1d6-3", "0 to 3"],
    ["30d1000", "30 to 30000"],
    ["1d6 x 1d4", "diceTimesDice"],
    ["(1d6+1) x (1d4+1)", "diceTimesDice"],
    ["31d6", "tooBig"],
    ["1 + 1d1001", "tooBig"],
    ["2d6 x 100,000", "tooBig"],
    [`${"1+".repeat(49)}10`, "59 to 59"],
    [`${"1+".repeat(50)}1`, "tooBig"],
  ])("%s is %s", (typed, range) => expect(read(typed)).toBe(range));

  it.each([
    "",
    "lots",
    "1d",
    "0d6",
    "1d0",
    "(1d6",
    "1d6)",
    "1d6 100",
    "1d6x",
    "1.5",
    "1,5",
    "1,0000",
    "1d6/2",
    "1 gp 2",
  ])("'%s' is unreadable, not guessed at", (typed) => expect(read(typed)).toBe("unreadable"));

  it("throws each term's own dice", () => {
    const amount = readAmount("2d6x10 - d4 + 7");
    expect(amount.ok && amountOf(amount.terms, ({ count, sides }) => count + sides)).toBe(82);
  });
});

describe("open debts", () => {
  const lender = { on: true, tiers: [{ upToClass: 8, min: 5, max: 100, interest: 10 }] };
  const loan = (money: number, at = "bank") => ({ actor: "rook", place: at, money });

  it("count against the most that their own lender lends", () => {
    const game = new Game({ places: { bank: place({ lender }), pawn: place({ lender }) } });
    game.play("borrow", loan(50));
    expect(game.refusal("borrow", loan(46))).toBe("rook outsideTerms least:5 most:45");
    game.play("borrow", loan(38));
    expect(game.refusal("borrow", loan(5))).toBe("rook creditUsed most:100");
    expect(game.refusal("borrow", loan(100, "pawn"))).toBe("accepted");
  });
});

describe("an amount written as a range", () => {
  it.each(["10-20 gp", "10 – 20", "10 to 20 gold", "１０〜２０"])("%s is 10 to 20", (typed) => {
    const amount = readAmount(typed);
    expect(amount.ok && rangeOf(amount.terms)).toEqual({ least: 10, most: 20 });
  });

  it.each(["1d6-10", "10-10", "10-20x2"])("%s, which can give nothing, is pointed out", (typed) => {
    expect(readAmount(typed)).toEqual({ ok: false, fault: "nothing" });
  });
});
