interface Config {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector: string) => boolean>>;
  callbacks?: Partial<Record<"dragstart" | "dragover" | "drop", (event: DragEvent) => unknown>>;
}

export class DragDrop {
  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  readonly #config: Config;

  constructor(config: Config = {}) {
    this.#config = config;
  }

  /** Binding again replaces the handlers. With no `dropSelector`, the whole element takes drops. */
  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, permissions, callbacks } = this.#config;
    const may = (what: "dragstart" | "drop", selector?: string | null): boolean =>
      permissions?.[what]?.(selector ?? "") ?? true;
    for (const source of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      source.draggable = may("dragstart", dragSelector);
      source.ondragstart = (event): void => {
        if (source.draggable) callbacks?.dragstart?.(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const whole = !dropSelector || root.matches(dropSelector);
    const droppable = may("drop", dropSelector);
    const handler =
      (what: "dragover" | "drop") =>
      (event: DragEvent): void => {
        event.preventDefault();
        callbacks?.[what]?.(event);
      };
    for (const zone of whole ? [root] : root.querySelectorAll<HTMLElement>(dropSelector)) {
      zone.ondragover = droppable ? handler("dragover") : null;
      zone.ondrop = droppable ? handler("drop") : null;
    }
    return this;
  }
}
