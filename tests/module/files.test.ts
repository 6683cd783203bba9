import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { builtPacks, host } from "../released/support/host.ts";
import { built, guestIn } from "./support.ts";

describe("an adventure's file", async () => {
  const packs = await builtPacks();
  const outline = (state) =>
    Object.values(state.places)
      .map(({ entries, ...place }) => ({
        ...place,
        entries: entries.map(({ npcs, table, text }) => [npcs.length, !!table, text]),
      }))
      .toSorted((a, b) => a.name.localeCompare(b.name));
  const brokenLinks = (text, { fromUuidSync }) =>
    [...new Set(text.match(/(?<![\w.])(Actor|Item|JournalEntry|RollTable)\.\w{16}/g))].filter(
      (uuid) => !fromUuidSync(uuid),
    );

  it.each(["host", "fighting"] as const)(
    "goes from the system into the module in %s, plays, and comes back",
    async (system) => {
      const from = await host({ packs })("gm");
      await from.settled(from.api.loadSample("city"));
      const written = from.game.items.find(({ type }) => type === "adventure");
      const file = await from.settled(from.api.exportAdventure(written));

      const { gm } = await guestIn(system);
      const { uuid } = await gm.settled(gm.api.importAdventure(file));
      expect(gm.warnings()).toEqual([expect.stringMatching(/no place for .*Pim/)]);
      expect(outline(gm.api.state())).toEqual(outline(from.api.state()));
      const flags = JSON.stringify(gm.game.journal.map((each) => each.flags));
      expect(brokenLinks(flags, gm.global)).toEqual([]);
      const named = (worlds) =>
        JSON.stringify(worlds).match(/(systems\/idle-hours|modules\/day-stack)\/assets\/[\w./-]+/g);
      const pictures = named([gm.game.journal, gm.game.actors, gm.game.tables].map(({ contents }) => contents));
      expect(pictures).toContain(written.system.map.replace("systems/idle-hours", "modules/day-stack"));
      expect(pictures.filter((path) => !existsSync(path.replace("modules/day-stack", built)))).toEqual([]);
      await gm.settled(gm.api.open("startPrepared", { adventure: uuid }).catch(() => undefined));
      expect(gm.api.state().adventure.pins).toHaveLength(Object.keys(written.system.events).length);

      const to = await host()("gm");
      const back = await to.settled(to.api.importAdventure(await gm.settled(gm.api.exportAdventure(uuid))));
      expect([back.ok, outline(to.api.state())]).toEqual([true, outline(from.api.state())]);
      const { map, spots } = to.global.fromUuidSync(back.uuid).system;
      expect([map, spots.length, to.warnings()]).toEqual([written.system.map, written.system.spots.length, []]);
      expect(JSON.stringify([to.game.items.contents, to.game.actors.contents, to.game.journal.contents])).not.toContain(
        "modules/",
      );
      const npcs = ({ game }) =>
        Object.fromEntries(
          game.actors
            .filter(({ type }) => type === "npc")
            .map(({ name, img, system: { state } }) => [name, [img, state.skill, state.specials]]),
        );
      expect(npcs(to)).toEqual(npcs(from));
      expect(brokenLinks(JSON.stringify(to.game.items.map((each) => each.toObject())), to.global)).toEqual([]);
    },
  );

  it("from a stranger is cleaned, and a damaged one makes nothing", async () => {
    const { gm } = await guestIn("fighting");
    const id = (name) => name.padEnd(16, "0");
    const html = `<p onclick="steal()">Hello</p><script>steal()</script>`;
    const file = (skill) =>
      JSON.stringify({
        kind: "day-stack-adventure",
        format: 3,
        name: "Gift",
        items: [{ _id: id("a"), name: "Gift", type: "adventure", system: { premise: html } }],
        actors: [{ _id: id("b"), name: "Rook", type: "npc", system: { notes: html, state: { skill } } }],
      });
    expect((await gm.settled(gm.api.importAdventure(file("lots")))).refusal.message).toContain("Rook");
    expect(gm.game.journal.size + gm.game.actors.size).toBe(0);
    await gm.settled(gm.api.importAdventure(file(6)));
    const saved = JSON.stringify([...gm.game.journal, ...gm.game.actors]);
    expect([saved.match(/Hello/g).length > 1, saved.includes("steal")]).toEqual([true, false]);
  });
});

it("a prepared adventure starts with all of a player's characters, unless one is assigned to them", async () => {
  const { gm, seat } = await guestIn("host");
  const { user } = (await seat("player1")).game;
  const own = (name: string) => gm.make({ name, type: "wayfarer", ownership: { [user.id]: 3 } });
  const [ansa, corvin] = [await own("Ansa"), await own("Corvin")];
  const flags = { "day-stack": { type: "adventure", system: {} } };
  const { uuid } = await gm.settled(gm.global.JournalEntry.create({ name: "The Ford", flags }));
  const party = async () => {
    // With no sidebar here, it stops short of showing the tracker.
    await gm.settled(gm.api.open("startPrepared", { adventure: uuid }).catch(() => undefined));
    const members = gm.api.state().adventure.stack.members.map(({ id }) => id);
    await gm.play("undo");
    return members;
  };
  expect(await party()).toEqual([ansa.uuid, corvin.uuid]);
  await gm.settled(gm.game.users.get(user.id).update({ character: corvin.id }));
  expect(await party()).toEqual([corvin.uuid]);
});
