import { asData, deepClone, mergeObject, type Data } from "../common/objects.ts";
import { indexEntry, packLevel, packState, type PackMetadata } from "../common/packages.ts";
import { OWNERSHIP } from "../common/protocol.ts";
import { Collection } from "./collection.ts";
import { DocumentCollection } from "./collections.ts";
import type { BaseDocument } from "./document.ts";
import type { User } from "./documents/user.ts";
import { ask } from "./link.ts";
import { write } from "./request.ts";
import { game, type Renderable } from "./state.ts";

const CACHE_LIFETIME_MS = 300_000;
const CONFIGURATION = "compendiumConfiguration";

/** As a collection it holds only the documents that have been asked for lately. */
export class CompendiumCollection extends DocumentCollection {
  readonly index = new Collection<Data>();
  readonly metadata: PackMetadata;
  readonly collection: string;
  readonly title: string;
  readonly #indexed = new Set<string>();
  #idle: ReturnType<typeof setTimeout> | undefined;

  constructor(metadata: PackMetadata, index: Data[]) {
    super(metadata.type, metadata.id);
    this.metadata = metadata;
    this.collection = metadata.id;
    this.title = game.i18n.localize(metadata.label);
    for (const entry of index) this.#list(entry);
  }

  static async createCompendium({ type, label, name }: Data): Promise<CompendiumCollection | undefined> {
    const _id = String(name ?? label)
      .toLowerCase()
      .replace(/[^a-z0-9_]+/g, "-");
    const data = [{ _id, name: _id, label, type }];
    await write({ action: "create", type: "Compendium", data, options: { keepId: true } });
    return game.packs.get(`world.${_id}`);
  }

  get locked(): boolean {
    return packState(this.metadata, game.settings.get("core", CONFIGURATION)).locked;
  }

  get ownership(): Data {
    return packState(this.metadata, game.settings.get("core", CONFIGURATION)).ownership;
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }

  getUserLevel(user: User = game.user): number {
    return packLevel(this.ownership, user.role);
  }

  testUserPermission(user: User, level: keyof typeof OWNERSHIP): boolean {
    return user.isGM || this.getUserLevel(user) >= OWNERSHIP[level];
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  /** Takes `locked` and `ownership`. It is a world setting, so no `updateCompendium` hook tells of it. */
  async configure(changes: Data): Promise<void> {
    const all = deepClone(asData(game.settings.get("core", CONFIGURATION)));
    all[this.collection] = { ...asData(all[this.collection]), ...changes };
    await game.settings.set("core", CONFIGURATION, all);
  }

  async deleteCompendium(): Promise<this> {
    if (this.metadata.packageType !== "world") throw new Error("Only a world's own compendium can be deleted.");
    await write({ action: "delete", type: "Compendium", data: [{ _id: this.metadata.name }], options: {} });
    return this;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    if (fields.every((path) => this.#indexed.has(path))) return this.index;
    for (const entry of await this.#read({}, fields)) this.#list(entry);
    for (const path of fields) this.#indexed.add(path);
    return this.index;
  }

  async getDocument(id: string): Promise<BaseDocument | undefined> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0];
  }

  /** Always asks the server, but keeps the documents that it already holds. */
  async getDocuments(query: Data = {}): Promise<BaseDocument[]> {
    return (await this.#read(query)).flatMap((record) => this.get(String(record._id)) ?? this.load(record) ?? []);
  }

  async importDocument(document: BaseDocument): Promise<unknown> {
    const data = document.toCompendium(this, { keepId: true, clearFolder: true });
    return this.documentClass.create(data, { pack: this.collection, keepId: !this.index.has(String(data._id)) });
  }

  indexDocument(document: BaseDocument): void {
    this.#list(deepClone(indexEntry(document._source, [...this.#indexed])));
  }

  override get(id: string, options?: { strict?: boolean }): BaseDocument | undefined {
    if (this.size) this.#stir();
    return super.get(id, options);
  }

  override set(id: string, document: BaseDocument): this {
    this.#stir();
    return super.set(id, document);
  }

  /** Forgets every document that has no window open. Whoever still holds one holds a copy that no update reaches. */
  override clear(): void {
    for (const [id, document] of this.entries()) if (!Object.keys(document.apps).length) this.delete(id);
  }

  #stir(): void {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => this.clear(), CACHE_LIFETIME_MS);
  }

  #list(entry: Data): void {
    const id = String(entry._id);
    this.index.set(id, mergeObject(this.index.get(id) ?? { uuid: this.getUuid(id) }, entry));
  }

  #read(query: Data, fields?: string[]): Promise<Data[]> {
    return ask({ kind: "read", pack: this.collection, query, fields });
  }
}

/** `game.packs`. */
export class CompendiumPacks extends Collection<CompendiumCollection> {
  readonly apps: Renderable[] = [];

  add(metadata: PackMetadata, index: Data[]): void {
    this.set(metadata.id, new CompendiumCollection(metadata, index));
  }

  render(): void {
    for (const app of this.apps) void app.render();
    for (const pack of this) pack.render();
  }
}
