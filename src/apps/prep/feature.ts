import { isLeader } from "../../commands/election";
import { layersNow, layersOfStack } from "../../data/day-stack/layers";
import { isOriginal, runningStack } from "../../data/day-stack/model";
import { PASTED_STORE } from "../../data/day-stack/pasted";
import { PreparedModel, runningSource } from "../../data/day-stack/prepared";
import { STAYING_STORE } from "../../data/day-stack/staying";
import { chooseTown, TownModel } from "../../data/day-stack/town";
import { TRIAL_SOURCE } from "../../data/day-stack/trial";
import { modelOf, type Saved } from "../../data/shared/storage";
import type { Feature } from "../../feature";
import { t } from "../../i18n/translate";
import { type Button, button } from "../shared/buttons";
import { type AboutDialogs, type AboutJobs, Actions } from "../shared/ui-actions";
import { printBooklet } from "./booklet";
import { writeLead } from "./leads";
import { adventures, trackerRows } from "./listing";
import { makeTown } from "./making-a-town";
import { playHere } from "./moving-in";
import { pastePlaces } from "./paste";
import { silence } from "./plot";
import { watchSeats } from "./seating";
import { chooseFile, saveAdventure, whichTown } from "./sharing";
import { PreparedSheet, writePlot } from "./sheet";
import { beginning, cast, startPrepared } from "./starting";
import { draftAdventure, surpriseButtons } from "./surprise";
import { TownSheet } from "./town-sheet";
import { foundTown, prepare, setDeadline, writeClock, writeDay, writeEvent, writeRates, writeTimes } from "./writing";

const DIALOGS = {
  adventures,
  beginning,
  cast,
  pastePlaces,
  whichTown,
  writeClock,
  writeDay,
  writeEvent,
  writeLead,
  writeRates,
  writeTimes,
};
const JOBS = {
  chooseFile,
  draftAdventure,
  foundTown,
  makeTown,
  playHere,
  prepare,
  printBooklet,
  saveAdventure,
  setDeadline,
  silence,
  startPrepared,
  writePlot,
};

declare module "../shared/ui-actions" {
  interface UiActions extends AboutDialogs<typeof DIALOGS>, AboutJobs<typeof JOBS> {}
}

function runningAdventureButtons(): Button[] {
  const uuid = runningSource()?.parent.uuid;
  return uuid ? [button(t("IDLE.Prep.open"), Actions.openSheet({ uuid }))] : [];
}

function townButtons(): Button[] {
  const town = layersNow().town?.parent.uuid;
  const open = town ? [button(t("IDLE.Town.open"), Actions.openSheet({ uuid: town }))] : [];
  return runningStack() ? open : [...open, button(t("IDLE.Town.new"), Actions.foundTown())];
}

/** The table stays in the town that it last played in. An adventure may have been given its town in mid-play. */
function followAdventures(): void {
  const follow = (document: Saved): void => {
    const stack = modelOf(document);
    // The install check's adventure must leave no trace.
    const isPlayed = isOriginal(stack) && stack.stack.source !== TRIAL_SOURCE;
    const town = isPlayed && isLeader() ? layersOfStack(stack).town : undefined;
    if (town) void chooseTown({ town: town.parent.uuid });
  };
  for (const hook of ["createCombat", "deleteCombat", "createJournalEntry", "deleteJournalEntry"] as const)
    Hooks.on(hook, follow);
}

function writingButtons(): Button[] {
  return [
    ...townButtons(),
    button(t("IDLE.Prep.import"), Actions.chooseFile()),
    button(t("IDLE.Command.importPlaces"), Actions.pastePlaces()),
  ];
}

/** Writing adventures, and sharing them as files. */
export const PREP: Feature = {
  models: { Item: { adventure: PreparedModel, town: TownModel } },
  stores: [STAYING_STORE, PASTED_STORE],
  sheets: [
    { kind: "Item", types: ["adventure"], Sheet: PreparedSheet, label: "IDLE.Prepared.name" },
    { kind: "Item", types: ["town"], Sheet: TownSheet, label: "IDLE.Town.name" },
  ],
  gmDialogs: DIALOGS,
  jobs: JOBS,
  partials: ["prep/paste", "prep/plot"],
  trackerTools: {
    adventures: () => [...trackerRows(), ...surpriseButtons().map((each) => [each])],
    starts: () => [button(t("IDLE.Prep.new"), Actions.prepare(), { tip: t("IDLE.Prep.newHint") })],
    between: writingButtons,
    running: () => [...runningAdventureButtons(), button(t("IDLE.Prep.new"), Actions.prepare()), ...writingButtons()],
  },
  init: followAdventures,
  ready: watchSeats,
};
