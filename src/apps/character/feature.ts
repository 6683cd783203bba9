import { PACKAGE } from "../../data/shared/package";
import { PERK_KINDS } from "../../rules/kid/perk";
import { useDialogs } from "../shared/dialogs";
import { usePartials } from "../shared/templates";
import type { AboutDialogs } from "../shared/ui-actions";
import { givePerk, takePerk, writePerk } from "./belongings";
import { PerkSheet } from "./perk-sheet";

const DIALOGS = { takePerk, writePerk, givePerk };

declare module "../shared/ui-actions" {
  interface UiActions extends AboutDialogs<typeof DIALOGS> {}
}

export function registerCharacters(): void {
  useDialogs(DIALOGS);
  usePartials("character", ["belongings"]);
  const options = { types: [...PERK_KINDS], makeDefault: true, label: "IDLE.Item.sheet" };
  foundry.documents.collections.Items.registerSheet(PACKAGE, PerkSheet, options);
}
