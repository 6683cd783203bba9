import { LocationModel, PLACE_STORE } from "../../data/place/model";
import type { Feature } from "../../feature";
import { LocationSheet } from "./sheet";

export const PLACES: Feature = {
  models: { Item: { location: LocationModel } },
  stores: [PLACE_STORE],
  sheets: [{ kind: "Item", types: ["location"], Sheet: LocationSheet, label: "IDLE.Location.name" }],
  partials: ["place/entry-form", "place/place-form", "place/place-page"],
};
