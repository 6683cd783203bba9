// Work and wares for a host's characters.
import { expect, test } from "vitest";
import { host } from "../released/support/host.ts";
import { guestIn } from "./support.ts";

const FIELDS = { moneyField: "system.marks", foodField: "system.rations" };

/** The file of an adventure, written in the system, whose one place has a job and three wares. */
async function fair() {
  const from = await host()("gm");
  const make = (data) => from.settled(from.global.Item.create(data));
  const rope = await make({ type: "gear", name: "Rope" });
  const wares = [
    { id: "pie", kind: "provisions", price: 2 },
    { id: "rope", kind: "gear", item: rope.uuid, price: 1, stock: 1 },
  ];
  const stall = await make({ type: "location", name: "Stall", system: { entries: [{ id: "a", wage: "3", wares }] } });
  const plot = await make({ type: "adventure", name: "Fair", system: { places: [stall.uuid] } });
  return from.settled(from.api.exportAdventure(plot));
}

let file;

const WAYFARER = { type: "wayfarer", system: { marks: 5, rations: 1 } };

async function atStall(settings, system = "host", character: object = WAYFARER) {
  file ??= await fair();
  const table = await guestIn(system);
  const { gm } = table;
  const actor = await gm.make(character);
  await gm.pick(settings);
  await gm.settled(gm.api.importAdventure(file));
  const [place] = Object.keys(gm.api.state().places);
  await gm.play("start", { name: "Fair", members: [actor], at: 2 });
  await gm.play("scene", { place });
  return { ...table, actor, place, here: { actor, place, entry: "a" } };
}

const typesOf = (events) => events.map(({ type }) => type);

test.each(["full", "time"])("with the rules %s, they work and buy food, and each undoes", async (rules) => {
  const { gm, actor, actors, here } = await atStall({ ...FIELDS, rules });
  const before = actors();
  await gm.play("work", here);
  await gm.play("buy", { ...here, ware: "pie", count: 2 });
  expect(actor.system).toMatchObject({ marks: 4, rations: 3 });
  await gm.play("undo");
  await gm.play("undo");
  expect(actors()).toEqual(before);
});

test("gear from another system keeps its name, and what has no field is left to be written by hand", async () => {
  const { gm, here } = await atStall({});
  expect(typesOf(await gm.play("work", here))).toEqual(["hired", "countByHand"]);
  const events = await gm.play("buy", { ...here, ware: "rope" });
  expect(typesOf(events)).toEqual(["bought", "writeItDown", "countByHand"]);
  expect(events[0]).toMatchObject({ name: "Rope", item: "" });
});

test.each([
  ["fifth", "character", "loot"],
  ["fighting", "character", "equipment"],
])("in %s, the adapter makes an item of gear that is only a name", async (system, type, itemType) => {
  const { gm, actor, here } = await atStall({}, system, { type });
  await gm.play("work", here);
  await gm.play("buy", { ...here, ware: "rope" });
  expect(actor.toObject().items).toMatchObject([{ name: "Rope", type: itemType }]);
  await gm.play("undo");
  expect(actor.items.size).toBe(0);
});

test("one of the host's own items is copied to its buyer, and goes into a file as its name", async () => {
  const { gm, actor, place, here } = await atStall(FIELDS);
  const lamp = await gm.settled(gm.global.Item.create({ name: "Lamp", type: "location" }));
  const stall = gm.global.fromUuidSync(place);
  const path = Object.keys(gm.global.foundry.utils.flattenObject(stall.toObject())).find((key) =>
    key.endsWith("rope.item"),
  );
  await gm.settled(stall.update({ [path]: lamp.uuid, [path.replace(/item$/, "name")]: "" }));
  await gm.play("buy", { ...here, ware: "rope" });
  expect([actor.items.map(({ name }) => name), actor.system.marks]).toEqual([["Lamp"], 4]);
  const out = JSON.stringify(await gm.settled(gm.api.exportAdventure(gm.game.journal.getName("Fair").uuid)));
  expect([out.includes("Lamp"), out.includes(lamp.id)]).toEqual([true, false]);
});
