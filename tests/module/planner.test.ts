import { expect, test } from "vitest";
import { guestIn } from "./support.ts";

test("the planner counts a hosted character's work, once their money is known and unless it is time only", async () => {
  const { gm } = await guestIn("host");
  const actor = await gm.make({ type: "wayfarer", system: { marks: 1, rations: 0 } });
  await gm.play("start", { name: "The Prince", members: [actor.uuid] });
  gm.global.getComputedStyle = () => ({ fontSize: "16px" });
  const opened = new Promise((resolve) => {
    gm.global.foundry.applications.api.ApplicationV2.prototype.render = async function () {
      resolve(this);
    };
  });
  void gm.api.open("planner");
  const planner = await gm.settled(opened);
  const budget = async () => (await gm.settled(planner._prepareContext({}))).spec.view.budget;

  expect(await budget()).toBe("");
  await gm.pick({ moneyField: "system.marks", foodField: "system.rations" });
  expect(await budget()).toBe("To pay their way, they must work for 2 scenes.");
  await gm.pick({ rules: "time" });
  expect(await budget()).toBe("");
});
