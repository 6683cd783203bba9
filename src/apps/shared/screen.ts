// Fitting in with Foundry's own interface: its font size, its hotbar and its sidebar.

const SIDEBAR_SLIDE_MS = 300;
const USUAL_REM = 16;
/** The room that Foundry's own interface takes at each edge, with the gaps around it. */
const EDGES = { top: 40, hotbar: 96, sidebar: 348 };

/** A length in pixels, grown with Foundry's font size as our text is. */
export function scaledToFont(pixels: number): number {
  return Math.round((pixels * parseFloat(getComputedStyle(document.documentElement).fontSize)) / USUAL_REM);
}

/** As an application's options give it, where either may also be "auto". */
export interface Size {
  width?: number | "auto";
  height?: number | "auto";
}

/** Where a sheet first opens: above the hotbar, and no wider than the space beside the sidebar. */
export function positionAboveHotbar({ width, height }: Size): { width: number; height: number; top: number } {
  const room = innerHeight - EDGES.hotbar - EDGES.top;
  const fittedHeight = Math.min(scaledToFont(Number(height)), room);
  // It may grow with the font only as far as the sidebar.
  const widest = Math.max(innerWidth - EDGES.sidebar, Number(width));
  return {
    width: Math.min(scaledToFont(Number(width)), widest, innerWidth),
    height: fittedHeight,
    top: EDGES.top + (room - fittedHeight) / 2,
  };
}

/** Brings a sidebar tab into view, and waits if the sidebar has to slide open for that. */
export async function showTab(tab: string): Promise<void> {
  const { expanded } = ui.sidebar;
  // Each tab is on `ui` under its name. The types know only core's own names.
  const tabs = ui as unknown as Record<string, { activate(): void } | undefined>;
  tabs[tab]?.activate();
  ui.sidebar.expand();
  if (!expanded) await new Promise((resolve) => setTimeout(resolve, SIDEBAR_SLIDE_MS));
}
