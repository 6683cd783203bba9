// Playing a scene. Its timed events happen first. Then each member in turn eats or goes to bed (`upkeep.ts`), and has the
// five scene rules applied (`counters.ts`). Last, the top chip is taken, which may bring the deadline or the dawn.
import * as v from "valibot";
import type { Draft } from "../core/draft";
import type { GameEvent } from "../core/events";
import { LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import { type Checked, flag, id, listOf, textUpTo } from "../core/rule";
import { dayOf, isBedtime, SCENE_KINDS, type SceneKind, SCENES, slotOf, SLOTS } from "../core/slots";
import { find } from "../core/state";
import { cleanCounters, countersAfter, fatigueOf, forbidden, FULL_NIGHT, pass } from "./counters";
import type { Party, Stop } from "./events";
import { applyToMember, isAway, memberAt, mustFind } from "./member";
import { mayProveClosed } from "./opening";
import { type Bed, BEDS, editStack, inTown, mayReturn, type Means, MEANS, newSeat, type Seat, type Way } from "./stack";
import { setOffEvents } from "./timetable";
import { scenesTo, sentTo, stepTowards, wayOf } from "./travel";
import { eat, goToBed, meansFor, type MemberScene, wake } from "./upkeep";
import { ownNameAt } from "./usual-day";

const choiceFields = {
  /** The usual scene for its time, unless this says otherwise. */
  kind: v.optional(v.picklist(SCENE_KINDS)),
  place: v.optional(textUpTo(LIMITS.line)),
  /** With no `place`, those who are out of town head back to it. */
  back: v.optional(v.boolean()),
  means: v.optional(v.picklist(MEANS)),
  bed: v.optional(v.picklist(BEDS)),
  /** A missed Meal or Sleep, or a broken curfew, costs nothing. */
  waive: v.optional(v.boolean()),
};

interface Choice {
  kind: SceneKind;
  place: string | undefined;
  back: boolean | undefined;
  means: Means | undefined;
  bed: Bed | undefined;
  waive: boolean | undefined;
  overrule: boolean;
}

/** The seats of the members whose actors have not been deleted. */
function seatsInUse(draft: Draft): Seat[] {
  return editStack(draft).members.filter((seat) => memberAt(draft.rulebook, draft.state, seat.id));
}

function checkAllowed(draft: Draft, { id: who, counters }: Seat, kind: SceneKind, overrule: boolean): void {
  const ban = forbidden(counters, kind);
  if (!ban) return;
  if (!overrule) refuse(ban.code, { ...ban, who });
  draft.tell({ type: "overruled", who, scene: kind });
}

function isInProperBed({ bed }: Seat): boolean {
  return bed !== null && bed !== "rough";
}

function applyCounters(draft: Draft, { seat, at }: MemberScene, kind: SceneKind, waive: boolean | undefined): void {
  const who = seat.id;
  const { day } = editStack(draft);
  const { counters, debt, fullNight } = pass(seat.counters, kind, at, seat.bed !== "rough", day);
  seat.counters = countersAfter(counters, at, day);
  const breaksCurfew = isBedtime(at, day) && !isInProperBed(seat) && !waive && mustFind(draft, who).curfew;
  if (debt?.type !== "missed") {
    if (debt) draft.tell({ ...debt, who });
  } else if (waive) {
    draft.tell({ ...debt, type: "waived", who });
  } else if (!breaksCurfew) {
    // Breaking the curfew takes the place of the loss.
    draft.tell({ ...debt, who });
    applyToMember(draft, who, { type: "loss" });
  }
  if (SCENES[kind].restful) applyToMember(draft, who, { type: "rest" });
  if (breaksCurfew) applyToMember(draft, who, { type: "curfew" });
  const count = fatigueOf(counters);
  if (count > 0) draft.tell({ type: "fatigue", who, count });
  if (fullNight) wake(draft, who, counters.rough);
}

/** A scene with time only. Sleeps are still counted, since a host may have a rest of its own for a full night. */
function passTime(draft: Draft, { seat, place }: MemberScene, kind: SceneKind): void {
  const asleep = SCENES[kind].need === "sleep";
  // An Encounter is counted so that they can work in it, and only one so that it tires nobody.
  const encounters = SCENES[kind].active ? 1 : 0;
  seat.counters = { ...cleanCounters(), encounters, sleeps: asleep ? seat.counters.sleeps + 1 : 0 };
  seat.bed = asleep ? "given" : null;
  seat.place = place;
  if (seat.counters.sleeps === FULL_NIGHT) draft.tell({ type: "fullNight", who: seat.id });
}

/** Where a member's scene is played, and how far it leaves them. It is on the way, unless they have got there. */
function courseOf(draft: Draft, seat: Seat, choice: Choice): Omit<Party, "members"> & { way: Way } {
  const way = wayOf(draft.state, seat);
  const sent = sentTo(choice);
  const to = sent ?? way.to;
  const isSleep = SCENES[choice.kind].need === "sleep";
  if (scenesTo(draft.state, seat, to) === 0) {
    // Sleepers stay where they lay down, so the rest of a night is one click a scene.
    const isAbed = isSleep && seat.bed && choice.place === undefined;
    return { kind: choice.kind, place: to || (isAbed ? seat.place : ""), way: inTown() };
  }
  if (isSleep && sent === undefined) return { kind: choice.kind, place: "", to, way };
  draft.tell({ type: "travelled", who: seat.id, count: 1 });
  // Nobody travels asleep, so those who are sent to a bed that is still some way off stay up.
  return { kind: isSleep ? "encounter" : choice.kind, place: "", to, way: stepTowards(way, to) };
}

/** Plays one member's scene, and returns what it counted as. Null if going to bed took them home. */
function playFor(draft: Draft, seat: Seat, at: number, choice: Choice): Omit<Party, "members"> | null {
  const who = seat.id;
  if (choice.place && !find(draft.state.places, choice.place)) refuse("gone");
  const { way, ...course } = courseOf(draft, seat, choice);
  const { place } = course;
  const { need } = SCENES[course.kind];
  const memberScene: MemberScene = { seat, at, place, isInTown: wayOf(draft.state, seat).out === 0 };
  seat.way = way;
  if (draft.state.options.timeOnly) {
    passTime(draft, memberScene, course.kind);
    return course;
  }

  const means = need === "meal" ? meansFor(draft, memberScene, choice.means) : undefined;
  const hungry = need === "meal" && !means;
  const kind = hungry ? "rest" : course.kind;
  if (hungry) draft.tell({ type: "noMeans", who });
  checkAllowed(draft, seat, kind, choice.overrule);
  if (means) eat(draft, memberScene, means);

  seat.bed = need === "sleep" ? goToBed(draft, memberScene, choice.bed) : null;
  seat.place = place;
  if (isInProperBed(seat)) applyToMember(draft, who, { type: "bedtime" });
  if (isAway(draft.rulebook, draft.state, who)) return null;
  applyCounters(draft, memberScene, kind, choice.waive);
  return { ...course, kind };
}

function addToParty(parties: Party[], who: string, played: Omit<Party, "members">): void {
  const party = parties.find(
    ({ kind, place, to }) => kind === played.kind && place === played.place && to === played.to,
  );
  if (party) party.members.push(who);
  else parties.push({ ...played, members: [who] });
}

/**
 * Warns of a Meal or a Sleep at a place that may turn out to be closed. Only a preview tells this, because a place's
 * chances are rolled just before its scene is really played.
 */
function warnOfChances(draft: Draft, parties: readonly Party[], at: number): void {
  const places = parties.filter(({ kind }) => SCENES[kind].need).map(({ place }) => place);
  for (const place of new Set(places)) {
    if (mayProveClosed(draft.state, place, at)) draft.tell({ type: "mayBeClosed", place });
  }
}

function takeChip(draft: Draft, at: number, kind: SceneKind): void {
  const stack = editStack(draft);
  if (slotOf(at) === 1) stack.chips = [];
  stack.chips.push(kind);
  stack.next = at + 1;
  if (stack.deadline === at) draft.tell({ type: "deadline", at });
  if (slotOf(at) === SLOTS) {
    draft.tell({ type: "dawn", day: dayOf(at) + 1 });
    for (const seat of seatsInUse(draft)) applyToMember(draft, seat.id, { type: "dawn" });
  }
  for (const who of mayReturn(draft.rulebook, draft.state)) draft.tell({ type: "mayReturn", who });
}

export const orderFields = {
  ...choiceFields,
  /** Gives some members a scene of their own. The clock still moves once. */
  each: listOf(v.strictObject({ member: id, ...choiceFields }), LIMITS.members),
  /** Plays a scene that the rules forbid. */
  overrule: flag,
};

/** What everyone is to do in one scene. */
export type Orders = Checked<typeof orderFields> & { kind: SceneKind };

export function choiceOf(orders: Orders, who: string): Choice {
  const own = orders.each.find(({ member }) => member === who);
  return {
    kind: own?.kind ?? orders.kind,
    place: own?.back ? own.place : (own?.place ?? orders.place),
    back: own?.back ?? (own?.place === undefined && orders.back),
    means: own?.means ?? orders.means,
    bed: own?.bed ?? orders.bed,
    waive: own?.waive ?? orders.waive,
    overrule: orders.overrule,
  };
}

/** The first member who may not play the next scene as ordered, if there is one. */
export function banOn(draft: Draft, orders: Orders): Stop | null {
  for (const { id: who, counters } of seatsInUse(draft)) {
    const { kind } = choiceOf(orders, who);
    if (isAway(draft.rulebook, draft.state, who) || !forbidden(counters, kind)) continue;
    return { why: SCENES[kind].need === "meal" ? "fed" : "awake", who };
  }
  return null;
}

/** Plays the next scene. It returns what its timed events told, or null if none came. */
export function playScene(draft: Draft, orders: Orders): GameEvent[] | null {
  const stack = editStack(draft);
  const at = stack.next;
  const { kind } = orders;
  const named = (played: SceneKind): { name?: string } => {
    const name = ownNameAt(stack, at, played);
    return name ? { name } : {};
  };
  // The scene's event must come first, so its parties are filled in after it is told.
  const parties: Party[] = [];
  draft.tell({ type: "scene", at, kind, ...named(kind), parties });
  // An event may close the very place that they are going to, so it comes first, though it is told last.
  const told = draft.events.length;
  const hasEventCome = setOffEvents(draft, at);
  const news = draft.events.splice(told);
  for (const seat of seatsInUse(draft)) {
    const choice = choiceOf(orders, seat.id);
    const played = isAway(draft.rulebook, draft.state, seat.id) ? null : playFor(draft, seat, at, choice);
    if (played) addToParty(parties, seat.id, { ...played, ...named(played.kind) });
    else Object.assign(seat, newSeat(seat.id));
  }
  warnOfChances(draft, parties, at);
  draft.tell(...news);
  takeChip(draft, at, kind);
  return hasEventCome ? news : null;
}
