// The manual's examples as released. They are copied, since a macro does not change when the manual does.
import { expect, test, vi } from "vitest";
import { BRAND, expectEvents, LIDO, MOSS, openWorld, WREN } from "./support/world.ts";

test("rolling for the user's character", async () => {
  const { ann, given, gm } = await openWorld();
  const example = `
    const { commands } = game.system.api;
    const result = await commands.action({ kid: game.user.character, action: "prowl", pushDie: true });
    if (result.ok) console.log(result.events[0].roll.outcome);
    else console.log(result.refusal.code, game.system.api.explain(result.refusal));`;
  await gm.settled(gm.game.users.get(ann.game.user.id).update({ character: gm.game.actors.getName("Wren").id }));
  const log = vi.spyOn(ann.global.console, "log");
  ann.load([6]);
  await ann.macro(example);
  await given("goHome", { kid: WREN });
  await ann.macro(example);
  expect(log.mock.calls).toEqual([["full"], ["isHome", expect.stringContaining("Wren")]]);
});

test("splitting the party", async () => {
  const { gm, set, start, state } = await openWorld({ alone: true });
  await gm.settled(gm.game.actors.getName("Wren").update({ name: "Ada" }));
  await gm.settled(gm.game.items.getName("Lido").update({ name: "The Lido" }));
  await set(BRAND, "provisions", 1);
  await start();
  await gm.macro(`
    const [ada, lido] = [game.actors.getName("Ada"), game.items.getName("The Lido")];
    await game.system.api.commands.scene({ kind: "meal", each: [{ member: ada, kind: "encounter", place: lido }] });`);
  expect(state().adventure.stack.members).toMatchObject([
    { id: WREN, place: LIDO, counters: { encounters: 1, meals: 0 } },
    { id: MOSS, place: "", counters: { meals: 1 } },
    { id: BRAND, place: "", counters: { meals: 1 } },
  ]);
});

test("asking the rules", async () => {
  const { gm, start } = await openWorld({ alone: true });
  await start({ members: [WREN] });
  const [bad, deadline, events] = await gm.macro(`
    const { rules, state } = game.system.api;
    return [
      rules.poolOdds(2).bad,
      rules.proposeDeadline({ next: 1, party: [] }, 12, "tight").deadline,
      rules.decide(state(), { type: "scene", kind: "encounter" }).events,
    ];`);
  expect([bad, deadline]).toEqual([0.25, 21]);
  expectEvents(events, [
    { type: "missed", who: WREN, scene: "meal" },
    { type: "cost", who: WREN, hours: 1 },
  ]);
});

test("playing music once when the deadline falls", async () => {
  const { ann, given, gm, start } = await openWorld();
  const playAll = vi.fn();
  for (const user of [gm, ann]) {
    // The practice table has no playlists.
    user.game.playlists = { getName: () => ({ playAll }) };
    await user.macro(
      `Hooks.on("idleHours.deadline", () => game.user.isActiveGM && game.playlists.getName("Doom")?.playAll());`,
    );
  }
  await start({ deadline: 1 });
  await given("scene");
  expect(playAll).toHaveBeenCalledOnce();
});
