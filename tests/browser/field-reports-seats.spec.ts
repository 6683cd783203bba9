// Faults that users of other systems met with cards and with several people at once, restated for this game.
import type { Locator, Page } from "@playwright/test";
import { timesTold, twoFriends, world } from "./support/friends.ts";
// prettier-ignore
import {
  button, card, character, close, command, dialog, expectState, expectTrack, mark, notices, open, openSheet, play,
  press, saved, sidebar, state, submit, tick, tracker,
} from "./support/play.ts";
import { lastMessage } from "./support/stage.ts";
import { expect, loadDice, reload, test, writesDuring } from "./support/table.ts";

const clocks = [{ id: "tide", name: "Tide", size: 8 }];

async function twice(control: Locator, dice: number[] = []) {
  await loadDice(control.page(), dice);
  await control.page().bringToFront();
  await control.dblclick();
}

test("after a reload, each card button pressed twice quickly pays once or says why not @release", async ({ table }) => {
  const { gm, wren, otis } = await twoFriends(table, { clocks });
  await loadDice(gm, [4, 4]);
  for (const attempt of ["The wall", "The gate"]) await command(gm, "action", { kid: wren, action: "prowl", attempt });
  await command(gm, "spend", { kid: otis, hours: 1 });
  await reload(gm);

  for (const label of ["Resist", "Protect", "Tick a clock"]) {
    const rolled = await card(gm, label === "Resist" ? "The wall" : "The gate");
    await twice(button(rolled, label));
    await expect(gm.locator(".idle-panel")).toHaveCount(1);
    await twice(dialog(gm).locator("[type=submit]"), label === "Resist" ? [4, 4] : []);
    await expect(gm.locator(".idle-panel")).toHaveCount(0);
    await expect(button(rolled, "Resist")).toHaveCount(0);
    await expect(button(rolled, "Protect")).toHaveCount(0);
  }
  const again = await open(await card(gm, "The gate"), "Tick a clock");
  await expect(again).toContainText("That has already been done from this card.");
  await close(again);
  await expectState(gm, wren, { idle: 2 });
  expect([await timesTold(gm, "resist"), await timesTold(gm, "protects")]).toEqual([1, 1]);
  // Standard effect is two ticks.
  expect((await state(gm)).adventure.clocks[0].ticks).toBe(2);

  await command(gm, "spend", { kid: otis, hours: 11 });
  await reload(gm);
  await twice(button(await card(gm, "Called home"), "Stay out"));
  await expectState(gm, otis, { where: "late", idle: 10, midnight: 2, question: null });
  await command(gm, "goHome", { kid: otis });
  await reload(gm);
  await twice(button(await card(gm, "is waiting up"), "Roll the homecoming"), [4, 1, 1, 1]);
  await expectState(gm, otis, { grounded: true, cares: 1 });

  await command(gm, "spend", { kid: wren, hours: 3 });
  await reload(gm);
  await twice(button(await card(gm, "3 Hours"), "Undo"));
  await expect(await card(gm, "3 Hours")).toContainText("Undone");
  await expectState(gm, wren, { idle: 2 });
  expect([await timesTold(gm, "stayed"), await timesTold(gm, "homecoming")]).toEqual([1, 1]);
});

test("after the kid is deleted, each card button is gone or says why not @release", async ({ table }) => {
  const { gm, wren, otis } = await twoFriends(table, { clocks });
  await loadDice(gm, [4]);
  await command(gm, "action", { kid: wren, action: "prowl", pushEffect: true });
  await command(gm, "spend", { kid: wren, hours: 11 });
  const [rolled, called] = [await card(gm, "Prowl"), await card(gm, "Called home")];
  await expect(button(called, "Stay out")).toBeVisible();
  await gm.evaluate(async (uuid) => {
    await Reflect.get(window, "foundry").utils.fromUuidSync(uuid).delete();
  }, wren);
  await expect(button(called, "Stay out")).toHaveCount(0);

  const before = await saved(gm, otis);
  await expect(button(rolled, "Resist")).toHaveCount(0);
  await expect(button(rolled, "Protect")).toHaveCount(0);
  await button(rolled, "A Care").press("Enter");
  await notices(gm).getByText("That character is not in this world").click();
  await expect(button(called, "Undo")).toHaveCount(0);
  await gm.keyboard.press("Shift+U");
  await expect(notices(gm)).toContainText(/no longer there|not in this world|deleted/);
  await reload(gm);
  await expect(await card(gm, "Prowl")).toContainText("Wren 2 Hours (push)");
  expect(await saved(gm, otis)).toEqual(before);
});

test("with two GMs and three players, making a kid, filling Cares and missing a meal each happen once @release", async ({
  table,
}) => {
  test.slow();
  const { gm, wren, otis } = await twoFriends(table);
  const seats = [gm];
  for (const seat of ["gm2", "player1", "player2", "player3"] as const) seats.push(await table.seat(seat, { world }));
  const [, second = gm, one = gm, , three = gm] = seats;

  const writes = await writesDuring(gm, async () => {
    const pip = await character(second, "kid", "Pip", { player: "player3" });
    const making = await open(await openSheet(three, "Pip"), "Make this kid");
    await tick(making, "The Boffin");
    await submit(making);
    const { perks } = (await state(three)).kids[pip];
    expect(perks.length).toBeGreaterThan(0);
    expect(new Set(perks.map(({ name }: { name: string }) => name)).size).toBe(perks.length);

    const wrens = await openSheet(one, "Wren");
    await mark(wrens, "Cares", 3);
    await press(wrens, "Mark a Care");
    await expectTrack(wrens, "Cares", "4 of 4");
    await play(second, "Encounter");
    for (const page of seats) await expect(await card(page, "Missed Meal")).toBeVisible();
  });
  for (const page of seats) {
    await expectState(page, wren, { cares: 4, idle: 1 });
    await expectState(page, otis, { idle: 1 });
    const counts = await Promise.all(["maturityDue", "scene"].map((type) => timesTold(page, type)));
    expect(counts).toEqual([1, 1]);
  }
  const made = (type: string) => writes.filter((write) => write.type === type && write.action === "create").length;
  expect([made("Actor"), made("ChatMessage")]).toEqual([1, 2]);
  expect(writes.filter(({ type }) => type === "Combat")).toHaveLength(1);
});

const gmIsGone = (page: Page) => page.waitForFunction(() => !Reflect.get(window, "game").users.activeGM);

test("when the GM drops before or during an assisted roll, nothing is charged twice or lost without a word @release", async ({
  table,
}) => {
  const { gm, wren, otis } = await twoFriends(table);
  await command(gm, "offerHelp", { kid: otis, friend: wren });
  const player = await table.seat("player1", { world });
  const roll = await open(await openSheet(player, "Wren"), "Prowl");
  await expect(roll.getByRole("heading", { name: "2 dice" })).toBeVisible();

  await gm.close();
  await gmIsGone(player);
  await press(roll, "Roll");
  await expect(notices(player)).toContainText("That needs a GM to be online. Nothing was changed.");
  await expectState(player, otis, { idle: 0, helping: wren });

  // This GM has charged the helper, and leaves before the card is posted.
  const leaving = await table.seat("gm", { world });
  await leaving.evaluate(() => {
    Reflect.get(window, "ChatMessage").implementation.create = () => new Promise(() => undefined);
  });
  await loadDice(player, [6, 2]);
  await press(roll, "Roll");
  await expectState(player, otis, { idle: 1 });
  await leaving.close();
  await expect(notices(player)).toContainText("The GM left before that was all saved.");

  const back = await table.seat("gm", { world });
  await expect(await card(player, "Help from Otis")).toContainText("Full success");
  await expectState(back, otis, { idle: 1, helping: "" });
  expect(await timesTold(back, "action")).toBe(1);
});

// Who may read the result, for each mode and roller.
const READERS = {
  public: { gm: ["gm", "one", "two"], one: ["gm", "one", "two"] },
  gm: { gm: ["gm"], one: ["gm", "one"] },
  blind: { gm: ["gm"], one: ["gm"] },
  self: { gm: ["gm"], one: ["one"] },
};

test("in every visibility mode, as GM and as player, no card gives the result to the wrong person @both @release", async ({
  table,
}) => {
  const { gm } = await twoFriends(table);
  const seats = { gm, one: await table.seat("player1", { world }), two: await table.seat("player2", { world }) };
  const sheets = { gm: await openSheet(gm, "Wren"), one: await openSheet(seats.one, "Wren") };
  const choose = async (page: Page, mode: string) =>
    (await sidebar(page, "Chat"))
      .getByLabel("Roll visibility")
      .selectOption(table.generation === 13 ? `${mode}roll` : mode);

  for (const [mode, byRoller] of Object.entries(READERS)) {
    for (const roller of ["gm", "one"] as const) {
      // The GM posts a player's card, and their own choice must not decide who sees it.
      await choose(gm, mode === "public" ? "blind" : "public");
      await choose(seats[roller], mode);
      await submit(await open(sheets[roller], "Prowl"), [5]);
      const id = await lastMessage(seats[roller]);
      for (const [name, page] of Object.entries(seats)) {
        const message = (await sidebar(page, "Chat")).locator(`[data-message-id="${id}"]`);
        const shows = /Partial|partial|data-face|kept/.test(await message.innerHTML());
        expect(shows, `${name} reading ${roller}'s ${mode} roll`).toBe(byRoller[roller].includes(name));
      }
    }
  }
  await expect(await open(await tracker(seats.two), "Casebook")).not.toContainText("Partial");
});
