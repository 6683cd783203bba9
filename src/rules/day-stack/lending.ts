import * as v from "valibot";
import { append, byId, type Draft, without } from "../core/draft";
import { LIMITS, sum } from "../core/limits";
import { refuse } from "../core/refusals";
import { id, integer, rule } from "../core/rule";
import type { Rulebook } from "../core/rulebook";
import { find, type State } from "../core/state";
import { type Place, type Tier, tierAt } from "../place/place";
import { changeMoney, type Debt, type Member, memberAt, mustFind } from "./member";
import { isOpen } from "./opening";
import { currentScene, placeOf, seatOf } from "./stack";

const money = integer(1, LIMITS.money);

export function tierFor(rulebook: Rulebook, state: State, who: string, place: Place): Tier | undefined {
  return tierAt(place, memberAt(rulebook, state, who)?.rank ?? 0);
}

declare module "../core/state" {
  interface State {
    /** The lenders that are not among the running adventure's places, and so cannot be visited. */
    lendersElsewhere?: Record<string, true>;
  }
}

function isWithinReach(state: State, place: string): boolean {
  return !!find(state.places, place) && !state.lendersElsewhere?.[place];
}

/**
 * Whether a debt is owed to this place. Each adventure has its own copy of a town's places. So once an adventure has
 * ended, or the first lender is out of reach, any lender of the same name counts as the same one.
 */
export function isOwedAt(state: State, debt: Debt, place: string): boolean {
  if (debt.lender === place) return true;
  const other = find(state.places, place);
  if (!other?.lender.on || other.name !== debt.name) return false;
  return !!state.summer || !isWithinReach(state, debt.lender);
}

/** What a borrower still owes one lender. It counts against the most that they lend. */
export function owedTo(rulebook: Rulebook, state: State, who: string, place: string): number {
  const debts = memberAt(rulebook, state, who)?.debts ?? [];
  return sum(debts.filter((debt) => isOwedAt(state, debt, place)).map((debt) => debt.owed));
}

function ownMember(draft: Draft, who: string): Member {
  const member = mustFind(draft, who);
  draft.mustOwn(who);
  return member;
}

/** A member of an adventure must be at the lender while it is open. Anyone else may do business at any time. */
function mustBeAtCounter({ rulebook, state }: Draft, who: string, place: string): void {
  if (!seatOf(state, who) || !state.adventure) return;
  if (placeOf(rulebook, state, who) !== place) refuse("notThere", { who });
  if (!isOpen(state, place, currentScene(state.adventure.stack))) refuse("closed");
}

/** The interest that a lender asks of this borrower. It refuses a sum that is outside their terms. */
function usualInterest({ rulebook, state }: Draft, who: string, lender: string, amount: number): number {
  const place = find(state.places, lender) ?? refuse("gone");
  const { min, max, interest } = tierFor(rulebook, state, who, place) ?? refuse("noCredit", { who });
  const alreadyOwed = owedTo(rulebook, state, who, lender);
  const creditLeft = max - alreadyOwed;
  if (alreadyOwed > 0 && creditLeft < Math.max(1, min)) refuse("creditUsed", { who, most: max });
  if (amount < min || amount > creditLeft) refuse("outsideTerms", { who, least: min, most: creditLeft });
  return interest;
}

const loanFields = {
  actor: id,
  place: id,
  money,
  /** Only a GM may give it, in per cent. It sets the terms of this one loan, which may then be of any size. */
  interest: v.optional(integer(0, LIMITS.interest)),
};

/** Borrows `money` from the lender at `place`, and records the debt with its interest. */
const borrow = rule(loanFields, (draft, { actor: who, place: lender, money: amount, interest: agreed }) => {
  const debts = [...ownMember(draft, who).debts];
  if (agreed !== undefined) draft.gmOnly();
  const place = find(draft.state.places, lender) ?? refuse("gone");
  if (!place.lender.on) refuse("noLender");
  mustBeAtCounter(draft, who, lender);
  const interest = agreed ?? usualInterest(draft, who, lender, amount);
  const owed = amount + Math.ceil((amount * interest) / 100);
  append(debts, { id: draft.id, lender, name: place.name, owed });
  changeMoney(draft, who, amount, debts);
  draft.tell({ type: "borrowed", who, money: amount, owed, name: place.name, place: lender });
});

/** Repays `money` of a debt, or all that is owed. */
const repay = rule({ actor: id, debt: id, money: v.optional(money) }, (draft, command) => {
  const who = command.actor;
  const debtor = ownMember(draft, who);
  const debt = byId(debtor.debts, command.debt);
  const here = placeOf(draft.rulebook, draft.state, who);
  const lenders = Object.keys(draft.state.places).filter(
    (place) => isWithinReach(draft.state, place) && isOwedAt(draft.state, debt, place),
  );
  const lender = lenders.includes(here) ? here : lenders[0];
  // A lender who cannot be visited in this adventure is repaid from anywhere.
  if (lender) mustBeAtCounter(draft, who, lender);
  const amount = Math.min(command.money ?? debt.owed, debt.owed);
  if (debtor.money < amount) refuse("cannotPay", { who, least: amount });
  const owed = debt.owed - amount;
  const debts =
    owed > 0 ? debtor.debts.map((each) => (each === debt ? { ...debt, owed } : each)) : without(debtor.debts, debt.id);
  changeMoney(draft, who, -amount, debts);
  draft.tell({ type: "repaid", who, money: amount, owed, name: debt.name, place: debt.lender });
});

/** Cancels a debt, unpaid. */
const forgive = rule({ actor: id, debt: id }, (draft, { actor: who, debt }) => {
  draft.gmOnly();
  const debtor = mustFind(draft, who);
  const { name, lender } = byId(debtor.debts, debt);
  draft.tell({ type: "forgiven", who, name, place: lender });
  changeMoney(draft, who, 0, without(debtor.debts, debt));
});

export const LENDING_RULES = { borrow, repay, forgive };
