import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { readPackages, type Folders } from "./folders.ts";
import { readPacks } from "./packs.ts";

/** Writes the practice table as static files: the host, and the packages' manifests and packs as JSON. */
export async function buildTable({ system, modules = [], out }: Folders & { out: string }): Promise<void> {
  const packages = readPackages({ system, modules });
  const packs = await readPacks(system);
  for (const folder of modules) Object.assign(packs, await readPacks(folder, "module"));
  await build({
    configFile: false,
    root: fileURLToPath(new URL(".", import.meta.url)),
    logLevel: "warn",
    // Unminified: hooks are named after classes, and stack traces stay readable.
    build: { outDir: resolve(out), emptyOutDir: true, minify: false, target: "es2023", chunkSizeWarningLimit: 1000 },
    worker: { format: "es" },
  });
  await writeFile(join(out, "packages.json"), JSON.stringify(packages));
  await writeFile(join(out, "packs.json"), JSON.stringify(packs));
}
