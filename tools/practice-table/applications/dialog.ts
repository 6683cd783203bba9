import { game } from "../client/state.ts";
import type { Data } from "../common/objects.ts";
import { sanitise } from "../common/sanitise.ts";
import { ApplicationV2 } from "./application.ts";
import { button, el, fromHTML } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";

interface Question {
  window?: Data;
  classes?: string[];
  content?: string;
  yes?: { label?: string; default?: boolean };
  no?: { label?: string };
}

/** Only `confirm` is offered to the system. Dismissing it gives null. */
export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    tag: "dialog",
    classes: ["dialog"],
    position: { width: 400 },
  };

  #nodes: Node[] = [];
  #dismissed = (): void => undefined;

  static async confirm({ content = "", yes, no, ...options }: Question): Promise<boolean | null> {
    const label = (given: string | undefined, usual: string): string => game.i18n.localize(given ?? usual);
    return DialogV2.#show<boolean>(options, (answer) => [
      el("div", { class: "dialog-content" }, fromHTML(sanitise(content))),
      el(
        "footer",
        { class: "form-footer" },
        button(label(yes?.label, "Yes"), () => answer(true), { "data-action": "yes", autofocus: yes?.default }),
        button(label(no?.label, "No"), () => answer(false), { "data-action": "no", autofocus: !yes?.default }),
      ),
    ]);
  }

  /** A small form of the table's own. Resolves to its values. */
  static ask(title: string, submit: string, fields: Node[]): Promise<Data | null> {
    return DialogV2.#show<Data>({ window: { title } }, (answer) => {
      const form = el(
        "form",
        { class: "table-form" },
        ...fields,
        el("footer", { class: "form-footer" }, el("button", { type: "submit" }, submit)),
      );
      form.addEventListener("submit", (event) => {
        event.preventDefault();
        answer(new FormDataExtended(form).object);
      });
      return [form];
    });
  }

  static #show<T>(options: Data, draw: (answer: (value: T) => void) => Node[]): Promise<T | null> {
    return new Promise((resolve, reject) => {
      const dialog = new DialogV2(options);
      dialog.#dismissed = (): void => resolve(null);
      dialog.#nodes = draw((value) => {
        resolve(value);
        void dialog.close();
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  override async _renderHTML(): Promise<Node[]> {
    return this.#nodes;
  }

  override async _onFirstRender(): Promise<void> {
    this.element.ariaLabel = this.title;
    // Unlike other windows, a dialog takes Escape itself, even in a field.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
    this.element.toggleAttribute("open", true);
    this.element.querySelector<HTMLElement>("[autofocus], input")?.focus();
  }

  override _onClose(): void {
    this.#dismissed();
  }
}
