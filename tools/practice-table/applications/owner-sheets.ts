// The sheets of actors and items, which take what is dragged to them.
import type { BaseDocument } from "../client/document.ts";
import { Hooks } from "../client/hooks.ts";
import { documentClass, host } from "../client/state.ts";
import { performIntegerSort } from "../client/utils.ts";
import { fromUuid } from "../client/uuid.ts";
import type { Data } from "../common/objects.ts";
import { closest } from "./dom.ts";
import { DragDrop } from "./drag-drop.ts";
import type { RenderOptions } from "./options.ts";
import { DocumentSheetV2 } from "./sheets.ts";
import { TextEditor } from "./text-editor.ts";

/** A copy keeps its id, unless that is taken. */
async function copyInto(parent: BaseDocument, dropped: BaseDocument): Promise<unknown> {
  if (!parent.isOwner) return null;
  const keepId = !parent.getEmbeddedCollection(dropped.documentName).has(String(dropped.id));
  return (await documentClass(dropped.documentName).create(dropped.toObject(), { parent, keepId })) ?? null;
}

function bindDrags(sheet: OwnerSheet): void {
  new DragDrop({
    dragSelector: ".draggable",
    permissions: {
      dragstart: (selector) => sheet._canDragStart(selector),
      drop: (selector) => sheet._canDragDrop(selector),
    },
    callbacks: {
      dragstart: (event) => sheet._onDragStart(event),
      dragover: (event) => sheet._onDragOver(event),
      drop: (event) => sheet._onDrop(event),
    },
  }).bind(sheet.element);
}

class OwnerSheet extends DocumentSheetV2 {
  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }

  _onDragOver(_event: DragEvent): void {}

  /** A row names its document with `data-item-id` or `data-effect-id`. A link inside it drags itself. */
  async _onDragStart(event: DragEvent): Promise<void> {
    if (closest(event, "[data-link]")) return;
    const { itemId = "", effectId = "" } = closest(event, ".draggable")?.dataset ?? {};
    const { items, effects } = this.document.collections;
    const dragged = effects?.get(effectId) ?? items?.get(itemId);
    if (dragged) event.dataTransfer?.setData("text/plain", JSON.stringify(dragged.toDragData()));
  }

  async _onDrop(event: DragEvent): Promise<unknown> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data)) return;
    const dropped = await fromUuid(data.uuid);
    return dropped && this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: BaseDocument): Promise<unknown> {
    return dropped.documentName === "ActiveEffect" ? this._onDropActiveEffect(event, dropped) : null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: BaseDocument): Promise<unknown> {
    return effect.lineage.includes(this.document) ? null : copyInto(this.document, effect);
  }
}

export class ItemSheetV2 extends OwnerSheet {
  get item(): BaseDocument {
    return this.document;
  }

  get actor(): BaseDocument | null {
    return this.document.parent;
  }

  /** Version 13 leaves an item's drags and drops to the system. */
  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (host.generation > 13) bindDrags(this);
  }
}

export class ActorSheetV2 extends OwnerSheet {
  get actor(): BaseDocument {
    return this.document;
  }

  get token(): BaseDocument | null {
    return this.document.parent;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    bindDrags(this);
  }

  override async _onDropDocument(event: DragEvent, dropped: BaseDocument): Promise<unknown> {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped);
    if (dropped.documentName === "Actor") return this._onDropActor(event, dropped);
    return dropped.documentName === "Folder"
      ? this._onDropFolder(event, dropped)
      : super._onDropDocument(event, dropped);
  }

  /** Another's item is copied, not moved. The actor's own is sorted. */
  async _onDropItem(event: DragEvent, item: BaseDocument): Promise<unknown> {
    if (item.parent?.uuid !== this.actor.uuid) return copyInto(this.actor, item);
    return this.actor.isOwner && (await this._onSortItem(event, item))?.length ? item : null;
  }

  /** Its siblings are the rows beside the one that it was dropped on. */
  _onSortItem(event: DragEvent, item: BaseDocument): Promise<BaseDocument[]> | undefined {
    const row = closest(event, "[data-item-id]");
    const itemOf = (element: Element | null): BaseDocument | undefined =>
      this.actor.getEmbeddedDocument("Item", element?.getAttribute("data-item-id") ?? "");
    const target = itemOf(row);
    if (!target || target === item) return undefined;
    const siblings = [...(row?.parentElement?.children ?? [])]
      .flatMap((each) => itemOf(each) ?? [])
      .filter((each) => each !== item);
    const updates = performIntegerSort(item, { target, siblings }).map((sorted) => ({
      ...sorted.update,
      _id: sorted.target.id,
    }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }

  async _onDropActor(_event: DragEvent, _actor: BaseDocument): Promise<null> {
    return null;
  }

  async _onDropFolder(_event: DragEvent, _folder: BaseDocument): Promise<null> {
    return null;
  }
}
