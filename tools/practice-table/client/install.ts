// Puts Foundry's names on a global object. Nothing here touches a DOM.
import { deepClone, type Data } from "../common/objects.ts";
import { subtypesOf } from "../common/packages.ts";
import { isValidId } from "../common/text.ts";
import { CalendarData, SIMPLIFIED_GREGORIAN_CALENDAR_CONFIG, timeConfig } from "./calendar.ts";
import { Collection } from "./collection.ts";
import { Actors, Items, WorldCollection } from "./collections.ts";
import { constants } from "./constants.ts";
import { registerCoreSettings } from "./core-settings.ts";
import { DataModel, TypeDataModel } from "./data-model.ts";
import { FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, RollTerm } from "./dice-terms.ts";
import { DICE_SOUND, modes, Roll } from "./dice.ts";
import { diceConfig, DiceTerm, Die } from "./die.ts";
import { BaseDocument } from "./document.ts";
import { ActiveEffect, ActiveEffectTypeDataModel } from "./documents/active-effect.ts";
import { Actor, Item } from "./documents/actor.ts";
import { ChatMessage, offerModes } from "./documents/chat-message.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import {
  Adventure,
  Folder,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  TableResult,
} from "./documents/library.ts";
import { Playlist } from "./documents/playlist.ts";
import { Scene, TokenDocument } from "./documents/scene.ts";
import { User, Users } from "./documents/user.ts";
import { CombatEncounters } from "./encounters.ts";
import * as fields from "./fields.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./i18n.ts";
import { Keybindings } from "./keybindings.ts";
import { KeyboardManager } from "./keyboard.ts";
import { queries, socket, togglePause } from "./link.ts";
import { notifications } from "./notifications.ts";
import { _del, ForcedDeletion, ForcedReplacement } from "./operators.ts";
import { CompendiumCollection, CompendiumPacks } from "./packs.ts";
import { extendPrimitives } from "./primitives.ts";
import { ClientSettings, Setting } from "./settings.ts";
import { documentClass, documentConfig, game, host, only, type Host } from "./state.ts";
import { withStatuses } from "./statuses.ts";
import { GameTime } from "./time.ts";
import { utils } from "./utils.ts";
import { fromUuid, fromUuidSync } from "./uuid.ts";

/** What the application layer adds to `foundry`, its `collections`, `CONFIG`, `game`, `ui` and the global object. */
export type Extras = Partial<Record<"foundry" | "collections" | "CONFIG" | "game" | "ui" | "globals", Data>>;

const DOCUMENTS = {
  ActiveEffect,
  Actor,
  Item,
  ChatMessage,
  Combat,
  Combatant,
  User,
  Setting,
  Scene,
  TokenDocument,
  Adventure,
  Folder,
  JournalEntry,
  JournalEntryPage,
  Macro,
  Playlist,
  RollTable,
  TableResult,
};
const COLLECTIONS = {
  folders: "Folder",
  actors: "Actor",
  items: "Item",

  messages: "ChatMessage",
  journal: "JournalEntry",
  tables: "RollTable",
  macros: "Macro",
  scenes: "Scene",
  playlists: "Playlist",
};

function fillGame(): void {
  const { generation, manifest, modules = [], userId } = host;
  const build = generation === 13 ? 347 : 360;
  const settings = new ClientSettings();
  const users = new Users("User");
  const named = Object.entries(COLLECTIONS).map(([key, name]) => [key, new WorldCollection(name)] as const);
  const scenes = named.find(([key]) => key === "scenes")?.[1];
  Object.defineProperty(scenes, "active", { get: () => scenes?.find((scene) => Reflect.get(scene, "active")) });
  const combats = new CombatEncounters("Combat");
  Object.defineProperty(game, "combat", { get: () => combats.viewed, configurable: true });
  const all = [users, settings.world, ...named.map(([, collection]) => collection), combats];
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
    system: { flags: {}, ...deepClone(manifest) },
    world: { id: "practice", title: "Practice table", flags: {} },
    collections: new Map(all.map((collection) => [collection.documentName, collection])),
    users,
    combats,
    settings,
    modules: new Collection(modules.map((module) => [module.id, { flags: {}, ...deepClone(module), active: true }])),
    packs: new CompendiumPacks(),
    i18n: new Localization(),
    keybindings: new Keybindings(),
    keyboard: new KeyboardManager(),
    socket: only("game.socket", socket),
    dice3d: undefined,
  });
  Object.assign(game, { time: only("game.time", new GameTime()) });
  registerCoreSettings();
}

function config(): Data {
  for (const Class of Object.values(DOCUMENTS)) {
    const name = Class.documentName;
    const types = Object.keys(subtypesOf(host, name));
    const typeLabels = Object.fromEntries(types.map((type) => [type, `TYPES.${name}.${type}`]));
    documentConfig[name] = { documentClass: Class, dataModels: {}, typeLabels };
  }
  Object.assign(documentConfig.Actor ?? {}, { collection: Actors, trackableAttributes: {} });
  Object.assign(documentConfig.Item ?? {}, { collection: Items });
  Object.assign(documentConfig.Combat ?? {}, { initiative: { formula: null, decimals: 2 } });
  Object.assign(documentConfig.ChatMessage ?? {}, { template: "templates/sidebar/chat-message.hbs" });
  if (host.generation > 13)
    Object.assign(documentConfig.ActiveEffect?.dataModels ?? {}, { base: ActiveEffectTypeDataModel });
  if (host.generation === 13) Object.assign(diceConfig, { rollModes: modes() });
  else Object.assign(documentConfig.ChatMessage ?? {}, { modes: modes() });
  const Dice = Object.assign(diceConfig, { rolls: [Roll] });
  return { ...documentConfig, Dice, queries, time: timeConfig, sounds: { dice: DICE_SOUND } };
}

export function install(global: object, surroundings: Host, extras: Extras = {}): void {
  Object.assign(host, surroundings);
  extendPrimitives();
  fillGame();
  offerModes();
  Object.assign(game, extras.game);
  const CONST = only("CONST", constants());
  const newer = (names: Data): Data => (host.generation > 13 ? names : {});
  const foundry = only("foundry", {
    abstract: only("foundry.abstract", { DataModel, TypeDataModel, Document: BaseDocument }),
    data: only("foundry.data", {
      CalendarData,
      SIMPLIFIED_GREGORIAN_CALENDAR_CONFIG,
      validators: only("foundry.data.validators", { isValidId }),
      fields: only("foundry.data.fields", { ...fields }),
      ...newer({ ActiveEffectTypeDataModel, operators: { ForcedDeletion, ForcedReplacement } }),
    }),
    dice: only("foundry.dice", {
      Roll,
      terms: only("foundry.dice.terms", {
        DiceTerm,
        Die,
        FunctionTerm,
        NumericTerm,
        OperatorTerm,
        ParentheticalTerm,
        RollTerm,
      }),
    }),
    documents: only("foundry.documents", {
      ...DOCUMENTS,
      collections: only("foundry.documents.collections", { CompendiumCollection, ...extras.collections }),
    }),
    utils: only("foundry.utils", utils),
    CONST,
    ...extras.foundry,
  });
  Object.assign(global, DOCUMENTS, extras.globals, newer({ _del, _replace: ForcedReplacement.create }), {
    foundry,
    game,
    CONST,
    CONFIG: only("CONFIG", withStatuses({ ...config(), ...extras.CONFIG })),
    ui: only("ui", Object.assign(extras.ui ?? {}, { notifications })),
    Hooks,
    Roll,
    SortingHelpers: { performIntegerSort: utils.performIntegerSort },
    fromUuid,
    fromUuidSync,
    getDocumentClass: documentClass,
  });
}
