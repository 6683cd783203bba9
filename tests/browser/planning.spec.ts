// prettier-ignore
import {
  button, card, character, clocksOn, close, command, configure, create, dialog, expectNow, expectState, expectTrack,
  group, mark, member, more, movingTheStack, newWorld, nextScenes, open, openSheet, option, play, press, reach, select,
  sidebar, slider, submit, tick, tracker, windowOf, withFirstRules, write,
} from "./support/play.ts";
import { expect, type Table, test } from "./support/table.ts";

const world = "planning";

/** Wren's adventure, with a deadline at the end of its first day. */
async function running(table: Table) {
  const gm = await withFirstRules(await newWorld(table, world));
  const wren = await character(gm, "kid", "Wren", { player: "player1", state: { dots: { prowl: 2 } } });
  await command(gm, "start", { name: "The Lost Kite", members: [wren], deadline: 12 });
  return { gm, wren, stack: await tracker(gm) };
}

test("the planner proposes a deadline, checks another, and moves it", async ({ table }) => {
  const gm = await withFirstRules(await newWorld(table, world));
  await character(gm, "kid", "Wren");
  const stack = await tracker(gm);
  const planner = await open(stack, "Deadline planner");
  await write(planner, "Encounters needed", "many");
  await expect(planner).toContainText("Encounters needed must be a whole number from 0 to 100.");
  await write(planner, "Encounters needed", 5);
  await write(planner, "Extra for distractions", 3);
  await expect(planner).toContainText("10 Encounters, spares included, fit by Day 2, Afternoon (late).");
  await tick(planner, "Easy");
  await expect(planner).toContainText("12 Encounters, spares included, fit by Day 2, Evening (late).");
  await expect(planner.getByRole("img", { name: "Encounter" })).toHaveCount(12);
  await submit(planner);
  await submit(dialog(gm, "Start adventure"));
  await expect(stack).toContainText("21 scenes to the deadline, with 12 Encounters");

  const checking = await open(await tracker(gm), "Deadline planner");
  await tick(checking, "Check a deadline");
  await write(checking, "Day", 1);
  await select(checking, "When", "Night (late):");
  await expect(option(checking, "Keeping full nights 6 Encounters · No cost")).toBeChecked();
  await expect(checking).toContainText("At no cost, with naps 8 Encounters · No cost");
  await expect(checking).toContainText("Flat out 12 Encounters · 5 losses, fatigue up to 10");
  await tick(checking, "Flat out");
  await expect(checking.getByRole("img", { name: "Encounter" })).toHaveCount(12);
  await submit(checking);
  await expect(stack).toContainText("12 scenes to the deadline, with 6 Encounters");
});

test("a player pencils a plan, and the GM plays some and discards the rest", async ({ table }) => {
  const { gm, wren, stack } = await running(table);
  const player = await table.seat("player1", { world });
  const plan = await open(await tracker(player), "Pencil and forecast");
  for (const count of [1, 2, 3]) {
    await press(plan, "Encounter");
    await expect(plan.getByRole("group")).toHaveCount(count);
  }
  await expect(group(plan, "Day 1, Morning (early)").getByRole("listitem")).toHaveText([
    "Missed Meal",
    "1 Hour (loss)",
  ]);
  await expect(group(plan, "Day 1, Morning (late)")).toContainText("Fatigue 1");
  await expect(plan).toContainText("Time to spare after this plan 9 scenes");
  await expect(button(plan, "Play:")).toHaveCount(0);
  await expectState(gm, wren, { idle: 0 });

  const pencilled = await open(await tracker(gm), "Pencil and forecast");
  await movingTheStack(gm, () => press(pencilled, "Play: Encounter"));
  await expect(plan.getByRole("group")).toHaveCount(2);
  await expectState(player, wren, { idle: 1 });
  await press(pencilled, "Discard the plan");
  await expect(plan.getByRole("group")).toHaveCount(0);
  await expect(stack).toContainText("11 scenes to the deadline");
});

test("timed events, hidden clocks and a hidden deadline are kept from players until their time @release", async ({
  table,
}) => {
  const { gm, stack } = await running(table);
  const player = await table.seat("player1", { world });
  const watched = await tracker(player);

  const timetable = await open(stack, "Timetable");
  const pinning = await open(timetable, "Add an event on day 1, Morning");
  await write(pinning, "Text", "The ice-cream van arrives.");
  await select(pinning, "When", "Morning (middle):");
  await submit(pinning);
  await expect(button(timetable, "The ice-cream van")).toHaveAttribute("data-tooltip-text", "Day 1, Morning (middle)");
  await close(timetable);

  const clocks = clocksOn(await tracker(gm));
  for (const [name, size] of [
    ["Find the kite", 5],
    ["The caretaker wakes", 3],
  ] as const) {
    const adding = await open(clocks, "Add a clock");
    await write(adding, "Name", name);
    await write(adding, "Segments", size);
    if (size === 3) await tick(adding, "Hidden from players");
    await submit(adding);
  }
  await mark(clocks, "The caretaker wakes", 1);
  await expectTrack(clocks, "The caretaker wakes", "1 of 3");
  const moving = await open(await tracker(gm), "Goal and deadline");
  await write(moving, "Day", 2);
  await tick(moving, "Hidden from players");
  await submit(moving);
  await play(gm, "Meal");
  await expect(stack).toContainText("23 scenes to the deadline");
  await expect(watched.getByRole("img", { name: "Chips left today: 11" })).toBeVisible();
  await expect(watched).toContainText("Find the kite");
  await expect(watched).not.toContainText("to the deadline");
  expect(await player.content()).not.toMatch(/ice-cream|caretaker/);

  await play(gm, "Encounter");
  await expect(await card(player, "The ice-cream van arrives.")).toContainText("Day 1, Morning (middle)");
  const showing = await open(clocks, "Edit The caretaker wakes");
  await tick(showing, "Hidden from players");
  await submit(showing);
  const seen = clocksOn(await tracker(player));
  await expect(seen.getByRole("img", { name: "The caretaker wakes: 1 of 3" })).toBeVisible();

  const roll = await open(await openSheet(player, "Wren"), "Prowl");
  await more(roll);
  await tick(roll, "Great");
  await submit(roll, [6, 1]);
  const ticking = await open(await card(gm, "Full success"), "Tick a clock");
  await tick(ticking, "Find the kite");
  await submit(ticking);
  await tracker(player);
  await expect(seen.getByRole("img", { name: "Find the kite: 3 of 5" })).toBeVisible();
  await mark(clocksOn(await tracker(gm)), "Find the kite", 4);
  await slider(clocks, "Find the kite").press("ArrowRight");
  await expect(await card(player, "The clock is full: Find the kite")).toBeVisible();
  const removing = await open(clocks, "Edit Find the kite");
  await tick(removing, "Remove this clock");
  await submit(removing);
  await expect(watched).not.toContainText("Find the kite");
});

test("the story keeps scenes, places and notes under the world's weekdays, and becomes a journal entry", async ({
  table,
}) => {
  const { gm, stack } = await running(table);
  await create(gm, "Item", { name: "The Pier", type: "location", ownership: { default: 2 } });
  await configure(gm, async (form) => {
    await write(form, "Weekday names", " Gullday,Tideday , Kiteday");
    await option(form, "World time").check();
  });
  await submit(await open(await tracker(gm), "Set the clock"));
  await expectNow(stack, "Ready Morning Day 1, Gullday, 06:00–08:00", "Morning (early)");
  const time = () => gm.evaluate(() => Reflect.get(window, "game").time.worldTime);

  await select(stack, "Place of the next scene", "The Pier");
  await play(gm, "Encounter", "Rest");
  await expect.poll(time).toBe(8 * 3600);
  await movingTheStack(gm, () => press(stack, "Undo scene"));
  await expect.poll(time).toBe(6 * 3600);

  const story = await open(stack, "Casebook");
  const note = await open(story, "Add a note");
  await write(note, "Text", "Wren owes the gull <i>two</i> chips.");
  await submit(note);
  const told = /Encounter at The Pier[^]*Missed Meal[^]*Wren owes the gull <i>two<\/i> chips\./;
  await expect(story).toContainText(told);
  await expect(story).not.toContainText("Rest");
  await close(story);

  await submit(await open(await tracker(gm), "End adventure"));
  await press(await sidebar(gm, "Journal"), "The story of The Lost Kite");
  const journal = windowOf(gm, "The story of The Lost Kite");
  await expect(button(journal, "Day 1, Gullday")).toBeVisible();
  await expect(journal).toContainText(told);
  await expect(journal).toContainText("The adventure ends: The Lost Kite");
});

test("the GM overrules a forbidden scene, waives a loss, and changes who is there", async ({ table }) => {
  const { gm, wren, stack } = await running(table);
  await play(gm, "Meal");
  const meal = await reach(nextScenes(stack), "Meal");
  await expect(meal).toContainText("Wren has just eaten.");
  await expect(meal).toBeDisabled();
  await movingTheStack(gm, async () => submit(await open(stack, "Overrule")));
  await expect(await card(gm, "Forbidden Meal, overruled by the GM")).toContainText("A spare Meal for later today");

  for (let slot = 3; slot < 10; slot++) await command(gm, "scene");
  const adjusting = await open(await tracker(gm), "Split or adjust");
  await tick(adjusting, "Encounter");
  await tick(adjusting, "Waive losses");
  await submit(adjusting);
  await expect(await card(gm, "Missed Sleep, waived by the GM")).toContainText("Fatigue 1");
  await expectState(gm, wren, { idle: 0 });

  const otis = await character(gm, "kid", "Otis");
  await submit(await open(await tracker(gm), "Members"));
  await expect(member(stack, "Otis")).toContainText("Out playing");
  await expect(member(stack, "Otis")).not.toContainText("Fatigue");
  await press(await open(stack, "Members"), "Remove Wren");
  await expect(member(stack, "Wren")).toHaveCount(0);
  await play(gm, "Encounter");
  await expectState(gm, otis, { idle: 1 });
  await expectState(gm, wren, { idle: 0 });
});
