import { getProperty, type Data } from "../common/objects.ts";
import { packagesOf } from "../common/packages.ts";
import { levelOf, mayWrite } from "../common/permissions.ts";
import { EMBEDDED, OWNERSHIP, type Write } from "../common/protocol.ts";
import { classOf, DataModel, TypeDataModel, type ModelContext } from "./data-model.ts";
import { ReferenceField } from "./document-fields.ts";
import type { BaseDocument } from "./document.ts";
import type { User } from "./documents/user.ts";
import { EmbeddedCollection, EmbeddedField } from "./embedded.ts";
import type { DataField } from "./fields.ts";
import type { CompendiumCollection } from "./packs.ts";
import { doubted, game, host, type Renderable } from "./state.ts";

const sheets = new WeakMap<object, Renderable | null>();
const initializing = new WeakSet<object>();

/** The reading half of a document: identity, preparation, permission and windows. `BaseDocument` adds writing. */
export class ClientDocument extends DataModel {
  static documentName = "Document";

  declare readonly parent: BaseDocument | null;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, Renderable>;
  declare _id: string | null;
  declare name: string;
  declare img?: string | null;
  declare type?: string;
  declare system?: unknown;
  declare sort?: number;
  declare flags: Data;
  declare readonly folder?: BaseDocument | null;

  static get metadata(): { name: string; collection: string | undefined } {
    return { name: this.documentName, collection: EMBEDDED[this.documentName] };
  }

  static get TYPES(): string[] {
    const choices = this.schema.get("type")?.choices;
    return [typeof choices === "function" ? choices() : (choices ?? [])].flat().map(String);
  }

  get id(): string | null {
    return this._id;
  }

  get documentName(): string {
    return classOf<typeof ClientDocument>(this).documentName;
  }

  get uuid(): string {
    const within = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${within ? `${within}.` : ""}${this.documentName}.${this.id}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get compendium(): CompendiumCollection | null {
    return game.packs.get(this.pack ?? "") ?? null;
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  /** Each embedded collection, by its field. */
  get collections(): Record<string, EmbeddedCollection> {
    const fields = this.schema.values().filter((field) => field instanceof EmbeddedField);
    return Object.fromEntries(fields.map(({ name }) => [name, this.getEmbeddedCollection(name)]));
  }

  get permission(): number {
    return game.user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(game.user);
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  get sheet(): Renderable | null {
    // Only `BaseDocument` and its subclasses are ever constructed.
    if (!sheets.has(this)) sheets.set(this, host.screen?.sheet(this as unknown as BaseDocument) ?? null);
    return sheets.get(this) ?? null;
  }

  /** Closes the sheet, so that the next one is chosen afresh. */
  async _onSheetChange(): Promise<void> {
    const old = sheets.get(this);
    const wasOpen = Object.values(this.apps).some((app) => app === old);
    sheets.delete(this);
    await old?.close();
    if (wasOpen) await this.sheet?.render({ force: true });
  }

  protected get model(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  getUserLevel(user: User): number {
    if (this.pack) return this.compendium?.getUserLevel(user) ?? OWNERSHIP.NONE;
    return this.parent ? this.parent.getUserLevel(user) : levelOf(user._source, this._source);
  }

  testUserPermission(user: User, level: keyof typeof OWNERSHIP | number, { exact = false } = {}): boolean {
    const wanted = typeof level === "number" ? level : OWNERSHIP[level];
    const held = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    return exact ? held === wanted : held >= wanted;
  }

  canUserModify(user: User, action: Write["action"], changes: Data = {}): boolean {
    return mayWrite(user._source, {
      action,
      type: this.documentName,
      record: this._source,
      changes,
      level: this.getUserLevel(user),
      enclosed: this.isEmbedded || this.inCompendium,
      granted: game.settings.get("core", "permissions"),
      ownersShare: doubted("owners-share"),
    });
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags[flagScope(scope)], key);
  }

  getEmbeddedCollection(type: string): EmbeddedCollection {
    const children: unknown = Reflect.get(this, EMBEDDED[type] ?? type);
    if (!(children instanceof EmbeddedCollection)) throw new Error(`${type} is not embedded in ${this.documentName}.`);
    return children;
  }

  getEmbeddedDocument(type: string, id: string): BaseDocument | undefined {
    return this.getEmbeddedCollection(type).get(id);
  }

  /** As `fromUuid` reads one with `relative`: a child's and a sibling's are short, and any other is whole. */
  getRelativeUUID(relative: ClientDocument): string {
    if (this.uuid.startsWith(`${relative.uuid}.`)) return this.uuid.slice(relative.uuid.length);
    const isSibling = this.parent === relative.parent && this.pack === relative.pack;
    return isSibling && this.documentName === relative.documentName ? `.${this.id}` : this.uuid;
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...context, force });
  }

  prepareData(): void {
    this.model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const children of Object.values(this.collections)) for (const child of children) child._safePrepareData();
  }

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed data preparation for ${this.uuid}.`, error);
    }
  }

  protected override _configure({ pack = null }: ModelContext): void {
    Object.defineProperties(this, { pack: { value: pack }, apps: { value: {} } });
  }

  protected override _initialize(): void {
    initializing.add(this);
    try {
      super._initialize();
    } finally {
      initializing.delete(this);
    }
    // A parent prepares its children in its own turn, and nothing is prepared until the whole world has loaded.
    if (game.documentsReady && !(this.parent && initializing.has(this.parent))) this._safePrepareData();
  }

  protected override initializeField(key: string, field: DataField): void {
    if (!(field instanceof ReferenceField)) return super.initializeField(key, field);
    Object.defineProperty(this, key, { get: () => field.resolve(this._source[key]), configurable: true });
  }
}

export function flagScope(scope: string): string {
  if (["core", "world", ...packagesOf(host).map(({ manifest }) => manifest.id)].includes(scope)) return scope;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active.`);
}
