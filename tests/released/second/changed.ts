// The breaks that CHANGELOG.md lists under 2.0.0, each with its upgrade step. These hold what 2.0.0 answers.
import { expect, test } from "vitest";
import { host } from "../support/host.ts";
import { BANK, BRAND, openWorld, WREN } from "../support/world.ts";
import { openGuest } from "./support/guest.ts";

const kid = WREN;

// Before, a new world had the curfew on, and DEFAULT_OPTIONS and the settings' defaults were `all`, `off` and `off`.
test("the defaults are one set", async () => {
  const { api, game } = await host()("gm");
  const defaults = { kidNight: "three", curfew: "off", remember: "on" };
  expect([api.state().options, api.rules.DEFAULT_OPTIONS]).toMatchObject([defaults, defaults]);
  for (const [key, usual] of Object.entries(defaults)) {
    expect(game.settings.settings.get(`idle-hours.${key}`).default, key).toBe(usual);
  }
});

// Before, it left every consequence waiting.
test("resist with no consequence settles the newest, unless it is unlisted", async () => {
  const { given, gm, play } = await openWorld({ alone: true });
  const older = { id: await given("consequence", { kid, kind: "care" }) };
  const newer = { id: await given("consequence", { kid, kind: "hours" }) };
  const leaves = (...consequences) => ({ dice: [6, 6], state: { [kid]: { consequences } } });
  await play(gm, "resist", { kid, attribute: "first" }, leaves(older));
  await gm.settled(gm.api.undo());
  await play(gm, "resist", { kid, attribute: "first", unlisted: true }, leaves(older, newer));
});

// Before, they only changed who was on the stack.
test("addMember gives a kid the adventure's start, and removeMember its end", async () => {
  const { gm, grow, play, set, start } = await openWorld({ alone: true });
  await grow({ kind: "job" });
  await start({ members: [] });
  await play(gm, "addMember", { actor: kid }, { state: { [kid]: { bucks: 5 } } });
  await set(kid, "idle", 3);
  await play(gm, "removeMember", { actor: kid }, { state: { [kid]: { idle: 0, lastAdventure: "Summer" } } });
});

/** The darkness at Night, with the setting off and then on, of an active scene and of one whose box is ticked. */
async function darknessIn(namespace, gm) {
  const { Scene } = gm.global;
  const scenes = [
    await gm.settled(Scene.create({ name: "Cellar", active: true })),
    await gm.settled(Scene.create({ name: "Beach", flags: { [namespace]: { followsPeriod: true } } })),
  ];
  const levels = [];
  await gm.settled(gm.api.commands.start({ name: "Night", at: 10 }));
  for (const value of [false, true]) {
    await gm.settled(gm.game.settings.set(namespace, "darkness", value));
    await gm.settled(gm.api.commands.scene());
    levels.push(scenes.map(({ environment }) => environment.darknessLevel));
  }
  return levels;
}

// Before, it dimmed whichever scene was active.
test("darkness dims only the scenes that ask for it, in both packages", async () => {
  const levels = [
    [0, 0],
    [0, 0.8],
  ];
  expect(await darknessIn("idle-hours", await host()("gm"))).toEqual(levels);
  expect(await darknessIn("day-stack", (await openGuest("host", { type: "wayfarer" })).gm)).toEqual(levels);
});

// Before, the adventure was gone, and its fatigue stayed.
test("deleting the module's In play ends the adventure as End does", async () => {
  const { actor, clock, gm, scenes, start } = await openGuest("fighting", { type: "character" });
  await start({ at: 2 });
  await scenes("encounter", "encounter", "encounter");
  expect(actor.items.size).toBe(1);
  await gm.settled(gm.game.journal.find(({ name }) => name.includes("In play")).delete());
  await clock.pass(1000);
  expect([gm.api.state().adventure, actor.items.size]).toEqual([null, 0]);
});

// Before, a loss took a field all the way to its end.
test("a loss stops one short of its field's end", async () => {
  const rising = await openGuest("host", { type: "wayfarer", system: { weariness: 2 } });
  await rising.gm.pick({ lossField: "system.weariness", lossDirection: "up" });
  const falling = await openGuest("fighting", {
    type: "character",
    system: { characteristics: { stamina: { value: 2 } } },
  });
  for (const { start, scenes } of [rising, falling]) {
    await start({ at: 10 });
    await scenes("rest", "rest");
  }
  expect([rising.actor.system.weariness, falling.actor.system.characteristics.stamina.value]).toEqual([2, 1]);
});

// Before, they were refused with `noCredit`.
test("someone above every tier borrows on the highest, and only a lender with no tier gives no credit", async () => {
  const { gm, play, set } = await openWorld({ alone: true });
  const loan = { actor: BRAND, place: BANK, money: 10 };
  await set(BRAND, "socialClass", 6);
  await play(gm, "borrow", loan, { events: [{ type: "borrowed", who: BRAND, money: 10, owed: 12 }] });
  const data = { name: "Miser", type: "location", system: { lender: { on: true } } };
  const { uuid: place } = await gm.settled(gm.global.Item.create(data));
  expect(gm.api.preview({ type: "borrow", ...loan, place }).refusal).toMatchObject({ code: "noCredit", who: BRAND });
});

// Before, a `start` that said nothing gave them a bed, and no Meal but at an eatery.
test.each([
  [{}, "town", 7],
  [{ findBeds: false }, "given", 9],
])("heroes pay their way, unless findBeds is given: %j", async (terms, bed, gold) => {
  const { given, set, start, state } = await openWorld({ alone: true });
  for (const [track, value] of Object.entries({ gold: 9, provisions: 0, socialClass: 1 }))
    await set(BRAND, track, value);
  await start({ at: 9, members: [BRAND], ...terms });
  for (const kind of ["meal", "sleep"]) await given("scene", { kind });
  expect(state()).toMatchObject({ [BRAND]: { gold }, adventure: { stack: { members: [{ bed }] } } });
});
