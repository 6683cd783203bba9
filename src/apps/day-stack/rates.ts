// Asking for an adventure's going rates, and putting them in words.

import { series, t } from "../../i18n/translate";
import { hasHeroes } from "../../i18n/wording";
import { rulebook } from "../../installed";
import type { State } from "../../rules/core/state";
import { memberAt } from "../../rules/day-stack/member";
import { BED_CLASSES, type Living, paysTheirWay } from "../../rules/day-stack/rates";
import { type Form, optionsOf } from "../shared/form";

const WAYS = ["paying", "guests", "wild", "sheltered"] as const;
type Way = (typeof WAYS)[number];

/** Whether anyone in this world could pay the going rates. */
export function mayHaveRates({ options }: State): boolean {
  return hasHeroes() && !options.timeOnly;
}

/** Whether the going rates mean anything to this party. */
export function hasPayers(state: State, party: readonly string[]): boolean {
  return party.some((who) => paysTheirWay(memberAt(rulebook(), state, who)));
}

function wayOf({ rates, findBeds }: Living): Way {
  if (rates.on) return findBeds ? "paying" : "guests";
  return findBeds ? "wild" : "sheltered";
}

export function livingName(living: Living): string {
  return t(`IDLE.Rates.${wayOf(living)}`);
}

/** The prices that apply, or blank. */
export function ratesLine({ rates: { on, ...prices }, findBeds }: Living): string {
  return on ? series([t("IDLE.Rates.meal", prices), findBeds && t("IDLE.Rates.beds", prices)]) : "";
}

export function askLiving(form: Form, usual: Living): Living {
  form.section("", { columns: 4 });
  const among = optionsOf(WAYS, (each) => t(`IDLE.Rates.${each}`));
  const way = form.pick("select", "living", among, wayOf(usual), { wide: true, tip: t("IDLE.Rates.hint") });
  const rates = { ...usual.rates, on: way === "paying" || way === "guests" };
  if (rates.on) rates.meal = form.number("meal", rates.meal);
  for (const { bed, ...classes } of way === "paying" ? BED_CLASSES : []) {
    rates[bed] = form.number(bed, rates[bed], { price: t("IDLE.Rates.classes", classes) });
  }
  return { rates, findBeds: way === "paying" || way === "wild" };
}
