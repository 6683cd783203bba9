import * as v from "valibot";
import { append, Draft, without } from "../core/draft";
import { LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import { flag, id, integer, listOf, maybeId, optionalText, requiredText, rule, textUpTo } from "../core/rule";
import { OPTIMAL_DAY, SCENE_KINDS, SLOTS } from "../core/slots";
import { clockFields, mustBeAhead, sceneNumber } from "./board";
import { eventFrom, needsTimeAhead, timedEventFields } from "./event-commands";
import { leadFields } from "./leads";
import { applyToMember, memberAt } from "./member";
import { ratesShape, USUAL_RATES } from "./rates";
import { editAdventure, editStack, newSeat, seatOf, type Stack } from "./stack";
import { keepTrue, staysShape } from "./staying";
import { recordEnd, withLasting } from "./summer";
import { mustBeSound, type TimedEvent } from "./timed-event";
import { beginningFor, passToFirstScene, passToNextDawn } from "./timekeeping";
import { flawIn } from "./usual-day";

const deadline = v.optional(v.nullable(sceneNumber), null);

/** A macro may give two rows one id, and removing either would then remove both. */
function withUniqueIds<Row extends { id: string }>(rows: readonly Row[]): Row[] {
  const isRepeat = (row: Row): boolean => rows.find((other) => other.id === row.id) !== row;
  return rows.map((row, index) => (isRepeat(row) ? { ...row, id: `${row.id}-${index}` } : row));
}

/** Moves each event that was set for before the first scene to that scene. A daily one stays, since it comes round. */
function moveOverdue(draft: Draft, pins: readonly TimedEvent[], first: number): TimedEvent[] {
  const overdue = pins.filter((pin) => needsTimeAhead(pin) && pin.at < first);
  if (overdue.length > 0) draft.tell({ type: "overdue", count: overdue.length });
  return pins.map((pin) => (overdue.includes(pin) ? { ...pin, at: first } : pin));
}

/** Ends the adventure for one member, unless their actor has been deleted. */
function endFor(draft: Draft, { id: adventure, name, left }: Stack, who: string): void {
  if (!memberAt(draft.rulebook, draft.state, who)) return;
  applyToMember(draft, who, { type: "end", adventure, name, again: left.includes(who) });
}

/** Starts an adventure, and sends its members out. */
const start = rule(
  {
    name: requiredText(LIMITS.name),
    /** What the members are trying to do. Everyone sees it. */
    goal: optionalText(LIMITS.line),
    members: listOf(id, LIMITS.members),
    /** The first scene. */
    at: v.optional(sceneNumber, 1),
    /** Its usual day: the twelve kinds of scene, from dawn on. It may break no rule, and bring no fatigue. */
    day: v.optional(v.pipe(v.array(v.picklist(SCENE_KINDS)), v.length(SLOTS)), () => [...OPTIMAL_DAY]),
    /** What each of those chips is called, such as "School". A blank one goes by its kind. */
    dayNames: listOf(textUpTo(LIMITS.name), SLOTS),
    /** The scene at whose end the deadline falls. */
    deadline,
    /** What happens then, such as "The Regatta". It is hidden if the deadline is. */
    deadlineName: optionalText(LIMITS.name),
    deadlineHidden: flag,
    /** The weekday of day 1. Left out, it is the first weekday, or with world time on, whichever the day is. */
    weekday: v.optional(integer(0, LIMITS.list)),
    /** The folder that holds its places. */
    folder: maybeId,
    /** The prepared adventure that it is started from. */
    source: maybeId,
    /** The town that it is played in. */
    town: maybeId,
    /** The going rates for a Meal and a bed. Left out, they are the usual ones, or off if `findBeds` is given. */
    rates: v.optional(ratesShape),
    /** A member with no bed of their own sleeps rough, unless they find one or the GM gives one. Left out, it is true. */
    findBeds: v.optional(v.boolean()),
    /** It has a curfew, whatever the world's setting says. */
    curfew: flag,
    /** It starts no earlier than this day of the summer. */
    earliest: v.optional(integer(1, LIMITS.days), 1),
    /** What the players know of from the start. */
    known: listOf(id, 4 * LIMITS.list),
    /** Its events. */
    pins: listOf(v.strictObject({ id, ...timedEventFields })),
    clocks: listOf(v.strictObject({ id, ...clockFields })),
    leads: listOf(v.strictObject({ id, ...leadFields })),
  },
  (draft, { at, members, pins, clocks, leads, known, weekday, earliest, rates, findBeds, ...chosen }) => {
    draft.gmOnly();
    if (draft.state.adventure) refuse("adventureRunning");
    const flaw = flawIn(chosen.day);
    if (flaw) refuse(flaw.code, flaw);
    const party = [...new Set(members)];
    const stack = {
      ...chosen,
      rates: rates ?? { ...USUAL_RATES, on: findBeds === undefined },
      findBeds: findBeds ?? true,
      id: draft.id,
      left: [],
      ...beginningFor(draft.state, { at, weekday, earliest }),
      first: at,
      next: at,
      chips: [],
      members: party.map(newSeat),
    };
    if (stack.deadline !== null) mustBeAhead(stack, stack.deadline);
    const events = withUniqueIds(pins).map(eventFrom);
    mustBeSound(events);
    draft.tell({ type: "started", name: stack.name });
    passToFirstScene(draft, stack);
    if (known.length > 0) draft.tell({ type: "madeKnown", what: known });
    for (const who of party) {
      applyToMember(draft, who, { type: "join" });
      applyToMember(draft, who, { type: "start" });
    }
    const ownClocks = withUniqueIds(clocks).map((clock) => ({ ...clock, ticks: 0 }));
    draft.state.adventure = {
      stack,
      plan: [],
      votes: [],
      asked: [],
      pins: moveOverdue(draft, events, at),
      fates: [],
      clocks: withLasting(draft.state, ownClocks),
      leads: withUniqueIds(leads).map((lead) => ({ ...lead, givenAt: null })),
      leftOff: { text: "", at },
      worked: [],
      sales: [],
      switched: [],
      kept: {},
    };
  },
);

/** Ends the adventure for every member, and records it in the summer. */
const end = rule(
  {
    /** What stays true in the town. The rest of the plot lifts. */
    stays: v.optional(staysShape, {}),
  },
  (draft, { stays }) => {
    draft.gmOnly();
    const adventure = editAdventure(draft);
    const { name, members } = adventure.stack;
    draft.tell({ type: "ended", name });
    keepTrue(draft, stays);
    for (const { id: who } of members) endFor(draft, adventure.stack, who);
    recordEnd(draft, adventure);
    passToNextDawn(draft, adventure.stack);
    draft.state.adventure = null;
  },
);

/** Adds a character to the running adventure, with clean counters. */
const addMember = rule({ actor: id }, (draft, { actor: who }) => {
  draft.gmOnly();
  const { members, left } = editStack(draft);
  applyToMember(draft, who, { type: "join" });
  if (seatOf(draft.state, who)) refuse("alreadyMember", { who });
  append(members, newSeat(who), LIMITS.members);
  draft.tell({ type: "joined", who });
  if (!left.includes(who)) applyToMember(draft, who, { type: "start" });
});

/** Takes a character off the running adventure, which ends for them. */
const removeMember = rule({ actor: id }, (draft, { actor: who }) => {
  draft.gmOnly();
  const { stack } = editAdventure(draft);
  stack.members = without(stack.members, who);
  draft.tell({ type: "left", who });
  endFor(draft, stack, who);
  stack.left = [...new Set([...stack.left, who])];
});

/** Moves, hides or removes the deadline. It posts no card, which would give a hidden one away. */
const moveDeadline = rule(
  {
    deadline,
    hidden: flag,
    /** Left out, it stays as it is. */
    deadlineName: v.optional(textUpTo(LIMITS.name)),
    /** The adventure's goal. Left out, it stays as it is. */
    goal: v.optional(textUpTo(LIMITS.line)),
  },
  (draft, command) => {
    draft.gmOnly();
    const { stack } = editAdventure(draft);
    if (command.deadline !== null && command.deadline !== stack.deadline) mustBeAhead(stack, command.deadline);
    stack.deadline = command.deadline;
    stack.deadlineHidden = command.hidden;
    stack.deadlineName = command.deadlineName ?? stack.deadlineName;
    stack.goal = command.goal ?? stack.goal;
  },
);

export const ADVENTURE_RULES = { start, end, addMember, removeMember, moveDeadline };
