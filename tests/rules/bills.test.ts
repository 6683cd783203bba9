import { describe, expect, it } from "vitest";
import { budgetFor, deadlineWithWork, type Purse, purseOf } from "../../src/rules/day-stack/budget.ts";
import { memberAt } from "../../src/rules/day-stack/member.ts";
import { Game, kindsOf } from "./support/game.ts";

const empty: Purse = { money: 0, provisions: 0, meal: 1, bed: 1, goal: 0, roomUntil: 0, isInBed: false };
const jobless = (purse: Partial<Purse>) => ({ purses: [{ ...empty, ...purse }], wageAt: () => 0 });
const rooksPurse = ({ rulebook, state }: Game) => purseOf(state, "rook", memberAt(rulebook, state, "rook")!);

describe("the bills that go unpaid, with no work to be had", () => {
  it.each([
    ["are the Meals after the provisions run out", { provisions: 1 }, "MRMRM", 2],
    ["are one for a night, however long", {}, "SSS", 1],
    ["are one for each time that they go to bed", {}, "SRS", 2],
    ["leave out a night that has been begun", { isInBed: true }, "SS", 0],
    ["leave out the last scene of a room that is paid for", { roomUntil: 11 }, "RS", 0],
    ["count the scene after that", { roomUntil: 10 }, "RS", 1],
    ["leave out going back to a room in its sixth scene", { money: 1 }, "SRRRRS", 0],
    ["count going back to it in the seventh", { money: 1 }, "SRRRRRS", 1],
  ])("%s", (_rule, purse, letters, unpaid) => {
    expect(budgetFor(jobless(purse), 10, kindsOf(letters))).toEqual({ work: [], unpaid, isShort: false });
  });
});

describe("a hero's purse", () => {
  it("has no prices between adventures", () => {
    const game = new Game({ rook: { gold: 7, provisions: 2 } });
    expect(rooksPurse(game)).toEqual({ ...empty, money: 7, provisions: 2, meal: 0, bed: 0 });
  });

  it("knows of the room that they are asleep in", () => {
    const game = new Game({ rook: { gold: 7, provisions: 0, socialClass: 0 } });
    game.with(["rook"], { at: 10, rates: { meal: 2, plainBed: 3 } });
    expect(rooksPurse(game)).toEqual({ ...empty, money: 7, meal: 2, bed: 3 });
    game.scenes("S");
    expect(rooksPurse(game)).toEqual({ ...empty, money: 4, meal: 2, bed: 3, roomUntil: 15, isInBed: true });
  });
});

it("a deadline may be the last scene that is allowed, and no later", () => {
  const forTwoEncounters = (last: number) => deadlineWithWork({ next: 1, party: [] }, jobless({ money: 9 }), 2, last);
  const earliest = forTwoEncounters(12)!;
  expect([forTwoEncounters(earliest), forTwoEncounters(earliest - 1)]).toEqual([earliest, null]);
});
