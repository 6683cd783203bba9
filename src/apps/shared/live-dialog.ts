// The window of every dialog that has one to itself. Core's `DialogV2` cannot redraw.

import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { beside } from "../../data/shared/generation";
import { aboutOf } from "./buttons";
import type { Topics } from "./invalidation";
import { holdFocus, keepTyped, type Parts } from "./keep-focus";
import { type DialogContext, type DialogFrame, OpenDialog } from "./open-dialog";
import { untilEnriched } from "./rich";
import { scaledToFont } from "./screen";
import { template } from "./templates";
import { type RenderRequest, WindowMixin } from "./window-mixin";

import Api = foundry.applications.api;

const USUAL_WIDTH = 420;

export class LiveDialog<
  RenderContext extends Api.ApplicationV2.RenderContext = Api.ApplicationV2.RenderContext,
  Configuration extends Api.ApplicationV2.Configuration = Api.ApplicationV2.Configuration,
  RenderOptions extends Api.HandlebarsApplicationMixin.RenderOptions & Api.ApplicationV2.RenderOptions =
    Api.HandlebarsApplicationMixin.RenderOptions & Api.ApplicationV2.RenderOptions,
> extends WindowMixin(Api.HandlebarsApplicationMixin(Api.ApplicationV2))<RenderContext, Configuration, RenderOptions> {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["idle-panel"],
    form: { handler: LiveDialog.#onSubmit },
    actions: { act: LiveDialog.#onAct },
  };

  static override PARTS = {
    fields: { template: template("shared/dialog-fields"), scrollable: [""] },
    preview: { template: template("shared/dialog-preview") },
    footer: { template: template("shared/dialog-footer") },
  };

  static readonly #openByName = new Map<string, LiveDialog>();

  /** Opens a window, in place of any other of that name. */
  static async open(dialog: OpenDialog, opener?: Element): Promise<void> {
    const replaced = LiveDialog.#openByName.get(dialog.name);
    if (replaced) {
      await replaced.#dialog.close(replaced.#frame, () => LiveDialog.open(dialog, opener));
      // It is still there if it has a question to ask.
      if (replaced.rendered) replaced.bringToFront();
      return;
    }

    const focusedWindow = (opener?.ownerDocument ?? document).activeElement?.closest<HTMLElement>(".idle");
    const restoreFocus = focusedWindow && holdFocus(focusedWindow);
    const width = Math.min(scaledToFont(dialog.spec.width ?? USUAL_WIDTH), innerWidth);
    const app = new LiveDialog({ window: { title: dialog.spec.title }, position: { width } });
    app.#dialog = dialog;
    LiveDialog.#openByName.set(dialog.name, app);
    await app.render({ force: true, ...beside(opener) });
    if (restoreFocus) app.whenClosed(restoreFocus);
    dialog.takeFocus(app.#frame);
  }

  static #onSubmit(this: LiveDialog): Promise<void> {
    return this.#dialog.submit(this.#frame);
  }

  static #onAct(this: LiveDialog, _event: Event, control: HTMLElement): Promise<void> {
    return this.#dialog.act(this.#frame, aboutOf(control));
  }

  #dialog!: OpenDialog;

  readonly #frame: DialogFrame = {
    root: () => this.element,
    redraw: () => this.render(),
    remove: () => this.#remove(),
  };

  /** Its own cross, core's Escape and a macro all come this way. */
  override async close(): Promise<this> {
    await this.#dialog.close(this.#frame);
    return this;
  }

  #remove(): Promise<unknown> {
    const { name } = this.#dialog;
    if (LiveDialog.#openByName.get(name) === this) LiveDialog.#openByName.delete(name);
    return super.close({ animate: false });
  }

  protected override async windowContext(options: RenderRequest): Promise<DialogContext> {
    const context = await this.#dialog.context();
    await untilEnriched();
    // The builder may have waited on a compendium, and the user gone on typing.
    await this.untilReady();
    options.window = { ...options.window, title: context.spec.title };
    return context;
  }

  protected override adjustParts({ fields }: Parts, content: HTMLElement): void {
    if (fields) keepTyped(content, fields);
  }

  protected override async _onRender(
    context: DeepPartial<RenderContext>,
    options: DeepPartial<RenderOptions>,
  ): Promise<void> {
    await super._onRender(context, options);
    this.#dialog.spec.onDrawn?.(this.element);
  }

  protected override bindWindow(): void {
    this.element.dataset.window = this.#dialog.name;
    this.element.addEventListener("input", (event) => this.#dialog.onInput(this.#frame, event));
    this.element.addEventListener("paste", (event) => this.#dialog.spec.onPaste?.(event));
    this.element.addEventListener("keydown", (event) => this.#dialog.onKey(this.#frame, event));
  }

  protected override onChanged(topics: Topics): void {
    if (this.#dialog.follows(topics)) void this.render();
  }

  protected override get takesDrops(): boolean {
    return !!this.#dialog.spec.onDrop;
  }

  protected override onDropped(event: DragEvent): void {
    this.#dialog.onDrop(this.#frame, event);
  }
}
