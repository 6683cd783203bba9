const SLIDE_MS = 300;

/** Brings a sidebar tab into view, and waits if the sidebar has to slide open for that. */
export async function showTab(tab: string): Promise<void> {
  const { expanded } = ui.sidebar;
  // Each tab is on `ui` under its name. The types know only core's own names.
  const tabs = ui as unknown as Record<string, { activate(): void } | undefined>;
  tabs[tab]?.activate();
  ui.sidebar.expand();
  if (!expanded) await new Promise((resolve) => setTimeout(resolve, SLIDE_MS));
}
