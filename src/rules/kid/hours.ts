// Paying in Hours, and getting home. A cost goes on free Idle Hours. If it does not fit, nothing is marked: the kid is
// called home, and the cost is `owed` until they answer. A kid who stays out is late, and their costs spill onto Midnight.
import type { Draft } from "../core/draft";
import { refuse } from "../core/refusals";
import { markCare } from "./cares";
import type { Reason } from "./events";
import { editKid, idleLeft, isOutOfPlay, type Kid, mayPayWithCare, midnightLeft } from "./kid";
import { nightlyHours } from "./options";
import { discountedCost } from "./perk-limits";

export function mustHaveNoQuestion(kid: Kid, who: string): void {
  if (kid.question) refuse("questionOpen", { who });
}

export function mustNotBeRetired(kid: Kid, who: string): void {
  if (kid.retired) refuse("retired", { who });
}

/** Rolling, spending and leaving all need a kid who is out, with nothing to answer. */
export function mustBeFree(kid: Kid, who: string): void {
  mustNotBeRetired(kid, who);
  mustHaveNoQuestion(kid, who);
  if (kid.where === "home") refuse("isHome", { who });
}

/** A cost that the kid chose, which they may be able to pay with a Care. */
export function pay(draft: Draft, who: string, hours: number, reason: Reason, withCare: boolean): void {
  if (withCare) payWithCare(draft, who, hours);
  else chargeHours(draft, who, hours, reason);
}

export function payWithCare(draft: Draft, who: string, hours: number): void {
  if (!mayPayWithCare(editKid(draft, who))) refuse("noCarePayment", { who });
  if (hours === 0) return;
  draft.tell({ type: "careInstead", who, hours });
  markCare(draft, who);
}

/** The one path that every cost in Hours takes. */
export function chargeHours(draft: Draft, who: string, hours: number, reason: Reason): void {
  const kid = editKid(draft, who);
  if (hours === 0 || isOutOfPlay(kid)) return;
  draft.tell({ type: "cost", who, hours, reason });
  if (kid.question === "call" || opensCall(draft, kid, hours)) {
    kid.question = "call";
    kid.owed += hours;
    draft.tell({ type: "called", who, hours: kid.owed });
  } else {
    markMidnight(draft, who, markIdle(kid, hours));
  }
}

/** A cost that does not fit calls a kid who is out. A late one is asked only if a Care could save them being fetched. */
function opensCall(draft: Draft, kid: Kid, hours: number): boolean {
  const spill = hours - idleLeft(kid);
  if (spill <= 0) return false;
  return kid.where === "out" || (spill >= midnightLeft(kid, draft.options) && mayPayWithCare(kid));
}

function markMidnight(draft: Draft, who: string, hours: number): void {
  if (hours === 0) return;
  const kid = editKid(draft, who);
  const midnight = Math.min(hours, midnightLeft(kid, draft.options));
  kid.midnight += midnight;
  kid.where = "late";
  draft.tell({ type: "midnight", who, hours: midnight });
  if (midnightLeft(kid, draft.options) > 0) return;
  draft.tell({ type: "fetched", who });
  getHome(draft, who);
}

/** Marks as many Idle Hours as fit, and returns how many did not. */
function markIdle(kid: Kid, hours: number): number {
  const idle = Math.min(hours, idleLeft(kid));
  kid.idle += idle;
  return hours - idle;
}

/** A kid who is out of bed at night. Idle Hours cannot pay for that. */
export function breakCurfew(draft: Draft, who: string): void {
  const kid = editKid(draft, who);
  draft.tell({ type: "cost", who, hours: 1, reason: "curfew" });
  if (kid.where === "late") return markMidnight(draft, who, 1);
  kid.question = "call";
  kid.owed += 1;
  kid.curfewOwed += 1;
  draft.tell({ type: "called", who, hours: kid.owed });
}

/** Closes the call, and returns the Hours that were owed. */
export function closeCall(kid: Kid): number {
  const { owed } = kid;
  kid.question = null;
  kid.owed = 0;
  kid.curfewOwed = 0;
  return owed;
}

export function stayOut(draft: Draft, who: string): void {
  const kid = editKid(draft, who);
  const { curfewOwed } = kid;
  draft.tell({ type: "stayed", who });
  const owed = closeCall(kid);
  // Hours owed for the curfew go on Midnight, even if Idle Hours are free.
  const spill = markIdle(kid, owed - curfewOwed) + curfewOwed;
  markMidnight(draft, who, discountedCost(draft, who, "stayOut", spill));
}

function hasRunOut(kid: Kid): boolean {
  return idleLeft(kid) === 0 || kid.owed - kid.curfewOwed > idleLeft(kid);
}

/** Clears all Idle Hours if the kid was late or had run out. Going home early clears only what a full night would. */
export function getHome(draft: Draft, who: string): void {
  const kid = editKid(draft, who);
  const inTrouble = kid.where === "late" && kid.midnight > 0;
  const isEarly = kid.where !== "late" && !hasRunOut(kid);
  kid.idle = isEarly ? Math.max(0, kid.idle - nightlyHours(draft.options)) : 0;
  closeCall(kid);
  kid.where = "home";
  kid.helping = "";
  if (!inTrouble) kid.escorted = false;
  draft.tell({ type: "gotHome", who });
  if (!inTrouble) return;
  kid.question = "homecoming";
  draft.tell({ type: "homecomingDue", who });
}

/** Bedtime, or the adventure's end: an open call is answered for the kid, and a late kid gets home. */
export function sendHomeIfDue(draft: Draft, who: string): void {
  const kid = editKid(draft, who);
  if (kid.question === "call") {
    if (kid.where === "late") stayOut(draft, who);
    else getHome(draft, who);
  }
  if (kid.where === "late") getHome(draft, who);
}

export function clearIdle(draft: Draft, who: string, most: number = Infinity): void {
  const kid = editKid(draft, who);
  const hours = Math.min(kid.idle, most);
  kid.idle -= hours;
  if (hours > 0) draft.tell({ type: "idleCleared", who, hours });
}

export function clearMidnight(draft: Draft, who: string, most: number = Infinity): void {
  const kid = editKid(draft, who);
  const marked = Math.min(kid.midnight, draft.options.midnight);
  const hours = Math.min(marked, most);
  kid.midnight = marked - hours;
  if (hours > 0) draft.tell({ type: "midnightCleared", who, hours });
}
