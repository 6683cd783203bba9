import * as v from "valibot";
import { append, byId, type Draft, without } from "../core/draft";
import { LIMITS, sum as total } from "../core/limits";
import { refuse } from "../core/refusals";
import { id, rule, whole } from "../core/rule";
import type { Rulebook } from "../core/rulebook";
import { find, type State } from "../core/state";
import { type Place, type Tier, tierAt } from "../place/place";
import { type Debt, type Member, memberAt, mustFind, transact } from "./member";
import { isOpen } from "./opening";
import { currentScene, placeOf, seatOf } from "./stack";

const money = whole(1, LIMITS.money);

export function tierFor(rulebook: Rulebook, state: State, who: string, place: Place): Tier | undefined {
  return tierAt(place, memberAt(rulebook, state, who)?.rank ?? 0);
}

declare module "../core/state" {
  interface State {
    /** The lenders that are no place of the running adventure's. */
    lendersElsewhere?: Record<string, true>;
  }
}

function isWithinReach(state: State, place: string): boolean {
  return !!find(state.places, place) && !state.lendersElsewhere?.[place];
}

/** Each adventure has its own copy of a town's places, so after the first a lender is known by name too. */
export function isOwedAt(state: State, debt: Debt, place: string): boolean {
  const { name, lender } = find(state.places, place) ?? {};
  const isLater = !!state.summer || !isWithinReach(state, debt.lender);
  return debt.lender === place || (isLater && !!lender?.on && debt.name === name);
}

/** What a borrower still owes one lender. It counts against the most that they lend. */
export function owedTo(rulebook: Rulebook, state: State, who: string, place: string): number {
  return total(
    memberAt(rulebook, state, who)?.debts.flatMap((debt) => (isOwedAt(state, debt, place) ? debt.owed : [])) ?? [],
  );
}

function borrower(draft: Draft, who: string): Member {
  const member = mustFind(draft, who);
  draft.mustOwn(who);
  return member;
}

/** On an adventure, a visit is the price of doing business. Between them, there is time enough. */
function mustBeAtCounter({ rulebook, state }: Draft, who: string, place: string): void {
  if (!seatOf(state, who) || !state.adventure) return;
  if (placeOf(rulebook, state, who) !== place) refuse("notThere", { who });
  if (!isOpen(state, place, currentScene(state.adventure.stack))) refuse("closed");
}

/** Borrows `money` from the lender at `place`, and records the debt with its interest. */
const borrow = rule({ actor: id, place: id, money }, (draft, { actor: who, place: lender, money: sum }) => {
  const { debts } = borrower(draft, who);
  const place = find(draft.state.places, lender) ?? refuse("gone");
  if (!place.lender.on) refuse("noLender");
  mustBeAtCounter(draft, who, lender);
  const { min, max, interest } = tierFor(draft.rulebook, draft.state, who, place) ?? refuse("noCredit", { who });
  const most = max - owedTo(draft.rulebook, draft.state, who, lender);
  if (most < max && most < Math.max(1, min)) refuse("creditUsed", { who, most: max });
  if (sum < min || sum > most) refuse("outsideTerms", { who, least: min, most });
  const owed = sum + Math.ceil((sum * interest) / 100);
  const more = [...debts];
  append(more, { id: draft.id, lender, name: place.name, owed });
  transact(draft, who, sum, more);
  draft.tell({ type: "borrowed", who, money: sum, owed, name: place.name, place: lender });
});

/** Repays `money` of a debt, or all that is owed. */
const repay = rule({ actor: id, debt: id, money: v.optional(money) }, (draft, command) => {
  const who = command.actor;
  const debtor = borrower(draft, who);
  const debt = byId(debtor.debts, command.debt);
  const here = placeOf(draft.rulebook, draft.state, who);
  const counters = Object.keys(draft.state.places).filter(
    (place) => isWithinReach(draft.state, place) && isOwedAt(draft.state, debt, place),
  );
  // A lender whom this adventure has no way to is sent the money.
  if (counters[0]) mustBeAtCounter(draft, who, counters.includes(here) ? here : counters[0]);
  const sum = Math.min(command.money ?? Infinity, debt.owed);
  if (debtor.money < sum) refuse("cannotPay", { who, least: sum });
  const owed = debt.owed - sum;
  const debts = debtor.debts.flatMap((each) => (each !== debt ? [each] : owed > 0 ? [{ ...debt, owed }] : []));
  transact(draft, who, -sum, debts);
  draft.tell({ type: "repaid", who, money: sum, owed, name: debt.name, place: debt.lender });
});

/** Cancels a debt, unpaid. */
const forgive = rule({ actor: id, debt: id }, (draft, { actor: who, debt }) => {
  draft.gmOnly();
  const debtor = borrower(draft, who);
  const { name, lender } = byId(debtor.debts, debt);
  draft.tell({ type: "forgiven", who, name, place: lender });
  transact(draft, who, 0, without(debtor.debts, debt));
});

export const LENDING_RULES = { borrow, repay, forgive };
