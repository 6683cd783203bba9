import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { runningStack } from "../../data/day-stack/model";
import { PerkModel } from "../../data/kid/items";
import { isNewer } from "../../data/shared/format";
import { ROOT_CLASSES } from "../../data/shared/package";
import { t, warn } from "../../i18n/translate";
import { bindControls, enableReading, press } from "../shared/controls";
import { closest, droppedUuid } from "../shared/inputs";
import { EVERYONE, Freshness, FRIENDS, HISTORY, onInvalidated, STACK } from "../shared/invalidation";
import { replaceKeepingFocus } from "../shared/keep-focus";
import { isTemplate } from "../shared/library";
import { bindEditors, enrichment, saveEditors } from "../shared/rich";
import { onlyPicture, saveField } from "../shared/saving";
import { sheetContext } from "../shared/sheet";
import { aboveHotbar } from "../shared/size";
import { undoArrow } from "../shared/undo";
import { dropPerk } from "./belongings";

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
    classes: [...ROOT_CLASSES, "idle-sheet"],
    actions: { press },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  #stopWatching = (): void => undefined;

  /** What it last showed of the history and of the stack. Neither is its own document, so core does not redraw for them. */
  #shown = "";
  readonly #freshness = new Freshness();

  /** The topic of what others of this kind show on it. */
  protected abstract readonly peers: string;

  #surroundings(): string {
    const { uuid } = this.actor;
    const { stack } = runningStack() ?? {};
    return JSON.stringify([undoArrow(uuid), stack?.members.some(({ id }) => id === uuid) && stack, this.watched?.()]);
  }

  /** Anything more that it shows of the adventure. */
  protected watched?(): unknown;

  protected abstract characterContext(): object;

  override get isEditable(): boolean {
    return super.isEditable && !isNewer(this.actor.system);
  }

  protected override _initializeApplicationOptions(given: DeepPartial<Configuration>): Configuration {
    const options = super._initializeApplicationOptions(given);
    Object.assign(options.position, aboveHotbar(options.position));
    return options;
  }

  /** A user who may not observe the actor sees a name, a face and whatever is public. */
  #mayShow(part: string): boolean {
    return part === "header" || part === "public" || this.actor.testUserPermission(game.user, "OBSERVER");
  }
  protected override _configureRenderParts(
    options: RenderOptions,
  ): Record<string, Api.HandlebarsApplicationMixin.HandlebarsTemplatePart> {
    const parts = Object.entries(super._configureRenderParts(options));
    return Object.fromEntries(parts.filter(([id]) => this.#mayShow(id)));
  }

  protected override async _prepareContext(
    options: DeepPartial<RenderOptions> & { isFirstRender: boolean },
  ): Promise<RenderContext> {
    await this.#freshness.ready(this.element);
    this.#shown = this.#surroundings();
    const own = { ...sheetContext(this.actor), ...(this.#mayShow("body") && this.characterContext()) };
    await enrichment();
    return Object.assign(await super._prepareContext(options), own);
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
    // Core leaves alone a part that is no longer drawn.
    for (const part of content.querySelectorAll<HTMLElement>("[data-application-part]")) {
      if (!this.#mayShow(part.dataset.applicationPart ?? "")) part.remove();
    }
    replaceKeepingFocus(parts, content, (changed) => super._replaceHTML(changed, content, options));
  }

  protected override async _onFirstRender(
    context: DeepPartial<RenderContext>,
    options: DeepPartial<RenderOptions>,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    bindControls(this.element);
    bindEditors(this.element, this.actor, () => this.render());
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => this.#onGift(event));
    this.#stopWatching = onInvalidated((topics) => {
      if (!this.actor.pack && !this.actor.testUserPermission(game.user, "LIMITED")) return void this.close();
      const moved = (topics.has(HISTORY) || topics.has(STACK)) && this.#surroundings() !== this.#shown;
      const changed = this.#freshness.isBehind && [EVERYONE, FRIENDS, this.peers].some((topic) => topics.has(topic));
      if (changed || (moved && !this.#freshness.isDrawing)) void this.render();
    });
  }

  protected override _preClose(options: DeepPartial<RenderOptions>): Promise<void> {
    saveEditors(this.element);
    return super._preClose(options);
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

  protected async takeItem(item: Item.Implementation): Promise<void> {
    if (isTemplate(item, PerkModel)) await dropPerk(this.actor.uuid, item);
    else warn(t("IDLE.Notice.cannotTake", { who: this.actor.name, name: item.name }));
  }

  /** A drop is a command, so that it can be undone. In an editor it only makes a link. */
  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<null> {
    if (closest(event, ".ProseMirror")) return null;
    if (this.actor.pack) warn(t("IDLE.Refusal.inCompendium"));
    else await this.takeItem(item);
    return null;
  }

  /** Core ignores a drop on a sheet that cannot be edited, and a friend's sheet is one. */
  #onGift(event: DragEvent): void {
    const item: unknown = foundry.utils.fromUuidSync(droppedUuid(event, "Item") ?? "", { strict: false });
    if (!this.isEditable && isTemplate(item, PerkModel) && item.parent?.isOwner) void dropPerk(this.actor.uuid, item);
  }
}
