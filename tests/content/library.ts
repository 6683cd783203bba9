import { fileURLToPath } from "node:url";
import * as v from "valibot";
import { readManifest } from "../../tools/manifest.ts";
import { readSource, sourceFiles, uuidOf } from "../../tools/packs/sources.ts";

const root = fileURLToPath(new URL("../../", import.meta.url));
const manifest = readManifest(root);
const sources = sourceFiles(root).map((file) => readSource(root, file, manifest));

/** The documents written in `packs/<folder>`, with the fields that a test asks for. */
export function written<Entries extends v.ObjectEntries>(folder: string, entries: Entries) {
  return sources
    .filter(({ file }) => file.startsWith(`packs/${folder}`))
    .map((source) => ({
      ...v.parse(v.object(entries), source.written),
      uuid: uuidOf(source),
      file: source.file,
      name: String(source.written.name),
    }));
}

export const count = v.optional(v.number(), 0);
export const strings = v.optional(v.array(v.string()), []);
export const word = (otherwise: string) => v.optional(v.string(), otherwise);
