import { expect, test } from "vitest";
import { guestIn } from "./support.ts";

async function party(rules: string) {
  const table = await guestIn("host");
  const { gm } = table;
  const actor = await gm.make({ type: "wayfarer", system: { vigour: { value: 9, max: 14 }, marks: 5, rations: 3 } });
  await gm.pick({ lossField: "system.vigour.value", moneyField: "system.marks", foodField: "system.rations", rules });
  await gm.play("start", { name: "The Prince", members: [actor.uuid], deadline: 24 });
  return { ...table, actor };
}

const HARD_DAY = ["meal", "meal", ...Array(6).fill("encounter"), "sleep", "sleep", "sleep", "sleep"];

test("with time only, any scene may follow any, and a hard day changes no sheet", async () => {
  const { gm, actors, actor } = await party("time");
  const before = actors();
  const told = [];
  for (const kind of HARD_DAY) told.push(...(await gm.play("scene", { kind })));
  expect(actors()).toEqual(before);
  expect(told.filter(({ who }) => who).map(({ type }) => type)).toEqual(["fullNight"]);
  expect(gm.api.state().adventure.stack.next).toBe(13);
  expect(gm.api.state().accounts.find(({ id }) => id === actor.uuid)?.lost ?? 0).toBe(0);
});

test("the full rules refuse that day, and fatigue lifts with the first scene of time only", async () => {
  const { gm } = await party("full");
  await gm.play("scene", { kind: "meal" });
  expect((await gm.send("scene", { kind: "meal" })).refusal.code).toBe("mealAfterMeal");
  for (let count = 0; count < 3; count++) await gm.play("scene", { kind: "encounter" });
  const inARow = () => gm.api.state().adventure.stack.members[0].counters.encounters;
  expect(inARow()).toBe(3);
  await gm.pick({ rules: "time" });
  const events = await gm.play("scene", { kind: "encounter" });
  expect(events.map(({ type }) => type)).toEqual(["scene"]);
  // This one is still counted, since work takes an Encounter.
  expect(inARow()).toBe(1);
});

test("a world's GMs are welcomed once, in a whisper that reads plainly with the module off", async () => {
  const { server, seat } = await guestIn("host");
  await seat("gm");
  const cards = server.records.ChatMessage;
  expect(cards.map(({ content }) => content)).toEqual(["<p>Welcome to Day Stack</p>"]);
  expect(cards[0].whisper).toHaveLength(1);
  expect(cards[0].type).toBe("base");
});
