import type { EventTable } from "../core/events";
import type { SceneKind } from "../core/slots";
import type { Reading } from "../notes/reader";
import type { Ware } from "../place/place";
import type { Stance } from "./people";
import type { Bed, Means } from "./stack";
import type { Stays } from "./staying";

/** Why a lodging turned someone away. */
export type NoRoom = "none" | "closed" | "unsuitable" | "dear";

/** Some members, and what they did with one slot. */
export interface Party {
  kind: SceneKind;
  /** What the adventure calls this chip, if they played the usual one and it has a name of its own. */
  name?: string;
  place: string;
  /** For those on the road, where they are heading. Blank is the town. */
  to?: string;
  members: string[];
}

/** Why a stretch of scenes stopped short. `who` has just been `fed`, or must stay `awake`. */
export type Stop =
  { why: "deadline" | "event" | "secret" | "question" | "dawn" } | { why: "fed" | "awake"; who: string };

export type StackHeader =
  | { type: "scene"; at: number; kind: SceneKind; name?: string; parties: Party[] }
  /** `question` is its clock's name, or blank if that is hidden. */
  | { type: "leadGiven"; at: number; lead: string; text: string; question: string }
  | {
      type: "revealed";
      /** The scene that it belongs to, if the GM was looking at one. */
      at?: number;
      place: string;
      /** Left out for a place's description, or for words of the GM's own. */
      entry?: string;
      text: string;
      html?: string;
      names: string[];
      people?: string[];
      test: string;
      modifier: number;
    };

type MemberLine = { who: string } & (
  | { type: "missed" | "waived" | "creditEarned" | "creditSpent" | "overruled"; scene: SceneKind }
  | { type: "fatigue" | "travelled"; count: number }
  | { type: "ate"; means: Means }
  | { type: "slept"; bed: Bed }
  | { type: "noLodging"; why?: NoRoom }
  | { type: "noMeans" | "fullNight" | "roughNight" | "joined" | "left" | "mayReturn" | "noWork" | "countByHand" }
  | { type: "chippedIn"; money: number; buyer: string }
  | { type: "testAsked"; test: string; modifier: number }
  // `byHand` is for someone whose money the players count, so that nothing was taken from them.
  | { type: "paid"; money: number; byHand?: true }
  | { type: "earned"; money: number }
  | { type: "hired"; job: string; least: number; most: number }
  /** `shared` is how much of the `money` came from a purse that is not theirs alone. */
  | ({ type: "bought"; count: number; money: number; shared: number } & Pick<Ware, "kind" | "name" | "item">)
  | { type: "borrowed" | "repaid"; money: number; owed: number; name: string; place?: string }
  | { type: "forgiven"; name: string; place?: string }
);

export type StackLine =
  | MemberLine
  | { type: "started" | "ended" | "clockFull" | "clockShown" | "eventCame"; name: string }
  | { type: "calledOff"; pin: string; name: string }
  | { type: "effectLost"; events: string[] }
  | { type: "pin" | "secretPin" | "note"; text: string }
  | { type: "ticked" | "tickedUnseen"; name: string; ticks: number; size: number }
  | { type: "switchedOn" | "switchedOff"; place: string; entry: string }
  | { type: "clockLeft" | "unseenClockLeft"; name: string; ticks: number; size: number; lasting: boolean }
  | { type: "jotted"; text: string; by: string }
  | { type: "mayBeClosed"; place: string }
  | { type: "madeKnown"; what: string[] }
  // An event does not know its handout's name, and leaves it blank.
  | { type: "handout"; uuid: string; name: string }
  | {
      type: "placesRead";
      reading: Reading;
      adventure: string;
      /** A list, since a name may have a dot, which Foundry reads in a key as a path. */
      tables: { name: string; uuid: string }[];
      /** What is added to, and not made. Older cards have none. */
      existing?: { list: "places" | "cast"; name: string; uuid: string }[];
      forPlayers: boolean;
    }
  | { type: "stayedTrue"; stays: Stays }
  | { type: "placeMade"; name: string; img: string; hidden: boolean }
  | { type: "personMade"; name: string; place: string; img: string; wants: string; manner: string }
  | { type: "placeBrought"; place: string }
  | { type: "personBrought"; person: string; name: string; place: string }
  | { type: "personLeft"; person: string; name: string }
  | { type: "regarded"; name: string; stance: Stance | "neither"; thinks: string }
  | { type: "overdue"; count: number }
  // `at` is the first scene that was not played.
  | ({ type: "stopped" | "stoppedUnseen"; at: number } & Stop)
  /** `to` is the world's time, which is so many of its calendar's `days` away. */
  | { type: "timeOn" | "timeBack"; to: number; days: number }
  | { type: "weekdayChanged"; weekday: number }
  | { type: "daysUnplayed"; count: number }
  | { type: "sameRest" }
  | { type: "dawn"; day: number }
  | { type: "deadline"; at: number };

export const STACK_EVENTS: EventTable<StackHeader, StackLine> = {
  scene: { tone: "header", priced: true, inStory: true, hook: "scene" },
  revealed: { tone: "header", inStory: true, discloses: true },
  leadGiven: { tone: "header", inStory: true, discloses: true },
  missed: { tone: "warning", priced: true, inStory: true },
  waived: { tone: "good" },
  creditEarned: { tone: "good", priced: true },
  creditSpent: { tone: "plain", priced: true },
  overruled: { tone: "warning" },
  fatigue: { tone: "warning", priced: true, tally: "passing" },
  travelled: { tone: "cost", quoted: true, priced: true, tally: "total" },
  ate: { tone: "plain", quoted: true, priced: true },
  slept: { tone: "plain", priced: true },
  noLodging: { tone: "warning", priced: true },
  noMeans: { tone: "warning", priced: true },
  fullNight: { tone: "good", priced: true },
  roughNight: { tone: "warning", priced: true },
  joined: { tone: "plain", inStory: true, silent: true },
  left: { tone: "plain", inStory: true, silent: true },
  testAsked: { tone: "plain", raises: "test" },
  mayReturn: { tone: "plain", raises: "return" },
  paid: { tone: "cost", quoted: true, priced: true, tally: "total" },
  hired: { tone: "good", quoted: true, priced: true },
  earned: { tone: "good" },
  chippedIn: { tone: "cost", quoted: true },
  countByHand: { tone: "warning" },
  noWork: { tone: "warning", priced: true },
  bought: { tone: "cost", quoted: true },
  borrowed: { tone: "plain", quoted: true, inStory: true },
  repaid: { tone: "plain", quoted: true, inStory: true },
  forgiven: { tone: "plain" },
  started: { tone: "headline", inStory: true },
  ended: { tone: "headline", inStory: true, waits: true },
  clockFull: { tone: "headline", inStory: true },
  pin: { tone: "news", inStory: true, discloses: true },
  secretPin: { tone: "secret" },
  eventCame: { tone: "secret" },
  calledOff: { tone: "secret" },
  effectLost: { tone: "secret" },
  clockShown: { tone: "news", discloses: true },
  overdue: { tone: "secret" },
  stayedTrue: { tone: "secret" },
  ticked: { tone: "news", discloses: true },
  tickedUnseen: { tone: "secret" },
  clockLeft: { tone: "plain" },
  unseenClockLeft: { tone: "secret" },
  jotted: { tone: "plain", inStory: true, silent: true },
  switchedOn: { tone: "secret", silent: true },
  switchedOff: { tone: "secret", silent: true },
  mayBeClosed: { tone: "secret", priced: true },
  madeKnown: { tone: "secret", silent: true },
  handout: { tone: "news", inStory: true, discloses: true, waits: true },
  placesRead: { tone: "secret", waits: true },
  placeMade: { tone: "secret" },
  personMade: { tone: "secret" },
  placeBrought: { tone: "secret" },
  personBrought: { tone: "secret" },
  personLeft: { tone: "secret" },
  regarded: { tone: "secret" },
  note: { tone: "plain", inStory: true, silent: true },
  stopped: { tone: "news", discloses: true },
  stoppedUnseen: { tone: "secret" },
  dawn: { tone: "headline", tally: "latest" },
  timeOn: { tone: "news", quoted: true, priced: true },
  timeBack: { tone: "news", quoted: true },
  weekdayChanged: { tone: "news", priced: true },
  daysUnplayed: { tone: "news", quoted: true },
  sameRest: { tone: "plain" },
  deadline: { tone: "headline", inStory: true, hook: "deadline", moment: "deadline", discloses: true },
};

// prettier-ignore
type StackRefusal =
  | "noAdventure" | "adventureRunning" | "alreadyMember" | "notMember" | "sceneMoved" | "lastDay" | "inThePast"
  | "dayMeals" | "daySleeps" | "dayWaking" | "dayFatigue"
  | "mealAfterMeal" | "tooSoonToSleep" | "noLender" | "notThere" | "closed" | "noCredit" | "outsideTerms"
  | "eventLoop" | "waitsOnNothing" | "eventWaits" | "alreadyCome"
  | "noTown" | "cannotStay" | "noWorldTime" | "timeAgrees" | "timeChanged"
  | "creditUsed" | "cannotPay" | "noHeading" | "noPlaces" | "earlierAdventure" | "notYourNote" | "nameTaken"
  | "alreadyNext" | "skipTooFar"
  | "notAtPlace" | "nobodyThere" | "notOnOffer" | "noEncounter" | "hasWorked" | "noUseFor" | "soldOut" | "tooFewLeft"
  | "cannotCarry" | "shortTogether"
  | "alreadyGiven";

declare module "../core/rulebook" {
  interface Features {
    dayStack: { headers: StackHeader; lines: StackLine; refusals: StackRefusal };
  }
}
