import { closest } from "../../applications/dom.ts";

/** A custom element that a form reads as one control. Its inner controls have no names, and their events stay inside. */
export abstract class FormElement<Value> extends HTMLElement {
  static formAssociated = true;

  readonly #internals = this.attachInternals();
  #held: { value: Value } | undefined;
  #drawn = false;

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get disabled(): boolean {
    return this.matches(":disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  get value(): Value {
    return (this.#held ??= { value: this.parse(this.getAttribute("value") ?? "") }).value;
  }

  /** As in Foundry, setting it tells the form. */
  set value(value: Value) {
    this.#held = { value };
    this.refresh();
    for (const type of ["input", "change"]) this.dispatchEvent(new Event(type, { bubbles: true, cancelable: true }));
  }

  connectedCallback(): void {
    if (this.#drawn) return;
    this.#drawn = true;
    for (const type of ["input", "change"])
      this.addEventListener(
        type,
        (event) => !closest(event, "secret-block") && event.target !== this && event.stopImmediatePropagation(),
      );
    this.replaceChildren(...this.draw());
    this.formDisabledCallback();
  }

  formDisabledCallback(): void {
    if (!this.#drawn) return;
    for (const control of this.querySelectorAll(":scope > :is(input, button)"))
      control.toggleAttribute("disabled", this.disabled);
    this.refresh();
  }

  protected abstract parse(attribute: string): Value;
  protected abstract draw(): Node[];
  /** Shows the value. */
  protected abstract refresh(): void;
}
