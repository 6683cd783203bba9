// The systems that the Day Stack module is played in: ours always, and the official AFF when AFF2E names a checkout.
import type { Page } from "@playwright/test";
import { DIST_MODULE } from "../../../tools/paths.ts";
import { servePackages } from "../../../tools/with-table.ts";
import { click, nextScenes, open, press, select, submit } from "./play.ts";
import { expect, test as base, type Seat, type SeatOptions, type Table } from "./table.ts";

export const WAYFARERS = {
  name: "Wayfarers",
  system: "tests/module/host",
  greeting: "",
  hero: (stamina, gold, food) => ({
    type: "wayfarer",
    system: { vigour: { value: stamina, max: 14 }, marks: gold, rations: food },
  }),
  read: ({ vigour, marks, rations }) => ({ stamina: vigour.value, gold: marks, food: rations }),
  async setUp(gm: Page) {
    const picking = await open(await dayStack(gm), "Sheet fields");
    await select(picking, "A loss changes", "Vigour (vigour.value)");
    await select(picking, "Money is", "Marks");
    await select(picking, "Food is", "Rations");
    await submit(picking);
  },
  stamina: "Vigour",
  restores: false,
};

export const AFF = {
  name: "AFF",
  system: process.env.AFF2E ?? "",
  greeting: "Play!",
  hero: (stamina, gold, food, socialClass) => ({
    type: "character",
    system: {
      characteristics: {
        skill: { value: 7, max: 7 },
        stamina: { value: stamina, max: 14 },
        magicPoints: { value: 1, max: 4 },
      },
      gp: gold,
      provisions: food,
      socialClass,
    },
  }),
  read: ({ characteristics, gp, provisions }) => ({
    stamina: characteristics.stamina.value,
    gold: gp,
    food: provisions,
  }),
  setUp: async () => {},
  stamina: "Stamina",
  restores: true,
};

/** A macro that gives Wayfarers a rest of its own, as another package's adapter would. It adds 1 to Vigour. */
export const OWN_REST = `api.registerAdapter("wayfarers", {
  read: () => ({}),
  store: () => ({}),
  rest: { name: () => "«Camp»", take: (actor) => actor.update({ "system.vigour.value": actor.system.vigour.value + 1 }) },
});`;

/** A `test` whose table runs this system, with our module on unless others are named. */
export function testIn(system: string, modules: string[] = [DIST_MODULE]) {
  return base.extend<object, { address: string }>({
    address: [
      async ({}, use) => {
        const served = await servePackages({ system, modules });
        await use(served.address);
        await served.close();
      },
      { scope: "worker" },
    ],
    baseURL: ({ address }, use) => use(address),
  });
}

export async function sit(table: Table, { greeting }: { greeting: string }, seat: Seat, options: SeatOptions = {}) {
  const page = await table.seat(seat, { world: "guest", ...options });
  if (greeting) await press(page, greeting);
  return page;
}

export async function dayStack(page: Page) {
  const tab = page.locator("#dayStack");
  if (!(await tab.isVisible())) await click(page.locator("#sidebar-tabs [data-tab=dayStack]"));
  return tab;
}

/** Runs a macro that has the module's `api`. */
export const macro = (page: Page, code: string): Promise<never> =>
  page.evaluate(`(async () => { const { api } = game.modules.get("day-stack"); ${code} })()`);

export async function play(gm: Page, ...scenes: string[]) {
  const stack = await dayStack(gm);
  const pile = stack.getByRole("img", { name: /^Chips left today/ });
  for (const scene of scenes) {
    const before = await pile.getAttribute("aria-label");
    await press(nextScenes(stack), scene);
    await expect(pile).not.toHaveAttribute("aria-label", before ?? "");
  }
}

export async function headFor(gm: Page, place: string) {
  await select(await dayStack(gm), "Place of the next scene", place);
}
