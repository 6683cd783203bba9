// Faults that users of other systems met with trackers and time, restated for this game.
import type { Page } from "@playwright/test";
import { timesTold, twoFriends, world } from "./support/friends.ts";
// prettier-ignore
import {
  button, card, character, chooseAndLook, clocksOn, command, create, dialog, expectNow, expectState, mark, member,
  movingTheStack, nextScenes, notices, open, play, press, state, submit, tick, tracker, visitOf, withFirstRules,
} from "./support/play.ts";
import { sheetOf } from "./support/surfaces.ts";
import { expect, test } from "./support/table.ts";

const combat = (page: Page) => page.evaluate(() => Reflect.get(window, "game").combats.contents[0].toObject());
const nextSlot = async (page: Page) => (await state(page)).adventure.stack.next;

/** Core's controls are not drawn, so only a macro or a module can call these. */
const inherited = (page: Page, method: string, ...given: unknown[]) =>
  page.evaluate(
    async (call) => {
      await Reflect.get(window, "game").combats.contents[0][call.method](...call.given);
    },
    { method, given },
  );

test("a hidden deadline and a location's notes are not in a player's markup, tooltips or chat", async ({ table }) => {
  const { gm } = await twoFriends(table, {
    deadline: 32,
    clocks: [{ id: "plot", name: "Secret plot", size: 4, hidden: true }],
    pins: [{ id: "storm", at: 9, text: "Secret storm" }],
  });
  const system = { description: "Cold water.", notes: "Secret gnome", entries: [{ id: "key", text: "Secret key" }] };
  const lido = await create(gm, "Item", { type: "location", name: "The Lido", ownership: { default: 2 }, system });
  const player = await table.seat("player1", { world });
  const DEADLINE = /Day 3, Evening|to the deadline/;
  await expect(await tracker(player)).toContainText(DEADLINE);

  const moving = await open(await tracker(gm), "Goal and deadline");
  await tick(moving, "Hidden from players");
  await submit(moving);
  await chooseAndLook(gm, "The Lido");
  await expect(visitOf(gm)).toContainText("Secret gnome");
  await press(visitOf(gm).getByRole("region", { name: "Description" }), "Reveal");
  await play(gm, "Meal");
  await mark(clocksOn(await tracker(gm)), "Secret plot", 1);
  await command(gm, "pencil", { scenes: Array.from({ length: 40 }, () => ({ kind: "rest", place: lido })) });
  await expect(await card(player, "Meal at The Lido")).toBeVisible();

  await expect(await sheetOf(player, lido)).toContainText("Cold water.");
  await open(await tracker(player), "Pencil and forecast");
  await tick(dialog(player), "3");
  await expect(dialog(player).getByRole("group", { name: /^Day 3,/ })).toHaveCount(12);
  await expect(dialog(player)).not.toContainText(/deadline|Time to spare/i);
  for (const name of ["Casebook", "History"]) await open(await tracker(player), name);
  expect(await player.content()).not.toMatch(/Secret \w+/);
  expect(await (await tracker(player)).innerHTML()).not.toMatch(DEADLINE);
  expect(await player.content()).not.toContain("to the deadline");
  expect(await gm.content()).toMatch(/Secret gnome/);
  expect(await (await tracker(gm)).innerHTML()).toMatch(DEADLINE);
});

test("initiative, turns, rounds and the token's combat toggle do something sensible or are absent @both", async ({
  table,
}) => {
  const { gm } = await twoFriends(table);
  const stack = await tracker(gm);
  await expect(member(stack, "Wren")).toBeVisible();
  await expect(stack.getByRole("button", { name: /initiative|\bturn\b|\bround\b|combat/i })).toHaveCount(0);

  await play(gm, "Meal");
  const before = await combat(gm);
  const turns = ["nextTurn", "previousTurn", "nextRound", "previousRound"];
  for (const method of [...turns, "startCombat", "rollAll", "rollNPC", "rollInitiative"]) {
    await inherited(gm, method, []);
    const notice = notices(gm).getByText("A Day Stack has no rounds or initiative.");
    await notice.click();
    await expect(notice).toHaveCount(0);
  }
  await inherited(gm, "update", { round: 1, turn: 0 });
  expect(await combat(gm)).toEqual(before);

  // The practice table has no tokens, so these are what the toggle and its HUD would send.
  const pip = await character(gm, "kid", "Pip");
  await inherited(gm, "createEmbeddedDocuments", "Combatant", [{ actorId: pip.replace("Actor.", "") }]);
  await expect(member(stack, "Pip")).toBeVisible();
  expect(await combat(gm)).toMatchObject({ combatants: [], round: 0, turn: null });
  const left = await gm.evaluate(() => {
    const hud = document.createElement("form");
    hud.innerHTML = `<button data-action="combat"></button><button data-action="target"></button>`;
    Reflect.get(window, "Hooks").callAll("renderTokenHUD", {}, hud);
    return [...hud.querySelectorAll("button")].map(({ dataset }) => dataset.action);
  });
  expect(left).toEqual(["target"]);

  await inherited(gm, "endCombat");
  await expect(dialog(gm, "End adventure")).toContainText("The story is saved to the journal");
  expect(await nextSlot(gm)).toBe(2);
});

test("with the tracker docked and popped out, a click in either plays one chip and both update @release", async ({
  table,
}) => {
  const { gm } = await twoFriends(table);
  const docked = await tracker(gm);
  await press(gm, "Pop out the tracker");
  const popped = gm.locator(".application.idle-tracker");
  for (const [index, clicked] of [popped, docked, popped].entries()) {
    await press(nextScenes(clicked), index === 0 ? "Meal" : "Encounter");
    for (const each of [docked, popped]) {
      await expect(each.getByRole("img", { name: `Chips left today: ${11 - index}` })).toBeVisible();
    }
  }
  expect((await state(gm)).adventure.stack.chips).toEqual(["meal", "encounter", "encounter"]);
  await expect.poll(() => timesTold(gm, "scene")).toBe(3);
});

test("a player's scene across dawn goes through the GM or is refused, and is never half done @release", async ({
  table,
}) => {
  const { gm, wren } = await twoFriends(table, { at: 12 });
  await withFirstRules(gm);
  const player = await table.seat("player1", { world });
  const plan = await open(await tracker(player), "Pencil and forecast");
  await press(plan, "Encounter");
  await expect(plan.getByRole("group")).toContainText("Missed Sleep");
  await expect(button(player, "Play:")).toHaveCount(0);

  const before = await state(player);
  await player.evaluate(() => Reflect.get(window, "game").system.api.commands.scene());
  await expect(notices(player)).toContainText("Only the GM can do that.");
  expect(await state(gm)).toEqual(before);

  await play(gm, "Encounter");
  await expectNow(await tracker(player), "Encounter Night Day 1", "Morning (early)");
  await expectState(player, wren, { idle: 1 });
  await expect.poll(() => timesTold(player, "dawn")).toBe(1);
  expect(await state(player)).toEqual(await state(gm));
});

test("undoing each of 14 scenes restores the state before it, and a replay charges the missed meal once @release", async ({
  table,
}) => {
  const { gm, wren } = await twoFriends(table);
  const [M, E, R, S] = ["Meal", "Encounter", "Rest", "Sleep"] as const;
  // The second Rest takes the Meal's slot.
  const scenes = [M, E, E, R, E, E, R, E, E, S, S, S, M, E];
  const states = [];
  for (const scene of scenes) {
    states.push(await state(gm));
    await play(gm, scene);
  }
  const played = await state(gm);
  for (const earlier of states.toReversed()) {
    await movingTheStack(gm, (stack) => press(stack, "Undo scene"));
    expect(await state(gm)).toEqual(earlier);
  }
  await expect.poll(() => timesTold(gm, "scene")).toBe(0);

  await play(gm, ...scenes.slice(0, 9));
  await expectState(gm, wren, { idle: 1 });
  await play(gm, ...scenes.slice(9));
  expect(await state(gm)).toEqual(played);
  // Once for each kid.
  expect(await timesTold(gm, "missed")).toBe(2);
});
