import * as v from "valibot";
import { type Outcome, OUTCOMES } from "../dice";
import { append, type Draft, without } from "../draft";
import { LIMITS } from "../limits";
import { refuse } from "../refusals";
import { flag, id, listOf, maybeId, maybeWords, oneOf, rule } from "../rule";
import { ACTIONS, EFFECTS, POSITIONS } from "./actions";
import { mustBeInSet } from "./advancement";
import { chargeHours, mustBeFree } from "./hours";
import { type Group, mayPayWithCare } from "./kid";

const terms = { action: v.picklist(ACTIONS), position: oneOf(POSITIONS, "risky"), effect: oneOf(EFFECTS, "standard") };

function mustBeFriend(draft: Draft, who: string, friend: string): void {
  if (!draft.isKid(friend)) refuse("missing");
  if (friend === who) refuse("notAFriend");
}

/** Consent to be charged when the friend next rolls with this help. No friend withdraws it. */
export const offerHelp = rule({ kid: id, friend: maybeId, care: flag }, (draft, { kid: who, friend, care }) => {
  const kid = draft.ownKid(who);
  if (friend) {
    mustBeFree(kid, who);
    mustBeFriend(draft, who, friend);
  }
  if (care && !mayPayWithCare(kid)) refuse("noCarePayment", { who });
  kid.helping = friend;
  kid.helpsWithCare = care;
});

export const protect = rule({ kid: id, friend: id }, (draft, { kid: who, friend }) => {
  mustBeFree(draft.ownKid(who), who);
  mustBeFriend(draft, who, friend);
  draft.tell({ type: "protects", who, friend });
});

export const ask = rule({ kid: id, ...terms, text: maybeWords(LIMITS.line) }, (draft, { kid: who, ...asked }) => {
  draft.gmOnly();
  mustBeInSet(draft, asked.action);
  const request = { id: draft.id, ...asked };
  append(draft.kid(who).asks, request);
  draft.tell({ type: "asked", who, ask: request });
});

export const dismissAsk = rule({ kid: id, ask: id }, (draft, command) => {
  const kid = draft.ownKid(command.kid);
  kid.asks = without(kid.asks, command.ask);
});

export const startGroup = rule(
  { kid: id, ...terms, friends: listOf(id, LIMITS.members) },
  (draft, { kid: who, friends, ...agreed }) => {
    const leader = draft.ownKid(who);
    mustBeFree(leader, who);
    mustBeInSet(draft, agreed.action);
    if (leader.groups.length > 0) refuse("groupOpen", { who });
    if (friends.length === 0) refuse("blank", { field: "friends" });
    for (const friend of friends) mustBeFriend(draft, who, friend);
    const members = [...new Set([who, ...friends])].map((member) => ({ id: member, outcome: null }));
    const group: Group = { id: draft.id, ...agreed, members };
    leader.groups = [group];
    draft.tell({ type: "group", who, group, best: null, closed: false });
  },
);

function ledBy(draft: Draft, leader: string): Group {
  const group = draft.kid(leader).groups[0] ?? refuse("gone");
  draft.thread = group.id;
  return group;
}

/** The leader's group action, if `who` still has a roll to make in it. */
export function groupFor(draft: Draft, leader: string, who: string): Group {
  const group = ledBy(draft, leader);
  const waiting = group.members.some((member) => member.id === who && !member.outcome);
  return waiting ? group : refuse("notInGroup", { who });
}

function report(draft: Draft, leader: string, group: Group, closed: boolean): void {
  const outcomes = group.members.map(({ outcome }) => outcome);
  const best = OUTCOMES.findLast((outcome) => outcomes.includes(outcome)) ?? null;
  draft.tell({ type: "group", who: leader, group, best, closed });
  if (!closed) return;
  draft.kid(leader).groups = [];
  chargeHours(draft, leader, outcomes.filter((outcome) => outcome === "bad").length, "group");
}

export function recordInGroup(draft: Draft, leader: string, who: string, outcome: Outcome): void {
  const group = ledBy(draft, leader);
  group.members = group.members.map((member) => (member.id === who ? { id: who, outcome } : member));
  const everyoneRolled = group.members.every((member) => member.outcome);
  report(draft, leader, group, everyoneRolled);
}

/** The leader may call it off until someone rolls. After that, closing early could dodge a charge. */
export const closeGroup = rule({ kid: id }, (draft, { kid: leader }) => {
  draft.ownKid(leader);
  const group = ledBy(draft, leader);
  if (group.members.some(({ outcome }) => outcome)) draft.gmOnly();
  report(draft, leader, group, true);
});
