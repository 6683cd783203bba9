import { expect, test } from "vitest";
import { builtPacks, host } from "../released/support/host.ts";
import { guestIn } from "./support.ts";

test.each(["full", "time"])(
  "with the %s rules, a skip and a journey take their scenes, and undo",
  { tags: ["release"] },
  async (rules) => {
    const { gm, actors } = await guestIn("host");
    const actor = await gm.make({ type: "wayfarer", system: { vigour: { value: 9, max: 14 }, marks: 5, rations: 3 } });
    await gm.pick({ lossField: "system.vigour.value", moneyField: "system.marks", foodField: "system.rations", rules });
    const from = await host({ packs: await builtPacks() })("gm");
    await from.settled(from.api.loadSample("summer"));
    const file = await from.settled(from.api.exportAdventure(from.game.items.find(({ type }) => type === "adventure")));
    await gm.settled(gm.api.importAdventure(file));
    await gm.play("start", { name: "The Prince", members: [actor.uuid] });
    const [lido] = Object.entries(gm.api.state().places).find(([, { name }]) => name === "The Old Lido");
    const next = () => gm.api.state().adventure.stack.next;

    const before = actors();
    await gm.play("skipTo", { at: 14 });
    expect([next(), actor.system.rations]).toEqual([14, rules === "full" ? 0 : 3]);
    await gm.settled(gm.api.undo());
    expect([next(), actors()]).toEqual([1, before]);

    await gm.play("scene", { place: lido });
    expect([next(), gm.api.state().adventure.stack.members[0].place]).toEqual([3, lido]);
    await gm.play("scene", { back: true });
    expect([next(), gm.api.state().adventure.stack.members[0].place]).toEqual([5, ""]);
  },
);
