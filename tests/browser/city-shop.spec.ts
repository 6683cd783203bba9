import type { Locator } from "@playwright/test";
// prettier-ignore
import {
  button, character, click, close, compose, create, field, group, menu, newWorld, press, select, sheet, sidebar, state,
  tick, windowOf, write,
} from "./support/play.ts";
import { expect, test } from "./support/table.ts";

const SHOP = "Tallow and Pledge";

/** The part of an entry that each of these fields comes with. */
const PARTS: Record<string, string> = {
  Chance: "A chance",
  "Name of a test": "A test",
  "Name of an amount": "An amount",
};

/** Adds a row to a location's sheet, and waits for each of its fields to be saved. */
async function addRow(shop: Locator, add: string, title: string, fields: Record<string, string | number>) {
  await press(shop, add);
  const row = group(shop, title);
  await expect(row).toBeVisible();
  for (const [name, value] of Object.entries(fields)) {
    if (PARTS[name]) {
      await click(row.getByText("Add to this entry"));
      await press(row, PARTS[name]);
    }
    if (["From", "Until", "Chance"].includes(name)) await select(row, name, String(value));
    else if (name === "Text") await compose(row, "For the players", String(value));
    else await write(row, name, value);
  }
  return row;
}

test("a lender's shop is built through its sheet @release", async ({ table }) => {
  const gm = await newWorld(table, "city");
  await character(gm, "hero", "Ansa");
  await character(gm, "npc", "Widow Tallow");
  await create(gm, "RollTable", {
    name: "Callers",
    formula: "1d6",
    results: [
      { range: [1, 3], description: "A bargeman with a stuffed pike" },
      { range: [4, 6], description: "A curate in disguise" },
    ],
  });

  await press(await sidebar(gm, "Items"), "Create");
  const creating = windowOf(gm, "Create Item");
  await field(creating, "Name").fill(SHOP);
  await select(creating, "Type", "Location");
  await press(creating, "Create");
  const shop = sheet(gm, SHOP);
  const drag = async (tab: "Actors" | "Roll tables", name: string, onto: Locator) =>
    button(await sidebar(gm, tab), name).dragTo(onto.getByText("From", { exact: true }));

  await expect(shop).toContainText(`The players will know of ${SHOP} once`);
  await press(shop, "Show to the players");
  await expect(button(shop, "Show to the players")).toHaveCount(0);
  await compose(shop, "What players may read", "Three brass candles over a green door.");
  await tick(shop, "Wednesday");
  await tick(shop, "Lender");
  await addRow(shop, "Add credit terms", "Credit terms 1", {
    "Up to Social Class": 3,
    Least: 5,
    Most: 20,
    "Interest, %": 25,
  });
  await addRow(shop, "Add credit terms", "Credit terms 2", { Least: 20, Most: 200, "Interest, %": 10 });

  const counter = await addRow(shop, "Add an entry", "Entry 1:", {
    Until: "Afternoon",
    Text: "The widow is at her scales.",
    "Name of an amount": "Cash on hand",
    "Its dice": "(1d6) × 100",
  });
  await expect(counter).toContainText("100 to 600");
  await drag("Actors", "Widow Tallow", counter);
  await expect(button(counter, "Widow Tallow")).toBeVisible();

  const callers = await addRow(shop, "Add an entry", "Entry 2:", {
    From: "Afternoon",
    Until: "Afternoon",
    Text: "A caller waits.",
  });
  await drag("Roll tables", "Callers", callers);
  await expect(menu(callers, "Table to roll on").locator(":checked")).toHaveText("Callers");

  const door = await addRow(shop, "Add an entry", "Entry 3:", {
    From: "Evening",
    Text: "The green door is barred.",
    "Name of a test": "Pick the lock",
    Modifier: "−2",
  });
  await tick(door, "Closed");
  await addRow(shop, "Add an entry", "Entry 4:", {
    From: "Night",
    Chance: "1-2",
    Text: "A watchman dozes on the step.",
  });

  const [uuid] = Object.keys((await state(gm)).places);
  await expect
    .poll(async () => (await state(gm)).places[uuid])
    .toMatchObject({
      closedDays: [2],
      lender: {
        on: true,
        tiers: [
          { upToClass: 3, min: 5, max: 20, interest: 25 },
          { upToClass: 8, min: 20, max: 200, interest: 10 },
        ],
      },
      entries: [
        { from: "morning", to: "afternoon", amount: "(1d6) × 100" },
        { from: "afternoon", to: "afternoon", text: "A caller waits." },
        { from: "evening", to: "night", closed: true, test: "Pick the lock", modifier: -2 },
        { from: "night", to: "night", chance: 2, text: "A watchman dozes on the step." },
      ],
    });
  await close(shop);
});
