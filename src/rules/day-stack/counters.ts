// The five scene rules (docs/rules.md), as pure functions of one member's counters. Play and the planner both use them.
// What the players call a spare Meal or Sleep is a credit here.
import type { Refusal } from "../core/refusals";
import {
  ALL_SLOTS,
  isBedtime,
  type Need,
  OPTIMAL_DAY,
  type SceneKind,
  SCENES,
  slotOf,
  SLOTS,
  usualAt,
  type UsualDay,
} from "../core/slots";

export const FULL_NIGHT = 3;
export const WAKING_SCENES = 6;
const FRESH_ENCOUNTERS = 2;

/** All that the five scene rules remember of one member. */
export interface Counters {
  /** Encounters in a row. */
  encounters: number;
  /** Sleeps in a row, and whether any was outside a proper bed. */
  sleeps: number;
  rough: boolean;
  /** Other scenes to pass before the next Sleep. */
  wait: number;
  justAte: boolean;
  // The rest lapse each day: what counts Meals at dawn, and what counts Sleeps as the usual night ends.
  credits: Record<Need, number>;
  meals: number;
  /** All three Sleeps of a full night have been played since the last usual night ended. */
  hadNight: boolean;
}

export function cleanCounters(): Counters {
  const today = { credits: { meal: 0, sleep: 0 }, meals: 0, hadNight: false };
  return { encounters: 0, sleeps: 0, rough: false, wait: 0, justAte: false, ...today };
}

/** The slot that completes the usual day's full night, if it has one. That night may have begun before dawn. */
export function nightEndsIn(day: UsualDay = OPTIMAL_DAY): number | undefined {
  const isAsleep = (slot: number): boolean => isBedtime(slot + SLOTS, day);
  return ALL_SLOTS.find((slot) => isAsleep(slot) && isAsleep(slot - 1) && isAsleep(slot - 2));
}

/** The slot that follows the usual night. In the Optimal Day, or one with no full night, that is at dawn. */
export function wakingSlot(day: UsualDay | undefined): number {
  return slotOf((nightEndsIn(day) ?? SLOTS) + 1);
}

/** The scenes that are left after scene `at` until the usual night is over. */
export function scenesToWaking(at: number, day: UsualDay | undefined): number {
  return (wakingSlot(day) - slotOf(at) - 1 + SLOTS) % SLOTS;
}

export function fatigueOf({ encounters }: Counters): number {
  return Math.max(0, encounters - FRESH_ENCOUNTERS);
}

/** Only a Meal or a Sleep may be banned. The planner counts on Encounters and Rests always being allowed. */
const BANS: Record<Need, (counters: Counters) => Refusal | null> = {
  meal: ({ justAte }) => (justAte ? { code: "mealAfterMeal" } : null),
  sleep: ({ wait }) => (wait > 0 ? { code: "tooSoonToSleep", scenes: wait } : null),
};

/** Why this member may not play that kind of scene now. Null if they may. */
export function forbidden(counters: Counters, kind: SceneKind): Refusal | null {
  const { need } = SCENES[kind];
  return need ? BANS[need](counters) : null;
}

export interface SceneResult {
  /** As the scene ends, before any dawn. */
  counters: Counters;
  /** What became of the slot's own Meal or Sleep, or of one played out of its slot. */
  debt: { type: "missed" | "creditSpent" | "creditEarned"; scene: Need } | null;
  fullNight: boolean;
}

/** `met` is the need that the scene meets, and `due` the one that its time is for. */
function debtOf(credits: Counters["credits"], met: Need | null, due: Need | null): SceneResult["debt"] {
  if (met) return met === due ? null : { type: "creditEarned", scene: met };
  if (!due) return null;
  return { type: credits[due] > 0 ? "creditSpent" : "missed", scene: due };
}

/** One member plays `kind` as scene number `at`. */
export function pass(
  before: Counters,
  kind: SceneKind,
  at: number,
  properBed: boolean = true,
  day: UsualDay = OPTIMAL_DAY,
): SceneResult {
  const { need, active } = SCENES[kind];
  const debt = debtOf(before.credits, need, SCENES[usualAt(at, day)].need);
  const credits = { ...before.credits };
  if (debt?.type === "creditEarned") credits[debt.scene] += 1;
  if (debt?.type === "creditSpent") credits[debt.scene] -= 1;

  const asleep = need === "sleep";
  const sleeps = asleep ? before.sleeps + 1 : 0;
  const fullNight = sleeps === FULL_NIGHT;
  const waitLeft = asleep ? before.wait : Math.max(0, before.wait - 1);
  const counters: Counters = {
    encounters: active ? before.encounters + 1 : 0,
    sleeps,
    rough: asleep && (before.rough || !properBed),
    wait: fullNight ? WAKING_SCENES : waitLeft,
    justAte: need === "meal",
    credits,
    meals: need === "meal" ? before.meals + 1 : before.meals,
    hadNight: before.hadNight || (fullNight && SLOTS - scenesToWaking(at, day) >= FULL_NIGHT),
  };
  return { counters, debt, fullNight };
}

/** The counters that a member carries out of scene `at`. */
export function countersAfter(counters: Counters, at: number, day: UsualDay | undefined): Counters {
  let after = counters;
  if (slotOf(at) === SLOTS) after = { ...after, credits: { ...after.credits, meal: 0 }, meals: 0 };
  // If these lapsed at dawn, whoever sleeps through the morning would pay for an early night.
  if (scenesToWaking(at, day) === 0) after = { ...after, credits: { ...after.credits, sleep: 0 }, hadNight: false };
  return after;
}
