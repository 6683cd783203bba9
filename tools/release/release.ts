import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { zipSync, type Zippable } from "fflate";
import { filesIn } from "../files.ts";
import { type Kind, PACKAGES } from "../packages.ts";
import { Problem } from "../problem.ts";

/** Fails unless every version given is the same. A tag may start with `v`. */
export function checkVersions(versions: Record<string, string | undefined>): void {
  const given = Object.entries(versions).filter(([, version]) => version !== undefined);
  if (new Set(given.map(([, version]) => version?.replace(/^v/, ""))).size === 1) return;
  throw new Problem(`The versions disagree: ${given.map(([where, version]) => `${where} is ${version}`).join(", ")}.`);
}

export interface Addresses {
  manifest: string;
  download: string;
}

/** Where Foundry will find the two released files, given the address of the folder that holds them. */
export function addressesFrom(baseUrl: string, kind: Kind = "system"): Addresses {
  const url = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash) {
    throw new Problem(`--base-url must be the http or https address of a folder, with no ? or #, not "${baseUrl}".`);
  }
  const base = url.href.replace(/\/+$/, "");
  // Foundry looks for updates at the manifest's address, so on GitHub that must not be tied to this one release.
  const latest = base.replace(/\/releases\/download\/[^/]+$/, "/releases/latest/download");
  return { manifest: `${latest}/${PACKAGES[kind].manifest}`, download: `${base}/${PACKAGES[kind].id}.zip` };
}

/** Writes the zip, with the manifest at its root, and the same manifest beside it. */
export async function writeRelease(
  built: string,
  out: string,
  addresses?: Addresses,
  kind: Kind = "system",
): Promise<void> {
  const { id, manifest: name } = PACKAGES[kind];
  const written: object = JSON.parse(await readFile(join(built, name), "utf8"));
  const manifest = Buffer.from(`${JSON.stringify({ ...written, ...addresses }, null, 2)}\n`);
  const files: Zippable = {};
  for (const file of filesIn(built)) files[file] = await readFile(join(built, file));
  await mkdir(out, { recursive: true });
  await writeFile(join(out, `${id}.zip`), zipSync({ ...files, [name]: manifest }, { level: 9 }));
  await writeFile(join(out, name), manifest);
}
