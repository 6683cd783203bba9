// Windows for the documents whose sheets belong to Foundry, not to a system.
import { button, el } from "../applications/dom.ts";
import { DocumentSheetV2 } from "../applications/sheets.ts";
import { enrich } from "../applications/text-editor.ts";
import type { BaseDocument } from "../client/document.ts";
import { Adventure, JournalEntry, resultHTML, RollTable } from "../client/documents/library.ts";
import { notifications } from "../client/notifications.ts";
import type { Data } from "../common/objects.ts";
import { escapeHTML } from "../common/text.ts";
import { ActiveEffectConfig } from "./effect-sheet.ts";
import { picture } from "./picture.ts";
import { SceneConfig } from "./scene-sheet.ts";

class Reader extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    tag: "div",
    classes: ["table-reader"],
    window: { resizable: true },
    position: { width: 480 },
  };
}

class JournalEntrySheet extends Reader {
  static override DEFAULT_OPTIONS: Data = { classes: ["journal-sheet"], position: { width: 860, height: 640 } };

  #pageId: unknown;

  override async _renderHTML(_context: Data, { pageId }: Data): Promise<Node[]> {
    if (!(this.document instanceof JournalEntry)) return [];
    this.#pageId = pageId ?? this.#pageId;
    const pages = this.document.pages.filter((each) => each.visible).sort((a, b) => Number(a.sort) - Number(b.sort));
    const page = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    if (!page) return [el("p", { class: "table-hint" }, "This entry has no pages.")];
    const links = pages.map(({ id, name }) =>
      button(name, () => this.render({ pageId: id }), { "aria-current": id === page.id && "page" }),
    );
    const text = el(
      "section",
      { class: "journal-page-content" },
      page.type === "image"
        ? el("img", { src: page.src ?? "", alt: page.image.caption ?? page.name, style: "max-width: 100%" })
        : await enrich(page.text.content ?? "", { secrets: page.isOwner, relativeTo: page }),
    );
    return [
      el("nav", { "aria-label": "Pages" }, ...links),
      el("article", { class: "journal-entry-page", tabindex: 0 }, page.title.show && el("h1", {}, page.name), text),
    ];
  }

  override async _onRender(_context: Data, { pageId }: Data): Promise<void> {
    if (pageId) this.element.querySelector<HTMLElement>("[aria-current]")?.focus();
  }
}

class RollTableSheet extends Reader {
  override async _renderHTML(): Promise<Node[]> {
    const table = this.document;
    if (!(table instanceof RollTable)) return [];
    const results = table.results.contents.sort((a, b) => a.range[0] - b.range[0]);
    const rows = results.map(async (result) =>
      el(
        "tr",
        {},
        el("th", { scope: "row" }, [...new Set(result.range)].join("–")),
        el("td", {}, await enrich(resultHTML(result))),
      ),
    );
    return [
      el("div", {}, await enrich(table.description)),
      button(`Roll ${table.formula}`, () => table.draw()),
      el("table", {}, el("tbody", {}, ...(await Promise.all(rows)))),
    ];
  }
}

class AdventureImporter extends Reader {
  override async _renderHTML(): Promise<Node[]> {
    const adventure = this.document;
    if (!(adventure instanceof Adventure)) return [];
    const run = (): Promise<unknown> => adventure.import().then(() => this.close());
    return [
      el("figure", {}, picture(adventure)),
      el("div", {}, await enrich(adventure.description)),
      button("Import adventure", run),
    ];
  }
}

export const READERS: Record<string, typeof DocumentSheetV2> = {
  ActiveEffect: ActiveEffectConfig,
  JournalEntry: JournalEntrySheet,
  RollTable: RollTableSheet,
  Adventure: AdventureImporter,
  Scene: SceneConfig,
};

export async function openDocument(document: BaseDocument | null | undefined): Promise<unknown> {
  if (!document) return notifications.warn("That document no longer exists.");
  if (document.documentName === "JournalEntryPage")
    return document.parent?.sheet?.render({ force: true, pageId: document.id });
  return document.sheet
    ? document.sheet.render({ force: true })
    : notifications.warn(`${escapeHTML(document.name)} has no sheet.`);
}
