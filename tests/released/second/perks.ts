import { expect, test } from "vitest";
import { BRAND, MOSS, openWorld, PIP, WREN } from "../support/world.ts";
import { GANG, worldWithGang } from "./support/world.ts";

const kid = WREN;

test("a playbook's questions and source, and build's drop and texts", async () => {
  const { byOwner, given, gm, refused, state } = await openWorld({ alone: true });
  const [source, nosy] = ["Item.Snoop00000000000", "Item.Nosy000000000000"];
  const playbook = { source, name: "Snoop", img: "", question: "", abilities: [], questions: ["Who told you?"] };
  const ability = { kind: "ability", name: "Nosy", source: nosy };
  await byOwner("takePlaybook", { kid, playbook, perks: [ability] }, { state: { [kid]: { playbook } } });
  await refused(gm, "takePerk", { kid, perk: { ...ability, name: "Neugierig" } }, { code: "alreadyTaken" });
  const namesake = await given("takePerk", { kid, perk: { ...ability, source: "Item.Other00000000000" } });
  expect(state()[kid].perks).toHaveLength(2);

  const written = { caregiver: "Gran", curiosity: "Tides", look: "Tall", family: "Two", friend: "Jo", rival: "Al" };
  const texts = { name: "Wrenna", img: "faces/wren.svg", ...written };
  await byOwner("build", { kid, playbook, drop: [namesake], texts }, { state: { [kid]: { perks: [ability] } } });
  const actor = gm.global.fromUuidSync(kid);
  expect([actor.name, actor.img]).toEqual(["Wrenna", "faces/wren.svg"]);
  for (const [field, text] of Object.entries(written)) expect(actor.system[field], field).toContain(text);
});

test("kids, heroes and gangs hold perks, as embedded Items", async () => {
  const { byOwner, gm, state } = await worldWithGang();
  const perksOf = (who) => (state()[who] ?? state().gangs[who]).perks;
  const itemsOf = (who) => gm.global.fromUuidSync(who).items.map(({ name, type }) => [type, name]);
  for (const [holder, friend] of [
    [WREN, BRAND],
    [BRAND, GANG],
    [GANG, PIP],
  ]) {
    const id = await byOwner("takePerk", { kid: holder, perk: { kind: "gear", name: "String" } });
    await byOwner("editPerk", { kid: holder, id, perk: { kind: "gear", name: "Rope" } });
    expect([perksOf(holder), itemsOf(holder)]).toMatchObject([[{ id, name: "Rope" }], [["gear", "Rope"]]]);
    const shown = { type: "shown", who: holder, perk: { name: "Rope" } };
    await byOwner("showPerk", { kid: holder, perk: id }, { events: [shown] });

    const gave = { type: "gave", who: holder, friend, name: "Rope" };
    const gift = await byOwner("givePerk", { kid: holder, perk: id, friend }, { events: [gave] });
    expect([perksOf(holder), itemsOf(holder)]).toEqual([[], []]);
    expect([perksOf(friend), itemsOf(friend)]).toMatchObject([[{ id: gift, name: "Rope" }], [["gear", "Rope"]]]);
    await byOwner("dropPerk", { kid: friend, perk: gift });
    expect([perksOf(friend), itemsOf(friend)]).toEqual([[], []]);
  }
});

test("a perk's text is plain, and one with emphasis also has html", async () => {
  const { given, gm, state } = await openWorld({ alone: true, generation: 14 });
  const description = "Use <b> & 1 < 2";
  await given("takePerk", { kid, perk: { kind: "gear", name: "Note", description } });
  expect(state()[kid].perks).toMatchObject([{ description }]);
  expect(state()[kid].perks[0].html).toBeUndefined();

  const html = "<p>Very <strong>long</strong></p>";
  await given("takePerk", { kid: PIP, perk: { kind: "gear", name: "Rope", description: "Very long", html } });
  const item = { type: "gear", name: "Rope", system: { description: html } };
  await gm.settled(gm.global.fromUuidSync(MOSS).createEmbeddedDocuments("Item", [item]));
  for (const who of [PIP, MOSS]) expect(state()[who].perks, who).toMatchObject([{ description: "Very long", html }]);
});

test("a perk bends its rule by its amount", async () => {
  const { given, gm, play, set, start, state } = await openWorld({ alone: true });
  await start({ at: 4, members: [kid] });
  /** Plays the command while Wren has no perk but one that bends this rule. */
  async function bending(bends, amount, [type, fields], expected) {
    const perk = await given("takePerk", { kid, perk: { kind: "ability", name: "Knack", bends, amount } });
    expect(state()[kid].perks).toMatchObject([{ bends, amount }]);
    await play(gm, type, fields, expected);
    await given("dropPerk", { kid, perk });
  }
  const idle = (hours) => ({ state: { [kid]: { idle: hours } } });

  await bending("none", 2, ["flashback", { kid, hours: 3 }], idle(3));
  await bending("flashback", 2, ["flashback", { kid, hours: 3 }], idle(4));
  await bending("rest", 2, ["scene", { kind: "rest" }], idle(2));

  await given("offerHelp", { kid, friend: MOSS });
  await bending("help", 1, ["action", { kid: MOSS, action: "prowl", helper: kid }], idle(2));

  await given("startGroup", { kid, action: "prowl", friends: [MOSS] });
  await given("action", { kid, action: "prowl", leader: kid });
  await bending("lead", 1, ["action", { kid: MOSS, action: "prowl", leader: kid }], idle(3));

  await set(kid, "idle", 10);
  await given("charge", { kid, hours: 5 });
  await bending("stayOut", 1, ["answerCall", { kid, answer: "stay" }], { state: { [kid]: { midnight: 4 } } });

  await given("goHome", { kid });
  await bending("homecoming", 3, ["homecoming", { kid }], { events: [{ type: "homecoming", roll: { size: 5 } }] });
});
