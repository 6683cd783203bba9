import { describe, expect, it } from "vitest";
import { must, smallTable } from "./support/table.ts";

it("an entry is named by its title, which the rules are not given, or else by its first words", async () => {
  const { gm } = await smallTable();
  const entries = { a: { title: "The empty nail", text: "A nail is bare." }, b: { text: "Rain.", from: "night" } };
  const { uuid } = await gm.Item.create({ type: "location", name: "Den", system: { entries } });
  expect(["a", "b"].map((id) => gm.system.entryGist(uuid, id))).toEqual(["The empty nail", "Night: Rain."]);
  expect(JSON.stringify(gm.system.readState().places)).not.toContain("The empty nail");
});

describe("a place's Scene and playlist", () => {
  async function town() {
    const { table, gm, ann } = await smallTable();
    const Playlist = gm.CONFIG.Playlist.documentClass;
    const [organ, waves] = [await Playlist.create({ name: "Organ" }), await Playlist.create({ name: "Waves" })];
    await Playlist.create({ name: "Rain", playing: true });
    const planks = await gm.Scene.create({ name: "Planks" });
    const place = async (name, system) => (await gm.Item.create({ type: "location", name, system })).uuid;
    const pier = await place("Pier", { scene: planks.uuid, playlist: organ.uuid });
    const beach = await place("Beach", { playlist: waves.uuid });
    const heard = () => ann.game.playlists.filter(({ playing }) => playing).map(({ name }) => name);
    return { table, gm, ann, pier, beach, planks, organ, heard, bare: await place("Den", {}) };
  }

  it("come up together, and stop another place's music but not the GM's own", async () => {
    const { table, gm, ann, pier, beach, heard } = await town();
    await table.clock.until(gm.system.bringUp({ place: pier }));
    expect([ann.game.scenes.active.name, heard()]).toEqual(["Planks", ["Organ", "Rain"]]);
    await table.clock.until(gm.system.bringUp({ place: beach }));
    expect([ann.game.scenes.active.name, heard()]).toEqual(["Planks", ["Waves", "Rain"]]);
    const { length } = table.writes;
    await table.clock.until(gm.system.bringUp({ place: beach }));
    await table.clock.until(ann.system.bringUp({ place: pier }));
    expect(table.writes).toHaveLength(length);
  });

  it("have one button, for a GM, while either is there", async () => {
    const { gm, ann, pier, bare, planks, organ } = await town();
    const labels = (tab, place) => tab.system.bringUpButtons(place).map(({ label }) => label);
    expect([labels(gm, pier), labels(gm, bare), labels(ann, pier)]).toEqual([["Show its Scene, with music"], [], []]);
    await planks.delete();
    expect(labels(gm, pier)).toEqual(["Play its music"]);
    await organ.delete();
    expect(labels(gm, pier)).toEqual([]);
  });

  it("do not travel in a file, even one that has been edited to hold them", async () => {
    const { table, gm, pier, planks } = await town();
    const { uuid } = await gm.Item.create({ type: "adventure", name: "Gulls", system: { places: [pier] } });
    const file = await gm.system.exportAdventure(uuid);
    expect(file).not.toMatch(/Scene\.|Playlist\./);
    const edited = JSON.parse(file);
    edited.items[1].system.scene = planks.uuid;
    const copy = await table.clock.until(gm.system.importAdventure(JSON.stringify(edited)));
    const [place] = gm.foundry.utils.fromUuidSync(copy.uuid).system.places;
    expect(gm.foundry.utils.fromUuidSync(place).system).toMatchObject({ scene: "", playlist: "" });
  });
});

it("starting an adventure that is set later in the summer says so", async () => {
  const { table, gm } = await smallTable();
  const noticeOf = async (earliest: number) => {
    const { uuid } = await gm.Item.create({ type: "adventure", name: "Tide", system: { earliest } });
    // With no sidebar here, it stops short of showing the tracker.
    await table.clock.until(gm.game.system.api.open("startPrepared", { adventure: uuid, cast: "own" }).catch(() => {}));
    await must(gm, { type: "undo", id: gm.game.combats.contents[0].id });
    return gm.notifications.at(-1).html;
  };
  expect(await noticeOf(1)).not.toContain("calendar");
  expect(await noticeOf(36)).toMatch(/Tide has begun\. It is .* the calendar has moved from day 1 to day 36/);
});
