// The dnd5e adapter, in a stand-in for that system.
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { REST } from "../../src/adapters/dnd5e-rest.ts";
import { skillsFor } from "../../src/adapters/dnd5e-rolls.ts";
import { guestIn } from "./support.ts";

const food = (name: string, quantity: number, identifier = "") => ({
  name,
  type: "consumable",
  system: { identifier, quantity },
});
const DAY = ["meal", "encounter", "encounter", "rest", "encounter", "encounter", "meal", "encounter", "encounter"];
const HUNGRY_DAY = DAY.map((kind) => (kind === "meal" ? "rest" : kind));

async function started(data = {}, options = {}) {
  const world = await guestIn("fifth");
  const { gm } = world;
  const actor = await gm.make({ type: "character", ownership: { default: 3 }, ...data });
  for (const [name, value] of Object.entries(options)) await gm.pick({ [`option-dnd5e-${name}`]: value });
  await gm.play("start", { name: "Go", members: [actor] });
  const scenes = async (kinds: string[]) => {
    for (const kind of kinds) await gm.play("scene", { kind });
  };
  const night = () => gm.play("scene", { night: true, bed: "given" });
  return { ...world, actor, scenes, night, vitals: () => gm.api.state().hosted[actor.uuid] };
}

describe("coins", () => {
  it.each([
    ["gp", { gp: 5, sp: 3 }, 5, { gp: 3, sp: 3 }],
    ["gp", { pp: 1, cp: 7 }, 10, { pp: 0, gp: 8, cp: 7 }],
    ["gp", { ep: 3, sp: 4, cp: 15 }, 2, { ep: 0, sp: 0, cp: 5 }],
    ["sp", { pp: 1 }, 100, { pp: 0, gp: 9, sp: 8 }],
    ["cp", { ep: 1 }, 50, { ep: 0, sp: 4, cp: 8 }],
  ])("in %s, %j is %i, and a meal at 2 leaves %j until it is undone", async (coin, currency, money, left) => {
    const { gm, actor, vitals } = await started({ system: { currency } }, { coin });
    const { places } = await gm.settled(gm.api.importPlaces("The Ladle\nMeals 2 gp."));
    expect(vitals().money).toBe(money);
    await gm.play("scene", { kind: "meal", place: places[0] });
    expect(actor.toObject().system.currency).toEqual(left);
    await gm.play("undo");
    expect(actor.toObject().system.currency).toEqual(currency);
  });
});

describe("rations", () => {
  it("are known by their identifier or their name, and nothing else is eaten", async () => {
    const eaten = [food("Proviant", 1, "rations"), food("Rations (1 day)", 2), food("Iron Ration", 4)];
    const others = [food("Waterskin", 8), food("Decorations", 16), { ...food("Rations", 32), type: "loot" }];
    expect((await started({ items: [...eaten, ...others] })).vitals().food).toBe(7);
  });

  it("last a day each, and the last one comes back with an undo", async () => {
    const { gm, actor, actors, scenes, night } = await started({ items: [food("Rations", 1)] });
    const before = actors();
    await scenes(["meal"]);
    expect(actor.items.size).toBe(0);
    await gm.play("undo");
    expect(actors()[0].items).toMatchObject(before[0].items.map(({ _id, system }) => ({ _id, system })));

    await scenes(DAY);
    await night();
    expect(gm.api.state().accounts[0].lost).toBe(0);
    await scenes(["meal"]);
    expect(gm.api.state().accounts[0].lost).toBe(1);
  });
});

describe("a loss", () => {
  it("is only counted, unless the GM opts for exhaustion", async () => {
    const { gm, actor, scenes } = await started();
    await scenes(HUNGRY_DAY);
    expect([gm.api.state().accounts[0].lost, actor.system.attributes.exhaustion]).toEqual([2, 0]);
  });

  it("is then one level a day, which a night does not mend, and never the last", async () => {
    const { actor, scenes, night } = await started({ system: { attributes: { exhaustion: 3 } } }, { exhaustion: true });
    const levels = [];
    for (let day = 0; day < 3; day++) {
      await scenes(HUNGRY_DAY);
      await night();
      levels.push(actor.system.attributes.exhaustion);
    }
    expect(levels).toEqual([4, 5, 5]);
  });

  it.each([{ system: { traits: { ci: { value: ["exhaustion"] } } } }, { type: "npc" }])(
    "is still only counted for %j",
    async (data) => {
      const { gm, actor, scenes } = await started(data, { exhaustion: true });
      await scenes(["encounter"]);
      expect([gm.api.state().accounts[0].lost, actor.system.attributes.exhaustion]).toEqual([1, 0]);
    },
  );
});

it("puts fatigue on checks and attacks, but not on saving throws", async () => {
  const { actor, scenes } = await started();
  await scenes(Array(4).fill("encounter"));
  expect(actor.effects.map(({ name }) => name)).toEqual(["Fatigue 2"]);
  const penalty = "-2[Fatigue]";
  expect(actor.system.bonuses).toMatchObject({ abilities: { check: penalty, save: "" }, mwak: { attack: penalty } });
  await scenes(["rest"]);
  expect(actor.system.bonuses.abilities.check).toBe("");
});

describe("a place's test", () => {
  it("is rolled with what it names, in English or in the user's language, or else with anything", async () => {
    const { gm, actor } = await started();
    vi.stubGlobal("CONFIG", gm.global.CONFIG).stubGlobal("foundry", gm.global.foundry);
    onTestFinished(() => void vi.unstubAllGlobals());
    const keysFor = (test: string, who = actor) => Object.keys(skillsFor(who, test)).join();
    expect(skillsFor(actor, " STEALTH, dc 12")).toEqual({ ste: "Heimlichkeit" });
    expect(keysFor("Sleight-of-hand or Heimlichkeit")).toBe("ste,slt");
    expect(keysFor("Strength (Stealth)")).toBe("ste");
    expect(keysFor("Sta\u0308rke")).toBe("str");
    expect(keysFor("Strengthen the door")).toBe("ste,slt,str,wis");
    expect(keysFor("Stealth", await gm.make({ type: "vehicle" }))).toBe("");
  });

  it.each([
    ["Sneak in", -2, "ste", ["rollSkill", { skill: "ste", rolls: [{ parts: ["-2"] }] }]],
    [
      "Strength (Stealth) DC15",
      0,
      "ste",
      ["rollSkill", { skill: "ste", ability: "str", target: 15, rolls: [{ parts: [] }] }],
    ],
    ["Save the cat", 1, "wis", ["rollAbilityCheck", { ability: "wis", rolls: [{ parts: ["1"] }] }]],
    ["DC 9 Wisdom saving throw", 0, "wis", ["rollSavingThrow", { ability: "wis", target: 9, rolls: [{ parts: [] }] }]],
  ])("%s, at %i with %s, is handed to dnd5e", async (test, modifier, skill, call) => {
    const { gm, actor } = await started();
    await gm.settled(gm.api.open("hostTest", { actor, test, modifier, skill }));
    expect(gm.global.calls).toEqual([call]);
  });
});

describe("their own rest", () => {
  it.each([
    ["character", true],
    ["npc", true],
    ["vehicle", false],
  ])("after a full night, for a %s: %s", async (type, isOffered) => {
    const { scenes, night } = await started({ type });
    await scenes(DAY);
    expect((await night()).some((event) => event.type === "restOffered")).toBe(isOffered);
  });

  it("is named by its sleeper, when its healing is what stops the night's undo", async () => {
    const { gm, actor, scenes, night } = await started({}, { exhaustion: true });
    await scenes(HUNGRY_DAY);
    await night();
    await gm.settled(actor.update({ "system.attributes.exhaustion": 0 }));
    const { refusal } = await gm.send("undo");
    expect(gm.api.explain(refusal)).toBe("Ansa has been edited since. An undo would lose that edit.");
  });

  it("is a long one that moves no time, a short one in a gritty world, and not a player's if they forbid that", async () => {
    const { gm, seat, actor } = await started();
    const player = await seat("player1");
    vi.stubGlobal("CONFIG", gm.global.CONFIG).stubGlobal("game", player.game);
    onTestFinished(() => void vi.unstubAllGlobals());
    await REST.take(actor);
    expect([REST.name(), REST.refusal(actor)]).toEqual(["Long Rest", undefined]);

    await gm.settled(gm.game.settings.set("dnd5e", "restVariant", "gritty"));
    await gm.settled(gm.game.settings.set("dnd5e", "allowRests", false));
    await REST.take(actor);
    expect([REST.name(), REST.refusal(actor)]).toEqual(["Short Rest", "DND5E.REST.Warning.OnlyByRequest"]);
    expect(gm.global.calls).toEqual([
      ["longRest", { advanceTime: false, newDay: true, dialog: false }],
      ["shortRest", { advanceTime: false, newDay: true }],
    ]);
  });
});
