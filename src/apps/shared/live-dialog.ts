// Every dialog and small window. Its builder is run again at each keystroke and at each change in the world, and its
// command is previewed, so its prices follow the table while it is open. Core's `DialogV2` cannot redraw.

import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { perform } from "../../commands/perform";
import { readState } from "../../commands/read";
import { beside } from "../../data/shared/generation";
import { warn } from "../../i18n/translate";
import { aboutOf } from "./buttons";
import { type DialogSpec, Form, type Section } from "./form";
import { type Answer, answerOf, closest, inputOf } from "./inputs";
import { gatherChanges, HISTORY, isOnlyHistory, type Topics } from "./invalidation";
import { holdFocus, keepTyped, type Parts } from "./keep-focus";
import { type Preview, previewOf } from "./preview";
import { untilEnriched } from "./rich";
import { scaledToFont } from "./screen";
import { template } from "./templates";
import { type RenderRequest, WindowMixin } from "./window-mixin";

import Api = foundry.applications.api;

/** A dialog is a function that asks a `Form` its questions, and says what its button does. */
export type DialogBuilder<About> = (form: Form, about: About) => DialogSpec | Promise<DialogSpec>;

/** What one run of a builder gives. */
interface Built {
  form: Form;
  spec: DialogSpec;
}

interface DialogContext {
  spec: DialogSpec;
  sections: Section[];
  preview: Preview;
}

const USUAL_WIDTH = 420;

/** Where the focus starts: on the first of these that the dialog has. */
const FIRST_FOCUS = ["[data-kind=text] input:not([data-aside]), textarea", "[type=submit]", ".idle-fields"];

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
  static async open<About extends object>(
    name: string,
    builder: DialogBuilder<About>,
    about: About,
    opener?: Element,
  ): Promise<void> {
    const answers = new Map<string, Answer>();
    const build = async (): Promise<Built> => {
      const form = new Form(readState([...Object.values(about), ...answers.values()]), answers);
      return { form, spec: await builder(form, about) };
    };
    const focusedWindow = (opener?.ownerDocument ?? document).activeElement?.closest<HTMLElement>(".idle");
    const restoreFocus = focusedWindow && holdFocus(focusedWindow);
    // Its first render shows this build, so it must hear of whatever changes from here on.
    const takeMissed = gatherChanges();
    const first = await build();
    const width = Math.min(scaledToFont(first.spec.width ?? USUAL_WIDTH), innerWidth);
    const dialog = new LiveDialog({ window: { title: first.spec.title }, position: { width } });
    dialog.#name = name;
    dialog.#answers = answers;
    dialog.#build = build;
    dialog.#firstBuilt = first;

    const replaced = LiveDialog.#openByName.get(name);
    LiveDialog.#openByName.set(name, dialog);
    await replaced?.close({ animate: false });
    await dialog.render({ force: true, ...beside(opener) });
    if (restoreFocus) dialog.whenClosed(restoreFocus);
    dialog.#takeFocus();
    const missed = takeMissed();
    if (missed.size > 0) dialog.onChanged(missed);
  }

  static async #onSubmit(this: LiveDialog): Promise<void> {
    if (this.#submitting) return;
    this.#submitting = true;
    this.element.ariaBusy = "true";
    try {
      const { spec } = await this.#build();
      if (spec.fault) return warn(spec.fault);
      if (!spec.submit || !(await this.#performCommand(spec))) return;
      await spec.after?.();
      await this.close({ animate: false });
    } finally {
      this.#submitting = false;
      // It ignores changes in the world while it submits, and may have missed some.
      if (this.rendered) {
        this.element.ariaBusy = null;
        void this.render();
      }
    }
  }

  static async #onAct(this: LiveDialog, _event: Event, control: HTMLElement): Promise<void> {
    const { spec } = await this.#build();
    await spec.acts?.[aboutOf(control)]?.();
    await this.render();
  }

  #name = "";
  #answers!: Map<string, Answer>;
  #build!: () => Promise<Built>;
  /** What it was sized from, which serves for its first render too. */
  #firstBuilt: Built | undefined;
  /** What is on show. */
  #shown: DialogContext | undefined;
  #submitting = false;

  /** Gives false if the command was refused. */
  async #performCommand({ command, once }: DialogSpec): Promise<boolean> {
    if (!command) return true;
    // The price on show is held to only if it is this command's. The user may have changed the form since it was drawn.
    const isShown = JSON.stringify(command) === JSON.stringify(this.#shown?.spec.command);
    const result = await perform(command, isShown ? { once, shown: this.#shown?.preview.quote } : { once });
    return result.ok;
  }

  #takeFocus(): void {
    // A list that is being arrowed through keeps the focus.
    if (this.element.ownerDocument.activeElement?.matches("select")) return;
    const controls = FIRST_FOCUS.map((selector) => this.element.querySelector<HTMLElement>(selector));
    controls.find(Boolean)?.focus({ preventScroll: true });
  }

  #onInput(event: Event): void {
    const input = inputOf(event);
    if (!input?.name) return;
    this.#answers.set(input.name, answerOf(input));
    void this.render();
  }

  #onKey(event: KeyboardEvent): void {
    this.#shown?.spec.onKey?.(event);
    if (event.isComposing) return;
    if (event.key === "Escape") {
      // Core ignores Escape while a field has the focus, and otherwise closes every window.
      event.stopPropagation();
      void this.close({ animate: false });
    } else if (event.key === "Enter" && this.#shown?.spec.long && closest(event, "input")) {
      event.preventDefault();
      const fields = [...this.element.querySelectorAll<HTMLElement>("input[type=text], textarea")];
      const index = fields.findIndex((field) => field === event.target);
      if (index >= 0) fields[index + 1]?.focus();
    }
  }

  protected override async windowContext(options: RenderRequest): Promise<DialogContext> {
    const { form, spec } = this.#firstBuilt ?? (await this.#build());
    this.#firstBuilt = undefined;
    await untilEnriched();
    // The builder may have waited on a compendium, and the user gone on typing.
    await this.untilReady();
    options.window = { ...options.window, title: spec.title };
    this.#shown = { spec, sections: form.sections, preview: previewOf(form.state, spec) };
    return this.#shown;
  }

  protected override adjustParts({ fields }: Parts, content: HTMLElement): void {
    if (fields) keepTyped(content, fields);
  }

  protected override bindWindow(): void {
    this.element.dataset.window = this.#name;
    this.element.addEventListener("input", (event) => this.#onInput(event));
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
  }

  protected override onChanged(topics: Topics): void {
    const matters = this.#shown?.spec.followsHistory ? topics.has(HISTORY) : !isOnlyHistory(topics);
    if (matters && !this.#submitting) void this.render();
  }

  protected override get takesDrops(): boolean {
    return !!this.#shown?.spec.onDrop;
  }

  protected override onDropped(event: DragEvent): void {
    this.#shown?.spec.onDrop?.(event);
  }

  protected override _onClose(options: DeepPartial<RenderOptions>): void {
    super._onClose(options);
    if (LiveDialog.#openByName.get(this.#name) === this) LiveDialog.#openByName.delete(this.#name);
  }
}
