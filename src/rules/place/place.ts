import { LIMITS } from "../core/limits";
import { dayOf, type Period, PERIODS } from "../core/slots";

export const OPENINGS = ["any", "open", "closed"] as const;

/** What an entry waits for, beside its hours. */
export interface Conditions {
  /** Days of the adventure. 0 is no limit. */
  firstDay: number;
  lastDay: number;
  /** An empty list means every weekday. */
  weekdays: number[];
  /** Only on the days when its place is open, or closed all day. */
  opening: (typeof OPENINGS)[number];
  /** It starts each adventure switched off. */
  off: boolean;
  /** It applies once this clock is full, or with `until`, only before. */
  clock: string;
  until: boolean;
}

/** Work that can be had at an entry's hours. It takes an Encounter. */
export interface Job {
  /** What the players are told that the work is. */
  job: string;
  /** A number or dice, as the GM typed them. Blank if there is no work. */
  wage: string;
  /** Unless it is blank, the wage turns on the entry's test, and this is what failing pays. */
  failedWage: string;
  /** The action that the test is rolled with, by those who have actions. Blank for their best. */
  action: string;
}

export const WARE_KINDS = ["provisions", "snacks", "gear"] as const;
export type WareKind = (typeof WARE_KINDS)[number];

/** Something for sale. */
export interface Ware {
  id: string;
  kind: WareKind;
  /** Blank for the name of its item, or of its kind. */
  name: string;
  /** The item that gear is a copy of. With none, the buyer gets gear that is only a name. */
  item: string;
  price: number;
  /** How many can be sold in one adventure. 0 is no limit. */
  stock: number;
}

/** Something that is true of a place for part of each day. */
export interface Entry extends Conditions, Job {
  id: string;
  from: Period;
  to: Period;
  /** What the players may be told, as plain text. */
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
  /** By id, each with its place in the order. */
  wares: Record<string, Omit<Ware, "id"> & { sort: number }>;
}

export const MOST_CHANCE = 5;

export interface Tier {
  upToClass: number;
  min: number;
  max: number;
  /** A flat percentage. */
  interest: number;
}

export function newTier(): Tier {
  return { upToClass: LIMITS.socialClass, min: 1, max: 100, interest: 10 };
}

export interface Place {
  name: string;
  /** How many scenes it is from town. A macro's own state may lack it. */
  distance?: number;
  closedDays: number[];
  entries: Entry[];
  eatery: { on: boolean; price: number };
  lodging: { on: boolean; price: number; minClass: number; maxClass: number };
  lender: { on: boolean; tiers: Tier[] };
}

/** A borrower gets the lowest tier that reaches their Social Class, and one who is above them all gets the highest. */
export function tierAt({ lender }: Place, rank: number): Tier | undefined {
  const tiers = lender.tiers.toSorted((a, b) => a.upToClass - b.upToClass);
  const reach = Math.min(rank, tiers.at(-1)?.upToClass ?? 0);
  return tiers.find(({ upToClass }) => upToClass >= reach);
}

/** What a table gave: as plain text, as HTML, the document that it names, and which results they were. */
export interface Drawn {
  text: string;
  uuid: string;
  html?: string;
  results?: string[];
}

/** A chance's die, an amount's total, the dice that it was rolled with, or what a table gave. */
export type SavedRoll = number | string | Drawn;
export type SavedRollKind = "chance" | "table" | "amount" | "dice";

/** Chances and tables are saved for a scene, and amounts for a day. The key has no dot, which Foundry reads as a path. */
export function savedRollKey(what: SavedRollKind, place: string, entry: Entry, at: number): string {
  const time = what === "amount" || what === "dice" ? dayOf(at) : at;
  return [what, time, place, entry.id].join("-").replaceAll(".", "_");
}

/** A range may run through the night: Evening to Morning leaves out only the Afternoon. */
export function covers({ from, to }: Pick<Entry, "from" | "to">, period: Period): boolean {
  const stepsTo = (other: Period): number =>
    (PERIODS.indexOf(other) - PERIODS.indexOf(from) + PERIODS.length) % PERIODS.length;
  return stepsTo(period) <= stepsTo(to);
}

declare module "../core/state" {
  interface State {
    places: Record<string, Place>;
  }
}
