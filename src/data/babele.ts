import { keysOf, recordOf } from "../rules/core/records";
import { KID_TEXTS } from "../rules/kid/texts";
import { NPC_TEXTS } from "./hero/npc";

// Tells the Babele module which fields of our compendiums are words. Nothing here is matched by name, so any may change.

interface Babele {
  registerConverters(converters: Record<string, (value: unknown, translation: unknown) => unknown>): void;
  registerMapping(mapping: Record<string, object>): void;
}

const ROWS = "idleHoursRows";

/** A translation gives the words of each row under its key. It can add no row, and change nothing but words. */
function translateRows(rows: unknown, translation: unknown): unknown {
  const translated = structuredClone(rows);
  for (const [key, row] of Object.entries<Record<string, unknown>>(Object(translated))) {
    for (const field of ["name", "text", "gm", "test", "amountName"]) {
      const words: unknown = Object(translation)[key]?.[field];
      if (typeof words === "string" && field in row) row[field] = words;
    }
  }
  return translated;
}

function fields(...names: string[]): Record<string, string> {
  return recordOf(names, (name) => `system.${name}`);
}

export function registerMapping(babele: Babele): void {
  const rows = recordOf(["entries", "clocks", "events"], (name) => ({ path: `system.${name}`, converter: ROWS }));
  babele.registerConverters({ [ROWS]: translateRows });
  babele.registerMapping({
    Item: { ...fields("description", "notes", "premise", "question", "questions", "friends", "rivals"), ...rows },
    Actor: {
      ...fields(...NPC_TEXTS, ...keysOf(KID_TEXTS)),
      playbook: "system.state.playbook.name",
      ...recordOf(["question", "questions"], (name) => `system.state.playbook.${name}`),
    },
  });
}
