import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { isNewer } from "../../data/shared/format";
import { ROOT_CLASSES } from "../../data/shared/package";
import { type ContentDocument, modelOf } from "../../data/shared/storage";
import { type LangKey, t, warn } from "../../i18n/translate";
import { storage } from "../../installed";
import { bindControls, enableReading, press } from "./controls";
import { closest, droppedUuid } from "./inputs";
import { LIBRARY, onInvalidated } from "./invalidation";
import { readyToDraw, replaceKeepingFocus } from "./keep-focus";
import { bindEditors, enrichment, saveEditors } from "./rich";
import { onlyPicture, saveField, takeTypedNumbers } from "./saving";
import { sharingOf } from "./sharing";
import { sheetContext } from "./sheet";
import { aboveHotbar } from "./size";
import type { TemplateName } from "./template-names";
import { template } from "./templates";

import Api = foundry.applications.api;

/**
 * What the sheets of all our items share. Each adds a `body` part, drawn from its schema's fields. In the module, places
 * and adventures are journal entries, so this is built on the sheet for any document, as dnd5e's item sheet is.
 */
export abstract class BaseItemSheet<
  RenderContext extends Api.DocumentSheetV2.RenderContext<ContentDocument> =
    Api.DocumentSheetV2.RenderContext<ContentDocument>,
  Configuration extends Api.DocumentSheetV2.Configuration<ContentDocument> =
    Api.DocumentSheetV2.Configuration<ContentDocument>,
  RenderOptions extends Api.DocumentSheetV2.RenderOptions & Api.HandlebarsApplicationMixin.RenderOptions =
    Api.DocumentSheetV2.RenderOptions & Api.HandlebarsApplicationMixin.RenderOptions,
> extends Api.HandlebarsApplicationMixin(Api.DocumentSheetV2)<
  ContentDocument,
  RenderContext,
  Configuration,
  RenderOptions
> {
  static override DEFAULT_OPTIONS: object = {
    actions: { press },
    classes: [...ROOT_CLASSES, "idle-sheet", "idle-item"],
    // Core does not let an automatic height be dragged.
    position: { width: 620, height: 600 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  /** `PARTS` are not inherited. */
  protected static partsWith(
    body: TemplateName,
  ): Record<string, Api.HandlebarsApplicationMixin.HandlebarsTemplatePart> {
    return {
      header: { template: template("shared/sheet-header") },
      sharing: { template: template("shared/sharing") },
      body: { template: template(body), scrollable: [""] },
    };
  }

  #stopWatching = (): void => undefined;

  /** The topic of what it shows of other documents. */
  protected readonly follows: string = LIBRARY;

  protected abstract bodyContext(): object;

  /** Core gives this kind of sheet no drop handling of its own. Gives what to say if the drop is of no use here. */
  protected takeDrop?(event: DragEvent): Promise<LangKey | undefined>;

  async #onDrop(event: DragEvent): Promise<void> {
    const isDocument = ["Actor", "Item", "RollTable", "JournalEntry"].some((kind) => droppedUuid(event, kind));
    // In an editor, a drop makes a link.
    if (!isDocument || closest(event, ".ProseMirror") || !this.isEditable || !this.takeDrop) return;
    // Or a text field would take the drag's data as typing.
    event.preventDefault();
    const fault = await this.takeDrop(event);
    if (fault) warn(t(fault));
  }

  override get isEditable(): boolean {
    return super.isEditable && !isNewer(modelOf(this.document));
  }

  protected override _initializeApplicationOptions(given: DeepPartial<Configuration>): Configuration {
    const options = super._initializeApplicationOptions(given);
    Object.assign(options.position, aboveHotbar(options.position));
    return Object.assign(options, { sheetConfig: storage().offersSheets });
  }

  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    enableReading(this.element);
  }

  protected override async _prepareContext(
    options: DeepPartial<RenderOptions> & { isFirstRender: boolean },
  ): Promise<RenderContext> {
    await readyToDraw(this.element);
    const own = { ...sheetContext(this.document), sharing: sharingOf(this.document.uuid), ...this.bodyContext() };
    await enrichment();
    return Object.assign(await super._prepareContext(options), own);
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: DeepPartial<RenderOptions>,
  ): void {
    Object.values(parts).forEach(takeTypedNumbers);
    replaceKeepingFocus(parts, content, (changed) => super._replaceHTML(changed, content, options));
  }

  protected override async _onFirstRender(
    context: DeepPartial<RenderContext>,
    options: DeepPartial<RenderOptions>,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    bindControls(this.element);
    bindEditors(this.element, this.document, () => this.render());
    this.#stopWatching = onInvalidated((topics) => topics.has(this.follows) && this.render());
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => this.#onDrop(event));
  }

  protected override _preClose(options: DeepPartial<RenderOptions>): Promise<void> {
    saveEditors(this.element);
    return super._preClose(options);
  }

  protected override _onClose(options: DeepPartial<RenderOptions>): void {
    super._onClose(options);
    this.#stopWatching();
  }

  protected override _onChangeForm(_config: Api.ApplicationV2.FormConfiguration, event: Event): void {
    void saveField(this.document, event);
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    return storage().changesTo(this.document, onlyPicture(super._processFormData(event, form, data)));
  }
}
