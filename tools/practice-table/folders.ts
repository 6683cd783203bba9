// Reads a system and its modules from their folders, and says what is wrong with them.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf, Problem } from "../problem.ts";
import { getProperty, isData } from "./common/objects.ts";
import type { Manifest, Package, Packages } from "./common/packages.ts";

export interface Folders {
  system: string;
  modules?: string[];
}

type Test = (value: unknown) => boolean;

const isText: Test = (value) => typeof value === "string" && value !== "";

const withText =
  (...keys: string[]): Test =>
  (value) =>
    keys.every((key) => isText(getProperty(value, key)));

const listOf =
  (test: Test): Test =>
  (value) =>
    value === undefined || (Array.isArray(value) && value.every(test));

const SHAPE: Record<string, [test: Test, wanted: string]> = {
  id: [(id) => typeof id === "string" && /^[\w-]+$/.test(id), "letters, digits, - and _"],
  title: [isText, "text"],
  version: [(version) => isText(version) || typeof version === "number", "text"],
  scripts: [listOf(isText), "a list of paths"],
  esmodules: [listOf(isText), "a list of paths"],
  styles: [listOf((style) => isText(style) || withText("src")(style)), "a list of paths, or of objects with a src"],
  languages: [listOf(withText("lang", "path")), "a list of objects with a lang and a path"],
  packs: [listOf(withText("name", "label", "type")), "a list of objects with a name, a label and a type"],
  documentTypes: [
    (types) => types === undefined || (isData(types) && Object.values(types).every(isData)),
    "an object of objects",
  ],
  "relationships.systems": [listOf(withText("id")), "a list of objects with an id"],
  "relationships.requires": [listOf(withText("id")), "a list of objects with an id"],
};

function readJSON(path: string): unknown {
  const text = readFileSync(path, "utf8");
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw new Problem(`${path} is not valid JSON: ${messageOf(error)}`);
  }
}

export function manifestIn(folder: string, kind: Package["kind"]): Manifest {
  const path = join(folder, `${kind}.json`);
  if (!existsSync(folder)) throw new Problem(`There is no folder ${folder}.`);
  if (!existsSync(path)) {
    const other = kind === "system" ? "module" : "system";
    const hint = existsSync(join(folder, `${other}.json`))
      ? `It holds a ${other}, so it goes after --${other}.`
      : "If the package has to be built, name the folder that its build writes.";
    throw new Problem(`There is no ${kind}.json in ${folder}. ${hint}`);
  }
  const manifest = readJSON(path);
  for (const [key, [test, wanted]] of Object.entries(SHAPE))
    if (!test(getProperty(manifest, key))) throw new Problem(`In ${path}, "${key}" must be ${wanted}.`);
  // SHAPE has checked each key that the table reads.
  return manifest as Manifest;
}

/** A checkout often lacks a style sheet that is yet to be built. It can run without, so that is only a warning. */
function runnable(folder: string, kind: Package["kind"]): Manifest {
  const manifest = manifestIn(folder, kind);
  const { title, scripts = [], esmodules = [], languages = [], styles = [] } = manifest;
  const lacks = (path: string): boolean => !existsSync(join(folder, path));
  const english = languages.filter(({ lang }) => lang === "en").map(({ path }) => path);
  const missing = [...scripts, ...esmodules, ...english].find(lacks);
  if (missing) throw new Problem(`${title} needs ${missing}, which is not in ${folder}. Has it been built?`);
  for (const path of english) readJSON(join(folder, path));
  if (!lacks("template.json")) console.warn(`${title} has a template.json, which the practice table does not read.`);
  const present = styles.filter((style) => {
    const path = typeof style === "string" ? style : style.src;
    if (lacks(path)) console.warn(`${title} runs without its style sheet: ${path} is not in ${folder}.`);
    return !lacks(path);
  });
  return { ...manifest, styles: present };
}

/** Every module given is active, so each must suit the system and have the modules that it requires. */
export function readPackages(folders: Folders): Required<Packages> {
  const manifest = runnable(folders.system, "system");
  const modules = (folders.modules ?? []).map((folder) => runnable(folder, "module"));
  const ids = [manifest, ...modules].map(({ id }) => id);
  const twice = ids.find((id, index) => ids.indexOf(id) !== index);
  if (twice) throw new Problem(`Two packages have the id "${twice}".`);
  for (const { title, relationships } of [manifest, ...modules]) {
    const systems = relationships?.systems?.map(({ id }) => id) ?? [];
    if (systems.length && !systems.includes(manifest.id))
      throw new Problem(`${title} is for ${systems.join(" or ")}, not for ${manifest.id}.`);
    const absent = relationships?.requires?.find(({ id }) => !ids.includes(id));
    if (absent)
      throw new Problem(`${title} requires "${absent.id}". Add its folder with --${absent.type ?? "module"}.`);
  }
  return { manifest, modules };
}
