import { button, el, fromHTML } from "../../applications/dom.ts";

/** `<secret-block>`: a secret section, with a button that asks its sheet to reveal or hide it. */
export class SecretBlock extends HTMLElement {
  get secret(): Element | null {
    return this.querySelector(":scope > .secret");
  }

  get revealed(): boolean {
    return this.secret?.classList.contains("revealed") ?? false;
  }

  connectedCallback(): void {
    if (!this.secret?.id || this.querySelector("button.reveal")) return;
    const ask = (): boolean => this.dispatchEvent(new Event("change", { bubbles: true }));
    this.secret.prepend(button(this.revealed ? "Hide" : "Reveal", ask, { class: "reveal" }));
  }

  /** The stored text, with this secret the other way round. It is found there by its id. */
  toggleRevealed(stored: string): string {
    const text = fromHTML(stored);
    text.getElementById(this.secret?.id ?? "")?.classList.toggle("revealed", !this.revealed);
    return el("div", {}, text).innerHTML;
  }
}
