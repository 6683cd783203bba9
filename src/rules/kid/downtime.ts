import * as v from "valibot";
import { memberOf } from "../day/stack";
import { listed, type Outcome } from "../dice";
import { append, byId, type Draft, without } from "../draft";
import { LIMITS } from "../limits";
import { refuse } from "../refusals";
import { type Checked, id, modifier, rule, someWords, whole } from "../rule";
import { ACTIONS, ATTRIBUTES, rating, XP_TRACKS } from "./actions";
import { markXp, mustBeInSet } from "./advancement";
import { heal } from "./harm";
import { clearMidnight, mustHaveNoQuestion, mustNotBeRetired } from "./hours";
import { DOWNTIME, type Kid } from "./kid";

const TICKS: Record<Outcome, number> = { bad: 1, partial: 2, full: 3, critical: 5 };

const effort = { kid: id, action: v.picklist(ACTIONS), bonus: modifier };

/** Uses one of the two activities. The GM's click is approval for a third, or for one during an adventure. */
function takeActivity(draft: Draft, who: string, activity: string): void {
  const kid = draft.ownKid(who);
  mustNotBeRetired(kid, who);
  const adventuring = memberOf(draft.state, who);
  if (!adventuring && kid.downtime.length < DOWNTIME) kid.downtime.push(activity);
  else if (!draft.sender.gm) refuse(adventuring ? "duringAdventure" : "noDowntime", { who });
}

function mustBeFitForChore(kid: Kid, who: string): void {
  mustHaveNoQuestion(kid, who);
  if (kid.where === "late") refuse("isLate", { who });
}

export const chore = rule({ kid: id }, (draft, { kid: who }) => {
  const kid = draft.ownKid(who);
  mustBeFitForChore(kid, who);
  takeActivity(draft, who, "chore");
  kid.wantsChore = false;
  draft.tell({ type: "chore", who });
  if (draft.options.chore === "all") return clearMidnight(draft, who);
  const lowest = Math.min(...ATTRIBUTES.map((attribute) => rating(kid.dots, draft.options.actionSet, attribute)));
  const roll = draft.rollPool([{ why: "rating", amount: lowest }]);
  draft.tell({ type: "choreRoll", who, roll });
  clearMidnight(draft, who, roll.kept);
});

export const askChore = rule({ kid: id }, (draft, { kid: who }) => {
  const kid = draft.ownKid(who);
  mustBeFitForChore(kid, who);
  if (kid.wantsChore) refuse("questionOpen", { who });
  kid.wantsChore = true;
  draft.tell({ type: "choreAsked", who });
});

export const declineChore = rule({ kid: id }, (draft, { kid: who }) => {
  const kid = draft.ownKid(who);
  if (!kid.wantsChore) refuse("noSuchQuestion", { who });
  kid.wantsChore = false;
  draft.tell({ type: "choreDeclined", who });
});

function rollTicks(draft: Draft, type: "recover" | "project", command: Checked<typeof effort>): number {
  const { kid: who, action, bonus } = command;
  takeActivity(draft, who, type);
  mustBeInSet(draft, action);
  const dots = draft.kid(who).dots[action];
  const roll = draft.rollPool([{ why: "dots", amount: dots }, ...listed({ why: "bonus", amount: bonus })]);
  draft.tell({ type, who, action, roll });
  return TICKS[roll.outcome];
}

export const recover = rule(effort, (draft, command) => {
  if (draft.ownKid(command.kid).harm.length === 0) refuse("unhurt", { who: command.kid });
  heal(draft, command.kid, rollTicks(draft, "recover", command));
});

export const project = rule({ ...effort, project: id }, (draft, command) => {
  const who = command.kid;
  const clock = byId(draft.ownKid(who).projects, command.project);
  const { name, size } = clock;
  if (clock.ticks >= size) refuse("projectDone");
  clock.ticks = Math.min(size, clock.ticks + rollTicks(draft, "project", command));
  draft.tell({ type: "progress", who, name, count: clock.ticks, size });
  if (clock.ticks === size) draft.tell({ type: "projectDone", who, name });
});

export const addProject = rule(
  { kid: id, name: someWords(LIMITS.line), size: whole(1, LIMITS.clock) },
  (draft, { kid, name, size }) => append(draft.ownKid(kid).projects, { id: draft.id, name, size, ticks: 0 }),
);

export const removeProject = rule({ kid: id, project: id }, (draft, command) => {
  const kid = draft.ownKid(command.kid);
  kid.projects = without(kid.projects, command.project);
});

export const train = rule({ kid: id, track: v.picklist(XP_TRACKS) }, (draft, { kid: who, track }) => {
  if (draft.ownKid(who).downtime.includes(track) && !draft.sender.gm) refuse("trained", { who });
  takeActivity(draft, who, track);
  draft.tell({ type: "trained", who });
  markXp(draft, who, track, 1);
});
