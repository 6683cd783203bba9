import { readFileSync } from "node:fs";
import { SYSTEM, Table } from "./table.ts";

export const WORLD = JSON.parse(readFileSync("tests/fixtures/world-format-1.json", "utf8"));
export const named = (records, name: string) => records.find((record) => record.name === name);
const uuidOf = (name: string) => `Actor.${named(WORLD.Actor, name)._id}`;
export const [wren, moss, brand] = ["Wren", "Moss", "Brand"].map(uuidOf);

export async function open(records = WORLD, generation = 13) {
  const table = new Table({ records: structuredClone(records), generation, seed: 99 });
  const [gm, ann] = [await table.join("gm"), await table.join("player1")];
  await table.clock.pass(2000);
  return { table, gm, ann };
}

export const fixture = (name: string) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, "utf8"));

export const PACK = "world.old";

/** A released world, with all else that a migration has to see to: gear, a token, a locked compendium and a sample. */
export function furnished(format: 1 | 2) {
  const records = fixture(`world-format-${format}`);
  const kid = named(records.Actor, "Wren");
  const token = {
    _id: "Token00000000001",
    name: "Twin",
    actorId: kid._id,
    delta: { system: { notes: "<p>Twin</p>" } },
  };
  const locks = { _id: "Setting000000001", key: "core.compendiumConfiguration", value: `{"${PACK}":{"locked":true}}` };
  if (format === 1) {
    const [perk] = named(records.Actor, "Every field of kid").system.state.perks;
    const gear = (...names: string[]) => names.map((name) => ({ ...perk, kind: "gear", id: name, name }));
    Object.assign(kid.system, { notes: "<b>Not bold</b>", state: { ...kid.system.state, perks: gear("Torch") } });
    named(records.Actor, "Moss").system.state.perks = gear("Kite", "Marbles");
    token.delta.system.state = { perks: gear("Conker") };
    records.Folder = [
      { _id: "Folder0000000001", name: "Gulls", type: "Item", flags: { [SYSTEM]: { start: { name: "Gulls" } } } },
    ];
  }
  records.Setting.push(locks);
  return {
    ...records,
    Scene: [{ _id: "Scene00000000001", name: "Pier", tokens: [token] }],
    Compendium: [{ _id: "old", name: "old", label: "Old", type: "Actor" }],
    [`Compendium.${PACK}`]: [structuredClone(kid)],
  };
}

/** A line that stops carrying one way at a tab's nth write, and later carries on with all that had waited. */
export function stallingAt(nth: number, stalled: "toServer" | "toClient") {
  const line = { writes: 0, waiting: [], isOver: false };
  return {
    wire(message: string, deliver: () => void, direction: string) {
      if (direction === "toServer" && message.startsWith('{"kind":"write"')) line.writes += 1;
      if (direction === stalled && line.writes >= nth && !line.isOver) line.waiting.push(deliver);
      else deliver();
    },
    carryOn() {
      // What is answered meanwhile waits its turn.
      for (const deliver of line.waiting) deliver();
      line.isOver = true;
    },
  };
}
