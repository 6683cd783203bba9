import { describe, expect, it } from "vitest";
import { SHOP } from "./support/shop.ts";
import { gate } from "./support/orders.ts";
import { codeOf, must, smallTable } from "./support/table.ts";

const gear = (name: string, more = {}) => ({ kind: "gear", name, ...more });
const undo = (id: string) => ({ type: "undo", id });

describe("abilities and gear", () => {
  it("are embedded items, which an undo puts back in their place", async () => {
    const { table, ann, wren } = await smallTable();
    const ids = [];
    for (const name of ["Torch", "Rope", "Jam"])
      ids.push(await must(ann, { type: "takePerk", kid: wren, perk: gear(name) }));
    const dropped = await must(ann, { type: "dropPerk", kid: wren, perk: ids[1] });
    expect(table.perksOf(wren)).toEqual(["Torch", "Jam"]);
    await must(ann, undo(dropped));
    await must(ann, undo(ids[0]));
    expect(table.perksOf(wren)).toEqual(["Rope", "Jam"]);
    expect(ann.system.readState().kids[wren].perks.map(({ id }) => id)).toEqual(ids.slice(1));
  });

  it("keep their id when gear is rewritten as an ability, and go back by undo", async () => {
    const { ann, wren } = await smallTable();
    const id = await must(ann, { type: "takePerk", kid: wren, perk: gear("Whistle") });
    const held = () => ann.system.readState().kids[wren].perks.map((perk) => [perk.id, perk.kind]);
    const edit = await must(ann, { type: "editPerk", kid: wren, id, perk: { kind: "ability", name: "Whistle" } });
    expect(held()).toEqual([[id, "ability"]]);
    await must(ann, undo(edit));
    expect(held()).toEqual([[id, "gear"]]);
  });

  it("are handed to a friend or a hero with their flags, only by their owner, and come back by undo", async () => {
    const { table, ann, ben, wren, brand } = await smallTable();
    const perk = await must(ann, { type: "takePerk", kid: wren, perk: gear("Torch") });
    await ann
      .actor(wren)
      .items.get(perk)
      .update({ flags: { world: { lit: true } } });
    expect(codeOf(await ben.play({ type: "givePerk", kid: wren, perk, friend: brand }))).toBe("notYours");
    const given = await must(ann, { type: "givePerk", kid: wren, perk, friend: brand });
    expect([table.perksOf(wren), ben.actor(brand).items.get(given).flags.world]).toEqual([[], { lit: true }]);
    await must(ben, { type: "showPerk", kid: brand, perk: given });
    expect(table.cards.at(-1).content).toContain("Torch");
    await must(ann, undo(given));
    expect([table.perksOf(wren), table.perksOf(brand)]).toEqual([["Torch"], []]);
  });

  it("that were used and then handed over keep the use, and its gain, until they come back", async () => {
    const { ann, wren, brand } = await smallTable();
    const tin = { ...gear("Tin"), gain: "bucks", limit: "adventure" };
    const perk = await must(ann, { type: "takePerk", kid: wren, perk: tin });
    const used = await must(ann, { type: "usePerk", kid: wren, perk });
    const given = await must(ann, { type: "givePerk", kid: wren, perk, friend: brand });
    expect(await ann.play(undo(used))).toMatchObject({ refusal: { code: "inTheWay", blocker: given } });
    await must(ann, undo(given));
    await must(ann, undo(used));
  });

  it("that were edited on their own sheet are not deleted by an undo", async () => {
    const { ann, wren } = await smallTable();
    const id = await must(ann, { type: "takePerk", kid: wren, perk: gear("Torch") });
    await ann.actor(wren).items.get(id).update({ "system.description": "Dad's." });
    expect(codeOf(await ann.play(undo(id)))).toBe("changedByHand");
  });

  it("that a macro embeds are seen by the rules, on an unlinked token too", async () => {
    const { gm, wren } = await smallTable();
    await gm
      .actor(wren)
      .createEmbeddedDocuments("Item", [{ type: "gear", name: "Lolly", system: { gain: "snacks", limit: "day" } }]);
    const scene = await gm.Scene.create({ name: "Pier", tokens: [{ actorId: gm.actor(wren).id, actorLink: false }] });
    const kid = scene.tokens.contents[0].actor.uuid;
    const now = (who: string) => gm.system.readState([kid]).kids[who];
    const used = await must(gm, { type: "usePerk", kid, perk: now(kid).perks[0].id });
    expect([now(kid), now(wren)]).toMatchObject([
      { snacks: 1, perks: [{ usedOn: 1 }] },
      { snacks: 0, perks: [{ usedOn: 0 }] },
    ]);
    await must(gm, undo(used));
    expect(now(kid)).toMatchObject({ snacks: 0, perks: [{ usedOn: 0 }] });
  });
});

describe.each([13, 14])("on version %i", (generation) => {
  it("an Active Effect counts in rolls, and is never saved", async () => {
    const { table, gm, ann, wren } = await smallTable({ generation });
    const change = { key: "system.state.dots.prowl", value: "1" };
    const changes =
      generation === 13 ? { changes: [{ ...change, mode: 2 }] } : { system: { changes: [{ ...change, type: "add" }] } };
    await gm.actor(wren).createEmbeddedDocuments("ActiveEffect", [{ name: "Plimsolls", ...changes }]);
    const hunt = (value: number) => must(ann, { type: "correct", actor: wren, track: "dots", key: "hunt", value });
    await hunt(1);
    await must(ann, undo(await hunt(2)));
    const { events } = await ann.play({ type: "action", kid: wren, action: "prowl" });
    expect(table.stateOf(wren).dots).toMatchObject({ prowl: 2, hunt: 1 });
    expect(events[0].roll.sources).toEqual([
      { why: "dots", amount: 2 },
      { why: "effect", amount: 1 },
    ]);
  });

  it("two GMs' edits of one place are both kept", async () => {
    const { table, gm } = await smallTable({ generation });
    const shop = await gm.Item.create(structuredClone(SHOP));
    await gm.system.addRow(shop, "system.entries", { text: "Third" });
    const line = gate();
    const other = (await table.join("gm2", line.wire)).game.items.get(shop.id);
    line.shut();
    const typed = other.update({ "system.entries.cat.text": "The cat is out." });
    await shop.update(gm.system.deletion("system.entries", "till"));
    line.open();
    await typed;
    expect(shop.system.place.entries.map(({ text }) => text)).toEqual(["The cat is out.", "Third"]);
  });
});
