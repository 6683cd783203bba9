import type { Option } from "../shared/form";
import { actionSet } from "../../data/kid/action-set";
import { PerkModel } from "../../data/kid/items";
import { modelOf } from "../../data/shared/storage";
import { actionName } from "../../i18n/kid";
import { t } from "../../i18n/translate";
import { ACTIONS, attributeOf } from "../../rules/kid/actions";
import { BaseItemSheet } from "../shared/item-sheet";

/** The context of `character/perk-sheet`. */
interface PerkContext {
  /** The actions that its bonus applies to, for the `idle-field` partial. */
  helpsWith?: {
    kind: "checks";
    name: string;
    label: string;
    wide: boolean;
    options: (Option & { chosen: boolean; hidden: boolean })[];
  };
}

/** For abilities and gear, in the world or on a character. */
export class PerkSheet extends BaseItemSheet {
  static override PARTS = this.partsWith("character/perk-sheet");

  protected override bodyContext(): PerkContext {
    const system = modelOf(this.document);
    if (!(system instanceof PerkModel) || system.bonus === "none") return {};
    // The other action set's boxes are hidden and not left out, so that they stay ticked in case the table switches.
    const among = ACTIONS.map((value) => ({
      value,
      label: actionName(value),
      chosen: system.actions.includes(value),
      hidden: !attributeOf(actionSet(), value),
    }));
    return {
      helpsWith: { kind: "checks", name: "system.actions", label: t("IDLE.Field.actions"), wide: true, options: among },
    };
  }
}
