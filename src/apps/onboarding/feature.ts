import { PACKAGE } from "../../data/shared/package";
import { t } from "../../i18n/translate";
import { TRACKER_TOOLS } from "../day-stack/member-views";
import { type Button, button } from "../shared/buttons";
import { useDialogs } from "../shared/dialogs";
import { type AboutDialogs, type AboutJobs, useJobs } from "../shared/ui-actions";
import { SAMPLES } from "./sample-copy";
import { cast, loadSample, startPrepared } from "./samples";
import { watchSeats } from "./seating";
import { makeKids, takeTour } from "./setting-up";
import { registerTours } from "./tours";
import { sampleButton, welcome } from "./welcome";

const DIALOGS = { cast };
const JOBS = { loadSample, startPrepared, makeKids, takeTour };

declare module "../shared/ui-actions" {
  interface UiActions extends AboutDialogs<typeof DIALOGS>, AboutJobs<typeof JOBS> {}
}

/** A loaded sample keeps how to start it on its folder of places. */
function starts(): Button[] {
  const prepared = game.folders.filter((folder) => !!foundry.utils.getProperty(folder, `flags.${PACKAGE}.start`));
  return [
    ...prepared.map(({ id, name }) =>
      button(t("IDLE.Welcome.prepared", { name }), { ui: "startPrepared", about: { folder: id } }),
    ),
    sampleButton("summer"),
    sampleButton("city"),
  ];
}

/** Core's importer would overwrite a copy that has been played. */
function loadInstead(adventure: Adventure.Implementation): boolean {
  if (adventure.pack !== `${PACKAGE}.adventures`) return true;
  void loadSample({ sample: adventure.id === SAMPLES.city ? "city" : "summer" });
  return false;
}

export function registerOnboarding(): void {
  useDialogs(DIALOGS, { gmOnly: true });
  useJobs(JOBS);
  TRACKER_TOOLS.push({ starts, running: () => [button(t("IDLE.Welcome.kids.name"), { ui: "makeKids" })] });
  Hooks.on("preImportAdventure", loadInstead);
  Hooks.once("setup", registerTours);
  Hooks.once("ready", () => {
    watchSeats();
    void welcome();
  });
}
