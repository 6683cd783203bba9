import { classOf } from "../client/data-model.ts";
import { notifications } from "../client/notifications.ts";
import { game, host } from "../client/state.ts";
import { asData, type Data } from "../common/objects.ts";
import { escapeHTML, messageOf } from "../common/text.ts";
import { detached, moved, openWindow, pageOf } from "./detached.ts";
import { closest, isTag } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import { followPointer } from "./frame.ts";
import { openMenu, type MenuEntry } from "./menu.ts";
import { BASE_OPTIONS, type Options, type RenderOptions } from "./options.ts";
import { describeTabs, showTab, type TabsConfig } from "./tabs.ts";
import { ApplicationWindow } from "./window.ts";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

/** Every open application, by id. */
export const instances = new Map<string, ApplicationV2>();

export class ApplicationV2 extends ApplicationWindow {
  static DEFAULT_OPTIONS: Data = BASE_OPTIONS;
  static TABS: Record<string, TabsConfig> = {};
  static RENDER_STATES = STATES;

  tabGroups: Record<string, string | null> = {};
  #state = STATES.NONE;
  #element: HTMLElement | null = null;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    super(options);
    for (const [group, { initial }] of Object.entries(new.target.TABS)) this.tabGroups[group] = initial ?? null;
  }

  get element(): HTMLElement {
    // Typed as Foundry types it: it is null until the first render, and after closing.
    return this.#element as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    return [this.#element, this.window.content].find((element) => isTag(element, "form")) ?? null;
  }

  get state(): number {
    return this.#state;
  }

  /** False for as long as a render is under way. */
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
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
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.callHooks("close{}");
      this.dispatchEvent({ type: "close" });
    });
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

  _configureRenderOptions(options: RenderOptions): void {
    const tabs =
      typeof options.tab === "string" ? { [Object.keys(this.tabGroups)[0] ?? "primary"]: options.tab } : options.tab;
    Object.assign(this.tabGroups, asData(tabs));
    if (!options.isFirstRender) return;
    options.position = { ...this.position, ...options.position };
    if (this.hasFrame)
      options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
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
    const page = pageOf(this.window.windowId);
    const existing = page.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else page.body.append(element);
  }

  _tearDown(_options: Data): void {
    this.#element?.remove();
    this.#element = null;
    instances.delete(this.id);
    moved(this, this.window.windowId, undefined);
    delete this.window.windowId;
  }

  _attachFrameListeners(): void {
    const frame = this.element;
    frame.addEventListener("click", (event) => this.#onClick(event));
    frame.addEventListener("auxclick", (event) => this.#onClick(event));
    frame.addEventListener("pointerdown", (event) => {
      this.bringToFront();
      followPointer(frame, event, this.options.position, (position) => this.setPosition(position));
    });
    this.window.header?.addEventListener("dblclick", (event) => {
      if (!closest(event, "button")) void (this.minimized ? this.maximize() : this.minimize());
    });
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  _onChangeForm(config: Options["form"], event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  /** A handler's error is shown, and keeps the window open. */
  async _onSubmitForm({ handler, closeOnSubmit }: Options["form"], event: Event): Promise<void> {
    event.preventDefault();
    try {
      if (this.form) await handler?.call(this, event, this.form, new FormDataExtended(this.form));
    } catch (error) {
      return void notifications.error(escapeHTML(messageOf(error)));
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async _postRender(_context: Data, options: RenderOptions): Promise<void> {
    if (options.isFirstRender) this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  _canRender(_options: RenderOptions): false | void {}
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}
  _onDetach(_from: Document, _to: Document): void {}
  _onAttach(_from: Document, _to: Document): void {}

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
    this.callHooks("preRender{}", context, options);

    this.#state = STATES.RENDERING;
    try {
      if (!this.#element) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      this._replaceHTML(await this._renderHTML(context, options), this.window.content ?? this.#element, options);
      if (host.generation > 13) await this.#move(options);
    } catch (error) {
      this.#state = first ? STATES.ERROR : STATES.RENDERED;
      throw error;
    }
    if (first) this._insertElement(this.#element);
    instances.set(this.id, this);
    this._updateFrame(options);
    this.#state = STATES.RENDERED;

    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.callHooks("render{}", this.#element, context, options);
    this.dispatchEvent({ type: "render" });
    await this._postRender(context, options);
    if (options.position || this.position.height === "auto") this.setPosition(options.position);
    if (options.force) await this.maximize().then(() => this.bringToFront());
  }

  /** `detached: true` asks for a window of its own, `false` for the main one, and `windowId` for one that is open. */
  async #move({ window: { detached: apart, windowId } = {}, isFirstRender }: RenderOptions): Promise<void> {
    const from = this.window.windowId;
    if (apart === undefined ? windowId === undefined || windowId === from : apart === Boolean(from)) return;
    const to = apart ? await openWindow(this.position) : apart === false ? undefined : windowId;
    this.window.windowId = detached.windows.has(to ?? "") ? to : undefined;
    this.element.classList.toggle("fills-window", apart === true);
    this.position = { ...this.position, left: undefined, top: undefined };
    if (!isFirstRender) {
      this._insertElement(this.element);
      this.setPosition();
      this[to ? "_onDetach" : "_onAttach"](pageOf(from), pageOf(to));
    }
    moved(this, from, to);
    this.dispatchEvent({ type: "move" });
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    if (target) this.#act(target.dataset.action ?? "", event, target);
  }

  #act(action: string, event: MouseEvent, target: HTMLElement): void {
    const { tab = "", group = "" } = target.dataset;
    const entry = this.options.actions[action];
    const { handler, buttons } = typeof entry === "function" ? { handler: entry, buttons: [0] } : (entry ?? {});
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else if (action === "toggleControls") openMenu(target, this.#controls(target));
    else if (host.generation > 13 && /^(de|at)tach$/.test(action))
      void this.render({ window: { detached: action === "detach" } });
    else if (!handler) this._onClickAction(event, target);
    else if (buttons?.includes(event.button)) handler.call(this, event, target);
  }

  #controls(target: HTMLElement): MenuEntry[] {
    return [...this._headerControlButtons()].map((control) => [
      game.i18n.localize(control.label),
      (event) => (control.onClick ? control.onClick(event, target) : this.#act(control.action, event, target)),
    ]);
  }
}
