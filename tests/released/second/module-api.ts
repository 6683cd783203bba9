import { expect, test } from "vitest";
import { guestIn } from "../../module/support.ts";
import { host } from "../support/host.ts";
import { codeOf } from "../support/world.ts";
import { openGuest, titleOf } from "./support/guest.ts";
import { PLACES_TEXT } from "./support/world.ts";

const WAYFARER = { type: "wayfarer" };
const leaves = (adventure, ...events) => ({ state: { adventure }, events });

test("dayStack.init fires with the API, which has its members, settings and windows", async () => {
  const more = `Hooks.on("dayStack.init", (api) => (globalThis.given = [...(globalThis.given ?? []), api]));`;
  const { actor, gm, start } = await openGuest("host", WAYFARER, { more });
  const { api, game, global } = gm;
  expect(global.given).toHaveLength(1);
  expect(global.given[0]).toBe(api);

  const picks = { lossField: "", moneyField: "", foodField: "", lossDirection: "down" };
  for (const [key, usual] of Object.entries({ weekdays: "", worldTime: false, darkness: false, ...picks })) {
    const { scope } = game.settings.settings.get(`day-stack.${key}`);
    expect([scope, game.settings.get("day-stack", key)], key).toEqual(["world", usual]);
  }

  expect(api.state()).toMatchObject({ hosted: { [actor.uuid]: {} }, accounts: [], adventure: null });
  expect(api.explain({ code: "gmOnly" })).toMatch(/^[A-Z].* GM .*\.$/);
  const preview = api.preview({ type: "start", name: "Voyage", members: [actor] });
  expect([preview.state.adventure.stack.name, api.state().adventure]).toEqual(["Voyage", null]);

  await gm.pick({ weekdays: "Sun, Moon, Star", worldTime: true });
  await start();
  await gm.play("scene");
  // The clock now keeps to the scene's own hour, as CHANGELOG.md says, and the first scene is at 06:00.
  await gm.play("scene");
  expect([api.state().options.week, game.time.worldTime]).toEqual([3, 6 * 3600 + 7200]);

  for (const name of ["start", "scene", "planner", "plan", "story", "jot", "stage", "history"]) {
    expect(await titleOf(gm, name), name).toMatch(/\w/);
  }
});

test.each([13, 14])("the commands of the adventure, board, plan, places and lending, on %i", async (generation) => {
  const { account, actor, gm, place, play, seat, start } = await openGuest("host", WAYFARER, { generation });
  const by = await seat("player1");
  async function byGm(type, fields = {}, expected = {}) {
    expect(codeOf(await by.send(type, fields)), type).toBe("gmOnly");
    return play(type, fields, expected);
  }
  const who = actor.uuid;

  await start({ at: 2, members: [], deadline: 20 });
  await byGm("addMember", { actor: who }, leaves({ stack: { name: "Voyage", members: [{ id: who }] } }));
  await byGm("moveDeadline", { deadline: 30, hidden: true }, leaves({ stack: { deadline: 30, deadlineHidden: true } }));

  await play("pencil", { scenes: [{ kind: "rest" }] }, { by, ...leaves({ plan: [{ at: 2, kind: "rest" }] }) });
  await play("pencilIn", { kind: "meal" }, { by, ...leaves({ plan: [{}, { at: 3, kind: "meal" }] }) });
  await play("pencilPlace", { at: 3, place }, { by, ...leaves({ plan: [{}, { place }] }) });
  await play("rubOut", { at: 2 }, { by, ...leaves({ plan: [{ at: 2, kind: "meal", place }] }) });
  await play("jot", { text: "A clue.", by: "Ansa" }, { by, events: [{ type: "jotted", text: "A clue." }] });
  await byGm("note", { text: "Rain." }, { events: [{ type: "note", text: "Rain." }] });

  const pin = await byGm("pin", { at: 5, text: "Thunder." }, leaves({ pins: [{ at: 5, text: "Thunder." }] }));
  await byGm("editPin", { pin, at: 6, text: "Hail." }, leaves({ pins: [{ id: pin, at: 6, text: "Hail." }] }));
  await byGm("unpin", { pin }, leaves({ pins: [] }));
  const clock = await byGm("addClock", { name: "Tide", size: 6 });
  await byGm("tickClock", { clock, by: 2 }, leaves({ clocks: [{ id: clock, ticks: 2 }] }));
  await byGm("setClock", { clock, value: 1 }, leaves({ clocks: [{ ticks: 1 }] }));
  await byGm("editClock", { clock, name: "Flood", size: 4 }, leaves({ clocks: [{ name: "Flood", size: 4 }] }));
  await byGm("hideClock", { clock, hidden: true }, leaves({ clocks: [{ hidden: true }] }));
  await byGm("removeClock", { clock }, leaves({ clocks: [] }));

  const entry = gm.api.state().places[place].entries[1].id;
  await byGm("look", { place, at: 7, drawn: [{ entry, text: "A nun" }] });
  expect(Object.values(gm.api.state().adventure.kept)).toMatchObject([{ text: "A nun" }]);
  await byGm("switchEntry", { place, entry, on: false }, { events: [{ type: "switchedOff", place, entry }] });
  await byGm("reveal", { place, text: "Wet steps." }, { events: [{ type: "revealed", place, text: "Wet steps." }] });
  const { uuid: handout } = await gm.settled(gm.global.JournalEntry.create({ name: "Letter" }));
  const known = () => [place, handout].map((uuid) => by.global.fromUuidSync(uuid).visible);
  expect(known()).toEqual([false, false]);
  await byGm("showPlace", { place });
  await byGm("showHandout", { handout, name: "Letter" });
  expect(known()).toEqual([true, true]);

  await byGm("scene", { place }, { events: [{ type: "scene", at: 2, parties: [{ place, members: [who] }] }] });
  const debt = await play("borrow", { actor: who, place, money: 20 }, { by });
  await play("repay", { actor: who, debt, money: 5 }, { by });
  expect(account().debts).toMatchObject([{ id: debt, lender: place, owed: 20 }]);
  await byGm("forgive", { actor: who, debt }, { state: { accounts: [{ debts: [] }] } });
  await byGm("setRank", { actor: who, rank: 6 });
  // It was `noCredit`: see `changed.ts`.
  expect(codeOf(gm.api.preview({ type: "borrow", actor, place, money: 81 }))).toBe("outsideTerms");
  await byGm("setLosses", { actor: who, lost: 3 }, { state: { accounts: [{ id: who, lost: 3 }] } });

  await byGm("removeMember", { actor: who }, leaves({ stack: { members: [] } }));
  await byGm("end", {}, leaves(null, { type: "ended", name: "Voyage" }));
});

test("dayStack.scene, dayStack.deadline and dayStack.undo fire on every client", async () => {
  const { actor, gm, play, seat, start } = await openGuest("host", WAYFARER);
  const users = [gm, await seat("player1")];
  const heard = users.map(({ global }) => {
    const calls = { scene: [], deadline: [], undo: [] };
    for (const name of Object.keys(calls)) global.Hooks.on(`dayStack.${name}`, (...given) => calls[name].push(given));
    return calls;
  });
  await start({ at: 2, deadline: 2 });
  const id = await play("scene");
  const card = gm.game.messages.contents.at(-1).id;
  expect(codeOf(await gm.settled(gm.api.undo(id)))).toBe("ok");
  expect(gm.api.state().adventure.stack.next).toBe(2);

  const about = { id, sender: gm.game.user.id };
  const parties = [{ kind: "encounter", place: "", members: [actor.uuid] }];
  for (const calls of heard) {
    const scene = [[{ at: 2, kind: "encounter", parties }, about]];
    expect(calls).toMatchObject({ scene, deadline: [[{ at: 2 }, about]], undo: [[about]] });
    expect(calls.scene[0][1].message.id).toBe(card);
  }
});

test("all that it keeps is in plain journal entries, with a page for the GM, and plain messages", async () => {
  const { actor, clock, gm, place, play, start } = await openGuest("host", WAYFARER);
  await start();
  await play("scene", { kind: "encounter", place });
  await play("borrow", { actor, place, money: 20 });
  // The pages are written once the changes have stopped.
  await clock.pass(5000);

  const entries = gm.game.journal.filter(({ flags }) => flags["day-stack"]?.system);
  expect(entries.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["The Ferry Steps", expect.stringMatching(/In play/)]),
  );
  expect(entries).toHaveLength(3);
  for (const { name, pages } of entries) {
    const [page] = pages.contents;
    expect(page.text.content, name).toMatch(/\w/);
    expect(page.ownership.default, name).toBe(gm.global.CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE);
  }
  expect(gm.global.fromUuidSync(place).pages.contents[0].text.content).toContain("oar");
  expect([gm.game.items.size, gm.game.combats.size]).toEqual([0, 0]);
  expect(new Set(gm.game.messages.map(({ type }) => type))).toEqual(new Set(["base"]));
});

test("an adventure's file goes from the system to the module and back, without its ready kids", async () => {
  const system = await host()("gm");
  const { Actor, Item } = system.global;
  const kid = await system.settled(Actor.create({ name: "Wren", type: "kid" }));
  const written = await system.settled(
    Item.create({ name: "Regatta", type: "adventure", system: { party: [kid.uuid] } }),
  );
  await system.settled(system.api.importPlaces(PLACES_TEXT, { adventure: written.uuid }));

  const { gm } = await guestIn("fighting");
  const file = await system.settled(system.api.exportAdventure(written.uuid));
  const { uuid } = await gm.settled(gm.api.importAdventure(file));
  expect([gm.global.fromUuidSync(uuid).name, gm.warnings()]).toEqual(["Regatta", [expect.stringContaining("Wren")]]);
  const steps = { name: "The Ferry Steps", eatery: { price: 2 }, entries: [{ from: "morning" }, { from: "evening" }] };
  expect(Object.values(gm.api.state().places)).toMatchObject([steps]);
  expect(gm.game.actors.map(({ name }) => name)).toEqual(["Hob Tallow"]);
  const refusal = { code: "notJson", message: expect.stringMatching(/\w/) };
  expect(await gm.settled(gm.api.importAdventure("Dear Sir"))).toMatchObject({ ok: false, refusal });

  const back = await system.settled(system.api.importAdventure(await gm.settled(gm.api.exportAdventure(uuid))));
  const { heroes, places } = system.api.state();
  const hob = { skill: 5, stamina: 8, specials: [{ name: "Knives", rating: 1 }] };
  expect([back.ok, Object.values(places), Object.values(heroes)]).toMatchObject([true, [steps, steps], [hob, hob]]);
});
