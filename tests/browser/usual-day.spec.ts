import { character, command, newWorld, open, submit, tick, tracker } from "./support/play.ts";
import { expect, test } from "./support/table.ts";

test("a GM lays out a day by mouse and by keyboard, and the tracker follows it @release", async ({ table }) => {
  const gm = await newWorld(table, "usual-day");
  await character(gm, "kid", "Wren");
  const stack = await tracker(gm);
  const start = await open(stack, "Start adventure");
  const radio = (name: string) => start.getByRole("radio", { name, exact: true });
  const chip = (slot: number) => start.locator(`[data-slot="${slot}"]`);
  await tick(start, "Lay out a day of its own");
  await start.getByRole("button", { name: "School day" }).click();
  await expect(radio("Morning (middle): School (Rest)")).toBeAttached();

  await chip(1).dragTo(chip(6));
  await expect(start).toContainText("a Meal straight after a Meal: Afternoon (late) and Evening (early).");
  await expect(start.locator(".idle-flawed")).toHaveCount(2);
  await start.getByRole("button", { name: "Earlier" }).focus();
  await gm.keyboard.press("Enter");
  await expect(radio("Afternoon (middle): Meal")).toBeChecked();
  await expect(start.locator(".idle-flawed")).toHaveCount(0);

  await radio("Afternoon (middle): Meal").focus();
  await gm.keyboard.press("ArrowLeft");
  await expect(start.getByLabel("Its own name")).toHaveValue("School");
  await start.getByLabel("Its own name").fill("<b>Choir</b>");
  await expect(chip(4)).toHaveText("<b>Choir</b>");
  await chip(3).click();
  await expect(start.getByLabel("Its own name")).toHaveValue("School");
  await submit(start);

  await expect(stack.getByRole("img", { name: "Afternoon (early): <b>Choir</b>" })).toBeVisible();
  await expect(stack.locator(".idle-pile i").last()).toHaveAttribute("data-kind", "encounter");
  await command(gm, "scene");
  await stack.getByRole("button", { name: /^School/ }).click();
  await expect(stack.getByRole("heading", { name: "School Morning" })).toBeVisible();
});
