import { el, iconButton, isIcon } from "../applications/dom.ts";
import {
  ui,
  uiConfig,
  type AbstractSidebarTab,
  type SidebarControls,
  type TabButton,
} from "../applications/sidebar-tab.ts";
import { showTab } from "../applications/tabs.ts";
import { Hooks } from "../client/hooks.ts";
import { game } from "../client/state.ts";
import { ChatLog } from "./chat.ts";
import { CompendiumDirectory } from "./compendiums.ts";
import { directory } from "./directory.ts";
import { Settings } from "./settings.ts";

/** The icons that the table has drawings for: core's own, and a stack of layers. */
const CORE_ICONS = new Map(Object.entries(uiConfig.sidebar.TABS).map(([tab, { icon }]) => [icon, tab]));
CORE_ICONS.set("fa-solid fa-layer-group", "layers");

/** As in Foundry, the icon's classes go on the button. With no icon font here, an unknown glyph becomes an initial. */
function tabButton(tab: string, { tooltip = tab, icon = "" }: TabButton): HTMLElement {
  const [label, drawing] = [game.i18n.localize(tooltip), CORE_ICONS.get(icon)];
  const button = iconButton(isIcon(drawing) ? drawing : null, label, { "data-tab": tab, "data-group": "primary" });
  button.className += ` ui-control plain icon ${icon}`;
  if (!drawing && /\bfa-/.test(icon)) button.dataset.initial = Array.from(label)[0];
  return button;
}

export async function drawSidebar(): Promise<void> {
  const root = el("aside", { id: "sidebar", "aria-label": "Sidebar" });
  const setCollapsed = (collapsed: boolean): void => {
    if (collapsed === root.classList.contains("collapsed")) return;
    root.classList.toggle("collapsed", collapsed);
    Hooks.callAll("collapseSidebar", sidebar, collapsed);
  };
  const sidebar: SidebarControls = {
    tabGroups: { primary: "chat" },
    get expanded(): boolean {
      return !root.classList.contains("collapsed");
    },
    expand: () => setCollapsed(false),
    collapse: () => setCollapsed(true),
    changeTab(tab, group): void {
      showTab(root, tab, group);
      const isChange = sidebar.tabGroups[group] !== tab;
      sidebar.tabGroups[group] = tab;
      root.querySelector(`.unread[data-tab="${tab}"]`)?.classList.remove("unread");
      // Foundry lists the settings' menus in a window, so one that was registered late is there when that is opened.
      if (isChange && tab === "settings") void apps.settings?.render();
      if (isChange) Hooks.callAll("changeSidebarTab", apps[tab]);
    },
  };
  const combat = new uiConfig.combat();
  const compendium = new CompendiumDirectory();
  const apps: Record<string, AbstractSidebarTab> = {
    chat: new ChatLog(),
    combat,
    actors: directory("actors", "Actors", game.actors),
    items: directory("items", "Items", game.items),
    journal: directory("journal", "Journal", game.journal),
    tables: directory("tables", "Roll tables", game.tables),
    compendium,
    settings: new Settings(),
  };
  const tabs = Object.entries(uiConfig.sidebar.TABS).filter(([, { gmOnly }]) => !gmOnly || game.user.isGM);
  for (const [tab] of tabs) {
    const Tab: (new () => AbstractSidebarTab) | undefined = Reflect.get(uiConfig, tab);
    if (Tab) apps[tab] ??= new Tab();
  }
  Object.assign(ui, apps, { sidebar });
  game.combats.apps.push(combat);
  game.combats.directory = combat;
  game.packs.apps.push(compendium);

  const buttons = tabs.map(([tab, config]) => {
    const button = tabButton(tab, config);
    button.addEventListener("click", () => {
      sidebar.changeTab(tab, "primary");
      sidebar.expand();
    });
    button.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      if (tab in uiConfig) void apps[tab]?.renderPopout();
    });
    return button;
  });
  root.append(
    el(
      "nav",
      { id: "sidebar-tabs", class: "tabs", "aria-label": "Sidebar tabs" },
      ...buttons,
      iconButton("popout", "Pop out the tracker", { onclick: () => combat.renderPopout() }),
      iconButton("sidebar", "Collapse or expand the sidebar", { onclick: () => setCollapsed(sidebar.expanded) }),
    ),
    el("div", { id: "sidebar-content" }, ...Object.keys(apps).map((id) => el("section", { id, hidden: true }))),
  );
  document.querySelector("#sidebar")?.replaceWith(root);
  // One tab that fails to draw does not stop the game from starting.
  await Promise.all(Object.values(apps).map((app) => app.render({ force: true }).catch(console.error)));
  sidebar.changeTab(String(sidebar.tabGroups.primary), "primary");
}
