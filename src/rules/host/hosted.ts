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
  money: number | null;
  food: number | null;
  recovery: Recovery | null;
  /** As it is written on their sheet. */
  socialClass: string | null;
  /** The name of each field that they ought to have, and lack. */
  missing: Partial<Record<"gauge" | "money" | "food", string>>;
}

export const NO_VITALS: Vitals = {
  gauge: null,
  money: null,
  food: null,
  recovery: null,
  socialClass: null,
  missing: {},
};

/** What the module remembers of one character, since the host's sheet has no place for it. */
export interface Account {
  id: string;
  /** Missed Meals and Sleeps that have not been made good. They are counted apart from wounds. */
  lost: number;
  debts: Debt[];
  /** The Social Class that the GM gave, while their sheet said `written`. */
  ranks: { rank: number; written: string }[];
}

declare module "../core/state" {
  interface State {
    hosted: Record<string, Vitals>;
    accounts: Account[];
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
  return state.accounts.find(({ id }) => id === who) ?? { id: who, lost: 0, debts: [], ranks: [] };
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

/** The losses still to make good. Where the gauge heals, they are capped at its damage, so any healing counts. */
export function lossesOf(state: State, who: string): number {
  const { gauge, recovery } = vitalsOf(state, who) ?? NO_VITALS;
  const { lost } = accountOf(state, who);
  return gauge && recovery ? Math.min(damageTo(gauge), lost) : lost;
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
