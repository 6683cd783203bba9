// Notifications, tooltips and menus: what floats over everything else.
import { button, closest, el, fromHTML } from "../applications/dom.ts";
import { game } from "../client/state.ts";
import { sanitise } from "../common/sanitise.ts";

const NOTIFICATION_MS = 5000;
const TOOLTIP_DELAY_MS = 500;

export function notify(level: string, html: string, permanent: boolean): void {
  const notice: HTMLElement = el(
    "li",
    { class: `notification ${level}`, onclick: () => notice.remove() },
    el("p", {}, fromHTML(html)),
  );
  document.querySelector("#notifications")?.append(notice);
  if (!permanent) setTimeout(() => notice.remove(), NOTIFICATION_MS);
}

function showTooltip(tooltip: HTMLElement, target: HTMLElement): void {
  const { tooltipText, tooltip: key } = target.dataset;
  const content = tooltipText ?? (key ? fromHTML(sanitise(game.i18n.localize(key))) : target.ariaLabel);
  if (!content || !target.isConnected) return;
  tooltip.replaceChildren(content);
  Object.assign(tooltip, { hidden: false }).style.left = "0";
  const { left, width, top, bottom } = target.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = tooltip;
  tooltip.style.left = `${Math.max(4, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth - 4))}px`;
  tooltip.style.top = `${bottom + offsetHeight + 10 > innerHeight ? top - offsetHeight - 6 : bottom + 6}px`;
}

interface TooltipManager {
  activate(target: HTMLElement): void;
  deactivate(): void;
}

/** `data-tooltip-text` is plain text; `data-tooltip` is localised and is HTML. Only the pointer shows them. */
export function listenForTooltips(tooltip: HTMLElement): TooltipManager {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let current: HTMLElement | null = null;
  const point = (target: HTMLElement | null): void => {
    if (target === current) return;
    current = target;
    clearTimeout(timer);
    tooltip.hidden = true;
    if (target) timer = setTimeout(() => showTooltip(tooltip, target), TOOLTIP_DELAY_MS);
  };
  document.addEventListener("pointerover", (event) => point(closest(event, "[data-tooltip], [data-tooltip-text]")));
  for (const name of ["pointerdown", "keydown"]) document.addEventListener(name, () => point(null));
  return {
    activate: (target) => showTooltip(tooltip, target),
    deactivate: () => void (tooltip.hidden = true),
  };
}

export type MenuEntry = [label: string, run: () => unknown];

export function openMenu(anchor: HTMLElement, entries: MenuEntry[]): void {
  if (!entries.length) return;
  const menu = el("div", { id: "context-menu", popover: "auto" });
  const choose = (run: () => unknown): unknown => {
    menu.hidePopover();
    return run();
  };
  menu.append(...entries.map(([label, run], index) => button(label, () => choose(run), { autofocus: index === 0 })));
  document.querySelector("#context-menu")?.remove();
  document.body.append(menu);
  menu.showPopover();
  const { right, bottom } = anchor.getBoundingClientRect();
  menu.style.left = `${Math.max(0, right - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(bottom, innerHeight - menu.offsetHeight)}px`;
}
