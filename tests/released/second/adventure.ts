import { expect, test } from "vitest";
import { BANK, BRAND, INN, LIDO, openWorld, ROOK, WREN } from "../support/world.ts";

const leaves = (adventure, ...events) => ({ state: { adventure }, events });
const isKnown = ({ global }, uuid) => global.fromUuidSync(uuid).visible;
const hide = (gm, ...uuids) =>
  gm.settled(Promise.all(uuids.map((uuid) => gm.global.fromUuidSync(uuid).update({ "ownership.default": 0 }))));

test("the summer: its calendar, its adventures and its clocks", async () => {
  const { byGm, gm, refused, state } = await openWorld({ byDocument: true });
  const summers = () => gm.game.items.filter(({ type }) => type === "summer").length;
  expect([state().summer, summers()]).toEqual([null, 0]);
  const summer = (after) => ({ state: { summer: after } });
  await byGm("moveCalendar", { day: 3, lastDay: 30 }, summer({ day: 3, lastDay: 30, clocks: [], adventures: [] }));

  await refused(gm, "addClock", { name: "Fame", size: 6 }, { code: "noAdventure" });
  const clock = await byGm("addClock", { name: "Fame", size: 6, lasting: true });
  await byGm("tickClock", { clock, by: 2 }, summer({ clocks: [{ id: clock, name: "Fame", size: 6, ticks: 2 }] }));
  await byGm("setClock", { clock, value: 3 }, summer({ clocks: [{ ticks: 3 }] }));
  await byGm("hideClock", { clock, hidden: true }, summer({ clocks: [{ hidden: true }] }));
  await byGm("editClock", { clock, name: "Name", size: 8, lasting: true }, summer({ clocks: [{ size: 8 }] }));

  const { uuid: source } = await gm.settled(gm.global.Item.create({ name: "Regatta", type: "adventure" }));
  const started = leaves({ stack: { source, daysBefore: 14 }, clocks: [{ id: clock, ticks: 3 }] });
  await byGm("start", { name: "Regatta", source, earliest: 15, at: 12 }, started);
  await refused(gm, "moveCalendar", { day: 1, lastDay: 42 }, { code: "adventureRunning" });
  await byGm("addClock", { name: "Tide", size: 4 });
  await byGm("tickClock", { clock });
  await byGm("scene");
  await byGm("scene");
  const id = await byGm("end");
  const adventures = [{ id, name: "Regatta", source, from: 15, to: 16 }];
  expect(state().summer).toMatchObject({ day: 17, lastDay: 30, adventures, clocks: [{ id: clock, ticks: 4 }] });
  await byGm("removeClock", { clock }, summer({ clocks: [] }));
  expect(summers()).toBe(1);
});

test("the plan, the casebook and shared clocks are anyone's", async () => {
  const { ben, byGm, play, refused, start } = await openWorld({ byDocument: true, generation: 14 });
  await start({ at: 3 });
  const plan = (...steps) => leaves({ plan: steps.map(([kind, place], index) => ({ at: 3 + index, kind, place })) });
  await play(ben, "pencilIn", { kind: "encounter", place: LIDO }, plan(["encounter", LIDO]));
  await play(ben, "pencilIn", { kind: "rest" }, plan(["encounter", LIDO], ["rest", ""]));
  await play(ben, "pencilPlace", { at: 4, place: INN }, plan(["encounter", LIDO], ["rest", INN]));
  await play(ben, "pencilPlace", { at: 3 }, plan(["encounter", ""], ["rest", INN]));
  await play(ben, "rubOut", { at: 3 }, plan(["rest", INN]));

  for (const note of [{ text: "The cat knows." }, { text: "So does the dog.", by: "Moss" }]) {
    await play(ben, "jot", note, { events: [{ type: "jotted", ...note }] });
  }

  const tide = { name: "Tide", size: 6, shared: true };
  const clock = await byGm("addClock", tide, leaves({ clocks: [tide] }));
  await play(ben, "tickClock", { clock, by: 2 }, leaves({ clocks: [{ ticks: 2 }] }));
  await play(ben, "setClock", { clock, value: 3 }, leaves({ clocks: [{ ticks: 3 }] }));
  const flood = { name: "Flood", size: 8, hidden: true, lasting: true, shared: true };
  await byGm("editClock", { clock, ...flood }, leaves({ clocks: [{ id: clock, ...flood, ticks: 3 }] }));
  await refused(ben, "tickClock", { clock }, { code: "gmOnly" });
  await refused(ben, "setClock", { clock, value: 0 }, { code: "gmOnly" });
});

test("timed events and switches", async () => {
  const { byGm, given, gm, refused, start, state } = await openWorld({ byDocument: true });
  await start({ at: 12, members: [] });
  const isOpenAtNight = () => gm.api.rules.isOpen(state(), LIDO, 22);
  await byGm("switchEntry", { place: LIDO, entry: "shut", on: false });
  expect(isOpenAtNight()).toBe(true);
  await byGm("switchEntry", { place: LIDO, entry: "shut" });
  expect(isOpenAtNight()).toBe(false);

  const clock = await given("addClock", { name: "Tide", size: 8 });
  await refused(gm, "pin", { at: 12 }, { code: "blank" });
  const switches = [{ place: LIDO, entry: "shut", on: false }];
  const event = { at: 12, text: "The keeper leaves.", secret: true, daily: true, clock, by: 2, switches };
  const pin = await byGm("pin", event, leaves({ pins: [event] }));
  await given("scene");
  expect([state().adventure.clocks[0].ticks, isOpenAtNight()]).toEqual([2, true]);

  const replaced = { id: pin, at: 1, text: "", secret: false, daily: true, clock, by: 1, switches: [] };
  await byGm("editPin", { pin, at: 1, daily: true, clock }, leaves({ pins: [replaced] }));
  await byGm("scene", {}, leaves({ clocks: [{ ticks: 3 }] }));
  await byGm("editPin", { pin, at: 20, switches }, leaves({ pins: [{ daily: false, clock: "", switches }] }));
});

test("what the players come to know, and a second look", async () => {
  const { ann, byGm, gm, start, state } = await openWorld({ byDocument: true });
  await hide(gm, LIDO, INN, BANK, ROOK);
  const known = () => [LIDO, INN, BANK, ROOK].filter((uuid) => isKnown(ann, uuid));
  await start({ known: [INN] });
  expect(known()).toEqual([INN]);
  await byGm("showPlace", { place: BANK });
  expect(known()).toEqual([INN, BANK]);
  const revealed = { type: "revealed", text: "The gate is chained.", people: [ROOK], test: "", modifier: 0 };
  await byGm("reveal", { place: LIDO, entry: "gate", people: [ROOK], withTest: false }, { events: [revealed] });
  expect(known()).toContain(ROOK);

  const { uuid: handout } = await gm.settled(gm.global.JournalEntry.create({ name: "Letter" }));
  expect(isKnown(ann, handout)).toBe(false);
  await byGm("showHandout", { handout, name: "Letter" }, { events: [{ type: "handout", uuid: handout }] });
  expect(isKnown(ann, handout)).toBe(true);

  const kept = () => Object.values(state().adventure.kept);
  await byGm("look", { place: LIDO, at: 2 }, { dice: [2, 3, 4] });
  expect(kept()).toEqual(expect.arrayContaining([2, 70]));
  await byGm("look", { place: LIDO, at: 2, again: ["till"] }, { dice: [6, 5] });
  expect(kept()).toEqual(expect.arrayContaining([2, 110]));
  expect(kept()).not.toContain(70);
});

test("a night goes on until dawn or an interruption, and findBeds gives nobody a bed", async () => {
  const { given, gm, play, start } = await openWorld({ alone: true, generation: 14 });
  const heard = [];
  gm.global.Hooks.on("idleHours.scene", ({ at, kind }) => heard.push(`${kind} ${at}`));
  await start({ at: 10, members: [WREN] });
  await play(gm, "scene", { night: true }, leaves({ stack: { next: 13 } }, { type: "fullNight", who: WREN }));
  expect(heard).toEqual(["sleep 10", "sleep 11", "sleep 12"]);
  await given("end");

  await start({ at: 10, members: [BRAND], findBeds: true, pins: [{ id: "bell", at: 11, text: "A bell." }] });
  const stack = { next: 12, findBeds: true, members: [{ bed: "rough" }] };
  await play(gm, "scene", { night: true }, leaves({ stack }, { type: "pin", text: "A bell." }));
});
