import type { TRACKER_TAB } from "../../data/shared/package";

const SLIDE_MS = 300;

/** Brings a sidebar tab into view, and waits if the sidebar has to slide open for that. */
export async function showTab(tab: "chat" | "combat" | typeof TRACKER_TAB): Promise<void> {
  const { expanded } = ui.sidebar;
  Reflect.get(ui, tab).activate();
  ui.sidebar.expand();
  if (!expanded) await new Promise((resolve) => setTimeout(resolve, SLIDE_MS));
}
