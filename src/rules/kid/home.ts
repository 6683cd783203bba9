import * as v from "valibot";
import { nonZero, OUTCOMES, shift } from "../core/dice";
import type { Draft } from "../core/draft";
import { refuse } from "../core/refusals";
import { id, rule } from "../core/rule";
import { editSeat, newSeat } from "../day-stack/stack";
import { clearCares, markCare } from "./cares";
import { closeCall, getHome, mustBeFree, mustHaveNoQuestion, mustNotBeRetired, payWithCare, stayOut } from "./hours";
import { editKid, hasMaturity, HEAD_START, type Kid, midnightLeft, ownKid } from "./kid";
import { useBend } from "./perk-limits";

export const CALL_ANSWERS = ["home", "stay", "care"] as const;

/** The sender's own kid, who must have this question open. */
function kidAsked(draft: Draft, who: string, question: Kid["question"]): Kid {
  const kid = ownKid(draft, who);
  if (kid.question !== question) refuse("noSuchQuestion", { who });
  return kid;
}

/** Answers the call home: go home, stay out, or pay with a Care. */
const answerCall = rule({ kid: id, answer: v.picklist(CALL_ANSWERS) }, (draft, { kid: who, answer }) => {
  const kid = kidAsked(draft, who, "call");
  if (answer === "care") {
    payWithCare(draft, who, closeCall(kid));
  } else if (answer === "home") {
    if (kid.where === "late") refuse("cannotGoHome", { who });
    getHome(draft, who);
  } else {
    // A late kid may always stay, or they could be left with no answer at all.
    if (kid.where === "out" && midnightLeft(kid, draft.options) === 0) refuse("midnightFull", { who });
    stayOut(draft, who);
  }
});

/** Sends a kid home by their own choice. */
const goHome = rule({ kid: id }, (draft, { kid: who }) => {
  mustBeFree(ownKid(draft, who), who);
  getHome(draft, who);
});

/** Rolls the homecoming that a late kid owes. */
const homecoming = rule({ kid: id }, (draft, { kid: who }) => {
  const kid = kidAsked(draft, who, "homecoming");
  const ability = nonZero({
    why: "perk",
    amount: useBend(draft, who, "homecoming"),
    name: kid.perks.find(({ bends }) => bends === "homecoming")?.name,
  });
  const roll = draft.rollPool([{ why: "midnight", amount: midnightLeft(kid, draft.options) }, ...ability]);
  const outcome = shift(OUTCOMES, roll.outcome, kid.escorted ? 1 : 0);
  draft.tell({ type: "homecoming", who, roll, outcome });
  kid.question = null;
  kid.escorted = false;
  if (outcome === "critical") {
    kid.question = "critical";
    draft.tell({ type: "criticalDue", who });
  } else if (outcome !== "full") {
    kid.grounded = true;
    draft.tell({ type: "grounded", who });
    markCare(draft, who);
  }
  if (outcome === "bad") {
    kid.nextHours = HEAD_START;
    draft.tell({ type: "headStart", who, hours: HEAD_START });
  }
});

function goBackOut(draft: Draft, who: string): void {
  const kid = editKid(draft, who);
  kid.where = "out";
  kid.grounded = false;
  const seat = editSeat(draft, who);
  if (seat) Object.assign(seat, newSeat(who));
  draft.tell({ type: "backOut", who });
}

/** Chooses what a critical homecoming gives: going back out, or clearing a Care. */
const answerCritical = rule({ kid: id, answer: v.picklist(["rejoin", "care"]) }, (draft, { kid, answer }) => {
  kidAsked(draft, kid, "critical").question = null;
  if (answer === "rejoin") goBackOut(draft, kid);
  else clearCares(draft, kid, 1);
});

/** Brings a kid who is home back into play, even if they are grounded. */
const bringBack = rule({ kid: id }, (draft, { kid: who }) => {
  draft.gmOnly();
  const kid = editKid(draft, who);
  mustHaveNoQuestion(kid, who);
  mustNotBeRetired(kid, who);
  if (kid.where !== "home") refuse("notHome", { who });
  goBackOut(draft, who);
});

/** Has a Responsible kid walk a late `friend` home, which makes that homecoming a step better. */
const walkHome = rule({ kid: id, friend: id }, (draft, { kid: who, friend }) => {
  const kid = ownKid(draft, who);
  const walked = editKid(draft, friend);
  if (friend === who) refuse("notAFriend");
  if (!hasMaturity(kid, "responsible")) refuse("notResponsible", { who });
  mustNotBeRetired(kid, who);
  if (kid.where === "home") refuse("isHome", { who });
  const isInTrouble = walked.where === "late" || walked.question === "homecoming";
  if (walked.escorted || !isInTrouble) refuse("notLate", { who: friend });
  walked.escorted = true;
  draft.tell({ type: "walkedHome", who, friend });
});

export const HOME_RULES = { answerCall, goHome, homecoming, answerCritical, bringBack, walkHome };
