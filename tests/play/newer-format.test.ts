import { describe, expect, it } from "vitest";
import { moss, named, open, WORLD, wren } from "./support/saved-world.ts";
import { codeOf } from "./support/table.ts";

describe.each([
  ["can read", {}, "newerFormat"],
  ["would reject", { where: "moon", chips: ["nap"], entries: [{ from: "dusk" }] }, "missing"],
])("data from a newer format that our models %s", (_what, { where, chips, entries }, code) => {
  function newer(record, change) {
    Object.assign(record.system, { format: 99, added: "in a later release" });
    if (where) change(record.system);
    return record;
  }

  it("is reported to the GM, and no command, form or import touches it", async () => {
    const records = structuredClone(WORLD);
    const kid = newer(named(records.Actor, "Wren"), ({ state }) => (state.where = where));
    const shop = newer(records.Item[0], (system) => (system.entries = entries));
    const { table, gm, ann } = await open(records);
    expect(gm.notifications.map(({ html }) => html)).toEqual([expect.stringMatching(/Wren.*Pantry/)]);
    expect(codeOf(await ann.play({ type: "spend", kid: wren, hours: 1 }))).toBe(code);
    await gm.play({ type: "scene", kind: "encounter" });
    await gm.play({ type: "undo", id: gm.system.standing().find(({ type }) => type === "action").id });
    await gm.Actor.updateDocuments([{ _id: kid._id, name: "Renamed", "system.state.where": "out" }]);
    await gm.Item.updateDocuments([{ _id: shop._id, "system.entries": [] }]);
    expect([named(table.saved("Actor"), "Wren"), table.saved("Item")[0]]).toEqual([kid, shop]);

    const before = table.snapshot();
    gm.notifications.length = 0;
    await gm.Actor.create(structuredClone(kid));
    expect(gm.notifications).toHaveLength(1);
    await gm
      .actor(moss)
      .importFromJSON(JSON.stringify(kid))
      .catch(() => {});
    await gm.actor(moss).update({ system: { format: 99 } }, { noHook: true });
    expect(table.snapshot()).toEqual(before);
  });

  it("keeps an adventure from being played, added to or ended", async () => {
    const records = structuredClone(WORLD);
    records.Combat = [newer(records.Combat[0], ({ stack }) => (stack.chips = chips))];
    const { table, gm } = await open(records);
    expect(gm.notifications).toHaveLength(1);
    const before = table.snapshot();
    for (const request of [{ type: "scene" }, { type: "note", text: "Hello" }, { type: "end" }]) {
      expect(codeOf(await gm.play(request))).toBe(where ? "noAdventure" : "newerFormat");
    }
    expect([table.saved("Combat"), table.snapshot()]).toEqual([records.Combat, before]);
  });
});
