import type { Draft } from "../core/draft";
import { copyRecord } from "../core/lazy-record";
import { LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import { find, type State } from "../core/state";
import type { Debt } from "../day-stack/member";

// The Day Stack module runs inside another game system, the host. An adapter reads each of the host's actors as `Vitals`,
// and writes back what the rules change there. What the host's sheet has no place for is kept in an `Account`.

/** What a loss changes, and by how much: −1 for Stamina, or +1 for exhaustion. */
export interface Gauge {
  /** Words, or a language key. */
  name: string;
  value: number;
  step: number;
  least: number;
  most: number;
  /** The furthest that losses take it. Left out, that is one short of its end, since a loss never kills. */
  bound?: number;
  /** Only so many losses a day change it. */
  daily?: number;
  /** A full night gives back so many of its losses, and heals no wound. With 0, the host's own rest does that. */
  mends?: number;
}

/** How the host heals the gauge. */
export interface Recovery {
  meal: number;
  night: number;
  /** Only so many meals a day restore anything, and so many have been `eaten`. */
  meals: number;
  eaten: number;
  /** A full night has something else to give back, such as magic. */
  spent: boolean;
}

/** What an adapter reads from an actor. Null is for what the host does not track, which the players count by hand. */
export interface Vitals {
  gauge: Gauge | null;
  /** In the coin that prices are in. */
  money: number | null;
  /** How many provisions they carry, and how many Meals each one is. */
  food: number | null;
  portions: number;
  recovery: Recovery | null;
  /** The host has a rest of its own, which they may take after a full night. */
  hasOwnRest: boolean;
  /** The adapter can make an item for them from a name alone. */
  takesGear: boolean;
  /** As it is written on their sheet. */
  socialClass: string | null;
  /** The name of each field that they ought to have, and lack. */
  missing: Partial<Record<"gauge" | "money" | "food", string>>;
}

export const NO_VITALS: Vitals = {
  gauge: null,
  money: null,
  food: null,
  portions: 1,
  recovery: null,
  hasOwnRest: false,
  takesGear: false,
  socialClass: null,
  missing: {},
};

/** What the module remembers of one character, since the host's sheet has no place for it. */
export interface Account {
  id: string;
  /** Missed Meals and Sleeps that have not been made good. They are counted apart from wounds. */
  lost: number;
  /** How many losses have changed their gauge since dawn. It is counted only for a gauge with a `daily` limit. */
  lostToday: number;
  /** The Meals that are left of a provision which they have begun. That provision is already off their sheet. */
  leftovers: number;
  debts: Debt[];
  /** The Social Class that the GM gave, while their sheet said `written`. */
  ranks: { rank: number; written: string }[];
}

declare module "../core/state" {
  interface State {
    hosted: Record<string, Vitals>;
    accounts: Account[];
    /** The world's items, which gear for sale is copied from. */
    hostItems?: Record<string, true>;
  }
}

export function vitalsOf(state: State, who: string): Vitals | undefined {
  return find(state.hosted, who);
}

export function editVitals(draft: Draft, who: string): Vitals {
  const hosted = draft.edit(draft.state, "hosted", copyRecord);
  const vitals = vitalsOf(draft.state, who) && draft.edit(hosted, who);
  return vitals ?? refuse("missing");
}

export function accountOf(state: State, who: string): Account {
  const account = state.accounts.find(({ id }) => id === who);
  return account ?? { id: who, lost: 0, lostToday: 0, leftovers: 0, debts: [], ranks: [] };
}

export function editAccount(draft: Draft, who: string): Account {
  const accounts = draft.edit(draft.state, "accounts");
  if (!accounts.some(({ id }) => id === who)) accounts.push(accountOf(draft.state, who));
  return accountOf(draft.state, who);
}

/** How far a gauge is from its best: its top if a loss takes from it, and its bottom if a loss adds to it. */
export function damageTo({ value, step, least, most }: Gauge): number {
  return Math.max(0, step < 0 ? most - value : value - least);
}

/** The furthest that losses take a gauge: its own `bound`, but never as far as its end. */
export function boundOf({ step, least, most, bound }: Gauge): number {
  return step < 0 ? Math.max(least + 1, bound ?? least) : Math.min(most - 1, bound ?? most);
}

/** Whether what losses take comes back, by our rules or by the host's. */
export function isHealed({ gauge, recovery }: Vitals): boolean {
  return !!recovery || gauge?.mends !== undefined;
}

/** The losses still to make good. Where the gauge heals, they are capped at its damage, so any healing counts. */
export function lossesOf(state: State, who: string): number {
  const vitals = vitalsOf(state, who) ?? NO_VITALS;
  const { lost } = accountOf(state, who);
  return vitals.gauge && isHealed(vitals) ? Math.min(damageTo(vitals.gauge), lost) : lost;
}

/** How many Meals they carry. Null if the players count food by hand. */
export function mealsCarried(state: State, who: string): number | null {
  const { food, portions } = vitalsOf(state, who) ?? NO_VITALS;
  return food === null ? null : Math.max(0, Math.floor(food)) * portions + accountOf(state, who).leftovers;
}

/** The one number in the text, if that is a Social Class. */
export function rankIn(written: string): number | null {
  const numbers = written.normalize("NFKC").match(/\d+/g);
  if (numbers?.length !== 1) return null;
  const rank = Number(numbers[0]);
  return rank <= LIMITS.socialClass ? rank : null;
}

/** The Social Class that the GM gave, unless the sheet has changed since. Otherwise it is read from the sheet. */
export function rankOf(state: State, who: string): number | null {
  const written = vitalsOf(state, who)?.socialClass ?? "";
  return accountOf(state, who).ranks.find((each) => each.written === written)?.rank ?? rankIn(written);
}
