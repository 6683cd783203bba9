import { useSheet } from "../shared/item-sheet";
import { usePartials } from "../shared/templates";
import { LocationSheet } from "./sheet";

export function registerPlaces(): void {
  usePartials("place", ["entry-form", "place-form", "place-page"]);
  useSheet("location", LocationSheet);
}
