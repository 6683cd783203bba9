import { existsSync } from "node:fs";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
// @ts-expect-error The CLI ships no types.
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Data } from "./common/objects.ts";
import type { Manifest } from "./common/packages.ts";

export async function readManifest(system: string): Promise<Manifest> {
  const path = join(system, "system.json");
  if (!existsSync(path)) throw new Error(`There is no built system in ${system}. Run "npm run build" first.`);
  const manifest: Manifest = JSON.parse(await readFile(path, "utf8"));
  return manifest;
}

/** The documents in each of a built system's LevelDB packs, by the pack's id. One that is not built is empty, as in Foundry. */
export async function readPacks(system: string): Promise<Record<string, Data[]>> {
  const scratch = await mkdtemp(join(tmpdir(), "practice-table-"));
  const packs: Record<string, Data[]> = {};
  try {
    const manifest = await readManifest(system);
    for (const { name, path = `packs/${name}` } of manifest.packs ?? []) {
      const documents: Data[] = (packs[`${manifest.id}.${name}`] = []);
      if (!existsSync(join(system, path))) continue;
      // Opening a LevelDB rewrites its files, so read a copy.
      await cp(join(system, path), join(scratch, name), { recursive: true });
      await extractPack(join(scratch, name), join(scratch, "unused"), {
        transformEntry(entry: Data): false {
          const bare: Data = JSON.parse(
            JSON.stringify(entry, (key, value: unknown) => (key === "_key" ? undefined : value)),
          );
          if (!String(entry._key).startsWith("!folders!")) documents.push(bare);
          return false;
        },
      });
    }
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return packs;
}
