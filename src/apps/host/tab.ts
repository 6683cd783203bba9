import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { langKey } from "../../data/shared/package";
import type { Feature } from "../../feature";
import {
  bindTracker,
  TRACKER_ICON,
  TRACKER_OPTIONS,
  TRACKER_PARTS,
  trackerContext,
  watchTracker,
} from "../day-stack/tracking";
import { replaceKeepingFocus } from "../shared/keep-focus";

import Api = foundry.applications.api;
import AbstractSidebarTab = foundry.applications.sidebar.AbstractSidebarTab;

export const TRACKER_TAB = "dayStack";

declare global {
  namespace CONFIG {
    interface UI {
      dayStack: typeof foundry.applications.api.ApplicationV2;
    }
  }
}

/** The module's own sidebar tab. Its popout is a second instance. */
class DayStackTab<
  RenderContext extends AbstractSidebarTab.RenderContext = AbstractSidebarTab.RenderContext,
  Configuration extends AbstractSidebarTab.Configuration = AbstractSidebarTab.Configuration,
  RenderOptions extends AbstractSidebarTab.RenderOptions & Api.HandlebarsApplicationMixin.RenderOptions =
    AbstractSidebarTab.RenderOptions & Api.HandlebarsApplicationMixin.RenderOptions,
> extends Api.HandlebarsApplicationMixin(AbstractSidebarTab)<RenderContext, Configuration, RenderOptions> {
  static override tabName = TRACKER_TAB;
  static override DEFAULT_OPTIONS = TRACKER_OPTIONS;
  static override PARTS = TRACKER_PARTS;

  protected override async _prepareContext(
    options: DeepPartial<RenderOptions> & { isFirstRender: boolean },
  ): Promise<RenderContext> {
    const own = await trackerContext(this.element);
    return Object.assign(await super._prepareContext(options), own);
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: DeepPartial<RenderOptions>,
  ): void {
    replaceKeepingFocus(parts, content, (changed) => super._replaceHTML(changed, content, options));
  }

  protected override async _onFirstRender(
    context: DeepPartial<RenderContext>,
    options: DeepPartial<RenderOptions>,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    bindTracker(this.element);
  }
}

/** It goes straight after Combat. The order of the keys is the order of the tabs. */
function registerTab(): void {
  const { TABS } = CONFIG.ui.sidebar;
  const later = Object.entries(TABS).slice(Object.keys(TABS).indexOf("combat") + 1);
  for (const [name] of later) Reflect.deleteProperty(TABS, name);
  Object.assign(
    TABS,
    { [TRACKER_TAB]: { tooltip: langKey("IDLE.Stack.name"), icon: TRACKER_ICON } },
    Object.fromEntries(later),
  );
  Object.assign(CONFIG.ui, { [TRACKER_TAB]: DayStackTab });
  watchTracker(() => ui.dayStack);
}

export const OWN_TAB: Feature = { trackerTab: TRACKER_TAB, init: registerTab };
