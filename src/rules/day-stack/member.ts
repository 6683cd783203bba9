import type { Dice, Outcome } from "../core/dice";
import type { Draft } from "../core/draft";
import { LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import type { Rulebook } from "../core/rulebook";
import type { State } from "../core/state";
import type { Entry, Ware, WareKind } from "../place/place";
import type { Bed, Means } from "./stack";

// The Day Stack does not know kids, heroes or a host system's actors. Each of those features gives it a `MemberKind`,
// which describes one of its characters as a `Member`, and applies to them the `MemberEvent`s that a scene brings.

export interface Debt {
  id: string;
  lender: string;
  /** The lender's name, which outlives the lender. */
  name: string;
  owed: number;
}

export interface Member {
  /** They sit scenes out. */
  away: boolean;
  /** They are away, and after the usual night the GM may bring them back. */
  mayReturn: boolean;
  /** Their own ways to eat, the usual one first, and whether each is to hand. */
  means: Partial<Record<Means, boolean>>;
  /** How many Meals their provisions will make. 0 if the players count them by hand. */
  provisions: number;
  /** The proper beds that they are offered, the usual one first. */
  beds: readonly [Bed, ...Bed[]];
  /** Any bed but the usual one is rough. */
  ownBedOnly: boolean;
  /** A Night slot out of a proper bed is a breach of curfew, in place of any loss. */
  curfew: boolean;
  /** Bedtime will take them away, so they pay for no room. */
  leaving: boolean;
  /** Infinity if the players count their money by hand. */
  money: number;
  debts: readonly Debt[];
  /** The kinds of ware that they have a use for. */
  buys: readonly WareKind[];
  /** Their Social Class. With none they suit any lodging, and borrow on the lowest tier. */
  rank: number | null;
}

/**
 * What a member has bought, which their kind gives them. The price is a `payment` of its own. Provisions are whatever
 * their `provision` means uses up, one to a Meal. Gear is `count` copies of the world's `item`, and the kind refuses with
 * `notOnOffer` if that has been deleted. Gear with no item is only a name.
 */
export interface Purchase extends Pick<Ware, "kind" | "name" | "item"> {
  type: "purchase";
  count: number;
}

export type MemberEvent =
  | Purchase
  | { type: "join" | "start" | "bedtime" | "loss" | "curfew" | "rest" | "waking" | "dawn" }
  | { type: "meal"; means: Means; eatenToday: number }
  | { type: "payment"; money: number; debts: readonly Debt[] }
  // The event with this `id` holds out a Care. It means nothing to a kind that has none.
  | { type: "offer"; id: string; words: string }
  // `again` is for someone who left this adventure once, and came back.
  | { type: "end"; adventure: string; name: string; again: boolean };

/** One kind of character that can go on an adventure. */
export interface MemberKind {
  /** Undefined for anyone who is not of this kind. */
  read(state: State, who: string): Member | undefined;
  /** It may tell events, or refuse. */
  apply(draft: Draft, who: string, event: MemberEvent): void;
  /** Rolls the test that a wage turns on, and tells of it. The dice must come from `throwDice`, which remembers them. */
  testAtWork(draft: Draft, who: string, entry: Entry, throwDice: (dice: Dice) => number[]): Outcome;
}

declare module "../core/rulebook" {
  interface RuleSet {
    /** The kind of character that this feature brings on an adventure. */
    member?: MemberKind;
  }
}

/** A character as the Day Stack sees them. Undefined if they have been deleted. */
export function memberAt(rulebook: Rulebook, state: State, who: string): Member | undefined {
  for (const set of rulebook.sets) {
    const member = set.member?.read(state, who);
    if (member) return member;
  }
  return undefined;
}

export function mustFind(draft: Draft, who: string): Member {
  return memberAt(draft.rulebook, draft.state, who) ?? refuse("missing");
}

export function kindOf(draft: Draft, who: string): MemberKind {
  return draft.rulebook.sets.find((set) => set.member?.read(draft.state, who))?.member ?? refuse("missing");
}

export function applyToMember(draft: Draft, who: string, event: MemberEvent): void {
  kindOf(draft, who).apply(draft, who, event);
}

/** What a member has of something, once they have bought `count` more. */
export function withBought(who: string, had: number, count: number): number {
  return had + count <= LIMITS.money ? had + count : refuse("cannotCarry", { who, most: LIMITS.money });
}

export function isAway(rulebook: Rulebook, state: State, who: string): boolean {
  return !!memberAt(rulebook, state, who)?.away;
}

/** Adds `by` to a member's money, and replaces their debts if any are given. */
export function changeMoney(draft: Draft, who: string, by: number, debts?: readonly Debt[]): void {
  const member = mustFind(draft, who);
  applyToMember(draft, who, { type: "payment", money: member.money + by, debts: debts ?? member.debts });
}
