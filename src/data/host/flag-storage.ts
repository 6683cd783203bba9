import { merged } from "../../rules/core/records";
import { find } from "../../rules/core/state";
import { CollectionIndex } from "../shared/collection-index";
import { defaultImage, langKey, PACKAGE } from "../shared/package";
import {
  type AnyModel,
  buildModel,
  type ContentDocument,
  type DocumentStorage,
  type ModelClass,
  type Models,
  type Saved,
  type SavedSource,
  type SheetEntry,
} from "../shared/storage";

function flagsOn({ _source }: Saved): SavedSource {
  return foundry.utils.getProperty(_source, `flags.${PACKAGE}`) ?? {};
}

function hasOurType(entry: JournalEntry.Implementation): boolean {
  return !!flagsOn(entry).type;
}

function holdsStack(entry: JournalEntry.Implementation): boolean {
  return flagsOn(entry).type === "dayStack";
}

/**
 * The module's storage. A module's subtypes turn invalid when it is switched off, so it uses plain journal entries and
 * messages, with `type`, `img` and `system` under its flags, and builds the models itself.
 */
export class FlagStorage implements DocumentStorage {
  readonly contentKind = "JournalEntry";
  readonly stackKind = "JournalEntry";
  readonly offersSheets = false;
  #classes: Record<string, ModelClass> = {};
  #sheets: readonly SheetEntry[] = [];
  /** Each document's model, until the document next changes. */
  readonly #built = new WeakMap<Saved, AnyModel>();
  readonly #journal = new CollectionIndex<JournalEntry.Implementation>("JournalEntry", () => game.journal);

  register(models: Models, sheets: readonly SheetEntry[]): void {
    this.#classes = merged("type", Object.values(models));
    this.#sheets = sheets;
    for (const hook of ["updateJournalEntry", "updateChatMessage"] as const)
      Hooks.on(hook, (document: Saved) => void this.#built.delete(document));
    // Each of our entries names its own sheet, and no other entry is offered it.
    const config: { registerSheet(kind: unknown, scope: string, Sheet: unknown, options: object): void } =
      foundry.applications.apps.DocumentSheetConfig;
    for (const { Sheet, label } of sheets)
      config.registerSheet(JournalEntry, PACKAGE, Sheet, {
        label: langKey(label),
        canBeDefault: false,
        canConfigure: false,
      });
    Hooks.once("i18nInit", () => this.#labelFields());
  }

  /** Core labels the fields only of the models that are registered with it. */
  #labelFields(): void {
    const localization: { localizeDataModel(Model: unknown, options: object): void } = foundry.helpers.Localization;
    for (const type of this.#sheets.flatMap(({ types }) => types))
      localization.localizeDataModel(this.#classes[type], { prefixPath: "system." });
  }

  #build(type: string, system: unknown, parent: Saved | null): AnyModel | undefined {
    const Model = find(this.#classes, type);
    // Nothing checks a flag as it is saved, so a bad value must not throw.
    return Model && buildModel(Model, structuredClone(system ?? {}), { parent, strict: false, fallback: true });
  }

  isContent(document: unknown): document is ContentDocument {
    return document instanceof JournalEntry && !!this.modelOf(document);
  }

  allContent(): ContentDocument[] {
    return this.#journal.where(hasOurType).filter((entry) => this.isContent(entry));
  }

  stackDocuments(): Saved[] {
    return this.#journal.where(holdsStack);
  }

  stackData(name: string): object {
    return { name: game.i18n.format(langKey("IDLE.Host.running"), { name }) };
  }

  modelOf(document: Saved): AnyModel | undefined {
    const known = this.#built.get(document);
    if (known) return known;
    const { type = "", system } = flagsOn(document);
    const model = this.#build(type, system, document);
    if (!model) return undefined;
    this.#built.set(document, model);
    model.prepareDerivedData();
    return model;
  }

  sourceOf(document: Saved): SavedSource {
    const model = this.modelOf(document);
    return model ? { ...document._source, ...flagsOn(document), system: model._source } : document._source;
  }

  pathTo(path: string): string {
    return /^(type|img|system)(\.|$)/.test(path) ? `flags.${PACKAGE}.${path}` : path;
  }

  #intoFlags(data: object): object {
    const moved = Object.entries(data).map(([path, value]) => ({ path: this.pathTo(path), value }));
    const laidOut = {};
    // The shorter path goes first, or `flags` as a whole would replace what had been put inside it.
    for (const { path, value } of moved.toSorted((a, b) => a.path.length - b.path.length))
      foundry.utils.setProperty(laidOut, path, value);
    return laidOut;
  }

  changesTo(document: Saved, changes: object): object {
    return this.modelOf(document) ? this.#intoFlags(changes) : changes;
  }

  newData(kind: string, data: SavedSource): object {
    const { type = "" } = data;
    const model = ["JournalEntry", "ChatMessage"].includes(kind) && this.#build(type, data.system, null);
    if (!model) return data;
    const sheet = this.#sheets.find(({ types }) => types.includes(type))?.Sheet.name;
    const opening = sheet && { img: data.img || defaultImage(type), "flags.core.sheetClass": `${PACKAGE}.${sheet}` };
    return this.#intoFlags({ ...data, ...opening, system: model._source });
  }
}
