import { describe, expect, it } from "vitest";
import { owedTo, tierFor } from "../../src/rules/day-stack/lending.ts";
import { RULEBOOK } from "../../src/rules/idle-hours.ts";
import { newTier } from "../../src/rules/place/place.ts";
import { Game, place } from "./support/game.ts";
import { read } from "./support/notes.ts";

const actor = "rook";
const lender = (name: string, min = 10) =>
  place({ name, lender: { on: true, tiers: [{ upToClass: 8, min, max: 50, interest: 0 }] } });
const places = {
  bank: lender("Bank"),
  branch: lender("Bank"),
  pawn: lender("Pawnshop"),
  yard: place({ name: "Bank" }),
};
const owing = (owed: number, to = "bank") =>
  new Game({ places, rook: { gold: 99, debts: [{ id: "loan", lender: to, name: "Bank", owed }] } });
const owedAtEach = ({ state }: Game) => Object.keys(places).map((each) => owedTo(RULEBOOK, state, actor, each));

describe("a debt", () => {
  it("is owed only to its own lender, while that is in the first adventure", () => {
    expect(owedAtEach(owing(20))).toEqual([20, 0, 0, 0]);
  });

  it("is owed to any lender of that name once its own has gone, or is not in this adventure", () => {
    expect(owedAtEach(owing(20, "razed"))).toEqual([20, 20, 0, 0]);
    const game = owing(20);
    game.state.lendersElsewhere = { bank: true };
    expect(owedAtEach(game)).toEqual([20, 20, 0, 0]);
  });

  it("is repaid at its lender and at no other", () => {
    const game = owing(20).with([actor]);
    game.scenes("E", { place: "pawn" });
    expect(game.refusal("repay", { actor, debt: "loan" })).toBe("rook notThere");
  });

  it("is repaid from anywhere if its lender is not in this adventure", () => {
    const game = owing(20).with([actor]);
    game.state = { ...game.state, lendersElsewhere: { bank: true, branch: true } };
    expect(game.refusal("repay", { actor, debt: "loan" })).toBe("accepted");
  });

  it("leaves the borrower's others alone when part of it is repaid", () => {
    const game = owing(20);
    game.play("borrow", { actor, place: "pawn", money: 15 });
    game.play("repay", { actor, debt: "loan", money: 5 });
    expect(game.rook.debts).toMatchObject([
      { lender: "bank", owed: 15 },
      { lender: "pawn", owed: 15 },
    ]);
  });
});

describe("a lender's limit", () => {
  it("leaves room for their smallest loan, or else is used up", () => {
    const borrowing = (owed: number) => owing(owed).refusal("borrow", { actor, place: "bank", money: 10 });
    expect([borrowing(40), borrowing(41)]).toEqual(["accepted", "rook creditUsed most:50"]);
  });

  it("is not said to be used up by someone who owes nothing", () => {
    const game = new Game({ places: { odd: lender("Odd", 60) } });
    expect(game.refusal("borrow", { actor, place: "odd", money: 55 })).toBe("rook outsideTerms least:60 most:50");
  });

  it("starts, on a new tier, at 1 to 100 for anyone at 10 per cent", () => {
    const game = new Game({
      rook: { socialClass: 8 },
      places: { bank: place({ lender: { on: true, tiers: [newTier()] } }) },
    });
    expect(game.refusal("borrow", { actor, place: "bank", money: 101 })).toBe("rook outsideTerms least:1 most:100");
    game.play("borrow", { actor, place: "bank", money: 100 });
    expect(game.told("borrowed").owed).toBe(110);
  });
});

it("a deleted character owes nothing, and would get the lowest tier", () => {
  const { state } = owing(20);
  expect(owedTo(RULEBOOK, state, "nobody", "bank")).toBe(0);
  expect(tierFor(RULEBOOK, state, "nobody", places.bank)).toMatchObject({ min: 10 });
});

describe("a pasted lender who promises the better-off better terms", () => {
  it("lends to them on the best that are written", () => {
    const text =
      "PAWNSHOP\nWill extend 25-100 gp credit at 20% interest to folks of Social Class 4 or less, and more to the grand.";
    const pawn = place({ lender: { on: true, tiers: read(text).places[0]!.tiers } });
    const game = new Game({ places: { pawn }, rook: { socialClass: 8 } });
    game.play("borrow", { actor, place: "pawn", money: 100 });
    expect(game.rook).toMatchObject({ gold: 100, debts: [{ owed: 120 }] });
  });
});

describe("the terms of one loan", () => {
  const loan = { actor, place: "bank", money: 500, interest: 5 };

  it("are the GM's to set, whatever is written or owed, and leave the next loan as it was", () => {
    const game = owing(50);
    expect(game.play("borrow", loan)).toEqual(["rook borrowed money:500 name:Bank owed:525 place:bank"]);
    expect(game.refusal("borrow", { actor, place: "bank", money: 10 })).toBe("rook creditUsed most:50");
    expect(game.play("borrow", { ...loan, interest: 0 })).toEqual([
      "rook borrowed money:500 name:Bank owed:500 place:bank",
    ]);
  });

  it("cannot be set by a player", () => {
    expect(new Game({ places }).as(actor).refusal("borrow", { ...loan, money: 10, interest: 0 })).toBe("gmOnly");
  });

  it("are the only ones at a lender who has none written", () => {
    const game = new Game({ places: { bank: place({ lender: { on: true, tiers: [] } }) } });
    expect(game.refusal("borrow", { actor, place: "bank", money: 10 })).toBe("rook noCredit");
    expect(game.refusal("borrow", loan)).toBe("accepted");
  });
});
