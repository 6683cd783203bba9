import type { Data } from "./objects.ts";
import type { PackMetadata } from "./packages.ts";

/** A whole world: stored records by document name, or by `packTable`. Embedded documents sit inside their parents. */
export type WorldRecords = Record<string, Data[]>;

export const packTable = (pack: string): string => `Compendium.${pack}`;

/** Where each embedded document lives in its parent. */
export const EMBEDDED: Record<string, string> = {
  ActiveEffect: "effects",
  Item: "items",
  Combatant: "combatants",
  JournalEntryPage: "pages",
  TableResult: "results",
  Token: "tokens",
};

export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;

export interface Reference {
  type: string;
  id: string;
}

export interface Write {
  action: "create" | "update" | "delete";
  /** A document name, or "Compendium" for a world's own pack. */
  type: string;
  pack?: string;
  /** The ancestors of an embedded document, outermost first. */
  within?: Reference[];
  /** Whole records to create, differences to apply, or `{ _id }` to delete. */
  data: Data[];
  options: Data;
  /** Set by the server for a pack: the records as they were, for clients that have not loaded them. */
  before?: Data[];
  /** Set by the server for an unlinked token's actor: the token's whole delta, as it now is. */
  delta?: Data;
}

/** What the server answers with "written", "answered" or "refused". */
export type Question =
  | { kind: "write"; write: Write }
  | { kind: "time" }
  | { kind: "read"; pack: string; query: Data; fields?: string[] }
  | { kind: "query"; userId: string; name: string; data: unknown; timeout?: number };

export type Request =
  | (Question & { id: number })
  | { kind: "reply"; ticket: number; value?: unknown; error?: string }
  | { kind: "emit"; channel: string; payload: unknown }
  | { kind: "pause"; paused: boolean };

export interface Welcome {
  kind: "welcome";
  records: WorldRecords;
  packs: { metadata: PackMetadata; index: Data[] }[];
  online: string[];
  paused: boolean;
}

export type Notice =
  | Welcome
  | { kind: "written"; write: Write; userId: string; id?: number }
  | { kind: "answered"; id: number; value: unknown }
  | { kind: "refused"; id: number; reason: string }
  | { kind: "query"; ticket: number; userId: string; name: string; data: unknown; timeout?: number }
  | { kind: "socket"; channel: string; payload: unknown; userId: string }
  | { kind: "pause"; paused: boolean; userId: string }
  | { kind: "presence"; userId: string; active: boolean }
  | { kind: "cut" };

/** Both directions carry JSON text, so nothing crosses that a real socket would not carry. */
export interface Connection {
  send(request: string): void;
  listen(listener: (notice: string) => void): void;
}

/** One connected tab, as the server sees it. */
export interface Session {
  receive(request: string): void;
  leave(): void;
}
