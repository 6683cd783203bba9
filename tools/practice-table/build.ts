import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { readManifest, readPacks } from "./packs.ts";

/** Writes the practice table as static files: the host, and the built system's packs as JSON. */
export async function buildTable({ system = "dist", out = "build/table" } = {}): Promise<void> {
  const packs = await readPacks(system);
  await build({
    configFile: false,
    root: fileURLToPath(new URL(".", import.meta.url)),
    logLevel: "warn",
    // Unminified: hooks are named after classes, and stack traces stay readable.
    build: { outDir: resolve(out), emptyOutDir: true, minify: false, target: "es2023", chunkSizeWarningLimit: 1000 },
    worker: { format: "es" },
  });
  await writeFile(join(out, "packages.json"), JSON.stringify({ manifest: await readManifest(system) }));
  await writeFile(join(out, "packs.json"), JSON.stringify(packs));
}
