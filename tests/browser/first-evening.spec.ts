import type { Locator, Page } from "@playwright/test";
// prettier-ignore
import {
  button, card, click, close, command, group, newWorld, nextScenes, open, openStage, press, state, submit, tracker, visitOf,
} from "./support/play.ts";
import { expect, loadDice, test } from "./support/table.ts";

const world = "first-evening";
const nameOf = (gm: Page, uuid: string): Promise<string> => gm.evaluate(`fromUuidSync("${uuid}").name`);

/** Plays the next scene with the big button, and waits for the stack to move. */
async function playOn(stage: Locator, act = () => click(nextScenes(stage).locator(".idle-foremost .idle-play"))) {
  const pile = stage.getByRole("img", { name: /^Chips left today/ });
  const before = await pile.getAttribute("aria-label");
  await act();
  await expect(pile).not.toHaveAttribute("aria-label", before!);
}

async function goTo(stage: Locator, place: string) {
  await click(group(stage, "The map").getByRole("button", { name: place }).first());
  await expect(button(stage, `Next: ${place}`)).toBeVisible();
}

async function giveEveryLeadHere(gm: Page) {
  const offered = button(visitOf(gm), "Give");
  await offered.first().waitFor();
  for (let left = await offered.count(); left > 0; left--) {
    await click(offered.first());
    await expect(offered).toHaveCount(left - 1);
  }
}

test("the first adventure is played by leads and events, and then a drafted one in a town that remembers", async ({
  table,
}) => {
  const gm = await newWorld(table, world);
  await gm.evaluate(`window.sent = []; addEventListener("click", ({ target }) =>
    sent.push(JSON.parse(target.closest("[data-click]")?.dataset.click ?? "{}").command?.type), true)`);
  await press(await card(gm, "Welcome to Idle Hours"), "Play a first adventure");
  await close(gm.locator(".idle-kid"));
  const stage = await openStage(await tracker(gm));
  const clocks = async () => (await state(gm)).adventure.clocks;

  await test.step("an afternoon of leads", async () => {
    await playOn(stage);
    for (const place of ["Pebblecombe Library", "The End of the Pier", "", "The Regal", "Bellini's"]) {
      if (place) await goTo(stage, place);
      await playOn(stage);
      if (place) await giveEveryLeadHere(gm);
    }
    await press(visitOf(gm).getByRole("region", { name: "Mrs Bellini says ha" }), "Reveal");
    await press(visitOf(gm).getByRole("region", { name: "Mrs Bellini", exact: true }), "Friend");
    expect(await clocks()).toMatchObject([{ ticks: 3 }, { ticks: 4 }]);
    await expect(await card(gm, "He wants a laugh of his own.")).toBeAttached();
  });

  await test.step("the night, and an ending", async () => {
    await goTo(stage, "The End of the Pier");
    await playOn(stage, () => press(nextScenes(stage), "Encounter"));
    for (const { id: kid } of (await state(gm)).adventure.stack.members) {
      await command(gm, "answerCall", { kid, answer: "stay" });
    }
    await press(stage, "The pennies go in");
    await expect(await card(gm, "Mrs Bellini has remembered the trifle")).toContainText(
      "Nobody brought Mr Ottley's penny",
    );
    await press(stage, "They make him laugh");
    await expect(button(stage, "They shut him in")).toHaveCount(0);
    await submit(await open(await tracker(gm), "End adventure"));
    // They were out late, and each has a homecoming to roll before another adventure.
    const { kids } = await state(gm);
    for (const kid of Object.keys(kids).filter((each) => kids[each].question)) {
      await loadDice(gm, [4, 4, 4, 4, 4, 4]);
      await command(gm, "homecoming", { kid });
    }
  });

  const documents = (): Promise<string[]> =>
    gm.evaluate(`[...game.actors, ...game.items].map(({ type, name }) => type + " " + name)`);
  const before = await documents();

  await test.step("a drafted adventure in the same town", async () => {
    await gm.evaluate("{ let seed = 7; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647; }");
    await press(await tracker(gm), "Surprise me");
    const draft = gm.locator(".idle-prep");
    await click(draft.getByRole("button", { name: "Start", exact: true }));
    await close(draft);
    await expect.poll(async () => (await state(gm)).adventure?.leads.length).toBe(6);
    for (const sheet of await gm.locator(".idle-kid").all()) await close(sheet);
    await playOn(stage);
    await goTo(stage, "Bellini's");
    await expect(visitOf(gm).getByRole("region", { name: "Mrs Bellini", exact: true })).toContainText(
      "Met in The Last Laugh",
    );
    await expect(
      button(visitOf(gm).getByRole("region", { name: "Mrs Bellini", exact: true }), "Friend"),
    ).toHaveAttribute("aria-pressed", "true");
    await expect(visitOf(gm)).not.toContainText(/says ha|Her laugh back/);

    const { leads } = (await state(gm)).adventure;
    const trail = new Set<string>(leads.flatMap(({ place }) => place || []));
    for (const place of trail) {
      // The fourth scene of a day is a Rest.
      if ((await state(gm)).adventure.stack.next === 4) await playOn(stage, () => command(gm, "scene"));
      await goTo(stage, await nameOf(gm, place));
      await playOn(stage);
      await giveEveryLeadHere(gm);
    }
    expect((await clocks())[0]).toMatchObject({ size: 5, ticks: 5 });
    await expect(stage.locator(".idle-news")).toContainText("owns up");
  });

  const after = await documents();
  expect(after).toHaveLength(before.length + 1);
  expect(new Set(after).size).toBe(after.length);
  const sent: string[] = await gm.evaluate("sent");
  expect(sent).toEqual(expect.arrayContaining(["give", "fire"]));
  expect(sent.filter((type) => ["tickClock", "setClock", "switchEntry"].includes(type))).toEqual([]);
});
