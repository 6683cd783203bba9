// A dialog while it is open, in a window of its own or inside another. Its builder is run again at each keystroke and at
// each change in the world, and its command is previewed, so its prices follow the table.

import { perform } from "../../commands/perform";
import { readState } from "../../commands/read";
import { t, warn } from "../../i18n/translate";
import { type Button, ownButton } from "./buttons";
import { type DialogSpec, Form, type Section } from "./form";
import { type Answer, answerOf, closest, inputOf } from "./inputs";
import { changesSoFar, HISTORY, isOnlyHistory, type Topics } from "./invalidation";
import { type Preview, previewOf } from "./preview";

/** A dialog is a function that asks a `Form` its questions, and says what its button does. */
export type DialogBuilder<About> = (form: Form, about: About) => DialogSpec | Promise<DialogSpec>;

/** What one run of a builder gives. */
interface Built {
  form: Form;
  spec: DialogSpec;
}

/** The context of `shared/dialog-fields`, `shared/dialog-preview` and `shared/dialog-footer`. */
export interface DialogContext {
  spec: DialogSpec;
  sections: Section[];
  preview: Preview;
  /** The answers to "Throw away what you have typed?", while that is being asked. */
  closingButtons: Button[];
}

/** What a dialog is drawn in. */
export interface DialogFrame {
  /** The element that holds its fields and its button. */
  root(): HTMLElement | null;
  redraw(): Promise<unknown>;
  /** Takes it off the screen, and asks nothing. */
  remove(): Promise<unknown>;
}

const TYPED_TEXT = "textarea, [data-kind=text] input";
/** Where the focus starts: on the first of these that the dialog has. */
const FIRST_FOCUS = ["[data-kind=text] input:not([data-aside]), textarea", "[type=submit]", ".idle-fields"];

export class OpenDialog {
  /** Runs the builder for the first time, so that a frame can be chosen and sized by what it gives. */
  static async begin<About extends object>(
    name: string,
    builder: DialogBuilder<About>,
    about: About,
  ): Promise<OpenDialog> {
    const answers = new Map<string, Answer>();
    const build = async (): Promise<Built> => {
      const form = new Form(readState([...Object.values(about), ...answers.values()]), answers);
      return { form, spec: await builder(form, about) };
    };
    const changesBefore = changesSoFar();
    const dialog = new OpenDialog(name, answers, build, await build());
    dialog.#firstBuiltAfter = changesBefore;
    return dialog;
  }

  readonly name: string;
  readonly #answers: Map<string, Answer>;
  readonly #build: () => Promise<Built>;
  #built: Built;
  /** Its first build serves for its first drawing too, if the world has not changed between them. */
  #firstBuiltAfter: number | undefined;
  /** The price on show. */
  #quote: string | undefined;
  /** What each text field held before it was first typed in. */
  readonly #untyped = new Map<string, string>();
  /** What is to happen if the user agrees to lose what they have typed. It is set while they are being asked. */
  #afterDiscarding: (() => unknown) | undefined;
  #submitting = false;

  private constructor(name: string, answers: Map<string, Answer>, build: () => Promise<Built>, first: Built) {
    this.name = name;
    this.#answers = answers;
    this.#build = build;
    this.#built = first;
  }

  /** As it was last built. */
  get spec(): DialogSpec {
    return this.#built.spec;
  }

  async context(): Promise<DialogContext> {
    const isFresh = this.#firstBuiltAfter === changesSoFar();
    this.#firstBuiltAfter = undefined;
    if (!isFresh) this.#built = await this.#build();
    const { form, spec } = this.#built;
    const preview = previewOf(form.state, spec);
    this.#quote = preview.quote;
    const closingButtons = [
      ownButton(t("IDLE.Closing.keep"), "act", "keepTyping", { look: "primary", key: "keepTyping" }),
      ownButton(t("IDLE.Closing.discard"), "act", "discardTyping", { look: "danger" }),
    ];
    return { spec, sections: form.sections, preview, closingButtons: this.#afterDiscarding ? closingButtons : [] };
  }

  follows(topics: Topics): boolean {
    return !this.#submitting && (this.spec.followsHistory ? topics.has(HISTORY) : !isOnlyHistory(topics));
  }

  takeFocus(frame: DialogFrame): void {
    const root = frame.root();
    // A list that is being arrowed through keeps the focus.
    if (!root || root.ownerDocument.activeElement?.matches("select")) return;
    const controls = FIRST_FOCUS.map((selector) => root.querySelector<HTMLElement>(selector));
    controls.find(Boolean)?.focus({ preventScroll: true });
  }

  /** Takes the dialog away and then runs `next`. If that would lose typed text, it asks first. */
  async close(frame: DialogFrame, next: () => unknown = () => undefined): Promise<void> {
    if (!this.#holdsTypedText()) {
      await frame.remove();
      await next();
      return;
    }
    this.#afterDiscarding = next;
    await frame.redraw();
    frame.root()?.querySelector<HTMLElement>("[data-key=keepTyping]")?.focus();
  }

  async submit(frame: DialogFrame): Promise<void> {
    if (this.#submitting || this.#afterDiscarding) return;
    this.#submitting = true;
    frame.root()?.setAttribute("aria-busy", "true");
    try {
      const { spec } = await this.#build();
      if (spec.fault) return warn(spec.fault);
      if (!spec.submit || !(await this.#performCommand(spec))) return;
      await spec.after?.();
      await frame.remove();
    } finally {
      this.#submitting = false;
      // It ignores changes in the world while it submits, and may have missed some.
      frame.root()?.removeAttribute("aria-busy");
      void frame.redraw();
    }
  }

  /** Runs one of its own buttons. */
  async act(frame: DialogFrame, name: string): Promise<void> {
    if (name === "keepTyping") return this.#keepTyping(frame);
    if (name === "discardTyping") {
      this.#untyped.clear();
      return this.close(frame, this.#afterDiscarding);
    }
    const { spec } = await this.#build();
    await spec.acts?.[name]?.();
    await frame.redraw();
  }

  onInput(frame: DialogFrame, event: Event): void {
    const input = inputOf(event);
    if (!input?.name) return;
    if ("defaultValue" in input && input.matches(TYPED_TEXT) && !this.#untyped.has(input.name)) {
      this.#untyped.set(input.name, input.defaultValue);
    }
    this.#answers.set(input.name, answerOf(input));
    this.#afterDiscarding = undefined;
    void frame.redraw();
  }

  onDrop(frame: DialogFrame, event: DragEvent): void {
    this.spec.onDrop?.(event);
    void frame.redraw();
  }

  onKey(frame: DialogFrame, event: KeyboardEvent): void {
    this.spec.onKey?.(event);
    if (event.isComposing) return;
    if (event.key === "Escape") {
      // Core ignores Escape while a field has the focus, and otherwise closes every window.
      event.stopPropagation();
      void (this.#afterDiscarding ? this.#keepTyping(frame) : this.close(frame));
    } else if (event.key === "Enter" && this.spec.long && closest(event, "input")) {
      event.preventDefault();
      const fields = [...(frame.root()?.querySelectorAll<HTMLElement>("input[type=text], textarea") ?? [])];
      const index = fields.findIndex((field) => field === event.target);
      if (index >= 0) fields[index + 1]?.focus();
    }
  }

  #holdsTypedText(): boolean {
    return [...this.#untyped].some(([name, before]) => {
      const typed = String(this.#answers.get(name) ?? "").trim();
      return typed !== "" && typed !== before.trim();
    });
  }

  async #keepTyping(frame: DialogFrame): Promise<void> {
    this.#afterDiscarding = undefined;
    await frame.redraw();
    this.takeFocus(frame);
  }

  /** Gives false if the command was refused. */
  async #performCommand({ command, once }: DialogSpec): Promise<boolean> {
    if (!command) return true;
    // The price on show is held to only if it is this command's. The user may have changed the form since it was drawn.
    const isShown = JSON.stringify(command) === JSON.stringify(this.spec.command);
    const result = await perform(command, isShown ? { once, shown: this.#quote } : { once });
    return result.ok;
  }
}
