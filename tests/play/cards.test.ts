import { describe, expect, it } from "vitest";
import { makeActor, must, smallTable, SYSTEM, userId } from "./support/table.ts";

const HOOKS = ["roll", "calledHome", "maturity", "scene", "deadline", "undo"];
const HOSTILE = '<img src=x onerror="go()"> @UUID[Actor.x] [[1d6]] {{name}} {who} $& &amp;';

function listen(tab) {
  const heard: string[] = [];
  for (const hook of HOOKS) tab.Hooks.on(`idleHours.${hook}`, () => heard.push(hook));
  return heard;
}

/** The text nodes that a browser would make of some HTML. */
function textNodes(html: string) {
  const signs = { lt: "<", gt: ">", quot: '"', "#x27": "'", amp: "&" };
  return html.split(/<[^>]*>/).map((node) => node.replace(/&(lt|gt|quot|#x27|amp);/g, (_all, name) => signs[name]));
}

function expectInert(html: string) {
  expect(html).not.toContain("<img");
  expect(textNodes(html).join("")).toContain(HOSTILE);
  expect(textNodes(html).filter((node) => /@UUID\[|\[\[/.test(node))).toEqual([]);
}

describe("public hooks", () => {
  it("fire once on every client, with two GMs, and not again after a reload or an edit", async () => {
    const { table, gm, ann, ben, wren, moss, start } = await smallTable();
    const heard = [gm, await table.join("gm2"), ann, ben].map(listen);
    await start({ deadline: 1 });
    await must(ann, { type: "action", kid: wren, action: "prowl" });
    await must(ann, { type: "spend", kid: wren, hours: 11 });
    const id = await must(ben, { type: "correct", actor: moss, track: "cares", value: 4 });
    await must(ben, { type: "undo", id: await must(ben, { type: "mature", kid: moss, kind: "job" }) });
    await must(ben, { type: "undo", id });
    await must(gm, { type: "scene" });
    for (const card of gm.game.messages) await card.update({ flavor: "Edited" });
    const late = listen(await table.join("player3"));
    await must(gm, { type: "note", text: "Nothing to hear." });
    const expected = ["roll", "calledHome", "maturity", "undo", "undo", "scene", "deadline"];
    expect([heard, late]).toEqual([heard.map(() => expected), []]);
  });

  it("fire for each roll that joins a group action, which a private mode does not hide", async () => {
    const { table, gm, ann, ben, wren, moss } = await smallTable();
    const heard = [gm, ann, ben].map(listen);
    await must(ann, { type: "startGroup", kid: wren, action: "prowl", friends: [moss] });
    ben.load(2);
    await must(ben, { type: "action", kid: moss, action: "prowl", leader: wren }, { mode: "blind" });
    ann.load(6, 1);
    await must(ann, { type: "action", kid: wren, action: "prowl", leader: wren });
    expect(heard).toEqual(heard.map(() => ["roll", "roll"]));
    expect(table.cards.map(({ system, rolls, whisper }) => [system.receipts.length, rolls.length, whisper])).toEqual([
      [2, 1, []],
      // The verdict has a card of its own.
      [1, 1, []],
    ]);
    expect(table.stateOf(wren).idle).toBe(1);
  });
});

describe.each([
  [13, "rollMode", "roll"],
  [14, "messageMode", ""],
])("on version %i", (generation, setting, suffix) => {
  it.each([
    ["player1", "public", ["gm", "gm2", "player1", "player2"]],
    ["player1", "gm", ["gm", "gm2", "player1"]],
    ["player1", "blind", ["gm", "gm2"]],
    ["player1", "self", ["player1"]],
    ["gm2", "public", ["gm", "gm2", "player1", "player2"]],
    ["gm2", "gm", ["gm", "gm2"]],
    ["gm2", "blind", ["gm", "gm2"]],
    ["gm2", "self", ["gm2"]],
  ])("a roll by %s in %s mode reaches only %j", async (seat, mode, audience) => {
    const { table, gm, ann, ben, wren } = await smallTable({ generation });
    const tabs = [gm, await table.join("gm2"), ann, ben];
    const roller = tabs.find((tab) => tab.seat === seat)!;
    const heard = tabs.map(listen);
    // The GM who posts the card has a mode of their own, which must not matter.
    await gm.game.settings.set("core", setting, (mode === "public" ? "self" : "public") + suffix);
    await roller.game.settings.set("core", setting, mode + suffix);
    roller.load(2, 5);
    const { id, events } = await roller.play({ type: "action", kid: wren, action: "prowl" });
    const seats = (test) => tabs.filter(test).map((tab) => tab.seat);
    expect(seats((tab) => tab.game.messages.get(id).isContentVisible)).toEqual(audience);
    expect(seats((_tab, index) => heard[index].length > 0)).toEqual(audience);
    expect(events.length > 0).toBe(audience.includes(seat));
    const { author, rolls } = gm.game.messages.get(id);
    expect([author.id, rolls.map(({ total }) => total)]).toEqual([userId(seat), [5]]);
  });
});

describe("the story", () => {
  const pagesOf = (table) => table.saved("JournalEntry")[0].pages.map(({ text }) => text.content);

  it("becomes one journal entry, a page a day, in order, without what was undone or rolled in secret", async () => {
    const { table, gm, ann, wren, start } = await smallTable();
    await start({ at: 12 });
    await must(gm, { type: "scene" });
    await must(gm, { type: "note", text: "FIRST" });
    await must(gm, { type: "undo", id: await must(gm, { type: "note", text: "UNDONE" }) });
    await must(gm, { type: "scene" });
    await must(gm, { type: "note", text: "SECOND" });
    await must(gm, { type: "note", text: "THIRD" });
    await gm.actor(wren).update({ "system.state": { where: "home", question: "homecoming", midnight: 5 } });
    ann.load(1);
    const { story } = table.adventure;
    await must(ann, { type: "homecoming", kid: wren }, { mode: "blind" });
    expect([table.stateOf(wren).grounded, table.adventure.story]).toEqual([true, story]);
    await must(gm, { type: "end" });
    expect(pagesOf(table).map((page) => page.match(/FIRST|SECOND|THIRD|UNDONE/g))).toEqual([
      ["FIRST"],
      ["SECOND", "THIRD"],
    ]);
    const [journal, ...others] = ann.game.journal;
    expect([journal.name, others, table.adventure]).toEqual([expect.stringContaining("The Lido"), [], undefined]);
    expect([journal.testUserPermission(ann.game.user, "OBSERVER"), journal.isOwner]).toEqual([true, false]);
  });

  it("keeps hostile names and notes as text, as do cards and warnings", async () => {
    const { table, gm, ann, start } = await smallTable();
    const kid = await makeActor(gm, "kid", HOSTILE, "player2");
    await start({ name: HOSTILE, members: [kid], pins: [{ id: "pin", at: 1, text: HOSTILE }] });
    await must(gm, { type: "scene" });
    await must(gm, { type: "harm", kid, level: 1, name: HOSTILE });
    await must(gm, { type: "note", text: HOSTILE });
    await ann.play({ type: "spend", kid, hours: 1 });
    await must(gm, { type: "end" });
    const [page] = pagesOf(table);
    for (const html of [page, ann.notifications[0].html, ...table.cards.map(({ content }) => content)])
      expectInert(html);
    // Its start, the pin, the kid and their harm, the note, and its end.
    expect(textNodes(page).join("").split(HOSTILE)).toHaveLength(6 + 1);
  });
});

describe("one scene", () => {
  it("takes the same writes for 2 members as for 20", async () => {
    const writesFor = async (size: number) => {
      const { table, gm, start } = await smallTable();
      await gm.game.settings.set(SYSTEM, "worldTime", true);
      const members = [];
      while (members.length < size) members.push(await makeActor(gm, members.length % 2 ? "kid" : "hero", "Member"));
      await start({ members });
      await gm.game.time.advance(-7200);
      table.writes.length = 0;
      await must(gm, { type: "scene", kind: "encounter" });
      expect(members.map((uuid) => table.stateOf(uuid).idle ?? table.stateOf(uuid).drained)).toEqual(
        members.map(() => 1),
      );
      return table.writes.map(({ type }) => type).toSorted((a, b) => a.localeCompare(b));
    };
    const writes = ["Actor", "ChatMessage", "Combat", "Setting", "Setting", "Setting"];
    expect([await writesFor(2), await writesFor(20)]).toEqual([writes, writes]);
  });
});
