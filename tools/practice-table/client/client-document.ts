import { asData, getProperty, type Data } from "../common/objects.ts";
import { packagesOf } from "../common/packages.ts";
import { levelOf, mayWrite } from "../common/permissions.ts";
import { EMBEDDED, OWNERSHIP, type Write } from "../common/protocol.ts";
import { Collection } from "./collection.ts";
import { classOf, DataModel, TypeDataModel, type ModelContext } from "./data-model.ts";
import { EmbeddedField, ReferenceField } from "./document-fields.ts";
import type { BaseDocument } from "./document.ts";
import type { User } from "./documents/user.ts";
import type { CompendiumCollection } from "./packs.ts";
import { documentConfig, doubted, game, host, type Renderable } from "./state.ts";

const sheets = new WeakMap<object, Renderable | null>();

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

  static override migrateData(data: Data): Data {
    const Model = documentConfig[this.documentName]?.dataModels[String(data.type)];
    if (Model && data.system) data.system = Model.migrateData(asData(data.system));
    return data;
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

  getEmbeddedCollection(type: string): Collection<BaseDocument> {
    const children: unknown = Reflect.get(this, EMBEDDED[type] ?? type);
    if (!(children instanceof Collection)) throw new Error(`${type} is not embedded in ${this.documentName}.`);
    return children;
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
    for (const [key, field] of Object.entries(this.schema.fields)) {
      if (field instanceof EmbeddedField) for (const child of this.getEmbeddedCollection(key)) child.prepareData();
    }
  }

  protected override _configure({ pack = null }: ModelContext): void {
    Object.defineProperties(this, { pack: { value: pack }, apps: { value: {} } });
  }

  protected override _initialize(): void {
    for (const [key, field] of Object.entries(this.schema.fields)) {
      if (field instanceof ReferenceField) {
        Object.defineProperty(this, key, { get: () => field.resolve(this._source[key]), configurable: true });
      } else Object.assign(this, { [key]: field.initialize(this._source[key], this) });
    }
    // A child is prepared by its parent, and nothing is prepared until the whole world has loaded.
    if (this.parent || !game.documentsReady) return;
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed data preparation for ${this.uuid}.`, error);
    }
  }
}

export function flagScope(scope: string): string {
  if (["core", "world", ...packagesOf(host).map(({ manifest }) => manifest.id)].includes(scope)) return scope;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active.`);
}
