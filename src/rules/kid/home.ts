import * as v from "valibot";
import { newMember } from "../day/stack";
import { OUTCOMES, shift } from "../dice";
import type { Draft } from "../draft";
import { refuse } from "../refusals";
import { id, rule } from "../rule";
import { clearCares, markCare } from "./cares";
import { closeCall, getHome, mustBeFree, mustHaveNoQuestion, mustNotBeRetired, payWithCare, stayOut } from "./hours";
import { has, type Kid, midnightLeft } from "./kid";

export const CALL_ANSWERS = ["home", "stay", "care"] as const;
const HEAD_START = 2;

function answering(draft: Draft, who: string, question: Kid["question"]): Kid {
  const kid = draft.ownKid(who);
  if (kid.question !== question) refuse("noSuchQuestion", { who });
  return kid;
}

export const answerCall = rule({ kid: id, answer: v.picklist(CALL_ANSWERS) }, (draft, { kid: who, answer }) => {
  const kid = answering(draft, who, "call");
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

export const goHome = rule({ kid: id }, (draft, { kid: who }) => {
  mustBeFree(draft.ownKid(who), who);
  getHome(draft, who);
});

export const homecoming = rule({ kid: id }, (draft, { kid: who }) => {
  const kid = answering(draft, who, "homecoming");
  const roll = draft.rollPool([{ why: "midnight", amount: midnightLeft(kid, draft.options) }]);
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
  const kid = draft.kid(who);
  kid.where = "out";
  kid.grounded = false;
  const member = draft.member(who);
  if (member) Object.assign(member, newMember(who));
  draft.tell({ type: "backOut", who });
}

export const answerCritical = rule({ kid: id, answer: v.picklist(["rejoin", "care"]) }, (draft, { kid, answer }) => {
  answering(draft, kid, "critical").question = null;
  if (answer === "rejoin") goBackOut(draft, kid);
  else clearCares(draft, kid, 1);
});

export const bringBack = rule({ kid: id }, (draft, { kid: who }) => {
  draft.gmOnly();
  const kid = draft.kid(who);
  mustHaveNoQuestion(kid, who);
  mustNotBeRetired(kid, who);
  if (kid.where !== "home") refuse("notHome", { who });
  goBackOut(draft, who);
});

export const walkHome = rule({ kid: id, friend: id }, (draft, { kid: who, friend }) => {
  const kid = draft.ownKid(who);
  const late = draft.kid(friend);
  if (friend === who) refuse("notAFriend");
  if (!has(kid, "responsible")) refuse("notResponsible", { who });
  mustNotBeRetired(kid, who);
  if (kid.where === "home") refuse("isHome", { who });
  if (late.escorted || (late.where !== "late" && late.question !== "homecoming")) refuse("notLate", { who: friend });
  late.escorted = true;
  draft.tell({ type: "walkedHome", who, friend });
});
