import { el, iconButton, type Icon } from "../applications/dom.ts";
import { uiConfig } from "../applications/extras.ts";
import { ui, type AbstractSidebarTab, type SidebarControls } from "../applications/sidebar-tab.ts";
import { showTab } from "../applications/tabs.ts";
import { game } from "../client/state.ts";
import { ChatLog } from "./chat.ts";
import { CompendiumDirectory } from "./compendiums.ts";
import { directory } from "./directory.ts";
import { SettingsTab } from "./settings.ts";

const TABS: [Icon, string][] = [
  ["chat", "Chat"],
  ["combat", "Tracker"],
  ["actors", "Actors"],
  ["items", "Items"],
  ["journal", "Journal"],
  ["tables", "Roll tables"],
  ["compendium", "Compendiums"],
  ["settings", "Settings"],
];

export async function drawSidebar(): Promise<void> {
  const root = el("aside", { id: "sidebar", "aria-label": "Sidebar" });
  const sidebar: SidebarControls & { expanded: true } = {
    tabGroups: { primary: "chat" },
    expanded: true,
    // This sidebar never collapses.
    expand: () => undefined,
    changeTab(tab, group): void {
      showTab(root, tab, group);
      sidebar.tabGroups[group] = tab;
      root.querySelector(`.unread[data-tab="${tab}"]`)?.classList.remove("unread");
    },
  };
  const combat = new uiConfig.combat();
  const apps: Record<string, AbstractSidebarTab> = {
    chat: new ChatLog(),
    combat,
    actors: directory("actors", "Actors", game.actors),
    items: directory("items", "Items", game.items),
    journal: directory("journal", "Journal", game.journal),
    tables: directory("tables", "Roll tables", game.tables),
    compendium: new CompendiumDirectory(),
    settings: new SettingsTab(),
  };
  Object.assign(ui, apps, { sidebar });
  game.combats.apps.push(combat);

  const popOut = (event: Event): unknown => {
    event.preventDefault();
    return combat.renderPopout();
  };
  const buttons = TABS.map(([tab, label]) =>
    iconButton(tab, label, {
      "data-tab": tab,
      "data-group": "primary",
      onclick: () => sidebar.changeTab(tab, "primary"),
      oncontextmenu: tab === "combat" && popOut,
    }),
  );
  root.append(
    el(
      "nav",
      { id: "sidebar-tabs", class: "tabs", "aria-label": "Sidebar tabs" },
      ...buttons,
      iconButton("popout", "Pop out the tracker", { onclick: popOut }),
    ),
    el("div", { id: "sidebar-content" }, ...TABS.map(([id]) => el("section", { id, hidden: true }))),
  );
  document.querySelector("#sidebar")?.replaceWith(root);
  // One tab that fails to draw does not stop the game from starting.
  await Promise.all(Object.values(apps).map((app) => app.render({ force: true }).catch(console.error)));
  sidebar.changeTab(String(sidebar.tabGroups.primary), "primary");
}
