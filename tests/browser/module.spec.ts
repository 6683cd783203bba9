import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { DIST, DIST_MODULE } from "../../tools/paths.ts";
import { servePackages } from "../../tools/with-table.ts";
import { AFF, dayStack, macro, sit, testIn, WAYFARERS } from "./support/hosts.ts";
// prettier-ignore
import {
  button, card, click, close, compose, create, dialog, enrol, group, member, nextScenes, notices, open, press, select,
  sidebar, submit, tick, windowOf, write,
} from "./support/play.ts";
import { wordsOn } from "./support/surfaces.ts";
import { expect, exportWorld, importWorld, loadDice, ready } from "./support/table.ts";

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

async function play(gm: Page, ...scenes: string[]) {
  const stack = await dayStack(gm);
  const pile = stack.getByRole("img", { name: /^Chips left today/ });
  for (const scene of scenes) {
    const before = await pile.getAttribute("aria-label");
    await press(nextScenes(stack), scene);
    await expect(pile).not.toHaveAttribute("aria-label", before ?? "");
  }
}

async function headFor(gm: Page, place: string) {
  await select(await dayStack(gm), "Place of the next scene", place);
  await close(dialog(gm, place));
}

for (const host of [WAYFARERS, AFF]) {
  const test = testIn(host.system);
  const ifHealed = (healed: number, otherwise: number) => (host.restores ? healed : otherwise);

  test.describe(host.name, () => {
    test.skip(!host.system, "Skipped: set AFF2E to a checkout of hodpub/aff2e to run these.");

    // AFF does not run on 14.
    test(`two days round the money lender's shop, and all of it undone${host === AFF ? "" : " @both"}`, async ({
      table,
    }) => {
      test.slow();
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

      await test.step("paste the shop, and start", async () => {
        const pasting = await open(stack, "Write places as text");
        await pasting.getByRole("textbox").fill(TEXT);
        await expect(pasting).toContainText("Orla Venn: Skill 6, Stamina 9, Swords 2, and Evaluate 2");
        await submit(pasting);
        await expect(await sidebar(gm, host.restores ? "Actors" : "Journal")).toContainText("Orla Venn");
        await submit(await open(await dayStack(gm), "Start adventure"));
        await expect(member(watched, "Ansa")).toContainText("12/14");
      });

      if (host === AFF) {
        await test.step("a Social Class that is no number is asked for", async () => {
          await expect(member(stack, "Ansa").getByRole("group")).toHaveCount(0);
          const asking = await open(group(stack, "Which Social Class is “Minor noble”?"), "Set Social Class");
          await write(asking, "Social Class", 6);
          await submit(asking);
          await expect(member(stack, "Corvin").getByRole("group")).toHaveCount(0);
        });
      }

      await test.step("a missed meal, and a loan", async () => {
        await headFor(gm, SHOP);
        await expect(button(nextScenes(stack), "Encounter")).toContainText(`Missed Meal −1 ${host.stamina}`);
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

      await test.step("the second day", async () => {
        await play(
          gm,
          "Meal",
          "Encounter",
          "Encounter",
          "Rest",
          "Encounter",
          "Encounter",
          "Meal",
          "Encounter",
          "Encounter",
        );
        await play(gm, "The whole night");
        await has("Corvin", { stamina: ifHealed(14, 13), gold: 6, food: 0 });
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

    test("an adventure is prepared and shown, reads well with the module off, and goes on with it on", async ({
      table,
      context,
    }) => {
      const gm = await sit(table, host, "gm");
      await create(gm, "Actor", {
        name: "Ansa",
        ownership: { [await enrol(gm, "player1")]: 3 },
        ...host.hero(12, 1, 3, "3"),
      });
      await press(await dayStack(gm), "Prepare an adventure");
      const prepared = gm.locator(".idle-prep");
      await write(prepared, "Name", "The Prince Returns");
      await compose(prepared, "Premise", "Find the assassins.");
      const clock = await open(prepared, "Add a clock");
      await write(clock, "Name", "The plot");
      await submit(clock);
      await press(prepared, "New place");
      const place = gm.locator(".idle-location");
      await write(place, "Name", "The Docks");
      await tick(place, "Eatery");
      await write(place, "Price of a Meal", 2);
      await press(place, "Add an entry");
      await compose(place, "For the players", "Tar and gulls.");
      await compose(place, "GM's notes", "The harbourmaster did it.");
      const words = [...(await wordsOn(place)), ...(await wordsOn(prepared))];
      expect(words.filter((text) => /DSTK|undefined|\{\w+\}|\b(kids?|summer|Idle)\b/.test(text))).toEqual([]);
      await close(place);
      await click(prepared.getByRole("button", { name: "Start", exact: true }));
      await close(prepared);

      const player = await sit(table, host, "player1");
      await expect(await sidebar(player, "Journal")).not.toContainText(/Docks|Prince/);
      await headFor(gm, "The Docks");
      await play(gm, "Encounter");
      await expect(await open(await dayStack(player), "Stage")).toContainText("The Docks");
      await press(await sidebar(player, "Journal"), "The Docks");
      await expect(player.locator(".idle-location")).toContainText("Meals at 2");
      expect(await player.content()).not.toContain("harbourmaster");
      await expect
        .poll(async () => JSON.stringify((await exportWorld(gm)).JournalEntry.map(({ pages }) => pages)))
        .toMatch(/Encounter at The Docks/);

      const without = await servePackages({ system: host.system });
      const visit = async (seat: string) => {
        const page = await context.newPage();
        await page.goto(`${without.address}/?seat=${seat}&world=guest`);
        await ready(page);
        return page;
      };
      const off = await visit("gm");
      await importWorld(off, await exportWorld(gm));
      if (host.greeting) await press(off, host.greeting);
      await expect(await card(off, "Encounter at The Docks")).toContainText("Missed Meal");
      await press(await sidebar(off, "Journal"), "The Docks");
      await expect(windowOf(off, "The Docks")).toContainText(
        /The harbourmaster did it\.[^]*Meals at 2[^]*Tar and gulls\./,
      );
      expect(
        await off.evaluate(
          "[game.actors, game.items, game.journal, game.messages].flatMap((all) => [...all.invalidDocumentIds])",
        ),
      ).toEqual([]);
      const offPlayer = await visit("player1");
      await offPlayer.evaluate(`void game.journal.getName("The Docks").sheet.render({ force: true })`);
      await expect(windowOf(offPlayer, "The Docks")).not.toContainText("harbourmaster");

      await player.close();
      await importWorld(gm, await exportWorld(off));
      await Promise.all([off.close(), offPlayer.close(), without.close()]);
      if (host.greeting) await press(gm, host.greeting);
      await play(gm, "Encounter");
      await expect((await dayStack(gm)).getByRole("img", { name: "Chips left today: 10" })).toBeVisible();
    });
  });
}

testIn(DIST)("inside Idle Hours the module stands down, and changes no style or text", async ({ table }) => {
  const gm = await table.seat("gm", { world: "both" });
  await expect(notices(gm)).toContainText("the Day Stack module does nothing here");
  await expect(gm.locator("[data-tab=dayStack], .day-stack")).toHaveCount(0);
  expect(
    await gm.evaluate(`[game.modules.get("day-stack").api, game.settings.settings.has("day-stack.leader")]`),
  ).toEqual([undefined, false]);
  expect(Object.keys(JSON.parse(readFileSync(`${DIST_MODULE}/lang/en.json`, "utf8")))).toEqual(["DSTK"]);
  const unscoped = await gm.evaluate(async () => {
    const sheet = new CSSStyleSheet();
    await sheet.replace(await (await fetch("/modules/day-stack/day-stack.css")).text());
    const selectors = (rules) => [...rules].flatMap((rule) => rule.selectorText ?? selectors(rule.cssRules ?? []));
    const all = selectors(sheet.cssRules).flatMap((list) =>
      list.replaceAll(/\([^()]*\)/g, (group) => group.replaceAll(",", " ")).split(/,(?![^(]*\))/),
    );
    return all.length > 100 ? all.filter((selector) => !selector.includes(".day-stack")) : ["too few rules"];
  });
  expect(unscoped).toEqual([]);
});
