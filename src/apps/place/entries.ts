import { weekdays } from "../../data/day-stack/weekdays";
import { t } from "../../i18n/translate";
import { readAmount } from "../../rules/place/amount";
import type { Entry, Place } from "../../rules/place/place";
import type { Option } from "../shared/form";

export function hoursOf({ from, to }: Pick<Entry, "from" | "to">): string {
  const [start, end] = [t(`IDLE.Period.${from}`), t(`IDLE.Period.${to}`)];
  return from === to ? start : t("IDLE.Place.hours", { start, end });
}

/** What is wrong with some typed dice, if anything. They are saved as typed either way. */
export function amountFault(typed: string): string | undefined {
  const amount = typed ? readAmount(typed) : null;
  return amount && !amount.ok ? t(`IDLE.Place.amount.${amount.fault}`, { typed }) : undefined;
}

export function servicesOf({ eatery, lodging, lender }: Place): string[] {
  const services = [
    eatery.on && t("IDLE.Place.eateryAt", { price: eatery.price }),
    lodging.on && t("IDLE.Place.lodgingAt", { price: lodging.price, least: lodging.minClass, most: lodging.maxClass }),
    lender.on && t("IDLE.Field.lender"),
  ];
  return services.filter((service) => service !== false);
}

export function weekdayOptions(): Option[] {
  return weekdays().map((label, index) => ({ value: String(index), label }));
}
