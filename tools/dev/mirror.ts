import { existsSync } from "node:fs";
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ClassicLevel } from "classic-level";
import { filesIn } from "../files.ts";
import { readManifest } from "../manifest.ts";
import { codeOf } from "../problem.ts";

/** Rewrites in place the files that differ, packs apart, because Foundry's hot reload watches those very files. */
export async function mirrorFiles(built: string, installed: string): Promise<string[]> {
  const changed: string[] = [];
  for (const file of filesIn(built).filter((path) => !path.startsWith("packs/"))) {
    const [bytes, target] = [await readFile(join(built, file)), join(installed, file)];
    if (existsSync(target) && bytes.equals(await readFile(target))) continue;
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, bytes);
    changed.push(file);
  }
  return changed;
}

/** The LOCK file outlives the lock, so the only way to tell is to try the database. */
async function isLocked(pack: string): Promise<boolean> {
  if (!existsSync(join(pack, "LOCK"))) return false;
  const database = new ClassicLevel(pack);
  try {
    await database.open();
    await database.close();
    return false;
  } catch (error) {
    return error instanceof Error && codeOf(error.cause) === "LEVEL_LOCKED";
  }
}

/** Replaces every pack that Foundry does not have open, and returns the names of those that it has. */
export async function mirrorPacks(built: string, installed: string): Promise<string[]> {
  const locked: string[] = [];
  for (const { name, path } of readManifest(built).packs) {
    const target = join(installed, path);
    if (await isLocked(target)) {
      locked.push(name);
      continue;
    }
    await rm(target, { recursive: true, force: true });
    await cp(join(built, path), target, { recursive: true });
  }
  return locked;
}
