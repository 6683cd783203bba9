import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { AFF, dayStack, headFor, macro, play, sit, testIn, WAYFARERS } from "./support/hosts.ts";
// prettier-ignore
import {
  button, card, close, create, dialog, enrol, member, nextScenes, open, press, reach, sidebar, submit, write,
} from "./support/play.ts";
import { expect, loadDice, type Table } from "./support/table.ts";

const SHOP = "Money Lender Shop";
const TEXT = `${readFileSync("tests/module/money-lender.txt", "utf8")}\nThe Wet Hen\nBeds 3 gp a night.`;

const actors = (page: Page) =>
  macro(
    page,
    `return game.actors.filter((each) => each.hasPlayerOwner).map((each) => {
  const { _stats, ...saved } = each.toObject();
  return saved;
})`,
  );

const DAY = ["meal", "encounter", "encounter", "rest", "encounter", "encounter", "meal", "encounter", "encounter"];

/** Plays scenes by command, where the clicks are not what is tested. */
const skip = (gm: Page, kinds: string[]) =>
  macro(gm, `for (const kind of ${JSON.stringify(kinds)}) await api.commands.scene({ kind });`);

/** Two heroes of one player's, in a host that is set up. The GM pastes the shop, and starts an adventure. */
async function startAtTheShop(table: Table, host) {
  const gm = await sit(table, host, "gm");
  const owner = { ownership: { [await enrol(gm, "player1")]: 3 } };
  await create(gm, "Actor", { name: "Ansa", ...owner, ...host.hero(12, 1, 3, "3 (Artisan)") });
  await create(gm, "Actor", { name: "Corvin", ...owner, ...host.hero(14, 9, 3, "Minor noble") });
  const player = await sit(table, host, "player1");
  const has = (name: string, values: object) =>
    expect
      .poll(async () => host.read(await macro(player, `return game.actors.getName("${name}").toObject().system`)))
      .toEqual(values);
  await host.setUp(gm);
  const [stack, watched] = [await dayStack(gm), await dayStack(player)];
  const atFirst = await actors(gm);

  const pasting = await open(stack, "Write places as text");
  await pasting.getByRole("textbox").fill(TEXT);
  await expect(pasting).toContainText("Orla Venn: Skill 6, Stamina 9, Swords 2, and Evaluate 2");
  await submit(pasting);
  await expect(await sidebar(gm, host.restores ? "Actors" : "Journal")).toContainText("Orla Venn");
  await submit(await open(await dayStack(gm), "Start adventure"));
  await expect(member(watched, "Ansa")).toContainText("12/14");
  return { gm, player, stack, watched, has, atFirst };
}

for (const host of [WAYFARERS, AFF]) {
  const test = testIn(host.system);
  const ifHealed = (healed: number, otherwise: number) => (host.restores ? healed : otherwise);

  test.describe(host.name, () => {
    test.skip(!host.system, "Skipped: set AFF2E to a checkout of hodpub/aff2e to run these.");

    // AFF does not run on 14.
    const both = host === AFF ? "" : " @both";

    test(`a day round the money lender's shop${both} @release`, async ({ table }) => {
      const { gm, player, stack, watched, has } = await startAtTheShop(table, host);

      if (host === AFF) {
        await test.step("a Social Class that is no number is asked for", async () => {
          await expect(member(stack, "Ansa").getByRole("group")).toHaveCount(0);
          await expect(member(stack, "Corvin")).toContainText("Which Social Class is “Minor noble”?");
          const asking = await open(member(stack, "Corvin"), "Set Social Class");
          await write(asking, "Social Class", 6);
          await submit(asking);
          await expect(member(stack, "Corvin").getByRole("group")).toHaveCount(0);
        });
      }

      await test.step("a missed meal, and a loan", async () => {
        await headFor(gm, SHOP);
        await expect(await reach(nextScenes(stack), "Encounter")).toContainText(`Missed Meal −1 ${host.stamina}`);
        await play(gm, "Encounter");
        await has("Ansa", { stamina: 11, gold: 1, food: 3 });
        await expect(member(watched, "Ansa")).toContainText("1 loss");
        const loan = await open(member(watched, "Ansa"), "Borrow");
        await write(loan, "Sum", 25);
        await expect(loan).toContainText("30");
        await submit(loan);
        await has("Ansa", { stamina: 11, gold: 26, food: 3 });
        await expect(member(stack, "Ansa")).toContainText("Owes 30");
      });

      await test.step("a third Encounter tires them, until any other scene", async () => {
        await play(gm, "Encounter", "Encounter");
        await expect(member(watched, "Corvin")).toContainText("Fatigue 1");
        if (host === AFF) {
          await press(member(watched, "Ansa"), "Ansa");
          await player.locator('[data-roll-type="skill"]').click();
          const roll = player.locator(".roll-dialog");
          await expect(roll.locator("label.target")).toHaveText("6");
          await expect(roll.locator(".breakdown")).toContainText("Fatigue 1");
          await loadDice(player, [3, 4]);
          await press(roll, "Public roll");
          await expect(gm.locator(".chat-message .roll-under .dice-total")).toHaveText(/Fail\w*\W*7\s+6/i);
          await close(player.locator(".sheet.actor"));
        }
        await play(gm, "Rest");
        await expect(watched).not.toContainText("Fatigue");
        expect(await macro(gm, `return game.actors.getName("Ansa").items.size`)).toBe(0);
      });

      await test.step("a meal, and a night at a lodging", async () => {
        await play(gm, "Encounter", "Encounter", "Meal", "Encounter", "Encounter");
        await has("Ansa", { stamina: ifHealed(13, 11), gold: 26, food: 2 });
        await headFor(gm, "The Wet Hen");
        await expect(button(nextScenes(stack), "The whole night")).toContainText(/3( gp)? paid/);
        await play(gm, "The whole night");
        await has("Ansa", { stamina: ifHealed(14, 11), gold: 23, food: 2 });
        await expect(await card(player, "Sleep at The Wet Hen")).toContainText("A full night");
      });
    });

    test(`a second day, and all of it undone @release${both}`, async ({ table }) => {
      const { gm, player, stack, watched, has, atFirst } = await startAtTheShop(table, host);
      await headFor(gm, SHOP);
      await play(gm, "Encounter");
      const loan = await open(member(watched, "Ansa"), "Borrow");
      await write(loan, "Sum", 25);
      await submit(loan);
      await skip(gm, DAY.slice(1));
      await headFor(gm, "The Wet Hen");
      await play(gm, "The whole night");

      await test.step("the second day", async () => {
        await skip(gm, DAY);
        await play(gm, "The whole night");
        // The Wet Hen took 3, and the second bed 1, at the going rate.
        await has("Corvin", { stamina: ifHealed(14, 13), gold: 5, food: 0 });
        const accounts = await open(await dayStack(player), "Losses and debts");
        await expect(accounts.getByRole("region", { name: "Ansa" })).toContainText(SHOP);
      });

      await test.step("undo it all", async () => {
        await player.close();
        const newest = (await open(stack, "History")).getByRole("group").first();
        for (let name = ""; name !== "Write places as text";) {
          name = (await newest.getAttribute("aria-label")) ?? "";
          const undo = JSON.stringify(await button(newest, "Undo").getAttribute("data-click"));
          await press(newest, "Undo");
          await expect(dialog(gm, "History").locator(`[data-click=${undo}]`)).toHaveCount(0);
        }
        expect(await actors(gm)).toEqual(atFirst);
        expect(await macro(gm, "return [game.journal.size, game.actors.size, game.combats.size]")).toEqual([0, 2, 0]);
      });
    });
  });
}
