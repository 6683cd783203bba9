// The worlds that a walk sets out in: a GM, two players, an adventure under way at a lender's, and secrets to keep.
import type { Page } from "@playwright/test";
import { dayStack, WAYFARERS } from "../support/hosts.ts";
import { enrol } from "../support/play.ts";

export interface Setting {
  /** Where the package's API is, in a page. */
  api: string;
  /** Runs in each seat's page as it opens. */
  furnish?(): void;
  /** Makes the characters, for the users with these ids, and starts an adventure. */
  setUp(gm: Page, players: string[]): Promise<unknown>;
}

export const SYSTEM: Setting = {
  api: "game.system.api",
  setUp: (gm) =>
    gm.evaluate(async () => {
      await game.system.api.loadSample("summer");
      const kids = game.actors.filter((actor) => actor.type === "kid");
      for (const kid of kids) await kid.update({ "system.state.bucks": 9 });
      const state = { members: kids.map(({ uuid }) => uuid), tin: 10 };
      await Actor.create({ name: "The Gang", type: "gang", ownership: { default: 3 }, system: { state } });
      const description = '<p>Knotted.</p><section class="secret"><p>mk0z</p></section>';
      await Item.create({ name: "A rope", type: "gear", ownership: { default: 2 }, system: { description } });
    }),
};

export const MODULE: Setting = {
  api: 'game.modules.get("day-stack").api',
  // Every real system has sheets for the tracker to open, and the tests' small one has none.
  furnish() {
    const { api, sheets } = foundry.applications;
    class WayfarerSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {}
    foundry.documents.collections.Actors.registerSheet("wayfarers", WayfarerSheet, { makeDefault: true });
  },
  async setUp(gm, players) {
    const heroes = players.map((player, index) => ({
      name: ["Ansa", "Corvin"][index],
      ownership: { [player]: 3 },
      ...WAYFARERS.hero(12, 20, 3),
    }));
    await gm.evaluate((data) => Actor.createDocuments(data), heroes);
    await WAYFARERS.setUp(gm);
    await dayStack(gm);
    await gm.evaluate(() => {
      const members = game.actors.map(({ uuid }) => uuid);
      return game.modules.get("day-stack").api.commands.start({ name: "The road", members });
    });
  },
};

const PLACES = `The Wet Hen
Meals 2 gp; rooms 3 gp a night; lends 5-40 gp at 20% interest to Social Class 8 or less; the cellar has mk0a.
All day: NPC Hob mk0b, landlord; wants mk0c; knows mk0d.

Cave mk0e
Night: Closed; a dog guards mk0f.`;

export async function makeWorld(gm: Page, { api, setUp }: Setting) {
  await setUp(gm, [await enrol(gm, "player1"), await enrol(gm, "player2")]);
  await gm.evaluate(`(async () => {
    const { commands, importPlaces } = ${api};
    const pasted = await importPlaces(${JSON.stringify(PLACES)});
    const results = [
      pasted,
      await commands.scene({ kind: "encounter", place: pasted.places[0] }),
      await commands.addClock({ name: "Doom mk0g", size: 4, hidden: true }),
      await commands.pin({ at: 9, text: "Ambush mk0h", secret: true, daily: true }),
    ];
    if (results.some(({ ok }) => !ok)) throw new Error(JSON.stringify(results));
  })()`);
}
