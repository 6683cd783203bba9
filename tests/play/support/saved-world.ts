import { readFileSync } from "node:fs";
import { Table } from "./table.ts";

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
