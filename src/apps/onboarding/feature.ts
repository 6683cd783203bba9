import { PACKAGE } from "../../data/shared/package";
import { t } from "../../i18n/translate";
import { keysOf } from "../../rules/core/records";
import { TRACKER_TOOLS } from "../day-stack/member-views";
import { button } from "../shared/buttons";
import { useDialogs } from "../shared/dialogs";
import { type AboutDialogs, type AboutJobs, useJobs } from "../shared/ui-actions";
import { loadSample, sampleCast, SAMPLES } from "./samples";
import { makeKids, takeTour } from "./setting-up";
import { registerTours } from "./tours";
import { sampleButton, welcome } from "./welcome";

const DIALOGS = { sampleCast };
const JOBS = { loadSample, makeKids, takeTour };

declare module "../shared/ui-actions" {
  interface UiActions extends AboutDialogs<typeof DIALOGS>, AboutJobs<typeof JOBS> {}
}

/** Core's importer would overwrite a copy that has been played. */
function loadInstead(adventure: Adventure.Implementation): boolean {
  if (adventure.pack !== `${PACKAGE}.adventures`) return true;
  void loadSample({ sample: keysOf(SAMPLES).find((sample) => SAMPLES[sample] === adventure.id) ?? "summer" });
  return false;
}

export function registerOnboarding(): void {
  useDialogs(DIALOGS, { gmOnly: true });
  useJobs(JOBS);
  TRACKER_TOOLS.push({
    starts: () => keysOf(SAMPLES).map((sample) => sampleButton(sample)),
    running: () => [button(t("IDLE.Welcome.kids.name"), { ui: "makeKids" })],
  });
  Hooks.on("preImportAdventure", loadInstead);
  Hooks.once("setup", registerTours);
  Hooks.once("ready", () => void welcome());
}
