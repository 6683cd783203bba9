import "../styles/idle-hours.scss";
import { HeroSheet, KidSheet } from "./apps/actor/sheets";
import { api } from "./apps/api";
import { CardMessage, watchCards } from "./apps/cards/message";
import { registerCheckMenu } from "./apps/check/menu";
import { CharacterActor, CharacterToken, loadInstead, takeInstead, TemplateItem } from "./apps/documents";
import { TemplateSheet } from "./apps/items/sheet";
import { EVERYONE, isOnlyLedger, LEDGER, onNews, report, watchDocuments } from "./apps/kit/redraw";
import { partialsLoaded, reloadPartial } from "./apps/kit/templates";
import { dropOnHotbar, registerKeys } from "./apps/shortcuts";
import { DayStackCombat, joinInstead, keepStill } from "./apps/tracker/combat";
import { DayStackTracker } from "./apps/tracker/tracker";
import { watchSeats } from "./apps/welcome/seating";
import { registerTours } from "./apps/welcome/tours";
import { welcome } from "./apps/welcome/welcome";
import { registerModels } from "./data/models";
import { registerSettings } from "./data/settings";
import { SYSTEM } from "./data/system";
import { initPlay, readyPlay } from "./play/setup";

Hooks.once("init", () => {
  registerModels();
  registerSettings(() => report(EVERYONE));
  initPlay(() => report(LEDGER));
  registerKeys();
  registerCheckMenu();
  void partialsLoaded();

  CONFIG.Actor.documentClass = CharacterActor;
  CONFIG.ChatMessage.documentClass = CardMessage;
  CONFIG.Combat.documentClass = DayStackCombat;
  CONFIG.Item.documentClass = TemplateItem;
  CONFIG.Token.documentClass = CharacterToken;
  CONFIG.ui.combat = DayStackTracker;
  const icon = "fa-solid fa-layer-group";
  CONFIG.Combat.sidebarIcon = icon;
  Object.assign(CONFIG.ui.sidebar.TABS.combat ?? {}, { icon, tooltip: "TYPES.Combat.dayStack" });

  const { Actors, Items } = foundry.documents.collections;
  Actors.registerSheet(SYSTEM, KidSheet, { types: ["kid"], makeDefault: true, label: "TYPES.Actor.kid" });
  Actors.registerSheet(SYSTEM, HeroSheet, { types: ["hero", "npc"], makeDefault: true, label: "TYPES.Actor.hero" });
  Items.registerSheet(SYSTEM, TemplateSheet, { makeDefault: true, label: "IDLE.Item.sheet" });

  Object.assign(game.system, { api });
});

Hooks.once("setup", registerTours);

Hooks.once("ready", () => {
  readyPlay();
  watchDocuments();
  watchCards();
  onNews((news) => isOnlyLedger(news) || ui.combat.render());
  watchSeats();
  void welcome();
});

Hooks.on("hotbarDrop", dropOnHotbar);
Hooks.on("hotReload", reloadPartial);
Hooks.on("preUpdateCombat", keepStill);
Hooks.on("preCreateCombatant", joinInstead);
Hooks.on("preCreateItem", takeInstead);
Hooks.on("preImportAdventure", loadInstead);
// With no adventure running, the token's combat toggle would make a Combat that our tracker never shows.
Hooks.on("renderTokenHUD", (_hud, html) => html.querySelector('[data-action="combat"]')?.remove());
