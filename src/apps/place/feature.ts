import { PLACE_STORE } from "../../data/day-stack/layers";
import { LocationModel } from "../../data/place/model";
import type { Feature } from "../../feature";
import type { AboutJobs } from "../shared/ui-actions";
import { bringUp } from "./bring-up";
import { watchLeads } from "./leads";
import { LocationSheet } from "./sheet";
import { addWare } from "./trade-form";

const JOBS = { bringUp, addWare };

declare module "../shared/ui-actions" {
  interface UiActions extends AboutJobs<typeof JOBS> {}
}

export const PLACES: Feature = {
  models: { Item: { location: LocationModel } },
  stores: [PLACE_STORE],
  sheets: [{ kind: "Item", types: ["location"], Sheet: LocationSheet, label: "IDLE.Location.name" }],
  jobs: JOBS,
  partials: ["place/entry-form", "place/leads", "place/place-form", "place/place-page", "place/spot-leads"],
  init: watchLeads,
};
