import { describe, expect, test } from "vitest";
import { openGuest } from "./support/guest.ts";

const PICKS = { lossField: "system.vigour.value", moneyField: "system.marks", foodField: "system.rations" };

describe("in any other system", () => {
  test("with no set-up it counts, and writes to no actor", async () => {
    const { account, actor, actors, person, place, play, scenes, start } = await openGuest("host", {
      type: "wayfarer",
    });
    const before = actors();
    await start();
    await play("scene", { kind: "encounter", place });
    await play("borrow", { actor, place, money: 20 });
    await scenes("encounter");
    await play("scene", { kind: "encounter" }, { events: [{ type: "fatigue", who: actor.uuid, count: 1 }] });
    await play("scene", { kind: "meal", place }, { events: [{ type: "paid", who: actor.uuid, money: 2 }] });
    expect(account()).toMatchObject({ lost: 1, debts: [{ owed: 25 }] });
    await play("end");
    await start();
    expect(account()).toMatchObject({ lost: 0, debts: [{ owed: 25 }] });
    expect([actors(), person.documentName, person.name]).toEqual([before, "JournalEntry", "Hob Tallow"]);
  });

  test("the picks say what a loss changes, and what money and food are", async () => {
    const character = { type: "wayfarer", system: { rations: 1, weariness: 1 } };
    const { actor, gm, place, play, scenes, start } = await openGuest("host", character, { generation: 14 });
    await gm.pick(PICKS);
    // By default they would now buy a Meal: see `changed.ts`.
    await start({ findBeds: false });
    await scenes("rest", "meal");
    expect([actor.system.vigour.value, actor.system.rations]).toEqual([9, 0]);
    await play("scene", { kind: "encounter", place });
    await play("borrow", { actor, place, money: 20 });
    await play("scene", { kind: "meal", place });
    expect(actor.system.marks).toBe(28);
    await play("end");

    await start({ at: 7, findBeds: false });
    await play("scene", { kind: "meal" }, { events: [{ type: "missed", who: actor.uuid, scene: "meal" }] });
    await scenes("rest", "rest");
    await play("scene", { kind: "sleep", place });
    expect([actor.system.vigour.value, actor.system.marks]).toEqual([8, 25]);

    await gm.pick({ lossField: "system.weariness", lossDirection: "up" });
    await scenes("rest", "rest");
    expect([actor.system.vigour.value, actor.system.weariness]).toEqual([8, 2]);
  });

  test("a missing field, or a refused write, names the character and the field and plays nothing", async () => {
    const { actors, gm, play, start } = await openGuest("host", { type: "wayfarer" });
    await gm.pick(PICKS);
    // By default they would now buy a Meal: see `changed.ts`.
    await start({ findBeds: false });
    for (const [data, kind, code, named] of [
      [{ name: "Mule", type: "beast" }, "meal", "noField", /Mule.*system\.rations/],
      [
        { name: "Sworn", type: "wayfarer", system: { oath: "Never to falter" } },
        "rest",
        "fieldRefused",
        /Sworn.*system\.vigour\.value/,
      ],
    ]) {
      const actor = await gm.make(data);
      await play("addMember", { actor });
      const before = actors();
      const { refusal } = await gm.send("scene", { kind });
      expect([refusal.code, gm.warnings().at(-1)]).toEqual([code, expect.stringMatching(named)]);
      expect([actors(), gm.api.state().adventure.stack.next]).toEqual([before, 1]);
      await play("removeMember", { actor });
    }
  });
});

describe("in Advanced Fighting Fantasy", () => {
  const hero = (system, items = []) => openGuest("fighting", { type: "character", system, items });
  const stamina = (actor) => actor.system.characteristics.stamina.value;

  test("a loss, a Meal, their daily count, and dawn", async () => {
    const system = { characteristics: { stamina: { value: 5 } }, provisions: 5, provisionsAte: 1, gp: 2 };
    const { account, actor, gm, place, play, scenes, start } = await hero(system);
    const sheet = () => [stamina(actor), actor.system.provisions, actor.system.provisionsAte];
    await start({ at: 7 });
    await scenes("rest");
    expect([sheet(), account().lost]).toEqual([[4, 5, 1], 1]);
    await scenes("meal");
    expect([sheet(), account().lost]).toEqual([[6, 4, 2], 0]);
    await play("scene", { kind: "meal", place, overrule: true });
    expect([sheet(), actor.system.gp]).toEqual([[6, 4, 2], 0]);

    await play("scene", { kind: "rest" });
    await play("scene", { kind: "rest" });
    expect(stamina(actor)).toBe(4);
    await gm.settled(actor.update({ "system.characteristics.stamina.value": 0 }));
    await scenes("rest");
    expect(sheet()).toEqual([0, 4, 0]);
  });

  test("fatigue is a talent, which any other scene takes away", async () => {
    const { actor, scenes, start } = await hero({});
    const talents = () => actor.items.map(({ type, name }) => [type, name]);
    await start({ at: 2 });
    await scenes("encounter", "encounter", "encounter");
    expect(talents()).toEqual([["talent", "Fatigue 1"]]);
    await scenes("encounter");
    expect(talents()).toEqual([["talent", "Fatigue 2"]]);
    await scenes("rest");
    expect(talents()).toEqual([]);
  });

  test("a full night is their own rest, and money is gold and then silver", async () => {
    const system = { characteristics: { stamina: { value: 3 }, magicPoints: { value: 0 } }, gp: 1, sp: 25 };
    const prayer = { name: "Heal", type: "priestAbility", system: { isAvailable: -1 } };
    const { actor, place, play, start } = await hero(system, [prayer]);
    await start({ at: 10 });
    await play("scene", { place, night: true });
    expect(actor.toObject()).toMatchObject({
      system: { gp: 0, sp: 5, characteristics: { stamina: { value: 7 }, magicPoints: { value: 4 } } },
      items: [{ system: { isAvailable: 1 } }],
    });
  });

  test("Social Class is the one number in its text or the GM's answer, and a pasted person is their NPC", async () => {
    const { actor, gm, person, place, play, start } = await hero({ socialClass: "Knight" });
    // Those above every tier were once refused (see `changed.ts`), so here a tier of their own turns them away.
    const none = { sort: 9, upToClass: 8, min: 0, max: 0, interest: 0 };
    await gm.settled(gm.global.fromUuidSync(place).update({ "flags.day-stack.system.lender.tiers.none": none }));
    const isLentTo = () => gm.api.preview({ type: "borrow", actor, place, money: 20 }).ok;
    expect(isLentTo()).toBe(true);
    await play("setRank", { actor, rank: 6 });
    expect(isLentTo()).toBe(false);
    for (const [socialClass, lent] of [
      ["Class 2", true],
      ["7 (Baron)", false],
    ]) {
      await gm.settled(actor.update({ system: { socialClass } }));
      expect(isLentTo(), socialClass).toBe(lent);
    }

    expect(person.toObject()).toMatchObject({
      name: "Hob Tallow",
      type: "npc",
      system: {
        characteristics: { skill: { value: 5 }, stamina: { value: 8 } },
        biography: expect.stringMatching(/<section [^>]*secret.*oar.*<\/section>/),
      },
      items: [{ name: "Knives", type: "specialSkill", system: { value: 1 } }],
    });
    await start({ at: 9, members: [person] });
    await play("scene", { kind: "rest" });
    await play("scene", { kind: "rest" });
    await play("end");
    await start({ at: 10, members: [person] });
    await play("scene", { night: true, bed: "given" });
    expect(stamina(person)).toBe(7);
  });
});
