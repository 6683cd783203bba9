import { expect, test } from "vitest";
import { builtPacks, host } from "../support/host.ts";
import { BRAND, codeOf, MOSS, openWorld, WREN } from "../support/world.ts";
import { PLACES_TEXT } from "./support/world.ts";

const kid = WREN;

// What each of these answers is held by ../rules.ts.
// prettier-ignore
const FUNCTIONS = [
  "capacity", "caresClock", "cleanCounters", "dayOf", "decide", "fatigueOf", "forbidden", "homecomingForecast",
  "idleLeft", "isGrownUp", "isOpen", "maturityDue", "mayPayWithCare", "mostEncounters", "newHero", "newKid",
  "opposedOdds", "pass", "periodOf", "planForecast", "poolOdds", "proposeDeadline", "rating", "readAmount", "readPool",
  "rehearse", "resistForecast", "sceneAt", "slotOf", "staminaLeft", "timeLeft", "usualAt",
];

test("every member exists from init, and rules has every name", async () => {
  const module = `Hooks.once("init", () => (globalThis.atInit = Object.keys(game.system.api)));`;
  const { api, global } = await host()("gm", module);
  expect(global.atInit).toEqual(expect.arrayContaining(["importPlaces", "exportAdventure", "importAdventure"]));
  for (const name of FUNCTIONS) expect(api.rules[name], name).toBeTypeOf("function");
  for (const name of ["ACTION_SETS", "DEFAULT_OPTIONS", "LIMITS", "OPTIMAL_DAY"]) {
    expect(api.rules[name], name).toBeTypeOf("object");
  }
  expect(api.rules.LIMITS.paste).toBe(20_000);
  expect(api.commands.importPlaces).toBeTypeOf("function");
  const { kids, heroes, gangs, places, adventure, summer } = api.state();
  expect([kids, heroes, gangs, places, adventure, summer]).toEqual([{}, {}, {}, {}, null, null]);
});

test("mode takes Foundry's names, and once binds a user and their characters", async () => {
  const { ann, ben, gm, send } = await openWorld();
  for (const [mode, readers] of [
    ["publicroll", [true, true, true]],
    ["gmroll", [true, true, false]],
    ["blindroll", [true, false, false]],
    ["selfroll", [false, true, false]],
  ]) {
    await send(ann, "action", { kid, action: "prowl" }, { mode });
    const seen = [gm, ann, ben].map(({ game }) => game.messages.contents.at(-1).isContentVisible);
    expect(seen, mode).toEqual(readers);
  }

  const toll = async (user, type, fields?) => codeOf(await send(user, type, fields, { once: "toll", quiet: true }));
  expect(await toll(ann, "spend", { kid, hours: 1 })).toBe("ok");
  expect(await toll(ann, "fortune")).toBe("alreadyDone");
  expect(await toll(gm, "luck", { hero: BRAND })).toBe("alreadyDone");
  expect(await toll(ben, "spend", { kid: MOSS, hours: 1 })).toBe("ok");
});

test("state is what is saved, and bonuses has what Active Effects add", async () => {
  const { gm, state } = await openWorld({ alone: true });
  for (const [who, field] of [
    [kid, "dots.prowl"],
    [BRAND, "skill"],
  ]) {
    const effect = { name: "Knack", changes: [{ key: `system.state.${field}`, mode: 2, value: "2" }] };
    await gm.settled(gm.global.fromUuidSync(who).createEmbeddedDocuments("ActiveEffect", [effect]));
  }
  const bonuses = { [kid]: { prowl: 2 }, [BRAND]: { skill: 2 } };
  expect(state()).toMatchObject({ [kid]: { dots: { prowl: 0 } }, [BRAND]: { skill: 7 }, bonuses });
});

test("importPlaces, exportAdventure and importAdventure", async () => {
  const { ann, gm, state } = await openWorld();
  const { api, game, global, settled } = gm;
  expect(codeOf(await ann.settled(ann.api.importPlaces(PLACES_TEXT)))).toBe("gmOnly");

  const adventure = await settled(global.Item.create({ name: "Regatta", type: "adventure" }));
  const made = await settled(api.importPlaces(PLACES_TEXT, { adventure: adventure.uuid }));
  const [one, remarks] = [[expect.any(String)], expect.arrayContaining([expect.stringContaining("Passengers")])];
  expect(made).toMatchObject({ ok: true, id: one[0], places: one, npcs: one, remarks });
  const lender = { on: true, tiers: [{ upToClass: 3, min: 10, max: 80, interest: 25 }] };
  const steps = { name: "The Ferry Steps", eatery: { on: true, price: 2 }, lodging: { on: true, price: 3 }, lender };
  const hob = { skill: 5, stamina: 8, specials: [{ name: "Knives", rating: 1 }] };
  expect(state()).toMatchObject({ places: { [made.places[0]]: steps }, [made.npcs[0]]: hob });

  for (const forPlayers of [false, true]) {
    const { id, places } = await settled(api.importPlaces("The Pier\nMorning: Gulls wait here.", { forPlayers }));
    expect(state().places[places[0]].entries[0].text.includes("Gulls")).toBe(forPlayers);
    await settled(api.undo(id));
    expect(state().places[places[0]]).toBeUndefined();
  }

  await expect(settled(api.exportAdventure(kid))).rejects.toThrow(kid);
  const text = await settled(api.exportAdventure(adventure.uuid));
  const size = game.items.size;
  const refusal = { code: "notJson", message: expect.stringMatching(/\w/) };
  expect([await settled(api.importAdventure("Dear Sir")), game.items.size]).toMatchObject([
    { ok: false, refusal },
    size,
  ]);

  const { ok, uuid } = await settled(api.importAdventure(text));
  const { type, name } = global.fromUuidSync(uuid);
  expect([ok, type, name, uuid === adventure.uuid]).toEqual([true, "adventure", "Regatta", false]);
  expect(Object.values(state().places).filter((place) => place.name === steps.name)).toMatchObject([steps, steps]);
  const copies = game.actors.filter((actor) => actor.name === "Hob Tallow");
  expect(copies.map((actor) => state()[actor.uuid])).toMatchObject([hob, hob]);
});

test("loadSample has derby and tide", async () => {
  const { api, game, global, settled } = await host({ packs: await builtPacks() })("gm");
  await settled(global.Actor.create({ name: "Wren", type: "kid" }));
  const loaded = () => game.items.filter(({ type }) => type === "adventure").map(({ name }) => name);
  await settled(api.loadSample("derby"));
  await settled(api.loadSample("tide"));
  expect(loaded()).toEqual(["The Breakneck Derby", "The Last Low Tide"]);
  expect(api.state().adventure.stack).toMatchObject({ name: "The Breakneck Derby", next: 1 });
});
