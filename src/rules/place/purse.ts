import type { Draft } from "../draft";
import type { State } from "../state";

// Kids carry Bucks and heroes gold, and a place's prices are the same number in either.

export function moneyOf(state: State, who: string): number {
  return state.kids[who]?.bucks ?? state.heroes[who]?.gold ?? 0;
}

export function addMoney(draft: Draft, who: string, money: number): void {
  if (draft.isKid(who)) draft.kid(who).bucks += money;
  else draft.hero(who).gold += money;
}

export function payMoney(draft: Draft, who: string, money: number): void {
  if (money === 0) return;
  addMoney(draft, who, -money);
  draft.tell({ type: "paid", who, money });
}
