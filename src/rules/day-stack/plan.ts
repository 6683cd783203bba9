import * as v from "valibot";
import { type Accepted, decide, type Decision } from "../core/decide";
import { Draft } from "../core/draft";
import { eventsOf, type GameEvent } from "../core/events";
import { LIMITS } from "../core/limits";
import { type Refusal, refuse } from "../core/refusals";
import { id, listOf, maybeId, rule } from "../core/rule";
import type { Rulebook } from "../core/rulebook";
import { SCENE_KINDS, SCENES, SLOTS, usualAt } from "../core/slots";
import { find, GM, type State } from "../core/state";
import { sceneNumber } from "./board";
import { isLodging, leadingPlace, standingVotes, stillStands, suits } from "./picks";
import { type Adventure, editAdventure, seatOf, type Step, type Vote } from "./stack";
import { setAllToWork } from "./work";

// The plan is the scenes that the players have pencilled in. Anyone may change it, and it costs nothing until the GM plays
// a scene. `pencilIn`, `pencilPlace` and `rubOut` change the plan as they find it, so two people can pencil at once.
// A vote is the quick way to pencil a place: the one that leads becomes the place of its step.

const stepFields = {
  kind: v.picklist(SCENE_KINDS),
  place: maybeId,
  /** The Encounter is for work. */
  work: v.optional(v.boolean()),
};

function stepFor({ plan, stack }: Adventure, at: number): Step {
  return plan.find((step) => step.at === at) ?? { at, kind: usualAt(at, stack.day), place: "" };
}

export function isPencilled({ plan }: Adventure, at: number): boolean {
  return plan.some((step) => step.at === at);
}

/** The steps from the top chip on, at least `through` that scene. The usual scenes fill any gap, such as an undo leaves. */
export function planAhead(adventure: Adventure, through: number = 0): Step[] {
  const last = Math.max(through, adventure.plan.at(-1)?.at ?? 0);
  const steps: Step[] = [];
  for (let at = adventure.stack.next; at <= last; at++) steps.push(stepFor(adventure, at));
  return steps;
}

/** The first scene ahead that is no Sleep. */
export function nextWaking(adventure: Adventure): number {
  let at = adventure.stack.next;
  while (SCENES[stepFor(adventure, at).kind].need === "sleep") at++;
  return at;
}

/** The scene that picking this place is for. */
export function sceneForPick(state: State, adventure: Adventure, place: string): number {
  return isLodging(state, place) ? adventure.stack.next : nextWaking(adventure);
}

/** The votes for the place of scene `at`. */
export function votesFor(state: State, adventure: Adventure, at: number): Vote[] {
  return standingVotes(state).filter(({ place }) => sceneForPick(state, adventure, place) === at);
}

/** The steps ahead, as far as the last that is pencilled or voted on. */
function stepsWanted(state: State, adventure: Adventure): Step[] {
  const voted = standingVotes(state).map(({ place }) => sceneForPick(state, adventure, place));
  return planAhead(adventure, Math.max(0, ...voted));
}

/** The plan as it would be played: with the places that lead the vote, and none that means nothing to its scene. */
export function planWithVotes(state: State, adventure: Adventure): Step[] {
  return stepsWanted(state, adventure).map((step) => {
    const pencilled = suits(state, step.kind, step.place) ? step.place : "";
    return { ...step, place: leadingPlace(votesFor(state, adventure, step.at)) || pencilled };
  });
}

/** The command that plays a step. */
export function sceneOf({ at, kind, place }: Step): { type: "scene" } & Omit<Step, "place"> & { place?: string } {
  return { type: "scene", at, kind, ...(place && { place }) };
}

/** A journey takes scenes that nobody pencilled, so the steps `from` its start on are put off `by` that many. */
export function postponePlan(draft: Draft, from: number, by: number): void {
  if (by === 0 || !draft.state.adventure?.plan.some(({ at }) => at >= from)) return;
  for (const step of editAdventure(draft).plan) if (step.at >= from) step.at += by;
}

/** Replaces the steps ahead with what `change` makes of them, numbered from the top chip. */
function replan(draft: Draft, change: (ahead: Step[]) => Omit<Step, "at">[]): void {
  const adventure = editAdventure(draft);
  const { next } = adventure.stack;
  const ahead = change(stepsWanted(draft.state, adventure)).map((step, index) => ({ ...step, at: next + index }));
  if (ahead.length > LIMITS.list) refuse("listFull", { most: LIMITS.list });
  // The last day's steps are kept, so that an undone scene finds its own again.
  const played = ahead.length > 0 ? adventure.plan.filter(({ at }) => at < next && at >= next - SLOTS) : [];
  adventure.plan = [...played, ...ahead];
}

function stepAt(ahead: readonly Step[], at: number): Step {
  return ahead.find((step) => step.at === at) ?? refuse("gone");
}

function dropVotes(draft: Draft, dropped: readonly Vote[]): void {
  const adventure = editAdventure(draft);
  if (dropped.length > 0) adventure.votes = adventure.votes?.filter((each) => !dropped.includes(each)) ?? [];
}

/** Replaces the plan, votes and all, with these `scenes`, from the top chip on. With none, it rubs the plan out. */
const pencil = rule({ scenes: listOf(v.strictObject(stepFields)) }, (draft, { scenes }) => {
  dropVotes(draft, draft.state.adventure?.votes?.filter((each) => stillStands(draft.state, each)) ?? []);
  replan(draft, () => scenes);
});

/** Adds one scene to the end of the plan. */
const pencilIn = rule(stepFields, (draft, step) => replan(draft, (ahead) => [...ahead, step]));

/** Changes the place of the pencilled scene `at`. */
const pencilPlace = rule({ at: sceneNumber, place: maybeId }, (draft, { at, place }) => {
  replan(draft, (ahead) => {
    const chosen = stepAt(ahead, at);
    return ahead.map((step) => (step === chosen ? { ...step, place } : step));
  });
});

/** Removes the pencilled scene `at` with its votes, and moves the later ones up. */
const rubOut = rule({ at: sceneNumber }, (draft, { at }) => {
  const votes = votesFor(draft.state, editAdventure(draft), at);
  replan(draft, (ahead) => {
    const chosen = stepAt(ahead, at);
    return ahead.filter((step) => step !== chosen);
  });
  dropVotes(draft, votes);
});

const voteFields = {
  actor: id,
  /** Blank takes the vote back. */
  place: maybeId,
  /** The scene that the sender saw on top, so that a late vote is not counted for the one after. */
  at: v.optional(sceneNumber),
};

/** Casts or moves a member's one vote for where to go next. At bedtime it is for the morning, unless the place has beds. */
const vote = rule(voteFields, (draft, { actor: member, place, at }) => {
  const adventure = editAdventure(draft);
  const { next } = adventure.stack;
  draft.mustOwn(member);
  if (!seatOf(draft.state, member)) refuse("notMember", { who: member });
  // One refusal for both, so that it does not tell a player which places there are.
  if (place && (!find(draft.state.places, place) || draft.sender.knows?.(place) === false)) refuse("gone");
  if (at !== undefined && !stillStands(draft.state, { at, place })) refuse("sceneMoved");

  // The last day's votes are kept, so that an undone scene finds its own again.
  const isKept = (each: Vote): boolean =>
    each.at >= next - SLOTS && (each.member !== member || (each.at < next && !stillStands(draft.state, each)));
  const kept = adventure.votes?.filter(isKept) ?? [];
  adventure.votes = place ? [...kept, { at: next, member, place }] : kept;
});

export interface PlanForecast {
  /** Each step is begun in scene `start`, which is later than its own if a journey has put it off, from the state `before`. */
  steps: { step: Step; start: number; before: State; events: GameEvent[]; refusal: Refusal | null }[];
  after: State;
}

function withUsualWages(rulebook: Rulebook, played: Accepted): Accepted {
  const draft = new Draft(rulebook, played.state, { id: "", sender: GM, dice: [] });
  setAllToWork(draft, { isForecast: true });
  return { ...played, state: draft.state, events: [...played.events, ...draft.events] };
}

/** Plays a step that is begun in scene `at`. A journey to it is carried on after any interruption. */
function playThrough(rulebook: Rulebook, state: State, step: Step, at: number): Decision {
  const { adventure } = state;
  // A vote names only a place, so its scene is whichever is usual when they get there.
  const isVote = !!adventure && !isPencilled(adventure, at) && votesFor(state, adventure, at).length > 0;
  const { kind, ...command } = sceneOf({ ...step, at });
  const isUsual = isVote && kind === usualAt(at, adventure.stack.day);
  const decision = decide(rulebook, state, isUsual ? command : { ...command, kind });
  const [stop] = decision.ok ? eventsOf(decision.events, "stopped", "stoppedUnseen") : [];
  if (!decision.ok) return decision;
  if (!stop) return step.work ? withUsualWages(rulebook, decision) : decision;
  const rest = playThrough(rulebook, decision.state, step, stop.at);
  return rest.ok ? { ...rest, events: [...decision.events, ...rest.events] } : rest;
}

/** Plays pencilled scenes one after another. Those after a forbidden one are listed, and not played. */
export function planForecast(rulebook: Rulebook, state: State, plan: readonly Step[]): PlanForecast {
  const forecast: PlanForecast = { steps: [], after: state };
  let delay = 0;
  for (const step of plan) {
    const begun = { step, start: step.at + delay, before: forecast.after };
    if (forecast.steps.some(({ refusal }) => refusal)) {
      forecast.steps.push({ ...begun, events: [], refusal: null });
      continue;
    }
    const decision = playThrough(rulebook, forecast.after, step, begun.start);
    if (decision.ok) {
      forecast.after = decision.state;
      forecast.steps.push({ ...begun, events: decision.events, refusal: null });
      delay += eventsOf(decision.events, "scene").length - 1;
    } else {
      forecast.steps.push({ ...begun, events: [], refusal: decision.refusal });
    }
  }
  return forecast;
}

export const PLAN_RULES = { pencil, pencilIn, pencilPlace, rubOut, vote };
