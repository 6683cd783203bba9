import { classOf } from "../client/data-model.ts";
import { deepClone, type Data } from "../common/objects.ts";
import type { ApplicationV2 } from "./application.ts";
import { el, fromHTML } from "./dom.ts";
import type { RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

export interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
  id?: string;
  /** Its elements, however many, become the whole of the window's content. */
  root?: boolean;
}

interface PartState {
  focus?: string;
  details?: [key: string, open: boolean][];
  scrollPositions?: [selector: string, top: number, left: number][];
}

const within = (part: HTMLElement, selector: string): Element | null =>
  selector ? part.querySelector(selector) : part;

export function HandlebarsApplicationMixin(
  Base: typeof ApplicationV2,
): typeof ApplicationV2 & { PARTS: Record<string, Part> } {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    readonly parts: Record<string, HTMLElement> = {};
    #descriptors: Record<string, Part> = {};

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone(classOf<typeof HandlebarsApplication>(this).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      await loadTemplates(
        Object.values(this.#descriptors).flatMap((part) => [part.template, ...(part.templates ?? [])]),
      );
    }

    /** Every part is handed the same context object. */
    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`Part "${id}" is not a template part of ${this.constructor.name}.`);
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        // Importing makes custom elements work, even in a detached window, which does not define them.
        const fragment = document.importNode(fromHTML(html), true);
        const [root, ...others] = part.root ? [el("div", {}, fragment)] : fragment.children;
        if (!(root instanceof HTMLElement) || others.length)
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        root.dataset.applicationPart = id;
        root.classList.add(...(part.classes ?? []));
        if (part.id) root.id = `${this.id}-${part.id}`;
        rendered[id] = root;
      }
      return rendered;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, next] of Object.entries(result)) {
        const whole = this.#descriptors[id]?.root;
        const prior = whole ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const placed = whole ? content : next;
        const state: PartState = {};
        if (prior) {
          this._preSyncPartState(id, next, prior, state);
          if (whole) content.replaceChildren(...next.childNodes);
          else prior.replaceWith(next);
          this._syncPartState(id, placed, prior, state);
        } else content.append(next);
        this._attachPartListeners(id, placed, options);
        this.parts[id] = placed;
      }
    }

    /** As weak as Foundry's: focus is found again only by id or name, and neither typed text nor the caret is kept. */
    _preSyncPartState(id: string, _next: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (name) state.focus = `${focused?.tagName}[name="${CSS.escape(name)}"]`;
      state.details = [...prior.querySelectorAll<HTMLDetailsElement>("details[data-sync]")].map(({ dataset, open }) => [
        String(dataset.sync),
        open,
      ]);
      state.scrollPositions = (this.#descriptors[id]?.scrollable ?? []).map((selector) => {
        const { scrollTop = 0, scrollLeft = 0 } = within(prior, selector) ?? {};
        return [selector, scrollTop, scrollLeft];
      });
    }

    _syncPartState(_id: string, next: HTMLElement, _prior: HTMLElement, state: PartState): void {
      for (const [key, open] of state.details ?? [])
        next.querySelector(`details[data-sync="${CSS.escape(key)}"]`)?.toggleAttribute("open", open);
      if (state.focus) next.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? [])
        if (top || left) within(next, selector)?.scrollTo(left, top);
    }

    _attachPartListeners(_id: string, _element: HTMLElement, _options: RenderOptions): void {}
  };
}
