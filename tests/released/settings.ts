import { expect, test } from "vitest";
import { host } from "./support/host.ts";
import { BANK, BRAND, openWorld, WREN } from "./support/world.ts";

const kid = WREN;
const CHOICES = {
  actionSet: ["blades", "sunlight"],
  chore: ["all", "roll"],
  growingUp: ["drift", "care", "off"],
  kidFatigue: ["full", "one"],
  fullNight: ["four", "all"],
};

test("each is a world setting, with its default and values", async () => {
  const { ann, setting } = await openWorld();
  const values = { ...CHOICES, midnight: [6, 1, 12], weekdays: ["", "Sun, Moon"], worldTime: [false, true] };
  for (const [key, [usual, ...others]] of Object.entries(values)) {
    const registered = ann.game.settings.settings.get(`idle-hours.${key}`);
    expect([registered.scope, ann.game.settings.get("idle-hours", key)], key).toEqual(["world", usual]);
    if (key in CHOICES) expect(Object.keys(registered.choices)).toEqual(expect.arrayContaining(CHOICES[key]));
    for (const value of others) {
      await setting(key, value);
      expect(ann.game.settings.get("idle-hours", key), key).toBe(value);
    }
  }
  const options = { actionSet: "sunlight", chore: "roll", growingUp: "off", kidFatigue: "one", fullNight: "all" };
  expect(ann.api.state().options).toMatchObject({ ...options, midnight: 12, week: 2 });
});

test("actionSet", async () => {
  const { gm, play, refused, set, setting } = await openWorld({ alone: true });
  await set(kid, "dots", 2, "sneak");
  await setting("actionSet", "sunlight");
  await refused(gm, "action", { kid, action: "prowl" }, { code: "notInSet" });
  await play(
    gm,
    "action",
    { kid, action: "sneak", position: "desperate" },
    {
      events: [
        { type: "action", roll: { size: 2 } },
        { type: "xp", track: "second" },
      ],
    },
  );
});

test("chore", async () => {
  const { gm, play, set, setting } = await openWorld({ alone: true });
  await setting("chore", "roll");
  await set(kid, "midnight", 5);
  await play(
    gm,
    "chore",
    { kid },
    {
      dice: [2, 6],
      events: [
        { type: "choreRoll", who: kid, roll: { size: 0, kept: 2 } },
        { type: "midnightCleared", hours: 2 },
      ],
      state: { [kid]: { midnight: 3 } },
    },
  );
});

test("growingUp", async () => {
  const { gm, grow, play, set, setting } = await openWorld({ alone: true });
  await grow({ kind: "reasoned" });
  const drifted = [{ type: "drifted", who: kid }];
  for (const [value, after, events] of [
    ["drift", { growing: 0, cares: 0 }, drifted],
    ["off", { growing: 5, cares: 0 }, []],
    ["care", { growing: 0, cares: 1 }, drifted],
  ]) {
    await setting("growingUp", value);
    await set(kid, "growing", 5);
    await play(gm, "action", { kid, action: "prowl", tags: [0] }, { events, state: { [kid]: after } });
  }
});

test("kidFatigue", async () => {
  const { given, gm, play, setting, start } = await openWorld({ alone: true });
  await start({ at: 2 });
  for (let scenes = 0; scenes < 4; scenes++) await given("scene", { kind: "encounter" });
  const rolls = (size) =>
    play(gm, "action", { kid, action: "prowl" }, { events: [{ type: "action", roll: { size } }] });
  await rolls(-2);
  await setting("kidFatigue", "one");
  await rolls(-1);
});

test.each([
  ["four", 6],
  ["all", 0],
])("fullNight %s", async (value, wounds) => {
  const { given, set, setting, start, state } = await openWorld({ alone: true });
  await setting("fullNight", value);
  await set(BRAND, "wounds", 10);
  await start({ at: 10 });
  for (let sleeps = 0; sleeps < 3; sleeps++) await given("scene", { bed: "given" });
  expect(state()[BRAND].wounds).toBe(wounds);
});

test("midnight", async () => {
  const { keepLate, setting, state } = await openWorld({ alone: true });
  await setting("midnight", 2);
  await keepLate(kid, 3);
  expect(state()[kid]).toMatchObject({ midnight: 2, where: "home", question: "homecoming" });
});

test("weekdays", async () => {
  const { gm, setting, start, state } = await openWorld({ alone: true });
  await start();
  // The bank is shut on weekday 6, which a week of three days never reaches.
  const openOnDaySeven = () => gm.api.rules.isOpen(state(), BANK, 74);
  expect(openOnDaySeven()).toBe(false);
  await setting("weekdays", "Sun, Moon, Star");
  expect(openOnDaySeven()).toBe(true);
});

test("worldTime", async () => {
  const { given, gm, setting, start } = await openWorld({ alone: true });
  await start();
  await given("scene");
  expect(gm.game.time.worldTime).toBe(0);
  // The clock now keeps to the scene's own hour, as CHANGELOG.md says, and the scene in play is at 06:00.
  const dawn = await gm.settled(gm.game.time.advance(6 * 3600));
  await setting("worldTime", true);
  const scene = await given("scene");
  expect(gm.game.time.worldTime).toBe(dawn + 7200);
  await gm.settled(gm.api.undo(scene));
  expect(gm.game.time.worldTime).toBe(dawn);
});

test("a new world keeps the defaults once it has been welcomed, and a saved one its own rules", async () => {
  for (const [saved, rules] of [
    [false, { kidNight: "three", curfew: "off", remember: "on" }],
    [true, { kidNight: "all", curfew: "off", remember: "off" }],
  ]) {
    const seat = host({ saved });
    const ann = await seat("player1");
    expect(ann.api.state().options).toMatchObject(rules);
    // A GM who leaves at once has been welcomed, and has not yet migrated anything.
    await (await seat("gm")).leave();
    const gm = await seat("gm");
    await gm.settled(gm.api.commands.start({ name: "Summer" }));
    for (const { api } of [ann, gm]) expect(api.state().options).toMatchObject(rules);
    expect(gm.game.messages.filter(({ type }) => type === "welcome")).toHaveLength(saved ? 0 : 1);
  }
});
