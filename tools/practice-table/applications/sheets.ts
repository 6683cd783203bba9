import type { BaseDocument } from "../client/document.ts";
import { Hooks } from "../client/hooks.ts";
import { notifications } from "../client/notifications.ts";
import { documentConfig, game } from "../client/state.ts";
import { fromUuid } from "../client/uuid.ts";
import { expandObject, getProperty, type Data } from "../common/objects.ts";
import { OWNERSHIP } from "../common/protocol.ts";
import { ApplicationV2 } from "./application.ts";
import { askFor } from "./dialog.ts";
import { el, isTag } from "./dom.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { Options, RenderOptions } from "./options.ts";
import { TextEditor } from "./text-editor.ts";

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
): Promise<void> {
  if (this.isEditable) await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData));
}

/**
 * The table has no file picker, so it asks for a path. As in Foundry, the target must be the image itself, and nothing
 * at all happens for a user who may not browse files.
 */
async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  if (!isTag(target, "img")) throw new Error("The editImage action is available only for IMG elements.");
  if (!game.user.can("FILES_BROWSE")) return;
  const value = String(getProperty(this.document._source, String(target.dataset.edit)));
  const answer = await askFor("Choose an image", "Select", [
    el("label", {}, "Image path", el("input", { type: "text", name: "path", value })),
  ]);
  if (!answer) return;
  target.src = String(answer.path);
  if (this.options.form.submitOnChange) await this.submit();
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: OWNERSHIP.LIMITED,
    editPermission: OWNERSHIP.OWNER,
    actions: { editImage },
    form: { handler: submitDocument },
  };

  get document(): BaseDocument {
    // A sheet is always constructed with its document.
    return this.options.document as BaseDocument;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const label = documentConfig[documentName]?.typeLabels[String(type)];
    return label ? `${game.i18n.localize(label)}: ${name}` : name;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, Number(this.options.viewPermission));
  }

  get isEditable(): boolean {
    return (
      !this.document.compendium?.locked &&
      this.document.testUserPermission(game.user, Number(this.options.editPermission))
    );
  }

  override _initializeApplicationOptions(options: Data): Options {
    const uuid = String(getProperty(options, "document.uuid")).replaceAll(".", "-");
    return { ...super._initializeApplicationOptions(options), uniqueId: `${this.constructor.name}-${uuid}` };
  }

  override _canRender(): false | void {
    if (this.isVisible) return;
    notifications.warn(`You do not have permission to view this ${this.document.documentName} sheet.`);
    return false;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (getProperty(options.renderData, "name")) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
  }

  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(_options: Data): void {
    delete this.document.apps[this.id];
  }

  /** Buttons are disabled too. Anchors are not. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended): Data {
    return this._processFormData(event, form, formData);
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data): Promise<void> {
    await this.document.update(changes);
  }
}

/** It handles no drags or drops of its own, as on version 13. */
export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): BaseDocument {
    return this.document;
  }

  get actor(): BaseDocument | null {
    return this.document.parent;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor(): BaseDocument {
    return this.document;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    for (const row of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      row.draggable = this._canDragStart(".draggable");
      row.ondragstart = row.draggable ? (event): void => void this._onDragStart(event) : null;
    }
    const droppable = this._canDragDrop();
    this.element.ondragover = droppable ? (event): void => event.preventDefault() : null;
    this.element.ondrop = (event): void => {
      event.preventDefault();
      if (droppable) void this._onDrop(event);
    };
  }

  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  async _onDragStart({ currentTarget, dataTransfer }: DragEvent): Promise<void> {
    const id = currentTarget instanceof HTMLElement ? currentTarget.dataset.itemId : undefined;
    const item = this.actor.getEmbeddedCollection("Item").get(id ?? "");
    if (item) dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const dropped = await fromUuid(data.uuid);
    if (dropped?.documentName === "Item") await this._onDropItem(event, dropped);
    else if (dropped?.documentName === "Actor") await this._onDropActor(event, dropped);
  }

  /** Copies the item onto the actor, unless it is already there. */
  async _onDropItem(_event: DragEvent, item: BaseDocument): Promise<BaseDocument | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent === this.actor) return item;
    const keepId = !this.actor.getEmbeddedCollection("Item").has(String(item.id));
    return (await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId }))[0] ?? null;
  }

  async _onDropActor(_event: DragEvent, _actor: BaseDocument): Promise<null> {
    return null;
  }
}

const registered: { documentName: string; Sheet: typeof DocumentSheetV2; types?: string[] }[] = [];

export function sheetRegistry(documentName: string): Data {
  return {
    registerSheet(_scope: string, Sheet: typeof DocumentSheetV2, { types }: { types?: string[] } = {}): void {
      registered.unshift({ documentName, Sheet, types });
    },
  };
}

export function registeredSheet({ documentName, type }: BaseDocument): typeof DocumentSheetV2 | undefined {
  return registered.find(
    (entry) => entry.documentName === documentName && (entry.types?.includes(String(type)) ?? true),
  )?.Sheet;
}
