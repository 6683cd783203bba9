// Puts Foundry's names on a global object. Nothing here touches a DOM.
import * as objects from "../common/objects.ts";
import { subtypesOf } from "../common/packages.ts";
import { OWNERSHIP, ROLES } from "../common/protocol.ts";
import { escapeHTML, randomID } from "../common/text.ts";
import { Collection } from "./collection.ts";
import { WorldCollection } from "./collections.ts";
import { registerCoreSettings, worldTime } from "./core-settings.ts";
import { DataModel, TypeDataModel } from "./data-model.ts";
import { DICE_SOUND, diceConfig, modes, Roll } from "./dice.ts";
import { BaseDocument } from "./document.ts";
import { Actor, Item } from "./documents/actor.ts";
import { ChatMessage, offerModes } from "./documents/chat-message.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import * as library from "./documents/library.ts";
import { Scene, TokenDocument } from "./documents/scene.ts";
import { User, Users } from "./documents/user.ts";
import * as fields from "./fields.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./i18n.ts";
import { Keybindings } from "./keybindings.ts";
import { queries, socket, togglePause } from "./link.ts";
import { notifications } from "./notifications.ts";
import { CompendiumCollection, CompendiumPacks } from "./packs.ts";
import { Setting, Settings } from "./settings.ts";
import { documentClass, documentConfig, game, host, only, type Host } from "./state.ts";
import { fromUuid, fromUuidSync } from "./uuid.ts";

type Data = objects.Data;

/** What the application layer adds to `foundry`, its `collections`, `CONFIG`, `game`, `ui` and the global object. */
export type Extras = Partial<Record<"foundry" | "collections" | "CONFIG" | "game" | "ui" | "globals", Data>>;

const DOCUMENTS = { Actor, Item, ChatMessage, Combat, Combatant, User, Setting, Scene, TokenDocument, ...library };
const COLLECTIONS = {
  folders: "Folder",
  actors: "Actor",
  items: "Item",
  combats: "Combat",
  messages: "ChatMessage",
  journal: "JournalEntry",
  tables: "RollTable",
  macros: "Macro",
  scenes: "Scene",
};

const CONST = only("CONST", {
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
  USER_ROLES: ROLES,
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  JOURNAL_ENTRY_PAGE_FORMATS: { HTML: 1, MARKDOWN: 2 },
  KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
  SORT_INTEGER_DENSITY: 100_000,
});

function debounce(callback: (...args: unknown[]) => void, delay: number): (...args: unknown[]) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(...args), delay);
  };
}

function utils(): Data {
  const { deepClone, mergeObject, expandObject, flattenObject, getProperty, setProperty, objectsEqual } = objects;
  const hasProperty = (object: unknown, path: string): boolean => getProperty(object, path) !== undefined;
  const shapes = {
    deepClone,
    mergeObject,
    expandObject,
    flattenObject,
    getProperty,
    setProperty,
    hasProperty,
    objectsEqual,
  };
  return { ...shapes, randomID, escapeHTML, debounce, fromUuid, fromUuidSync, Collection };
}

function fillGame(): void {
  const { generation, manifest, modules = [], userId } = host;
  const build = generation === 13 ? 347 : 360;
  const settings = new Settings();
  const users = new Users("User");
  const named = Object.entries(COLLECTIONS).map(([key, name]) => [key, new WorldCollection(name)] as const);
  const all = [users, settings.world, ...named.map(([, collection]) => collection)];
  Object.assign(game, Object.fromEntries(named), {
    ready: false,
    initialized: false,
    paused: false,
    togglePause,
    documentsReady: false,
    userId,
    user: null,
    release: { generation, build },
    version: `${generation}.${build}`,
    system: objects.deepClone(manifest),
    collections: new Map(all.map((collection) => [collection.documentName, collection])),
    users,
    settings,
    modules: new Collection(modules.map((module) => [module.id, { ...objects.deepClone(module), active: true }])),
    packs: new CompendiumPacks(),
    i18n: new Localization(),
    keybindings: new Keybindings(),
    socket: only("game.socket", socket),
    dice3d: undefined,
  });
  Object.assign(game, { time: worldTime() });
  registerCoreSettings();
}

function config(): Data {
  for (const Class of Object.values(DOCUMENTS)) {
    const name = Class.documentName;
    const types = Object.keys(subtypesOf(host, name));
    const typeLabels = Object.fromEntries(types.map((type) => [type, `TYPES.${name}.${type}`]));
    documentConfig[name] = { documentClass: Class, dataModels: {}, typeLabels };
  }
  Object.assign(documentConfig.Actor ?? {}, { trackableAttributes: {} });
  if (host.generation === 13) Object.assign(diceConfig, { rollModes: modes() });
  else Object.assign(documentConfig.ChatMessage ?? {}, { modes: modes() });
  const Dice = Object.assign(diceConfig, { rolls: [Roll] });
  return { ...documentConfig, Dice, queries, sounds: { dice: DICE_SOUND } };
}

export function install(global: object, surroundings: Host, extras: Extras = {}): void {
  Object.assign(host, surroundings);
  fillGame();
  offerModes();
  Object.assign(game, extras.game);
  const foundry = only("foundry", {
    abstract: only("foundry.abstract", { DataModel, TypeDataModel, Document: BaseDocument }),
    data: only("foundry.data", { fields: only("foundry.data.fields", { ...fields }) }),
    dice: only("foundry.dice", { Roll }),
    documents: only("foundry.documents", {
      ...DOCUMENTS,
      collections: only("foundry.documents.collections", { CompendiumCollection, ...extras.collections }),
    }),
    utils: only("foundry.utils", utils()),
    CONST,
    ...extras.foundry,
  });
  Object.assign(global, DOCUMENTS, extras.globals, {
    foundry,
    game,
    CONST,
    CONFIG: only("CONFIG", { ...config(), ...extras.CONFIG }),
    ui: only("ui", Object.assign(extras.ui ?? {}, { notifications })),
    Hooks,
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass: documentClass,
  });
}
