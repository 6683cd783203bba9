import type { Locator, Page } from "@playwright/test";
import { commandsPlayed, twoFriends, world } from "./support/friends.ts";
// prettier-ignore
import {
  button, character, close, create, enrol, expectState, field, group, open, openSheet, option, press, saved, sheet, state,
  submit, tick, update, write,
} from "./support/play.ts";
import { openWindow } from "./support/surfaces.ts";
import { expect, test } from "./support/table.ts";

const BOFFINS_KIT = ["Laid On Earlier", "The Good Screwdriver", "Magnet on a String", "Torch"];

async function made(page: Page, who: string) {
  const { playbook, dots, perks } = (await state(page)).kids[who];
  return {
    playbook: playbook.name,
    dots: Object.entries(dots).flatMap(([action, count]) => (count ? [`${action} ${Number(count)}`] : [])),
    kit: perks.map(({ name }) => name),
  };
}

async function guide(hers: Locator) {
  await press(hers, "Story");
  return open(hers.locator(".idle-page.active"), "Make this kid");
}

test("the guide shows what Finish will change, changes only that, and undoes whole", async ({ table }) => {
  const gm = await table.seat("gm", { world: "guide" });
  const kid = await character(gm, "kid", "Kid");
  const blank = await saved(gm, kid);
  await openSheet(gm, "Kid");
  const hers = gm.locator(".idle-kid");
  let making = await open(hers, "Make this kid");
  const summary = () => making.getByRole("status");

  await test.step("Enter in Name goes on, and no playbook is chosen unasked", async () => {
    await expect(summary()).toContainText("Nothing will change yet");
    await field(making, "Name").fill("Juno");
    await gm.keyboard.press("Enter");
    await expect(field(making, "Who calls them home")).toBeFocused();
    await gm.keyboard.type("Grandad");
    await expect(group(making, "Playbook").getByRole("radio", { checked: true })).toHaveCount(0);
  });

  await test.step("Surprise me keeps what was typed, and a playbook chosen after it starts afresh", async () => {
    await press(making, "Surprise me");
    await expect(field(making, "Curiosity")).not.toHaveValue("");
    await expect(summary()).toContainText("Dots left to place 0");
    await expect(field(making, "Name")).toHaveValue("Juno");
    await expect(field(making, "Who calls them home")).toHaveValue("Grandad");
    const other = (await option(making, "The Boffin").isChecked()) ? "The Snoop" : "The Boffin";
    await tick(making, other);
    await expect(summary()).toContainText("Dots left to place 4");
    await expect(summary()).toContainText(`Playbook ${other}`);
    await submit(making);
    await expect(sheet(gm, "Juno")).toContainText(other);
    expect((await made(gm, kid)).dots).toHaveLength(4);
    expect((await made(gm, kid)).kit).toHaveLength(4);
  });

  await test.step("one undo takes back the name and the texts too", async () => {
    await press(hers, "Undo");
    await expect(field(hers, "Name")).toHaveValue("Kid");
    await expect.poll(() => saved(gm, kid)).toEqual(blank);
    await expect.poll(async () => (await made(gm, kid)).kit).toEqual([]);
  });

  await test.step("another playbook swaps the dots and the kit", async () => {
    making = await guide(hers);
    await tick(making, "The Snoop");
    await expect(summary()).toContainText("Gains I Know What They Know");
    await submit(making);
    making = await guide(hers);
    await tick(making, "The Boffin");
    await expect(summary()).toContainText("Survey 2 → 0 dots");
    await expect(summary()).toContainText("Gains Laid On Earlier");
    await expect(summary()).toContainText("Loses I Know What They Know");
    await submit(making);
    const { dots, ...rest } = await made(gm, kid);
    expect(rest).toEqual({ playbook: "The Boffin", kit: BOFFINS_KIT });
    expect(dots.toSorted()).toEqual(["invent 2", "research 1", "study 1", "tinker 2"]);
  });

  await test.step("Finish with nothing changed does not bring back gear", async () => {
    await press(hers, "Abilities and pockets");
    await press(hers, "Remove Torch");
    await expect(group(hers, "Torch")).toHaveCount(0);
    making = await guide(hers);
    await expect(option(making, "The Boffin")).toBeChecked();
    await expect(summary()).toContainText("Nothing will change yet");
    await submit(making);
    expect((await made(gm, kid)).kit).toEqual(BOFFINS_KIT.slice(0, 3));
    expect(await commandsPlayed(gm)).toEqual(["build", "undo", "build", "build", "dropPerk"]);
  });
});

test("a home-made playbook says that it is hidden, and stays a kid's when renamed or unshared @release", async ({
  table,
}) => {
  const { gm, wren } = await twoFriends(table);
  const rope = await create(gm, "Item", { name: "Rope", type: "gear" });
  const system = { dots: { prowl: 2 }, gear: [rope] };
  const book = await create(gm, "Item", { name: "The Climber", type: "playbook", system });
  const player = await table.seat("player1", { world });
  const hers = await openSheet(player, "Wren");
  let making = await guide(hers);
  await expect(making).toContainText("Any that the GM has written appear here once the GM shows them");
  await expect(option(making, "The Climber")).toHaveCount(0);

  const playbook = await openSheet(gm, "The Climber", "Items");
  await expect(playbook).toContainText("Players cannot see or choose The Climber and Rope.");
  await press(playbook, "Show to the players");
  await expect(button(playbook, "Show to the players")).toHaveCount(0);
  await close(playbook);
  await tick(making, "The Climber");
  await submit(making);
  const climber = { playbook: "The Climber", dots: ["prowl 2"], kit: ["Rope"] };
  await expect.poll(() => made(gm, wren)).toEqual(climber);

  await update(gm, book, { name: "The Boffin" });
  making = await guide(hers);
  await expect(option(making, "The Boffin")).toHaveCount(2);
  await expect(making.getByRole("status")).toContainText("Nothing will change yet");
  await update(gm, book, { ownership: { default: 0 } });
  await expect(option(making, "The Climber")).toBeChecked();
  await write(making, "Look", "Grazed knees");
  await submit(making);
  await expect.poll(() => saved(gm, wren)).toMatchObject({ look: "Grazed knees" });
  await expectState(gm, wren, { playbook: { source: book } });
  expect(await made(gm, wren)).toEqual(climber);
});

test("Surprise me names a kid whom a GM made in another language", async ({ table }) => {
  const gm = await table.seat("gm", { world: "abroad", lang: "de" });
  await enrol(gm, "player1");
  await gm.evaluate(() => Reflect.get(window, "game").system.api.open("makeKids"));
  const player = await table.seat("player1", { world: "abroad" });
  const { name, uuid } = await player.evaluate(() => {
    const { character } = Reflect.get(window, "game").user;
    return { name: character.name, uuid: character.uuid };
  });
  const making = await openWindow(player, "create", { kid: uuid, surprise: true });
  await expect(field(making, "Curiosity")).not.toHaveValue("");
  await expect(field(making, "Name")).not.toHaveValue(name);
});
