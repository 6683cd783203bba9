import { useDialogs } from "../shared/dialogs";
import { usePartials } from "../shared/templates";
import { type AboutDialogs, type AboutJobs, useJobs } from "../shared/ui-actions";
import { registerDarkness } from "./darkness";
import { chooseMap, clearMap, putOnMap, takeOffMap } from "./map";
import { stage } from "./stage";

const DIALOGS = { stage };
const JOBS = { chooseMap, clearMap, putOnMap, takeOffMap };

declare module "../shared/ui-actions" {
  interface UiActions extends AboutDialogs<typeof DIALOGS>, AboutJobs<typeof JOBS> {}
}

export function registerStage(): void {
  useDialogs(DIALOGS);
  useJobs(JOBS);
  usePartials("stage", ["spot", "stage"]);
  registerDarkness();
}
