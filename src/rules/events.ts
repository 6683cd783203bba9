import type { SceneKind } from "./day/slots";
import type { Bed, Means } from "./day/stack";
import type { Outcome, PoolRoll } from "./dice";
import type { Attempt, Verdict } from "./hero/hero";
import type { Action, Attribute, Effect, Position, XpTrack } from "./kid/actions";
import type { Ask, Group, MaturityKind, Perk, SetUp } from "./kid/kid";

export type Reason =
  "spend" | "flashback" | "charge" | "push" | "help" | "resist" | "group" | "perk" | "loss" | "trouble";

/** Why a lodging turned someone away. */
export type NoRoom = "none" | "closed" | "unsuitable" | "dear";

/** A pool of dice was thrown. */
export type RollEvent = { who: string; roll: PoolRoll } & (
  | { type: "action"; action: Action; position: Position; effect: Effect }
  | { type: "resist"; attribute: Attribute }
  | { type: "homecoming"; outcome: Outcome }
  | { type: "gather" | "recover" | "project"; action: Action }
  | { type: "fortune" | "engagement" | "choreRoll" }
);

export type TestEvent =
  | { type: "test" | "luck"; who: string; attempt: Attempt; success: boolean }
  | { type: "challenge"; who: string; id: string; attempt: Attempt }
  | { type: "opposed"; who: string; attempt: Attempt; opponent: string; answer: Attempt; verdict: Verdict };

/** Some members, and what they did with one slot. */
export interface Party {
  kind: SceneKind;
  place: string;
  members: string[];
}

/** Events that head a card with more than a line. */
export type LeadEvent =
  | RollEvent
  | TestEvent
  | { type: "scene"; at: number; kind: SceneKind; parties: Party[] }
  // Cards of the first release have no `effect`.
  | { type: "group"; who: string; group: Group; best: Outcome | null; effect?: Effect; closed: boolean }
  | { type: "revealed"; place: string; text: string; names: string[]; test: string; modifier: number };

type KidEvent = { who: string } & (
  | { type: "cost"; hours: number; reason: Reason }
  | { type: "careInstead" | "called" | "midnight" | "idleCleared" | "midnightCleared" | "headStart"; hours: number }
  | { type: "cared" | "caresCleared"; cares: number }
  | { type: "stayed" | "fetched" | "gotHome" | "homecomingDue" | "criticalDue" | "grounded" | "backOut" }
  | { type: "maturityDue" | "grownUp" | "drifted" | "retired" | "unretired" }
  | { type: "matured"; kind: MaturityKind; name: string; words: string }
  | { type: "growing" | "healing" | "reviewsOwed"; count: number }
  | { type: "walkedHome" | "protects"; friend: string }
  | { type: "setUp"; gives: SetUp }
  | { type: "asked"; ask: Ask }
  | { type: "harmed"; level: number; name: string }
  | { type: "hurtHome"; name?: string }
  | { type: "noLongerLate" | "satOut" }
  | { type: "healed" | "chore" | "choreAsked" | "choreDeclined" | "reviewDue" | "reviewed" | "trained" }
  | { type: "xp"; track: XpTrack; count: number }
  | { type: "advanced"; action: Action; dots: number }
  | { type: "xpSpent"; count: number }
  | { type: "took" | "used" | "flashback" | "projectDone" | "playbook"; name: string }
  | { type: "progress"; name: string; count: number; size: number }
  | { type: "gained"; gain: Perk["gain"]; count: number }
);

type MemberEvent = { who: string } & (
  | { type: "missed" | "waived" | "creditEarned" | "creditSpent" | "overruled"; scene: SceneKind }
  | { type: "fatigue" | "drained" | "recovered" | "luckSpent"; count: number }
  | { type: "ate"; means: Means }
  | { type: "slept"; bed: Bed }
  | { type: "noLodging"; why?: NoRoom }
  | { type: "collapsed" | "withdrawn" }
  | { type: "noMeans" | "fullNight" | "roughNight" | "joined" | "left" | "mayReturn" }
  | { type: "paid"; money: number }
  | { type: "borrowed" | "repaid"; money: number; owed: number; name: string; place?: string }
  | { type: "forgiven"; name: string; place?: string }
);

type TableEvent =
  | { type: "started" | "ended" | "clockFull"; name: string }
  | { type: "pin" | "note"; text: string }
  | { type: "dawn"; day: number }
  | { type: "deadline"; at: number };

/** Events that read as one line of a receipt. */
export type LineEvent = KidEvent | MemberEvent | TableEvent;

/** What happened, as data. Cards, previews, the story and the public hooks are all drawn from these. */
export type GameEvent = LeadEvent | LineEvent;

export type EventOf<Type extends GameEvent["type"]> = GameEvent & { type: Type };

export function eventsOf<Type extends GameEvent["type"]>(
  events: readonly GameEvent[],
  ...types: Type[]
): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => types.some((type) => type === event.type));
}

/**
 * All that a sender agrees to. A command is refused when this is not what they were shown.
 * A leader's charge is left out: it hangs on other people's dice, which may land while this roll is on its way.
 */
export function billOf(events: readonly GameEvent[]): string {
  const paid = eventsOf(events, "cost", "careInstead", "drained", "paid", "borrowed", "repaid", "ate");
  return JSON.stringify(paid.filter((event) => event.type !== "cost" || event.reason !== "group"));
}
