import { expect, test } from "vitest";
import { guestIn } from "./support.ts";

const HOUR = 3600;

test.each([13, 14])("as %i, the module keeps to a clock that is in use, and to a host's rest", async (generation) => {
  const { gm, clock } = await guestIn("host", { generation });
  const { time } = gm.game;
  const actor = await gm.make({ type: "wayfarer", system: { vigour: { value: 9, max: 14 } } });
  await clock.pass(3000);
  await gm.settled(time.set({ day: 2, hour: 21 }));
  expect(gm.game.settings.get("day-stack", "worldTime")).toBe(true);
  const dusk = time.worldTime;
  const hours = () => 21 + (time.worldTime - dusk) / HOUR;

  const started = await gm.play("start", { name: "The Prince", members: [actor.uuid] });
  expect(started).toContainEqual(expect.objectContaining({ type: "timeOn", days: 1 }));
  expect([hours(), gm.api.state().adventure.stack.weekday]).toEqual([30, time.components.dayOfWeek]);
  await gm.play("undo");
  expect(hours()).toBe(21);

  await gm.play("start", { name: "The Prince", members: [actor.uuid], at: 8 });
  await gm.play("skipTo", { at: 10 });
  expect(hours()).toBe(22);
  await gm.play("scene", { night: true });
  await gm.settled(time.advance(8 * HOUR));
  await clock.pass(100);
  await gm.play("scene");
  expect([hours(), gm.api.state().adventure.stack.next]).toEqual([30, 14]);
});
