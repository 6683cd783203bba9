import type { Draft } from "../core/draft";
import { dayOf, periodOf } from "../core/slots";
import type { State } from "../core/state";
import { currentScene, fatigueOn } from "../day-stack/stack";
import { editKid } from "./kid";
import type { Bend, Perk } from "./perk";

// When an ability or a piece of gear may be used.

function today(state: State): number {
  return state.adventure ? dayOf(currentScene(state.adventure.stack)) : 1;
}

export function usedUp(state: State, { limit, usedOn }: Perk): boolean {
  if (limit === "day") return usedOn === today(state);
  return limit === "adventure" && usedOn > 0;
}

/** Whether the perk's `when` holds now. */
export function isAvailableNow(state: State, who: string, { when }: Perk): boolean {
  if (when === "always") return true;
  if (when === "late") return state.kids[who]?.where === "late";
  if (when === "tired") return fatigueOn(state, who) > 0;
  return state.adventure !== null && periodOf(currentScene(state.adventure.stack)) === when;
}

export function useUp(draft: Draft, who: string, perk: Perk): void {
  if (perk.limit !== "none") perk.usedOn = today(draft.state);
  draft.tell({ type: "used", who, name: perk.name });
}

/** Uses up an ability that bends this rule, and returns its amount. It returns 0 if the kid has none ready. */
export function useBend(draft: Draft, who: string, rule: Bend): number {
  const isReady = (perk: Perk): boolean =>
    perk.bends === rule && isAvailableNow(draft.state, who, perk) && !usedUp(draft.state, perk);
  const perk = editKid(draft, who).perks.find(isReady);
  if (!perk) return 0;
  useUp(draft, who, perk);
  return perk.amount;
}

/** A cost, less whatever an ability takes off it. A cost of nothing uses none up. */
export function discountedCost(draft: Draft, who: string, rule: Bend, hours: number): number {
  return hours > 0 ? Math.max(0, hours - useBend(draft, who, rule)) : 0;
}
