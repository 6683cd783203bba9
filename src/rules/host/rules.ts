import type { EventTable } from "../core/events";
import { LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import { id, integer, rule } from "../core/rule";
import type { RuleSet } from "../core/rulebook";
import { FULL_NIGHT, WAKING_SCENES } from "../day-stack/counters";
import { LAST_SCENE } from "../day-stack/stack";
import { editAccount, vitalsOf } from "./hosted";
import { HOSTED_MEMBER } from "./member";

export type HostLine = { who: string } & (
  | { type: "gaugeHit" | "gaugeHealed"; name: string; by: number }
  | { type: "gaugeSpent"; name: string; value: number }
  | { type: "lossCounted" | "eatenEnough"; count: number }
  | { type: "gaugeSpared"; name: string }
  // `at` is the scene that completed their full night, in the adventure whose id is `stack`.
  | { type: "restOffered"; stack: string; at: number }
  | { type: "refreshed" | "nothingToHeal" | "restTaken" | "writeItDown" }
  | { type: "workPassed" | "workFailed"; rolled: number; needed: number }
  | { type: "itemsGained"; name: string; item: string; count: number }
);

export const HOST_EVENTS: EventTable<never, HostLine> = {
  gaugeHit: { tone: "cost", priced: true, tally: "total" },
  gaugeHealed: { tone: "good", priced: true, tally: "total" },
  gaugeSpent: { tone: "warning", priced: true, tally: "latest" },
  lossCounted: { tone: "cost", priced: true, tally: "times" },
  gaugeSpared: { tone: "plain", priced: true },
  restOffered: { tone: "good", waits: true, tally: "latest" },
  restTaken: { tone: "plain", final: true },
  eatenEnough: { tone: "plain", priced: true },
  nothingToHeal: { tone: "plain" },
  writeItDown: { tone: "warning" },
  workPassed: { tone: "good" },
  workFailed: { tone: "warning" },
  itemsGained: { tone: "plain" },
  refreshed: { tone: "good", priced: true },
};

/** Gives a character a Social Class, which holds until the one on their sheet changes. */
const setRank = rule({ actor: id, rank: integer(0, LIMITS.socialClass) }, (draft, { actor: who, rank }) => {
  draft.gmOnly();
  const { socialClass } = vitalsOf(draft.state, who) ?? refuse("missing");
  editAccount(draft, who).ranks = [{ rank, written: socialClass ?? "" }];
});

/** Corrects the count of a character's losses that have not been made good. */
const setLosses = rule({ actor: id, lost: integer(0, LIMITS.score) }, (draft, { actor: who, lost }) => {
  draft.gmOnly();
  if (!vitalsOf(draft.state, who)) refuse("missing");
  editAccount(draft, who).lost = lost;
});

/** No second full night can be complete within this many scenes of the last, so only one rest is ever on offer. */
const REST_OFFERED_FOR = WAKING_SCENES + FULL_NIGHT;

/** Notes that a character takes the host's own rest, for the full night that ended in scene `at`. It has no undo. */
const takeRest = rule({ actor: id, at: integer(1, LAST_SCENE) }, (draft, { actor: who, at }) => {
  draft.mustOwn(who);
  if (!vitalsOf(draft.state, who)?.hasOwnRest) refuse("missing");
  const since = (draft.state.adventure?.stack.next ?? 0) - at;
  if (since < 1 || since > REST_OFFERED_FOR) refuse("gone");
  draft.tell({ type: "restTaken", who });
});

const COMMANDS = { setRank, setLosses, takeRest };
type HostRules = typeof COMMANDS;

declare module "../core/rulebook" {
  interface Rules extends HostRules {}
  interface Features {
    host: { headers: never; lines: HostLine; refusals: "noField" };
  }
}

export const HOST_RULES: RuleSet = { commands: COMMANDS, events: HOST_EVENTS, member: HOSTED_MEMBER };
