// Core's Handlebars helpers. There is no arithmetic and no `times`, as in Foundry.
import type Library from "handlebars";
import { DataField } from "../client/fields.ts";
import { game } from "../client/state.ts";
import type { Data } from "../common/objects.ts";
import { inputs, optionsOf } from "./inputs.ts";

/** Handlebars passes its own options last. */
type Helper = { hash: Data };

const SPANS = { d: 86_400, h: 3600, m: 60, s: 1 };

function timeSince(time: number | string | Date): string {
  const seconds = (Date.now() - new Date(time).getTime()) / 1000;
  const span = Object.entries(SPANS).find(([, length]) => seconds >= length);
  return span ? `${Math.floor(seconds / span[1])}${span[0]} ago` : "now";
}

function numberFormat(value: unknown, { hash }: Helper): string {
  return `${hash.sign && Number(value) >= 0 ? "+" : ""}${Number(value).toFixed(Number(hash.decimals ?? 0))}`;
}

function formGroup(field: DataField, hash: Data): HTMLElement {
  const { label, hint, rootId, stacked, units, classes, hidden, ...input } = hash;
  return field.toFormGroup(
    { label, hint, rootId, units, classes, hidden, localize: hash.localize, ...(stacked !== undefined && { stacked }) },
    input,
  );
}

export function coreHelpers({ SafeString }: typeof Library): Library.HelperDeclareSpec {
  const markup = (...elements: HTMLElement[]): Library.SafeString =>
    new SafeString(elements.map((each) => each.outerHTML).join(""));
  // A missing field is logged and leaves a gap, and the rest of the template is drawn.
  const ofField =
    (draw: (field: DataField, hash: Data) => HTMLElement) =>
    (field: unknown, { hash }: Helper): Library.SafeString => {
      if (field instanceof DataField) return markup(draw(field, hash));
      console.error("A form helper was given something that is not a data field.");
      return markup();
    };
  return {
    localize: (key: unknown, { hash }: Helper) =>
      Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key)),
    concat: (...args: unknown[]) => new SafeString(args.slice(0, -1).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    object: ({ hash }: Helper) => hash,
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    lte: (a: number, b: number) => a <= b,
    gt: (a: number, b: number) => a > b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...args: unknown[]) => args.slice(0, -1).every(Boolean),
    or: (...args: unknown[]) => args.slice(0, -1).some(Boolean),
    selectOptions: (choices: unknown, { hash }: Helper) => markup(...optionsOf(choices, hash)),
    numberInput: (value: unknown, { hash }: Helper) =>
      markup(inputs.createNumberInput({ ...hash, classes: hash.class, value })),
    formInput: ofField((field, hash) => field.toInput(hash)),
    formGroup: ofField(formGroup),
    formField: ofField(formGroup),
    numberFormat,
    timeSince,
  };
}
