import { cp, mkdir, rm } from "node:fs/promises";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { ROOT } from "../paths.ts";

export async function buildSystem(out: string): Promise<void> {
  await rm(out, { recursive: true, force: true });
  await mkdir(out, { recursive: true });
  await build({ root: ROOT, logLevel: "warn", build: { outDir: out, emptyOutDir: false } });
  for (const name of ["system.json", "templates", "lang", "assets"]) {
    if (existsSync(join(ROOT, name))) await cp(join(ROOT, name), join(out, name), { recursive: true });
  }
}
