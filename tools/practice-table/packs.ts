import { existsSync } from "node:fs";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
// @ts-expect-error The CLI ships no types.
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { messageOf, Problem } from "../problem.ts";
import type { Data } from "./common/objects.ts";
import type { Package } from "./common/packages.ts";
import { manifestIn } from "./folders.ts";

async function readPack(path: string): Promise<Data[]> {
  const scratch = await mkdtemp(join(tmpdir(), "practice-table-"));
  const documents: Data[] = [];
  try {
    // Opening a LevelDB rewrites its files, so read a copy.
    await cp(path, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "unused"), {
      transformEntry(entry: Data): false {
        const bare = JSON.stringify(entry, (key, value: unknown) => (key === "_key" ? undefined : value));
        if (!String(entry._key).startsWith("!folders!")) documents.push(JSON.parse(bare));
        return false;
      },
    });
  } catch (error) {
    throw new Problem(`${path} could not be read as a LevelDB pack: ${messageOf(error)}`);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return documents;
}

/** The documents in each of a package's packs, by the pack's id. One that is not built is empty, as in Foundry. */
export async function readPacks(folder: string, kind: Package["kind"] = "system"): Promise<Record<string, Data[]>> {
  const manifest = manifestIn(folder, kind);
  const packs: Record<string, Data[]> = {};
  const unbuilt: string[] = [];
  for (const { name, path = `packs/${name}` } of manifest.packs ?? []) {
    // Older manifests still name the single file that came before the folder.
    const built = join(folder, path.replace(/\.db$/, ""));
    if (!existsSync(built)) unbuilt.push(name);
    packs[`${manifest.id}.${name}`] = existsSync(built) ? await readPack(built) : [];
  }
  if (unbuilt.length)
    console.warn(`${manifest.title} runs with these packs empty, as they are not built: ${unbuilt.join(", ")}.`);
  return packs;
}
