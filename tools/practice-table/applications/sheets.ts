import type { BaseDocument } from "../client/document.ts";
import { notifications } from "../client/notifications.ts";
import { documentConfig, game } from "../client/state.ts";
import { expandObject, getProperty, mergeObject, type Data } from "../common/objects.ts";
import { OWNERSHIP } from "../common/protocol.ts";
import { ApplicationV2 } from "./application.ts";
import { closest, isTag } from "./dom.ts";
import { FilePicker } from "./file-picker.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { Options, RenderOptions } from "./options.ts";

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  { updateData, ...options }: { updateData?: Data } = {},
): Promise<void> {
  if (this.isEditable)
    await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), options);
}

/** As in Foundry, the target must be the image itself. */
async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  if (!isTag(target, "img")) throw new Error("The editImage action is available only for IMG elements.");
  const callback = (path: string): void => {
    target.src = path;
    if (this.options.form.submitOnChange) void this._onSubmitForm(this.options.form, new SubmitEvent("submit"));
  };
  await new FilePicker({ current: getProperty(this.document._source, String(target.dataset.edit)), callback }).browse();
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

  override _onChangeForm(config: Options["form"], event: Event): void {
    if (closest(event, "secret-block")) void this._onRevealSecret(event);
    else super._onChangeForm(config, event);
  }

  /** Only an editor says which field a secret is from. For one elsewhere, a sheet overrides this. */
  async _onRevealSecret(event: Event): Promise<unknown> {
    const name = closest(event, "prose-mirror")?.getAttribute("name");
    // Only a secret's own element sends this event.
    const block = event.target as EventTarget & { toggleRevealed(stored: string): string };
    return (
      name && this.document.update({ [name]: block.toggleRevealed(String(getProperty(this.document._source, name))) })
    );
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

  /** One invalid control throws, and so stops the whole form from being saved. */
  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData?: Data): Data {
    const changes = mergeObject(this._processFormData(event, form, formData), updateData);
    this.document.validate({ changes, clean: true });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options: Data = {}): Promise<void> {
    await this.document.update(changes, options);
  }
}
