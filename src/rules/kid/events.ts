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
  | ({
      type: "action";
      action: Action;
      position: Position;
      effect: Effect;
      attempt?: string;
      atWork?: true;
    } & RollStamp)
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
  // `clockName` is for a card that is read after the clock has gone. It is left out if the clock is hidden.
  | { type: "looms" | "befell" | "averted"; consequence: Consequence; clockName?: string }
  | { type: "remembered" | "saidGoodbye" | "careOffered" | "offerTaken" | "offerDeclined"; words: string }
  | { type: "goodbyeDue" }
  | { type: "healed" | "memoryDue" | "choreAsked" | "choreDeclined" | "reviewDue" | "reviewed" | "trained" }
  | { type: "xp"; track: XpTrack; count: number }
  | { type: "advanced"; action: Action; dots: number }
  | { type: "flashback"; name: string }
  | { type: "took" | "used" | "projectDone" | "playbook"; name: string }
  | { type: "progress"; name: string; count: number; size: number }
  | { type: "gained"; gain: Exclude<Perk["gain"], "none" | "idle" | "midnight" | "cares">; count: number }
);

const ROLL = { tone: "header", hook: "roll" } as const;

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
  group: { tone: "header", shared: true },
  shown: { tone: "header" },
  cost: { tone: "cost", quoted: true, priced: true, tally: "total" },
  careInstead: { tone: "cost", quoted: true },
  called: { tone: "warning", quoted: true, priced: true, hook: "calledHome", raises: "call" },
  midnight: { tone: "cost", quoted: true, priced: true, tally: "total" },
  idleCleared: { tone: "good", priced: true, tally: "total" },
  midnightCleared: { tone: "good" },
  headStart: { tone: "cost" },
  cared: { tone: "cost" },
  caresCleared: { tone: "good" },
  stayed: { tone: "plain", inStory: true },
  fetched: { tone: "warning", quoted: true, priced: true, inStory: true },
  gotHome: { tone: "warning", priced: true, inStory: true },
  homecomingDue: { tone: "warning", raises: "homecoming" },
  criticalDue: { tone: "plain", raises: "critical" },
  grounded: { tone: "warning", inStory: true },
  backOut: { tone: "good", inStory: true },
  maturityDue: { tone: "news", raises: "maturity" },
  grownUp: { tone: "news", inStory: true, raises: "epilogue", moment: "grown-up" },
  goodbyeDue: { tone: "news", raises: "goodbye" },
  saidGoodbye: { tone: "news", moment: "grown-up" },
  drifted: { tone: "news", inStory: true },
  retired: { tone: "plain", inStory: true },
  unretired: { tone: "plain", silent: true },
  noLongerLate: { tone: "good" },
  satOut: { tone: "plain" },
  matured: { tone: "news", inStory: true, hook: "maturity", moment: "maturity" },
  memoryDue: { tone: "news", raises: "memory" },
  remembered: { tone: "news" },
  careOffered: { tone: "news", raises: "offer", discloses: true },
  offerTaken: { tone: "plain", inStory: true },
  offerDeclined: { tone: "plain" },
  looms: { tone: "warning", raises: "consequence" },
  befell: { tone: "warning", inStory: true },
  averted: { tone: "good" },
  braced: { tone: "good" },
  inPrivate: { tone: "plain", private: true },
  growing: { tone: "cost" },
  healing: { tone: "plain" },
  reviewsOwed: { tone: "plain" },
  xpSpent: { tone: "cost" },
  walkedHome: { tone: "plain" },
  protects: { tone: "plain", waits: true },
  gave: { tone: "plain" },
  setUp: { tone: "good" },
  asked: { tone: "plain", raises: "ask" },
  harmed: { tone: "warning", inStory: true },
  hurtHome: { tone: "warning", inStory: true },
  healed: { tone: "good" },
  chore: { tone: "plain" },
  choreAsked: { tone: "plain", raises: "chore" },
  choreDeclined: { tone: "plain" },
  reviewDue: { tone: "plain", raises: "review" },
  reviewed: { tone: "plain", silent: true },
  trained: { tone: "plain" },
  xp: { tone: "good" },
  advanced: { tone: "good" },
  took: { tone: "good", silent: true },
  used: { tone: "plain" },
  flashback: { tone: "plain" },
  projectDone: { tone: "good", inStory: true },
  playbook: { tone: "plain", silent: true },
  progress: { tone: "plain" },
  gained: { tone: "good" },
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
