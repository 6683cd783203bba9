// Where our data is saved. All other code speaks of `type`, `img` and `system.…` as if every document were of a subtype of
// ours, and reads and writes through here. The system has such subtypes (`subtype-storage.ts`). The module keeps the same
// data in flags (`data/host/flag-storage.ts`).
import { storage } from "../../installed";
import { documentClassOf } from "./document-class";
import { itemAt, journalAt } from "./lookup";
import { type ModelParent, StoredModel } from "./stored";

/** A document that holds a place or a prepared adventure: an item in the system, and a journal entry in the module. */
export type ContentDocument = Item.Implementation | JournalEntry.Implementation;

/** The id of the page that says in words what one of the module's journal entries holds. */
export const SUMMARY_PAGE = "dayStackSummary0";

/** The running adventure's entry also has a page for each day of its story. This starts their ids. */
const STORY_PAGE = "dayStackDay";

export function storyPageId(day: number): string {
  return `${STORY_PAGE}${String(day).padStart(5, "0")}`;
}

/** Whether the module writes the page with this id, so that it is nobody's work. */
export function isGeneratedPage(id: string | null | undefined): boolean {
  return id === SUMMARY_PAGE || !!id?.startsWith(STORY_PAGE);
}

/** As much of any document as reading it needs. */
export interface Saved {
  _source: object;
}

export interface Updatable extends Saved {
  update(changes: object, options?: object): Promise<unknown>;
}

export interface SavedSource {
  name?: string;
  type?: string;
  img?: string | null;
  system?: unknown;
}

export type AnyModel = StoredModel<ModelParent>;

/** A subclass of `StoredModel`. */
export interface ModelClass<Model = unknown> {
  new (source: never, context: never): Model;
  readonly RICH: readonly string[];
  readonly WORDS: readonly string[];
  migrateData(source: object): object;
}

/** A model outside any document's `system`. With `strict`, it throws on a value that its schema rejects. */
export function buildModel(Model: ModelClass, source: unknown, context: object): AnyModel {
  // Every class states its own arguments, so `ModelClass` can state none.
  const Class = Model as unknown as new (source: unknown, context: object) => AnyModel;
  return new Class(source, context);
}

/** The kinds of document that our types belong to in the system. */
export const MODEL_KINDS = ["Actor", "Item", "Combat", "ChatMessage", "JournalEntry"] as const;

/** The model of each of our types. */
export type Models = Record<(typeof MODEL_KINDS)[number], Record<string, ModelClass>>;

/** The sheet that documents of some of our types open with. */
export interface SheetEntry {
  kind: "Actor" | "Item";
  types: readonly string[];
  Sheet: new (...given: never[]) => foundry.applications.api.DocumentSheetV2.Any;
  /** A language key. */
  label: string;
}

export interface DocumentStorage {
  /** The kinds of document that hold content, and the running adventure. */
  readonly contentKind: "Item" | "JournalEntry";
  readonly stackKind: "Combat" | "JournalEntry";
  /** Whether core's sheet chooser lists our sheets. If not, saving it would swap ours away for good. */
  readonly offersSheets: boolean;
  /** During `init`. */
  register(models: Models, sheets: readonly SheetEntry[]): void;
  isContent(document: unknown): document is ContentDocument;
  allContent(): ContentDocument[];
  /** The documents among which any running adventure is. */
  stackDocuments(): Saved[];
  /** What the running adventure's document needs beside its type and its `system`. */
  stackData(name: string): object;
  modelOf(document: Saved): AnyModel | undefined;
  /** What is saved, laid out as it is on a document of a subtype. */
  sourceOf(document: Saved): SavedSource;
  /** Where a path of ours really is in one of our documents. */
  pathTo(path: string): string;
  /** Changes to a document, as Foundry must be given them. */
  changesTo(document: Saved, changes: object): object;
  /** A new document of this kind, as Foundry must be given it. */
  newData(kind: string, data: SavedSource): object;
}

/** Nothing for a document that is not of one of our types. */
export function modelOf(document: Saved | null | undefined): AnyModel | undefined {
  return document ? storage().modelOf(document) : undefined;
}

/** A document's model, if it is one of this class. */
export function modelAs<Model>(Model: ModelClass<Model>, document: Saved | null | undefined): Model | undefined {
  const model: unknown = modelOf(document);
  return model instanceof Model ? model : undefined;
}

export function sourceOf(document: Saved): SavedSource {
  return storage().sourceOf(document);
}

export function savedAt(document: Saved, path: string): unknown {
  return foundry.utils.getProperty(sourceOf(document), path);
}

export function saveTo(document: Updatable, changes: object, options: object = {}): Promise<unknown> {
  return document.update(storage().changesTo(document, changes), options);
}

export function createOne(kind: string, data: object): Promise<{ uuid: string } | undefined> {
  return documentClassOf(kind).create(storage().newData(kind, data));
}

export function isContent(document: unknown): document is ContentDocument {
  return storage().isContent(document);
}

export function contentAt(uuid: string): ContentDocument | undefined {
  return [itemAt(uuid), journalAt(uuid)].find(isContent);
}
