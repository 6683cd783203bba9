// Somebody else's clock, unchanged, beside the system.
import { DIST } from "../../tools/paths.ts";
import { servePackages } from "../../tools/with-table.ts";
import { twoFriends, world } from "./support/friends.ts";
import { button, movingTheStack, open, play, press, submit, tracker } from "./support/play.ts";
import { expect, reload, test as base } from "./support/table.ts";

const checkout = process.env.SMALLTIME;

const test = base.extend({
  address: [
    async ({}, use) => {
      const served = await servePackages({ system: DIST, modules: [checkout] });
      await use(served.address);
      await served.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ address }, use) => use(address),
});

test.skip(!checkout, "Skipped: set SMALLTIME to a checkout of unsoluble/smalltime to run these.");

test("SmallTime's clock and our period agree, whichever is moved @release @both", async ({ table }) => {
  const { gm } = await twoFriends(table);
  await gm.evaluate(async () => {
    await Scene.create({ name: "The Green", active: true });
    await game.settings.set("idle-hours", "worldTime", true);
  });
  await reload(gm);
  const player = await table.seat("player1", { world });
  async function expectBoth(hour, period) {
    for (const page of [gm, player]) {
      await expect.poll(() => page.locator("#hourString, #minuteString").allTextContents()).toEqual(hour.split(":"));
      await expect((await tracker(page)).locator(".idle-now")).toContainText(period);
    }
  }
  const stack = await tracker(gm);
  const slideTo = (hour) => gm.locator("#timeSlider").fill(String(hour * 60));

  await play(gm, "Meal");
  await expectBoth("6:00 AM", "Morning");
  await play(gm, "Encounter", "Encounter", "Rest");
  await expectBoth("12:00 PM", "Afternoon");
  await movingTheStack(gm, () => press(stack, "Undo scene"));
  await expectBoth("10:00 AM", "Morning");

  // Its arrows are only glyphs, which the table does not draw. An hour is within the scene, and so asks nothing.
  await gm.locator("#increase-large").dispatchEvent("click");
  await expectBoth("11:00 AM", "Morning");
  await expect(button(stack, "Catch up")).toHaveCount(0);

  await slideTo(21);
  await submit(await open(stack, "Catch up"));
  await expectBoth("9:00 PM", "Evening");
  await expect(button(stack, "Catch up")).toHaveCount(0);
  await movingTheStack(gm, () => press(stack, "Undo"));
  await expect(button(stack, "Catch up")).toBeVisible();

  await slideTo(3);
  await submit(await open(stack, "Set the clock"));
  await expectBoth("10:00 AM", "Morning");
});
