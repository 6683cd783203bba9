import * as v from "valibot";
import { append, type Draft, without } from "../draft";
import { clearIdle, mustHaveNoQuestion, settle } from "../kid/hours";
import { has, type Kid, maturityDue } from "../kid/kid";
import { LIMITS } from "../limits";
import { refuse } from "../refusals";
import { flag, id, listOf, maybeId, rule, someWords, whole } from "../rule";
import { clockFields, mustBeAhead, pinFields, sceneNumber } from "./board";
import { newMember } from "./stack";

const WAGES = 5;
const BOOK_CLUES = 2;

const deadline = v.optional(v.nullable(sceneNumber), null);

function mustBeAbleToJoin(draft: Draft, who: string): void {
  if (!draft.exists(who)) refuse("missing");
  if (draft.state.kids[who]?.retired) refuse("retired", { who });
}

function refreshPerks(kid: Kid): void {
  for (const perk of kid.perks) perk.usedOn = 0;
}

function setOut(draft: Draft, who: string): void {
  const kid = draft.kid(who);
  if (kid.where === "late") refuse("isLate", { who });
  mustHaveNoQuestion(kid, who);
  if (maturityDue(kid)) refuse("maturityDue", { who });
  kid.where = "out";
  kid.grounded = false;
  kid.idle = kid.nextHours;
  kid.nextHours = 0;
  refreshPerks(kid);
  if (kid.idle > 0) draft.tell({ type: "cost", who, hours: kid.idle, reason: "trouble" });
  if (has(kid, "job")) {
    kid.bucks += WAGES;
    draft.tell({ type: "gained", who, gain: "bucks", count: WAGES });
  }
  if (has(kid, "books") && kid.clues < BOOK_CLUES) {
    draft.tell({ type: "gained", who, gain: "clues", count: BOOK_CLUES - kid.clues });
    kid.clues = BOOK_CLUES;
  }
}

/** A macro may give two rows one id, and removing either would then remove both. */
function distinct<Row extends { id: string }>(rows: readonly Row[]): Row[] {
  const isRepeat = (row: Row): boolean => rows.find((other) => other.id === row.id) !== row;
  return rows.map((row, index) => (isRepeat(row) ? { ...row, id: `${row.id}-${index}` } : row));
}

export const start = rule(
  {
    name: someWords(LIMITS.name),
    members: listOf(id, LIMITS.members),
    at: v.optional(sceneNumber, 1),
    deadline,
    deadlineHidden: flag,
    weekday: v.optional(whole(0, LIMITS.list), 0),
    folder: maybeId,
    pins: listOf(v.strictObject({ id, ...pinFields })),
    clocks: listOf(v.strictObject({ id, ...clockFields })),
  },
  (draft, { at, members, pins, clocks, ...chosen }) => {
    draft.gmOnly();
    if (draft.state.adventure) refuse("adventureRunning");
    const party = [...new Set(members)];
    const stack = { ...chosen, first: at, next: at, chips: [], members: party.map(newMember) };
    if (stack.deadline !== null) mustBeAhead(stack, stack.deadline);
    draft.tell({ type: "started", name: stack.name });
    for (const who of party) {
      mustBeAbleToJoin(draft, who);
      if (draft.isKid(who)) setOut(draft, who);
    }
    const unticked = distinct(clocks).map((each) => ({ ...each, ticks: 0 }));
    draft.state.adventure = { stack, plan: [], pins: distinct(pins), clocks: unticked, kept: {} };
  },
);

function kidsOn(draft: Draft): string[] {
  return draft.adventure().stack.members.flatMap(({ id: who }) => (draft.isKid(who) ? [who] : []));
}

export const end = rule({}, (draft) => {
  draft.gmOnly();
  const { name } = draft.adventure().stack;
  draft.tell({ type: "ended", name });
  for (const who of kidsOn(draft)) {
    settle(draft, who);
    clearIdle(draft, who);
    const kid = draft.kid(who);
    refreshPerks(kid);
    const fresh: Partial<Kid> = { downtime: [], wantsChore: false, helping: "", setUp: null, asks: [], groups: [] };
    Object.assign(kid, fresh, { lastAdventure: name });
  }
  for (const { id: who } of draft.adventure().stack.members) {
    if (draft.state.heroes[who]?.challenges.length) draft.hero(who).challenges = [];
  }
  draft.state.adventure = null;
});

/** The end of a game night: these kids, or else the adventure's, are asked the XP questions. */
export const endNight = rule({ kids: listOf(id, LIMITS.members) }, (draft, { kids }) => {
  draft.gmOnly();
  for (const who of new Set(kids.length > 0 ? kids : kidsOn(draft))) {
    const kid = draft.kid(who);
    if (kid.retired) continue;
    if (kid.reviewDue) kid.laterReviews += 1;
    kid.reviewDue = true;
    draft.tell({ type: "reviewDue", who });
    if (kid.laterReviews > 0) draft.tell({ type: "reviewsOwed", who, count: kid.laterReviews + 1 });
  }
});

export const addMember = rule({ actor: id }, (draft, { actor: who }) => {
  draft.gmOnly();
  const { members } = draft.adventure().stack;
  mustBeAbleToJoin(draft, who);
  if (draft.member(who)) refuse("alreadyMember", { who });
  append(members, newMember(who), LIMITS.members);
  draft.tell({ type: "joined", who });
});

export const removeMember = rule({ actor: id }, (draft, { actor: who }) => {
  draft.gmOnly();
  const { stack } = draft.adventure();
  stack.members = without(stack.members, who);
  draft.tell({ type: "left", who });
});

/** It tells no event, since a card would give a hidden deadline away. */
export const moveDeadline = rule({ deadline, hidden: flag }, (draft, command) => {
  draft.gmOnly();
  const { stack } = draft.adventure();
  if (command.deadline !== null && command.deadline !== stack.deadline) mustBeAhead(stack, command.deadline);
  stack.deadline = command.deadline;
  stack.deadlineHidden = command.hidden;
});
