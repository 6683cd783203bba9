import { classOf } from "../client/data-model.ts";
import { Hooks } from "../client/hooks.ts";
import { game } from "../client/state.ts";
import type { Data } from "../common/objects.ts";
import { closest } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import { buildFrame, followPointer, place, raise } from "./frame.ts";
import { BASE_OPTIONS, inheritOptions, lineage, type Options, type Position, type RenderOptions } from "./options.ts";
import { describeTabs, showTab, type TabsConfig } from "./tabs.ts";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

/** Every open application, by id. */
export const instances = new Map<string, ApplicationV2>();
let lastId = 0;

export class ApplicationV2 {
  static DEFAULT_OPTIONS: Data = BASE_OPTIONS;
  static TABS: Record<string, TabsConfig> = {};
  static RENDER_STATES = STATES;

  readonly options: Options;
  position: Position;
  tabGroups: Record<string, string | null> = {};
  #state = STATES.NONE;
  #element: HTMLElement | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    for (const [group, { initial }] of Object.entries(new.target.TABS)) this.tabGroups[group] = initial ?? null;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }

  get element(): HTMLElement {
    // Typed as Foundry types it: it is undefined until the first render, and after closing.
    return this.#element as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }

  get state(): number {
    return this.#state;
  }

  /** False for as long as a render is under way. */
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  /** Renders and closes take turns. Without `force`, an application that is not open stays shut. */
  render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    return this.#inTurn(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  close(options: Data = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this.#element.remove();
      this.#element = undefined;
      instances.delete(this.id);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.#callHooks("close");
    });
  }

  bringToFront(): void {
    if (this.options.window.positioned) raise(this.element);
  }

  setPosition(position: Position = {}): Position {
    if (this.options.window.positioned) this.position = place(this.element, { ...this.position, ...position });
    return this.position;
  }

  changeTab(tab: string, group: string, { force = false } = {}): void {
    if (this.tabGroups[group] === tab && !force) return;
    showTab(this.element, tab, group);
    this.tabGroups[group] = tab;
  }

  async submit(options: Data = {}): Promise<unknown> {
    const { form } = this;
    if (!form || !this.options.form.handler) throw new Error(`${this.constructor.name} has no form to submit.`);
    return this.options.form.handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  _initializeApplicationOptions(options: Data): Options {
    return { ...inheritOptions(this.constructor, options), uniqueId: String(++lastId) };
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender && this.hasFrame) options.window = { title: this.title, ...options.window };
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys(classOf<typeof ApplicationV2>(this).TABS);
    return group && !others.length ? { tabs: this._prepareTabs(group) } : {};
  }

  _getTabsConfig(group: string): TabsConfig | null {
    return classOf<typeof ApplicationV2>(this).TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Data> {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return describeTabs(group, config, (this.tabGroups[group] ??= config.initial ?? null));
  }

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} is not renderable: it implements no _renderHTML.`);
  }

  /** The table's own windows hand over a list of nodes. */
  _replaceHTML(result: unknown, content: HTMLElement, _options: RenderOptions): void {
    content.replaceChildren(...[result].flat().filter((node) => node instanceof Node));
  }

  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  _onChangeForm(config: Options["form"], event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: Options["form"], event: Event): Promise<void> {
    event.preventDefault();
    if (this.form) await handler?.call(this, event, this.form, new FormDataExtended(this.form));
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _canRender(_options: RenderOptions): false | void {}
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  #inTurn(task: () => Promise<void>): Promise<this> {
    const done = this.#turn.then(task);
    this.#turn = done.catch(() => undefined);
    return done.then(() => this);
  }

  async #render(options: RenderOptions): Promise<void> {
    const first = (options.isFirstRender = this.#state <= STATES.NONE);
    if ((first && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);

    this.#state = STATES.RENDERING;
    const element = (this.#element ??= this.#frame());
    try {
      const content = element.querySelector<HTMLElement>(":scope > .window-content") ?? element;
      this._replaceHTML(await this._renderHTML(context, options), content, options);
    } catch (error) {
      this.#state = first ? STATES.ERROR : STATES.RENDERED;
      throw error;
    }
    if (first) this._insertElement(element);
    instances.set(this.id, this);
    const heading = element.querySelector(":scope > header > .window-title");
    if (heading && options.window?.title !== undefined) heading.textContent = options.window.title;
    this.#state = STATES.RENDERED;
    if (first || options.position || this.position.height === "auto") this.setPosition(options.position);
    if (options.force) this.bringToFront();

    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", element, context, options);
  }

  #frame(): HTMLElement {
    const frame = buildFrame(this.id, this.options);
    frame.addEventListener("click", (event) => this.#onClick(event));
    frame.addEventListener("auxclick", (event) => this.#onClick(event));
    frame.addEventListener("pointerdown", (event) => {
      this.bringToFront();
      followPointer(frame, event, this.options.position, (position) => this.setPosition(position));
    });
    if (frame instanceof HTMLFormElement) {
      frame.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
      frame.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
    }
    return frame;
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const entry = this.options.actions[action];
    const { handler, buttons } = typeof entry === "function" ? { handler: entry, buttons: [0] } : (entry ?? {});
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else if (!handler) this._onClickAction(event, target);
    else if (buttons?.includes(event.button)) handler.call(this, event, target);
  }

  #callHooks(verb: string, ...args: unknown[]): void {
    for (const { name } of lineage(this.constructor)) Hooks.callAll(`${verb}${name}`, this, ...args);
  }
}
