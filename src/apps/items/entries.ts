import { t } from "../../play/words";
import { readAmount } from "../../rules/place/amount";
import type { Entry } from "../../rules/place/place";

export function hoursOf({ from, to }: Entry): string {
  const [start, end] = [t(`IDLE.Period.${from}`), t(`IDLE.Period.${to}`)];
  return from === to ? start : t("IDLE.Place.hours", { start, end });
}

/** What is wrong with some typed dice, if anything. They are saved as typed either way. */
export function amountFault(typed: string): string | undefined {
  const amount = typed ? readAmount(typed) : null;
  return amount && !amount.ok ? t(`IDLE.Place.amount.${amount.fault}`, { typed }) : undefined;
}
