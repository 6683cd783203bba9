import { expect } from "vitest";
import { bothWays, BRAND, INN, LIDO, MOSS, PIP, WREN } from "./support/world.ts";

/** The adventure afterwards, and the events on the way. */
const leaves = (adventure, ...events) => ({ state: { adventure }, events });
const members = (...ids) => ({ stack: { members: ids.map((id) => ({ id })) } });

bothWays("start and end", async ({ byGm, gm, grow, keepLate, set }) => {
  const usual = { name: "Plain", first: 1, next: 1, deadline: null, deadlineHidden: false, weekday: 0, members: [] };
  const empty = { stack: usual, plan: [], pins: [], clocks: [] };
  await byGm("start", { name: "Plain" }, leaves(empty, { type: "started", name: "Plain" }));
  await byGm("end", {}, leaves(null, { type: "ended", name: "Plain" }));

  await grow({ kind: "job" });
  await set(WREN, "idle", 3);
  const { id: folder } = await gm.settled(gm.global.Folder.create({ name: "Town", type: "Item" }));
  const chosen = { name: "Regatta", deadline: 30, deadlineHidden: true, weekday: 4, folder };
  const pins = [{ id: "news", at: 6, text: "Thunder." }];
  const clocks = [{ id: "tide", name: "Tide", size: 6, hidden: true }];
  const stack = { ...chosen, first: 4, next: 4, chips: [], ...members(WREN, MOSS, BRAND).stack };
  await byGm(
    "start",
    { ...chosen, at: 4, members: [WREN, MOSS, BRAND], pins, clocks },
    {
      events: [
        { type: "started", name: "Regatta" },
        { type: "gained", who: WREN, gain: "bucks", count: 5 },
      ],
      state: { adventure: { stack, pins, clocks: [{ ...clocks[0], ticks: 0 }] }, [WREN]: { idle: 0, bucks: 5 } },
    },
  );

  await set(WREN, "idle", 3);
  await keepLate(MOSS, 2);
  await byGm(
    "end",
    {},
    {
      events: [
        { type: "idleCleared", who: WREN, hours: 3 },
        { type: "homecomingDue", who: MOSS },
      ],
      state: {
        adventure: null,
        [WREN]: { idle: 0, where: "out", lastAdventure: "Regatta" },
        [MOSS]: { where: "home", midnight: 2, question: "homecoming" },
      },
    },
  );
});

bothWays("scene: a usual day", async ({ byGm, set, start, state }) => {
  await start({ members: [WREN, BRAND], deadline: 12, pins: [{ id: "news", at: 1, text: "Thunder." }] });
  await set(BRAND, "provisions", 2);
  await set(BRAND, "wounds", 10);
  await set(WREN, "idle", 5);
  await byGm(
    "scene",
    { at: 1 },
    leaves(
      { stack: { next: 2, chips: ["meal"] } },
      { type: "scene", at: 1, kind: "meal", parties: [{ kind: "meal", place: "", members: [WREN, BRAND] }] },
      { type: "ate", who: WREN, means: "home" },
      { type: "ate", who: BRAND, means: "provision" },
      { type: "recovered", who: BRAND, count: 2 },
      { type: "pin", text: "Thunder." },
    ),
  );
  for (let at = 2; at < 12; at++) await byGm("scene", at < 10 ? {} : { each: [{ member: BRAND, bed: "given" }] });
  await byGm(
    "scene",
    {},
    {
      events: [
        { type: "fullNight", who: WREN },
        { type: "fullNight", who: BRAND },
        { type: "deadline", at: 12 },
        { type: "dawn", day: 2 },
      ],
      state: { [WREN]: { idle: 0 }, [BRAND]: { provisions: 0, wounds: 2 } },
    },
  );
  const day = "meal encounter encounter rest encounter encounter meal encounter encounter sleep sleep sleep";
  expect(state().adventure.stack).toMatchObject({ next: 13, chips: day.split(" ") });
});

bothWays("scene: losses, waivers, fatigue, credits and overruling", async ({ byGm, start }) => {
  await start();
  await byGm(
    "scene",
    { kind: "encounter", place: LIDO, each: [{ member: MOSS, waive: true }] },
    {
      events: [
        { type: "scene", kind: "encounter", parties: [{ place: LIDO, members: [WREN, MOSS, BRAND] }] },
        { type: "missed", who: WREN, scene: "meal" },
        { type: "cost", who: WREN, hours: 1, reason: "loss" },
        { type: "waived", who: MOSS, scene: "meal" },
        { type: "missed", who: BRAND, scene: "meal" },
        { type: "drained", who: BRAND, count: 1 },
      ],
      state: { [WREN]: { idle: 1 }, [MOSS]: { idle: 0 }, [BRAND]: { drained: 1 } },
    },
  );
  await byGm("removeMember", { actor: MOSS }, leaves(members(WREN, BRAND), { type: "left", who: MOSS }));
  await byGm("removeMember", { actor: BRAND });
  await byGm("scene");
  await byGm("scene", {}, { events: [{ type: "fatigue", who: WREN, count: 1 }] });
  await byGm("scene", { kind: "meal" }, { events: [{ type: "creditEarned", who: WREN, scene: "meal" }] });
  await byGm("scene", { kind: "meal", overrule: true }, { events: [{ type: "overruled", who: WREN, scene: "meal" }] });
  await byGm("scene");
  await byGm("scene", { kind: "rest" }, { events: [{ type: "creditSpent", who: WREN, scene: "meal" }] });
  await byGm("scene");
  await byGm("scene");
  await byGm(
    "scene",
    { kind: "rest", waive: true },
    {
      events: [{ type: "waived", who: WREN, scene: "sleep" }],
      state: { [WREN]: { idle: 1 } },
    },
  );
  await byGm("addMember", { actor: PIP }, leaves(members(WREN, PIP), { type: "joined", who: PIP }));
});

bothWays("scene: every means and bed, and each member's own", async ({ byGm, given, set, start }) => {
  await start({ at: 7, members: [WREN, MOSS, PIP, BRAND] });
  await set(WREN, "snacks", 1);
  await set(MOSS, "bucks", 3);
  await set(BRAND, "provisions", 1);
  await set(BRAND, "gold", 6);
  const diners = [
    { member: MOSS, means: "eatery", place: INN },
    { member: PIP, means: "home" },
    { member: BRAND, means: "provision" },
  ];
  await byGm(
    "scene",
    { means: "snack", each: diners },
    {
      events: [
        {
          type: "scene",
          parties: [
            { place: "", members: [WREN, PIP, BRAND] },
            { place: INN, members: [MOSS] },
          ],
        },
        { type: "ate", who: WREN, means: "snack" },
        { type: "ate", who: MOSS, means: "eatery" },
        { type: "paid", who: MOSS, money: 2 },
        { type: "ate", who: PIP, means: "home" },
        { type: "ate", who: BRAND, means: "provision" },
      ],
      state: { [WREN]: { snacks: 0 }, [MOSS]: { bucks: 1 }, [BRAND]: { provisions: 0, gold: 6 } },
    },
  );
  await byGm(
    "scene",
    { each: [{ member: BRAND, kind: "rest" }] },
    {
      events: [{ type: "scene", parties: [{ kind: "encounter" }, { kind: "rest", members: [BRAND] }] }],
    },
  );
  await given("scene");

  const sleepers = [
    { member: MOSS, bed: "own" },
    { member: PIP, bed: "rough" },
    { member: BRAND, bed: "lodging", place: INN },
  ];
  await byGm(
    "scene",
    { bed: "friend", each: sleepers },
    {
      events: [
        { type: "slept", who: WREN, bed: "friend" },
        { type: "slept", who: MOSS, bed: "own" },
        { type: "slept", who: PIP, bed: "rough" },
        { type: "paid", who: BRAND, money: 5 },
        { type: "slept", who: BRAND, bed: "lodging" },
      ],
    },
  );
  await given("scene");
  await byGm("scene", {}, { events: [{ type: "roughNight", who: PIP }], state: { [BRAND]: { gold: 1 } } });
});

bothWays("moveDeadline, pencil, pin, unpin and note", async ({ ben, byGm, play, start, state }) => {
  await start({ at: 3 });
  await byGm("moveDeadline", { deadline: 20, hidden: true }, leaves({ stack: { deadline: 20, deadlineHidden: true } }));
  await byGm("moveDeadline", {}, leaves({ stack: { deadline: null, deadlineHidden: false } }));

  const plan = [
    { at: 3, kind: "encounter", place: LIDO },
    { at: 4, kind: "rest", place: "" },
  ];
  await play(ben, "pencil", { scenes: [{ kind: "encounter", place: LIDO }, { kind: "rest" }] }, leaves({ plan }));
  await play(ben, "pencil", {}, leaves({ plan: [] }));

  const pin = await byGm("pin", { at: 5, text: "Thunder." });
  expect(state().adventure.pins).toMatchObject([{ id: pin, at: 5, text: "Thunder." }]);
  await byGm("unpin", { pin }, leaves({ pins: [] }));
  await byGm("note", { text: "The cat knows." }, { events: [{ type: "note", text: "The cat knows." }] });
});

bothWays("addClock, tickClock, setClock, hideClock and removeClock", async ({ byGm, start, state }) => {
  await start();
  const clock = await byGm("addClock", { name: "Tide", size: 6, hidden: true });
  expect(state().adventure.clocks).toMatchObject([{ id: clock, name: "Tide", size: 6, ticks: 0, hidden: true }]);
  await byGm("hideClock", { clock }, leaves({ clocks: [{ hidden: false }] }));
  await byGm("tickClock", { clock }, leaves({ clocks: [{ ticks: 1 }] }));
  await byGm("tickClock", { clock, by: 9 }, leaves({ clocks: [{ ticks: 6 }] }, { type: "clockFull", name: "Tide" }));
  await byGm("tickClock", { clock, by: -2 }, leaves({ clocks: [{ ticks: 4 }] }));
  await byGm("setClock", { clock, value: 2 }, leaves({ clocks: [{ ticks: 2 }] }));
  await byGm("hideClock", { clock, hidden: true }, leaves({ clocks: [{ hidden: true }] }));
  await byGm("removeClock", { clock }, leaves({ clocks: [] }));
  await byGm("addClock", { name: "Storm", size: 4 }, leaves({ clocks: [{ name: "Storm", hidden: false }] }));
});

bothWays("look and reveal", async ({ byGm, start, state }) => {
  await start();
  const drawn = [{ entry: "gate", text: "The keeper", uuid: "" }];
  const kept = () => Object.values(state().adventure.kept);
  await byGm("look", { place: LIDO, at: 2, drawn }, { dice: [2, 3, 4] });
  const first = kept();
  expect(first).toEqual(expect.arrayContaining([expect.objectContaining({ text: "The keeper" }), 2, 70]));
  await byGm("look", { place: LIDO, at: 2 }, { dice: [6, 6, 6] });
  expect(kept()).toEqual(first);

  const gate = { text: "The gate is chained.", names: ["Mr Quill"], test: "Climb", modifier: -2 };
  await byGm(
    "reveal",
    { place: LIDO, entry: "gate", names: ["Mr Quill"] },
    {
      events: [{ type: "revealed", place: LIDO, ...gate }],
    },
  );
  await byGm(
    "reveal",
    { place: LIDO, text: "It smells of chlorine." },
    {
      events: [{ type: "revealed", place: LIDO, text: "It smells of chlorine.", names: [] }],
    },
  );
});
