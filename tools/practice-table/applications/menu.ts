import { game, host } from "../client/state.ts";
import { button, closest, el } from "./dom.ts";

export type MenuEntry = [label: string, run: (event: MouseEvent) => unknown];

export function openMenu(anchor: HTMLElement, entries: MenuEntry[]): void {
  if (!entries.length) return;
  const page = anchor.ownerDocument;
  const menu = el("div", { id: "context-menu", popover: "auto" });
  const buttons = entries.map(([label, run], index) => {
    const choose = (event: MouseEvent): unknown => {
      menu.hidePopover();
      return run(event);
    };
    return button(label, choose, { autofocus: index === 0 });
  });
  menu.append(...buttons);
  page.querySelector("#context-menu")?.remove();
  page.body.append(menu);
  menu.showPopover();
  const { right, bottom } = anchor.getBoundingClientRect();
  menu.style.left = `${Math.max(0, right - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(bottom, (page.defaultView?.innerHeight ?? 0) - menu.offsetHeight)}px`;
}

type Test = boolean | ((target: HTMLElement) => unknown);

/** Version 13 knows only the first three keys. Version 14 prefers the others. */
export interface ContextEntry {
  name?: string;
  condition?: Test;
  callback?(target: HTMLElement, event: Event): unknown;
  label?: string;
  visible?: Test;
  onClick?(event: Event, target: HTMLElement): unknown;
}

export class ContextMenu {
  static get implementation(): typeof ContextMenu {
    return ContextMenu;
  }

  menuItems: ContextEntry[];

  constructor(container: HTMLElement, selector: string, menuItems: ContextEntry[], { eventName = "contextmenu" } = {}) {
    this.menuItems = menuItems;
    container.addEventListener(eventName, (event) => {
      const target = closest(event, selector);
      if (!target) return;
      event.preventDefault();
      const open = (): void => openMenu(target, this.#entries(target));
      // Where a menu comes with the press, the release would dismiss it at once.
      if (Reflect.get(event, "buttons")) target.ownerDocument.addEventListener("pointerup", open, { once: true });
      else open();
    });
  }

  #entries(target: HTMLElement): MenuEntry[] {
    return this.menuItems.flatMap((item): MenuEntry[] => {
      const newer: ContextEntry = host.generation === 13 ? {} : item;
      const test = newer.visible ?? item.condition ?? true;
      if (!(typeof test === "function" ? test(target) : test)) return [];
      const run = (event: Event): unknown =>
        newer.onClick ? newer.onClick(event, target) : item.callback?.(target, event);
      return [[game.i18n.localize(String(newer.label ?? item.name)), run]];
    });
  }
}
