import type { Feature } from "../../feature";
import type { AboutDialogs, AboutJobs } from "../shared/ui-actions";
import { registerDarkness } from "./darkness";
import { chooseMap, clearMap, putOnMap, takeOffMap } from "./map";
import { stage } from "./stage";

const DIALOGS = { stage };
const JOBS = { chooseMap, clearMap, putOnMap, takeOffMap };

declare module "../shared/ui-actions" {
  interface UiActions extends AboutDialogs<typeof DIALOGS>, AboutJobs<typeof JOBS> {}
}

export const STAGE: Feature = {
  dialogs: DIALOGS,
  jobs: JOBS,
  partials: ["stage/spot", "stage/stage"],
  init: registerDarkness,
};
