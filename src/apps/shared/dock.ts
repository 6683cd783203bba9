// Dialogs that are drawn inside the window from which they were opened. One that is opened from another lies on top of it.

import { t } from "../../i18n/translate";
import { type Button, ownButton } from "./buttons";
import { closest } from "./inputs";
import type { Topics } from "./invalidation";
import { holdFocus } from "./keep-focus";
import { type DialogContext, type DialogFrame, OpenDialog } from "./open-dialog";

/** A dialog that is wider than this gets a window of its own all the same. */
const WIDEST = 700;

/** The window that a dock is in. Its template draws the dock's context in an element of the class `idle-dock`. */
interface DockHost {
  element(): HTMLElement | null;
  redraw(): Promise<unknown>;
}

export interface DockContext extends DialogContext {
  name: string;
  leave: Button;
}

export class Dock {
  readonly #host: DockHost;
  #open: { dialog: OpenDialog; frame: DialogFrame }[] = [];

  constructor(host: DockHost) {
    this.#host = host;
  }

  fits({ spec }: OpenDialog): boolean {
    return (spec.width ?? 0) <= WIDEST;
  }

  async open(dialog: OpenDialog): Promise<void> {
    const element = this.#host.element();
    const restoreFocus = element && holdFocus(element);
    const frame: DialogFrame = {
      root: () => this.#host.element()?.querySelector<HTMLElement>(".idle-dock") ?? null,
      redraw: () => this.#host.redraw(),
      remove: async () => {
        this.#open = this.#open.filter((each) => each.dialog !== dialog);
        await this.#host.redraw();
        restoreFocus?.();
      },
    };

    const show = async (): Promise<void> => {
      this.#open.push({ dialog, frame });
      await this.#host.redraw();
      dialog.takeFocus(frame);
    };
    const isRepeat = this.#open.some((each) => each.dialog.name === dialog.name);
    await (isRepeat ? this.closeAll(show) : show());
  }

  async context(): Promise<DockContext | undefined> {
    const dialog = this.#open.at(-1)?.dialog;
    if (!dialog) return undefined;
    const leave = ownButton(t("IDLE.Do.back"), "leaveDialog", "", {
      look: "icon",
      icon: "cross",
      tip: t("IDLE.Do.back"),
    });
    return { ...(await dialog.context()), name: dialog.name, leave };
  }

  holds(event: Event): boolean {
    return !!closest(event, ".idle-dock");
  }

  follows(topics: Topics): boolean {
    return !!this.#open.at(-1)?.dialog.follows(topics);
  }

  async submit(): Promise<void> {
    const top = this.#open.at(-1);
    await top?.dialog.submit(top.frame);
  }

  async act(name: string): Promise<void> {
    const top = this.#open.at(-1);
    await top?.dialog.act(top.frame, name);
  }

  onInput(event: Event): void {
    const top = this.#open.at(-1);
    top?.dialog.onInput(top.frame, event);
  }

  get takesDrops(): boolean {
    return !!this.#open.at(-1)?.dialog.spec.onDrop;
  }

  onDrop(event: DragEvent): void {
    const top = this.#open.at(-1);
    top?.dialog.onDrop(top.frame, event);
  }

  onKey(event: KeyboardEvent): void {
    const top = this.#open.at(-1);
    top?.dialog.onKey(top.frame, event);
  }

  async close(): Promise<void> {
    const top = this.#open.at(-1);
    await top?.dialog.close(top.frame);
  }

  /** Runs `next` once all are shut. It stops at any that holds typed text, until its user has answered. */
  async closeAll(next: () => unknown): Promise<void> {
    const top = this.#open.at(-1);
    await (top ? top.dialog.close(top.frame, () => this.closeAll(next)) : next());
  }
}

const docks = new WeakMap<Element, Dock>();

/** Has the dialogs that are opened from this window drawn in its dock. Gives what to call to stop that. */
export function takeDialogs(window: Element, dock: Dock): () => void {
  docks.set(window, dock);
  return () => void docks.delete(window);
}

export function dockIn(window: Element | undefined): Dock | undefined {
  return window && docks.get(window);
}
