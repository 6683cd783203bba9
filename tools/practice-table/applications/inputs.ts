// `foundry.applications.fields`, and the control that each kind of schema field draws.
import * as fields from "../client/fields.ts";
import { game } from "../client/state.ts";
import { asData, getProperty, isData, type Data } from "../common/objects.ts";
import { el, fromHTML, type Attributes } from "./dom.ts";

/** The `concat` helper gives a Handlebars safe string, which systems pass as a name. */
const textOf = (value: unknown): string | undefined =>
  typeof value === "string" || typeof value === "number" || "toHTML" in Object(value) ? String(value) : undefined;

const worded = (text: unknown, { localize }: Data): string =>
  localize ? game.i18n.localize(String(text)) : String(text);

const listed = (value: unknown): unknown[] => (value instanceof Set ? [...value] : [value ?? []].flat());

/** The attributes that any control takes from its config. */
function common(config: Data): Attributes {
  const prefixed = (prefix: string, values: unknown): [string, string][] =>
    Object.entries(asData(values)).map(([key, value]) => [
      `${prefix}-${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`,
      String(value),
    ]);
  return {
    ...Object.fromEntries(["required", "disabled", "readonly", "autofocus"].map((key) => [key, Boolean(config[key])])),
    ...Object.fromEntries([...prefixed("data", config.dataset), ...prefixed("aria", config.aria)]),
    name: textOf(config.name),
    id: textOf(config.id),
    class: listed(config.classes).join(" ") || undefined,
    placeholder: config.placeholder ? worded(config.placeholder, config) : undefined,
  };
}

const bounds = ({ min, max, step = "any", value }: Data): Attributes => ({
  min: textOf(min),
  max: textOf(max),
  step: textOf(step),
  value: textOf(value),
});

/** The options of a select, from an object or an array of labels or of objects. */
export function optionsOf(choices: unknown, config: Data): HTMLOptionElement[] {
  const selected = listed(config.selected).map(String);
  const entries = Object.entries(Object(choices)).map(([key, choice]): [unknown, unknown, unknown?] => {
    if (!isData(choice)) return [key, choice];
    const valueAttr = textOf(config.valueAttr) ?? (Array.isArray(choices) && "value" in choice ? "value" : undefined);
    return [valueAttr ? choice[valueAttr] : key, choice[textOf(config.labelAttr) ?? "label"], choice.disabled];
  });
  if (typeof config.blank === "string") entries.unshift(["", config.blank]);
  return entries.map(([value, label, disabled]) =>
    el(
      "option",
      { value: String(value), selected: selected.includes(String(value)), disabled: Boolean(disabled) },
      worded(label, config),
    ),
  );
}

const select = (config: Data, multiple: boolean): HTMLElement =>
  el("select", { ...common(config), multiple }, ...optionsOf(config.options, { ...config, selected: config.value }));

/** One of the elements in `ui/elements`, which draws itself once it is on a page. */
function custom(tag: string, config: Data, attributes: Attributes): HTMLElement {
  const { outerHTML } = el("div", { ...common(config), ...attributes });
  const element = document.importNode(
    fromHTML(`<${tag}${outerHTML.slice("<div".length, -"</div>".length)}`),
    true,
  ).firstElementChild;
  if (!(element instanceof HTMLElement)) throw new Error(`There is no element ${tag}.`);
  return element;
}

export const inputs = {
  createCheckboxInput: (config: Data): HTMLElement =>
    el("input", { type: "checkbox", ...common(config), checked: Boolean(config.value) }),
  createNumberInput: (config: Data): HTMLElement =>
    el("input", { type: "number", ...common(config), ...bounds(config) }),
  createTextInput: (config: Data): HTMLElement =>
    el("input", { type: "text", ...common(config), value: textOf(config.value) ?? "" }),
  createTextareaInput: (config: Data): HTMLElement =>
    el("textarea", { ...common(config), rows: textOf(config.rows) }, textOf(config.value)),
  createSelectInput: (config: Data): HTMLElement => select(config, false),
  createMultiSelectInput: (config: Data): HTMLElement => select(config, true),

  /** Only with a `rootId` is the label tied to its control. */
  createFormGroup(this: void, config: Data): HTMLElement {
    const controls = [config.input].flat().filter((input) => input instanceof HTMLElement);
    const [first] = controls;
    if (first && config.rootId) first.id ||= `${textOf(config.rootId)}-${first.getAttribute("name")}`;
    const units =
      Boolean(config.units) && el("span", { class: "units" }, ` (${game.i18n.localize(String(config.units))})`);
    const classes = ["form-group", ...listed(config.classes), ...(config.stacked ? ["stacked"] : [])].join(" ");
    return el(
      "div",
      { class: classes, hidden: Boolean(config.hidden) },
      el("label", { for: first?.id || undefined }, worded(config.label, config), units),
      el("div", { class: "form-fields" }, ...controls),
      Boolean(config.hint) && el("p", { class: "hint" }, worded(config.hint, config)),
    );
  },
};

/** A field's choices as options. An array's entries are their own labels. */
function choicesOf(field: fields.DataField, config: Data): unknown {
  const given = config.choices ?? field.choices;
  const choices: unknown = typeof given === "function" ? given() : given;
  return (
    config.options ??
    (Array.isArray(choices) ? choices.map((value) => (isData(value) ? value : { value, label: value })) : choices)
  );
}

function numberInput(field: fields.NumberField, given: Data): HTMLElement {
  const config = { min: field.min, max: field.max, step: field.step ?? (field.integer ? 1 : undefined), ...given };
  const slides = [config.min, config.max, config.step].every((bound) => bound !== undefined) && given.type !== "number";
  return slides ? custom("range-picker", config, bounds(config)) : inputs.createNumberInput(config);
}

function editor(config: Data): HTMLElement {
  const height = config.height ? `height: ${Number(config.height)}px` : undefined;
  const attributes = { value: textOf(config.value) ?? "", toggled: Boolean(config.toggled), style: height };
  const element = custom("prose-mirror", config, { ...attributes, "data-document-uuid": textOf(config.documentUUID) });
  element.innerHTML = textOf(config.enriched) ?? "";
  return element;
}

export function inputFor(field: fields.DataField, given: Data): HTMLElement {
  const config: Data = {
    placeholder: field.placeholder,
    ...given,
    name: given.name ?? field.fieldPath,
    value: given.value ?? field.getInitialValue(),
  };
  if (field instanceof fields.BooleanField) return inputs.createCheckboxInput(config);
  if (field instanceof fields.SetField) {
    const options = choicesOf(field.element, config);
    return options
      ? select({ ...config, options }, true)
      : custom("string-tags", config, { value: listed(config.value).join(",") });
  }
  const options = choicesOf(field, config);
  if (options) {
    const blank = config.blank ?? (!field.required || field.nullable || getProperty(field, "blank") ? "" : undefined);
    const dataset = { ...(field instanceof fields.NumberField && { dtype: "Number" }), ...asData(config.dataset) };
    return select({ ...config, options, blank, dataset }, false);
  }
  if (field instanceof fields.NumberField) return numberInput(field, config);
  if (!(field instanceof fields.StringField))
    throw new Error(`The ${field.constructor.name} "${field.fieldPath}" has no input.`);
  const kind = config.elementType ?? (field instanceof fields.HTMLField ? "prose-mirror" : "input");
  if (kind === "prose-mirror") return editor(config);
  return kind === "textarea" ? inputs.createTextareaInput(config) : inputs.createTextInput(config);
}
