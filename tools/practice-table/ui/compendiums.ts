import { ApplicationV2, instances } from "../applications/application.ts";
import { el } from "../applications/dom.ts";
import { AbstractSidebarTab } from "../applications/sidebar-tab.ts";
import type { Pack } from "../client/packs.ts";
import { game } from "../client/state.ts";
import type { Data } from "../common/objects.ts";
import { dropEntry } from "./directory-actions.ts";
import { byName, entryRow } from "./directory.ts";
import type { MenuEntry } from "./overlays.ts";
import { openDocument } from "./readers.ts";

class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory"],
    position: { width: 320, left: 16, top: 52 },
    window: { resizable: true },
  };

  readonly #pack: Pack;

  constructor(pack: Pack, id: string) {
    super({ id, window: { title: pack.title } });
    this.#pack = pack;
  }

  override async _renderHTML(): Promise<Node> {
    const { documentName: type, index } = this.#pack;
    const world = game.collections.get(type);
    const rows = index.contents.sort(byName).map((entry) => {
      const dragData = { type, uuid: entry.uuid };
      const menu: MenuEntry[] = world && game.user.isGM ? [["Import", () => dropEntry(world, dragData, null)]] : [];
      return entryRow(entry, dragData, async () => openDocument(await this.#pack.getDocument(String(entry._id))), menu);
    });
    return el("ol", { class: "directory-list" }, ...rows);
  }
}

export function openPack(pack: Pack): Promise<unknown> {
  const id = `compendium-${pack.metadata.name}`;
  return (instances.get(id) ?? new Compendium(pack, id)).render({ force: true });
}

export class CompendiumDirectory extends AbstractSidebarTab {
  static override tabName = "compendium";

  override async _renderHTML(): Promise<Node[]> {
    const rows = game.packs
      .filter((pack) => pack.visible)
      .map((pack) => {
        const open = el(
          "button",
          { type: "button", class: "entry-name", onclick: () => openPack(pack) },
          el("span", {}, pack.title),
          el("small", {}, String(pack.index.size)),
        );
        return el("li", { class: "directory-item", "data-pack": pack.collection }, open);
      });
    return [
      el("header", { class: "table-heading" }, el("h2", {}, "Compendiums")),
      el("div", { class: "table-scroll" }, el("ol", { class: "directory-list" }, ...rows)),
    ];
  }
}
