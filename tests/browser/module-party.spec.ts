// One player with two characters, in Candlewick.
import { dayStack, headFor, macro, play, sit, testIn, WAYFARERS } from "./support/hosts.ts";
import { create, enrol, open, openStage, press } from "./support/play.ts";
import { expect, type Table } from "./support/table.ts";

const test = testIn(WAYFARERS.system);

async function atTheEel(table: Table) {
  const gm = await sit(table, WAYFARERS, "gm");
  const ownership = { [await enrol(gm, "player1")]: 3 };
  await create(gm, "Actor", { name: "Ansa of the Long Marsh", ownership, ...WAYFARERS.hero(12, 5, 3) });
  await create(gm, "Actor", { name: "Corvin Blackthorn-Ashby", ownership, ...WAYFARERS.hero(12, 7, 3) });
  await macro(
    gm,
    `await game.settings.set("day-stack", "moneyField", "system.marks"); await api.open("loadCandlewick")`,
  );
  await headFor(gm, "The Eel and Ladle");
  await play(gm, "Encounter");
  return { gm, stack: await dayStack(gm) };
}

test("the tracker names only the place while everyone is there @release", async ({ table }) => {
  const { stack } = await atTheEel(table);
  await expect(stack.locator(".idle-company")).toHaveText("The Eel and Ladle");
});

test("a player's column offers only what the chosen character can buy @release", async ({ table }) => {
  await atTheEel(table);
  const stage = await openStage(await dayStack(await sit(table, WAYFARERS, "player1")));
  await expect(stage.getByText(/in hand/)).toHaveText([/^5 /]);
  await press(stage, "Corvin");
  await expect(stage.getByText(/in hand/)).toHaveText([/^7 /]);
});

test("a player's tracker has no empty box of offers for a character who can afford none @release", async ({
  table,
}) => {
  const { gm } = await atTheEel(table);
  const offers = (await dayStack(await sit(table, WAYFARERS, "player1"))).getByText(/^On offer at/);
  await expect(offers).toHaveCount(2);
  await macro(gm, `await game.actors.getName("Ansa of the Long Marsh").update({ "system.marks": 0 })`);
  await expect(offers).toHaveCount(1);
});

test("a host's portrait has a ground, and a picture of ours has none @release", async ({ table }) => {
  const { gm, stack } = await atTheEel(table);
  await macro(gm, `await game.actors.contents[0].update({ img: "modules/day-stack/assets/banners/city.svg" })`);
  const faces = stack.locator(".idle-member .idle-face");
  await expect(faces.first()).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await expect(faces.last()).toHaveCSS("background-color", "rgb(107, 98, 87)");
});

test("Set the clock and the list of places both fit the tracker @release", async ({ table }) => {
  const { gm, stack } = await atTheEel(table);
  await macro(gm, `await game.settings.set("day-stack", "worldTime", true)`);
  const row = stack.locator(".idle-coming", { hasText: "Set the clock" });
  expect(await row.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});

test("a clock that is turned back by days is not said to be a few scenes behind @release", async ({ table }) => {
  const { gm, stack } = await atTheEel(table);
  await macro(
    gm,
    `await game.settings.set("day-stack", "worldTime", true); await api.commands.setTime({ keep: "weekday" })`,
  );
  await macro(gm, "await game.time.advance(-4 * 3600)");
  const setting = await open(stack, "Set the clock");
  await expect(setting).toContainText("2 scenes behind");
  await macro(gm, "await game.time.advance(-26 * 3600)");
  await expect(setting).toContainText("gone back by a day or more");
});
