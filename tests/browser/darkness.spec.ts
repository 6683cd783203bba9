import type { Page } from "@playwright/test";
import { command, option, submit, update } from "./support/play.ts";
import { sheetOf } from "./support/surfaces.ts";
import { expect, reload, test } from "./support/table.ts";

const MAP = "game.scenes.find(({ flags }) => flags['idle-hours']?.map).uuid";

const levelOf = (gm: Page, uuid: string) =>
  gm.evaluate(`foundry.utils.fromUuidSync("${uuid}").environment.darknessLevel`);
const expectLevel = (gm: Page, uuid: string, level: number) => expect.poll(() => levelOf(gm, uuid)).toBe(level);
const follow = (gm: Page, on: boolean) => gm.evaluate(`game.settings.set("idle-hours", "darkness", ${on})`);
const undo = (gm: Page) => gm.evaluate("game.system.api.undo()");

async function newScene(gm: Page, name: string, darknessLevel: number): Promise<string> {
  return gm.evaluate(
    `Scene.create(${JSON.stringify({ name, environment: { darknessLevel } })}).then(({ uuid }) => uuid)`,
  );
}

/** Ticks or clears our box in the scene's configuration. */
async function ask(gm: Page, scene: string, on = true) {
  const form = await sheetOf(gm, scene);
  await option(form, "Darkness follows the period").setChecked(on);
  await submit(form);
}

/** Ends the sample, and starts an adventure with its last Evening scene next. */
async function atDusk(gm: Page) {
  await command(gm, "end");
  await follow(gm, true);
  await command(gm, "start", { name: "Dusk", members: [], at: 9 });
}

async function toNight(gm: Page) {
  await command(gm, "scene");
  await command(gm, "scene");
}

test("the map grows dark with the day, and is put back by an undo, End and the setting @both @release", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const map: string = await gm.evaluate(MAP);
  for (let played = 0; played < 7; played++) await command(gm, "scene");
  expect(await levelOf(gm, map)).toBe(0);
  await follow(gm, true);
  await expectLevel(gm, map, 0.4);
  for (let played = 7; played < 10; played++) await command(gm, "scene");
  await expectLevel(gm, map, 0.8);
  await undo(gm);
  await expectLevel(gm, map, 0.4);
  await follow(gm, false);
  await expectLevel(gm, map, 0);
  await follow(gm, true);
  await expectLevel(gm, map, 0.4);
  await command(gm, "end");
  await expectLevel(gm, map, 0);
  await command(gm, "start", { name: "Midnight", members: [], at: 11 });
  await expectLevel(gm, map, 0.8);
  await undo(gm);
  await expectLevel(gm, map, 0);
});

test("only a scene that asks is dimmed, and none is made brighter than the GM left it @release", async ({ table }) => {
  const gm = await table.seat("gm");
  const map: string = await gm.evaluate(MAP);
  const hall = await newScene(gm, "Hall", 0);
  const cellar = await newScene(gm, "Cellar", 1);
  const wood = await newScene(gm, "Wood", 0.6);
  await gm.evaluate("game.scenes.getName('Hall').activate().then(() => {})");
  await expect(option(await sheetOf(gm, map), "Darkness follows the period")).toBeChecked();
  await submit(await sheetOf(gm, map));
  await ask(gm, cellar);
  await ask(gm, wood);
  const levels = () => Promise.all([map, hall, cellar, wood].map((scene) => levelOf(gm, scene)));

  await atDusk(gm);
  await expect.poll(levels).toEqual([0.4, 0, 1, 0.6]);
  await toNight(gm);
  await expect.poll(levels).toEqual([0.8, 0, 1, 0.8]);
  await ask(gm, map, false);
  await expect.poll(levels).toEqual([0, 0, 1, 0.8]);
  await command(gm, "end");
  await expect.poll(levels).toEqual([0, 0, 1, 0.6]);
});

test("a level that the GM sets in play is kept, and a locked one is left until it is unlocked @release", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const map: string = await gm.evaluate(MAP);
  const [yard, pier, lane] = await Promise.all(["Yard", "Pier", "Lane"].map((name) => newScene(gm, name, 0)));
  for (const scene of [yard, pier, lane]) await ask(gm, scene);
  const levels = () => Promise.all([map, yard, pier, lane].map((scene) => levelOf(gm, scene)));
  await atDusk(gm);
  await expect.poll(levels).toEqual([0.4, 0.4, 0.4, 0.4]);

  await update(gm, yard, { environment: { darknessLevel: 1 } });
  await update(gm, pier, { environment: { darknessLock: true } });
  await update(gm, lane, { environment: { darknessLevel: 0.2 } });
  await command(gm, "scene");
  expect(await levels()).toEqual([0.4, 1, 0.4, 0.2]);
  await command(gm, "scene");
  await expect.poll(levels).toEqual([0.8, 1, 0.4, 0.8]);
  await command(gm, "end");
  await expect.poll(levels).toEqual([0, 1, 0.4, 0.2]);
  await update(gm, pier, { environment: { darknessLock: false } });
  await expectLevel(gm, pier, 0);
});

test("a scene is put back after a reload that cut End short @release", async ({ table }) => {
  const gm = await table.seat("gm");
  const map: string = await gm.evaluate(MAP);
  await atDusk(gm);
  await expectLevel(gm, map, 0.4);
  await gm.evaluate("Hooks.on('preUpdateScene', () => false)");
  await command(gm, "end");
  expect(await levelOf(gm, map)).toBe(0.4);
  await reload(gm);
  await expectLevel(gm, map, 0);
});
