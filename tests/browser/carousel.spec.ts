// Somebody else's combat tracker, unchanged, beside the system and beside the module.
import { DIST, DIST_MODULE } from "../../tools/paths.ts";
import { twoFriends, world } from "./support/friends.ts";
import { macro, play as playAsGuest, sit, testIn, WAYFARERS } from "./support/hosts.ts";
import { create, dialog, notices, play, press, state } from "./support/play.ts";
import { expect, reload } from "./support/table.ts";

const checkout = process.env.CAROUSEL;
const test = testIn(DIST, [checkout]);
const asGuest = testIn(WAYFARERS.system, [DIST_MODULE, checkout]);

test.skip(!checkout, "Skipped: set CAROUSEL to a checkout of theripper93/combat-tracker-dock to run these.");

// Its style sheet names one of Foundry's own pictures.
test.beforeEach(({ context }) => context.route("**/ui/denim075.png", (route) => route.fulfill({ status: 204 })));

const dockOf = (page) => page.locator("#combat-dock");
/** Its buttons are only glyphs, which the table does not draw. */
const push = (page, action) => dockOf(page).locator(`[data-action="${action}"]`).dispatchEvent("click");
const hasDock = (page) => page.evaluate(() => Boolean(ui.combatDock));

test("Carousel opens no dock over an adventure, and runs a real fight beside it @release", async ({ table }) => {
  const { gm, wren, otis } = await twoFriends(table);
  const player = await table.seat("player1", { world });
  await play(gm, "Meal");
  expect([await hasDock(gm), await hasDock(player)]).toEqual([false, false]);
  await reload(gm);
  expect(await hasDock(gm)).toBe(false);

  const before = await state(gm);
  const combatants = [wren, otis].map((uuid, index) => ({
    actorId: uuid.replace("Actor.", ""),
    initiative: 9 - index,
  }));
  await gm.evaluate((data) => void Combat.create(data), { combatants });
  const active = (page) => dockOf(page).locator(".combatant-portrait.active");
  await expect(dockOf(gm).locator(".combatant-portrait")).toHaveCount(2);
  await push(gm, "start-combat");
  await expect(active(gm)).toHaveCount(1);
  await push(gm, "next-turn");
  await expect.poll(() => player.evaluate(() => game.combat.combatant.actor.name)).toBe("Otis");
  await expect(active(player)).toHaveAttribute("data-combatant-id", await gm.evaluate(() => game.combat.combatant.id));
  // Carousel sorts its dock again 200 ms after a turn, and throws if the fight has ended by then.
  await gm.waitForTimeout(600);
  await push(gm, "end-combat");
  await press(gm.getByRole("dialog"), "Yes");
  for (const page of [gm, player]) await expect(dockOf(page)).toHaveCount(0);
  expect(await state(gm)).toEqual(before);
});

test("a Carousel that is forced open over an adventure plays, undoes and ends nothing @release", async ({ table }) => {
  const { gm } = await twoFriends(table);
  await play(gm, "Meal");
  const before = await state(gm);
  await gm.evaluate(async () => {
    await new CONFIG.combatTrackerDock.CombatDock(game.combats.contents[0]).render(true);
  });
  await push(gm, "reset");
  const turns = ["next-turn", "previous-turn", "next-round", "previous-round"];
  for (const action of [...turns, "start-combat", "roll-all", "roll-npc"]) {
    await push(gm, action);
    const notice = notices(gm).getByText("A Day Stack has no rounds or initiative.");
    await notice.click();
    await expect(notice).toHaveCount(0);
  }
  await push(gm, "end-combat");
  await expect(dialog(gm, "End adventure")).toBeVisible();
  expect(await state(gm)).toEqual(before);
});

asGuest(
  "Carousel opens no dock over the module's adventure, and its fight plays no scene @release",
  async ({ table }) => {
    const gm = await sit(table, WAYFARERS, "gm");
    const ansa = await create(gm, "Actor", { name: "Ansa", ...WAYFARERS.hero(12, 1, 3) });
    await macro(gm, `await api.commands.start({ name: "The Prince", members: ["${ansa}"] });`);
    await playAsGuest(gm, "Meal");
    expect(await hasDock(gm)).toBe(false);

    const before = await macro(gm, "return api.state();");
    await gm.evaluate((actorId) => void Combat.create({ combatants: [{ actorId }] }), ansa.replace("Actor.", ""));
    for (const [round, action] of ["start-combat", "next-turn"].entries()) {
      await push(gm, action);
      await expect.poll(() => gm.evaluate(() => game.combat.round)).toBe(round + 1);
    }
    await push(gm, "end-combat");
    await press(gm.getByRole("dialog"), "Yes");
    await expect(dockOf(gm)).toHaveCount(0);
    expect(await macro(gm, "return api.state();")).toEqual(before);
  },
);
