import { describe, expect, it } from "vitest";
import { leadsOf } from "../../src/rules/day-stack/leads.ts";
import { Game } from "./support/game.ts";

const clocks = [{ id: "who", name: "Who?", size: 3 }];
const keys = { id: "keys", text: "Two keys.", question: "who" };
const begun = (lead = {}) => new Game().with(["ada"], { clocks, leads: [{ ...keys, ...lead }] });
const written = ({ state }: Game) => leadsOf(state).map(({ text, question }) => [text, question]);

describe("a lead's question", () => {
  it("is not ticked by a lead that is worth nothing", () => {
    expect(begun({ by: 0 }).play("give", { lead: "keys" })).toEqual([
      "leadGiven at:1 lead:keys question:Who? text:Two keys.",
    ]);
  });

  it("may be left out of a lead that is added after the others", () => {
    const game = begun();
    game.play("addLead", { text: "Straw." });
    expect(written(game)).toEqual([
      ["Two keys.", "who"],
      ["Straw.", ""],
    ]);
  });

  it("may be taken away", () => {
    const game = begun();
    game.play("editLead", { lead: "keys", text: "Two keys." });
    expect(written(game)).toEqual([["Two keys.", ""]]);
  });

  it("does not stop the lead being reworded, once its clock has gone", () => {
    const game = begun();
    game.play("removeClock", { clock: "who" });
    game.play("editLead", { lead: "keys", text: "Three keys.", question: "who" });
    expect(written(game)).toEqual([["Three keys.", "who"]]);
  });
});

it("there are no leads between adventures", () => {
  expect(leadsOf(new Game().state)).toEqual([]);
});
