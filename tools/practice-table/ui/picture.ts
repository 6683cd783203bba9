import { el } from "../applications/dom.ts";

/** A document's image. Foundry's own icons are not here, so those become an initial. */
export function picture({ name, img }: { name?: unknown; img?: unknown }): HTMLElement {
  if (typeof img === "string" && img && !img.startsWith("icons/"))
    return el("img", { class: "table-picture", src: img, alt: "", draggable: "false" });
  return el("span", {
    class: "table-picture initial",
    "aria-hidden": "true",
    "data-initial": Array.from(String(name))[0],
  });
}
