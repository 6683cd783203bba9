import { asData, getProperty, type Data } from "../../common/objects.ts";
import type { Collection } from "../collections.ts";
import { classOf, type Schema } from "../data-model.ts";
import { EmbeddedField, listedFields, number, optionalText, text, typedFields } from "../document-fields.ts";
import { BaseDocument } from "../document.ts";
import { ArrayField, BooleanField, ObjectField, SchemaField, StringField } from "../fields.ts";
import { Hooks } from "../hooks.ts";
import { game } from "../state.ts";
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

  static getDefaultArtwork(_data: Data): Data {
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
    const bar = (attribute: () => unknown): SchemaField =>
      new SchemaField({ attribute: new StringField({ nullable: true, initial: () => attribute() ?? null }) });
    return {
      ...listedFields(),
      ...typedFields("Actor"),
      img: new StringField({ nullable: true, initial }),
      items: new EmbeddedField("Item"),
      effects: new ArrayField(new ObjectField()),
      prototypeToken: new SchemaField({
        name: text(),
        actorLink: new BooleanField(),
        disposition: number(-1),
        displayName: number(0),
        displayBars: number(0),
        texture: new SchemaField({ src: optionalText() }),
        sight: new SchemaField({ enabled: new BooleanField() }),
        bar1: bar(() => getProperty(game.system, "primaryTokenAttribute")),
        bar2: bar(() => getProperty(game.system, "secondaryTokenAttribute")),
      }),
    };
  }

  static getDefaultArtwork(_data: Data): Data {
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
}

/** The table has no tokens. This is only for a system to extend, and to ask about an actor's bar. */
export class TokenDocument {
  declare actor: Actor | null;

  /** A bar can be typed into only when its value is in the schema, which a derived one is not. */
  getBarAttribute(_bar: string, { alternative: attribute = "" } = {}): Data | null {
    const { value, max } = asData(getProperty(this.actor?.system, attribute));
    const editable = getProperty(this.actor?._source.system, `${attribute}.value`) !== undefined;
    return max === undefined ? null : { type: "bar", attribute, value, max, editable };
  }
}

function artworkOf(Class: typeof BaseDocument, data: Data): Data {
  // Only ever called with the configured Actor or Item class.
  return (Class as typeof Item).getDefaultArtwork(data);
}
