import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { guestIn } from "./support.ts";

const SHOP = readFileSync("tests/module/money-lender.txt", "utf8");
const FIELDS = { lossField: "system.vigour.value", moneyField: "system.marks", foodField: "system.rations" };
const types = (events) => events.map(({ type }) => type);

async function started(system, data, start = {}, options = {}) {
  const world = await guestIn(system, options);
  const actor = await world.gm.make(data);
  const before = world.actors();
  await world.gm.play("start", { name: "Go", members: [actor], findBeds: false, ...start });
  const scenes = async (...kinds) => {
    for (const kind of kinds) await world.gm.play("scene", { kind });
  };
  return { ...world, actor, before, scenes };
}

describe.each([13, 14])("in any system, on version %i", (generation) => {
  const wayfarer = (system = {}, start = {}) => started("host", { type: "wayfarer", system }, start, { generation });

  it("with no set-up it counts, and writes to no actor", async () => {
    const { gm, actor, actors, before, scenes } = await wayfarer({}, { at: 1 });
    const { places, npcs } = await gm.settled(gm.api.importPlaces(`${SHOP}\nThe Hen\nMeals 2 gp.`));
    await gm.play("scene", { kind: "encounter", place: places[0] });
    await gm.play("borrow", { actor, place: places[0], money: 25 });
    await gm.play("reveal", { place: places[0], text: "Hello", people: [actor] });
    await scenes("encounter");
    expect(await gm.play("scene", { kind: "encounter" })).toContainEqual({
      type: "fatigue",
      who: actor.uuid,
      count: 1,
    });
    expect(types(await gm.play("scene", { kind: "meal", place: places[1] }))).toContain("paid");
    expect(gm.api.state().accounts).toMatchObject([{ lost: 1, debts: [{ owed: 30 }] }]);
    expect([actors(), npcs[0]]).toEqual([before, expect.stringMatching(/^JournalEntry\./)]);
    await gm.play("end");
    expect(gm.api.state()).toMatchObject({ adventure: null, accounts: [{ lost: 0, debts: [{ owed: 30 }] }] });
    await gm.play("undo");
    expect(gm.api.state().adventure.stack.next).toBe(5);
  });

  it("a loss can add to a field, but never its last step", async () => {
    const { gm, actor, scenes } = await wayfarer({ weariness: 1 }, { at: 10 });
    await gm.pick({ lossField: "system.weariness", lossDirection: "up" });
    await scenes("rest");
    expect(types(await gm.play("scene", { kind: "rest" }))).toEqual(["scene", "missed", "gaugeSpent"]);
    expect([actor.system.weariness, gm.api.state().accounts[0].lost]).toEqual([2, 1]);
  });

  it("a missing field is named, and nothing is played", async () => {
    const { gm, actors } = await wayfarer();
    await gm.pick(FIELDS);
    await gm.play("addMember", { actor: await gm.make({ name: "Mule", type: "beast" }) });
    const before = actors();
    expect((await gm.send("scene")).refusal.code).toBe("noField");
    expect(gm.warnings()).toEqual([expect.stringContaining("Mule has no number at “system.rations”")]);
    expect([actors(), gm.api.state().adventure.stack.next]).toEqual([before, 1]);
  });

  it("a field that refuses a write is named, and the scene is taken back whole", async () => {
    const { gm, actors } = await wayfarer();
    await gm.pick(FIELDS);
    await gm.play("addMember", {
      actor: await gm.make({ name: "Sworn", type: "wayfarer", system: { oath: "Never to falter" } }),
    });
    const before = actors();
    expect((await gm.send("scene", { kind: "rest" })).refusal.code).toBe("fieldRefused");
    expect(gm.warnings()).toEqual([expect.stringMatching(/Sworn would not take the change to “system.vigour.value”/)]);
    expect([actors(), gm.api.state()]).toMatchObject([before, { adventure: { stack: { next: 1 } }, accounts: [] }]);
  });

  it("a player pencils through the GM, and may not play a scene", async () => {
    const { gm, seat } = await wayfarer();
    const player = await seat("player1");
    const heard = [];
    player.global.Hooks.on("dayStack.scene", ({ at }) => heard.push(at));
    await player.play("pencilIn", { kind: "rest" });
    expect((await player.send("scene")).refusal.code).toBe("gmOnly");
    await gm.play("scene");
    expect([gm.api.state().adventure.plan.length, heard]).toEqual([1, [1]]);
  });

  it("another package's adapter takes over, and its effect goes with the member", async () => {
    const more = `Hooks.once("dayStack.init", (api) => api.registerAdapter("wayfarers", {
      read: (actor) => ({ food: actor.system.rations }),
      store: (actor, { food }) => ({ [actor.uuid]: { "system.rations": food } }),
      fatigue: (count) => ({ kind: "ActiveEffect", data: { name: "Weary " + count } }),
    }));`;
    const { gm, actor, scenes } = await started("host", { type: "wayfarer" }, {}, { generation, more });
    const effects = () => actor.effects.map(({ name }) => name);
    await scenes("meal", "encounter", "encounter", "encounter", "encounter");
    expect([actor.system.rations, effects()]).toEqual([1, ["Weary 2"]]);
    await gm.play("removeMember", { actor });
    expect(effects()).toEqual([]);
    await gm.play("undo");
    expect(effects()).toEqual(["Weary 2"]);
    await gm.play("end");
    expect(effects()).toEqual([]);
  });
});

describe("in AFF", () => {
  const hero = (system, start = {}, items = []) => started("fighting", { type: "character", system, items }, start);
  const hurt = (value) => ({ characteristics: { stamina: { value } } });
  const stamina = (actor) => actor.system.characteristics.stamina.value;

  it("a loss is no wound, and comes back first", async () => {
    const { gm, actor, scenes } = await hero({ ...hurt(9), provisions: 1 });
    await scenes("rest");
    expect([stamina(actor), gm.api.state().accounts[0].lost]).toEqual([8, 1]);
    await scenes("meal");
    expect([stamina(actor), gm.api.state().accounts[0].lost, actor.system.provisionsAte]).toEqual([10, 0, 1]);
  });

  it("a loss that is healed on the sheet does not come back with the next wound", async () => {
    const { gm, actor, scenes } = await hero({});
    await scenes("rest");
    for (const value of [14, 10]) await gm.settled(actor.update({ system: hurt(value) }));
    expect(gm.api.state().accounts[0].lost).toBe(0);
  });

  it("a loss never takes the last point of Stamina, and is then not counted", async () => {
    const { gm, actor, scenes } = await hero(hurt(2), { at: 10 });
    await scenes("rest", "rest");
    expect([stamina(actor), gm.api.state().accounts[0].lost]).toEqual([1, 1]);
  });

  it("a Meal that heals nothing says why, and a new adventure starts the count again", async () => {
    const { gm, actor } = await hero({ provisions: 9 });
    expect(types(await gm.play("scene"))).toContain("nothingToHeal");
    await gm.settled(actor.update({ system: { ...hurt(5), provisionsAte: 2 } }));
    await gm.play("scene");
    expect(types(await gm.play("scene", { kind: "meal" }))).toContain("eatenEnough");
    await gm.play("end");
    await gm.play("start", { name: "Again", members: [actor] });
    await gm.play("scene");
    expect(stamina(actor)).toBe(7);
  });

  it("a debt can be repaid in a later adventure: at a lender of that name, or with none from anywhere", async () => {
    const { gm, actor } = await hero({ gp: 100, socialClass: "3" }, { at: 2 });
    const shop = async (adventure = "") => (await gm.settled(gm.api.importPlaces(SHOP, { adventure }))).places[0];
    const prepare = async (name) =>
      (await gm.settled(gm.global.JournalEntry.create({ name, flags: { "day-stack": { type: "adventure" } } }))).uuid;
    const place = await shop(await prepare("First"));
    await gm.play("scene", { place });
    await gm.play("borrow", { actor, place, money: 50 });
    await gm.play("end");
    const repay = () => gm.send("repay", { actor, debt: gm.api.state().accounts[0].debts[0].id, money: 10 });

    const source = await prepare("Second");
    const copy = await shop(source);
    await gm.play("start", { name: "Second", source, members: [actor], at: 2 });
    expect((await repay()).refusal.code).toBe("notThere");
    await gm.play("scene", { place: copy });
    await repay();
    await gm.play("end");

    await gm.play("start", { name: "Third", source: await prepare("Third"), members: [actor] });
    await repay();
    expect(gm.api.state().accounts[0].debts[0].owed).toBe(40);
  });

  it("deleting the entry in play ends the adventure: its story is saved, fatigue lifts, and it can be undone", async () => {
    const { gm, actor, clock, scenes } = await hero({}, { at: 2 });
    await scenes("encounter", "encounter", "encounter");
    await gm.settled(gm.game.journal.getName("In play: Go").delete());
    await clock.pass(500);
    expect([gm.game.journal.map(({ name }) => name), actor.items.size]).toEqual([
      [expect.stringMatching(/^(?!In play).*Go/)],
      0,
    ]);
    await gm.play("undo");
    expect([gm.api.state().adventure.stack.next, actor.items.size]).toEqual([5, 1]);
  });

  it.each([
    ["this release", {}],
    ["an earlier one", { "flags.day-stack.system.stack.id": "" }],
  ])("a copy of the entry in play never takes over, if %s started it", async (_which, older) => {
    const { gm, clock } = await hero({});
    const running = gm.game.journal.getName("In play: Go");
    await gm.settled(running.update(older));
    await clock.pass(50);
    await gm.settled(running.clone({ name: "A copy" }, { save: true }));
    await gm.play("end");
    expect([gm.api.state().adventure, !!gm.game.journal.getName("A copy")]).toEqual([null, true]);
  });

  it("a page that the GM adds to a place stays the GM's, before or after the place is shown", async () => {
    const { gm } = await hero({});
    const [place] = (await gm.settled(gm.api.importPlaces(SHOP))).places;
    const entry = gm.global.fromUuidSync(place);
    const [early] = await gm.settled(entry.createEmbeddedDocuments("JournalEntryPage", [{ name: "Early" }]));
    await gm.settled(early.update({ "ownership.default": -1 }));
    await gm.play("showPlace", { place });
    await gm.settled(entry.createEmbeddedDocuments("JournalEntryPage", [{ name: "Late" }]));
    const levels = ["Early", "Late"].map((name) => entry.pages.getName(name).ownership.default);
    expect([entry.ownership.default, ...levels]).toEqual([2, 0, 0]);
  });

  it("only two meals a day restore, counting those eaten from the sheet, until dawn", async () => {
    const { actor, scenes } = await hero({ ...hurt(4), provisions: 9, provisionsAte: 1 }, { at: 7 });
    await scenes("meal", "rest", "meal");
    expect([stamina(actor), actor.system.provisions, actor.system.provisionsAte]).toEqual([6, 7, 2]);
    await scenes("rest", "rest", "rest", "meal");
    expect([stamina(actor), actor.system.provisionsAte]).toEqual([5, 1]);
  });

  it("silver pays when gold runs out, and a night gives what their rest does, until it is undone", async () => {
    const system = {
      characteristics: { stamina: { value: 3 }, magicPoints: { value: 0 } },
      gp: 1,
      sp: 25,
      provisionsAte: 2,
    };
    const prayer = { name: "Heal", type: "priestAbility", system: { isAvailable: -1 } };
    const { gm, actor, actors, before } = await hero(system, { at: 10 }, [prayer]);
    const { places } = await gm.settled(gm.api.importPlaces("The Hen\nBeds 3 gp."));
    await gm.play("scene", { place: places[0], night: true });
    expect(actor.toObject()).toMatchObject({
      system: { gp: 0, sp: 5, provisionsAte: 0, characteristics: { stamina: { value: 7 }, magicPoints: { value: 4 } } },
      items: [{ system: { isAvailable: 1 } }],
    });
    await gm.play("undo");
    expect(actors()[0].system).toEqual(before[0].system);
    expect(actor.items.contents[0].system.isAvailable).toBe(-1);
  });

  it("fatigue is one talent that lowers Skill, and End takes it away", async () => {
    const { gm, actor, actors, before, scenes } = await hero({}, { at: 2 });
    await scenes("encounter", "encounter", "encounter", "encounter");
    expect(actor.items.contents).toMatchObject([{ name: "Fatigue 2" }]);
    expect(actor.toObject().items).toMatchObject([
      {
        name: "Day Stack −2",
        type: "talent",
        effects: [{ transfer: true, changes: [{ key: "system.skillBonus", value: "-2" }] }],
      },
    ]);
    await gm.play("end");
    expect(actors()).toEqual(before);
  });

  it.each([
    ["6", "unsuitable"],
    [" ６ (Knight)", "unsuitable"],
    ["Class 2", undefined],
    ["Knight", undefined],
  ])("reads Social Class %j", async (socialClass, why) => {
    const { gm } = await hero({ gp: 9, socialClass }, { at: 10 });
    const [place] = (await gm.settled(gm.api.importPlaces("The Hen\nBeds 3 gp."))).places;
    await gm.settled(gm.global.fromUuidSync(place).update({ "flags.day-stack.system.lodging.maxClass": 4 }));
    expect((await gm.play("scene", { place })).find(({ type }) => type === "noLodging")?.why).toBe(why);
  });

  it("the GM's answer holds until the sheet says something else", async () => {
    const { gm, actor } = await hero({ socialClass: "Knight" });
    const [place] = (await gm.settled(gm.api.importPlaces(SHOP))).places;
    await gm.play("scene", { kind: "encounter", place });
    const grand = { sort: 9, upToClass: 8, min: 200, max: 500, interest: 5 };
    await gm.settled(gm.global.fromUuidSync(place).update({ "flags.day-stack.system.lender.tiers.grand": grand }));
    await gm.play("setRank", { actor, rank: 6 });
    const loan = () => gm.api.preview({ type: "borrow", actor, place, money: 25 }).refusal?.code;
    expect(loan()).toBe("outsideTerms");
    await gm.settled(actor.update({ "system.socialClass": "2" }));
    expect(loan()).toBeUndefined();
  });

  it("a pasted person is their NPC, with secrets kept", async () => {
    const { gm } = await guestIn("fighting");
    const { npcs } = await gm.settled(gm.api.importPlaces(SHOP));
    expect(gm.global.fromUuidSync(npcs[0]).toObject()).toMatchObject({
      name: "Orla Venn",
      type: "npc",
      system: {
        characteristics: { skill: { value: 6, max: 6 }, stamina: { value: 9, max: 9 } },
        biography: expect.stringMatching(/^<section class="secret">.*rents the tower.*<\/section>$/),
      },
      items: [
        { name: "Swords", type: "specialSkill", system: { value: 2, category: "combat" } },
        { name: "Evaluate", system: { category: "knowledge" } },
      ],
    });
  });
});
