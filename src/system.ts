import "../styles/idle-hours.scss";
import { api } from "./apps/api";
import { registerCharacters } from "./apps/character/feature";
import { registerChat } from "./apps/chat/feature";
import { SYSTEM_CUSTOMS } from "./apps/customs";
import { registerDayStack } from "./apps/day-stack/feature";
import { useReference } from "./apps/day-stack/printing";
import { STORY_STORE } from "./apps/day-stack/story";
import { DayStackTracker } from "./apps/day-stack/tracker";
import { TRACKER_ICON, watchTracker } from "./apps/day-stack/tracking";
import { registerGangs } from "./apps/gang/feature";
import { registerHeroes } from "./apps/hero/feature";
import { registerSystemCheck } from "./apps/install-check/feature";
import { registerKids } from "./apps/kid/feature";
import { migrateAsLeader, registerMigration, reportNewer } from "./apps/migration";
import { registerOnboarding } from "./apps/onboarding/feature";
import { RULES_JOURNAL } from "./apps/onboarding/welcome";
import { registerPlaces } from "./apps/place/feature";
import { registerPrep } from "./apps/prep/feature";
import { registerShared } from "./apps/shared/feature";
import { EVERYONE, HISTORY, invalidate, watchDocuments } from "./apps/shared/invalidation";
import { offerReloads } from "./apps/shared/reload-offer";
import { partialsLoaded, reloadPartial } from "./apps/shared/templates";
import { registerStage } from "./apps/stage/feature";
import { initCommands, readyCommands } from "./commands/setup";
import { registerMapping } from "./data/babele";
import { CHARACTER_STORE } from "./data/character/store";
import { WRITTEN_STORE } from "./data/character/written";
import { KNOWING_STORE } from "./data/day-stack/knowing";
import { PASTED_STORE } from "./data/day-stack/pasted";
import { usePeople } from "./data/day-stack/people";
import { DAY_STACK_STORE } from "./data/day-stack/store";
import { SUMMER_STORE } from "./data/day-stack/summer";
import { npcOf } from "./data/hero/npc";
import { upgradeBatch } from "./data/migrations/history";
import { registerModels } from "./data/models";
import { PLACE_STORE } from "./data/place/model";
import { registerSettings, SETTINGS_STORE } from "./data/settings";
import { CharacterActor } from "./documents/actor";
import { CardMessage } from "./documents/chat-message";
import { DayStackCombat, joinInstead, keepStill } from "./documents/combat";
import { IdleItem } from "./documents/item";
import { CharacterToken } from "./documents/token";
import { watchBelongings } from "./documents/written";
import { install } from "./installed";
import { RULEBOOK } from "./rules/idle-hours";

function registerDocuments(): void {
  CONFIG.Actor.documentClass = CharacterActor;
  CONFIG.ChatMessage.documentClass = CardMessage;
  CONFIG.Combat.documentClass = DayStackCombat;
  CONFIG.Item.documentClass = IdleItem;
  CONFIG.Token.documentClass = CharacterToken;
  Hooks.on("preUpdateCombat", keepStill);
  Hooks.on("preCreateCombatant", joinInstead);
  watchBelongings();
}

/** The Day Stack takes the combat tab's place. */
function registerTracker(): void {
  CONFIG.ui.combat = DayStackTracker;
  const icon = TRACKER_ICON;
  Object.assign(CONFIG.ui.sidebar.TABS.combat ?? {}, { icon, tooltip: "TYPES.Combat.dayStack" });
  watchTracker();
  CONFIG.Combat.sidebarIcon = icon;
  // With no adventure running, the token's combat toggle would make a Combat that our tracker never shows.
  Hooks.on("renderTokenHUD", (_hud, html) => html.querySelector('[data-action="combat"]')?.remove());
}

Hooks.once("init", () => {
  install({ rulebook: RULEBOOK });
  registerModels();
  registerMigration();
  registerSettings(() => invalidate(EVERYONE));
  registerDocuments();
  usePeople({ kind: () => "Actor", dataOf: npcOf });
  initCommands({
    stores: [
      SETTINGS_STORE,
      CHARACTER_STORE,
      WRITTEN_STORE,
      PLACE_STORE,
      DAY_STACK_STORE,
      SUMMER_STORE,
      STORY_STORE,
      KNOWING_STORE,
      PASTED_STORE,
    ],
    upgrade: upgradeBatch,
    prepare: migrateAsLeader,
    onFinished: () => invalidate(HISTORY),
  });
  registerShared();
  registerChat();
  registerPlaces();
  registerCharacters();
  registerKids();
  registerHeroes();
  registerGangs();
  registerDayStack();
  registerStage();
  registerPrep(SYSTEM_CUSTOMS);
  registerOnboarding();
  registerTracker();
  registerSystemCheck();
  // The one-page reference.
  useReference(`${RULES_JOURNAL}.JournalEntryPage.99532340871d0da8`);
  void partialsLoaded();
  Object.assign(game.system, { api });
});

Hooks.once("ready", () => {
  readyCommands();
  offerReloads();
  watchDocuments();
  reportNewer();
});

// Babele's hook is not among Foundry's.
Reflect.apply(Hooks.once, Hooks, ["babele.init", registerMapping]);
Hooks.on("hotReload", reloadPartial);
