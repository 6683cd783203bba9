// The fields that core documents are made of.
import { asData, asList, deepClone, getProperty, type Data } from "../common/objects.ts";
import { subtypesOf } from "../common/packages.ts";
import { randomID } from "../common/text.ts";
import { Collection } from "./collection.ts";
import type { Schema, TypeDataModel } from "./data-model.ts";
import type { BaseDocument } from "./document.ts";
import { ArrayField, DataField, NumberField, ObjectField, SchemaField, StringField } from "./fields.ts";
import { documentClass, documentConfig, game, host } from "./state.ts";

const ID = {
  required: true,
  nullable: true,
  blank: false,
  validate: (id: unknown): boolean => /^[a-zA-Z0-9]{16}$/.test(String(id)),
};

export const text = (initial = ""): DataField => new StringField({ required: true, initial });
export const optionalText = (): DataField => new StringField({ required: true, nullable: true, initial: null });
export const number = (initial: number | null): DataField => new NumberField({ required: true, initial });

/** Stores an id, and reads as the world document with that id, or null. */
export class ReferenceField extends StringField {
  readonly #documentName: string;

  constructor(documentName: string, initial: unknown = null) {
    super({ ...ID, initial });
    this.#documentName = documentName;
  }

  resolve(id: unknown): BaseDocument | null {
    return game.collections.get(this.#documentName)?.get(String(id)) ?? null;
  }

  override clean(value: unknown, siblings?: Data): unknown {
    return super.clean(getProperty(value, "id") ?? (value === "" ? null : value), siblings);
  }
}

/** Stored as JSON text, so it is always replaced whole. */
export class JSONField extends DataField {
  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }

  protected cast(value: unknown): unknown {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
}

/** `system`, shaped by the model registered for the record's `type`. */
class SystemField extends ObjectField {
  readonly #documentName: string;

  constructor(documentName: string) {
    super();
    this.#documentName = documentName;
  }

  override initialize(value: unknown, parent: BaseDocument): unknown {
    const Model = this.#model(parent._source);
    return Model ? new Model(asData(value), { parent, strict: false }) : deepClone(value);
  }

  override mend(value: unknown, siblings: Data): unknown {
    return this.#model(siblings)?.schema.mend(value) ?? value;
  }

  protected override cast(value: unknown, siblings: Data): unknown {
    return this.#model(siblings)?.cleanData(asData(value)) ?? asData(value);
  }

  protected override check(value: unknown, path: string, siblings: Data): string[] {
    return this.#model(siblings)?.schema.faults(value, path) ?? [];
  }

  #model(record: Data): typeof TypeDataModel | undefined {
    return documentConfig[this.#documentName]?.dataModels[typeof record.type === "string" ? record.type : "base"];
  }
}

/** A list of child records that reads as a collection of documents. Children outlive their parent's updates. */
export class EmbeddedField extends ArrayField {
  readonly #documentName: string;
  readonly #collections = new WeakMap<object, Collection<BaseDocument>>();

  constructor(documentName: string) {
    super(new ObjectField());
    this.#documentName = documentName;
  }

  override initialize(value: unknown, parent: BaseDocument): unknown {
    const children = this.#collections.get(parent) ?? new Collection<BaseDocument>();
    this.#collections.set(parent, children);
    const known = new Map(children.entries());
    children.clear();
    for (const source of asList(value)) {
      const Child = documentClass(this.#documentName);
      const child = known.get(String(source._id)) ?? new Child(source, { parent, pack: parent.pack, strict: false });
      child._source = source;
      child.reset();
      children.set(String(source._id), child);
    }
    return children;
  }

  override mend(value: unknown): unknown {
    return asList(value).map((child) => documentClass(this.#documentName).schema.mend(child));
  }

  protected override cast(value: unknown): unknown {
    const Child = documentClass(this.#documentName);
    return asList(value).map((child) => Child.cleanData(Child.migrateData({ ...child, _id: child._id ?? randomID() })));
  }

  protected override check(value: unknown, path: string): string[] {
    const { schema } = documentClass(this.#documentName);
    return asList(value).flatMap((child, index) => schema.faults(child, `${path}.${index}`));
  }
}

export function recordFields(): Schema {
  const stats = ["coreVersion", "systemId", "systemVersion", "lastModifiedBy", "compendiumSource", "duplicateSource"];
  return {
    _id: new StringField(ID),
    flags: new ObjectField(),
    _stats: new SchemaField({
      ...Object.fromEntries(stats.map((key) => [key, optionalText()])),
      createdTime: number(null),
      modifiedTime: number(null),
    }),
  };
}

/** The fields of a document that is listed in a directory. */
export function listedFields(): Schema {
  return {
    ...recordFields(),
    name: new StringField({ required: true, blank: false }),
    folder: new ReferenceField("Folder"),
    sort: number(0),
    ownership: new ObjectField({ initial: { default: 0 } }),
  };
}

/** A subtype must be declared in the manifest; only some documents may be of the plain `base` type. */
export function typedFields(documentName: string, initial?: "base"): Schema {
  const choices = (): string[] => [...(initial ? [initial] : []), ...Object.keys(subtypesOf(host, documentName))];
  return { type: new StringField({ required: true, choices, initial }), system: new SystemField(documentName) };
}
