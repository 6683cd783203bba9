import * as v from "valibot";
import type { Draft } from "../draft";
import type { Party } from "../events";
import { staminaLeft } from "../hero/hero";
import { chargeHours, settle } from "../kid/hours";
import { LIMITS } from "../limits";
import { refuse } from "../refusals";
import { flag, id, listOf, rule, whole, words } from "../rule";
import { find } from "../state";
import { carried, fatigueOf, forbidden, pass } from "./counters";
import { dayOf, SCENE_KINDS, type SceneKind, slotOf, SLOTS, usualAt } from "./slots";
import { type Bed, BEDS, isAway, LAST_SCENE, mayReturn, MEANS, type Means, type Member, newMember } from "./stack";
import { eat, goToBed, meansFor, type Outing, wake } from "./upkeep";

const choiceFields = {
  kind: v.optional(v.picklist(SCENE_KINDS)),
  place: v.optional(words(LIMITS.line)),
  means: v.optional(v.picklist(MEANS)),
  bed: v.optional(v.picklist(BEDS)),
  waive: v.optional(v.boolean()),
};

interface Choice {
  kind: SceneKind;
  place: string | undefined;
  means: Means | undefined;
  bed: Bed | undefined;
  waive: boolean | undefined;
  overrule: boolean;
}

function lose(draft: Draft, who: string): void {
  if (draft.isKid(who)) return chargeHours(draft, who, 1, "loss");
  const hero = draft.hero(who);
  if (staminaLeft(hero) === 0) return;
  hero.drained += 1;
  draft.tell({ type: "drained", who, count: 1 });
  if (staminaLeft(hero) === 0) draft.tell({ type: "collapsed", who });
}

function checkAllowed(draft: Draft, { id: who, counters }: Member, kind: SceneKind, overrule: boolean): void {
  const ban = forbidden(counters, kind);
  if (!ban) return;
  if (!overrule) refuse(ban.code, { ...ban, who });
  draft.tell({ type: "overruled", who, scene: kind });
}

function applyCounters(draft: Draft, { member, at }: Outing, kind: SceneKind, waive: boolean | undefined): void {
  const who = member.id;
  const { counters, debt, fullNight } = pass(member.counters, kind, at, member.bed !== "rough");
  member.counters = carried(counters, at);
  if (debt?.type === "missed" && waive) {
    draft.tell({ ...debt, type: "waived", who });
  } else if (debt) {
    draft.tell({ ...debt, who });
    if (debt.type === "missed") lose(draft, who);
  }
  const count = fatigueOf(counters);
  if (count > 0) draft.tell({ type: "fatigue", who, count });
  if (fullNight) wake(draft, who, counters.rough);
}

/** Plays one member's scene, and gives what it counted as. Null when bedtime took them home. */
function playFor(draft: Draft, member: Member, at: number, choice: Choice): SceneKind | null {
  const who = member.id;
  // Sleepers stay where they lay down, so the rest of a night is one click a scene.
  const place = choice.place ?? (choice.kind === "sleep" && member.bed ? member.place : "");
  if (choice.place && !find(draft.state.places, choice.place)) refuse("gone");
  const outing: Outing = { member, at, place };

  const means = choice.kind === "meal" ? meansFor(draft, outing, choice.means) : undefined;
  const hungry = choice.kind === "meal" && !means;
  const kind = hungry ? "rest" : choice.kind;
  if (hungry) draft.tell({ type: "noMeans", who });
  checkAllowed(draft, member, kind, choice.overrule);
  if (means) eat(draft, outing, means);

  member.bed = kind === "sleep" ? goToBed(draft, outing, choice.bed) : null;
  member.place = place;
  if (member.bed && member.bed !== "rough" && draft.isKid(who)) settle(draft, who);
  if (isAway(draft.state, who)) return null;
  applyCounters(draft, outing, kind, choice.waive);
  return kind;
}

function join(parties: Party[], { id: who, place }: Member, kind: SceneKind): void {
  const party = parties.find((each) => each.kind === kind && each.place === place);
  if (party) party.members.push(who);
  else parties.push({ kind, place, members: [who] });
}

function turnClock(draft: Draft, at: number, kind: SceneKind): void {
  const { stack, pins } = draft.adventure();
  stack.chips = [...(slotOf(at) === 1 ? [] : stack.chips), kind];
  stack.next = at + 1;
  for (const { text } of pins.filter((pin) => pin.at === at)) draft.tell({ type: "pin", text });
  if (stack.deadline === at) draft.tell({ type: "deadline", at });
  if (slotOf(at) === SLOTS) draft.tell({ type: "dawn", day: dayOf(at) + 1 });
  for (const who of mayReturn(draft.state)) draft.tell({ type: "mayReturn", who });
}

/** Takes the top chip. `each` gives some members a scene of their own; the clock still moves once. */
export const scene = rule(
  {
    /** The scene that the sender saw on top, so that two clicks on one chip play it once. */
    at: v.optional(whole(1, LAST_SCENE + 1)),
    ...choiceFields,
    each: listOf(v.strictObject({ member: id, ...choiceFields }), LIMITS.members),
    overrule: flag,
  },
  (draft, command) => {
    draft.gmOnly();
    const { next: at, members } = draft.adventure().stack;
    if ((command.at ?? at) !== at) refuse("sceneMoved");
    if (at > LAST_SCENE) refuse("lastDay", { most: LIMITS.days });
    for (const { member } of command.each) if (!draft.member(member)) refuse("notMember", { who: member });

    const kind = command.kind ?? usualAt(at);
    const parties: Party[] = [];
    draft.tell({ type: "scene", at, kind, parties });
    for (const member of members.filter(({ id: who }) => draft.exists(who))) {
      const own = command.each.find((each) => each.member === member.id);
      const choice: Choice = {
        kind: own?.kind ?? kind,
        place: own?.place ?? command.place,
        means: own?.means ?? command.means,
        bed: own?.bed ?? command.bed,
        waive: own?.waive ?? command.waive,
        overrule: command.overrule,
      };
      const played = isAway(draft.state, member.id) ? null : playFor(draft, member, at, choice);
      if (played) join(parties, member, played);
      else Object.assign(member, newMember(member.id));
    }
    turnClock(draft, at, kind);
  },
);
