// The module beside one that brings its own combat tracker.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { guestIn } from "./support.ts";

const more = `globalThis.system = {};${readFileSync("tests/play/support/dock-module.js", "utf8")}`;

it.each([13, 14])(
  "on %i, no dock opens over an adventure, and a fight's controls leave it alone",
  async (generation) => {
    const { gm } = await guestIn("host", { more, generation });
    const ansa = await gm.make({ type: "wayfarer" });
    await gm.play("start", { name: "Kite", members: [ansa.uuid] });
    await gm.play("scene");
    expect(gm.global.system.docks).toEqual([]);

    const before = JSON.stringify(gm.api.state());
    const fight = await gm.settled(gm.global.Combat.create({ combatants: [{ actorId: ansa.id }] }));
    for (const control of ["startCombat", "nextTurn", "nextRound", "previousTurn"]) await gm.settled(fight[control]());
    expect([gm.global.system.docks, fight.round]).toEqual([[fight.id], 2]);
    await gm.settled(fight.delete());
    expect(JSON.stringify(gm.api.state())).toBe(before);
  },
);
