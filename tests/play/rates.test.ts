// Going rates by each route to an adventure, and the GM's own terms for a loan.
import { describe, expect, it } from "vitest";
import { must, smallTable } from "./support/table.ts";

const PAYING = { rates: { on: true, meal: 1, plainBed: 1, goodBed: 3, fineBed: 6 }, findBeds: true };

function ask(tab, name, answers = {}, about = {}) {
  const form = new tab.system.Form(tab.system.readState(), new Map(Object.entries(answers)));
  const spec = tab.system.dialogs[name](form, about);
  return { ...spec, asked: form.sections.flatMap(({ fields }) => fields.map((field) => field.name)) };
}

describe("the Start dialog", () => {
  it("has heroes pay their way unless the GM says otherwise, and asks nothing of kids", async () => {
    const { gm, brand, wren } = await smallTable();
    const terms = (answers) => ask(gm, "start", { members: [brand], ...answers }).command;
    expect(terms({})).toMatchObject(PAYING);
    expect(terms({ meal: "2", fineBed: "1 000" }).rates).toMatchObject({ on: true, meal: 2, fineBed: 1000 });
    expect(terms({ living: "guests" })).toMatchObject({ rates: { on: true }, findBeds: false });
    expect(terms({ living: "wild" })).toMatchObject({ rates: { on: false }, findBeds: true });
    expect(terms({ living: "sheltered" })).toMatchObject({ rates: { on: false }, findBeds: false });
    expect(ask(gm, "start", { members: [wren] }).asked).not.toContain("living");
  });
});

describe("a prepared adventure", () => {
  it("is a city when it is new, and keeps the rates that are written for it, through its file and into play", async () => {
    const { gm, brand, table } = await smallTable();
    const { uuid: adventure, system } = await gm.Item.create({ name: "Plot", type: "adventure" });
    expect(gm.system.startOf(system, [])).toMatchObject(PAYING);
    expect(ask(gm, "writeRates", { meal: "-1" }, { adventure }).fault).toContain("A Meal");
    await ask(gm, "writeRates", { meal: "2" }, { adventure }).after();

    const { uuid } = await gm.system.importAdventure(await gm.system.exportAdventure(adventure));
    await must(gm, { type: "correct", actor: brand, track: "provisions", value: 0 });
    await must(gm, { type: "correct", actor: brand, track: "gold", value: 5 });
    await must(gm, gm.system.startOf(gm.game.items.get(uuid.split(".")[1]).system, [brand]));
    const gold = () => gm.system.readState().heroes[brand].gold;
    const id = await must(gm, { type: "scene" });
    expect(gold()).toBe(3);
    await must(gm, { type: "undo", id });
    expect([gold(), table.errors]).toEqual([5, []]);
  });

  it.each([true, false])(
    "saved with no rates and findBeds %s is no city, until the GM makes it one",
    async (findBeds) => {
      const { gm } = await smallTable();
      const item = await gm.Item.create({ name: "Old", type: "adventure", system: { format: 3, findBeds } });
      expect(gm.system.startOf(item.system, [])).toMatchObject({ rates: { on: false }, findBeds });
      await ask(gm, "writeRates", { living: "paying" }, { adventure: item.uuid }).after();
      expect(gm.system.startOf(item.system, [])).toMatchObject(PAYING);
    },
  );
});

describe("the planner", () => {
  it("leaves a GM time for work, by the purses and the wage that they give, and tells a player nothing of money", async () => {
    const { gm, ann, brand, start } = await smallTable();
    await start();
    const plan = (answers = {}, tab = gm) => ask(tab, "planner", { needed: "10", difficulty: "tight", ...answers });
    expect(plan()).toMatchObject({
      command: { deadline: 21 },
      view: { budget: "Their money will last, with no work." },
    });
    const poor = { [`${brand.replace(".", "-")}.purse`]: "0" };
    // One scene of work runs into a third day, and two nights at 3 are more than its wage of 5.
    expect(plan(poor)).toMatchObject({
      command: { deadline: 27 },
      view: { budget: "To pay their way, they must work for 2 scenes." },
    });
    expect(plan({ ...poor, wage: "0" }).view.budget).toBe(
      "1 Meal or bed cannot be paid for in time, unless they borrow.",
    );
    expect(plan({ savings: "1", wage: "0" }).view.budget).toBe("They cannot save up enough in time.");
    expect(plan({ wage: "lots" }).fault).toContain("A scene of work pays");
    expect([plan(poor, ann).asked, plan(poor, ann).view.budget]).toEqual([
      ["aim", "needed", "distractions", "difficulty", undefined, "pace"],
      "",
    ]);
  });

  it("allows for one visit to each far place", async () => {
    const { gm, wren } = await smallTable();
    const far = await gm.Item.create({ name: "Ruin", type: "location", system: { distance: 2 } });
    const system = { deadline: 21, encounters: 10, party: [wren], places: [far.uuid] };
    const plot = await gm.Item.create({ name: "Plot", type: "adventure", system });
    const [{ label }] = ask(gm, "writeTimes", {}, { adventure: plot.uuid }).forecast;
    expect(label).toMatch(/^Tight: there is time for 10 .* takes 2 scenes/);
    await must(gm, gm.system.startOf(plot.system, [wren]));
    const deadline = (answers) => ask(gm, "planner", { difficulty: "tight", ...answers }).command.deadline;
    expect([deadline({}), deadline({ travel: "0" })]).toEqual([21, 18]);
  });

  it("takes a prepared adventure's work from the time that it has", async () => {
    const { gm, brand } = await smallTable();
    const entries = [{ from: "morning", to: "evening", wage: "10" }];
    const docks = await gm.Item.create({ name: "Docks", type: "location", system: { entries } });
    const system = { deadline: 21, encounters: 12, party: [brand], places: [docks.uuid] };
    const plot = await gm.Item.create({ name: "Plot", type: "adventure", system });
    const verdict = () => ask(gm, "writeTimes", {}, { adventure: plot.uuid }).forecast[0].label;
    expect(verdict()).toMatch(/^Tight: there is time for 12 .* Their money will last/);
    await ask(gm, "writeRates", { plainBed: "35", goodBed: "35" }, { adventure: plot.uuid }).after();
    expect(verdict()).toMatch(/^Too short.* time for 10 .* must work for 2 scenes\.$/);
  });
});

describe("the Borrow dialog", () => {
  it("lets only a GM set the terms", async () => {
    const { gm, ann, brand } = await smallTable();
    const lender = { on: true, tiers: [{ upToClass: 0, min: 1, max: 5, interest: 50 }] };
    const { uuid: place } = await gm.Item.create({ name: "Bank", type: "location", system: { lender } });
    const loan = (tab) => ask(tab, "borrow", { money: "200", ownTerms: true, interest: "5" }, { actor: brand, place });
    expect([loan(ann).asked, loan(ann).command.interest]).toEqual([["money"], undefined]);
    await must(gm, loan(gm).command);
    expect(gm.system.readState().heroes[brand].debts).toMatchObject([{ owed: 210 }]);
  });
});
