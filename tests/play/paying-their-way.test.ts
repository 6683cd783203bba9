// Two penniless heroes live in Candlewick for three days. Every sum is one that the game has filled in for them.
import { expect, it } from "vitest";
import { jobsAt } from "../../src/rules/day-stack/work.ts";
import { builtPacks } from "../released/support/host.ts";
import { makeActor, must, smallTable, SYSTEM, Table } from "./support/table.ts";

const packs = await builtPacks();

async function candlewick() {
  const table = new Table({ packs });
  const gm = await table.join("gm");
  await table.clock.until(gm.game.system.api.loadSample("city"));
  await must(gm, { type: "end" });
  const named = (name) => gm.game.items.find((item) => item.name.includes(name));
  const heroes = [
    await makeActor(gm, "hero", "Urchin", undefined, { socialClass: 1, gold: 0, provisions: 0 }),
    await makeActor(gm, "hero", "Duchess", undefined, { socialClass: 7, gold: 0, provisions: 0 }),
  ];
  await must(gm, gm.system.startOf(named("High Water").system, heroes));
  await must(gm, { type: "moveDeadline", deadline: 36 });

  const { readState, dialogs, Form } = gm.system;
  const ask = (name, about = {}, clicks = {}) =>
    dialogs[name](new Form(readState(), new Map(Object.entries(clicks))), about);
  const plan = (clicks = {}) => {
    const { budget, days } = ask("planner", {}, { aim: "check", ...clicks }).view;
    return { budget, chips: days.flatMap(({ chips }) => chips) };
  };
  const told = [];
  const play = async (command) => {
    told.push(...gm.game.system.api.preview(command).events);
    await must(gm, command);
  };

  /** Plays the planner's chips, with the best paid job for each of its scenes of work but the first `shirked`. */
  async function live(chips, shirked = 0) {
    const work = chips.filter(({ isWork }) => isWork).slice(shirked);
    for (const chip of chips) {
      const state = readState();
      const [best] = Object.keys(work.includes(chip) ? state.places : {})
        .flatMap((place) => jobsAt(state, place, state.adventure.stack.next).map((job) => ({ place, ...job })))
        .toSorted((a, b) => b.wages.usual - a.wages.usual);
      await play({ type: "scene", kind: chip.kind, ...(best && { place: best.place }) });
      if (best) await play({ type: "work", place: best.place, entry: best.entry.id });
    }
  }

  const count = (...types) => told.filter(({ type }) => types.includes(type)).length;
  const purses = () => heroes.map((who) => readState().heroes[who]).map(({ gold, debts }) => ({ gold, debts }));
  return { table, gm, heroes, barge: named("Barge").uuid, ask, plan, play, live, count, purses };
}

it("they work, borrow, eat and sleep, and pay it all back with the work that the planner counted", async () => {
  const { table, gm, heroes, barge, ask, plan, play, live, count, purses } = await candlewick();
  await play({ type: "scene", place: barge });
  for (const actor of heroes) await play(ask("borrow", { actor, place: barge }).command);
  expect(purses()).toMatchObject([
    { gold: 2, debts: [{ owed: 3 }] },
    { gold: 20, debts: [{ owed: 22 }] },
  ]);

  // The Duchess has five Meals at 1 and three nights at 8 to come, and 2 in interest. The quay pays 6.
  const { budget, chips } = plan({ clearsDebts: true });
  expect(budget).toBe("To pay their way, they must work for 6 scenes.");
  await live(chips);
  expect(gm.system.readState().adventure.stack.next).toBe(37);
  expect([count("hired"), count("ate"), count("fullNight")]).toEqual([2 * 6, 2 * 5, 2 * 3]);

  await play({ type: "end" });
  for (const [index, actor] of heroes.entries()) {
    await play(ask("repay", { actor, debt: purses()[index].debts[0].id }).command);
  }
  // With one scene of work fewer, the Duchess would have been 1 short.
  expect(purses()).toEqual([
    { gold: 27, debts: [] },
    { gold: 5, debts: [] },
  ]);
  expect(table.errors).toEqual([]);
});

it.each([0, 1])(
  "with no loan and %i scenes shirked, they go without only what they must",
  { tags: ["release"] },
  async (shirked) => {
    const { plan, live, count } = await candlewick();
    const { budget, chips } = plan();
    expect(budget).toBe(
      "To pay their way, they must work for 5 scenes. 2 Meals or beds cannot be paid for in time, unless they borrow.",
    );
    await live(chips, shirked);
    expect(count("noMeans", "noLodging") > 2).toBe(shirked > 0);
    expect(count("noMeans")).toBeGreaterThanOrEqual(2);
  },
);

it("between adventures, the planner counts the work that there is on the calendar's weekday", async () => {
  const table = new Table();
  const gm = await table.join("gm");
  await makeActor(gm, "hero", "Urchin", undefined, { socialClass: 1, gold: 1, provisions: 0 });
  const market = { id: "market", text: "Stalls", wage: "9", weekdays: [2] };
  await gm.Item.create({ type: "location", name: "Market", system: { entries: { market } } });
  await gm.game.settings.set(SYSTEM, "worldTime", true);
  const { readState, dialogs, Form } = gm.system;
  const budget = () => dialogs.planner(new Form(readState(), new Map([["aim", "check"]])), {}).view.budget;
  expect(budget()).toContain("cannot be paid for");

  await gm.game.time.advance({ hour: 2 * 24 + 7 });
  expect(budget()).toBe("To pay their way, they must work for 1 scene.");
});

it("a Meal that one of them cannot pay for is still a Meal together", async () => {
  const { table, gm, brand, start } = await smallTable();
  await gm.game.actors.getName("Brand").update({ "system.state": { gold: 0, provisions: 0 } });
  await start();
  const titleOf = async (command) => {
    const id = await must(gm, command);
    const { readState, cardContext, standing } = gm.system;
    const card = gm.game.messages.get(table.cards.at(-1)._id).system;
    const [{ title, rows }] = cardContext(readState(), card, standing()).receipts[0].headers;
    await must(gm, { type: "undo", id });
    expect(rows).toHaveLength(2);
    return title;
  };
  expect(await titleOf({ type: "scene", kind: "meal" })).toBe("Meal");
  const each = [{ member: brand, kind: "encounter" }];
  expect(await titleOf({ type: "scene", kind: "meal", each })).toBe("The party splits");
});
