import { dayStack, headFor, macro, play, sit, testIn, WAYFARERS } from "./support/hosts.ts";
// prettier-ignore
import {
  button, create, dialog, enrol, group, nextScenes, open, openStage, press, stageOf, submit, tick, visitOf,
} from "./support/play.ts";
import { expect } from "./support/table.ts";

const TRADE = { job: "Haul crates", wage: "6", wares: { bread: { kind: "provisions", price: 2 } } };

testIn(WAYFARERS.system)(
  "in the module a party keeps a day of its own, works, shops and skips ahead @release",
  async ({ table }) => {
    const gm = await sit(table, WAYFARERS, "gm");
    const ownership = { [await enrol(gm, "player1")]: 3 };
    await create(gm, "Actor", { name: "Ansa", ownership, ...WAYFARERS.hero(12, 9, 1) });
    await WAYFARERS.setUp(gm);
    await macro(
      gm,
      `await api.importPlaces("The Quay\\nAll day: crates.");
      const quay = game.journal.getName("The Quay");
      const [entry] = Object.keys(quay.flags["day-stack"].system.entries);
      await quay.update({ ["flags.day-stack.system.entries." + entry]: ${JSON.stringify(TRADE)} });`,
    );
    const player = await sit(table, WAYFARERS, "player1");
    const sheet = async () => WAYFARERS.read(await macro(gm, `return game.actors.getName("Ansa").toObject().system`));
    const stack = await dayStack(gm);

    const start = await open(stack, "Start adventure");
    await tick(start, "Lay out a day of its own");
    await start.locator('[data-slot="4"]').click();
    await start.getByLabel("Its own name").fill("Siesta");
    await submit(start);
    await expect(stack.getByRole("img", { name: "Afternoon (early): Siesta" })).toBeVisible();

    await play(gm, "Meal");
    await headFor(gm, "The Quay");
    await play(gm, "Encounter");
    for (const page of [gm, player]) await openStage(await dayStack(page));
    await expect.poll(sheet).toEqual({ stamina: 12, gold: 9, food: 0 });
    await press(group(visitOf(gm), /^Work/), "Ansa:");
    await expect.poll(sheet).toEqual({ stamina: 12, gold: 15, food: 0 });
    await press(group(visitOf(gm), "Provisions"), "Ansa:");
    await press(stageOf(player), /^Buy/);
    await expect.poll(sheet).toEqual({ stamina: 12, gold: 11, food: 2 });

    await nextScenes(stack).locator("summary").click();
    await button(stack, "Skip to…").click();
    await submit(dialog(gm, "Skip to"));
    await expect.poll(() => macro(gm, "return api.state().adventure.stack.next")).toBe(13);
    expect(await sheet()).toEqual({ stamina: 12, gold: 10, food: 1 });
    await press(stack, "Undo");
    await expect.poll(sheet).toEqual({ stamina: 12, gold: 11, food: 2 });
  },
);
