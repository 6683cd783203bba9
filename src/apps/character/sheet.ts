import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { runningStack } from "../../data/day-stack/model";
import { PerkModel } from "../../data/kid/items";
import { isNewer } from "../../data/shared/format";
import { t, warn } from "../../i18n/translate";
import { closest, droppedUuid } from "../shared/inputs";
import { EVERYONE, Freshness, FRIENDS, HISTORY, STACK, type Topics } from "../shared/invalidation";
import type { Parts } from "../shared/keep-focus";
import { isTemplate } from "../shared/library";
import { onlyPicture } from "../shared/saving";
import { sheetContext, type SheetContext, SheetMixin } from "../shared/sheet";
import { undoArrow } from "../shared/undo";
import { receivePerk } from "./belongings";

import Api = foundry.applications.api;
import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;

/** What the sheets of kids, heroes, NPCs and gangs share. Rule state goes through commands, and each text is saved by itself. */
export abstract class CharacterSheet<
  RenderContext extends ActorSheetV2.RenderContext = ActorSheetV2.RenderContext,
  Configuration extends ActorSheetV2.Configuration = ActorSheetV2.Configuration,
  RenderOptions extends ActorSheetV2.RenderOptions & Api.HandlebarsApplicationMixin.RenderOptions =
    ActorSheetV2.RenderOptions & Api.HandlebarsApplicationMixin.RenderOptions,
> extends SheetMixin(Api.HandlebarsApplicationMixin(ActorSheetV2))<RenderContext, Configuration, RenderOptions> {
  /** Only declared, so that a subclass may give any options. Core merges them down the chain of classes. */
  declare static DEFAULT_OPTIONS: object;

  /** What it last showed of the history and of the stack. Neither is its own document, so core does not redraw for them. */
  #shownSurroundings = "";
  readonly #freshness = new Freshness();

  /** The topic under which changes to other characters are announced, since it shows something of them. */
  protected abstract readonly peers: string;

  /** All that it shows of the history and of the adventure, in a form that can be compared. */
  #surroundings(): string {
    const { uuid } = this.actor;
    const stack = runningStack()?.stack;
    const isMember = stack?.members.some(({ id }) => id === uuid);
    return JSON.stringify([undoArrow(uuid), isMember && stack, this.watched?.()]);
  }

  /** Anything more that it shows of the adventure. */
  protected watched?(): unknown;

  /** What its own templates read. It is not asked for when the user may not observe the actor. */
  protected abstract characterContext(): object;

  override get isEditable(): boolean {
    return super.isEditable && !isNewer(this.actor.system);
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

  protected override untilReady(): Promise<void> {
    return this.#freshness.ready(this.element);
  }

  protected override windowContext(): SheetContext {
    this.#shownSurroundings = this.#surroundings();
    return { ...sheetContext(this.actor), ...(this.#mayShow("body") && this.characterContext()) };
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

  protected override adjustParts(_parts: Parts, content: HTMLElement): void {
    // Core leaves alone a part that is no longer drawn.
    for (const part of content.querySelectorAll<HTMLElement>("[data-application-part]")) {
      if (!this.#mayShow(part.dataset.applicationPart ?? "")) part.remove();
    }
  }

  protected override onChanged(topics: Topics): void {
    if (!this.actor.pack && !this.actor.testUserPermission(game.user, "LIMITED")) return void this.close();
    const moved = (topics.has(HISTORY) || topics.has(STACK)) && this.#surroundings() !== this.#shownSurroundings;
    const changed = this.#freshness.isBehind && [EVERYONE, FRIENDS, this.peers].some((topic) => topics.has(topic));
    if (changed || (moved && !this.#freshness.isDrawing)) void this.render();
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    return onlyPicture(super._processFormData(event, form, data));
  }

  protected async takeItem(item: Item.Implementation): Promise<void> {
    if (isTemplate(item, PerkModel)) await receivePerk(this.actor.uuid, item);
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
  protected override onDropped(event: DragEvent): void {
    const item: unknown = foundry.utils.fromUuidSync(droppedUuid(event, "Item") ?? "", { strict: false });
    if (!this.isEditable && isTemplate(item, PerkModel) && item.parent?.isOwner)
      void receivePerk(this.actor.uuid, item);
  }
}
