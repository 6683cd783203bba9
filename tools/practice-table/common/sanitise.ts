import xss from "xss";

// The package is CommonJS, and its types miss that the default export carries these.
const { FilterXSS, getDefaultWhiteList, escapeAttrValue } = xss as unknown as typeof import("xss");

const HARMLESS_ATTRIBUTE = /^(class|id|title|role|lang|hidden|draggable|(data|aria)-[\w-]+)$/;

const filter = new FilterXSS({
  whiteList: { ...getDefaultWhiteList(), button: ["type", "disabled", "name", "value"], label: ["for"] },
  stripIgnoreTag: true,
  stripIgnoreTagBody: ["script", "style", "svg"],
  onTagAttr(tag, name, value): string | undefined {
    const relativeImage = tag === "img" && name === "src" && !value.includes(":");
    return relativeImage || HARMLESS_ATTRIBUTE.test(name) ? `${name}="${escapeAttrValue(value)}"` : undefined;
  },
});

/** Drops scripts, inline handlers and SVG; keeps classes, buttons and data attributes. It rewrites a line break, as the text in packs that Foundry has saved shows. Needs no DOM. */
export const sanitise = (html: string): string =>
  filter.process(html).replaceAll("[removed]", "").replaceAll("<br>", "<br />");
