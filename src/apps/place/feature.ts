import { PACKAGE } from "../../data/shared/package";
import { usePartials } from "../shared/templates";
import { LocationSheet } from "./sheet";

export function registerPlaces(): void {
  usePartials("place", ["entry-form", "place-form", "place-page"]);
  const options = { types: ["location" as const], makeDefault: true, label: "TYPES.Item.location" };
  foundry.documents.collections.Items.registerSheet(PACKAGE, LocationSheet, options);
}
