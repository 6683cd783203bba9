import * as v from "valibot";
import { nonZero, type Outcome } from "../core/dice";
import { append, byId, type Draft, without } from "../core/draft";
import { LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import { type Checked, id, integer, modifier, optionalText, requiredText, rule } from "../core/rule";
import { seatOf } from "../day-stack/stack";
import { ACTIONS, ATTRIBUTES, rating, XP_TRACKS } from "./actions";
import { markXp, mustBeInSet } from "./advancement";
import { heal } from "./harm";
import { clearMidnight, mustHaveNoQuestion, mustNotBeRetired } from "./hours";
import { actionDice, dotsOf, DOWNTIME, type Kid, ownKid } from "./kid";

const TICKS: Record<Outcome, number> = { bad: 1, partial: 2, full: 3, critical: 5 };

export const downtimeRollFields = { kid: id, action: v.picklist(ACTIONS), bonus: modifier };

/** Uses one of the two activities. The GM's click is approval for a third, or for one during an adventure. */
function takeActivity(draft: Draft, who: string, activity: string): void {
  const kid = ownKid(draft, who);
  mustNotBeRetired(kid, who);
  const isOnAdventure = seatOf(draft.state, who) !== undefined;
  if (!isOnAdventure && kid.downtime.length < DOWNTIME) kid.downtime.push(activity);
  else if (!draft.sender.gm) refuse(isOnAdventure ? "duringAdventure" : "noDowntime", { who });
}

function mustBeFitForChore(kid: Kid, who: string): void {
  mustHaveNoQuestion(kid, who);
  if (kid.where === "late") refuse("isLate", { who });
}

/** Downtime: a chore clears Midnight Hours. A GM may allow it during an adventure, or as a third activity. */
const chore = rule({ kid: id, text: optionalText(LIMITS.line) }, (draft, { kid: who, text }) => {
  const kid = ownKid(draft, who);
  mustBeFitForChore(kid, who);
  takeActivity(draft, who, "chore");
  kid.wantsChore = false;
  draft.tell({ type: "chore", who, ...(text && { name: text }) });
  if (draft.options.chore === "all") return clearMidnight(draft, who);
  const dots = dotsOf(draft.state, who);
  const ratings = ATTRIBUTES.map((attribute) => rating(dots, draft.options.actionSet, attribute));
  const roll = draft.rollPool([{ why: "rating", amount: Math.min(...ratings) }]);
  draft.tell({ type: "choreRoll", who, roll });
  clearMidnight(draft, who, roll.kept);
});

/** Asks the GM to allow a chore that the kid has no downtime for. */
const askChore = rule({ kid: id }, (draft, { kid: who }) => {
  const kid = ownKid(draft, who);
  mustBeFitForChore(kid, who);
  if (kid.wantsChore) refuse("questionOpen", { who });
  kid.wantsChore = true;
  draft.tell({ type: "choreAsked", who });
});

/** Withdraws or turns down a kid's request for a chore. */
const declineChore = rule({ kid: id }, (draft, { kid: who }) => {
  const kid = ownKid(draft, who);
  if (!kid.wantsChore) refuse("noSuchQuestion", { who });
  kid.wantsChore = false;
  draft.tell({ type: "choreDeclined", who });
});

function rollTicks(draft: Draft, type: "recover" | "project", command: Checked<typeof downtimeRollFields>): number {
  const { kid: who, action, bonus } = command;
  takeActivity(draft, who, type);
  mustBeInSet(draft, action);
  const roll = draft.rollPool([...actionDice(draft.state, who, action), ...nonZero({ why: "bonus", amount: bonus })]);
  draft.tell({ type, who, action, roll });
  return TICKS[roll.outcome];
}

/** Downtime: rolls an action to tick the healing clock. */
const recover = rule(downtimeRollFields, (draft, command) => {
  if (ownKid(draft, command.kid).harm.length === 0) refuse("unhurt", { who: command.kid });
  heal(draft, command.kid, rollTicks(draft, "recover", command));
});

/** Spends a downtime activity on a project, which may be the kid's own or their gang's. */
export function workOn(
  draft: Draft,
  clock: Kid["projects"][number],
  command: Checked<typeof downtimeRollFields>,
): void {
  const who = command.kid;
  const { name, size } = clock;
  if (clock.ticks >= size) refuse("projectDone");
  clock.ticks = Math.min(size, clock.ticks + rollTicks(draft, "project", command));
  draft.tell({ type: "progress", who, name, count: clock.ticks, size });
  if (clock.ticks === size) draft.tell({ type: "projectDone", who, name });
}

/** Downtime: rolls an action to tick one of the kid's projects. */
const project = rule({ ...downtimeRollFields, project: id }, (draft, command) => {
  const { projects } = ownKid(draft, command.kid);
  workOn(draft, byId(projects, command.project), command);
});

/** Gives a kid a new project, with a clock of `size` segments. */
const addProject = rule(
  { kid: id, name: requiredText(LIMITS.line), size: integer(1, LIMITS.clock) },
  (draft, { kid, name, size }) => append(ownKid(draft, kid).projects, { id: draft.id, name, size, ticks: 0 }),
);

/** Removes one of a kid's projects. */
const removeProject = rule({ kid: id, project: id }, (draft, command) => {
  const kid = ownKid(draft, command.kid);
  kid.projects = without(kid.projects, command.project);
});

/** Downtime: marks 1 XP on a track. Only a GM may train the same track twice. */
const train = rule({ kid: id, track: v.picklist(XP_TRACKS) }, (draft, { kid: who, track }) => {
  const kid = ownKid(draft, who);
  if (kid.downtime.includes(track) && !draft.sender.gm) refuse("trained", { who });
  takeActivity(draft, who, track);
  draft.tell({ type: "trained", who });
  markXp(draft, who, track, 1);
});

export const DOWNTIME_RULES = { chore, askChore, declineChore, recover, project, addProject, removeProject, train };
