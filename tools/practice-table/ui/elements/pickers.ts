import { button, el } from "../../applications/dom.ts";
import { FormElement } from "./form-element.ts";

/** `<range-picker>`: a slider and a number that move together. It is never empty. */
export class RangePicker extends FormElement<number> {
  protected parse(attribute: string): number {
    const [min, max] = [Number(this.getAttribute("min") ?? 0), Number(this.getAttribute("max") ?? Infinity)];
    return Math.min(max, Math.max(min, Number(attribute)));
  }

  protected draw(): Node[] {
    const bounds = Object.fromEntries(["min", "max", "step"].map((key) => [key, this.getAttribute(key)]));
    return (["range", "number"] as const).map((type) => {
      const input: HTMLInputElement = el("input", {
        type,
        ...bounds,
        onchange: () => (this.value = this.parse(input.value)),
      });
      return input;
    });
  }

  protected refresh(): void {
    for (const input of this.querySelectorAll("input")) input.value = String(this.value);
  }
}

/** `<string-tags>`: Enter adds what was typed, and a click removes a tag. */
export class StringTags extends FormElement<string[]> {
  readonly #tags = el("div", { class: "tags" });

  protected parse(attribute: string): string[] {
    return attribute.split(",").filter(Boolean);
  }

  protected draw(): Node[] {
    const add = (event: KeyboardEvent): void => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      const tag = input.value.trim();
      input.value = "";
      if (tag) this.value = [...new Set([...this.value, tag])];
    };
    const input = el("input", { type: "text", onkeydown: add });
    return [this.#tags, input];
  }

  protected refresh(): void {
    const tags = this.value.map((tag) => {
      const remove = (): unknown => (this.value = this.value.filter((other) => other !== tag));
      return button(tag, remove, { class: "tag", "aria-label": `Remove ${tag}`, disabled: this.disabled });
    });
    this.#tags.replaceChildren(...tags);
  }
}
