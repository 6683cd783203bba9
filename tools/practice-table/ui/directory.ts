import { button, el, iconButton } from "../applications/dom.ts";
import { openMenu, type MenuEntry } from "../applications/menu.ts";
import { AbstractSidebarTab } from "../applications/sidebar-tab.ts";
import { TextEditor } from "../applications/text-editor.ts";
import type { WorldCollection } from "../client/collections.ts";
import type { BaseDocument } from "../client/document.ts";
import { game } from "../client/state.ts";
import type { Data } from "../common/objects.ts";
import { createEntry, createFolder, dropEntry, entryMenu, folderMenu } from "./directory-actions.ts";
import { picture } from "./picture.ts";
import { openDocument } from "./readers.ts";

export const byName = (a: { name?: unknown }, b: { name?: unknown }): number =>
  String(a.name).localeCompare(String(b.name));

export function menuButton(name: unknown, entries: MenuEntry[]): HTMLElement | false {
  const more = iconButton("more", `Options for ${String(name)}`, { onclick: () => openMenu(more, entries) });
  return entries.length > 0 && more;
}

/** A row that opens on a click, can be dragged, and has a menu. */
export function entryRow(
  entry: { _id?: unknown; name?: unknown; img?: unknown },
  dragData: Data,
  open: () => unknown,
  menu: MenuEntry[],
): HTMLElement {
  const more = menuButton(entry.name, menu);
  const attributes = {
    class: "directory-item entry",
    "data-entry-id": String(entry._id),
    draggable: "true",
    ondragstart: (event: DragEvent) => event.dataTransfer?.setData("text/plain", JSON.stringify(dragData)),
    oncontextmenu(event: Event): void {
      event.preventDefault();
      if (more) more.click();
    },
  };
  return el(
    "li",
    attributes,
    el(
      "button",
      { type: "button", class: "entry-name", onclick: open },
      picture(entry),
      el("span", {}, String(entry.name)),
    ),
    more,
  );
}

function drawFolder(collection: WorldCollection, folder: BaseDocument | null, closed: Set<unknown>): HTMLElement {
  const folders = game.folders
    .filter((child) => child.type === collection.documentName && child.folder === folder)
    .sort(byName);
  const branches = folders.map((child) => {
    const list = drawFolder(collection, child, closed);
    const details: HTMLDetailsElement = el(
      "details",
      { open: !closed.has(child.id), ontoggle: () => (details.open ? closed.delete(child.id) : closed.add(child.id)) },
      el("summary", {}, child.name),
      list,
    );
    const ondrop = (event: DragEvent): unknown => drop(event, collection, child);
    return (
      (game.user.isGM || list.childElementCount > 0) &&
      el("li", { class: "folder", ondrop }, details, menuButton(child.name, folderMenu(child)))
    );
  });
  const entries = collection.filter((entry) => entry.visible && entry.folder === folder).sort(byName);
  const rows = entries.map((entry) => entryRow(entry, entry.toDragData(), () => openDocument(entry), entryMenu(entry)));
  return el("ol", { class: "directory-list" }, ...branches, ...rows);
}

function drop(event: DragEvent, collection: WorldCollection, folder: BaseDocument | null): Promise<unknown> {
  event.preventDefault();
  event.stopPropagation();
  return dropEntry(collection, TextEditor.getDragEventData(event), folder);
}

/** What a directory shows of a document. Other updates leave it, and the focus in it, alone. */
const LISTED = ["name", "img", "folder", "ownership"];

export function directory(tabName: string, title: string, collection: WorldCollection): AbstractSidebarTab {
  const closed = new Set<unknown>();
  class DocumentDirectory extends AbstractSidebarTab {
    static override tabName = tabName;

    override _canRender({ renderContext, renderData }: Data): false | void {
      if (!String(renderContext).startsWith("update") || !Array.isArray(renderData)) return;
      if (!renderData.some((changes: Data) => LISTED.some((key) => key in changes))) return false;
    }

    override async _renderHTML(): Promise<Node[]> {
      const list = drawFolder(collection, null, closed);
      const tools = game.user.isGM
        ? [button("Create", () => createEntry(collection)), button("New folder", () => createFolder(collection))]
        : [];
      const attributes = {
        class: "table-scroll",
        ondragover: (event: Event) => event.preventDefault(),
        ondrop: (event: DragEvent) => drop(event, collection, null),
      };
      return [
        el("header", { class: "table-heading" }, el("h2", {}, title), ...tools),
        el("div", attributes, list.childElementCount ? list : el("p", { class: "table-hint" }, "Nothing here yet.")),
      ];
    }
  }
  const app = new DocumentDirectory();
  collection.apps.push(app);
  game.folders.apps.push(app);
  return app;
}
