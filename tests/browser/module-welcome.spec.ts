import { dayStack, macro, sit, testIn, WAYFARERS } from "./support/hosts.ts";
import { create, enrol, press, sidebar } from "./support/play.ts";
import { expect } from "./support/table.ts";

const test = testIn(WAYFARERS.system);

const picturesIn = (text: string) => [...new Set(text.match(/(modules|systems)\/[\w/-]+\.svg/g))];

test("a GM who has just switched the module on reads the rules, and is in Candlewick in one click @both", async ({
  table,
}) => {
  const gm = await sit(table, WAYFARERS, "gm");
  const ownership = { [await enrol(gm, "player1")]: 3 };
  const ansa = await create(gm, "Actor", { name: "Ansa", ownership, ...WAYFARERS.hero(12, 5, 3) });
  const card = gm.locator("#chat .idle-welcome");
  await expect(card.getByRole("heading")).toHaveText("Welcome to Day Stack");

  await press(card, "The rules of the stack");
  const rules = gm.locator(".idle-rules .idle-numbered li");
  await expect(rules).toHaveCount(5);
  await expect(gm.locator(".idle-rules")).toContainText("it never kills");
  await card.getByRole("button", { name: /^Time only/ }).click();
  await expect(card.getByRole("button", { name: /^Time only/ })).toHaveAttribute("aria-pressed", "true");
  await expect(rules).toHaveCount(1);

  await card.getByRole("button", { name: /^Start High Water at Candlewick/ }).click();
  await expect((await dayStack(gm)).locator(".idle-member")).toContainText("Ansa");
  const { stack, leads } = await macro(gm, "return api.state().adventure");
  expect(stack).toMatchObject({ name: "High Water at Candlewick", members: [{ id: ansa }] });
  expect(leads.length).toBeGreaterThan(5);

  const world = () =>
    gm.evaluate("JSON.stringify([game.journal, game.actors, game.tables].map((all) => all.contents))");
  // The running stack's readable pages are written a moment after it starts.
  await expect.poll(async () => (await world()).includes("dayStackDay00001")).toBe(true);
  const loaded: string = await world();
  const pictures = picturesIn(loaded);
  const shipped = await (await gm.request.get("/modules/day-stack/samples/candlewick.json")).text();
  expect(pictures.length).toBeGreaterThan(10);
  expect(pictures).toEqual(expect.arrayContaining(picturesIn(shipped)));
  for (const path of pictures) expect((await gm.request.head(`/${path}`)).ok(), path).toBe(true);
  const links = [...new Set(loaded.match(/(?<=@UUID\[)[\w.-]+/g))];
  expect(await gm.evaluate(`${JSON.stringify(links)}.filter((uuid) => !foundry.utils.fromUuidSync(uuid))`)).toEqual([]);
  expect(loaded).toContain("Your first ten minutes");

  const made = () => gm.evaluate("[game.journal, game.actors, game.tables].flatMap((all) => all.map(({ id }) => id))");
  const once = await made();
  await sidebar(gm, "Chat");
  await card.getByRole("button", { name: /^Start High Water at Candlewick/ }).click();
  await expect(gm.locator("#dayStack")).toBeVisible();
  expect(await made()).toEqual(once);
});

test("with time only, no dialog asks about food or beds, or names a loss @release", async ({ table }) => {
  const gm = await sit(table, WAYFARERS, "gm");
  const ansa = await create(gm, "Actor", { name: "Ansa", ...WAYFARERS.hero(12, 5, 3) });
  const textOf = async (name: string, about = {}) => {
    await macro(gm, `await api.open("${name}", ${JSON.stringify(about)})`);
    const window = gm.locator(`[data-window="${name}"]`);
    const text = await window.innerText();
    await window.locator('[data-action="close"]').click();
    await expect(window).toBeHidden();
    return text;
  };
  const asked = async (rules: string) => {
    await macro(gm, `await game.settings.set("day-stack", "rules", "${rules}")`);
    const start = await textOf("start");
    await macro(gm, `await api.commands.start({ name: "The Prince", members: ["${ansa}"], deadline: 24 })`);
    const [scene, planner] = [await textOf("scene", { kind: "meal" }), await textOf("planner")];
    await macro(gm, "await api.undo()");
    return [/Meals and beds/.test(start), /Provision/i.test(scene), /Overrule/i.test(scene), /fatigue/.test(planner)];
  };
  expect(await asked("full")).toEqual([true, true, true, true]);
  await expect(await dayStack(gm)).toContainText("Skip a Meal or stay up late");
  expect(await asked("time")).toEqual([false, false, false, false]);
  await expect(await dayStack(gm)).toContainText("each one takes a chip. Can they finish");
});
