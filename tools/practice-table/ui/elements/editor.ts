import { button, el, fromHTML } from "../../applications/dom.ts";
import { TextEditor } from "../../applications/text-editor.ts";
import { fromUuid } from "../../client/uuid.ts";
import { sanitise } from "../../common/sanitise.ts";
import { FormElement } from "./form-element.ts";

/**
 * `<prose-mirror>`, on the browser's own editing and with no menu but Save. With `toggled` it shows its children until
 * it is opened. As in Foundry, a redraw replaces it, and what was not saved is lost.
 */
export class Editor extends FormElement<string> {
  readonly #content = el("div", { class: "editor-content" });
  readonly #toggle = button("Edit", () => (this.open = true), { class: "toggle" });
  readonly #menu = el(
    "menu",
    { class: "editor-menu" },
    button("Save", () => this.save(), { "data-action": "save" }),
  );
  /** Nodes, not markup, since a detached window could not make custom elements of it again. */
  #enriched: Node[] = [];
  /** The text as it was when editing began, in the form that the browser gave it. */
  #opened: string | undefined;

  get open(): boolean {
    return this.#opened !== undefined;
  }

  /** It is documented only to toggle (#12061), so closing this way saves nothing. */
  set open(open: boolean) {
    if (open === this.open || this.disabled) return;
    if (open) {
      this.#begin();
      this.#content.focus();
    } else {
      this.#opened = undefined;
      this.refresh();
    }
    this.dispatchEvent(new Event(open ? "open" : "close"));
  }

  /** While it is open, a form that is submitted takes what has been typed so far. */
  override get value(): string {
    return this.isDirty() ? this.#content.innerHTML : super.value;
  }

  override set value(html: string) {
    super.value = html;
  }

  isDirty(): boolean {
    return this.open && this.#content.innerHTML !== this.#opened;
  }

  save(): void {
    if (!this.dispatchEvent(new Event("save", { bubbles: true, cancelable: true }))) return;
    const typed = this.isDirty() && this.#content.innerHTML;
    const closes = this.hasAttribute("toggled");
    this.#opened = closes ? undefined : this.#content.innerHTML;
    if (typed === false) this.refresh();
    else {
      this.#enriched = [...this.#content.childNodes];
      this.value = typed;
    }
    if (closes) this.dispatchEvent(new Event("close"));
  }

  protected parse(attribute: string): string {
    return attribute;
  }

  protected draw(): Node[] {
    this.#enriched = [...this.childNodes];
    this.classList.add("editor", "prosemirror");
    this.#content.addEventListener("drop", (event) => void this.#drop(event));
    this.#content.addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.save();
    });
    if (!this.hasAttribute("toggled")) this.#begin();
    return [this.#menu, this.#toggle, this.#content];
  }

  protected refresh(): void {
    const editing = this.open && !this.disabled;
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    [this.#menu.hidden, this.#toggle.hidden] = [!editing, this.open || this.disabled];
    this.#content.classList.toggle("ProseMirror", editing);
    this.#content.contentEditable = String(editing);
    if (!this.open) this.#content.replaceChildren(...this.#enriched);
  }

  #begin(): void {
    document.execCommand("defaultParagraphSeparator", false, "p");
    const stored = fromHTML(sanitise(super.value));
    // ProseMirror keeps all text in blocks.
    const isBlocks = /^\s*<(p|h\d|[uo]l|div|section|table|blockquote|pre|hr)\b/.test(super.value);
    this.#content.replaceChildren(isBlocks ? stored : el("p", {}, stored.hasChildNodes() ? stored : el("br")));
    this.#opened = this.#content.innerHTML;
    this.refresh();
  }

  /** A dropped document becomes a link. The event goes on to the sheet, which has to ignore it. */
  async #drop(event: DragEvent): Promise<void> {
    const { uuid } = TextEditor.getDragEventData(event);
    if (!this.open || !uuid) return;
    event.preventDefault();
    const link = (await fromUuid(uuid))?.link ?? "";
    const block = this.#content.lastElementChild ?? this.#content;
    block.querySelector(":scope > br:only-child")?.remove();
    block.append(link);
  }
}
