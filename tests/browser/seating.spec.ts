import { namesIn, seating } from "./support/friends.ts";
// prettier-ignore
import {
  button, card, close, command, dialog, enrol, member, newWorld, notices, open, option, press, sheet, sidebar, submit,
  tick, tracker, windowOf,
} from "./support/play.ts";
import { expect, test } from "./support/table.ts";

const world = "seating";

test("players who come after the sample each get a kid on the stack @release", async ({ table }) => {
  const gm = await newWorld(table, world);
  const welcome = await card(gm, "Welcome to Idle Hours");
  // How many actors there were whenever the tracker offered to start the sample.
  await gm.evaluate(`globalThis.offered = [];
    Hooks.on("renderCombatTracker", (_app, html) => html.innerHTML.includes("startPrepared") && offered.push(game.actors.size));
    Hooks.on("createFolder", () => ui.combat.render());`);
  await press(welcome, "Load the sample adventure");
  await close(sheet(gm, "Temi Oyelaran"));
  expect(await namesIn(gm, "actors")).toHaveLength(25);
  expect(await namesIn(gm, "items")).toHaveLength(17);
  expect(await gm.evaluate("offered")).not.toContain(0);

  await enrol(gm, "player1");
  await expect(notices(gm)).toContainText("Player 1 now plays Temi Oyelaran.");
  await press(await card(gm, "Welcome to Idle Hours"), "Make a kid for each player");
  await expect(notices(gm)).toContainText("Every player already has a kid.");
  for (const seat of ["player2", "player3", "player4"] as const) await enrol(gm, seat);
  await expect.poll(() => seating(gm)).toEqual(["Temi Oyelaran", "Roz Kowalczyk", "Haz Sandhu", "Winnie Lau"]);

  await test.step("with no ready kid left, a new one joins the stack", async () => {
    await gm.evaluate(`game.actors.getName("Winnie Lau").delete().then(() => undefined)`);
    await press(welcome, "Make a kid for each player");
    await close(sheet(gm, "Player 4's kid"));
    expect((await seating(gm))[3]).toBe("Player 4's kid");
  });

  await test.step("a ready kid is dropped on the tracker", async () => {
    await press(await sidebar(gm, "Compendiums"), /Ready kids/i);
    const stack = await tracker(gm);
    await button(windowOf(gm, /Ready kids/i), "Idris Pugh").dragTo(stack.getByRole("heading").first());
    await expect(member(stack, "Idris Pugh")).toBeVisible();
  });
});

test("a sample asks who will play it, and leaves nobody off the stack @release", async ({ table }) => {
  const gm = await newWorld(table, world);
  for (const seat of ["player1", "player2"] as const) await enrol(gm, seat);
  await press(await card(gm, "Welcome to Idle Hours"), "Make a kid for each player");
  await close(sheet(gm, "Player 1's kid"));
  const stack = await tracker(gm);
  const load = async (label: string, usual: string, chosen: string, names: string[]) => {
    const asking = await open(label.startsWith("Load") ? await card(gm, "Welcome to Idle Hours") : stack, label);
    await tracker(gm);
    await expect(option(asking, usual)).toBeChecked();
    await tick(dialog(gm), chosen);
    await submit(asking);
    if (chosen === "Our own") await expect(member(stack, names[0] ?? "")).toBeVisible();
    else await close(sheet(gm, names[0] ?? ""));
    expect(await seating(gm)).toEqual(names);
    await command(gm, "end");
  };
  await load("Load the sample adventure", "Our own", "Our own", ["Player 1's kid", "Player 2's kid"]);
  await load("Start High Water at Candlewick", "The ready ones", "The ready ones", ["Brannock Tarn", "Isaude Merrow"]);
  await load("Load the sample adventure", "The ready ones", "The ready ones", ["Temi Oyelaran", "Roz Kowalczyk"]);
  // The players' own kids are now its ready ones, so there is nothing to ask.
  await press(await card(gm, "Welcome to Idle Hours"), "Load the sample adventure");
  await expect(member(await tracker(gm), "Roz Kowalczyk")).toBeVisible();
  expect(await seating(gm)).toEqual(["Temi Oyelaran", "Roz Kowalczyk"]);
});
