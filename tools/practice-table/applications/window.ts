import { Hooks } from "../client/hooks.ts";
import { game, host } from "../client/state.ts";
import type { Data } from "../common/objects.ts";
import { Emitter } from "./emitter.ts";
import { buildFrame, place, raise, type Chrome } from "./frame.ts";
import { ContextMenu, type ContextEntry } from "./menu.ts";
import { inheritOptions, lineage, type Control, type Options, type Position, type RenderOptions } from "./options.ts";

let lastId = 0;

/** The half of an application that is a window: its options, frame, place and menus. `ApplicationV2` renders it. */
export abstract class ApplicationWindow extends Emitter {
  readonly options: Options;
  position: Position;
  readonly #window: Chrome & { windowId?: string } = {};

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  abstract get element(): HTMLElement;

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }

  /** The frame's elements, and on 14 the id of the detached window that it is in. */
  get window(): Chrome & { windowId?: string } {
    return this.#window;
  }

  get classList(): DOMTokenList | undefined {
    return this.element?.classList;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get minimized(): boolean {
    return this.classList?.contains("minimized") ?? false;
  }

  async minimize(): Promise<void> {
    if (this.hasFrame && this.options.window.minimizable) this.classList?.add("minimized");
  }

  async maximize(): Promise<void> {
    this.classList?.remove("minimized");
  }

  bringToFront(): void {
    if (this.options.window.positioned) raise(this.element);
  }

  setPosition(position: Position = {}): Position {
    if (!this.options.window.positioned) return this.position;
    this.position = place(this.element, { ...this.position, ...position });
    this._onPosition(this.position);
    this.dispatchEvent({ type: "position" });
    return this.position;
  }

  _onPosition(_position: Position): void {}

  _initializeApplicationOptions(options: Data): Options {
    return { ...inheritOptions(this.constructor, options), uniqueId: String(++lastId) };
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const { frame, chrome } = buildFrame(this.id, this.options);
    Object.assign(this.#window, chrome);
    return frame;
  }

  _updateFrame({ window = {} }: RenderOptions): void {
    const { title, icon, controls } = this.#window;
    if (title && window.title !== undefined) title.textContent = window.title;
    if (icon && window.icon !== undefined) icon.className = `window-icon ${window.icon}`;
    if (controls && window.controls) controls.hidden = ![...this._headerControlButtons()].length;
  }

  _getHeaderControls(): Control[] {
    const move = this.#window.windowId
      ? { label: "Re-attach", action: "attach" }
      : { label: "Detach", action: "detach" };
    return [...this.options.window.controls, ...(host.generation === 13 ? [] : [move])];
  }

  *_headerControlButtons(): Generator<Control> {
    const controls = this._getHeaderControls();
    this.callHooks("getHeaderControls{}", controls);
    for (const control of controls) {
      const { visible = true } = control;
      if (typeof visible === "function" ? visible.call(this) : visible) yield control;
    }
  }

  _createContextMenu(
    handler: () => ContextEntry[],
    selector: string,
    { container = this.element, hookName = "get{}ContextOptions", ...options } = {},
  ): ContextMenu | null {
    const entries = handler.call(this);
    this.callHooks(hookName, entries);
    return entries.length ? new ContextMenu(container, selector, entries, options) : null;
  }

  /** Once for this class and each of its ancestors, whose name goes in place of `{}`. */
  protected callHooks(pattern: string, ...args: unknown[]): void {
    const hooks = lineage(this.constructor).map(({ name }) => pattern.replace("{}", name));
    for (const hook of new Set(hooks)) Hooks.callAll(hook, this, ...args);
  }
}
