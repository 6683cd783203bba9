import xss from "xss";

// The package is CommonJS, and its types miss that the default export carries these.
const { FilterXSS, getDefaultWhiteList, escapeAttrValue } = xss as unknown as typeof import("xss");

const HARMLESS_ATTRIBUTE = /^(class|id|title|role|lang|hidden|draggable|(data|aria)-[\w-]+)$/;

/** A dialog's text is cleaned too, and systems such as Dragonbane write their forms in it. */
const FIELD = ["name", "value", "disabled", "readonly", "required", "placeholder"];
const FORMS = {
  button: [...FIELD, "type"],
  input: [...FIELD, "type", "checked", "min", "max", "step"],
  select: [...FIELD, "multiple"],
  option: ["value", "selected", "disabled"],
  textarea: FIELD,
  label: ["for"],
  form: [],
  fieldset: [],
  legend: [],
};

const filter = new FilterXSS({
  whiteList: { ...getDefaultWhiteList(), ...FORMS },
  stripIgnoreTag: true,
  stripIgnoreTagBody: ["script", "style", "svg"],
  onTagAttr(tag, name, value): string | undefined {
    const relativeImage = tag === "img" && name === "src" && !value.includes(":");
    return relativeImage || HARMLESS_ATTRIBUTE.test(name) ? `${name}="${escapeAttrValue(value)}"` : undefined;
  },
});

/** Drops scripts, inline handlers and SVG; keeps classes, form controls and data attributes. It rewrites a line break, as the text in packs that Foundry has saved shows. Needs no DOM. */
export const sanitise = (html: string): string =>
  filter.process(html).replaceAll("[removed]", "").replaceAll("<br>", "<br />");
