// All but the windows: what each headless client runs.
import { migrateAsLeader, registerMigration, reportNewer } from "../../../src/apps/migration";
import { STORY_STORE } from "../../../src/apps/day-stack/story";
import { outlivedBy } from "../../../src/apps/day-stack/undo";
import { outlivedByConsequence } from "../../../src/apps/kid/undo";
import { initCommands, readyCommands } from "../../../src/commands/setup";
import { guardUndo } from "../../../src/commands/undo";
import { CHARACTER_STORE } from "../../../src/data/character/store";
import { DAY_STACK_STORE } from "../../../src/data/day-stack/store";
import { SUMMER_STORE } from "../../../src/data/day-stack/summer";
import { rollChances } from "../../../src/apps/day-stack/looking";
import { beforeCommand } from "../../../src/commands/perform";
import { WRITTEN_STORE } from "../../../src/data/character/written";
import { KNOWING_STORE } from "../../../src/data/day-stack/knowing";
import { SYSTEM_CUSTOMS } from "../../../src/apps/customs";
import { useCustoms } from "../../../src/apps/prep/customs";
import { PASTED_STORE } from "../../../src/data/day-stack/pasted";
import { usePeople } from "../../../src/data/day-stack/people";
import { npcOf } from "../../../src/data/hero/npc";
import { upgradeBatch } from "../../../src/data/migrations/history";
import { registerModels } from "../../../src/data/models";
import { PLACE_STORE } from "../../../src/data/place/model";
import { registerSettings, SETTINGS_STORE } from "../../../src/data/settings";
import { CharacterActor } from "../../../src/documents/actor";
import { IdleItem } from "../../../src/documents/item";
import { watchBelongings } from "../../../src/documents/written";
import { STACK_WORDING } from "../../../src/i18n/day-stack";
import { GANG_WORDING } from "../../../src/i18n/gang";
import { HERO_WORDING, HERO_WORDS } from "../../../src/i18n/hero";
import { KID_WORDING, KID_WORDS } from "../../../src/i18n/kid";
import { useWording } from "../../../src/i18n/wording";
import { STACK_EVENTS } from "../../../src/rules/day-stack/events";
import { GANG_EVENTS } from "../../../src/rules/gang/events";
import { HERO_EVENTS } from "../../../src/rules/hero/events";
import { KID_EVENTS } from "../../../src/rules/kid/events";

export { standing, unfinished } from "../../../src/commands/history";
export { isLeader } from "../../../src/commands/leader";
export { isStale } from "../../../src/commands/connection";
export { perform, preview } from "../../../src/commands/perform";
export { readState } from "../../../src/commands/read";
export { linesOf } from "../../../src/i18n/lines";
export { newPerkOf, playbookOf } from "../../../src/data/kid/copies";
export { explain } from "../../../src/commands/explain";
export { MODELS } from "../../../src/data/models";
export { placesOf } from "../../../src/apps/day-stack/places";
export { importPlaces } from "../../../src/apps/prep/paste";
export { exportAdventure, importAdventure } from "../../../src/apps/prep/sharing";
export { startOf } from "../../../src/data/day-stack/prepared";
export { isSameRich, plainOf, withoutSecrets } from "../../../src/data/shared/rich";
export { counted, joined } from "../../../src/i18n/translate";
export { doubtAbout, readNumber } from "../../../src/apps/shared/inputs";
export { weekdays } from "../../../src/data/day-stack/weekdays";
export { registerMapping } from "../../../src/data/babele";
export { addRow } from "../../../src/apps/shared/rows";
export { deletion } from "../../../src/data/shared/generation";

import { install } from "../../../src/installed";
import { RULEBOOK } from "../../../src/rules/idle-hours";
Hooks.once("init", () => {
  install({ rulebook: RULEBOOK });
  registerModels();
  registerMigration();
  registerSettings(() => undefined);
  CONFIG.Actor.documentClass = CharacterActor;
  CONFIG.Item.documentClass = IdleItem;
  watchBelongings();
  useWording(STACK_EVENTS, STACK_WORDING);
  useWording(KID_EVENTS, KID_WORDING, KID_WORDS);
  useWording(HERO_EVENTS, HERO_WORDING, HERO_WORDS);
  useWording(GANG_EVENTS, GANG_WORDING);
  usePeople({ kind: () => "Actor", dataOf: npcOf });
  useCustoms(SYSTEM_CUSTOMS);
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
    onFinished: () => undefined,
  });
  guardUndo(outlivedBy);
  guardUndo(outlivedByConsequence);
  beforeCommand(rollChances);
});
Hooks.once("ready", () => {
  readyCommands();
  reportNewer();
});
