import * as v from "valibot";
import { recordOf } from "../../rules/core/records";
import type { Checked } from "../../rules/core/rule";
import { langKey } from "./package";

// Every option is stated, because Foundry's defaults differ by field: a number, for one, is nullable unless told.

declare const HOLDS: unique symbol;

/** A field of Foundry's, marked for the compiler with what it holds. */
export type Field<Value> = AnyField & { [HOLDS]: (value: Value) => Value };

type AnyField = foundry.data.fields.DataField.Any;

function markField<Value>(field: AnyField): Field<Value> {
  // The mark is only for the compiler, and each function below says truly what its field holds.
  return field as Field<Value>;
}

/** The right kind of field for each key of a type, and no others. */
export type Schema<Shape> = { [Key in keyof Shape]-?: Field<Shape[Key]> };

const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField, TypedObjectField } =
  foundry.data.fields;

const REQUIRED = { required: true, nullable: false } as const;

export function count(initial: number = 0, bounds: { min?: number; max?: number } = {}): Field<number> {
  return markField(new NumberField({ ...REQUIRED, integer: true, min: 0, ...bounds, initial }));
}

export function maybeCount(): Field<number | null> {
  return markField(new NumberField({ required: true, nullable: true, integer: true, min: 1, initial: null }));
}

/** A moment of the world's time, which may be before zero. */
export function maybeTime(): Field<number | null> {
  return markField(new NumberField({ required: true, nullable: true, initial: null }));
}

export function text(): Field<string> {
  return markField(new StringField({ ...REQUIRED, blank: true, initial: "" }));
}

export function maybeText(): Field<string | null> {
  return markField(new StringField({ required: true, nullable: true, blank: true, initial: null }));
}

/** A string field that differs only in being of this class, so that a walk over a schema can find the words to translate. */
export class WordsField extends StringField<{ required: true; nullable: false; blank: true; initial: string }> {}

/** Plain text that people read, where `text` is for ids and the like. Babele is told that it can be translated. */
export function translatable(): Field<string> {
  return markField(new WordsField({ ...REQUIRED, blank: true, initial: "" }));
}

/** The build lists it in the manifest's `htmlFields`, so that the server cleans it. Babele is told of it too. */
export function rich(): Field<string> {
  return markField(new HTMLField({ ...REQUIRED, blank: true, initial: "" }));
}

/** With `labels`, each choice is named on a form by the language key of that name under it. */
export function choice<Choice extends string>(
  among: readonly Choice[],
  { initial = among[0], labels }: { initial?: Choice; labels?: string } = {},
): Field<Choice> {
  const choices: Record<string, string> = recordOf(among, (each) => (labels ? langKey(`${labels}.${each}`) : each));
  return markField(new StringField({ ...REQUIRED, blank: false, choices, initial }));
}

/** It checks its own value, because Foundry is reported to refuse null in a field that has `choices`. */
export function maybeChoice<Choice extends string>(among: readonly Choice[]): Field<Choice | null> {
  const validate = (value: unknown): boolean => value === null || among.some((each) => each === value);
  return markField(new StringField({ required: true, nullable: true, blank: false, validate, initial: null }));
}

export function flag(initial: boolean = false): Field<boolean> {
  return markField(new BooleanField({ ...REQUIRED, initial }));
}

export function list<Item>(element: Field<Item>, byDefault: readonly Item[] = []): Field<Item[]> {
  const options = { ...REQUIRED, initial: (): Item[] => [...byDefault] };
  return markField(new ArrayField<AnyField, typeof REQUIRED>(element, options));
}

export function record<Shape>(fields: Schema<Shape>): Field<Shape> {
  const schema: foundry.data.fields.DataSchema = fields;
  return markField(new SchemaField(schema, REQUIRED));
}

/** A record with each of its fields at its default. */
export function blankOf<Shape>(field: Field<Shape>): Shape {
  // Cleaning fills in whatever is missing, and the field's mark says what that comes to.
  return (field as { clean(value: object): unknown }).clean({}) as Shape;
}

/** Rows by id. Unlike an array, which Foundry replaces whole, two people can edit two rows at once. */
export function keyed<Row>(row: Field<Row>): Field<Record<string, Row>> {
  return markField(new TypedObjectField<AnyField, typeof REQUIRED>(row, REQUIRED));
}

/** Any object, unchecked. Keys are merged in one at a time, so an update stays small however large this grows. */
export function bag<Shape extends object>(): Field<Shape> {
  return markField(new ObjectField(REQUIRED));
}

/** As much of a rule's shape as says what to store. */
interface Described {
  type: string;
  default?: unknown;
  wrapped?: Described;
  item?: Described;
  options?: string[];
  pipe?: { type: string; requirement?: number }[];
}

function fieldFor(shape: Described, labels: string): AnyField {
  const { type, item, options = [], pipe = [] } = shape.wrapped ?? shape;
  const [min, max] = ["min_value", "max_value"].map((bound) => pipe.find((check) => check.type === bound)?.requirement);
  if (item) return list(markField(fieldFor(item, labels)));
  if (type === "picklist") return choice(options, { initial: options.find((each) => each === shape.default), labels });
  if (type === "number") return count(Number(shape.default), { min, max });
  if (type === "string") return text();
  throw new Error(`No field stores a ${type}`);
}

/** The fields that store what a rule takes, with the same choices, bounds and defaults. */
export function fieldsFor<Fields extends v.ObjectEntries>(fields: Fields, labels: string): Schema<Checked<Fields>> {
  const made = Object.entries<Described>(fields).map(([name, shape]) => [name, fieldFor(shape, `${labels}.${name}`)]);
  return Object.fromEntries(made);
}
