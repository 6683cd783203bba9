import type { Page } from "@playwright/test";
import { dayStack, macro, sit, testIn, WAYFARERS } from "./support/hosts.ts";
// prettier-ignore
import {
  button, caughtUp, character, command, create, enrol, expectState, newWorld, notices, press, sidebar, windowOf,
} from "./support/play.ts";
import { disconnect, expect, held, hold, ready, test } from "./support/table.ts";

const offer = (page: Page) => windowOf(page, /this tab is out of date/);

async function dropLine(page: Page) {
  const mend = await disconnect(page);
  await mend();
}

test("a stale GM is offered a reload that keeps off their keys, and the table plays on @both", async ({ table }) => {
  const world = "dropped";
  const gm = await newWorld(table, world);
  const wren = await character(gm, "kid", "Wren", { player: "player1" });
  await command(gm, "start", { name: "The Lido", members: [wren] });
  const player = await table.seat("player1", { world });

  await sidebar(gm, "Chat");
  await gm.getByLabel("Chat message").focus();
  const mend = await disconnect(gm);
  await expect(offer(gm)).toHaveCount(0);
  await mend();
  await expect(offer(gm)).toContainText("Idle Hours: this tab");
  await expect(offer(gm)).toContainText("cannot run the table");
  await expect(gm.getByLabel("Chat message")).toBeFocused();
  await expect(notices(gm)).toBeEmpty();

  await command(player, "spend", { kid: wren, hours: 2 });
  await expectState(player, wren, { idle: 2 });
  await expect(offer(player)).toHaveCount(0);

  await gm.evaluate(() => Reflect.get(window, "game").system.api.commands.scene());
  await expect(button(offer(gm), "Reload")).toBeFocused();
  await Promise.all([gm.waitForEvent("load"), gm.keyboard.press("Enter")]);
  await ready(gm);
  await command(gm, "scene");
  await expect(offer(gm)).toHaveCount(0);
});

const inHost = testIn(WAYFARERS.system);

inHost(
  "in another system with no adventure, nothing is said until something of ours is pressed @release",
  async ({ table }) => {
    const gm = await sit(table, WAYFARERS, "gm");
    const ansa = await create(gm, "Actor", { name: "Ansa", type: "wayfarer" });
    await dropLine(gm);
    await dayStack(gm);
    await expect(offer(gm)).toHaveCount(0);
    await expect(notices(gm)).toBeEmpty();

    await macro(gm, `await api.commands.start({ name: "Go", members: ["${ansa}"] })`);
    await expect(offer(gm)).toContainText("Day Stack: this tab");
    await Promise.all([gm.waitForEvent("load"), press(offer(gm), "Reload")]);
  },
);

inHost("the GM reads what crossed in their own language, whatever the player's @release", async ({ table }) => {
  const gm = await sit(table, WAYFARERS, "gm");
  const ownership = { [await enrol(gm, "player1")]: 3 };
  const ansa = await create(gm, "Actor", { name: "Ansa", ownership, ...WAYFARERS.hero(12, 20, 3) });
  await WAYFARERS.setUp(gm);
  await macro(gm, `await api.commands.start({ name: "Go", members: ["${ansa}"], at: 1 })`);
  const player = await sit(table, WAYFARERS, "player1", { lang: "pseudo" });
  await caughtUp(gm, player);

  const release = await hold(gm, "out");
  await macro(gm, `void api.commands.scene({ kind: "meal" })`);
  await held(gm, "out", '"type":"Actor"');
  await macro(player, `await game.actors.getName("Ansa").update({ "system.rations": 9 })`);
  await release();
  await expect((await sidebar(gm, "Chat")).locator(".message-content").last()).toHaveText(
    "Ansa: “Rations” was edited from 3 to 9 just as a command changed it from 3 to 2. It is now 8.",
  );
});
