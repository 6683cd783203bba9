// A town in a file, in both packages and between them.
import { describe, expect, it } from "vitest";
import { host } from "../released/support/host.ts";
import { guestIn } from "./support.ts";

const id = (name) => name.padEnd(16, "0");
const [PIER, MILL, WELL, CAVE, TOWN] = ["pier", "mill", "well", "cave", "town"].map((name) => `Item.${id(name)}`);
const [NAN, TOM] = ["nan", "tom"].map((name) => `Actor.${id(name)}`);
const doc = (type, name, system = {}) => ({ _id: id(name.toLowerCase()), type, name, system });

const town = doc("town", "Town", {
  places: [PIER, MILL, WELL],
  cast: [NAN, TOM],
  known: [PIER, MILL],
  spots: [{ place: MILL, x: 10, y: 20 }],
});
const plot = doc("adventure", "Geese", {
  town: TOWN,
  places: [CAVE],
  clocks: [{ id: "who", name: "Who?" }],
  entries: [{ id: "feathers", place: MILL, text: "Feathers.", npcs: [NAN] }],
  roles: [{ id: "nan", person: NAN, wants: "Her geese" }],
  leads: [
    { id: "a", text: "White.", question: "who", place: MILL, entry: "feathers" },
    { id: "b", text: "Loud.", question: "who", place: PIER, entry: "gulls" },
    { id: "c", text: "Tall.", question: "who", person: NAN },
  ],
  events: [{ id: "quiet", at: 2, switches: [{ place: PIER, entry: "gulls", on: false }] }],
});
const places = [
  doc("location", "Pier", { entries: [{ id: "gulls", text: "Gulls." }] }),
  ...["Mill", "Well", "Cave"].map((name) => doc("location", name)),
];
const FILE = JSON.stringify({
  kind: "day-stack-adventure",
  format: 3,
  name: "Geese",
  items: [plot, town, ...places],
  actors: [doc("npc", "Nan"), doc("npc", "Tom")],
});

const namesOf = (documents) => documents.map(({ name }) => name).toSorted((a, b) => a.localeCompare(b));

async function worldOf(where) {
  const gm = where === "system" ? await host()("gm") : (await guestIn(where)).gm;
  const all = () => [...gm.game.items, ...gm.game.actors, ...gm.game.journal];
  const systemOf = (document) => document._source.flags?.["day-stack"]?.system ?? document._source.system;
  const at = (uuid) => gm.global.fromUuidSync(uuid);
  return {
    ...gm,
    all,
    at,
    names: () => namesOf(all()),
    named: (name) => all().find((each) => each.name === name),
    saved: (uuid) => JSON.parse(JSON.stringify(systemOf(at(uuid)))),
    bring: async (text, options) => (await gm.settled(gm.api.importAdventure(text, options))).uuid,
    send: (uuid) => gm.settled(gm.api.exportAdventure(uuid)),
  };
}

describe.each([
  ["system", "system"],
  ["system", "host"],
  ["fighting", "system"],
])("a file from %s, in %s,", (from, to) => {
  async function exported() {
    const writer = await worldOf(from);
    const uuid = await writer.bring(FILE);
    return { file: await writer.send(uuid), alone: await writer.send(writer.named("Town").uuid), writer };
  }

  it("carries its town, in folders of its own, and with no answer makes a second one", async () => {
    const [{ file }, world] = [await exported(), await worldOf(to)];
    const uuid = await world.bring(file);
    expect(world.names()).toEqual(["Cave", "Geese", "Mill", "Nan", "Pier", "Tom", "Town", "Well"]);
    expect(world.at(world.saved(uuid).town).name).toBe("Town");
    expect(["Mill", "Cave"].map((name) => world.named(name).folder.name)).toEqual(["Town", "Geese"]);
    const second = await world.bring(file);
    expect(world.all()).toHaveLength(16);
    expect(world.saved(second).town).not.toBe(world.saved(uuid).town);
  });

  it("is laid over the world's town, whatever that is now called, and changes none of it", async () => {
    const [{ file, alone }, world] = [await exported(), await worldOf(to)];
    const ours = await world.bring(alone);
    expect(world.names()).toEqual(["Mill", "Nan", "Pier", "Tom", "Town", "Well"]);
    const [mill, pier, nan] = ["Mill", "Pier", "Nan"].map((name) => world.named(name).uuid);
    await world.settled(Promise.all([ours, mill, nan].map((uuid) => world.at(uuid).update({ name: "Renamed" }))));
    const earlier = world.all();
    const before = JSON.stringify(earlier);

    expect(await world.bring(alone, { useTown: true })).toBe(ours);
    const saved = world.saved(await world.bring(file, { useTown: true }));
    expect(JSON.stringify(earlier)).toBe(before);
    const made = world.all().filter((each) => !earlier.includes(each));
    expect(namesOf(made)).toEqual(["Cave", "Geese"]);
    expect(saved).toMatchObject({
      town: ours,
      places: [world.named("Cave").uuid],
      entries: { feathers: { place: mill, npcs: [nan] } },
      roles: { nan: { person: nan } },
      leads: { a: { place: mill }, b: { place: pier }, c: { person: nan } },
      events: { quiet: { switches: [{ place: pier }] } },
    });
    expect(Object.keys(saved.entries)).toEqual(["feathers"]);
  });

  it("brings what the GM has deleted if the plot needs it, and only once", async () => {
    const [{ file, alone }, world] = [await exported(), await worldOf(to)];
    await world.bring(alone.replace('"gulls"', '"terns"'));
    for (const name of ["Mill", "Well", "Nan", "Tom"]) await world.settled(world.named(name).delete());
    const uuids = [await world.bring(file, { useTown: true }), await world.bring(file, { useTown: true })];
    expect(world.names()).toEqual(["Cave", "Cave", "Geese", "Geese", "Mill", "Nan", "Pier", "Town"]);
    const [mill, nan] = ["Mill", "Nan"].map((name) => world.named(name).uuid);
    for (const uuid of uuids) {
      expect(world.saved(uuid)).toMatchObject({
        places: [expect.any(String), mill],
        cast: [nan],
        known: [mill],
        spots: [{ place: mill, x: 10, y: 20 }],
      });
    }
    await world.settled(world.api.open("startPrepared", { adventure: uuids[0] }).catch(() => undefined));
    const entriesAt = (uuid) => world.api.state().places[uuid].entries.map((entry) => entry.id);
    expect([mill, world.named("Pier").uuid].map(entriesAt)).toEqual([["feathers"], ["terns", "gulls"]]);
  });
});

it("a town that was written here is known when its file comes home, and a duplicate of a place is another place", async () => {
  const [home, away] = [await worldOf("system"), await worldOf("system")];
  const make = (data) => home.settled(home.global.Item.create(data));
  const green = await make({ type: "location", name: "Green" });
  const ours = await make({ type: "town", name: "Ours", system: { places: [green.uuid] } });
  const theirs = await away.bring(await home.send(ours.uuid));

  const { _id, ...duplicate } = away.named("Green").toObject();
  const other = await away.settled(away.global.Item.create({ ...duplicate, name: "Other" }));
  const entries = [away.named("Green"), other].map(({ uuid }) => ({ place: uuid, text: "Mud." }));
  const sequel = await away.settled(
    away.global.Item.create({ type: "adventure", name: "Sequel", system: { town: theirs, entries } }),
  );
  const saved = home.saved(await home.bring(await away.send(sequel.uuid), { useTown: true }));
  expect(home.names()).toEqual(["Green", "Other", "Ours", "Sequel"]);
  expect(saved.town).toBe(ours.uuid);
  expect(Object.values(saved.entries).map(({ place }) => place)).toEqual([green.uuid, home.named("Other").uuid]);
});

it.each(["host", "fighting"])("the module in %s drafts an adventure that is solved by its leads", async (where) => {
  const world = await worldOf(where);
  await world.bring(FILE);
  const earlier = world.all();
  await world.settled(world.api.open("draftAdventure", { town: world.named("Town").uuid }));
  const [draft, ...others] = world.all().filter((each) => !earlier.includes(each));
  expect(others).toEqual([]);
  await world.settled(world.api.open("startPrepared", { adventure: draft.uuid }).catch(() => undefined));
  expect(world.api.state().adventure.stack).toMatchObject({ rates: { on: true }, findBeds: true });
  const told = [];
  for (const lead of world.api.state().adventure.leads) told.push(...(await world.play("give", { lead: lead.id })));
  expect(told.filter(({ type }) => type === "eventCame")).toMatchObject([{ name: "The truth comes out" }]);
});

it("a town's file does not say who has been met, or what they think", async () => {
  const world = await worldOf("system");
  await world.bring(FILE);
  const { uuid } = world.named("Town");
  const before = await world.send(uuid);
  const changes = { "ownership.default": 1, "flags.idle-hours.acquaintance": { metIn: "Geese", thinks: "Pests" } };
  await world.settled(world.named("Nan").update(changes));
  expect(await world.send(uuid)).toBe(before);
});
