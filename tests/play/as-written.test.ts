import { describe, expect, it } from "vitest";
import { must, SYSTEM, Table, type Tab, userId } from "./support/table.ts";

const make = (tab: Tab, kind: string, data: object) => tab.CONFIG[kind].documentClass.create(data);
const gear = (name: string, system = {}) => ({ type: "gear", name, system });
const given = (seat: string) => ({ ownership: { [userId(seat)]: 3 } });

/** An adventure with a ready kid, a ready hero, their gang and an NPC, none of them played yet. */
async function written(generation = 13) {
  const table = new Table({ generation });
  const [gm, ann] = [await table.join("gm"), await table.join("player1")];
  await table.clock.pass(2000);
  const wren = await make(gm, "Actor", {
    type: "kid",
    name: "Wren",
    system: { look: "Odd socks", notes: "<p>Fears geese.</p>", state: { bucks: 4, dots: { prowl: 2 } } },
    items: [gear("Torch", { limit: "adventure", gain: "clues" }), gear("Kite")],
  });
  const brand = await make(gm, "Actor", { type: "hero", name: "Brand", system: { state: { gold: 20 } } });
  const nan = await make(gm, "Actor", { type: "npc", name: "Nan", system: { state: { skill: 5 } } });
  const gang = await make(gm, "Actor", { type: "gang", name: "The Gulls", system: { den: "A shed" } });
  await must(gm, { type: "joinGang", gang: gang.uuid, kid: wren.uuid });
  await must(gm, { type: "correct", actor: gang.uuid, track: "tin", value: 3 });
  const system = { party: [wren.uuid, brand.uuid], cast: [nan.uuid], extras: [gang.uuid] };
  const adventure = await make(gm, "Item", { type: "adventure", name: "Geese", system });
  const exported = async () => JSON.parse(await gm.system.exportAdventure(adventure.uuid));
  const start = () => must(gm, gm.system.startOf(adventure.system, adventure.system.party));
  return { table, gm, ann, wren, brand, nan, gang, adventure, exported, start };
}

const named = (file, name: string) => file.actors.find((actor) => actor.name === name);

describe.each([13, 14])("a file exported after play, on version %i", (generation) => {
  it("is the file that was exported before", async () => {
    const { table, gm, ann, wren, brand, nan, gang, exported, start } = await written(generation);
    const before = await exported();
    expect(named(before, "Wren")).toMatchObject({
      system: { look: "Odd socks", notes: "<p>Fears geese.</p>", state: { bucks: 4, dots: { prowl: 2 } } },
      items: [{ name: "Torch" }, { name: "Kite" }],
    });
    expect(named(before, "The Gulls").system).toMatchObject({ den: "A shed", state: { tin: 3, members: [wren.uuid] } });

    await start();
    await wren.update(given("player1"));
    await table.clock.pass(100);
    const [kid, hers] = [wren.uuid, ann.actor(wren.uuid)];
    const [torch, kite] = hers.items.contents;
    await hers.update({ name: "Wrennie", "system.notes": "<p>My diary</p>", "system.look": "Muddy" });
    await hers.update({ "system.notes": "<p>My diary, again</p>", "system.epilogue": "She moves away." });
    await hers.createEmbeddedDocuments("ActiveEffect", [{ name: "Soaked" }]);
    await kite.update({ "system.description": "<p>Grandpa made it.</p>" });
    await ann.actor(gang.uuid).update({ "system.den": "Our treehouse" });
    await ann.actor(gang.uuid).createEmbeddedDocuments("Item", [gear("Rope")]);
    await must(ann, { type: "usePerk", kid, perk: torch.id });
    await must(ann, { type: "spend", kid, hours: 3 });
    await must(ann, { type: "addGangProject", gang: gang.uuid, name: "A raft", size: 4 });
    await must(ann, { type: "correct", actor: gang.uuid, track: "tin", value: 0 });
    await must(gm, { type: "harm", kid, level: 1, name: "Pecked" });
    const tracks = [
      [kid, "bucks"],
      [kid, "cares"],
      [brand.uuid, "gold"],
      [brand.uuid, "wounds"],
      [brand.uuid, "luck"],
      [nan.uuid, "wounds"],
      [nan.uuid, "luck"],
    ];
    for (const [actor, track] of tracks) await must(gm, { type: "correct", actor, track, value: 1 });
    expect(await exported()).toEqual(before);

    await must(gm, { type: "end" });
    await ann.leave();
    await must(gm, { type: "remember", kid, words: "The geese at dawn." });
    await must(gm, { type: "takePerk", kid, perk: { kind: "gear", name: "A feather" } });
    expect(await exported()).toEqual(before);
    expect(table.errors).toEqual([]);
  });
});

describe("an adventure's file", () => {
  it("has what the GM revises after a game, unless a player has written there", async () => {
    const { gm, ann, wren, nan, exported, start } = await written();
    await wren.update(given("player1"));
    await start();
    await ann.actor(wren.uuid).update({ "system.notes": "<p>My diary</p>" });
    await must(gm, { type: "correct", actor: nan.uuid, track: "skill", value: 9 });
    await must(gm, { type: "end" });
    await ann.leave();

    await wren.update({ "system.look": "Odd boots", "system.notes": "<p>My diary, and a word from the GM</p>" });
    await must(gm, { type: "correct", actor: wren.uuid, track: "dots", key: "prowl", value: 1 });
    const file = await exported();
    expect(named(file, "Wren").system).toMatchObject({
      look: "Odd boots",
      notes: "<p>Fears geese.</p>",
      state: { dots: { prowl: 1 } },
    });
    expect(named(file, "Nan").system.state.skill).toBe(9);
  });

  it("has what the GM writes once a false start is undone", async () => {
    const { gm, wren, exported, start } = await written();
    const bucks = (value: number) => must(gm, { type: "correct", actor: wren.uuid, track: "bucks", value });
    const ids = [await start(), await bucks(1)];
    for (const id of ids.toReversed()) await must(gm, { type: "undo", id });
    await bucks(7);
    expect(named(await exported(), "Wren").system.state.bucks).toBe(7);
  });

  it("has nothing that a player writes over the whole of their kid, as an import does", async () => {
    const { table, ann, wren, exported } = await written();
    const before = await exported();
    await wren.update(given("player1"));
    await table.clock.pass(100);
    const hers = ann.actor(wren.uuid);
    const { flags, system } = hers.toObject();
    await hers.update({ "system.notes": "<p>My diary</p>" });
    await hers.update({ flags, system: { ...system, notes: "<p>Mine</p>" } }, { diff: false, recursive: false });
    expect(await exported()).toEqual(before);
  });

  it("is kept up with no loss of another module's flags, when a write replaces what it names", async () => {
    const { wren } = await written();
    await wren.update({ flags: { [SYSTEM]: { written: null }, other: { colour: "red" } } });
    await wren.update(given("player1"), { diff: false, recursive: false });
    expect(wren.flags).toEqual({ [SYSTEM]: { written: { watched: true } }, other: { colour: "red" } });
  });

  it("leaves behind the players' own kids and pages, the story and the summer, and hides a revealed secret", async () => {
    const { gm, nan, exported, start } = await written();
    await start();
    const story = `JournalEntry.${await must(gm, { type: "end" })}`;
    const own = await make(gm, "Actor", { type: "kid", name: "Ann's own", ...given("player1") });
    const diary = await make(gm, "JournalEntry", { name: "Ann's diary", ...given("player1") });
    const pages = [
      { name: "Letter", text: { content: '<section class="secret revealed" id="s"><p>It was Nan.</p></section>' } },
      { name: "Ann's guesses", ...given("player1") },
    ];
    const clues = await make(gm, "JournalEntry", { name: "Clues", pages });
    const links = [story, "Item.idleHoursSummer0", own.uuid, diary.uuid, clues.uuid];
    await nan.update({ "system.notes": `<p>${links.map((uuid) => `@UUID[${uuid}]`).join(" ")}</p>` });

    const { actors, items, journal } = await exported();
    expect([...actors, ...items].map(({ name }) => String(name)).toSorted()).toEqual([
      "Brand",
      "Geese",
      "Nan",
      "The Gulls",
      "Wren",
    ]);
    expect(journal).toMatchObject([{ pages: [{ text: { content: expect.stringContaining('class="secret"') } }] }]);
  });

  it("has none of the texts of a kid who was played in an earlier release", async () => {
    const { gm, ann, wren, exported } = await written();
    await wren.update(given("player1"));
    await wren.update({ [`flags.${SYSTEM}.written`]: null, "system.notes": "<p>My diary</p>" });
    await ann.actor(wren.uuid).update({ "system.notes": "<p>My diary, again</p>" });
    await must(gm, { type: "harm", kid: wren.uuid, level: 1, name: "Pecked" });
    const file = await exported();
    expect(JSON.stringify(file)).not.toMatch(/diary|Pecked/);
    expect(named(file, "Wren").system.state.dots.prowl).toBe(2);
  });

  it("has such a kid as they are in the compendium that they came from", async () => {
    const { gm, wren, exported } = await written();
    const { CompendiumCollection } = gm.foundry.documents.collections;
    const { collection: pack } = await CompendiumCollection.createCompendium({ label: "K", name: "k", type: "Actor" });
    const { uuid } = await gm.Actor.create(wren.toObject(), { pack });
    const before = await exported();
    await wren.update({ ...given("player1"), "_stats.compendiumSource": uuid });
    await wren.update({ [`flags.${SYSTEM}.written`]: null, "system.notes": "<p>My diary</p>" });
    expect(named(await exported(), "Wren")).toEqual(named(before, "Wren"));
  });
});

describe("a gang", () => {
  it("is every player's when it is new, and nobody's when it is imported or duplicated", async () => {
    const { table, gm, gang, exported } = await written();
    await gang.clone({ name: "A copy", "_stats.duplicateSource": gang.uuid }, { save: true });
    await table.clock.until(gm.system.importAdventure(JSON.stringify(await exported())));
    const gangs = table.saved("Actor").filter(({ type }) => type === "gang");
    expect(gangs.map(({ ownership }) => ownership.default)).toEqual([3, 0, 0]);
  });
});
