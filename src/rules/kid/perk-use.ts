import { byId, type Draft } from "../core/draft";
import { refuse } from "../core/refusals";
import { flag, id, rule } from "../core/rule";
import type { State } from "../core/state";
import { editSeat, seatOf } from "../day-stack/stack";
import type { Action } from "./actions";
import { clearCares, markCare } from "./cares";
import { clearIdle, clearMidnight, mustBeFree, mustHaveNoQuestion, mustNotBeRetired, pay } from "./hours";
import { editKid, ownKid } from "./kid";
import type { Perk } from "./perk";
import { isAvailableNow, usedUp, useUp } from "./perk-limits";

/** Whether the roll dialog offers this perk for this action, now. */
export function helpsWith(state: State, who: string, perk: Perk, action: Action): boolean {
  const fits = perk.actions.length === 0 || perk.actions.includes(action);
  return perk.bonus !== "none" && fits && isAvailableNow(state, who, perk) && !usedUp(state, perk);
}

/** Whether the sheet gives this perk a Use button. */
export function isUsable(perk: Perk): boolean {
  // One with a bonus is offered in the roll dialog, and one that only bends a rule works unasked.
  if (perk.bonus !== "none") return false;
  if (perk.gain !== "none") return true;
  if (perk.bends !== "none") return false;
  return perk.limit !== "none" || perk.hours > 0 || perk.cares > 0;
}

/** Whether using it now would clear something of which the kid has none. */
export function isWasted(state: State, who: string, { gain }: Perk): boolean {
  if (gain === "fatigue") return !seatOf(state, who)?.counters.encounters;
  return (gain === "idle" || gain === "midnight" || gain === "cares") && state.kids[who]?.[gain] === 0;
}

/** Does all that using a perk does, except charge its Hours: a roll adds those to its pushes, to make one cost. */
export function spendPerk(draft: Draft, who: string, perk: Perk): void {
  useUp(draft, who, perk);
  if (perk.cares > 0) markCare(draft, who);
  grant(draft, who, perk);
}

function grant(draft: Draft, who: string, { gain, amount }: Perk): void {
  if (gain === "none") return;
  if (gain === "idle") return clearIdle(draft, who, amount);
  if (gain === "midnight") return clearMidnight(draft, who, amount);
  if (gain === "cares") return clearCares(draft, who, amount);
  if (gain === "clues" || gain === "snacks" || gain === "bucks") {
    editKid(draft, who)[gain] += amount;
  } else {
    const { counters } = editSeat(draft, who) ?? refuse("notMember", { who });
    if (gain === "fatigue") counters.encounters = 0;
    else counters.credits[gain] += amount;
  }
  draft.tell({ type: "gained", who, gain, count: amount });
}

/** Uses an ability or a piece of gear outside a roll, and pays its cost. */
const usePerk = rule({ kid: id, perk: id, care: flag }, (draft, command) => {
  const who = command.kid;
  const kid = ownKid(draft, who);
  const perk = byId(kid.perks, command.perk);
  mustNotBeRetired(kid, who);
  if (perk.hours > 0) mustBeFree(kid, who);
  else mustHaveNoQuestion(kid, who);
  if (usedUp(draft.state, perk)) refuse("usedUp");
  if (!isUsable(perk) || !isAvailableNow(draft.state, who, perk)) refuse("notNow");
  pay(draft, who, perk.hours, "perk", command.care);
  spendPerk(draft, who, perk);
});

export const PERK_USE_RULES = { usePerk };
