import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { compile } from "sass";
import { build, createLogger, type InlineConfig, mergeConfig } from "vite";
import { ROOT } from "../paths.ts";
import { messageOf, Problem } from "../problem.ts";

/** Bundles the scripts and styles. A warning fails the build: Vite only warns of a picture that it cannot find. */
export async function bundle(out: string, more: InlineConfig = {}): Promise<void> {
  const logger = createLogger("warn");
  await rm(join(out, "scripts"), { recursive: true, force: true });
  try {
    const usual = { root: ROOT, logLevel: "warn", build: { outDir: out, emptyOutDir: false } };
    await build({ ...mergeConfig(usual, more), customLogger: logger });
  } catch (error) {
    // The bundler's own stack says nothing about the source.
    throw new Problem(messageOf(error).replace(/\n +at .*/g, ""));
  }
  if (logger.hasWarned) throw new Problem("The bundler's warnings are above.");
}

/** Printed pages have a style sheet of their own, which Foundry does not load. */
export async function writePaperStyles(out: string): Promise<void> {
  await writeFile(join(out, "paper.css"), compile(join(ROOT, "styles", "paper.css"), { style: "compressed" }).css);
}
