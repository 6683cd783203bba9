// The client's globals. They are module state, so a realm (a tab or a vm context) holds one client.
import type { Doubt } from "../common/doubts.ts";
import type { Data } from "../common/objects.ts";
import type { Manifest, Packages } from "../common/packages.ts";
import type { WorldCollection } from "./collections.ts";
import type { TypeDataModel } from "./data-model.ts";
import type { BaseDocument } from "./document.ts";
import type { Actor, Item } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";

import type { Folder, JournalEntry, Macro, RollTable } from "./documents/library.ts";
import type { Scene } from "./documents/scene.ts";
import type { User, Users } from "./documents/user.ts";
import type { CombatEncounters } from "./encounters.ts";
import type { DataField } from "./fields.ts";
import type { Localization } from "./i18n.ts";
import type { Keybindings } from "./keybindings.ts";
import type { KeyboardManager } from "./keyboard.ts";
import type { CompendiumPacks } from "./packs.ts";
import type { ClientSettings } from "./settings.ts";
import type { GameTime } from "./time.ts";

export interface Renderable {
  render(options?: Data | boolean): Promise<unknown>;
  close(options?: Data): Promise<unknown>;
}

/** What the surroundings hand to the client. */
export interface Host extends Packages {
  generation: 13 | 14;
  userId: string;
  doubts: Doubt[];
  lang: string;
  storage: Pick<Storage, "getItem" | "setItem">;
  /** Reads a file by its address in Foundry, such as `systems/<id>/lang/en.json`. */
  readText(path: string): Promise<string>;
  notify(level: "info" | "warning" | "error" | "success", html: string, permanent: boolean): void;
  /** The few things that documents do with a screen. A headless client has none. */
  screen?: {
    message(message: ChatMessage): Promise<[html: HTMLElement, context: Data]>;
    template(path: string, context: object): Promise<string>;
    input(field: DataField, config: Data): HTMLElement;
    formGroup(config: Data): HTMLElement;
    sheet(document: BaseDocument): Renderable | null;
    confirm(title: string, html: string): Promise<boolean>;
    download(name: string, text: string): void;
  };
}

export interface Game {
  ready: boolean;
  paused: boolean;
  /** False until the translations have loaded. */
  initialized: boolean;
  documentsReady: boolean;
  userId: string;
  user: User;
  release: { generation: number; build: number };
  version: string;
  system: Manifest & { api?: { loadSample?(name: string): Promise<unknown> } };
  collections: Map<string, WorldCollection>;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  combats: CombatEncounters;
  messages: WorldCollection<ChatMessage>;
  journal: WorldCollection<JournalEntry>;
  tables: WorldCollection<RollTable>;
  folders: WorldCollection<Folder>;
  macros: WorldCollection<Macro>;
  scenes: WorldCollection<Scene>;
  users: Users;
  packs: CompendiumPacks;
  settings: ClientSettings;
  i18n: Localization;
  keybindings: Keybindings;
  keyboard: KeyboardManager;
  time: GameTime;
}

export interface DocumentConfig {
  documentClass: typeof BaseDocument;
  /** The class of `game.actors` or `game.items`, which is made after `init`. */
  collection?: new () => WorldCollection;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
}

const PROBED = new Set(["then", "toJSON", "$$typeof", "asymmetricMatch", "nodeType"]);

/** Reading anything that the object lacks throws, so that using more of Foundry than the table offers is noticed. */
export function only<T extends object>(name: string, object: T): T {
  return new Proxy(object, {
    get(target, key, receiver): unknown {
      if (typeof key === "symbol" || key in target || PROBED.has(key)) return Reflect.get(target, key, receiver);
      throw new Error(`The practice table does not offer ${name}.${key}.`);
    },
  });
}

// Both are filled by `install`, before any other code runs.
export const host = {} as Host;
export const game = only("game", {} as Game);

export const doubted = (doubt: Doubt): boolean => host.doubts.includes(doubt);

export const documentConfig: Record<string, DocumentConfig> = {};

export function documentClass(name: string): typeof BaseDocument {
  const config = documentConfig[name];
  if (!config) throw new Error(`The practice table does not offer ${name} documents.`);
  return config.documentClass;
}

export function screen(): NonNullable<Host["screen"]> {
  if (!host.screen) throw new Error("A headless client has no screen.");
  return host.screen;
}
