// Group actions. The group is stored on its leader. Each member rolls with a command of their own, which records the
// result there and redraws the one shared card. It closes when nobody is left who could roll, and the leader is then
// charged an Hour for each bad result.
import { OUTCOMES } from "../core/dice";
import type { Draft } from "../core/draft";
import { entriesWhere } from "../core/lazy-record";
import { LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import { id, listOf, rule } from "../core/rule";
import { find, type State } from "../core/state";
import { EFFECTS } from "./actions";
import { mustBeInSet } from "./advancement";
import { rollStamp } from "./consequences";
import { chargeHours, mustBeFree } from "./hours";
import { editKid, type Group, isOutOfPlay, type Kid, ownKid } from "./kid";
import { discountedCost } from "./perk-limits";
import { mustBeFriend, rollTermsFields } from "./teamwork";

type Part = Group["members"][number];

export function isAwaited(group: Group, who: string): boolean {
  return group.members.some((member) => member.id === who && !member.outcome && !member.out);
}

/** Opens a group action that `kid` leads. Each member then sends `action`, with `leader` naming that kid. */
const startGroup = rule(
  { kid: id, ...rollTermsFields, friends: listOf(id, LIMITS.members) },
  (draft, { kid: who, friends, ...agreed }) => {
    const leader = ownKid(draft, who);
    mustBeFree(leader, who);
    mustBeInSet(draft, agreed.action);
    if (leader.groups.length > 0) refuse("groupOpen", { who });
    if (friends.length === 0) refuse("blank", { field: "friends" });
    for (const friend of friends) mustBeFriend(draft, who, friend);
    const waiting = { outcome: null, effect: null, out: false };
    const members = [...new Set([who, ...friends])].map((member) => ({ id: member, ...waiting }));
    const group: Group = { id: draft.id, ...agreed, members };
    leader.groups = [group];
    report(draft, who, group, false);
  },
);

/** The group that this kid leads. The command that asks for it continues the group's card. */
function ledBy(draft: Draft, leader: string): Group {
  const group = editKid(draft, leader).groups[0] ?? refuse("gone");
  draft.thread = group.id;
  return group;
}

/** The leader's group action, if `who` still has a roll to make in it. */
export function groupFor(draft: Draft, leader: string, who: string): Group {
  const group = ledBy(draft, leader);
  return isAwaited(group, who) ? group : refuse("notInGroup", { who });
}

/** Tells how the group stands, and closes it if asked. The best result counts, with the greatest effect of any such. */
function report(draft: Draft, leader: string, group: Group, closed: boolean): void {
  const outcomes = group.members.map(({ outcome }) => outcome);
  const best = OUTCOMES.findLast((outcome) => outcomes.includes(outcome)) ?? null;
  const effects = group.members.filter((member) => member.outcome === best).map((member) => member.effect);
  const effect = EFFECTS.findLast((each) => effects.includes(each)) ?? group.effect;
  draft.tell({ type: "group", who: leader, group, best, effect, closed, ...rollStamp(draft.state) });
  if (!closed) return;
  // A verdict gets a new card, since the one that was joined may have scrolled away.
  if (best) draft.thread = "";
  editKid(draft, leader).groups = [];
  const failures = outcomes.filter((outcome) => outcome === "bad").length;
  chargeHours(draft, leader, discountedCost(draft, leader, "lead", failures), "group");
}

function hasLeft({ adventure }: State, who: string): boolean {
  if (!adventure) return false;
  const { left, members } = adventure.stack;
  return left.includes(who) && !members.some((member) => member.id === who);
}

/** Whether the group waits for any kid who is still in play. */
function mayAnyoneRoll(state: State, group: Group): boolean {
  return group.members.some(({ id: who }) => {
    const kid = find(state.kids, who);
    return isAwaited(group, who) && kid !== undefined && !isOutOfPlay(kid) && !hasLeft(state, who);
  });
}

export function leadsGroup({ groups }: Kid): boolean {
  return groups.length > 0;
}

/**
 * Runs after every command. A group action closes when the last kid that it waited for has gone home, or left the
 * adventure. That is skipped after a roll, which may be private: the group's event would make its card public. The
 * leader then closes the group by hand.
 */
export function closeDeserted(draft: Draft, before: State): void {
  if (draft.events.some((event) => "roll" in event)) return;
  for (const [leader, { groups }] of entriesWhere(draft.state.kids, leadsGroup)) {
    const [group] = groups;
    const isDeserted = group && mayAnyoneRoll(before, group) && !mayAnyoneRoll(draft.state, group);
    if (isDeserted) report(draft, leader, group, true);
  }
}

/** Records one member's result, and closes the group if nobody is left who could roll. */
export function recordInGroup(draft: Draft, leader: string, who: string, part: Partial<Part>): void {
  const group = groupFor(draft, leader, who);
  group.members = group.members.map((member) => (member.id === who ? { ...member, ...part } : member));
  report(draft, leader, group, !mayAnyoneRoll(draft.state, group));
}

/** Takes a kid out of the group action that `leader` leads, without a roll. */
const sitOut = rule({ kid: id, leader: id }, (draft, { kid: who, leader }) => {
  ownKid(draft, who);
  draft.tell({ type: "satOut", who });
  recordInGroup(draft, leader, who, { out: true });
});

/** Closes the group action that `kid` leads. From its first roll until its last, only a GM may. */
const closeGroup = rule({ kid: id }, (draft, { kid: leader }) => {
  ownKid(draft, leader);
  const group = ledBy(draft, leader);
  const isUnderWay = group.members.some(({ outcome }) => outcome) && mayAnyoneRoll(draft.state, group);
  // A leader who closed it early could dodge the charge for a friend's bad result.
  if (isUnderWay) draft.gmOnly();
  report(draft, leader, group, true);
});

export const GROUPS_RULES = { startGroup, sitOut, closeGroup };
