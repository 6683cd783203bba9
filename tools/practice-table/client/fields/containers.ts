// Fields that hold other fields.
import { asData, deepClone, isData, type Data } from "../../common/objects.ts";
import type { DataModel } from "../data-model.ts";
import { DataField, hold, type CleanOptions, type FieldOptions } from "./field.ts";

const mapValues = <T, U>(record: Record<string, T>, change: (value: T, key: string) => U): Record<string, U> => {
  const changed: Record<string, U> = {};
  for (const [key, value] of Object.entries(record)) changed[key] = change(value, key);
  return changed;
};

/** A model stands for its stored data. */
function plainData(value: unknown): Data {
  if (isData(value)) return value;
  const toObject: unknown = Reflect.get(Object(value), "toObject");
  return asData(typeof toObject === "function" && toObject.call(value));
}

export class ObjectField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  protected override empty(): unknown {
    return {};
  }

  override _cast(value: unknown): unknown {
    return deepClone(plainData(value));
  }
}

/** Any keys, each holding the same kind of value. Unlike an array, it can be updated one entry at a time. */
export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.adopt((this.element = element), "element");
  }

  override get members(): DataField[] {
    return [this.element];
  }

  override initialize(value: unknown, model: object): unknown {
    return isData(value) ? mapValues(value, (entry) => this.element.initialize(entry, model)) : value;
  }

  override migrate(value: unknown): unknown {
    return isData(value) ? mapValues(value, (entry) => this.element.migrate(entry, value)) : value;
  }

  /** Its entries are copied as they are cleaned. */
  override _cast(value: unknown): unknown {
    return plainData(value);
  }

  override _cleanType(value: unknown): unknown {
    const kept = Object.entries(asData(value)).filter(([key]) => this.options.validateKey?.(key) !== false);
    return mapValues(Object.fromEntries(kept), (entry) => this.element.clean(entry));
  }

  protected override check(value: unknown, path: string): string[] {
    return Object.entries(asData(value)).flatMap(([key, entry]) => this.element.faults(entry, `${path}.${key}`));
  }
}

/** An object for each package's flags. */
export class DocumentFlagsField extends TypedObjectField {
  constructor(options: FieldOptions = {}) {
    super(new ObjectField(), options);
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.adopt((this.element = element), "element");
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  override get members(): DataField[] {
    return [this.element];
  }

  override initialize(value: unknown, model: object): unknown {
    return Array.isArray(value) ? value.map((item) => this.element.initialize(item, model)) : value;
  }

  override mend(value: unknown): unknown {
    return super.mend(Array.isArray(value) ? value.map((item) => this.element.mend(item)) : value);
  }

  override migrate(value: unknown): unknown {
    return Array.isArray(value) ? value.map((item) => this.element.migrate(item, {})) : value;
  }

  protected override empty(): unknown {
    return [];
  }

  /** An update to `list.2.x` arrives as an object, and becomes an array without the other entries. */
  override _cleanType(value: unknown): unknown {
    const many = Array.isArray(value) || value instanceof Set;
    const list: Iterable<unknown> = isData(value) ? Object.assign([], value) : many ? value : [value];
    return Array.from(list, (item) => this.element.clean(item));
  }

  override _castChangeDelta(delta: unknown): unknown {
    return [super._castChangeDelta(delta)].flat().map((item) => this.element.clean(item));
  }

  protected override check(value: unknown, path: string): string[] {
    const { min = 0, max = Infinity } = this;
    if (!Array.isArray(value) || value.length < min || value.length > max) return [`${path}: has the wrong length`];
    return value.flatMap((item, index) => this.element.faults(item, `${path}.${index}`));
  }
}

/** Stored as an array. */
export class SetField extends ArrayField {
  override initialize(value: unknown, model: object): unknown {
    const list = super.initialize(value, model);
    return Array.isArray(list) ? new Set(list) : list;
  }

  override _castChangeDelta(delta: unknown): unknown {
    return new Set([super._castChangeDelta(delta)].flat());
  }
}

export class SchemaField extends ObjectField {
  readonly fields: Record<string, DataField>;

  constructor(fields: Record<string, DataField>, options: FieldOptions = {}) {
    super(options);
    this.fields = fields;
    for (const [name, field] of Object.entries(fields)) this.adopt(field, name);
  }

  override get members(): DataField[] {
    return this.values();
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  /** Within a list, any step stands for its element. */
  getField(path: string | string[]): DataField | undefined {
    const step = (field: DataField | undefined, name: string): DataField | undefined =>
      field instanceof SchemaField ? field.get(name) : field?.members[0];
    return (Array.isArray(path) ? path : path.split(".")).reduce(step, this);
  }

  override initialize(value: unknown, model: object): unknown {
    if (!isData(value)) return value;
    const record = {};
    for (const [key, field] of this.entries()) hold(record, key, field.initialize(value[key], model));
    return record;
  }

  override mend(value: unknown): unknown {
    return isData(value) ? mapValues(this.fields, (field, key) => field.mend(value[key], value)) : super.mend(value);
  }

  override migrate(value: unknown): unknown {
    if (!isData(value)) return value;
    for (const [key, field] of this.entries()) if (value[key]) value[key] = field.migrate(value[key], value);
    return value;
  }

  protected override empty(): unknown {
    return this._cleanType({});
  }

  /** Its values are copied as they are cleaned. */
  override _cast(value: unknown): unknown {
    return plainData(value);
  }

  /** Undeclared keys are dropped without a word. Every declared key is there, if only as undefined. */
  override _cleanType(value: unknown, _options?: CleanOptions): unknown {
    const options = { source: asData(value) };
    return mapValues(this.fields, (field, key) => field.clean(options.source[key], options));
  }

  protected override check(value: unknown, path: string): string[] {
    const data = asData(value);
    return this.entries().flatMap(([key, field]) => field.faults(data[key], path ? `${path}.${key}` : key, data));
  }
}

/** Reads as an instance of a model. Nothing prepares it but its owner. */
export class EmbeddedDataField extends SchemaField {
  readonly model: typeof DataModel;

  constructor(model: typeof DataModel, options: FieldOptions = {}) {
    super(model.defineSchema(), options);
    this.model = model;
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    return isData(value) ? new this.model(value, { parent, adopt: true, strict: false }) : value;
  }

  override migrate(value: unknown): unknown {
    return isData(value) ? this.model.migrateDataSafe(value) : value;
  }

  protected override check(value: unknown, path: string): string[] {
    return this.model.faults(asData(value), path);
  }
}
