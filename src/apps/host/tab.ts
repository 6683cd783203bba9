import { langKey } from "../../data/shared/package";
import type { Feature } from "../../feature";
import { TRACKER_ICON, TrackerMixin } from "../day-stack/tracking";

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

/** The module's own sidebar tab. For most of a host's game it is out of sight, and then it costs nothing. */
class DayStackTab<
  RenderContext extends AbstractSidebarTab.RenderContext = AbstractSidebarTab.RenderContext,
  Configuration extends AbstractSidebarTab.Configuration = AbstractSidebarTab.Configuration,
  RenderOptions extends AbstractSidebarTab.RenderOptions & Api.HandlebarsApplicationMixin.RenderOptions =
    AbstractSidebarTab.RenderOptions & Api.HandlebarsApplicationMixin.RenderOptions,
> extends TrackerMixin(Api.HandlebarsApplicationMixin(AbstractSidebarTab), { restsWhileHidden: true })<
  RenderContext,
  Configuration,
  RenderOptions
> {
  static override tabName = TRACKER_TAB;
}

/** It goes straight after Combat. The tabs are in the order of their keys, so the later ones are taken out and put back. */
function registerTab(): void {
  const { TABS } = CONFIG.ui.sidebar;
  const later = Object.entries(TABS).slice(Object.keys(TABS).indexOf("combat") + 1);
  for (const [name] of later) delete TABS[name];
  Object.assign(
    TABS,
    { [TRACKER_TAB]: { tooltip: langKey("IDLE.Stack.name"), icon: TRACKER_ICON } },
    Object.fromEntries(later),
  );
  Object.assign(CONFIG.ui, { [TRACKER_TAB]: DayStackTab });
}

export const OWN_TAB: Feature = { trackerTab: TRACKER_TAB, init: registerTab };
