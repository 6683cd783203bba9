// The stage: one window that runs the scene. Everyone sees the table and the town, and has a column beside them. A dialog
// that is opened from here is drawn in that column, and the GM's guide beside it.

import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { isLeader } from "../../commands/election";
import { readState } from "../../commands/read";
import { runningStack } from "../../data/day-stack/model";
import { langKey, PACKAGE } from "../../data/shared/package";
import { partsOfFeatures } from "../../installed";
import { rollVisit, type Visit } from "../../play/chances";
import { stateKnownToUser } from "../../play/foresight";
import { aboutOf, type Button } from "../shared/buttons";
import { untilShown } from "../shared/dice-in-air";
import { Dock, type DockContext, takeDialogs } from "../shared/dock";
import { answerOf, inputOf } from "../shared/inputs";
import {
  invalidate,
  isOnlyBystanders,
  isOnlyHistory,
  STAGE_SHOWN,
  type Topics,
  writesAndDiceLanded,
} from "../shared/invalidation";
import { keepTyped, type Parts } from "../shared/keep-focus";
import { runShortcutOnButton } from "../shared/keys";
import type { Prompt } from "../shared/prompts";
import { scaledToFont, spaceBesideSidebar } from "../shared/screen";
import { template } from "../shared/templates";
import { type RenderRequest, WindowMixin } from "../shared/window-mixin";
import { type BetweenColumn, betweenColumn } from "./between";
import { fitTown } from "./fitting";
import { type GmColumn, gmColumn, type StageChoices } from "./gm-column";
import { type GuideContext, guideContext } from "./guide";
import { type PlayerColumn, playerColumn, waitingForMe } from "./player-column";
import { recentRolls } from "./recent-rolls";
import { type TableContext, tableContext } from "./table";
import { stageTools } from "./tools";
import { bindTown, type TownContext, townContext } from "./town";

import Api = foundry.applications.api;

const ID = `${PACKAGE}-stage`;
/** How much wider the window grows for the guide. */
const GUIDE_WIDTH = 340;

/** The context of its templates. A redraw of the dock alone has only the first two. */
interface StageContext {
  dock: DockContext | undefined;
  /** What has begun to wait for a player since a dialog covered their column. */
  arrived: Prompt[];
  table?: TableContext | undefined;
  town?: TownContext | undefined;
  gm?: GmColumn | undefined;
  between?: BetweenColumn | undefined;
  player?: PlayerColumn | undefined;
  guide?: GuideContext | undefined;
  tools?: Button[];
}

export class StageWindow<
  RenderContext extends Api.ApplicationV2.RenderContext = Api.ApplicationV2.RenderContext,
  Configuration extends Api.ApplicationV2.Configuration = Api.ApplicationV2.Configuration,
  RenderOptions extends Api.HandlebarsApplicationMixin.RenderOptions & Api.ApplicationV2.RenderOptions =
    Api.HandlebarsApplicationMixin.RenderOptions & Api.ApplicationV2.RenderOptions,
> extends WindowMixin(Api.HandlebarsApplicationMixin(Api.ApplicationV2))<RenderContext, Configuration, RenderOptions> {
  static override DEFAULT_OPTIONS = {
    id: ID,
    tag: "form",
    classes: ["idle-stage"],
    window: { title: langKey("IDLE.Stage.name"), resizable: true },
    form: { handler: StageWindow.#onSubmit },
    actions: {
      act: StageWindow.#onAct,
      leaveDialog: StageWindow.#onLeaveDialog,
      fill: StageWindow.#onFill,
      guide: StageWindow.#onGuide,
      chooseMember: StageWindow.#onChooseMember,
    },
  };

  static override PARTS = {
    sky: { template: template("stage/sky") },
    rail: { template: template("stage/rail"), scrollable: [".idle-clock-list"] },
    town: { template: template("stage/ground") },
    scene: { template: template("stage/scene"), scrollable: [".idle-words"] },
    tools: { template: template("stage/tools") },
    column: { template: template("stage/column"), scrollable: [".idle-scroll", ".idle-desk"] },
    dock: { template: template("stage/dock"), scrollable: [".idle-fields"] },
    guide: { template: template("stage/guide"), scrollable: [".idle-scroll"] },
  };

  static #open: StageWindow | undefined;

  /** Opens it, or brings it to the front. With a `visit`, the GM's column turns to that. */
  static async show(visit?: Visit): Promise<void> {
    const stage = (StageWindow.#open ??= new StageWindow({ position: spaceBesideSidebar() }));
    if (visit) stage.#choices.visit = visit;
    await stage.render({ force: true });
    invalidate(STAGE_SHOWN);
  }

  static get isInView(): boolean {
    return !!StageWindow.#open && !StageWindow.#open.minimized;
  }

  static #onSubmit(this: StageWindow): Promise<void> {
    return this.#dock.submit();
  }

  static #onAct(this: StageWindow, _event: Event, control: HTMLElement): Promise<void> {
    return this.#dock.act(aboutOf(control));
  }

  static #onLeaveDialog(this: StageWindow): Promise<void> {
    return this.#dock.close();
  }

  static #onFill(this: StageWindow): void {
    this.element.classList.toggle("idle-filling");
    void this.render();
  }

  /** The window grows to the right, over the sidebar if need be, so that the table keeps its size. */
  static async #onGuide(this: StageWindow): Promise<void> {
    const widthBefore = this.#widthWithoutGuide;
    const width = Number(this.position.width);
    this.#widthWithoutGuide = widthBefore ? undefined : width;
    this.setPosition({ width: widthBefore ?? Math.min(width + scaledToFont(GUIDE_WIDTH), innerWidth) });
    await this.render();
  }

  static #onChooseMember(this: StageWindow, _event: Event, control: HTMLElement): void {
    this.#choices.member = aboutOf(control);
    void this.render();
  }

  readonly #choices: StageChoices = { answers: new Map() };
  readonly #dock = new Dock({
    element: () => this.element,
    redraw: () => this.redrawPart("dock"),
  });
  /** It is set while the guide is open. */
  #widthWithoutGuide: number | undefined;
  #isRedrawOwed = false;
  /** The keys of the prompts that were on show when no dialog covered them. */
  #seenWaiting: string[] = [];
  /** The visits whose chances and tables this window has had rolled. */
  readonly #rolled = new Set<string>();

  override async close(options?: DeepPartial<Api.ApplicationV2.ClosingOptions>): Promise<this> {
    await this.#dock.closeAll(() => super.close(options));
    return this;
  }

  protected override async windowContext({ parts }: RenderRequest): Promise<StageContext> {
    if (parts?.length === 1) return this.#dockContext();
    await writesAndDiceLanded();
    this.#isRedrawOwed = false;
    const state = stateKnownToUser(readState());
    const { isGM } = game.user;
    const rolls = recentRolls(state);
    const isGuideOpen = !!this.#widthWithoutGuide;
    const gm = isGM ? await gmColumn(state, rolls, this.#choices) : undefined;
    if (gm?.visit) this.#rollOnce(gm.visit.about);
    return {
      table: tableContext(state, rolls[0]),
      town: townContext(state),
      gm,
      between: isGM && !state.adventure ? await betweenColumn(state, this.#choices) : undefined,
      player: isGM ? undefined : playerColumn(state, rolls, this.#choices.member),
      guide: isGM && isGuideOpen ? guideContext(this.#choices.answers) : undefined,
      tools: stageTools({ isGuideOpen, isFilling: !!this.element?.classList.contains("idle-filling") }),
      ...(await this.#dockContext()),
    };
  }

  async #dockContext(): Promise<StageContext> {
    const dock = await this.#dock.context();
    const waiting = [...waitingForMe()];
    if (!dock) this.#seenWaiting = waiting.map(([key]) => key);
    return { dock, arrived: waiting.flatMap(([key, prompt]) => (this.#seenWaiting.includes(key) ? [] : prompt)) };
  }

  /** What a place leaves to chance is rolled as the GM first sees it. Only the leading tab does, so that two never race. */
  #rollOnce(visit: Visit): void {
    const key = JSON.stringify([runningStack()?.parent.id, visit]);
    if (this.#rolled.has(key) || !isLeader()) return;
    this.#rolled.add(key);
    void rollVisit(visit);
  }

  protected override adjustParts({ dock, column, guide }: Parts, content: HTMLElement): void {
    if (dock) keepTyped(content, dock);
    for (const part of [column, guide]) if (part) scrollToTopIfChanged(content, part);
  }

  protected override async _onRender(
    context: DeepPartial<RenderContext>,
    options: DeepPartial<RenderOptions>,
  ): Promise<void> {
    await super._onRender(context, options);
    fitTown(this.element);
  }

  protected override bindWindow(): void {
    const { element } = this;
    element.dataset.window = "stage";
    bindTown(element);
    this.whenClosed(takeDialogs(element, this.#dock));
    element.addEventListener("input", (event) => this.#onInput(event));
    element.addEventListener("keydown", (event) => this.#onKey(event));
    // A click on the map or on some words leaves the focus on the page, where the window hears no key.
    const onPageKey = (event: KeyboardEvent): void => {
      if (event.target === document.body) this.#unfillOnEscape(event);
    };
    document.body.addEventListener("keydown", onPageKey);
    this.whenClosed(() => document.body.removeEventListener("keydown", onPageKey));
    // A host's own rolls are no commands of ours, and a card may be deleted.
    for (const hook of ["createChatMessage", "deleteChatMessage"] as const) {
      const id = Hooks.on(hook, (message: ChatMessage.Implementation) => {
        if (message.isRoll) void untilShown(message.id ?? "").then(() => this.#redrawSoon());
      });
      this.whenClosed(() => Hooks.off(hook, id));
    }
    this.whenClosed(() => {
      StageWindow.#open = undefined;
      invalidate(STAGE_SHOWN);
    });
  }

  #onInput(event: Event): void {
    const input = inputOf(event);
    if (this.#dock.holds(event)) return this.#dock.onInput(event);
    if (!input?.name) return;
    this.#choices.answers.set(input.name, answerOf(input));
    void this.render();
  }

  #onKey(event: KeyboardEvent): void {
    if (this.#dock.holds(event)) return this.#dock.onKey(event);
    runShortcutOnButton(event, partsOfFeatures("shortcuts").flat());
    this.#unfillOnEscape(event);
  }

  #unfillOnEscape(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !this.element.classList.contains("idle-filling")) return;
    // Core would close every window.
    event.stopPropagation();
    StageWindow.#onFill.call(this);
  }

  protected override get takesDrops(): boolean {
    return this.#dock.takesDrops;
  }

  protected override onDropped(event: DragEvent): void {
    this.#dock.onDrop(event);
  }

  protected override onChanged(topics: Topics): void {
    if (!isOnlyHistory(topics) && !isOnlyBystanders(topics)) this.#redrawSoon();
    else if (this.#dock.follows(topics)) void this.redrawPart("dock");
  }

  /** One redraw serves for all that changes before it reads the world. */
  #redrawSoon(): void {
    if (this.#isRedrawOwed) return;
    this.#isRedrawOwed = true;
    void this.render();
  }
}

/** A part keeps its scroll through a redraw, but not when it has turned to another place or page. */
function scrollToTopIfChanged(content: HTMLElement, part: HTMLElement): void {
  const shown = content.querySelector<HTMLElement>(`[data-application-part="${part.dataset.applicationPart}"]`);
  if (shown && shown.dataset.showing !== part.dataset.showing) shown.querySelector(".idle-scroll")?.scrollTo(0, 0);
}
