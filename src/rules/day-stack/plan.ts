import * as v from "valibot";
import { decide } from "../core/decide";
import type { Draft } from "../core/draft";
import type { GameEvent } from "../core/events";
import { LIMITS } from "../core/limits";
import { type Refusal, refuse } from "../core/refusals";
import { listOf, maybeId, rule } from "../core/rule";
import type { Rulebook } from "../core/rulebook";
import { SCENE_KINDS, SLOTS, usualAt } from "../core/slots";
import type { State } from "../core/state";
import { sceneNumber } from "./board";
import { type Adventure, editAdventure, type Step } from "./stack";

// Anyone may pencil.

const stepFields = { kind: v.picklist(SCENE_KINDS), place: maybeId };

/** The plan from the top chip on. Where an undo has opened a gap before it, the usual scenes stand in. */
export function planAhead({ stack: { next }, plan }: Adventure): Step[] {
  const last = plan.at(-1)?.at ?? 0;
  return Array.from({ length: Math.max(0, last - next + 1) }, (_, index) => {
    const at = next + index;
    return plan.find((step) => step.at === at) ?? { at, kind: usualAt(at), place: "" };
  });
}

/** The command that plays a step. The forecast and the GM's button both use it, so they cannot differ. */
export function sceneOf({ at, kind, place }: Step): { type: "scene" } & Omit<Step, "place"> & { place?: string } {
  return { type: "scene", at, kind, ...(place && { place }) };
}

function replan(draft: Draft, change: (ahead: Step[]) => Omit<Step, "at">[]): void {
  const adventure = editAdventure(draft);
  const { next } = adventure.stack;
  const ahead = change(planAhead(adventure)).map((step, index) => ({ ...step, at: next + index }));
  if (ahead.length > LIMITS.list) refuse("listFull", { most: LIMITS.list });
  // The last day's steps are kept, so that an undone scene finds its own again.
  const played = ahead.length > 0 ? adventure.plan.filter(({ at }) => at < next && at >= next - SLOTS) : [];
  adventure.plan = [...played, ...ahead];
}

function stepAt(ahead: readonly Step[], at: number): Step {
  return ahead.find((step) => step.at === at) ?? refuse("gone");
}

/** Replaces the plan with these `scenes`, from the top chip on. With none, it rubs the plan out. */
const pencil = rule({ scenes: listOf(v.strictObject(stepFields)) }, (draft, { scenes }) => {
  replan(draft, () => scenes);
});

// These change one step of the plan as it is when they arrive, so that two people can pencil at once.

/** Adds one scene to the end of the plan. */
const pencilIn = rule(stepFields, (draft, step) => replan(draft, (ahead) => [...ahead, step]));

/** Changes the place of the pencilled scene `at`. */
const pencilPlace = rule({ at: sceneNumber, place: maybeId }, (draft, { at, place }) => {
  replan(draft, (ahead) => ahead.with(ahead.indexOf(stepAt(ahead, at)), { kind: stepAt(ahead, at).kind, at, place }));
});

/** Removes the pencilled scene `at`, and moves the later ones up. */
const rubOut = rule({ at: sceneNumber }, (draft, { at }) => {
  replan(draft, (ahead) => ahead.toSpliced(ahead.indexOf(stepAt(ahead, at)), 1));
});

export interface PlanForecast {
  steps: { step: Step; events: GameEvent[]; refusal: Refusal | null }[];
  after: State;
}

/** Plays pencilled scenes one after another. Those after a forbidden one are listed, and not played. */
export function planForecast(rulebook: Rulebook, state: State, plan: readonly Step[]): PlanForecast {
  const forecast: PlanForecast = { steps: [], after: state };
  for (const step of plan) {
    const blocked = forecast.steps.some(({ refusal }) => refusal);
    const decision = blocked ? null : decide(rulebook, forecast.after, sceneOf(step));
    if (decision?.ok) forecast.after = decision.state;
    forecast.steps.push({
      step,
      events: decision?.ok ? decision.events : [],
      refusal: decision && !decision.ok ? decision.refusal : null,
    });
  }
  return forecast;
}

export const PLAN_RULES = { pencil, pencilIn, pencilPlace, rubOut };
