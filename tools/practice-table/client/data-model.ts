import { applyChanges, asData, changesBetween, deepClone, expandObject, type Data } from "../common/objects.ts";
import { SchemaField, type DataField } from "./fields.ts";

export type Schema = Record<string, DataField>;

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  strict?: boolean;
  /** Gives each invalid field its initial value. */
  fallback?: boolean;
}

export interface UpdateOptions {
  dryRun?: boolean;
  recursive?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** Holds cleaned, valid data in `_source`, and a working copy of each field as a property. */
export class DataModel {
  declare _source: Data;
  declare readonly parent: DataModel | null;

  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: Data = {}, context: ModelContext = {}) {
    const cleaned = new.target.cleanData(new.target.migrateData(expandObject(data)));
    const source = context.fallback ? new.target.schema.mend(cleaned) : cleaned;
    Object.defineProperty(this, "_source", { value: source, writable: true });
    Object.defineProperty(this, "parent", { value: context.parent ?? null });
    this._configure(context);
    if (context.strict !== false) this.validate();
    this._initialize();
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(data: Data): Data {
    return data;
  }

  static cleanData(data: Data = {}): Data {
    return asData(this.schema.clean(data));
  }

  get schema(): SchemaField {
    return classOf<typeof DataModel>(this).schema;
  }

  validate(): boolean {
    assertValid(this, this._source);
    return true;
  }

  reset(): void {
    this._initialize();
  }

  /** Changes this copy only, and returns what differed. Throws, changing nothing, if the result is invalid. */
  updateSource(changes: Data = {}, { dryRun = false, recursive = true }: UpdateOptions = {}): Data {
    const given = expandObject(changes);
    const merged = recursive ? applyChanges(deepClone(this._source), given) : { ...this._source, ...given };
    const next = asData(this.schema.clean(merged));
    assertValid(this, next);
    const difference = changesBetween(this._source, next);
    if (!dryRun) {
      applyChanges(this._source, difference);
      this._initialize();
    }
    return difference;
  }

  /** The stored data; with `false`, the fields as prepared. */
  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    const fields = Object.keys(this.schema.fields).map((key): [string, unknown] => {
      const value: unknown = Reflect.get(this, key);
      return [key, value instanceof DataModel ? value.toObject(false) : deepClone(value)];
    });
    return Object.fromEntries(fields);
  }

  toJSON(): Data {
    return this.toObject();
  }

  protected _configure(_context: ModelContext): void {}

  protected _initialize(): void {
    for (const [key, field] of Object.entries(this.schema.fields)) {
      // Plain assignment, so that a getter which shadows a field throws, as it does in Foundry.
      Object.assign(this, { [key]: field.initialize(this._source[key], this) });
    }
  }
}

function assertValid(model: DataModel, source: Data): void {
  const faults = model.schema.faults(source, "");
  if (faults.length) throw new Error(`${model.constructor.name} validation errors: ${faults.join("; ")}`);
}

/** An instance's own class, which TypeScript types only as `Function`. */
export const classOf = <Class>(instance: object): Class => instance.constructor as Class;

export class TypeDataModel extends DataModel {
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: unknown): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
