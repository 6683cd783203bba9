import { deepClone, type Data } from "../../common/objects.ts";
import { messageOf } from "../../common/text.ts";
import { doubted, screen } from "../state.ts";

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
  validateKey?(key: string): boolean | void;
}

/** Cleaning comes first and forgives; validation comes second and does not. `siblings` is the enclosing record. */
export abstract class DataField {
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
    const { validate: _validate, ...properties } = options;
    Object.assign(this, { required: false, nullable: false, label: "", hint: "", placeholder: "" }, properties);
    if (options.choices && doubted("strict-choices")) this.nullable = false;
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

  clean(value: unknown, siblings: Data = {}): unknown {
    const given = value === undefined ? this.getInitialValue(siblings) : value;
    return given === undefined || given === null ? given : this.cast(given, siblings);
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

  /** A cleaned value, with the initial value in place of whatever is invalid. */
  mend(value: unknown, siblings: Data = {}): unknown {
    return this.faults(value, "", siblings).length ? this.clean(undefined, siblings) : value;
  }

  /** Gives each model inside a value the chance to bring its own part up to date. */
  migrate(value: unknown, _siblings: Data): unknown {
    return value;
  }

  /** The value as a model holds it: a copy, so that changing it never changes the stored data. */
  initialize(value: unknown, _model: object): unknown {
    return deepClone(value);
  }

  toInput(config: Data = {}): HTMLElement {
    return screen().input(this, config);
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

  protected checkChoice(value: string | number, path: string): string[] {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    const valid = !choices || (Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, value));
    return valid ? [] : [`${path}: ${value} is not a valid choice`];
  }

  protected check(_value: unknown, _path: string, _siblings: Data): string[] {
    return [];
  }

  protected abstract cast(value: unknown, siblings: Data): unknown;
}
