// Tells the Babele module which fields of our compendiums it may translate: those that a model declares with `rich()` or
// `translatable()`. No rule goes by a document's name or words, so a translation cannot change how the game plays.

import { recordOf } from "../rules/core/records";
import type { Models } from "./shared/storage";

/** Rows by key, such as a place's entries. */
type Rows = Record<string, Record<string, unknown>>;

/** Babele leaves a field out of a translator's template if its converter has no `extract`. */
interface Converter {
  (rows: Rows | undefined, translation: Rows | undefined): Rows | undefined;
  extract(rows: Rows | undefined): Rows | undefined;
}

/** By the key that a translator uses, where that is in a document. */
type Mapping = Record<string, string | { path: string; converter: string }>;

export interface Babele {
  registerConverters(converters: Record<string, Converter>): void;
  registerMapping(mapping: Record<string, Mapping>): void;
}

const ROWS_CONVERTER = "idleHoursRows";
/** In a field's path, this stands between some rows and a field that each of them has. */
const EACH_ROW = ".*.";

/** A ready kid holds a copy of their playbook's words. */
const PLAYBOOK_COPY: Mapping = {
  playbook: "system.state.playbook.name",
  question: "system.state.playbook.question",
  questions: "system.state.playbook.questions",
};

/** A translation gives the words of each row under its key. It can add no row, and change nothing but `fields`. */
function rowsConverter(fields: readonly string[]): Converter {
  function translate(rows: Rows | undefined, translation: Rows | undefined): Rows | undefined {
    const translated = structuredClone(rows);
    for (const [key, row] of Object.entries(translated ?? {})) {
      for (const field of fields) {
        const words = translation?.[key]?.[field];
        if (typeof words === "string" && field in row) row[field] = words;
      }
    }
    return translated;
  }

  function extract(rows: Rows | undefined): Rows | undefined {
    const extracted: Rows = {};
    for (const [key, row] of Object.entries(rows ?? {})) {
      const written = fields.filter((field) => row[field]);
      if (written.length > 0) extracted[key] = recordOf(written, (field) => row[field]);
    }
    return Object.keys(extracted).length > 0 ? extracted : undefined;
  }

  return Object.assign(translate, { extract });
}

function mappingFor(paths: readonly string[]): Mapping {
  const mapping: Mapping = {};
  for (const path of paths) {
    const [key = "", rowField] = path.split(EACH_ROW);
    mapping[key] = rowField ? { path: `system.${key}`, converter: ROWS_CONVERTER } : `system.${key}`;
  }
  return mapping;
}

export function registerMapping(babele: Babele, models: Models): void {
  const itemPaths = Object.values(models.Item).flatMap((Model) => Model.WORDS);
  const actorPaths = Object.values(models.Actor).flatMap((Model) => Model.WORDS);
  const rowFields = [...itemPaths, ...actorPaths].flatMap((path) => path.split(EACH_ROW)[1] ?? []);
  babele.registerConverters({ [ROWS_CONVERTER]: rowsConverter([...new Set(rowFields)]) });
  babele.registerMapping({ Item: mappingFor(itemPaths), Actor: { ...mappingFor(actorPaths), ...PLAYBOOK_COPY } });
}
