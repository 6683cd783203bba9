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

// The plan is the scenes that the players have pencilled in. Anyone may change it, and it costs nothing until the GM plays
// a scene. `pencilIn`, `pencilPlace` and `rubOut` change the plan as they find it, so two people can pencil at once.

const stepFields = { kind: v.picklist(SCENE_KINDS), place: maybeId };

/** The plan from the top chip on. Where an undo has opened a gap before it, the usual scenes stand in. */
export function planAhead({ stack: { next }, plan }: Adventure): Step[] {
  const last = plan.at(-1)?.at ?? 0;
  const steps: Step[] = [];
  for (let at = next; at <= last; at++) {
    steps.push(plan.find((step) => step.at === at) ?? { at, kind: usualAt(at), place: "" });
  }
  return steps;
}

/** The command that plays a step. The forecast and the GM's button both use it, so they cannot differ. */
export function sceneOf({ at, kind, place }: Step): { type: "scene" } & Omit<Step, "place"> & { place?: string } {
  return { type: "scene", at, kind, ...(place && { place }) };
}

/** Replaces the steps ahead with what `change` makes of them, numbered from the top chip. */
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

/** Adds one scene to the end of the plan. */
const pencilIn = rule(stepFields, (draft, step) => replan(draft, (ahead) => [...ahead, step]));

/** Changes the place of the pencilled scene `at`. */
const pencilPlace = rule({ at: sceneNumber, place: maybeId }, (draft, { at, place }) => {
  replan(draft, (ahead) => {
    const chosen = stepAt(ahead, at);
    return ahead.map((step) => (step === chosen ? { ...step, place } : step));
  });
});

/** Removes the pencilled scene `at`, and moves the later ones up. */
const rubOut = rule({ at: sceneNumber }, (draft, { at }) => {
  replan(draft, (ahead) => {
    const chosen = stepAt(ahead, at);
    return ahead.filter((step) => step !== chosen);
  });
});

export interface PlanForecast {
  steps: { step: Step; events: GameEvent[]; refusal: Refusal | null }[];
  after: State;
}

/** Plays pencilled scenes one after another. Those after a forbidden one are listed, and not played. */
export function planForecast(rulebook: Rulebook, state: State, plan: readonly Step[]): PlanForecast {
  const forecast: PlanForecast = { steps: [], after: state };
  for (const step of plan) {
    if (forecast.steps.some(({ refusal }) => refusal)) {
      forecast.steps.push({ step, events: [], refusal: null });
      continue;
    }
    const decision = decide(rulebook, forecast.after, sceneOf(step));
    if (decision.ok) {
      forecast.after = decision.state;
      forecast.steps.push({ step, events: decision.events, refusal: null });
    } else {
      forecast.steps.push({ step, events: [], refusal: decision.refusal });
    }
  }
  return forecast;
}

export const PLAN_RULES = { pencil, pencilIn, pencilPlace, rubOut };
