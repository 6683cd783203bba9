import { keysOf, recordOf } from "../rules/core/records";
import { KID_TEXTS } from "../rules/kid/texts";
import { NPC_TEXTS } from "./hero/npc";

// Tells the Babele module which fields of our compendiums are words. Nothing here is matched by name, so any may change.

/** Babele leaves a field out of a translator's template if its converter has no `extract`. */
interface Converter {
  (rows: Rows | undefined, translation: Rows | undefined): Rows | undefined;
  extract(rows: Rows | undefined): Rows | undefined;
}

interface Babele {
  registerConverters(converters: Record<string, Converter>): void;
  registerMapping(mapping: Record<string, object>): void;
}

type Rows = Record<string, Record<string, unknown>>;

const ROWS = "idleHoursRows";
const WORDS = ["name", "text", "gm", "test", "amountName"];

/** A translation gives the words of each row under its key. It can add no row, and change nothing but words. */
function translateRows(rows: Rows | undefined, translation: Rows | undefined): Rows | undefined {
  const translated = structuredClone(rows);
  for (const [key, row] of Object.entries(translated ?? {})) {
    for (const field of WORDS) {
      const words = translation?.[key]?.[field];
      if (typeof words === "string" && field in row) row[field] = words;
    }
  }
  return translated;
}

function extractRows(rows: Rows | undefined): Rows | undefined {
  const extracted: Rows = {};
  for (const [key, row] of Object.entries(rows ?? {})) {
    const written = WORDS.filter((field) => row[field]);
    if (written.length > 0) extracted[key] = recordOf(written, (field) => row[field]);
  }
  return Object.keys(extracted).length > 0 ? extracted : undefined;
}

function fields(...names: string[]): Record<string, string> {
  return recordOf(names, (name) => `system.${name}`);
}

export function registerMapping(babele: Babele): void {
  const rows = recordOf(["entries", "clocks", "events"], (name) => ({ path: `system.${name}`, converter: ROWS }));
  babele.registerConverters({ [ROWS]: Object.assign(translateRows, { extract: extractRows }) });
  babele.registerMapping({
    Item: { ...fields("description", "notes", "premise", "question", "questions", "friends", "rivals"), ...rows },
    Actor: {
      ...fields(...NPC_TEXTS, ...keysOf(KID_TEXTS)),
      playbook: "system.state.playbook.name",
      ...recordOf(["question", "questions"], (name) => `system.state.playbook.${name}`),
    },
  });
}
