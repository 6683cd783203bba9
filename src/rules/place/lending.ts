import * as v from "valibot";
import { currentScene, memberOf, placeOf } from "../day/stack";
import { append, byId, type Draft, without } from "../draft";
import { LIMITS, sum as total } from "../limits";
import { refuse } from "../refusals";
import { id, rule, whole } from "../rule";
import { find, type State } from "../state";
import { type Debt, isOpen, type Place, type Tier } from "./place";
import { addMoney, moneyOf } from "./purse";

const money = whole(1, LIMITS.money);

/** A hero gets the lowest tier that reaches their Social Class, and a kid the lowest of all. */
export function tierFor(state: State, who: string, place: Place): Tier | undefined {
  const rank = state.heroes[who]?.socialClass ?? 0;
  return place.lender.tiers.toSorted((a, b) => a.upToClass - b.upToClass).find(({ upToClass }) => upToClass >= rank);
}

/** What a borrower still owes one lender. It counts against the most that they lend. */
export function owedTo(debts: readonly Debt[], lender: string): number {
  return total(debts.flatMap((debt) => (debt.lender === lender ? [debt.owed] : [])));
}

function borrower(draft: Draft, who: string): { debts: Debt[] } {
  return draft.isKid(who) ? draft.ownKid(who) : draft.ownHero(who);
}

/** On an adventure, a visit is the price of doing business. Between them, there is time enough. */
function mustBeAtCounter(state: State, who: string, place: string): void {
  if (!memberOf(state, who) || !state.adventure) return;
  if (placeOf(state, who) !== place) refuse("notThere", { who });
  if (!isOpen(state, place, currentScene(state.adventure.stack))) refuse("closed");
}

export const borrow = rule({ actor: id, place: id, money }, (draft, { actor: who, place: lender, money: sum }) => {
  const { debts } = borrower(draft, who);
  const place = find(draft.state.places, lender) ?? refuse("gone");
  if (!place.lender.on) refuse("noLender");
  mustBeAtCounter(draft.state, who, lender);
  const { min, max, interest } = tierFor(draft.state, who, place) ?? refuse("noCredit", { who });
  const most = max - owedTo(debts, lender);
  if (most < max && most < Math.max(1, min)) refuse("creditUsed", { who, most: max });
  if (sum < min || sum > most) refuse("outsideTerms", { who, least: min, most });
  const owed = sum + Math.ceil((sum * interest) / 100);
  append(debts, { id: draft.id, lender, name: place.name, owed });
  addMoney(draft, who, sum);
  draft.tell({ type: "borrowed", who, money: sum, owed, name: place.name, place: lender });
});

/** Repays all that is owed, or the part named. */
export const repay = rule({ actor: id, debt: id, money: v.optional(money) }, (draft, command) => {
  const who = command.actor;
  const debtor = borrower(draft, who);
  const debt = byId(debtor.debts, command.debt);
  if (find(draft.state.places, debt.lender)) mustBeAtCounter(draft.state, who, debt.lender);
  const sum = Math.min(command.money ?? Infinity, debt.owed);
  if (moneyOf(draft.state, who) < sum) refuse("cannotPay", { who, least: sum });
  addMoney(draft, who, -sum);
  debt.owed -= sum;
  if (debt.owed === 0) debtor.debts = without(debtor.debts, debt.id);
  draft.tell({ type: "repaid", who, money: sum, owed: debt.owed, name: debt.name, place: debt.lender });
});

export const forgive = rule({ actor: id, debt: id }, (draft, { actor: who, debt }) => {
  draft.gmOnly();
  const debtor = borrower(draft, who);
  const { name, lender } = byId(debtor.debts, debt);
  draft.tell({ type: "forgiven", who, name, place: lender });
  debtor.debts = without(debtor.debts, debt);
});
