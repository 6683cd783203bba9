import { LIMITS } from "../core/limits";
import { dayOf, type Period, periodOf, PERIODS } from "../core/slots";

/** Something that is true of a place for part of each day. */
export interface Entry {
  id: string;
  from: Period;
  to: Period;
  text: string;
  npcs: string[];
  table: string;
  closed: boolean;
  /** The entry applies on this or less on a d6. 0 means always. */
  chance: number;
  test: string;
  modifier: number;
  amountName: string;
  /** Dice, as the GM typed them. */
  amount: string;
}

export const MOST_CHANCE = 5;

export interface Tier {
  upToClass: number;
  min: number;
  max: number;
  /** A flat percentage. */
  interest: number;
}

export function newEntry(): Omit<Entry, "id"> {
  const details = { closed: false, chance: 0, test: "", modifier: 0, amountName: "", amount: "" };
  return { from: "morning", to: "night", text: "", npcs: [], table: "", ...details };
}

export function newTier(): Tier {
  return { upToClass: LIMITS.socialClass, min: 1, max: 100, interest: 10 };
}

export interface Place {
  name: string;
  closedDays: number[];
  entries: Entry[];
  eatery: { on: boolean; price: number };
  lodging: { on: boolean; price: number; minClass: number; maxClass: number };
  lender: { on: boolean; tiers: Tier[] };
}

/** A borrower gets the lowest tier that reaches their Social Class. */
export function tierAt({ lender }: Place, rank: number): Tier | undefined {
  return lender.tiers.toSorted((a, b) => a.upToClass - b.upToClass).find(({ upToClass }) => upToClass >= rank);
}

/** A chance's die, an amount's total, or what a table gave. */
export type Kept = number | { text: string; uuid: string };

/** Chances and tables are kept for a scene, amounts for a day. It holds no dot, which a store could take for a path. */
export function keptKey(what: "chance" | "table" | "amount", place: string, entry: Entry, at: number): string {
  return [what, what === "amount" ? dayOf(at) : at, place, entry.id].join("-").replaceAll(".", "_");
}

/** A range may run through the night: Evening to Morning leaves out only the Afternoon. */
export function covers({ from, to }: Entry, period: Period): boolean {
  const after = (other: Period): number => (PERIODS.indexOf(other) - PERIODS.indexOf(from) + 4) % 4;
  return after(period) <= after(to);
}

export function entriesAt(place: Place, at: number): Entry[] {
  return place.entries.filter((entry) => covers(entry, periodOf(at)));
}

declare module "../core/state" {
  interface State {
    places: Record<string, Place>;
  }
}
