import { asData, deepClone, isData, type Data } from "../common/objects.ts";
import { doubted } from "./state.ts";

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  validate?(value: unknown): boolean | void;
  choices?: unknown[] | Data | (() => unknown[] | Data);
  min?: number;
  max?: number;
  integer?: boolean;
  positive?: boolean;
  blank?: boolean;
  trim?: boolean;
}

/** Cleaning comes first and forgives; validation comes second and does not. `siblings` is the enclosing record. */
export abstract class DataField {
  readonly options: FieldOptions;
  parent: DataField | undefined;

  constructor(options: FieldOptions = {}) {
    this.options = { required: false, nullable: false, ...options };
    if (options.choices && doubted("strict-choices")) this.options.nullable = false;
  }

  getInitialValue(siblings: Data = {}): unknown {
    const { initial, required } = this.options;
    if (initial !== undefined) return typeof initial === "function" ? initial(siblings) : deepClone(initial);
    return required ? this.empty() : undefined;
  }

  clean(value: unknown, siblings: Data = {}): unknown {
    const given = value === undefined ? this.getInitialValue(siblings) : value;
    return given === undefined || given === null ? given : this.cast(given, siblings);
  }

  /** Every reason to reject a cleaned value, each naming its path. */
  faults(value: unknown, path: string, siblings: Data = {}): string[] {
    if (value === undefined) return this.options.required ? [`${path}: may not be undefined`] : [];
    if (value === null) return this.options.nullable ? [] : [`${path}: may not be null`];
    const faults = this.check(value, path, siblings);
    return !faults.length && this.options.validate?.(value) === false ? [`${path}: is not a valid value`] : faults;
  }

  /** A cleaned value, with the initial value in place of whatever is invalid. */
  mend(value: unknown, siblings: Data = {}): unknown {
    return this.faults(value, "", siblings).length ? this.clean(undefined, siblings) : value;
  }

  /** The value as a model holds it: a copy, so that changing it never changes the stored data. */
  initialize(value: unknown, _model: object): unknown {
    return deepClone(value);
  }

  /** As in Foundry, a field instance can be in one place only. */
  protected adopt(field: DataField): void {
    if (field.parent) throw new Error("The DataField already has a parent.");
    field.parent = this;
  }

  protected empty(): unknown {
    return this.options.nullable ? null : undefined;
  }

  protected checkChoice(value: string | number, path: string): string[] {
    const choices = typeof this.options.choices === "function" ? this.options.choices() : this.options.choices;
    const valid = !choices || (Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, value));
    return valid ? [] : [`${path}: ${value} is not a valid choice`];
  }

  protected check(_value: unknown, _path: string, _siblings: Data): string[] {
    return [];
  }

  protected abstract cast(value: unknown, siblings: Data): unknown;
}

export class NumberField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ nullable: !options.choices, ...options });
  }

  protected cast(value: unknown): unknown {
    const { integer, nullable, min = -Infinity, max = Infinity } = this.options;
    if (value === "" && nullable) return null;
    return Math.min(max, Math.max(min, integer ? Math.round(Number(value)) : Number(value)));
  }

  protected override check(value: unknown, path: string): string[] {
    if (typeof value !== "number" || !Number.isFinite(value)) return [`${path}: must be a finite number`];
    return this.options.positive && value <= 0 ? [`${path}: must be positive`] : this.checkChoice(value, path);
  }
}

export class StringField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ blank: !options.choices, trim: true, ...options });
  }

  protected override empty(): unknown {
    return this.options.blank ? "" : super.empty();
  }

  protected cast(value: unknown): unknown {
    return this.options.trim ? String(value).trim() : String(value);
  }

  protected override check(value: unknown, path: string): string[] {
    if (value === "") return this.options.blank ? [] : [`${path}: may not be a blank string`];
    return this.checkChoice(String(value), path);
  }
}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, initial: false, ...options });
  }

  protected cast(value: unknown): unknown {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }

  protected override empty(): unknown {
    return {};
  }

  protected cast(value: unknown, _siblings: Data): unknown {
    return asData(value);
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super({ required: true, ...options });
    this.element = element;
    this.adopt(element);
  }

  override initialize(value: unknown, model: object): unknown {
    return Array.isArray(value) ? value.map((item) => this.element.initialize(item, model)) : value;
  }

  override mend(value: unknown): unknown {
    return super.mend(Array.isArray(value) ? value.map((item) => this.element.mend(item)) : value);
  }

  protected override empty(): unknown {
    return [];
  }

  /** An update to `list.2.x` arrives as an object, and becomes an array without the other entries. */
  protected cast(value: unknown): unknown {
    const list: unknown[] = isData(value) ? Object.assign([], value) : Array.isArray(value) ? value : [value];
    return Array.from(list, (item) => this.element.clean(item));
  }

  protected override check(value: unknown, path: string): string[] {
    const { min = 0, max = Infinity } = this.options;
    if (!Array.isArray(value) || value.length < min || value.length > max) return [`${path}: has the wrong length`];
    return value.flatMap((item, index) => this.element.faults(item, `${path}.${index}`));
  }
}

export class SchemaField extends ObjectField {
  readonly fields: Record<string, DataField>;

  constructor(fields: Record<string, DataField>, options: FieldOptions = {}) {
    super(options);
    this.fields = fields;
    for (const field of Object.values(fields)) this.adopt(field);
  }

  override initialize(value: unknown, model: object): unknown {
    if (!isData(value)) return value;
    const fields = Object.entries(this.fields);
    return Object.fromEntries(fields.map(([key, field]) => [key, field.initialize(value[key], model)]));
  }

  override mend(value: unknown): unknown {
    if (!isData(value)) return super.mend(value);
    const mended = Object.entries(this.fields).map(([key, field]) => [key, field.mend(value[key], value)]);
    return Object.fromEntries(mended.filter(([, field]) => field !== undefined));
  }

  /** Undeclared keys are dropped without a word. */
  protected override cast(value: unknown): unknown {
    const given = asData(value);
    const cleaned: Data = {};
    for (const [key, field] of Object.entries(this.fields)) {
      const result = field.clean(given[key], given);
      if (result !== undefined) cleaned[key] = result;
    }
    return cleaned;
  }

  protected override check(value: unknown, path: string): string[] {
    const data = asData(value);
    return Object.entries(this.fields).flatMap(([key, field]) =>
      field.faults(data[key], path ? `${path}.${key}` : key, data),
    );
  }
}
