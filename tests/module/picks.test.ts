// What a GM can pick in Sheet fields, in a system with no adapter.
import { describe, expect, it } from "vitest";
import { guestIn } from "./support.ts";

const loaves = (quantity, name = "Loaf") => ({ name, type: "supply", system: { quantity } });
const BREAD = { foodItem: loaves(1), foodCount: "system.quantity" };
const COINS = Object.entries({ crowns: 60, marks: 12, pence: 1 }).map(([name, worth]) => ({
  path: `system.${name}`,
  worth,
}));
const types = (events) => events.map(({ type }) => type);

async function started(picks, data = {}, { at = 1, generation = 13 } = {}) {
  const world = await guestIn("host", { generation });
  const { gm } = world;
  await gm.pick(picks);
  const actor = await gm.make({ type: "wayfarer", ...data });
  await gm.play("start", { name: "Go", members: [actor], at });
  const scenes = async (...kinds) => {
    for (const kind of kinds) await gm.play("scene", { kind });
  };
  return { ...world, actor, scenes };
}

describe("food that is an item", () => {
  const stacks = (actor) => actor.items.map(({ system }) => system.quantity);

  it("is eaten from the smallest stack, however its name was typed, and an undo puts it all back", async () => {
    const effects = [{ name: "Crusty" }];
    const items = [
      loaves(2),
      { ...loaves(1, " LOAF"), effects, flags: { world: { baker: "Hob" } } },
      loaves(9, "Rope"),
    ];
    const { gm, actor, scenes } = await started(BREAD, { items });
    const sheet = () =>
      JSON.stringify(
        actor.items.map((item) => item.toObject()),
        (key, value) => (key === "_stats" ? 0 : value),
      );
    const before = JSON.parse(sheet());
    await scenes("meal");
    expect(stacks(actor)).toEqual([2, 9]);
    await scenes("rest", "meal");
    expect(stacks(actor)).toEqual([1, 9]);
    for (let scene = 0; scene < 3; scene++) await gm.play("undo");
    expect(JSON.parse(sheet())).toEqual(expect.arrayContaining(before));
  });

  it("lasts for as many Meals as the GM says, and then there is nothing to eat", async () => {
    const { gm, actor, scenes } = await started(
      { ...BREAD, foodMeals: 2, moneyField: "system.pence" },
      { items: [loaves(1)] },
    );
    await scenes("meal", "rest");
    expect(stacks(actor)).toEqual([]);
    expect(types(await gm.play("scene", { kind: "meal" }))).toContain("ate");
    await scenes("rest", "rest", "rest");
    expect(types(await gm.play("scene", { kind: "meal" }))).toContain("noMeans");
  });

  it("is made afresh for someone who has none and buys some, and an undo takes it away", async () => {
    const { gm, actor } = await started({ ...BREAD, moneyField: "system.marks" }, {}, { at: 2 });
    const [place] = (await gm.settled(gm.api.importPlaces("The Hen\nAll day: Bread on a tray."))).places;
    const [{ id: entry }] = gm.api.state().places[place].entries;
    const wares = { bread: { kind: "provisions", price: 2 } };
    await gm.settled(gm.global.fromUuidSync(place).update({ [`flags.day-stack.system.entries.${entry}`]: { wares } }));
    await gm.play("scene", { place });
    for (const count of [3, 1]) await gm.play("buy", { actor, place, entry, ware: "bread", count });
    expect([actor.items.map(({ name }) => name), stacks(actor), actor.system.marks]).toEqual([["Loaf"], [4], 2]);
    await gm.play("undo");
    await gm.play("undo");
    expect([stacks(actor), actor.system.marks]).toEqual([[], 10]);
  });

  it("is one to an item where items have no quantity", async () => {
    const { actor, scenes } = await started({ foodItem: loaves(1) }, { items: [loaves(5), loaves(5)] });
    await scenes("meal");
    expect(stacks(actor)).toEqual([5]);
  });

  it("is used up by two Meals that are sent together", async () => {
    const { gm, actor } = await started(BREAD, { items: [loaves(2)] }, { at: 2 });
    const sent = ["rest", "meal", "rest", "meal"].map((kind) => gm.api.commands.scene({ kind }));
    const results = await gm.settled(Promise.all(sent));
    expect([results.map(({ ok }) => ok), stacks(actor)]).toEqual([[true, true, true, true], []]);
  });
});

describe("coins of several sizes", () => {
  const purse = ({ system }) => [system.crowns, system.marks, system.pence];

  it.each([
    ["small ones pay first", [1, 1, 29], [1, 0, 5]],
    ["a large one is broken, and the pence are kept", [1, 0, 7], [0, 2, 7]],
  ])("%s", async (_name, had, has) => {
    const [crowns, marks, pence] = had;
    const { gm, actor } = await started(
      { moneyField: "system.marks", coins: COINS },
      { system: { crowns, marks, pence } },
    );
    const [place] = (await gm.settled(gm.api.importPlaces("The Hen\nMeals 3 gp."))).places;
    await gm.play("scene", { kind: "meal", place });
    expect([purse(actor), gm.game.messages.contents.at(-1).content]).toEqual([has, expect.stringContaining("3 Marks")]);
    await gm.play("undo");
    expect(purse(actor)).toEqual(had);
  });

  it.each([
    ["nonsense", "lots"],
    ["sizes that leave out the money field", COINS.filter(({ worth }) => worth !== 12)],
  ])("are one coin again when a macro gives %s", async (_name, coins) => {
    const { gm, actor } = await started({ moneyField: "system.marks", coins }, { system: { crowns: 4 } });
    expect(gm.api.state().hosted[actor.uuid].money).toBe(10);
  });
});

describe("a loss", () => {
  const RISING = { lossField: "system.dread", lossDirection: "up" };

  it("is only counted in a world that picked a field with no end, and the GM is told why", async () => {
    const { gm, seat, actor, scenes } = await started(RISING, {}, { at: 10 });
    await scenes("rest", "rest");
    expect([actor.system.dread, gm.api.state().accounts[0].lost]).toEqual([0, 2]);
    expect((await seat("gm")).warnings()).toEqual([expect.stringContaining("Open Sheet fields")]);
    expect((await seat("player1")).warnings()).toEqual([]);
  });

  it.each([
    [{ ...RISING, lossEnd: 6 }, { dread: 4 }, { dread: 5 }],
    [{ ...RISING, lossField: "system.weariness", lossEnd: 9 }, { weariness: 1 }, { weariness: 2 }],
    [{ lossField: "system.vigour.value", lossEnd: 8 }, {}, { vigour: { value: 9 } }],
    [{ lossField: "system.vigour.value" }, { vigour: { value: 2 } }, { vigour: { value: 1 } }],
  ])("stops short of the nearer of the sheet's end and the GM's: %j", async (picks, system, left) => {
    const { actor, scenes } = await started(picks, { system }, { at: 10 });
    await scenes("rest", "rest", "rest");
    expect(actor.system).toMatchObject(left);
  });
});

describe.each([13, 14])("fatigue, on version %i,", (generation) => {
  async function tired(picks, data = {}) {
    const world = await started(picks, data, { at: 2, generation });
    await world.scenes("encounter", "encounter", "encounter", "encounter");
    return world;
  }

  it("can be a status, with all that the host gives it, until any other scene", async () => {
    const { gm, actor, scenes } = await tired({ fatigueStatus: "shaken" });
    const seen = () => [[...actor.statuses], actor.system.dread, actor.effects.map(({ name }) => name)];
    expect(seen()).toEqual([["shaken"], 2, ["Shaken (Fatigue 2)"]]);
    expect(actor.toObject().effects[0].showIcon).toBe(generation === 14 ? 2 : undefined);
    await scenes("rest");
    expect(seen()).toEqual([[], 0, []]);
    await gm.play("undo");
    expect(seen()).toEqual([["shaken"], 2, ["Shaken (Fatigue 2)"]]);
  });

  it.each([
    [{ fatigueField: "system.marks" }, { marks: 8 }],
    [{ fatigueField: "system.dread", fatigueDirection: "up" }, { dread: 2 }],
    [{ fatigueField: "system.footsore" }, { footsore: true }],
  ])("can be an effect, which saves nothing in its field: %j", async (picks, prepared) => {
    const { gm, actor } = await tired(picks);
    expect(actor.system).toMatchObject(prepared);
    expect(actor.toObject().system).toMatchObject({ marks: 10, dread: 0, footsore: false });
    await gm.play("end");
    expect(actor.effects.size).toBe(0);
  });

  it("ticks the box that has its status's name, for as long as it lasts", async () => {
    const { actor, scenes } = await tired({ fatigueStatus: "limp" });
    expect([[...actor.statuses], actor.system.footsore]).toEqual([["limp"], true]);
    await scenes("rest");
    expect([[...actor.statuses], actor.system.footsore]).toEqual([[], false]);
  });

  it.each([{ fatigueStatus: "limp" }, { fatigueField: "system.footsore" }, { fatigueField: "system.marks" }])(
    "is not made to last by a sheet that saves all that it shows: %j",
    async (picks) => {
      const { gm, actor, scenes } = await tired(picks);
      const { marks, footsore } = actor.system;
      await gm.settled(actor.update({ "system.marks": marks, "system.footsore": footsore, "system.pence": 7 }));
      await scenes("rest");
      expect(actor.system).toMatchObject({ marks: 10, footsore: false, pence: 7 });
    },
  );

  it("lets its field be edited meanwhile", async () => {
    const { gm, actor } = await tired({ fatigueField: "system.marks" });
    await gm.settled(actor.update({ "system.marks": 20 }));
    expect([actor.toObject().system.marks, actor.system.marks]).toEqual([20, 18]);
  });

  it("neither doubles nor lifts a status that they have for another reason", async () => {
    const { actor, scenes } = await tired(
      { fatigueStatus: "prone" },
      { effects: [{ name: "Fell", statuses: ["prone"] }] },
    );
    expect(actor.effects.size).toBe(1);
    await scenes("rest");
    expect([...actor.statuses]).toEqual(["prone"]);
  });

  it("is never death", async () => {
    expect((await tired({ fatigueStatus: "dead" })).actor.effects.size).toBe(0);
  });
});
