import type { Feature } from "../../feature";
import type { AboutDialogs, AboutJobs } from "../shared/ui-actions";
import { registerDarkness } from "./darkness";
import { liftFace, moveFace } from "./faces";
import { makePerson, makePlace } from "./making";
import { chooseMap, clearMap, putOnMap, takeOffMap } from "./map";
import { lookAt, openWhenShown, showEveryone, stage } from "./opening";
import { regard } from "./regard";
import { arrangeMap } from "./town";
import { watchWhatWaits } from "./waiting";

const GM_DIALOGS = { makePlace, makePerson, regard, arrangeMap };
const JOBS = { stage, lookAt, showEveryone, chooseMap, clearMap, putOnMap, takeOffMap, liftFace, moveFace };

declare module "../shared/ui-actions" {
  interface UiActions extends AboutDialogs<typeof GM_DIALOGS>, AboutJobs<typeof JOBS> {}
}

export const STAGE: Feature = {
  gmDialogs: GM_DIALOGS,
  jobs: JOBS,
  partials: [
    "stage/between-column",
    "stage/gm-column",
    "stage/offers",
    "stage/pawn",
    "stage/person",
    "stage/player-column",
    "stage/reveal",
    "stage/spot",
    "stage/ticking",
    "stage/town",
    "stage/visit",
  ],
  init: registerDarkness,
  ready(): void {
    openWhenShown();
    watchWhatWaits();
  },
};
