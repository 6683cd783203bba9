import { actionSet } from "../../data/kid/action-set";
import type { PerkModel } from "../../data/kid/items";
import { plainOf } from "../../data/shared/rich";
import { actionName } from "../../i18n/kid";
import { compact, counted, joined, series, t } from "../../i18n/translate";
import { attributeOf } from "../../rules/kid/actions";
import type { PerkTerms } from "../../rules/kid/perk";
import type { Option } from "../shared/form";
import type { Template } from "../shared/library";
import { listedName } from "../shared/sharing";

export function perkPrice({ bonus, hours, cares }: Pick<PerkTerms, "bonus" | "hours" | "cares">): string {
  const gives = bonus !== "none" && t(`IDLE.Price.${bonus}`);
  return series([gives, hours > 0 && counted("hours", hours), cares > 0 && counted("cares", cares)]);
}

/** Its price, and all that limits it. */
export function perkTerms(perk: PerkTerms): string {
  const { limit, when, bonus } = perk;
  const actions = perk.actions.filter((action) => attributeOf(actionSet(), action));
  const terms = [
    perkPrice(perk),
    bonus !== "none" && joined(actions.map(actionName)),
    limit !== "none" && t(`IDLE.Perk.limit.${limit}`),
    when !== "always" && t(`IDLE.Perk.when.${when}`),
  ];
  return series(terms);
}

export function perkCards(items: readonly Template<PerkModel>[]): Option[] {
  return items.map((item) => ({
    value: item.uuid,
    label: listedName(item),
    price: perkTerms(item.system),
    description: compact(plainOf(item.system.description)),
    img: item.img,
  }));
}
