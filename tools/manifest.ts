import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";

const Manifest = v.looseObject({
  id: v.string(),
  version: v.string(),
  compatibility: v.looseObject({ minimum: v.string() }),
  packs: v.array(
    v.looseObject({
      name: v.string(),
      path: v.string(),
      type: v.picklist(["Actor", "Item", "JournalEntry", "RollTable", "Adventure"]),
    }),
  ),
});

/** The parts of `system.json` that the tools read. */
export type Manifest = v.InferOutput<typeof Manifest>;

export function readManifest(folder: string): Manifest {
  return v.parse(Manifest, JSON.parse(readFileSync(join(folder, "system.json"), "utf8")));
}
