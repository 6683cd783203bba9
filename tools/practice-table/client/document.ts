import { applyChanges, asData, getProperty, type Data } from "../common/objects.ts";
import { ClientDocument, flagScope } from "./client-document.ts";
import { classOf, type ModelContext } from "./data-model.ts";
import type { User } from "./documents/user.ts";
import { _del, readChanges } from "./operators.ts";
import { createDocuments, deleteDocuments, updateDocuments, type Operation } from "./request.ts";
import { documentClass, documentConfig, doubted, game, screen } from "./state.ts";
import { fromUuid } from "./uuid.ts";

/** `data` holds records, changes or ids. */
type Before = [parent: BaseDocument, collection: string, data: unknown[], options: Data, userId: string];
type After = [
  parent: BaseDocument,
  collection: string,
  documents: BaseDocument[],
  data: unknown[],
  options: Data,
  userId: string,
];

/** Writes are asynchronous. One that changes nothing, is cancelled or is invalid resolves to undefined. */
export class BaseDocument extends ClientDocument {
  static get implementation(): typeof BaseDocument {
    return documentClass(this.documentName);
  }

  /** This document and its ancestors, innermost first. */
  get lineage(): BaseDocument[] {
    return [this, ...(this.parent?.lineage ?? [])];
  }

  static createDocuments(list: (Data | BaseDocument)[] = [], operation: Operation = {}): Promise<BaseDocument[]> {
    return createDocuments(this.documentName, list, operation);
  }

  static updateDocuments(list: Data[] = [], operation: Operation = {}): Promise<BaseDocument[]> {
    return updateDocuments(this.documentName, list, operation);
  }

  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<BaseDocument[]> {
    return deleteDocuments(this.documentName, ids, operation);
  }

  static async create(
    data: Data | Data[],
    operation: Operation = {},
  ): Promise<BaseDocument | BaseDocument[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  static async fromDropData({ uuid }: Data): Promise<BaseDocument> {
    const document = await fromUuid(String(uuid));
    if (!document) throw new Error("Failed to resolve a document from the drag data.");
    return document;
  }

  static async fromImport(source: Data, context: ModelContext = {}): Promise<BaseDocument> {
    return new this(source, context);
  }

  /** The type's label, with a number if a sibling already has that name. */
  static defaultName({ type = "", parent }: { type?: string; parent?: BaseDocument } = {}): string {
    const label = game.i18n.localize(documentConfig[this.documentName]?.typeLabels[type] ?? this.documentName);
    const siblings = parent?.getEmbeddedCollection(this.documentName) ?? game.collections.get(this.documentName);
    let name = label;
    for (let count = 2; siblings?.getName(name); count++) name = `${label} (${count})`;
    return name;
  }

  // Once for each batch: the first three for the requester alone, who cancels it by returning false.
  static async _preCreateOperation(
    _documents: BaseDocument[],
    _operation: Data,
    _user: User,
  ): Promise<boolean | void> {}
  static async _preUpdateOperation(
    _documents: BaseDocument[],
    _operation: Data,
    _user: User,
  ): Promise<boolean | void> {}
  static async _preDeleteOperation(
    _documents: BaseDocument[],
    _operation: Data,
    _user: User,
  ): Promise<boolean | void> {}
  static async _onCreateOperation(_documents: BaseDocument[], _operation: Data, _user?: User): Promise<void> {}
  static async _onUpdateOperation(_documents: BaseDocument[], _operation: Data, _user?: User): Promise<void> {}
  static async _onDeleteOperation(_documents: BaseDocument[], _operation: Data, _user?: User): Promise<void> {}

  async update(changes: Data = {}, operation: Operation = {}): Promise<BaseDocument | undefined> {
    const Class = documentClass(this.documentName);
    return (await Class.updateDocuments([{ ...changes, _id: this.id }], placed(this, operation)))[0];
  }

  async delete(operation: Operation = {}): Promise<BaseDocument | undefined> {
    return (await documentClass(this.documentName).deleteDocuments([String(this.id)], placed(this, operation)))[0];
  }

  async deleteDialog(): Promise<BaseDocument | false | undefined> {
    return (await screen().confirm(`Delete ${this.name}?`, "<p>It cannot be brought back.</p>")) && this.delete();
  }

  createEmbeddedDocuments(type: string, list: Data[], operation: Operation = {}): Promise<BaseDocument[]> {
    return documentClass(type).createDocuments(list, within(this, operation));
  }

  updateEmbeddedDocuments(type: string, list: Data[], operation: Operation = {}): Promise<BaseDocument[]> {
    return documentClass(type).updateDocuments(list, within(this, operation));
  }

  deleteEmbeddedDocuments(type: string, ids: string[], operation: Operation = {}): Promise<BaseDocument[]> {
    return documentClass(type).deleteDocuments(ids, within(this, operation));
  }

  setFlag(scope: string, key: string, value: unknown): Promise<unknown> {
    return this.update({ [`flags.${flagScope(scope)}.${key}`]: value });
  }

  unsetFlag(scope: string, key: string): Promise<unknown> {
    return this.update({ [`flags.${flagScope(scope)}.${key}`]: _del });
  }

  override clone(
    changes: Data = {},
    { save, keepId, ...context }: ModelContext & { save?: boolean; keepId?: boolean } = {},
  ): BaseDocument | Promise<unknown> {
    const Class = classOf<typeof BaseDocument>(this);
    const data = applyChanges(this.toObject(), readChanges(changes));
    if (!keepId) delete data._id;
    return save
      ? Class.create(data, placed(this, { keepId }))
      : new Class(data, { parent: this.parent, pack: this.pack, ...context });
  }

  /** Its data, without what ties it to this world. */
  toCompendium(
    _pack?: unknown,
    { keepId = false, clearSort = true, clearFolder = false, clearFlags = false, clearOwnership = true } = {},
  ): Data {
    const cleared: Data = {
      _id: !keepId,
      sort: clearSort,
      folder: clearFolder,
      flags: clearFlags,
      ownership: clearOwnership,
    };
    return Object.fromEntries(Object.entries(this.toObject()).filter(([key]) => !cleared[key]));
  }

  exportToJSON(): void {
    const data = this.toCompendium(null, { clearFolder: true });
    data._stats = { ...asData(data._stats), exportSource: { uuid: this.uuid, systemId: game.system.id } };
    screen().download(
      `fvtt-${this.documentName}-${this.name.replace(/\W+/g, "-")}.json`,
      JSON.stringify(data, null, 2),
    );
  }

  /** Replaces everything but the document's place in this world. */
  async importFromJSON(json: string): Promise<this> {
    const imported = (await documentClass(this.documentName).fromImport(asData(JSON.parse(json)))).toObject();
    const { _id, folder, sort, ownership, _stats } = this._source;
    const options = { diff: false, recursive: false, noHook: doubted("import-no-hook") };
    await this.update({ ...imported, _id, folder, sort, ownership, _stats }, options);
    return this;
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return this.model?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return this.model?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return this.model?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
    this.model?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (getProperty(changes, "flags.core.sheetClass") !== undefined || ("type" in changes && options.diff !== false))
      void this._onSheetChange();
    else if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
    this.model?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    closeWindows(this);
    this.model?._onDelete(options, userId);
  }

  // On each ancestor, in every client: before a batch of embedded documents is applied, and after.
  _preCreateDescendantDocuments(..._event: Before): void {}
  _preUpdateDescendantDocuments(..._event: Before): void {}
  _preDeleteDescendantDocuments(..._event: Before): void {}
  _onCreateDescendantDocuments(..._event: After): void {}
  _onUpdateDescendantDocuments(..._event: After): void {}
  _onDeleteDescendantDocuments(..._event: After): void {}
}

export function closeWindows(document: BaseDocument): void {
  for (const app of Object.values(document.apps)) void app.close();
  for (const children of Object.values(document.collections)) children.forEach(closeWindows);
}

const placed = ({ parent, pack }: BaseDocument, operation: Operation): Operation =>
  Object.assign(operation, { parent, pack });

const within = (parent: BaseDocument, operation: Operation): Operation =>
  Object.assign(operation, { parent, pack: parent.pack });
