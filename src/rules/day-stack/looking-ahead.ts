// What the planner can tell of the rest of a day without playing it, which keeps its search small.
import { ALL_SLOTS, type Need, SCENES, SLOTS, usualAt, type UsualDay } from "../core/slots";
import { type Counters, FULL_NIGHT, scenesToWaking } from "./counters";

/** How many of so many scenes, from scene `from` on, are usually for this need. */
export function usualCount(need: Need, from: number, scenes: number, day: UsualDay): number {
  return ALL_SLOTS.slice(0, scenes).filter((nth) => SCENES[usualAt(from + nth - 1, day)].need === need).length;
}

/** The usual Meals and Sleeps that a credit could still be spent on, from this slot until it lapses. */
export function needsAhead(slot: number, day: UsualDay): Record<Need, number> {
  return {
    meal: usualCount("meal", slot, SLOTS - slot + 1, day),
    sleep: usualCount("sleep", slot, scenesToWaking(slot, day) + 1, day),
  };
}

/**
 * A key for a member's counters. It leaves out what can no longer affect this search, such as a credit with no slot left
 * to spend it on, so that more positions count as one. Any counter that is not named here goes into the key whole.
 */
export function keyOf(counters: Counters, ahead: Record<Need, number>, needsNight: boolean): string {
  const { credits, meals: _meals, hadNight, ...others } = counters;

  const usefulCredits = `${Math.min(credits.meal, ahead.meal)} ${Math.min(credits.sleep, ahead.sleep)}`;
  return `${JSON.stringify(Object.values(others))} ${usefulCredits} ${needsNight && hadNight}`;
}

/** Whether a day with `left` slots to go is sure to end without its full night, or without its Meals. */
export function fallsShort(
  { hadNight, sleeps, wait }: Counters,
  left: number,
  toEat: number,
  needsNight: boolean,
): boolean {
  if (hadNight || !needsNight) return toEat > left;
  const sleepsSoFar = wait > 0 ? 0 : sleeps;
  const toSleep = Math.max(1, FULL_NIGHT - sleepsSoFar);
  // Meals can be eaten while waiting to sleep.
  return Math.max(toEat, wait) + toSleep > left;
}
