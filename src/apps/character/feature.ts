import { CHARACTER_STORE } from "../../data/character/store";
import { WRITTEN_STORE } from "../../data/character/written";
import { PerkModel } from "../../data/kid/items";
import type { Feature } from "../../feature";
import { CHARACTER_RULES } from "../../rules/character/rules";
import { PERK_KINDS } from "../../rules/kid/perk";
import type { AboutDialogs } from "../shared/ui-actions";
import { givePerk, takePerk, writePerk } from "./belongings";
import { PerkSheet } from "./perk-sheet";

const DIALOGS = { takePerk, writePerk, givePerk };

declare module "../shared/ui-actions" {
  interface UiActions extends AboutDialogs<typeof DIALOGS> {}
}

/** What kids, heroes and gangs share: how they are saved, and their abilities and gear. */
export const CHARACTERS: Feature = {
  rules: CHARACTER_RULES,
  models: { Item: { ability: PerkModel, gear: PerkModel } },
  stores: [CHARACTER_STORE, WRITTEN_STORE],
  sheets: [{ kind: "Item", types: PERK_KINDS, Sheet: PerkSheet, label: "IDLE.Item.sheet" }],
  dialogs: DIALOGS,
  partials: ["character/belongings"],
};
