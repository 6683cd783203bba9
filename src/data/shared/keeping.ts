import { find } from "../../rules/core/state";
import { itemAt, journalAt } from "./lookup";
import { defaultImage, IS_MODULE, PACKAGE } from "./package";

// Where our data is kept. The system has document subtypes. A module's subtypes turn invalid when it is switched off, so
// the module uses plain journal entries and messages, with `type`, `img` and `system` under its flags. All other code
// speaks of `system.…`, and reads and writes through here.

/** What keeps a place or a prepared adventure. */
export type Keeper = Item.Implementation | JournalEntry.Implementation;
export const KEEPER = IS_MODULE ? "JournalEntry" : "Item";
/** What keeps the running adventure. */
export const STACK_KEEPER = IS_MODULE ? "JournalEntry" : "Combat";

/** The id of the page that says in words what one of the module's journal entries holds. */
export const SUMMARY_PAGE = "dayStackSummary0";

/** As much of any document as this needs. */
export interface Saved {
  _source: object;
}

export interface SavedSource {
  name?: string;
  type?: string;
  img?: string | null;
  system?: unknown;
}

interface FlagModel {
  Model: new (source: never, context: never) => { _source: object };
  /** The class name of the sheet that its journal entry opens with. */
  sheet?: string;
}

let flagModels: Record<string, FlagModel> = {};
const models = new WeakMap<Saved, { _source: object }>();

/** For the module, during `init`. */
export function useFlagModels(all: Record<string, FlagModel>): void {
  flagModels = all;
  for (const hook of ["updateJournalEntry", "updateChatMessage"] as const)
    Hooks.on(hook, (document: Saved) => void models.delete(document));
}

function flagsOn({ _source }: Saved): SavedSource {
  return Object(foundry.utils.getProperty(_source, `flags.${PACKAGE}`));
}

function build(type: string, system: unknown, parent: Saved | null): { _source: object } | undefined {
  const { Model } = find(flagModels, type) ?? {};
  // Nothing checks a flag as it is saved, so a bad value must not throw.
  return Model && Reflect.construct(Model, [structuredClone(system ?? {}), { parent, strict: false, fallback: true }]);
}

/** A document's data model. In the module, nothing for a document that is not ours. */
export function modelOf(document: Saved | null | undefined): unknown {
  if (!document || !IS_MODULE) return document && Reflect.get(document, "system");
  if (models.has(document)) return models.get(document);
  const { type = "", system } = flagsOn(document);
  const model = build(type, system, document);
  if (!model) return undefined;
  models.set(document, model);
  Reflect.get(model, "prepareDerivedData")?.call(model);
  return model;
}

/** What is saved, laid out as it is on a document of a subtype. */
export function sourceOf(document: Saved): SavedSource {
  if (!IS_MODULE || !modelOf(document)) return document._source;
  return { ...document._source, ...flagsOn(document), system: models.get(document)?._source };
}

export function savedAt(document: Saved, path: string): unknown {
  return foundry.utils.getProperty(sourceOf(document), path);
}

function intoFlags(data: object): object {
  const moved = Object.entries(data).map(([path, value]) => [
    /^(type|img|system)(\.|$)/.test(path) ? `flags.${PACKAGE}.${path}` : path,
    value,
  ]);
  const laidOut = {};
  for (const [path, value] of moved.toSorted(([a], [b]) => a.length - b.length))
    foundry.utils.setProperty(laidOut, path, value);
  return laidOut;
}

/** Changes to a document, as Foundry must be given them. */
export function changesTo(document: Saved, changes: object): object {
  return IS_MODULE && modelOf(document) ? intoFlags(changes) : changes;
}

/** A new document of this kind, as Foundry must be given it. */
export function newData(kind: string, data: SavedSource): object {
  const { type = "" } = data;
  const model = IS_MODULE && ["JournalEntry", "ChatMessage"].includes(kind) && build(type, data.system, null);
  if (!model) return data;
  const sheet = find(flagModels, type)?.sheet;
  const page = sheet && { img: data.img || defaultImage(type), "flags.core.sheetClass": `${PACKAGE}.${sheet}` };
  return intoFlags({ ...data, ...page, system: model._source });
}

export function saveTo(document: Saved, changes: object, options: object = {}): Promise<unknown> {
  return Reflect.get(document, "update").call(document, changesTo(document, changes), options);
}

export function createOne(kind: string, data: object): Promise<{ uuid: string } | undefined> {
  return Reflect.get(CONFIG, kind).documentClass.create(newData(kind, data));
}

export function isKeeper(document: unknown): document is Keeper {
  return IS_MODULE ? document instanceof JournalEntry && !!modelOf(document) : document instanceof Item;
}

export function keeperAt(uuid: string): Keeper | undefined {
  return [itemAt(uuid), journalAt(uuid)].find(isKeeper);
}

export function keepers(): Keeper[] {
  return IS_MODULE ? game.journal.filter(isKeeper) : game.items.contents;
}
