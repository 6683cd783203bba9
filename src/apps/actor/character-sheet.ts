import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { isNewer } from "../../data/stored";
import { runErrand } from "../errands";
import { bindControls, enableReading } from "../kit/controls";
import { headerContext } from "../kit/header";
import { CHALLENGES, EVERYONE, FRIENDS, LEDGER, onNews } from "../kit/redraw";
import { onlyPicture, saveField } from "../kit/saving";
import { aboveHotbar } from "../kit/size";
import { readyToDraw, replaceSteadily } from "../kit/steady";
import { undoArrow } from "../kit/undo";

import Api = foundry.applications.api;
import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;

/** What the kids' and heroes' sheets share. Rule state goes through commands, and each text is saved by itself. */
export abstract class CharacterSheet<
  RenderContext extends ActorSheetV2.RenderContext = ActorSheetV2.RenderContext,
  Configuration extends ActorSheetV2.Configuration = ActorSheetV2.Configuration,
  RenderOptions extends ActorSheetV2.RenderOptions & Api.HandlebarsApplicationMixin.RenderOptions =
    ActorSheetV2.RenderOptions & Api.HandlebarsApplicationMixin.RenderOptions,
> extends Api.HandlebarsApplicationMixin(ActorSheetV2)<RenderContext, Configuration, RenderOptions> {
  static override DEFAULT_OPTIONS: object = {
    classes: ["idle", "idle-sheet"],
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  #stopWatching = (): void => undefined;

  /** The undo arrow as it was last drawn. A command about someone else can block it. */
  #arrow = "";

  protected abstract characterContext(): Promise<object>;

  override get isEditable(): boolean {
    return super.isEditable && !isNewer(this.actor.system);
  }

  protected override _initializeApplicationOptions(given: DeepPartial<Configuration>): Configuration {
    const options = super._initializeApplicationOptions(given);
    Object.assign(options.position, aboveHotbar(options.position));
    return options;
  }

  /** A limited user sees a name and a face. */
  protected override _configureRenderParts(
    options: RenderOptions,
  ): Record<string, Api.HandlebarsApplicationMixin.HandlebarsTemplatePart> {
    const parts = Object.entries(super._configureRenderParts(options));
    return Object.fromEntries(parts.filter(([id]) => id === "header" || !this.actor.limited));
  }

  protected override async _prepareContext(
    options: DeepPartial<RenderOptions> & { isFirstRender: boolean },
  ): Promise<RenderContext> {
    await readyToDraw(this.element);
    const own = this.actor.limited ? {} : await this.characterContext();
    this.#arrow = JSON.stringify(undoArrow(this.actor.uuid));
    return Object.assign(await super._prepareContext(options), own, headerContext(this.actor));
  }

  /** Commands play only the world's actors. One in a compendium can still be named and described. */
  protected override async _onRender(
    context: DeepPartial<RenderContext>,
    options: DeepPartial<RenderOptions>,
  ): Promise<void> {
    await super._onRender(context, options);
    if (!this.actor.pack) return;
    for (const control of this.element.querySelectorAll(":is(button[data-click], input[data-set]):not([data-reads])")) {
      control.toggleAttribute("disabled", true);
    }
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: DeepPartial<RenderOptions>,
  ): void {
    replaceSteadily(parts, content, (changed) => super._replaceHTML(changed, content, options));
  }

  protected override async _onFirstRender(
    context: DeepPartial<RenderContext>,
    options: DeepPartial<RenderOptions>,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    bindControls(this.element);
    this.#stopWatching = onNews((news) => {
      const { type, uuid } = this.actor;
      const changed = [EVERYONE, type === "kid" ? FRIENDS : CHALLENGES, uuid].some((topic) => news.has(topic));
      if (!changed && !news.has(LEDGER)) return;
      const was = this.#arrow;
      // Noted at once, or the ledger's news would draw again what this redraw is about to.
      this.#arrow = JSON.stringify(undoArrow(uuid));
      if (changed || this.#arrow !== was) void this.render();
    });
  }

  protected override _onClose(options: DeepPartial<RenderOptions>): void {
    super._onClose(options);
    this.#stopWatching();
  }

  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    enableReading(this.element);
  }

  protected override _onChangeForm(_config: Api.ApplicationV2.FormConfiguration, event: Event): void {
    void saveField(this.actor, event);
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    return onlyPicture(super._processFormData(event, form, data));
  }

  protected override async _onDropItem(_event: DragEvent, item: Item.Implementation): Promise<null> {
    await runErrand({ errand: "dropOnKid", about: { kid: this.actor.uuid, item } }, this.element);
    return null;
  }
}
