import type { EventTable } from "../core/events";
import type { SceneKind } from "../core/slots";
import type { Reading } from "../place/text-reader";
import type { Bed, Means } from "./stack";

/** Why a lodging turned someone away. */
export type NoRoom = "none" | "closed" | "unsuitable" | "dear";

/** Some members, and what they did with one slot. */
export interface Party {
  kind: SceneKind;
  place: string;
  members: string[];
}

export type StackHeader =
  | { type: "scene"; at: number; kind: SceneKind; parties: Party[] }
  | {
      type: "revealed";
      /** The scene that it belongs to, if the GM was looking at one. */
      at?: number;
      place: string;
      text: string;
      html?: string;
      names: string[];
      people?: string[];
      test: string;
      modifier: number;
    };

type MemberLine = { who: string } & (
  | { type: "missed" | "waived" | "creditEarned" | "creditSpent" | "overruled"; scene: SceneKind }
  | { type: "fatigue"; count: number }
  | { type: "ate"; means: Means }
  | { type: "slept"; bed: Bed }
  | { type: "noLodging"; why?: NoRoom }
  | { type: "noMeans" | "fullNight" | "roughNight" | "joined" | "left" | "mayReturn" }
  | { type: "paid"; money: number }
  | { type: "borrowed" | "repaid"; money: number; owed: number; name: string; place?: string }
  | { type: "forgiven"; name: string; place?: string }
);

export type StackLine =
  | MemberLine
  | { type: "started" | "ended" | "clockFull"; name: string }
  | { type: "pin" | "secretPin" | "note"; text: string }
  | { type: "ticked" | "tickedUnseen"; name: string; ticks: number; size: number }
  | { type: "switchedOn" | "switchedOff"; place: string; entry: string }
  | { type: "clockLeft" | "unseenClockLeft"; name: string; ticks: number; size: number; lasting: boolean }
  | { type: "jotted"; text: string; by: string }
  | { type: "mayBeClosed"; place: string }
  | { type: "madeKnown"; what: string[] }
  | { type: "handout"; uuid: string; name: string }
  | { type: "placesRead"; reading: Reading; adventure: string; tables: Record<string, string>; forPlayers: boolean }
  | { type: "overdue"; count: number }
  | { type: "dawn"; day: number }
  | { type: "deadline"; at: number };

export const STACK_EVENTS: EventTable<StackHeader, StackLine> = {
  scene: { look: "header", priced: true, told: true, hook: "scene" },
  revealed: { look: "header", told: true, discloses: true },
  missed: { look: "warning", priced: true, told: true },
  waived: { look: "good" },
  creditEarned: { look: "good", priced: true },
  creditSpent: { look: "plain", priced: true },
  overruled: { look: "warning" },
  fatigue: { look: "warning", priced: true },
  ate: { look: "plain", quoted: true, priced: true },
  slept: { look: "plain", priced: true },
  noLodging: { look: "warning", priced: true },
  noMeans: { look: "warning", priced: true },
  fullNight: { look: "good", priced: true },
  roughNight: { look: "warning", priced: true },
  joined: { look: "plain", told: true },
  left: { look: "plain", told: true },
  mayReturn: { look: "plain", raises: "return" },
  paid: { look: "cost", quoted: true, priced: true },
  borrowed: { look: "plain", quoted: true, told: true },
  repaid: { look: "plain", quoted: true, told: true },
  forgiven: { look: "plain" },
  started: { look: "headline", told: true },
  ended: { look: "headline", told: true, waits: true },
  clockFull: { look: "headline", told: true },
  pin: { look: "news", told: true, discloses: true },
  secretPin: { look: "secret" },
  overdue: { look: "secret" },
  ticked: { look: "news", discloses: true },
  tickedUnseen: { look: "secret" },
  clockLeft: { look: "plain" },
  unseenClockLeft: { look: "secret" },
  jotted: { look: "plain", told: true, silent: true },
  switchedOn: { look: "secret", silent: true },
  switchedOff: { look: "secret", silent: true },
  mayBeClosed: { look: "secret", priced: true },
  madeKnown: { look: "secret", silent: true },
  handout: { look: "news", told: true, discloses: true, waits: true },
  placesRead: { look: "secret", waits: true },
  note: { look: "plain", told: true, silent: true },
  dawn: { look: "headline" },
  deadline: { look: "headline", told: true, hook: "deadline", moment: "deadline", discloses: true },
};

// prettier-ignore
type StackRefusal =
  | "noAdventure" | "adventureRunning" | "alreadyMember" | "notMember" | "sceneMoved" | "lastDay" | "inThePast"
  | "mealAfterMeal" | "tooSoonToSleep" | "noLender" | "notThere" | "closed" | "noCredit" | "outsideTerms"
  | "creditUsed" | "cannotPay" | "noHeading" | "noPlaces" | "earlierAdventure";

declare module "../core/rulebook" {
  interface Features {
    dayStack: { headers: StackHeader; lines: StackLine; refusals: StackRefusal };
  }
}
