import { asData, deepClone, getProperty, mergeObject, setProperty, type Data } from "../../common/objects.ts";
import type { Collection } from "../collection.ts";
import { classOf, type ModelContext, type Schema } from "../data-model.ts";
import { EmbeddedField, listedFields, typedFields } from "../document-fields.ts";
import { BaseDocument } from "../document.ts";
import { ArrayField, ObjectField, SchemaField, StringField } from "../fields.ts";
import { Hooks } from "../hooks.ts";
import { documentClass, game } from "../state.ts";
import { tokenFields, type Scene, type TokenDocument } from "./scene.ts";
import type { User } from "./user.ts";

export class Item extends BaseDocument {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): Schema {
    const initial = (data: Data): unknown => artworkOf(this.implementation, data).img;
    return {
      ...listedFields(),
      ...typedFields("Item"),
      img: new StringField({ nullable: true, initial }),
      effects: new ArrayField(new ObjectField()),
    };
  }

  static getDefaultArtwork(_data?: Data): Data {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): BaseDocument | null {
    return this.parent;
  }
}

export class Actor extends BaseDocument {
  static override documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";
  declare items: Collection<Item>;

  static override defineSchema(): Schema {
    const initial = (data: Data): unknown => artworkOf(this.implementation, data).img;
    return {
      ...listedFields(),
      ...typedFields("Actor"),
      img: new StringField({ nullable: true, initial }),
      items: new EmbeddedField("Item"),
      effects: new ArrayField(new ObjectField()),
      prototypeToken: new SchemaField(tokenFields()),
    };
  }

  static getDefaultArtwork(_data?: Data): Data {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  // The table has no canvas, so no actor belongs to a token.
  get isToken(): boolean {
    return false;
  }

  get token(): null {
    return null;
  }

  get itemTypes(): Record<string, Item[]> {
    const types = Object.keys(game.system.documentTypes?.Item ?? {});
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  getDependentTokens({ scenes, linked = false }: { scenes?: Scene | Scene[]; linked?: boolean } = {}): TokenDocument[] {
    return [scenes ?? game.scenes.contents]
      .flat()
      .flatMap((scene) => scene.tokens.filter((token) => token.baseActor === this && (token.actorLink || !linked)));
  }

  /** With no canvas, no scene is being viewed. */
  getActiveTokens(): never[] {
    return [];
  }

  async getTokenDocument(data: Data = {}, context: ModelContext = {}): Promise<BaseDocument> {
    const token = { ...deepClone(asData(this._source.prototypeToken)), actorId: this.id };
    return new (documentClass("Token"))(mergeObject(token, data), context);
  }

  /** What typing into a token's bar does. */
  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = isBar ? `${attribute}.value` : attribute;
    const wanted = isDelta ? Number(getProperty(this.system, path)) + value : value;
    const next = isBar ? Math.max(0, Math.min(wanted, Number(getProperty(this.system, `${attribute}.max`)))) : wanted;
    const updates = { [`system.${path}`]: next };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const token = asData(this._source.prototypeToken);
    const src =
      getProperty(token, "texture.src") ?? data.img ?? getProperty(artworkOf(classOf(this), data), "texture.src");
    this.updateSource({ prototypeToken: { name: token.name || this.name, texture: { src } } });
  }

  /** A prototype token that still has the default picture takes a new portrait. Its name never follows the actor's. */
  override async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const path = "prototypeToken.texture.src";
    if (!changes.img || getProperty(changes, path)) return;
    const usual = getProperty(artworkOf(classOf(this), this.toObject()), "texture.src");
    if ((getProperty(this._source, path) ?? usual) === usual) setProperty(changes, path, changes.img);
  }

  /** Core's overrides, for all actors and then for this type, beat whatever is stored or given. */
  protected override _initialize(): void {
    const overrides = asData(game.settings.get("core", "prototypeTokenOverrides"));
    for (const key of ["base", String(this._source.type)])
      mergeObject(asData(this._source.prototypeToken), asData(overrides[key]), { insertKeys: false });
    super._initialize();
  }
}

export function artworkOf(Class: typeof BaseDocument, data?: Data): Data {
  // Only ever called with the configured Actor or Item class.
  return (Class as typeof Item).getDefaultArtwork(data);
}
