import { ApplicationV2, instances } from "../applications/application.ts";
import { askFor } from "../applications/dialog.ts";
import { button, el } from "../applications/dom.ts";
import type { MenuEntry } from "../applications/menu.ts";
import { AbstractSidebarTab } from "../applications/sidebar-tab.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { artworkOf } from "../client/documents/actor.ts";
import { CompendiumCollection } from "../client/packs.ts";
import { game, screen } from "../client/state.ts";
import { fromUuid } from "../client/uuid.ts";
import type { Data } from "../common/objects.ts";
import { choice, createEntry, dropEntry, nameField } from "./directory-actions.ts";
import { byName, entryRow, menuButton } from "./directory.ts";
import { openDocument } from "./readers.ts";

const PACKED = ["Actor", "Item", "JournalEntry", "RollTable", "Macro", "Scene", "Adventure"];

const confirmed = (name: unknown): Promise<boolean> =>
  screen().confirm(`Delete ${String(name)}?`, "<p>It cannot be brought back.</p>");

class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory"],
    position: { width: 320, left: 16, top: 52 },
    window: { resizable: true },
  };

  readonly #pack: CompendiumCollection;

  constructor(pack: CompendiumCollection, id: string) {
    super({ id, window: { title: pack.title } });
    this.#pack = pack;
    pack.apps.push(this);
  }

  get #editable(): boolean {
    return !this.#pack.locked && this.#pack.testUserPermission(game.user, "OWNER");
  }

  override async _renderHTML(): Promise<Node[]> {
    const pack = this.#pack;
    const type = pack.documentName;
    // Foundry's documentation makes the argument optional.
    const usual = ["Actor", "Item"].includes(type) ? artworkOf(pack.documentClass).img : undefined;
    const rows = pack.index.contents.sort(byName).map((entry) => {
      const open = async (): Promise<unknown> => openDocument(await pack.getDocument(String(entry._id)));
      return entryRow({ ...entry, img: entry.img ?? usual }, { type, uuid: entry.uuid }, open, this.#menu(entry));
    });
    const create = this.#editable ? [button("Create", () => createEntry(pack, pack.collection))] : [];
    return [...create, el("ol", { class: "directory-list" }, ...rows)];
  }

  override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void this.#drop(event));
  }

  #menu({ _id, name, uuid }: Data): MenuEntry[] {
    const { documentName: type, documentClass, collection: pack } = this.#pack;
    const world = game.collections.get(type);
    const menu: MenuEntry[] = world && game.user.isGM ? [["Import", () => dropEntry(world, { type, uuid }, null)]] : [];
    const remove = async (): Promise<unknown> =>
      (await confirmed(name)) && documentClass.deleteDocuments([String(_id)], { pack });
    return this.#editable ? [...menu, ["Delete", remove]] : menu;
  }

  async #drop(event: DragEvent): Promise<void> {
    event.preventDefault();
    const dropped = await fromUuid(TextEditor.getDragEventData(event).uuid);
    if (this.#editable && dropped?.documentName === this.#pack.documentName && dropped.compendium !== this.#pack)
      await this.#pack.importDocument(dropped);
  }
}

function openPack(pack: CompendiumCollection): Promise<unknown> {
  const id = `compendium-${pack.collection.replace(".", "_")}`;
  return (instances.get(id) ?? new Compendium(pack, id)).render({ force: true });
}

async function createPack(): Promise<void> {
  const types = PACKED.map((type): [string, string] => [type, type]);
  const data = await askFor("Create Compendium", "Create", [nameField(), choice("Type", "type", types)]);
  if (data) await CompendiumCollection.createCompendium({ label: data.name, type: data.type });
}

function packMenu(pack: CompendiumCollection): MenuEntry[] {
  if (!game.user.isGM) return [];
  const lock: MenuEntry = [pack.locked ? "Unlock" : "Lock", () => pack.configure({ locked: !pack.locked })];
  const remove = async (): Promise<unknown> => (await confirmed(pack.title)) && pack.deleteCompendium();
  return pack.metadata.packageType === "world" ? [lock, ["Delete", remove]] : [lock];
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
        // The pack's title is left out of the menu's name, so that the title names one button.
        return el(
          "li",
          { class: "directory-item", "data-pack": pack.collection },
          open,
          menuButton("this pack", packMenu(pack)),
        );
      });
    return [
      el(
        "header",
        { class: "table-heading" },
        el("h2", {}, "Compendiums"),
        game.user.isGM && button("Create", createPack),
      ),
      el("div", { class: "table-scroll" }, el("ol", { class: "directory-list" }, ...rows)),
    ];
  }
}
