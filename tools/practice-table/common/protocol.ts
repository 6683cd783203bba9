import type { Data } from "./objects.ts";

export const SYSTEM_ID = "idle-hours";

/** A whole world: stored records by document name. Embedded documents sit inside their parents. */
export type WorldRecords = Record<string, Data[]>;

/** Where each embedded document lives in its parent. */
export const EMBEDDED: Record<string, string> = {
  Item: "items",
  Combatant: "combatants",
  JournalEntryPage: "pages",
  TableResult: "results",
};

export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;

export interface Write {
  action: "create" | "update" | "delete";
  type: string;
  parent?: { type: string; id: string };
  /** Whole records to create, differences to apply, or `{ _id }` to delete. */
  data: Data[];
  options: Data;
}

export type Request = { kind: "write"; id: number; write: Write } | { kind: "emit"; channel: string; payload: unknown };

export type Notice =
  | { kind: "welcome"; records: WorldRecords; online: string[] }
  | { kind: "written"; write: Write; userId: string; id?: number }
  | { kind: "refused"; id: number; reason: string }
  | { kind: "socket"; channel: string; payload: unknown; userId: string }
  | { kind: "presence"; userId: string; active: boolean };

/** Both directions carry JSON text, so nothing crosses that a real socket would not carry. */
export interface Connection {
  send(request: string): void;
  listen(listener: (notice: string) => void): void;
}

export interface PackMetadata {
  name: string;
  label: string;
  path: string;
  type: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  socket?: boolean;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs?: PackMetadata[];
}
