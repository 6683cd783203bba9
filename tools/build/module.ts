// The Day Stack module, from the same source as the system.
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { SCENE_KINDS } from "../../src/rules/core/slots.ts";
import { filesIn } from "../files.ts";
import { LANGUAGES, shipped } from "../lang/languages.ts";
import { ROOT } from "../paths.ts";
import { bundle, writePaperStyles } from "./bundle.ts";
import { noticesOf } from "./notices.ts";

const TEMPLATES = ["shared", "chat", "place", "day-stack", "stage", "prep", "host", "install-check", "paper"];
/** The pictures that the script names. Those that the style sheet names come with it. */
const PICTURES = [
  ...["adventure", "fatigue", "location"].map((name) => `assets/default/${name}.svg`),
  ...SCENE_KINDS.map((kind) => `assets/ui/${kind}.svg`),
];

/**
 * Foundry loads a module's styles and texts even where its script stands down, so inside Idle Hours the two must share no
 * class and no key. The new name is as long as the old, which keeps the source map true. The system's id stays, and so does
 * the class that is saved in plain text, which travels between the packages.
 */
function renamed(text: string): string {
  return text.replaceAll(/\bidle\b(?!-hours|-plain)/g, "dstk").replaceAll(/\bIDLE\b/g, "DSTK");
}

async function write(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}

async function copyRenamed(from: string, to: string): Promise<string> {
  const text = await readFile(from, "utf8");
  await write(to, renamed(text));
  return text;
}

/** The groups of texts that `code` asks for. The system's names for its types would replace the host's own. */
async function writeLanguages(out: string, code: string): Promise<void> {
  for (const lang of LANGUAGES) {
    const { IDLE: groups = {} } = shipped(lang);
    const used = Object.entries(groups).filter(([group]) => new RegExp(`IDLE\\.${group}\\b`).test(code));
    await write(
      join(out, "lang", `${lang}.json`),
      JSON.stringify({ [renamed("IDLE")]: Object.fromEntries(used) }, null, 2),
    );
  }
}

export async function buildModule(out: string): Promise<void> {
  await rm(out, { recursive: true, force: true });
  await bundle(out, {
    define: { BUILDING_MODULE: "true" },
    build: { lib: { entry: "src/module.ts", fileName: () => "day-stack.js", cssFileName: "day-stack" } },
  });
  const code = [];
  for (const file of ["day-stack.js", "day-stack.css"]) code.push(await copyRenamed(join(out, file), join(out, file)));
  for (const folder of TEMPLATES.map((name) => join("templates", name))) {
    for (const file of filesIn(join(ROOT, folder)).filter((name) => !/^(kid|scrapbook)\./.test(name)))
      code.push(await copyRenamed(join(ROOT, folder, file), join(out, folder, file)));
  }
  await writePaperStyles(out);
  await writeLanguages(out, code.join());
  for (const file of ["module.json", ...PICTURES]) await cp(join(ROOT, file), join(out, file));
  await writeFile(join(out, "LICENSE"), (await readFile(join(ROOT, "LICENSE"), "utf8")) + noticesOf(["valibot"]));
}
