import type { CommandType } from "../../rules/core/rulebook";
import type { Mode } from "../shared/generation";
import type { Operation } from "../shared/operations";
import type { Receipt } from "./model";

/** One command, with all that it takes to finish writing it, or to undo it. */
export interface HistoryEntry extends Pick<Receipt, "id" | "sender" | "events" | "names"> {
  type: CommandType | "undo";
  /** The actor that it is about, if any. */
  subject: string;
  once: string;
  undo: "sender" | "gm" | "nobody";
  undoes: string;
  operations: Operation[];
  /** The card that it posts or joins. An undo names the card that it strikes out. */
  card: { id: string; mode: Mode; rolls: string[] } | null;
}

/** Commands that were decided together, and are written or taken back together. */
export interface Batch {
  id: string;
  seq: number;
  /** It could not be written, and counts for nothing. */
  failed: boolean;
  entries: HistoryEntry[];
  /** How often it has been put back in its slot. */
  repairs?: number;
}
