import type { Data } from "../common/objects.ts";

export interface TabsConfig {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export function describeTabs(group: string, { tabs, labelPrefix }: TabsConfig, current: unknown): Record<string, Data> {
  const described = tabs.map((tab) => {
    const active = tab.id === current;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    return [tab.id, { ...(labelPrefix && { label: `${labelPrefix}.${tab.id}` }), ...tab, group, active, cssClass }];
  });
  return Object.fromEntries(described);
}

/** Links must sit inside `.tabs`, and bodies must have the class `tab`. */
export function showTab(root: HTMLElement, tab: string, group: string): void {
  if (!root.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`)) {
    throw new Error(`No matching tab element found for group "${group}" and tab "${tab}".`);
  }
  for (const element of root.querySelectorAll<HTMLElement>(`:is(.tabs *, .tab)[data-group="${group}"]`)) {
    const active = element.classList.toggle("active", element.dataset.tab === tab);
    if (element.matches("button")) element.ariaPressed = String(active);
  }
}
