import { game, host } from "../client/state.ts";
import { asData, type Data } from "../common/objects.ts";
import { sanitise } from "../common/sanitise.ts";
import { ApplicationV2 } from "./application.ts";
import { el, fromHTML } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import type { RenderOptions } from "./options.ts";

interface Button {
  action: string;
  label: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?(event: Event, button: HTMLButtonElement, dialog: DialogV2): unknown;
}

interface Question extends Data {
  content?: string | HTMLElement;
  buttons?: Button[];
  modal?: boolean;
  rejectClose?: boolean;
  renderOptions?: RenderOptions;
  submit?(result: unknown, dialog: DialogV2): unknown;
  render?(event: unknown, dialog: DialogV2): unknown;
  close?(event: unknown, dialog: DialogV2): unknown;
}

const valuesOf = (_event: Event, { form }: HTMLButtonElement): unknown => form && new FormDataExtended(form).object;

/** A button gives its callback's result, or failing that its action. Dismissing the dialog gives null. */
export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    tag: "dialog",
    classes: ["dialog"],
    window: { minimizable: false },
    form: { closeOnSubmit: true },
  };

  static wait(question: Question): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2): Promise<void> => {
        await question.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...question, submit });
      dialog.addEventListener("render", (event) => question.render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = question.close?.(event, dialog);
        if (question.rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      dialog.render({ ...(host.generation > 13 && question.renderOptions), force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...question }: Question): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", callback: () => true, ...asData(yes) },
      { action: "no", label: "No", default: !asData(yes).default, callback: () => false, ...asData(no) },
    ];
    return this.wait({ position: { width: 400 }, ...question, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...question }: Question): Promise<unknown> {
    const answer = { action: "ok", label: "Confirm", default: true, ...asData(ok) };
    return this.wait({ position: { width: 400 }, ...question, buttons: [answer, ...buttons] });
  }

  static input({ ok, ...question }: Question): Promise<unknown> {
    return this.prompt({ ...question, ok: { callback: valuesOf, ...asData(ok) } });
  }

  get #question(): Question {
    return this.options;
  }

  /** Text is sanitised. An element is trusted, but only its markup is kept. */
  override async _renderHTML(): Promise<Node> {
    const { content = "", buttons = [] } = this.#question;
    if (!buttons.length) throw new Error("A dialog needs at least one button.");
    const usual = buttons.find((button) => button.default) ?? buttons[0];
    const controls = buttons.map((button) => {
      const { action, type = "submit", disabled, label } = button;
      const attributes = { type, class: button.class, "data-action": action, disabled, autofocus: button === usual };
      return el("button", attributes, el("span", {}, game.i18n.localize(label)));
    });
    const onsubmit = (event: SubmitEvent): unknown => this.#answer(event, event.submitter?.dataset.action);
    return el(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off", onsubmit },
      el(
        "div",
        { class: "dialog-content standard-form" },
        fromHTML(typeof content === "string" ? sanitise(content) : content.innerHTML),
      ),
      el("footer", { class: "form-footer" }, ...controls),
    );
  }

  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    const frame = this.element;
    frame.ariaLabel = this.title;
    // A picture that loads late would push the buttons off the screen.
    frame.addEventListener("load", () => this.rendered && this.setPosition(), { capture: true });
    // Unlike other windows, a dialog takes Escape itself, even in a field.
    frame.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
    if (this.#question.modal && frame instanceof HTMLDialogElement) frame.showModal();
    else frame.toggleAttribute("open", true);
  }

  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    if (target.matches("footer > [type=button]")) void this.#answer(event, target.dataset.action);
  }

  async #answer(event: Event, action: string | undefined): Promise<void> {
    event.preventDefault();
    const button = this.#question.buttons?.find((each) => each.action === action);
    const target = this.element.querySelector<HTMLButtonElement>(`footer > [data-action="${action}"]`);
    if (!button || !target) return;
    await this.#question.submit?.((await button.callback?.(event, target, this)) ?? action, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }
}

/** A small form of the table's own. Resolves to its values. */
export async function askFor(title: string, label: string, fields: Node[]): Promise<Data | null> {
  const content = el("div", {}, el("div", { class: "table-form" }, ...fields));
  content.querySelector("input, select")?.toggleAttribute("autofocus", true);
  const values = await DialogV2.input({ window: { title }, content, ok: { label } });
  return values ? asData(values) : null;
}
