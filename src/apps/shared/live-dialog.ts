import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { perform } from "../../commands/perform";
import { readState } from "../../commands/read";
import { beside } from "../../data/shared/generation";
import { ROOT_CLASSES } from "../../data/shared/package";
import { warn } from "../../i18n/translate";
import { bindControls, press } from "./controls";
import { type DialogSpec, Form } from "./form";
import { type Answer, answerOf, closest, inputOf } from "./inputs";
import { HISTORY, isOnlyHistory, onInvalidated } from "./invalidation";
import { holdFocus, keepTyped, readyToDraw, replaceKeepingFocus } from "./keep-focus";
import { previewOf } from "./preview";
import { enrichment } from "./rich";
import { scaled } from "./size";
import { template } from "./templates";

import Api = foundry.applications.api;

/** A dialog is a function that asks a `Form` its questions, and says what its button does. */
export type DialogBuilder<About> = (form: Form, about: About) => DialogSpec | Promise<DialogSpec>;

interface Drawn {
  form: Form;
  spec: DialogSpec;
}

const opened = new Map<string, LiveDialog>();

/** Every dialog and small window. Unlike `DialogV2` it redraws, so its prices follow the table while it is open. */
export class LiveDialog<
  RenderContext extends Api.ApplicationV2.RenderContext = Api.ApplicationV2.RenderContext,
  Configuration extends Api.ApplicationV2.Configuration = Api.ApplicationV2.Configuration,
  RenderOptions extends Api.HandlebarsApplicationMixin.RenderOptions & Api.ApplicationV2.RenderOptions =
    Api.HandlebarsApplicationMixin.RenderOptions & Api.ApplicationV2.RenderOptions,
> extends Api.HandlebarsApplicationMixin(Api.ApplicationV2)<RenderContext, Configuration, RenderOptions> {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: [...ROOT_CLASSES, "idle-panel"],
    form: { handler: LiveDialog.#onSubmit },
    actions: { press, act: LiveDialog.#onAct },
  };

  static override PARTS = {
    fields: { template: template("shared/dialog-fields"), scrollable: [""] },
    preview: { template: template("shared/dialog-preview") },
    footer: { template: template("shared/dialog-footer") },
  };

  /** Opens a window, in place of any other of that name. */
  static async open<About extends object>(
    name: string,
    build: DialogBuilder<About>,
    about: About,
    opener?: Element,
  ): Promise<void> {
    const answers = new Map<string, Answer>();
    const draw = async (): Promise<Drawn> => {
      const form = new Form(readState([...Object.values(about), ...answers.values()]), answers);
      return { form, spec: await build(form, about) };
    };
    const { activeElement: focused } = opener?.ownerDocument ?? document;
    const from = focused?.closest<HTMLElement>(".idle");
    const refocus = from && holdFocus(from);
    const first = await draw();
    const { spec } = first;
    const width = Math.min(scaled(spec.width ?? 420), innerWidth);
    const dialog = new LiveDialog({ window: { title: spec.title }, position: { width } });
    const replaced = opened.get(name);
    opened.set(name, dialog);
    await replaced?.close({ animate: false });
    dialog.#draw = draw;
    dialog.#first = first;
    dialog.#answers = answers;
    dialog.#name = name;
    await dialog.render({ force: true, ...beside(opener) });
    if (refocus) dialog.#cleanUp.push(refocus);
    // A list that is being arrowed through keeps the focus.
    if (dialog.element.ownerDocument.activeElement?.matches("select")) return;
    const start = ["[data-kind=text] input:not([data-aside]), textarea", "[type=submit]", ".idle-fields"];
    start
      .map((selector) => dialog.element.querySelector<HTMLElement>(selector))
      .find(Boolean)
      ?.focus({ preventScroll: true });
  }

  static async #onSubmit(this: LiveDialog): Promise<void> {
    if (this.#submitting) return;
    this.#submitting = true;
    this.element.ariaBusy = "true";
    try {
      const { spec } = await this.#draw();
      if (spec.fault) return warn(spec.fault);
      // What was changed in the form since it was drawn is the user's own doing, and is not held against them.
      const seen = this.#shown?.command === JSON.stringify(spec.command) && { shown: this.#shown.quote };
      if (!spec.submit || (spec.command && !(await perform(spec.command, { once: spec.once, ...seen })).ok)) return;
      await spec.after?.();
      await this.close({ animate: false });
    } finally {
      this.#submitting = false;
      // The table may have moved on while it was deaf to the topics.
      if (this.rendered) {
        this.element.ariaBusy = null;
        void this.render();
      }
    }
  }

  static async #onAct(this: LiveDialog, _event: Event, { dataset }: HTMLElement): Promise<void> {
    await (await this.#draw()).spec.acts?.[JSON.parse(dataset.click ?? "")]?.();
    await this.render();
  }

  #onKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    // Core's Escape rests while a field has the focus, and otherwise closes every window.
    if (event.key === "Escape") {
      event.stopPropagation();
      void this.close({ animate: false });
    } else if (event.key === "Enter" && this.#spec?.long && closest(event, "input")) {
      event.preventDefault();
      const fields = [...this.element.querySelectorAll<HTMLElement>("input[type=text], textarea")];
      fields[fields.findIndex((field) => field === event.target) + 1 || fields.length]?.focus();
    }
  }

  #draw!: () => Promise<Drawn>;
  /** What it was sized from, which serves for its first render too. */
  #first: Drawn | undefined;
  #answers!: Map<string, Answer>;
  #spec: DialogSpec | undefined;
  #shown: { command: string; quote: string | undefined } | undefined;
  #name = "";
  #submitting = false;
  readonly #cleanUp: (() => void)[] = [];

  protected override async _prepareContext(
    options: DeepPartial<RenderOptions> & { isFirstRender: boolean },
  ): Promise<RenderContext> {
    await readyToDraw(this.element);
    const { form, spec } = this.#first ?? (await this.#draw());
    this.#first = undefined;
    await enrichment();
    // A window may have waited on a compendium, and its user gone on typing.
    await readyToDraw(this.element);
    this.#spec = spec;
    Object.assign(options, { window: { ...options.window, title: spec.title } });
    const preview = previewOf(form.state, spec);
    this.#shown = { command: JSON.stringify(spec.command), quote: preview.quote };
    const view = { spec, sections: form.sections, preview };
    return Object.assign(await super._prepareContext(options), view);
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: DeepPartial<RenderOptions>,
  ): void {
    if (parts.fields) keepTyped(content, parts.fields);
    replaceKeepingFocus(parts, content, (changed) => super._replaceHTML(changed, content, options));
  }

  protected override async _onFirstRender(
    context: DeepPartial<RenderContext>,
    options: DeepPartial<RenderOptions>,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.dataset.window = this.#name;
    bindControls(this.element);
    this.#spec?.bind?.(this.element);
    this.element.addEventListener("input", (event) => {
      const input = inputOf(event);
      if (!input?.name) return;
      this.#answers.set(input.name, answerOf(input));
      void this.render();
    });
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    const stop = onInvalidated((topics) => {
      const matters = this.#spec?.followsHistory ? topics.has(HISTORY) : !isOnlyHistory(topics);
      if (matters && !this.#submitting) void this.render();
    });
    this.#cleanUp.push(stop);
  }

  protected override _onClose(options: DeepPartial<RenderOptions>): void {
    super._onClose(options);
    if (opened.get(this.#name) === this) opened.delete(this.#name);
    for (const step of this.#cleanUp) step();
  }
}
