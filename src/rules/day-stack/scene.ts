import * as v from "valibot";
import type { Draft } from "../core/draft";
import { traitsIn } from "../core/events";
import { LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import { type Checked, flag, id, listOf, rule, whole, words } from "../core/rule";
import { dayOf, isBedtime, SCENE_KINDS, type SceneKind, SCENES, slotOf, SLOTS, usualAt } from "../core/slots";
import { find } from "../core/state";
import { carried, fatigueOf, forbidden, pass } from "./counters";
import type { Party } from "./events";
import { applyToMember, isAway, memberAt, mustFind } from "./member";
import { mayProveClosed } from "./opening";
import {
  type Bed,
  BEDS,
  editSeat,
  editStack,
  LAST_SCENE,
  mayReturn,
  type Means,
  MEANS,
  newSeat,
  type Seat,
} from "./stack";
import { dueAt, fireEvents } from "./timetable";
import { eat, goToBed, meansFor, type MemberScene, wake } from "./upkeep";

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

function checkAllowed(draft: Draft, { id: who, counters }: Seat, kind: SceneKind, overrule: boolean): void {
  const ban = forbidden(counters, kind);
  if (!ban) return;
  if (!overrule) refuse(ban.code, { ...ban, who });
  draft.tell({ type: "overruled", who, scene: kind });
}

function applyCounters(draft: Draft, { seat, at }: MemberScene, kind: SceneKind, waive: boolean | undefined): void {
  const who = seat.id;
  const { counters, debt, fullNight } = pass(seat.counters, kind, at, seat.bed !== "rough");
  seat.counters = carried(counters, at);
  const isAbed = !!seat.bed && seat.bed !== "rough";
  const isAfterCurfew = isBedtime(at) && !isAbed && !waive && mustFind(draft, who).curfew;
  if (debt?.type === "missed" && waive) {
    draft.tell({ ...debt, type: "waived", who });
  } else if (debt && !(debt.type === "missed" && isAfterCurfew)) {
    draft.tell({ ...debt, who });
    if (debt.type === "missed") applyToMember(draft, who, { type: "loss" });
  }
  if (SCENES[kind].restful) applyToMember(draft, who, { type: "rest" });
  if (isAfterCurfew) applyToMember(draft, who, { type: "curfew" });
  const count = fatigueOf(counters);
  if (count > 0) draft.tell({ type: "fatigue", who, count });
  if (fullNight) wake(draft, who, counters.rough);
}

/** Plays one member's scene, and gives what it counted as. Null when bedtime took them home. */
function playFor(draft: Draft, seat: Seat, at: number, choice: Choice): SceneKind | null {
  const who = seat.id;
  const { need } = SCENES[choice.kind];
  // Sleepers stay where they lay down, so the rest of a night is one click a scene.
  const place = choice.place ?? (need === "sleep" && seat.bed ? seat.place : "");
  if (choice.place && !find(draft.state.places, choice.place)) refuse("gone");
  const memberScene: MemberScene = { seat, at, place };

  const means = need === "meal" ? meansFor(draft, memberScene, choice.means) : undefined;
  const hungry = need === "meal" && !means;
  const kind = hungry ? "rest" : choice.kind;
  if (hungry) draft.tell({ type: "noMeans", who });
  checkAllowed(draft, seat, kind, choice.overrule);
  if (means) eat(draft, memberScene, means);

  seat.bed = need === "sleep" ? goToBed(draft, memberScene, choice.bed) : null;
  seat.place = place;
  if (seat.bed && seat.bed !== "rough") applyToMember(draft, who, { type: "bedtime" });
  if (isAway(draft.rulebook, draft.state, who)) return null;
  applyCounters(draft, memberScene, kind, choice.waive);
  return kind;
}

function join(parties: Party[], { id: who, place }: Seat, kind: SceneKind): void {
  const party = parties.find((each) => each.kind === kind && each.place === place);
  if (party) party.members.push(who);
  else parties.push({ kind, place, members: [who] });
}

/** A place's chances are rolled just before its scene is played, so only a forecast ever has this to tell. */
function warnOfChances(draft: Draft, parties: readonly Party[], at: number): void {
  const served = parties.filter(({ kind }) => SCENES[kind].need).map(({ place }) => place);
  for (const place of new Set(served)) {
    if (mayProveClosed(draft.state, place, at)) draft.tell({ type: "mayBeClosed", place });
  }
}

function turnClock(draft: Draft, at: number, kind: SceneKind): void {
  const stack = editStack(draft);
  stack.chips = [...(slotOf(at) === 1 ? [] : stack.chips), kind];
  stack.next = at + 1;
  if (stack.deadline === at) draft.tell({ type: "deadline", at });
  if (slotOf(at) === SLOTS) {
    draft.tell({ type: "dawn", day: dayOf(at) + 1 });
    for (const { id: who } of stack.members)
      if (memberAt(draft.rulebook, draft.state, who)) applyToMember(draft, who, { type: "dawn" });
  }
  for (const who of mayReturn(draft.rulebook, draft.state)) draft.tell({ type: "mayReturn", who });
}

const sceneFields = {
  /** The scene that the sender saw on top, so that two clicks on one chip play it once. */
  at: v.optional(whole(1, LAST_SCENE + 1)),
  ...choiceFields,
  each: listOf(v.strictObject({ member: id, ...choiceFields }), LIMITS.members),
  overrule: flag,
  /** Goes on sleeping until dawn. */
  night: flag,
};

function playScene(draft: Draft, command: Checked<typeof sceneFields>, kind: SceneKind): void {
  const { next: at, members } = editStack(draft);
  const parties: Party[] = [];
  draft.tell({ type: "scene", at, kind, parties });
  // An event may close the very place that they are going to.
  const news = fireEvents(draft, at);
  for (const seat of members.filter(({ id: who }) => memberAt(draft.rulebook, draft.state, who))) {
    const own = command.each.find((each) => each.member === seat.id);
    const choice: Choice = {
      kind: own?.kind ?? kind,
      place: own?.place ?? command.place,
      means: own?.means ?? command.means,
      bed: own?.bed ?? command.bed,
      waive: own?.waive ?? command.waive,
      overrule: command.overrule,
    };
    const played = isAway(draft.rulebook, draft.state, seat.id) ? null : playFor(draft, seat, at, choice);
    if (played) join(parties, seat, played);
    else Object.assign(seat, newSeat(seat.id));
  }
  warnOfChances(draft, parties, at);
  draft.tell(...news);
  turnClock(draft, at, kind);
}

/** A night stops short for whatever the table may want to get up for. */
function sleepsOn(draft: Draft): boolean {
  const { next, members } = editStack(draft);
  const hasEventCome = dueAt(draft.state.adventure?.pins ?? [], next - 1).length > 0;
  const isWoken =
    hasEventCome || draft.events.some((event) => traitsIn(draft.rulebook, event).raises ?? event.type === "deadline");
  return isBedtime(next) && !isWoken && !members.some(({ counters }) => forbidden(counters, "sleep"));
}

/** Plays the next scene, which takes the top chip. */
const scene = rule(sceneFields, (draft, command) => {
  draft.gmOnly();
  const { next: at } = editStack(draft);
  if ((command.at ?? at) !== at) refuse("sceneMoved");
  if (at > LAST_SCENE) refuse("lastDay", { most: LIMITS.days });
  for (const { member } of command.each) if (!editSeat(draft, member)) refuse("notMember", { who: member });
  const kind = command.kind ?? usualAt(at);
  do playScene(draft, command, kind);
  while (command.night && SCENES[kind].need === "sleep" && sleepsOn(draft));
});

export const SCENE_RULES = { scene };
