// The going rates: what a Meal and a bed cost in a city, for those who find no eatery or lodging that was written.
import * as v from "valibot";
import { LIMITS } from "../core/limits";
import { flagOn, integer } from "../core/rule";
import type { State } from "../core/state";
import type { Member } from "./member";

export interface Rates {
  /** It is a city, where some eatery and some lodging can always be found. */
  on: boolean;
  meal: number;
  plainBed: number;
  goodBed: number;
  fineBed: number;
}

/** How an adventure's heroes come by their Meals and beds. */
export interface Living {
  rates: Rates;
  /** Nobody is given a bed unless the GM says so. */
  findBeds: boolean;
}

export const USUAL_RATES: Rates = { on: true, meal: 1, plainBed: 1, goodBed: 3, fineBed: 6 };

export const RATE_PRICES = ["meal", "plainBed", "goodBed", "fineBed"] as const;

/** Each kind of bed, and the Social Classes that it suits. */
export const BED_CLASSES = [
  { bed: "plainBed", least: 0, most: 2 },
  { bed: "goodBed", least: 3, most: 5 },
  { bed: "fineBed", least: 6, most: LIMITS.socialClass },
] as const;

const price = integer(0, LIMITS.money);

export const ratesShape = v.strictObject({
  /** It is a city. Otherwise there are only the eateries and lodgings that are written. */
  on: flagOn,
  meal: v.optional(price, USUAL_RATES.meal),
  /** A night for Social Class 0 to 2, or for someone who has none. */
  plainBed: v.optional(price, USUAL_RATES.plainBed),
  /** For Social Class 3 to 5. */
  goodBed: v.optional(price, USUAL_RATES.goodBed),
  /** For Social Class 6 to 8. */
  fineBed: v.optional(price, USUAL_RATES.fineBed),
});

/** The running adventure's rates, if it is in a city. A macro's own state may lack them. */
export function goingRates({ adventure }: State): Rates | undefined {
  const rates = adventure?.stack.rates;
  return rates?.on ? rates : undefined;
}

export function bedRate(rates: Rates, rank: number | null): number {
  return rates[BED_CLASSES.find(({ most }) => (rank ?? 0) <= most)?.bed ?? "fineBed"];
}

/** Whether they have no home to eat and sleep at, and so pay the going rates. */
export function paysTheirWay(member: Member | undefined): boolean {
  return !!member?.beds.includes("town");
}
