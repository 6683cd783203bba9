import { PACKAGE } from "../../data/shared/package";
import { useDialogs } from "../shared/dialogs";
import type { AboutDialogs } from "../shared/ui-actions";
import { confirmRemoval } from "./rows";
import { LocationSheet } from "./sheet";

const DIALOGS = { confirmRemoval };

declare module "../shared/ui-actions" {
  interface UiActions extends AboutDialogs<typeof DIALOGS> {}
}

export function registerPlaces(): void {
  useDialogs(DIALOGS);
  const options = { types: ["location" as const], makeDefault: true, label: "TYPES.Item.location" };
  foundry.documents.collections.Items.registerSheet(PACKAGE, LocationSheet, options);
}
