import { Roll } from "../client/dice.ts";
import type { BaseDocument } from "../client/document.ts";
import { fromUuid } from "../client/uuid.ts";
import { asData, type Data } from "../common/objects.ts";
import { el, fromHTML } from "./dom.ts";

const ENRICHED =
  /@UUID\[(?<uuid>[^\]#]+)[^\]]*\](?:\{(?<label>[^}]+)\})?|\[\[(?<command>\/[a-z]+ )?(?<formula>.*?)\]\]/g;

interface Options {
  /** Keeps the secret sections that have not been revealed. */
  secrets?: boolean;
  relativeTo?: BaseDocument;
  rollData?: object;
}

async function contentLink(uuid: string, label: string | undefined, relative?: BaseDocument): Promise<Node> {
  const target = await fromUuid(uuid, { relative }).catch(() => null);
  const attributes = { class: `content-link${target ? "" : " broken"}`, draggable: "true", tabindex: 0, role: "link" };
  return el(
    "a",
    { ...attributes, "data-link": true, "data-uuid": target?.uuid ?? uuid, "data-type": target?.documentName },
    label ?? target?.name ?? uuid,
  );
}

async function enriched(match: RegExpExecArray, { relativeTo, rollData }: Options): Promise<Node | string> {
  const { uuid, label, command, formula = "" } = match.groups ?? {};
  if (uuid) return contentLink(uuid, label, relativeTo);
  try {
    const roll = new Roll(formula, rollData);
    if (command)
      return el("a", { class: "inline-roll roll", tabindex: 0, role: "button", "data-formula": roll.formula }, formula);
    return el(
      "a",
      { class: "inline-roll inline-result", "data-tooltip-text": formula },
      String((await roll.evaluate()).total),
    );
  } catch {
    return match[0];
  }
}

/** Works on text nodes, so an entity such as `&#64;` hides nothing from it. */
export async function enrich(html: string, options: Options = {}): Promise<DocumentFragment> {
  const fragment = fromHTML(html);
  for (const secret of fragment.querySelectorAll("section.secret")) {
    if (options.secrets) {
      const block = fragment.ownerDocument.createElement("secret-block");
      secret.replaceWith(block);
      block.append(secret);
    } else if (!secret.matches(".revealed")) secret.remove();
  }
  const walker = document.createTreeWalker(fragment, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) if (walker.currentNode instanceof Text) nodes.push(walker.currentNode);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(ENRICHED)].reverse()) {
      const found = node.splitText(match.index);
      found.splitText(match[0].length);
      found.replaceWith(await enriched(match, options));
    }
  }
  return fragment;
}

export const TextEditor = {
  get implementation(): object {
    return TextEditor;
  },

  enrichHTML: async (html?: string | null, options?: Options): Promise<string> =>
    el("div", {}, await enrich(html ?? "", options)).innerHTML,

  /** Anything that is not JSON gives an empty object. */
  getDragEventData(event: DragEvent): Data {
    try {
      return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
    } catch {
      return {};
    }
  },
};
