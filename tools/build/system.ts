import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build, createLogger } from "vite";
import { filesIn } from "../files.ts";
import { buildPacks } from "../packs/build.ts";
import { loadGame } from "../packs/game.ts";
import { ROOT } from "../paths.ts";
import { messageOf, Problem } from "../problem.ts";
import { noticesOf } from "./notices.ts";

/** Bundles the scripts and styles. A warning fails the build: Vite only warns of a picture that it cannot find. */
async function bundle(out: string): Promise<void> {
  const logger = createLogger("warn");
  await rm(join(out, "scripts"), { recursive: true, force: true });
  try {
    await build({ root: ROOT, logLevel: "warn", customLogger: logger, build: { outDir: out, emptyOutDir: false } });
  } catch (error) {
    // The bundler's own stack says nothing about the source.
    throw new Problem(messageOf(error).replace(/\n +at .*/g, ""));
  }
  if (logger.hasWarned) throw new Problem("The bundler's warnings are above.");
}

async function copyFiles(out: string): Promise<void> {
  await cp(join(ROOT, "system.json"), join(out, "system.json"));
  for (const folder of ["templates", "lang", "assets"]) {
    for (const file of filesIn(join(ROOT, folder))) await cp(join(ROOT, folder, file), join(out, folder, file));
  }
  const licence = await readFile(join(ROOT, "LICENSE"), "utf8");
  await writeFile(join(out, "LICENSE"), licence + noticesOf(["@fontsource-variable/fredoka", "valibot"]));
}

async function compilePacks(out: string): Promise<void> {
  await buildPacks(ROOT, out, await loadGame());
}

export interface Step {
  /** A change to any of these calls for the step again. */
  sources: string[];
  run: (out: string) => Promise<void>;
}

export const STEPS: Record<"files" | "bundle" | "packs", Step> = {
  files: { sources: ["system.json", "templates", "lang", "assets"], run: copyFiles },
  bundle: { sources: ["src", "styles"], run: bundle },
  packs: { sources: ["system.json", "packs", "docs/rules.md", "src/data"], run: compilePacks },
};

export async function buildSystem(out: string): Promise<void> {
  await rm(out, { recursive: true, force: true });
  for (const step of Object.values(STEPS)) await step.run(out);
}
