// The Day Stack module's entry point. It only registers things.
import "../styles/day-stack.scss";
import { AFF2E } from "./adapters/aff2e";
import { GENERIC, registerPicks } from "./adapters/generic";
import { registerChat } from "./apps/chat/feature";
import { registerDayStack } from "./apps/day-stack/feature";
import { STORY_STORE } from "./apps/day-stack/story";
import { HOST_CUSTOMS } from "./apps/host/customs";
import { registerHost } from "./apps/host/feature";
import { strikeOffHealed } from "./apps/host/healing";
import { migrateJournal, registerMigration } from "./apps/host/migration";
import { registerModuleCheck } from "./apps/install-check/module-checks";
import { registerPlaces } from "./apps/place/feature";
import { LocationSheet } from "./apps/place/sheet";
import { stackApi } from "./apps/prep/api";
import { registerPrep } from "./apps/prep/feature";
import { PreparedSheet } from "./apps/prep/sheet";
import { registerShared } from "./apps/shared/feature";
import { EVERYONE, HISTORY, invalidate, watchDocuments } from "./apps/shared/invalidation";
import { offerReloads } from "./apps/shared/reload-offer";
import { partialsLoaded } from "./apps/shared/templates";
import { registerStage } from "./apps/stage/feature";
import { callHook } from "./commands/hooks";
import { initCommands, readyCommands } from "./commands/setup";
import { CardModel } from "./data/chat/model";
import { KNOWING_STORE } from "./data/day-stack/knowing";
import { DayStackModel } from "./data/day-stack/model";
import { PASTED_STORE } from "./data/day-stack/pasted";
import { PreparedModel } from "./data/day-stack/prepared";
import { registerStackSettings } from "./data/day-stack/settings";
import { DAY_STACK_STORE } from "./data/day-stack/store";
import { ACCOUNTS_STORE, AccountsModel } from "./data/host/accounts";
import { ANY_SYSTEM, registerAdapter } from "./data/host/adapter";
import { HOST_STORE } from "./data/host/store";
import { LocationModel, PLACE_STORE } from "./data/place/model";
import { useFlagModels } from "./data/shared/keeping";
import { MODULE_ID, SYSTEM_ID } from "./data/shared/package";
import { inform, t } from "./i18n/translate";
import { install } from "./installed";
import { rulebookOf } from "./rules/core/rulebook";
import { STACK_RULES } from "./rules/day-stack/rules";
import { HOST_RULES } from "./rules/host/rules";

function init(): void {
  install({ rulebook: rulebookOf([STACK_RULES, HOST_RULES]) });
  useFlagModels({
    location: { Model: LocationModel, sheet: LocationSheet.name },
    adventure: { Model: PreparedModel, sheet: PreparedSheet.name },
    dayStack: { Model: DayStackModel },
    accounts: { Model: AccountsModel },
    card: { Model: CardModel },
  });
  registerMigration();
  registerStackSettings(() => invalidate(EVERYONE));
  registerPicks(() => invalidate(EVERYONE));
  registerAdapter(ANY_SYSTEM, GENERIC);
  registerAdapter("aff2e", AFF2E);
  initCommands({
    stores: [HOST_STORE, ACCOUNTS_STORE, PLACE_STORE, DAY_STACK_STORE, STORY_STORE, KNOWING_STORE, PASTED_STORE],
    prepare: () => migrateJournal().then(strikeOffHealed),
    onFinished: () => invalidate(HISTORY),
  });
  registerShared();
  registerChat();
  registerPlaces();
  registerDayStack();
  registerStage();
  registerPrep(HOST_CUSTOMS);
  registerHost();
  registerModuleCheck();
  void partialsLoaded();

  const api = { ...stackApi(), registerAdapter };
  Object.assign(game.modules.get(MODULE_ID) ?? {}, { api });
  // Core labels the fields only of the models that are registered with it.
  Hooks.once("i18nInit", () =>
    [LocationModel, PreparedModel].forEach((Model) =>
      foundry.helpers.Localization.localizeDataModel(Model, { prefixPath: "system." }),
    ),
  );
  Hooks.once("setup", () => callHook("init", api));
  Hooks.once("ready", () => {
    readyCommands();
    offerReloads();
    watchDocuments();
  });
}

function standDown(): void {
  Hooks.once("ready", () => game.user.isGM && inform(t("IDLE.Host.standsDown")));
}

// Idle Hours has the Day Stack built in.
Hooks.once("init", () => (game.system.id === SYSTEM_ID ? standDown() : init()));
