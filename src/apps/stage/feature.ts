import { STACK_KEEPER } from "../../data/shared/keeping";
import { useDialogs } from "../shared/dialogs";
import { usePartials } from "../shared/templates";
import { type AboutDialogs, type AboutJobs, useJobs } from "../shared/ui-actions";
import { chooseMap, clearMap, putOnMap, takeOffMap } from "./map";
import { followPeriod } from "./scenes";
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
  for (const hook of [`create${STACK_KEEPER}`, `update${STACK_KEEPER}`] as const)
    Hooks.on(hook, () => void followPeriod());
}
