// Every option is stated, because Foundry's defaults differ by field: a number, for one, is nullable unless told.

export type Schema = foundry.data.fields.DataSchema;
export type Field = foundry.data.fields.DataField.Any;

/** A field for each key of a rules type, so that the compiler notices one that would not be saved. */
export type FieldsOf<Shape> = Record<keyof Shape, Field>;

const { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;

export function count(initial: number = 0, bounds: { min?: number; max?: number } = {}): Field {
  return new NumberField({ required: true, nullable: false, integer: true, min: 0, ...bounds, initial });
}

export function signed(): Field {
  return new NumberField({ required: true, nullable: false, integer: true, initial: 0 });
}

export function maybeCount(): Field {
  return new NumberField({ required: true, nullable: true, integer: true, min: 1, initial: null });
}

export function text(): Field {
  return new StringField({ required: true, nullable: false, blank: true, initial: "" });
}

export function choice<Choice extends string>(
  choices: readonly Choice[],
  initial: Choice | undefined = choices[0],
): Field {
  return new StringField({ required: true, nullable: false, blank: false, choices: [...choices], initial });
}

/** It has no `choices`, because by one account those forbid null. */
export function maybeChoice(choices: readonly string[]): Field {
  const validate = (value: unknown): boolean => value === null || choices.some((each) => each === value);
  return new StringField({ required: true, nullable: true, blank: false, validate, initial: null });
}

export function flag(): Field {
  return new BooleanField({ required: true, nullable: false, initial: false });
}

export function list(element: Field): Field {
  return new ArrayField(element, { required: true, nullable: false });
}

export function record<Shape>(fields: FieldsOf<Shape>): Field {
  return new SchemaField(fields satisfies Schema, { required: true, nullable: false });
}

/** Keys are merged in one at a time, so an update stays small however large this grows. */
export function bag(): Field {
  return new ObjectField({ required: true, nullable: false });
}
