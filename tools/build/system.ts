import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { filesIn } from "../files.ts";
import { LANGUAGES, shipped } from "../lang/languages.ts";
import { buildPacks } from "../packs/build.ts";
import { loadGame } from "../packs/game.ts";
import { ROOT } from "../paths.ts";
import { bundle, writePaperStyles } from "./bundle.ts";
import { noticesOf } from "./notices.ts";

async function copyFiles(out: string): Promise<void> {
  await cp(join(ROOT, "system.json"), join(out, "system.json"));
  for (const folder of ["templates", "lang", "assets"]) {
    for (const file of filesIn(join(ROOT, folder))) await cp(join(ROOT, folder, file), join(out, folder, file));
  }
  for (const lang of LANGUAGES)
    await writeFile(join(out, "lang", `${lang}.json`), JSON.stringify(shipped(lang), null, 2));
  await writePaperStyles(out);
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
  files: { sources: ["system.json", "templates", "lang", "assets", "styles/paper.css"], run: copyFiles },
  bundle: { sources: ["src", "styles"], run: bundle },
  packs: { sources: ["system.json", "packs", "docs/rules.md", "src/data"], run: compilePacks },
};

export async function buildSystem(out: string): Promise<void> {
  await rm(out, { recursive: true, force: true });
  for (const step of Object.values(STEPS)) await step.run(out);
}
