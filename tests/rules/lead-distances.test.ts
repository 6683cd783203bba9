import { describe, expect, it } from "vitest";
import { prospectsOf } from "../../src/rules/day-stack/prospects.ts";
import { entry, Game, place } from "./support/game.ts";

const away = (distance: number) => place({ distance, entries: [entry({})] });
const places = { pier: away(0), shop: away(0), farm: away(1), peak: away(2) };

/** From scene 2, a question that needs the one lead at each of these places. */
function asking(deadline: number, ...where: string[]) {
  const leads = where.map((id) => ({ id, text: id, question: "who", place: id, entry: "all" }));
  const clocks = [{ id: "who", name: "Who?", size: where.length }];
  return new Game({ places }).with(["rook", "vex"], { at: 2, deadline, clocks, leads });
}

const outlook = ({ rulebook, state }: Game, groups = 1) => prospectsOf(rulebook, state, Object.keys(places), groups);
const verdict = (game: Game, groups = 1) => outlook(game, groups).verdicts.get("who");
const scenesOf = (game: Game, lead: string) => (outlook(game).leads.get(lead) ?? []).map(({ at }) => at);

describe("a lead", () => {
  it("in town is as far off as the party has gone from it", () => {
    const game = asking(6, "pier");
    game.scenes("E", { place: "farm" });
    expect(scenesOf(game, "pier")).toEqual([5, 6]);
  });

  it("is to hand where any one member is", () => {
    const game = asking(2, "pier", "shop");
    game.scenes("E", { place: "pier", each: [{ member: "vex", place: "shop" }] });
    expect([scenesOf(game, "pier"), scenesOf(game, "shop"), verdict(game)]).toEqual([[2], [2], "enough"]);
  });

  it("is no longer looked for once it has been given", () => {
    const game = asking(3, "pier", "shop");
    game.play("give", { lead: "pier" });
    expect([...outlook(game).leads.keys()]).toEqual(["shop"]);
  });
});

describe("a question with one lead in town and one a scene away", () => {
  it.each([
    [2, "short"],
    [3, "split"],
    [4, "enough"],
  ])("from scene 2 to scene %i is %s", (deadline, expected) => {
    expect(verdict(asking(deadline, "pier", "farm"), 2)).toBe(expected);
  });
});

it("a party that splits sets out from wherever each member is", () => {
  const verdictBy = (deadline: number) => {
    const game = asking(deadline, "pier", "shop");
    game.scenes("EE", { each: [{ member: "vex", place: "farm" }] });
    return verdict(game, 2);
  };
  expect([verdictBy(4), verdictBy(5)]).toEqual(["short", "enough"]);
});
