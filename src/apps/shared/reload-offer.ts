// A tab whose connection was cut has missed writes for good, and is "stale". This offers to reload it.

import { isStale, type Occasion, onStale } from "../../commands/connection";
import { leadingGm } from "../../commands/election";
import { runningStack } from "../../data/day-stack/model";
import { PACKAGE, packageTitle } from "../../data/shared/package";
import type { Feature } from "../../feature";
import { t } from "../../i18n/translate";
import { scaledToFont } from "./screen";

import Api = foundry.applications.api;

const WIDTH = 380;
const TOP = 72;

function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * It is not a `DialogV2`, since that takes the focus: Enter at the end of a chat message would reload the page. It has no
 * template, which could not be fetched while the line is down.
 */
class ReloadOffer extends Api.ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: `${PACKAGE}-reload`,
    // Core leaves Tab and Space alone in a form.
    tag: "form",
    window: { contentClasses: ["standard-form"], minimizable: false },
    form: { handler: async (): Promise<void> => location.reload() },
  };

  override get title(): string {
    return t("IDLE.Reload.title", { name: packageTitle() });
  }

  protected override async _renderHTML(): Promise<Node[]> {
    const why = t(game.user.isGM ? "IDLE.Reload.gm" : "IDLE.Reload.player");
    const button = createElement("button", { type: "submit" }, t("IDLE.Reload.now"));
    return [createElement("p", { role: "alert" }, why), createElement("footer", { className: "form-footer" }, button)];
  }

  protected override _replaceHTML(parts: Node[], content: HTMLElement): void {
    content.replaceChildren(...parts);
  }
}

/** Whether play depends on this tab, though nothing has been pressed in it. */
function isTabNeeded(alsoBetweenAdventures: boolean): boolean {
  return !!runningStack() || (alsoBetweenAdventures && game.user.isGM && !leadingGm());
}

/** During `ready`. Unless a command fails for it, the offer is made once, and never while a reload could not work. */
function offerReloads(alsoBetweenAdventures: boolean): void {
  let offer: ReloadOffer | undefined;
  const consider = async (occasion: Occasion): Promise<void> => {
    const isFirstNeed = !offer && (occasion === "pressed" || isTabNeeded(alsoBetweenAdventures));
    const shouldOffer = occasion === "refused" || isFirstNeed;
    if (!shouldOffer || !isStale() || !game.socket.connected) return;
    offer ??= new ReloadOffer({ position: { width: Math.min(scaledToFont(WIDTH), innerWidth), top: TOP } });
    await offer.render({ force: true });
    if (occasion === "refused") offer.element?.querySelector<HTMLElement>("[type=submit]")?.focus();
  };
  onStale((occasion) => void consider(occasion));
  // An adventure may be started later.
  for (const hook of ["createCombat", "createJournalEntry"] as const) Hooks.on(hook, () => void consider("noticed"));
}

/** `alsoBetweenAdventures` is for a package whose players need a leading GM even when no adventure is running. */
export function reloadOffers({ alsoBetweenAdventures }: { alsoBetweenAdventures: boolean }): Feature {
  return { ready: () => offerReloads(alsoBetweenAdventures) };
}
