// What each headless client runs: the system as it is released, but that it greets nobody and draws nothing.
import { ONBOARDING } from "../../../src/apps/onboarding/feature";
import { boot, modelsOf } from "../../../src/boot";
import { readState as readLazily, snapshotOf } from "../../../src/commands/read";
import { SubtypeStorage } from "../../../src/data/shared/subtype-storage";
import { SYSTEM_FEATURES } from "../../../src/system-features";

export { standing, unfinished } from "../../../src/commands/history";
export { isLeader } from "../../../src/commands/election";
export { isStale } from "../../../src/commands/connection";
export { perform, preview } from "../../../src/commands/perform";

export { linesOf } from "../../../src/i18n/lines";
export { newPerkOf, playbookOf } from "../../../src/data/kid/copies";
export { explain } from "../../../src/commands/explain";
export { explainUndo } from "../../../src/commands/explain-undo";
export { labelOfPath } from "../../../src/commands/change-names";
export { cardContext } from "../../../src/apps/chat/context";
export { placesInPlay } from "../../../src/data/day-stack/places";
export { markdownOf } from "../../../src/apps/prep/clipboard";
export { personTexts } from "../../../src/data/day-stack/layers";
export { makeTown } from "../../../src/apps/prep/making-a-town";
export { importPlaces } from "../../../src/apps/prep/paste";
export { exportAdventure, importAdventure } from "../../../src/apps/prep/sharing";
export { bringUp, bringUpButtons } from "../../../src/apps/place/bring-up";
export { entryGist } from "../../../src/i18n/day-stack";
export { startOf } from "../../../src/play/starting";
export { isSameRich, plainOf, withoutSecrets } from "../../../src/data/shared/rich";
export { counted, joined } from "../../../src/i18n/translate";
export { doubtAbout, readNumber } from "../../../src/apps/shared/inputs";
export { weekdays } from "../../../src/data/day-stack/weekdays";
export { deletion } from "../../../src/data/shared/generation";
export { registerMapping } from "../../../src/data/babele";
export { addRow, confirmRemoval } from "../../../src/apps/shared/rows";
export { history } from "../../../src/apps/chat/history";
export { clockRows } from "../../../src/apps/day-stack/clocks";
export { writeEvent } from "../../../src/apps/prep/writing";
export { commandButton } from "../../../src/apps/shared/buttons";
export { Form } from "../../../src/apps/shared/form";
export { previewOf } from "../../../src/apps/shared/preview";

export { offerRows } from "../../../src/apps/day-stack/trade";
export { dropOnEntry } from "../../../src/apps/place/editing";
export { ownersPage } from "../../../src/apps/place/page";
export { nextContext } from "../../../src/apps/day-stack/next";
export { promptsOf } from "../../../src/apps/shared/prompts";
export { scrapbook } from "../../../src/apps/gang/scrapbook";

export { pictureOptions } from "../../../src/apps/shared/pictures";
export { nowContext } from "../../../src/apps/day-stack/now";
export { summerDayName } from "../../../src/apps/day-stack/summer";
export { story } from "../../../src/apps/day-stack/casebook";
export { betweenColumn } from "../../../src/apps/stage/between";
export { presentPeople } from "../../../src/apps/stage/people";
export { playerColumn } from "../../../src/apps/stage/player-column";
export { regardView } from "../../../src/apps/stage/regard";
export { tableContext } from "../../../src/apps/stage/table";
export { townContext } from "../../../src/apps/stage/town";
export { tiesOf } from "../../../src/rules/gang/ties";
export const dialogs = Object.assign({}, ...SYSTEM_FEATURES.flatMap((each) => [each.dialogs, each.gmDialogs]));

export { assemble } from "../../../src/boot";
export { SYSTEM_FEATURES };
/** Tests keep a state to compare it with a later one. */
export const readState = (named) => snapshotOf(readLazily(named));
export { countActorReads } from "../../../tools/bench/counting.ts";
export { readLazily };
export const MODELS = modelsOf(SYSTEM_FEATURES);

const features = SYSTEM_FEATURES.map((feature) =>
  feature === ONBOARDING ? { ...feature, ready: undefined } : feature,
);
foundry.applications.api.ApplicationV2.prototype.render = async () => {};
Object.assign(globalThis, { document: {}, innerWidth: 1366, getComputedStyle: () => ({ fontSize: "16px" }) });
Hooks.once("init", () => boot({ storage: new SubtypeStorage(), features }));
export { stateKnownToUser } from "../../../src/play/foresight";
export { recentRolls } from "../../../src/apps/stage/recent-rolls";
