// How a rule is declared: the fields of its command, as valibot schemas, and a function that plays it on a draft.
// `npm run docs` makes docs/commands.md from these declarations, and from the doc comments on each rule and its fields.
import * as v from "valibot";
import type { Draft } from "./draft";
import { LIMITS } from "./limits";
import { type Refusal, Refused } from "./refusals";

type Shape<Fields extends v.ObjectEntries> = v.StrictObjectSchema<Fields, undefined>;
type Of<Value> = v.GenericSchema<Value>;
type Maybe<Value> = v.OptionalSchema<Of<Value>, Value>;

/** A command's fields as its rule sees them: checked, with defaults filled in. */
export type Checked<Fields extends v.ObjectEntries> = v.InferOutput<Shape<Fields>>;

export interface Rule<Fields extends v.ObjectEntries> {
  shape: Shape<Fields>;
  play: (draft: Draft, fields: unknown) => void;
}

/** One command: the shape that it must have, and what it does. */
export function rule<Fields extends v.ObjectEntries>(
  fields: Fields,
  play: (draft: Draft, command: Checked<Fields>) => void,
): Rule<Fields> {
  const shape = v.strictObject(fields);
  return {
    shape,
    play(draft: Draft, given: unknown): void {
      const checked = v.safeParse(shape, given, { abortEarly: true });
      if (!checked.success) throw new Refused(refusalFor(checked.issues[0]));
      play(draft, checked.output);
    },
  };
}

function refusalFor(issue: v.BaseIssue<unknown>): Refusal {
  // The innermost named field. An item of a list is named by its list.
  const field = String(issue.path?.findLast(({ type }) => type === "object")?.key);
  const bound = Number(issue.requirement);
  switch (issue.type) {
    case "max_value":
      return { code: "tooHigh", field, most: bound };
    case "min_value":
      return { code: "tooLow", field, least: bound };
    case "max_length":
      return { code: "tooLong", field, most: bound };
    case "non_empty":
      return { code: "blank", field };
    case "number":
    case "integer":
      return { code: "notWhole", field };
    default:
      return { code: "badField", field };
  }
}

export function integer(least: number, most: number): Of<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export function textUpTo(most: number): Of<string> {
  return v.pipe(v.string(), v.trim(), v.maxLength(most));
}

/** A text that may not be blank. */
export function requiredText(most: number): Of<string> {
  return v.pipe(textUpTo(most), v.nonEmpty());
}

/** An optional text, blank by default. */
export function optionalText(most: number): Maybe<string> {
  return v.optional(textUpTo(most), "");
}

/** An optional field that takes one of these words. */
export function oneOf<const Choice extends string>(
  choices: readonly Choice[],
  byDefault: NoInfer<Choice>,
): Maybe<Choice> {
  return v.optional<Of<Choice>, Choice>(v.picklist(choices), byDefault);
}

/** An optional list, empty by default. */
export function listOf<Item extends v.GenericSchema>(
  item: Item,
  most: number = LIMITS.list,
): v.OptionalSchema<v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]>, () => never[]> {
  return v.optional(v.pipe(v.array(item), v.maxLength(most)), () => []);
}

export const id = requiredText(LIMITS.line);
export const maybeId = optionalText(LIMITS.line);
export const flag = v.optional(v.boolean(), false);
/** A flag that is on by default. */
export const flagOn = v.optional(v.boolean(), true);
export const modifier = v.optional(integer(-LIMITS.bonus, LIMITS.bonus), 0);
