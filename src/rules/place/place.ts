import { dayOf, type Period, periodOf, PERIODS } from "../day/slots";
import { weekdayAt } from "../day/stack";
import { find, type State } from "../state";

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

export interface Tier {
  upToClass: number;
  min: number;
  max: number;
  /** A flat percentage. */
  interest: number;
}

export function newEntry(id: string): Entry {
  const details = { closed: false, chance: 0, test: "", modifier: 0, amountName: "", amount: "" };
  return { id, from: "morning", to: "night", text: "", npcs: [], table: "", ...details };
}

export function newTier(): Tier {
  return { upToClass: 8, min: 1, max: 100, interest: 10 };
}

export interface Place {
  name: string;
  closedDays: number[];
  entries: Entry[];
  eatery: { on: boolean; price: number };
  lodging: { on: boolean; price: number; minClass: number; maxClass: number };
  lender: { on: boolean; tiers: Tier[] };
}

export interface Debt {
  id: string;
  lender: string;
  /** The lender's name, which outlives the lender. */
  name: string;
  owed: number;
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

/** An entry with a chance applies only once its die has come up. */
export function applies(state: State, place: string, entry: Entry, at: number): boolean {
  const face = state.adventure?.kept[keptKey("chance", place, entry, at)];
  return entry.chance === 0 || (typeof face === "number" && face <= entry.chance);
}

export function isClosedDay(state: State, place: Place, at: number): boolean {
  const stack = state.adventure?.stack;
  return !!stack && place.closedDays.includes(weekdayAt(stack, at, state.options.week));
}

export function isOpen(state: State, id: string, at: number): boolean {
  const place = find(state.places, id);
  if (!place || isClosedDay(state, place, at)) return false;
  return !entriesAt(place, at).some((entry) => entry.closed && applies(state, id, entry, at));
}
