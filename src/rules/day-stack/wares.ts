// Buying. A ware's stock is written on its entry, and its sales are kept with the running adventure, so that play changes
// nothing that was written.
import * as v from "valibot";
import type { Draft } from "../core/draft";
import { LIMITS, sum } from "../core/limits";
import { refuse } from "../core/refusals";
import { flag, id, integer, rule } from "../core/rule";
import type { State } from "../core/state";
import type { Entry, Ware } from "../place/place";
import { applyToMember, changeMoney, mustFind } from "./member";
import { reachAdventure } from "./stack";
import { noteIfByHand, openTrade, tradeFields } from "./trade";

declare module "../core/rulebook" {
  interface RuleSet {
    /** Pays `money` for a member from a purse that they share with others. It gives false if there is none that can. */
    payShared?: (draft: Draft, who: string, money: number) => boolean;
  }
}

export function waresOf({ wares }: Pick<Entry, "wares">): Ware[] {
  const sorted = Object.entries(wares).toSorted(([, a], [, b]) => a.sort - b.sort);
  return sorted.map(([key, { sort: _sort, ...ware }]) => ({ id: key, ...ware }));
}

/** Names a ware among those of every place. */
export function wareKey(place: string, entry: Pick<Entry, "id">, ware: Ware): string {
  return `${place} ${entry.id} ${ware.id}`;
}

/** How many are still to be had, of the ware with this key. Infinity if it has no stock. */
export function stockLeft({ adventure }: State, key: string, { stock }: Ware): number {
  const sales = adventure?.sales?.filter(({ ware }) => ware === key) ?? [];
  return stock === 0 ? Infinity : Math.max(0, stock - sum(sales.map(({ count }) => count)));
}

/** Takes a price from a member, and gives how much of it came from a shared purse. Their own money goes first. */
function takePrice(draft: Draft, who: string, price: number): number {
  const shared = Math.max(0, price - mustFind(draft, who).money);
  const isCovered = shared === 0 || draft.rulebook.sets.some((set) => set.payShared?.(draft, who, shared));
  if (!isCovered) refuse("cannotPay", { who, least: price });
  if (price > shared) changeMoney(draft, who, shared - price);
  return shared;
}

function sell(draft: Draft, who: string, key: string, ware: Ware, count: number): void {
  const { kind, name, item, price, stock } = ware;
  if (!mustFind(draft, who).buys.includes(kind)) refuse("noUseFor", { who });

  const shared = takePrice(draft, who, price * count);
  draft.tell({ type: "bought", who, kind, name, item, count, money: price * count, shared });
  applyToMember(draft, who, { type: "purchase", kind, name, item, count });
  if (price > 0) noteIfByHand(draft, who);
  if (stock === 0) return;
  // Each sale is a row of its own, so that undoing one never waits on another.
  const adventure = reachAdventure(draft);
  adventure.sales = [...(adventure.sales ?? []), { id: `${draft.id} ${who}`, ware: key, count }];
}

/** Shares a price as evenly as their purses allow. The others hand their shares to the richest, who is returned. */
function clubTogether(draft: Draft, members: readonly string[], price: number): string {
  const purses = members.map((who) => ({ who, money: Math.min(price, mustFind(draft, who).money) }));
  const short = price - sum(purses.map(({ money }) => money));
  if (short > 0) refuse("shortTogether", { least: short });
  const [richest = refuse("nobodyThere"), ...others] = purses.toSorted((a, b) => b.money - a.money);
  let left = price;
  for (const [index, { who, money }] of others.toReversed().entries()) {
    const share = Math.min(money, Math.floor(left / (purses.length - index)));
    if (share === 0) continue;
    left -= share;
    changeMoney(draft, who, -share);
    changeMoney(draft, richest.who, share);
    draft.tell({ type: "chippedIn", who, money: share, buyer: richest.who });
    noteIfByHand(draft, who);
  }
  return richest.who;
}

const buyFields = {
  ...tradeFields,
  ware: id,
  /** How many each buyer takes. */
  count: v.optional(integer(1, LIMITS.score), 1),
  /** With no `actor`, those who are there share the price of one purchase, and the richest carries it. */
  together: flag,
};

/** Buys one of an entry's wares. A kid who is short has the rest from their gang's tin. */
const buy = rule(buyFields, (draft, command) => {
  const { count, place, together } = command;
  const { entry, members } = openTrade(draft, command);
  const ware = waresOf(entry).find((each) => each.id === command.ware) ?? refuse("notOnOffer");
  const users = members.filter((who) => mustFind(draft, who).buys.includes(ware.kind));
  // If it is of use to nobody, the first is tried all the same, so that the refusal says why.
  const payers = users.length > 0 ? users : members;
  const key = wareKey(place, entry, ware);
  const left = stockLeft(draft.state, key, ware);
  if (left < count * (together ? 1 : users.length)) refuse(left === 0 ? "soldOut" : "tooFewLeft", { most: left });
  const buyers = together ? [clubTogether(draft, payers, ware.price * count)] : payers;
  for (const who of buyers) sell(draft, who, key, ware, count);
});

export const WARE_RULES = { buy };
