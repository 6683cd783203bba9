import { twoFriends, world } from "./support/friends.ts";
// prettier-ignore
import {
  button, card, character, click, close, command, dialog, expectState, field, group, open, openSheet, option, press,
  sidebar, state, submit,
} from "./support/play.ts";
import { expect, held, hold, loadDice, test } from "./support/table.ts";

test("a group action loses no dice, and has one verdict that stays in sight @release", async ({ table }) => {
  const { gm, wren, otis } = await twoFriends(table, { clocks: [{ id: "tide", name: "Tide", size: 12 }] });
  const pia = await character(gm, "kid", "Pia", { state: { dots: { prowl: 2 } } });
  await command(gm, "addMember", { actor: pia });
  await command(gm, "correct", { actor: otis, track: "dots", key: "prowl", value: 1 });
  const player = await table.seat("player1", { world });
  const hers = await openSheet(player, "Wren");
  const lead = (...friends: string[]) => command(gm, "startGroup", { kid: otis, action: "prowl", friends });
  const roll = async (kid: string, ...dice: number[]) => {
    await loadDice(gm, dice);
    await command(gm, "action", { kid, action: "prowl", leader: otis });
  };
  const chat = await sidebar(gm, "Chat");
  const ticks = button(chat, "Tick a clock");

  await test.step("the action's name joins, and two rolls within a round trip both count", async () => {
    await lead(wren);
    await expect(group(hers, "Otis leads a group action: Prowl")).toBeVisible();
    const joining = await open(hers, "Prowl");
    await expect(option(joining, "Part of Otis's group action")).toBeChecked();
    await loadDice(player, [6]);
    const release = await hold(player, "out");
    await click(button(joining, "Roll"));
    await held(player, "out", '"request"');
    await roll(otis, 2);
    await release();
    await expect(joining).toHaveCount(0);
    const verdict = await card(player, "Group action: Prowl");
    await expect(verdict.locator(".idle-verdict")).toContainText("Full success");
    await expect(verdict).toContainText("Otis Bad outcome");
    await expect(button(chat, "Resist")).toHaveCount(0);
    await expectState(gm, otis, { idle: 1, groups: [] });
    await expectState(gm, wren, { idle: 0 });
  });

  await test.step("bad, bad and partial offer one clock button, worth 2", async () => {
    await expect(ticks).toHaveCount(1);
    await lead(wren, pia);
    await roll(otis, 1);
    await roll(wren, 2);
    for (let cards = 0; cards < 4; cards++) await command(gm, "fortune", { dice: 1 });
    await roll(pia, 4, 1);
    const verdict = await card(gm, "Group action: Prowl");
    await expect(verdict.locator(".idle-verdict")).toContainText("Partial success");
    await expect(verdict.locator(".idle-verdict")).toBeInViewport();
    await expect(ticks).toHaveCount(1 + 4 + 1);
    await expect(button(verdict, "Resist for")).toHaveCount(3);
    await expect(button(await card(player, "Group action: Prowl"), "Resist for")).toHaveText(["Resist for Wren"]);
    const ticking = await open(verdict, "Tick a clock");
    await expect(field(ticking, "Ticks")).toHaveValue("2");
    await close(ticking);
  });

  await test.step("a member sits out, and a critical raises the effect and leaves nothing to resist", async () => {
    await lead(wren, pia);
    await roll(otis, 3);
    await press(hers, "Sit Wren out");
    await expect(group(hers, "Otis leads a group action: Prowl")).toHaveCount(0);
    await roll(pia, 6, 6);
    const verdict = await card(gm, "Group action: Prowl");
    await expect(verdict.locator(".idle-verdict")).toContainText("Critical");
    await expect(verdict).toContainText("Great effect");
    await expect(verdict).toContainText("Wren did not roll");
    await expect(button(chat, "Resist")).toHaveCount(3);
  });

  await test.step("it can be rolled without its card, and ends with the adventure", async () => {
    await lead(wren, pia);
    await gm.evaluate("game.messages.contents.at(-1).delete().then(() => undefined)");
    await loadDice(player, [5]);
    await press(hers, "Roll for Wren");
    await submit(dialog(player));
    await expect(await card(gm, "Wren Partial success")).toContainText("Pia has yet to roll");
    await command(gm, "end");
    expect((await state(gm)).kids[otis].groups).toEqual([]);
    await expect(button(chat, "Roll for")).toHaveCount(0);
  });
});
