// prettier-ignore
import {
  button, card, character, close, command, movingTheStack, newWorld, nextScenes, notices, open, openSheet, press,
  state, submit, windowOf,
} from "./support/play.ts";
import { expect, test } from "./support/table.ts";

const world = "shortcuts";

test("an action dragged to the hotbar is a macro, and keys play and undo a scene", async ({ table }) => {
  const gm = await newWorld(table, world);
  const wren = await character(gm, "kid", "Wren", { player: "player1", state: { dots: { prowl: 2 } } });
  await command(gm, "start", { name: "The Lost Kite", members: [wren] });
  const player = await table.seat("player1", { world });
  const hers = await openSheet(player, "Wren");
  await button(hers, "Prowl").dragTo(button(player, "Slot 0: empty"));
  await close(hers);
  await submit(await open(player.getByRole("navigation", { name: "Hotbar" }), "Slot 0: Wren: Prowl"), [4, 1]);
  await expect(await card(gm, "Prowl")).toContainText("Partial success");

  await player.keyboard.press("Shift+N");
  await movingTheStack(gm, () => gm.keyboard.press("Shift+N"));
  expect((await state(gm)).adventure.stack.chips).toEqual(["meal"]);
  await movingTheStack(gm, () => gm.keyboard.press("Shift+U"));
  expect((await state(gm)).adventure.stack.next).toBe(1);
});

test("the popped-out tracker goes through the rules, core's turn controls play nothing, and hooks fire once @both", async ({
  table,
}) => {
  const gm = await newWorld(table, world);
  const wren = await character(gm, "kid", "Wren", { state: { cares: 3 } });
  await command(gm, "start", { name: "The Lost Kite", members: [wren], deadline: 2 });
  const heard = await gm.evaluateHandle(() => {
    const names: string[] = [];
    for (const name of ["roll", "calledHome", "maturity", "scene", "deadline"]) {
      Reflect.get(window, "Hooks").on(`idleHours.${name}`, () => names.push(name));
    }
    return names;
  });
  const core = (control: string) =>
    gm.evaluate(async (name) => {
      await Reflect.get(window, "game").combats.contents[0][name]();
    }, control);

  await press(gm, "Pop out the tracker");
  const popout = windowOf(gm, "Day Stack");
  await movingTheStack(gm, () => press(nextScenes(popout), "Meal"));
  await core("nextTurn");
  await expect(notices(gm)).toContainText("A Day Stack has no rounds or initiative.");
  const { id } = await command(gm, "scene");
  await expect(popout).toContainText("Last scene: the deadline falls as it ends");
  await gm.evaluate((last) => Reflect.get(window, "game").system.api.undo(last), id);
  await expect(popout).toContainText("1 scene to the deadline");

  await command(gm, "care", { kid: wren });
  await command(gm, "mature", { kid: wren, kind: "reasoned" });
  await command(gm, "fortune", { dice: 1 });
  await command(gm, "charge", { kid: wren, hours: 10 });
  await expect.poll(() => heard.jsonValue()).toEqual(["scene", "scene", "deadline", "maturity", "roll", "calledHome"]);
});

test("a card keeps its result back until Dice So Nice's dice land", async ({ table }) => {
  const gm = await newWorld(table, world);
  await character(gm, "kid", "Wren", { state: { dots: { prowl: 2 } } });
  // A stand-in for the module. Its dice stay in the air until the test lands them.
  const dice = await gm.evaluateHandle(() => {
    const { promise, resolve } = Promise.withResolvers<void>();
    const thrown: number[] = [];
    Reflect.get(window, "game").dice3d = { waitFor3DAnimationByMessageID: () => promise };
    Reflect.get(window, "Hooks").on("createChatMessage", (message) => {
      message._dice3danimating = message.isRoll;
      thrown.push(
        ...message.rolls.flatMap((roll) => roll.dice.flatMap((die) => die.results.map(({ result }) => result))),
      );
    });
    return { land: resolve, thrown };
  });
  await submit(await open(await openSheet(gm, "Wren"), "Prowl"), [6, 3]);
  const rolled = await card(gm, "Prowl");
  await expect(rolled.getByText("The dice are rolling…")).toBeVisible();
  await expect(rolled.getByText("Full success")).toBeHidden();
  await expect(rolled.getByRole("img", { name: "6, kept" })).toBeHidden();
  expect(await dice.evaluate(({ thrown }) => thrown)).toEqual([6, 3]);

  await dice.evaluate(({ land }) => land());
  await expect(rolled.getByText("Full success")).toBeVisible();
  await expect(rolled.getByText("The dice are rolling…")).toBeHidden();
});
