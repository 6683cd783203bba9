import { expect, test } from "vitest";
import { openWorld, WREN } from "../support/world.ts";

const kid = WREN;
const CHOICES = { kidNight: ["three", "none", "all"], curfew: ["on", "off"], remember: ["on", "off"] };

test("each is a world setting, with its values, and a saved world has the first release's rules", async () => {
  const { gm, setting, state } = await openWorld({ alone: true });
  const { settings } = gm.game;
  expect(state().options).toMatchObject({ kidNight: "all", curfew: "off", remember: "off" });
  expect(settings.settings.get("idle-hours.darkness")).toMatchObject({ scope: "world", default: false });
  for (const [key, values] of Object.entries(CHOICES)) {
    const { scope, choices } = settings.settings.get(`idle-hours.${key}`);
    expect([scope, Object.keys(choices)], key).toEqual(["world", expect.arrayContaining(values)]);
    for (const value of values) {
      await setting(key, value);
      expect([settings.get("idle-hours", key), state().options[key]], key).toEqual([value, value]);
    }
  }
});

test("kidNight, and remember when it is off", async () => {
  const { given, gm, play, set, setting, start } = await openWorld({ alone: true });
  await setting("remember", "off");
  for (const [value, idle] of Object.entries({ all: 0, three: 4, none: 7 })) {
    await setting("kidNight", value);
    await start({ at: 10, members: [kid] });
    await set(kid, "idle", 7);
    await play(gm, "scene", { night: true }, { state: { [kid]: { idle } } });
    await given("end");
  }
  expect(gm.api.state().kids[kid].memories).toEqual([]);
});

test("curfew, and curfewOwed", async () => {
  const { gm, play, setting, start } = await openWorld({ alone: true });
  const leaves = (after) => ({ state: { [kid]: after } });
  await start({ at: 10, members: [kid] });
  await setting("curfew", "off");
  await play(gm, "scene", { kind: "rest" }, leaves({ idle: 1, question: null, curfewOwed: 0 }));
  await setting("curfew", "on");
  await play(gm, "scene", { kind: "rest" }, leaves({ idle: 1, question: "call", owed: 1, curfewOwed: 1 }));
  await play(gm, "charge", { kid, hours: 2 }, leaves({ owed: 3, curfewOwed: 1 }));
  await play(gm, "answerCall", { kid, answer: "stay" }, leaves({ idle: 3, midnight: 1, owed: 0, curfewOwed: 0 }));
});
