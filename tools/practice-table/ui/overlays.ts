// Notifications and tooltips: what floats over everything else.
import { closest, el, fromHTML } from "../applications/dom.ts";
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
  const { tooltipText, tooltip: key = "", tooltipHtml: html = game.i18n.localize(key) } = target.dataset;
  const content = tooltipText ?? (html ? fromHTML(sanitise(html)) : target.ariaLabel);
  if (!content || !target.isConnected) return;
  if (tooltip.ownerDocument !== target.ownerDocument) target.ownerDocument.body.append(tooltip);
  tooltip.replaceChildren(content);
  Object.assign(tooltip, { hidden: false }).style.left = "0";
  const { left, width, top, bottom } = target.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = tooltip;
  const { innerWidth, innerHeight } = target.ownerDocument.defaultView ?? window;
  tooltip.style.left = `${Math.max(4, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth - 4))}px`;
  tooltip.style.top = `${bottom + offsetHeight + 10 > innerHeight ? top - offsetHeight - 6 : bottom + 6}px`;
}

interface TooltipManager {
  activate(target: HTMLElement): void;
  deactivate(): void;
}

/** `data-tooltip-text` is plain text; `data-tooltip` is localised and is HTML. Only the pointer shows them. */
export function listenForTooltips(tooltip: HTMLElement, page: Document): TooltipManager {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let current: HTMLElement | null = null;
  const point = (target: HTMLElement | null): void => {
    if (target === current) return;
    current = target;
    clearTimeout(timer);
    tooltip.hidden = true;
    if (target) timer = setTimeout(() => showTooltip(tooltip, target), TOOLTIP_DELAY_MS);
  };
  page.addEventListener("pointerover", (event) =>
    point(closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]")),
  );
  for (const name of ["pointerdown", "keydown"]) page.addEventListener(name, () => point(null));
  return {
    activate: (target) => showTooltip(tooltip, target),
    deactivate: () => void (tooltip.hidden = true),
  };
}
