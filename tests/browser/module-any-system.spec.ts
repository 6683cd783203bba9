import { dayStack, headFor, macro, OWN_REST, play, sit, testIn, WAYFARERS } from "./support/hosts.ts";
import { create, enrol, field, open, openStage, select, sidebar, submit, write } from "./support/play.ts";
import { expect } from "./support/table.ts";

const test = testIn(WAYFARERS.system);

test("a GM picks a bound, coins, an item and a status, and sees what each character has @release", async ({
  table,
}) => {
  const gm = await sit(table, WAYFARERS, "gm");
  const items = [{ name: "Loaf", type: "supply", system: { quantity: 3 } }];
  const ansa = await create(gm, "Actor", { name: "Ansa", type: "wayfarer", system: { pence: 30 }, items });
  const picking = await open(await dayStack(gm), "Sheet fields");
  await select(picking, "A loss changes", "Dread");
  await select(picking, "Each loss", "Adds 1");
  await expect(picking).toContainText("This field has no maximum");
  await write(picking, "Dead or helpless at", 6);
  await select(picking, "Money is", "Marks");
  await select(picking, "Another coin", "Pence");
  await expect(picking).toContainText("each other coin a worth of its own");
  await field(picking, "Its worth").first().fill("12");
  await select(picking, "Food is", "Item: Loaf");
  await write(picking, "Meals in each one", 2);
  await select(picking, "Fatigue is", "Status: Shaken");
  await expect(picking).toContainText(/Dread 0, stops at 5.*12 Marks.*6 Meals/);
  await expect(picking).not.toContainText("Status: Dead");
  await submit(picking);

  await macro(gm, `await api.commands.start({ name: "The Ford", members: ["${ansa}"] })`);
  await play(gm, "Meal", "Encounter", "Encounter", "Encounter");
  const sheet = `const actor = fromUuidSync("${ansa}"); return [actor.items.contents[0].system.quantity, ...actor.statuses]`;
  expect(await macro(gm, sheet)).toEqual([2, "shaken"]);
  const again = await open(await sidebar(gm, "Settings"), "Pick fields");
  await expect(field(again, "Dead or helpless at")).toHaveValue("6");
  await expect(field(again, "Its worth").first()).toHaveValue("12");
});

test("the night's card offers the host's own rest once, and no undo takes it back @release", async ({ table }) => {
  const gm = await sit(table, WAYFARERS, "gm");
  const ownership = { [await enrol(gm, "player1")]: 3 };
  const ansa = await create(gm, "Actor", { name: "Ansa", ownership, ...WAYFARERS.hero(5, 1, 3) });
  const player = await sit(table, WAYFARERS, "player1");
  for (const page of [gm, player]) await macro(page, OWN_REST);
  const night = `await api.commands.scene({ night: true, bed: "given" });`;
  await macro(gm, `await api.commands.start({ name: "The Ford", members: ["${ansa}"], at: 10 }); ${night}`);
  const offer = (await sidebar(gm, "Chat")).getByRole("button", { name: /Camp/ });
  const vigour = () => macro(gm, `return fromUuidSync("${ansa}").system.vigour.value`);
  await expect(offer).toContainText("No undo");

  const resting = await open(await sidebar(player, "Chat"), /Camp/);
  await expect(resting).toContainText("Undo cannot take that back");
  await submit(resting);
  await expect.poll(vigour).toBe(6);
  await expect(offer).toHaveCount(0);

  await macro(gm, `await api.undo(); ${night}`);
  await expect((await sidebar(gm, "Chat")).getByText(/«Camp» earned/)).toHaveCount(2);
  await expect(offer).toHaveCount(0);
  expect(await vigour()).toBe(6);
});

test("a host's actor who is revealed is on the players' stage and in their casebook @release", async ({ table }) => {
  const gm = await sit(table, WAYFARERS, "gm");
  const ownership = { [await enrol(gm, "player1")]: 3 };
  const ansa = await create(gm, "Actor", { name: "Ansa", ownership, ...WAYFARERS.hero(12, 1, 3) });
  const mule = await create(gm, "Actor", { name: "Old Thistle", type: "beast" });
  await macro(
    gm,
    `const { places: [place] } = await api.importPlaces("The Wet Hen\\nAll day: A mule stands in the yard.");
    const inn = fromUuidSync(place);
    const [entry] = Object.keys(inn.flags["day-stack"].system.entries);
    await inn.update({ ["flags.day-stack.system.entries." + entry + ".npcs"]: ["${mule}"] });
    await api.commands.start({ name: "The Ford", members: ["${ansa}"], at: 2 });`,
  );
  const player = await sit(table, WAYFARERS, "player1");
  await headFor(gm, "The Wet Hen");
  await play(gm, "Encounter");
  const seen = await openStage(await dayStack(player));
  await expect(seen).not.toContainText("Old Thistle");
  const stage = await openStage(await dayStack(gm));
  await stage.locator("[data-key^='reveal ']:not([data-key='reveal '])").click();
  await expect(stage.getByRole("region", { name: "Old Thistle" })).toContainText("Met in The Ford");
  await expect(seen.getByRole("button", { name: "Old Thistle" })).toBeVisible();
  await macro(player, `await api.open("story")`);
  await expect(player.locator("[data-window=story]").getByRole("button", { name: "Old Thistle" })).toBeVisible();
});
