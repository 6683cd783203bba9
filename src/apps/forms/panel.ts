import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { beside } from "../../data/generation";
import { perform, warn } from "../../play/perform";
import { readState } from "../../play/read";
import { bindControls } from "../kit/controls";
import { type Answer, answerOf, closest, inputOf } from "../kit/inputs";
import { isOnlyLedger, LEDGER, onNews } from "../kit/redraw";
import { scaled } from "../kit/size";
import { holdFocus, keepTyped, readyToDraw, replaceSteadily } from "../kit/steady";
import { template } from "../kit/templates";
import { Form, type Plan } from "./form";
import { previewOf } from "./preview";

import Api = foundry.applications.api;

/** A window: a function that asks a `Form` its questions and returns a plan. */
export type Page<About> = (form: Form, about: About) => Plan | Promise<Plan>;

interface Drawn {
  form: Form;
  plan: Plan;
}

const opened = new Map<string, Panel>();

/** Every dialog and small window. Unlike `DialogV2` it redraws, so its prices follow the table while it is open. */
export class Panel<
  RenderContext extends Api.ApplicationV2.RenderContext = Api.ApplicationV2.RenderContext,
  Configuration extends Api.ApplicationV2.Configuration = Api.ApplicationV2.Configuration,
  RenderOptions extends Api.HandlebarsApplicationMixin.RenderOptions & Api.ApplicationV2.RenderOptions =
    Api.HandlebarsApplicationMixin.RenderOptions & Api.ApplicationV2.RenderOptions,
> extends Api.HandlebarsApplicationMixin(Api.ApplicationV2)<RenderContext, Configuration, RenderOptions> {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["idle", "idle-panel"],
    form: { handler: Panel.#onSubmit },
    actions: { act: Panel.#onAct },
  };

  static override PARTS = {
    fields: { template: template("panel/fields"), scrollable: [""] },
    preview: { template: template("panel/preview") },
    footer: { template: template("panel/footer") },
  };

  /** Opens a window, in place of any other of that name. */
  static async open<About extends object>(
    name: string,
    page: Page<About>,
    about: About,
    opener?: Element,
  ): Promise<void> {
    const answers = new Map<string, Answer>();
    const draw = async (): Promise<Drawn> => {
      const form = new Form(readState([...Object.values(about), ...answers.values()]), answers);
      return { form, plan: await page(form, about) };
    };
    const { activeElement: focused } = opener?.ownerDocument ?? document;
    const from = focused?.closest<HTMLElement>(".idle");
    const refocus = from && holdFocus(from);
    const { plan } = await draw();
    const width = Math.min(scaled(plan.width ?? 420), innerWidth);
    const panel = new Panel({ window: { title: plan.title }, position: { width } });
    const replaced = opened.get(name);
    opened.set(name, panel);
    await replaced?.close({ animate: false });
    panel.#draw = draw;
    panel.#answers = answers;
    panel.#name = name;
    await panel.render({ force: true, ...beside(opener) });
    if (refocus) panel.#cleanUp.push(refocus);
    // A list that is being arrowed through keeps the focus.
    if (panel.element.ownerDocument.activeElement?.matches("select")) return;
    const start = ["[data-kind=text] input, textarea", "[type=submit]", ".idle-fields"];
    start
      .map((selector) => panel.element.querySelector<HTMLElement>(selector))
      .find(Boolean)
      ?.focus({ preventScroll: true });
  }

  static async #onSubmit(this: Panel): Promise<void> {
    if (this.#submitting) return;
    this.#submitting = true;
    this.element.ariaBusy = "true";
    try {
      const { plan } = await this.#draw();
      if (plan.fault) return warn(plan.fault);
      if (!plan.submit || (plan.command && !(await perform(plan.command, { once: plan.once ?? "" })).ok)) return;
      await plan.after?.();
      await this.close({ animate: false });
    } finally {
      this.#submitting = false;
      // The table may have moved on while it was deaf to the news.
      if (this.rendered) {
        this.element.ariaBusy = null;
        void this.render();
      }
    }
  }

  static async #onAct(this: Panel, _event: Event, { dataset }: HTMLElement): Promise<void> {
    await (await this.#draw()).plan.acts?.[dataset.act ?? ""]?.();
    await this.render();
  }

  #onKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    // Core's Escape rests while a field has the focus, and otherwise closes every window.
    if (event.key === "Escape") {
      event.stopPropagation();
      void this.close({ animate: false });
    } else if (event.key === "Enter" && this.#plan?.long && closest(event, "input")) {
      event.preventDefault();
      const fields = [...this.element.querySelectorAll<HTMLElement>("input[type=text], textarea")];
      fields[fields.findIndex((field) => field === event.target) + 1 || fields.length]?.focus();
    }
  }

  #draw!: () => Promise<Drawn>;
  #answers!: Map<string, Answer>;
  #plan: Plan | undefined;
  #name = "";
  #submitting = false;
  readonly #cleanUp: (() => void)[] = [];

  protected override async _prepareContext(
    options: DeepPartial<RenderOptions> & { isFirstRender: boolean },
  ): Promise<RenderContext> {
    await readyToDraw(this.element);
    const { form, plan } = await this.#draw();
    // A window may have waited on a compendium, and its user gone on typing.
    await readyToDraw(this.element);
    this.#plan = plan;
    Object.assign(options, { window: { ...options.window, title: plan.title } });
    const view = { plan, sections: form.sections, preview: previewOf(form.state, plan) };
    return Object.assign(await super._prepareContext(options), view);
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: DeepPartial<RenderOptions>,
  ): void {
    if (parts.fields) keepTyped(content, parts.fields);
    replaceSteadily(parts, content, (changed) => super._replaceHTML(changed, content, options));
  }

  protected override async _onFirstRender(
    context: DeepPartial<RenderContext>,
    options: DeepPartial<RenderOptions>,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.dataset.window = this.#name;
    bindControls(this.element);
    this.element.addEventListener("input", (event) => {
      const input = inputOf(event);
      if (!input?.name) return;
      this.#answers.set(input.name, answerOf(input));
      void this.render();
    });
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    const stop = onNews((news) => {
      const matters = this.#name === "history" ? news.has(LEDGER) : !isOnlyLedger(news);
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
