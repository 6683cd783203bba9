import { expect, test } from "vitest";
import { presetDay } from "../../src/rules/day-stack/usual-day.ts";
import { guestIn } from "./support.ts";

const OWL = presetDay("owl", (chip) => chip);

async function twoDays(layout) {
  const { gm } = await guestIn("host");
  const actor = await gm.make({ type: "wayfarer", system: { vigour: { value: 14, max: 14 }, marks: 5, rations: 9 } });
  await gm.pick({ lossField: "system.vigour.value", moneyField: "system.marks", foodField: "system.rations" });
  await gm.play("start", { name: "Night Watch", members: [actor.uuid], findBeds: false, ...layout });
  const told = [];
  for (const kind of [...OWL.day, ...OWL.day]) told.push(...(await gm.play("scene", layout.day ? {} : { kind })));
  const count = (type) => told.filter((event) => event.type === type).length;
  return {
    missed: count("missed"),
    spares: count("creditSpent"),
    fatigue: count("fatigue"),
    nights: count("fullNight"),
    system: actor.system,
  };
}

test("a night owl's adventure plays its usual day at no cost but its Meals", async () => {
  const { system, ...counts } = await twoDays(OWL);
  expect(counts).toEqual({ missed: 0, spares: 0, fatigue: 0, nights: 2 });
  expect([system.vigour.value, system.marks, system.rations]).toEqual([14, 5, 5]);
});

test("the same scenes use up spare Sleeps and Meals in the Optimal Day", { tags: ["release"] }, async () => {
  expect((await twoDays({})).spares).toBeGreaterThanOrEqual(6);
});
