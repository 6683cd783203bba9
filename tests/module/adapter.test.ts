// What another package's adapter can ask of the module.
import { describe, expect, it } from "vitest";
import { guestIn } from "./support.ts";

const ADAPTER = `globalThis.rests = [];
Hooks.once("dayStack.init", (api) => api.registerAdapter("wayfarers", {
  options: { hungry: { name: "Hunger", hint: "" }, coin: { name: "Coin", hint: "", choices: { sp: "S", gp: "G" } } },
  isCharacter: (type) => type === "beast",
  read: (actor) => (api.adapterOption("hungry") ? { food: actor.items.size } : {}),
  store: (actor, { food }) => (food === 0 ? { [actor.uuid + ".Item.loaf000000000000"]: null } : {}),
  rest: { name: () => "Long Rest", take: async (actor) => rests.push(actor.name) },
}));`;
const LOAF = { _id: "loaf000000000000", name: "Loaf", type: "location" };

async function started(start = {}) {
  const world = await guestIn("host", { more: ADAPTER });
  const actor = await world.gm.make({ type: "wayfarer", items: [LOAF], ownership: { default: 3 } });
  await world.gm.play("start", { name: "Go", members: [actor], ...start });
  return { ...world, actor };
}

describe("an adapter", () => {
  it("has options of its own, and deletes an item that an undo brings back", async () => {
    const { gm, actor } = await started();
    expect(["hungry", "coin"].map(gm.api.adapterOption)).toEqual([false, "sp"]);
    await gm.pick({ "option-wayfarers-hungry": true });
    await gm.play("scene");
    expect(actor.items.size).toBe(0);
    await gm.play("undo");
    expect(actor.toObject().items).toMatchObject([LOAF]);
  });

  it.each([
    ["says who is a player character", ADAPTER, "wayfarer"],
    ["is not needed to tell a beast from a player character", "", "beast"],
  ])("%s", async (_name, more, other) => {
    const { gm } = await guestIn("host", { more });
    for (const type of ["wayfarer", "beast"]) await gm.make({ name: type, type });
    expect(Object.values(gm.api.state().people).map(({ name }) => name)).toEqual([other]);
  });

  it("offers its own rest after a full night, and taking that has no undo", async () => {
    const { gm, actor } = await started({ at: 10 });
    expect(await gm.play("scene", { night: true, bed: "given" })).toContainEqual(
      expect.objectContaining({ type: "restOffered", who: actor.uuid, at: 12 }),
    );
    const { id } = await gm.send("takeRest", { actor, at: 12 });
    expect((await gm.settled(gm.api.undo(id))).refusal.code).toBe("noUndo");
  });
});
