import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { isNewer } from "../../data/stored";
import { readState } from "../../play/read";
import { Form } from "../forms/form";
import { bindControls, enableReading } from "../kit/controls";
import { headerContext } from "../kit/header";
import { LIBRARY, onNews } from "../kit/redraw";
import { onlyPicture, saveField } from "../kit/saving";
import { aboveHotbar } from "../kit/size";
import { readyToDraw, replaceSteadily } from "../kit/steady";
import { template } from "../kit/templates";

import Api = foundry.applications.api;
import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

/** The sheet of every item type: a header, and a form that `fields.ts` writes. */
export class TemplateSheet<
  RenderContext extends ItemSheetV2.RenderContext = ItemSheetV2.RenderContext,
  Configuration extends ItemSheetV2.Configuration = ItemSheetV2.Configuration,
  RenderOptions extends ItemSheetV2.RenderOptions & Api.HandlebarsApplicationMixin.RenderOptions =
    ItemSheetV2.RenderOptions & Api.HandlebarsApplicationMixin.RenderOptions,
> extends Api.HandlebarsApplicationMixin(ItemSheetV2)<RenderContext, Configuration, RenderOptions> {
  static override DEFAULT_OPTIONS = {
    classes: ["idle", "idle-sheet", "idle-item"],
    // Core does not let an automatic height be dragged.
    position: { width: 620, height: 600 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  static override PARTS = {
    header: { template: template("actor/header") },
    fields: { template: template("panel/fields"), scrollable: [""] },
  };

  #stopWatching = (): void => undefined;

  override get isEditable(): boolean {
    return super.isEditable && !isNewer(this.item.system);
  }

  protected override _initializeApplicationOptions(given: DeepPartial<Configuration>): Configuration {
    const options = super._initializeApplicationOptions(given);
    Object.assign(options.position, aboveHotbar(options.position));
    return options;
  }

  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    enableReading(this.element);
  }

  protected override async _prepareContext(
    options: DeepPartial<RenderOptions> & { isFirstRender: boolean },
  ): Promise<RenderContext> {
    const [{ askItem }] = await Promise.all([import("./editor"), readyToDraw(this.element)]);
    const form = new Form(readState());
    askItem(form, this.item);
    return Object.assign(await super._prepareContext(options), {
      sections: form.sections,
      ...headerContext(this.item),
    });
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: DeepPartial<RenderOptions>,
  ): void {
    replaceSteadily(parts, content, (changed) => super._replaceHTML(changed, content, options));
  }

  /** Version 13 gives item sheets no drop handling of their own. */
  protected override async _onFirstRender(
    context: DeepPartial<RenderContext>,
    options: DeepPartial<RenderOptions>,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    const { dropOnItem } = await import("./editor");
    bindControls(this.element);
    this.#stopWatching = onNews((news) => news.has(LIBRARY) && this.render());
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => this.isEditable && dropOnItem(this.item, event));
  }

  protected override _onClose(options: DeepPartial<RenderOptions>): void {
    super._onClose(options);
    this.#stopWatching();
  }

  protected override _onChangeForm(_config: Api.ApplicationV2.FormConfiguration, event: Event): void {
    void saveField(this.item, event);
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    return onlyPicture(super._processFormData(event, form, data));
  }
}
