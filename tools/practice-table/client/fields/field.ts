import { deepClone, type Data } from "../../common/objects.ts";
import { messageOf } from "../../common/text.ts";
import { doubted, screen } from "../state.ts";
import { combine, parsed, typeOf, type Change } from "./changes.ts";

export type Choices = unknown[] | Data | (() => unknown[] | Data);

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  validate?: (value: unknown) => boolean | void;
  validationError?: string;
  label?: string;
  hint?: string;
  placeholder?: string;
  choices?: Choices;
  min?: number;
  max?: number;
  step?: number;
  integer?: boolean;
  positive?: boolean;
  blank?: boolean;
  trim?: boolean;
  categories?: string[];
  type?: string;
  embedded?: boolean;
  idOnly?: boolean;
  validateKey?(key: string): boolean | void;
}

export interface CleanOptions {
  /** The enclosing record. */
  source?: Data;
}

type Changing = [value: unknown, delta: unknown, model: object, change: Change];

/**
 * Cleaning comes first and forgives; validation comes second and does not. `siblings` is the enclosing record.
 * The methods that begin with an underscore are Foundry's, and a package's own field may override them.
 */
export class DataField {
  /** Each option but `validate` is also a property, which is what counts. */
  readonly options: FieldOptions;
  name = "";
  parent: DataField | undefined;
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare placeholder: string;
  declare choices?: Choices;
  declare min?: number;
  declare max?: number;

  constructor(options: FieldOptions = {}) {
    this.options = options;
    const given = Object.entries(options).filter(([key]) => key !== "validate");
    Object.assign(this, new.target._defaults, Object.fromEntries(given));
    if (options.choices && doubted("strict-choices")) this.nullable = false;
  }

  static get _defaults(): FieldOptions {
    return { required: false, nullable: false, label: "", hint: "", placeholder: "" };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  /** The fields directly inside this one. */
  get members(): DataField[] {
    return [];
  }

  getInitialValue(siblings: Data = {}): unknown {
    const { initial } = this;
    if (initial !== undefined) return typeof initial === "function" ? initial(siblings) : deepClone(initial);
    return this.required ? this.empty() : undefined;
  }

  clean(value: unknown, options: CleanOptions = {}): unknown {
    // An optional field that takes no null reads it as nothing (#11990). A required one refuses it (#13804).
    const isMissing = value === undefined || (value === null && !this.nullable && !this.required);
    const given = isMissing ? this.getInitialValue(options.source) : value;
    const cast = given === undefined || given === null ? given : this._cast(given);
    return cast === undefined || cast === null ? cast : this._cleanType(cast, options);
  }

  /** Every reason to reject a cleaned value, each naming its path. */
  faults(value: unknown, path: string, siblings: Data = {}): string[] {
    if (value === undefined) return this.required ? [`${path}: may not be undefined`] : [];
    if (value === null) return this.nullable ? [] : [`${path}: may not be null`];
    const faults = this.check(value, path, siblings);
    if (faults.length) return faults;
    try {
      const refused = this.options.validate?.(value) === false;
      return refused ? [`${path}: ${this.options.validationError ?? "is not a valid value"}`] : [];
    } catch (error) {
      return [`${path}: ${messageOf(error)}`];
    }
  }

  /** Gives a failure with a `message`, or nothing for a value that is valid. It does not throw. */
  validate(value: unknown): { message: string } | undefined {
    const faults = this.faults(value, this.fieldPath);
    return faults.length > 0 ? { message: faults.join("\n") } : undefined;
  }

  /** A cleaned value, with the initial value in place of whatever is invalid. */
  mend(value: unknown, siblings: Data = {}): unknown {
    return this.faults(value, "", siblings).length ? this.clean(undefined, { source: siblings }) : value;
  }

  /** Gives each model inside a value the chance to bring its own part up to date. */
  migrate(value: unknown, siblings: Data): unknown {
    if (value) this.migrateSource(siblings, value);
    return value;
  }

  /** A package's own field migrates its value here, in place. */
  migrateSource(_siblings: Data, _value: unknown): void {}

  /** The value as a model holds it: a copy, so that changing it never changes the stored data. A function is a getter. */
  initialize(value: unknown, _model: object): unknown {
    return deepClone(value);
  }

  /** What an effect's change makes of a value. */
  applyChange(value: unknown, model: object, change: Change): unknown {
    const type = typeOf(change);
    const method: unknown = Reflect.get(this, `_applyChange${type.charAt(0).toUpperCase()}${type.slice(1)}`);
    if (typeof method !== "function") return undefined;
    return method.call(this, value, this._castChangeDelta(change.value), model, change);
  }

  toInput(config: Data = {}): HTMLElement {
    return this._toInput(config);
  }

  toFormGroup(group: Data = {}, input: Data = {}): HTMLElement {
    const { label, hint, fieldPath } = this;
    return screen().formGroup({
      ...group,
      label: group.label ?? (label || fieldPath),
      hint: group.hint ?? hint,
      input: group.input ?? this.toInput(input),
    });
  }

  /** As in Foundry, a field instance can be in one place only. */
  protected adopt(field: DataField, name: string): void {
    if (field.parent) throw new Error("The DataField already has a parent.");
    Object.assign(field, { parent: this, name });
  }

  protected empty(): unknown {
    return this.nullable ? null : undefined;
  }

  protected checkChoice(value: string | number): void {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    const valid = !choices || (Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, value));
    if (!valid) throw new Error(`${value} is not a valid choice`);
  }

  protected check(value: unknown, path: string, _siblings: Data): string[] {
    try {
      return this._validateType(value) === false ? [`${path}: is not a valid value`] : [];
    } catch (error) {
      return [`${path}: ${messageOf(error)}`];
    }
  }

  /** The value as the right type. */
  _cast(value: unknown): unknown {
    return value;
  }

  /** A value of the right type, brought within this field's bounds. */
  _cleanType(value: unknown, _options: CleanOptions): unknown {
    return value;
  }

  _validateType(_value: unknown): boolean | void {}

  _toInput(config: Data): HTMLElement {
    return screen().input(this, config);
  }

  _castChangeDelta(delta: unknown): unknown {
    return parsed(delta);
  }

  _applyChangeAdd(...[value, delta]: Changing): unknown {
    return combine("add", value, delta);
  }

  _applyChangeSubtract(...[value, delta]: Changing): unknown {
    return combine("subtract", value, delta);
  }

  _applyChangeMultiply(...[value, delta]: Changing): unknown {
    return combine("multiply", value, delta);
  }

  _applyChangeUpgrade(...[value, delta]: Changing): unknown {
    return combine("upgrade", value, delta);
  }

  _applyChangeDowngrade(...[value, delta]: Changing): unknown {
    return combine("downgrade", value, delta);
  }

  _applyChangeOverride(...[value, delta]: Changing): unknown {
    return combine("override", value, delta);
  }
}

/** Gives a model, or a record in one, a field's value. */
export function hold(holder: object, key: string, value: unknown): boolean {
  if (typeof value !== "function") return Reflect.set(holder, key, value);
  return Reflect.defineProperty(holder, key, { get: () => value(), set(): void {}, configurable: true });
}
