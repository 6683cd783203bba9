import type { Outcome, PoolRoll } from "../core/dice";
import type { EventTable } from "../core/events";
import type { Action, Attribute, Effect, Position, XpTrack } from "./actions";
import type { Ask, Consequence, Group, MaturityKind, SetUp } from "./kid";
import type { Perk } from "./perk";

// prettier-ignore
export type Reason =
  "spend" | "flashback" | "charge" | "push" | "help" | "resist" | "group" | "perk" | "loss" | "curfew" | "trouble";

/** When in the summer a roll was made. */
export interface RollStamp {
  adventuresEnded?: number;
}

/** A pool of dice was thrown. */
export type RollEvent = { who: string; roll: PoolRoll } & (
  | ({ type: "action"; action: Action; position: Position; effect: Effect; attempt?: string } & RollStamp)
  | { type: "resist"; attribute: Attribute }
  | { type: "homecoming"; outcome: Outcome }
  | { type: "gather" | "recover" | "project"; action: Action }
  | { type: "fortune" | "engagement" | "choreRoll" }
);

export type KidHeader =
  | RollEvent
  // Cards of the first release have no `effect`.
  | ({ type: "group"; who: string; group: Group; best: Outcome | null; effect?: Effect; closed: boolean } & RollStamp)
  | { type: "shown"; who: string; perk: Perk };

export type KidLine = { who: string } & (
  | { type: "cost"; hours: number; reason: Reason }
  | { type: "careInstead" | "called" | "midnight" | "idleCleared" | "midnightCleared" | "headStart"; hours: number }
  | { type: "cared" | "caresCleared"; cares: number }
  | { type: "stayed" | "fetched" | "gotHome" | "homecomingDue" | "criticalDue" | "grounded" | "backOut" }
  | { type: "maturityDue" | "grownUp" | "drifted" | "retired" | "unretired" | "noLongerLate" | "satOut" }
  | { type: "matured"; kind: MaturityKind; name: string; words: string }
  | { type: "growing" | "healing" | "reviewsOwed" | "xpSpent"; count: number }
  | { type: "walkedHome"; friend: string }
  // `follows` is a roll whose consequence the GM has yet to choose.
  | { type: "protects"; friend: string; follows?: string }
  | { type: "braced"; follows: string }
  | { type: "inPrivate" }
  | { type: "gave"; friend: string; name: string }
  | { type: "setUp"; gives: SetUp }
  | { type: "asked"; ask: Ask }
  | { type: "harmed"; level: number; name: string }
  | { type: "hurtHome" | "chore"; name?: string }
  /** `clockName` outlasts the adventure. A hidden clock gives none. */
  | { type: "looms" | "befell" | "averted"; consequence: Consequence; clockName?: string }
  | { type: "remembered"; words: string }
  | { type: "healed" | "memoryDue" | "choreAsked" | "choreDeclined" | "reviewDue" | "reviewed" | "trained" }
  | { type: "xp"; track: XpTrack; count: number }
  | { type: "advanced"; action: Action; dots: number }
  | { type: "flashback"; name: string }
  | { type: "took" | "used" | "projectDone" | "playbook"; name: string }
  | { type: "progress"; name: string; count: number; size: number }
  | { type: "gained"; gain: Exclude<Perk["gain"], "none" | "idle" | "midnight" | "cares">; count: number }
);

const ROLL = { look: "header", hook: "roll" } as const;

export const KID_EVENTS: EventTable<KidHeader, KidLine> = {
  action: { ...ROLL, waits: true },
  resist: ROLL,
  homecoming: ROLL,
  gather: ROLL,
  recover: ROLL,
  project: ROLL,
  fortune: ROLL,
  engagement: ROLL,
  choreRoll: ROLL,
  group: { look: "header", shared: true },
  shown: { look: "header" },
  cost: { look: "cost", quoted: true, priced: true },
  careInstead: { look: "cost", quoted: true },
  called: { look: "warning", quoted: true, priced: true, hook: "calledHome", raises: "call" },
  midnight: { look: "cost", quoted: true, priced: true },
  idleCleared: { look: "good", priced: true },
  midnightCleared: { look: "good" },
  headStart: { look: "cost" },
  cared: { look: "cost" },
  caresCleared: { look: "good" },
  stayed: { look: "plain", told: true },
  fetched: { look: "warning", quoted: true, priced: true, told: true },
  gotHome: { look: "warning", priced: true, told: true },
  homecomingDue: { look: "warning", raises: "homecoming" },
  criticalDue: { look: "plain", raises: "critical" },
  grounded: { look: "warning", told: true },
  backOut: { look: "good", told: true },
  maturityDue: { look: "news", raises: "maturity" },
  grownUp: { look: "news", told: true, raises: "epilogue", moment: "grown-up" },
  drifted: { look: "news", told: true },
  retired: { look: "plain", told: true },
  unretired: { look: "plain" },
  noLongerLate: { look: "good" },
  satOut: { look: "plain" },
  matured: { look: "news", told: true, hook: "maturity", moment: "maturity" },
  memoryDue: { look: "news", raises: "memory" },
  remembered: { look: "news" },
  looms: { look: "warning", raises: "consequence" },
  befell: { look: "warning", told: true },
  averted: { look: "good" },
  braced: { look: "good" },
  inPrivate: { look: "plain", private: true },
  growing: { look: "cost" },
  healing: { look: "plain" },
  reviewsOwed: { look: "plain" },
  xpSpent: { look: "cost" },
  walkedHome: { look: "plain" },
  protects: { look: "plain", waits: true },
  gave: { look: "plain" },
  setUp: { look: "good" },
  asked: { look: "plain", raises: "ask" },
  harmed: { look: "warning", told: true },
  hurtHome: { look: "warning", told: true },
  healed: { look: "good" },
  chore: { look: "plain" },
  choreAsked: { look: "plain", raises: "chore" },
  choreDeclined: { look: "plain" },
  reviewDue: { look: "plain", raises: "review" },
  reviewed: { look: "plain" },
  trained: { look: "plain" },
  xp: { look: "good" },
  advanced: { look: "good" },
  took: { look: "good" },
  used: { look: "plain" },
  flashback: { look: "plain" },
  projectDone: { look: "good", told: true },
  playbook: { look: "plain" },
  progress: { look: "plain" },
  gained: { look: "good" },
};

// prettier-ignore
type KidRefusal =
  | "isHome" | "isLate" | "notHome" | "questionOpen" | "noSuchQuestion" | "cannotGoHome" | "midnightFull"
  | "noCarePayment" | "grownUp" | "notGrownUp" | "retired" | "maturityDue" | "noMaturityDue" | "alreadyTaken"
  | "notInSet" | "bargainWithPush" | "needsHelp" | "noOffer" | "wrongTag" | "notResponsible" | "notLate"
  | "groupOpen" | "notInGroup" | "needsXp" | "mostDots" | "noDowntime" | "duringAdventure" | "trained" | "unhurt"
  | "projectDone" | "usedUp" | "notNow" | "settled";

declare module "../core/rulebook" {
  interface Features {
    kid: { headers: KidHeader; lines: KidLine; refusals: KidRefusal };
  }
}
