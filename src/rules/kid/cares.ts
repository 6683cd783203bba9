import type { Draft } from "../core/draft";
import { editKid, GROWING_UP, isGrownUp, maturityDue } from "./kid";

export function markCare(draft: Draft, who: string): void {
  const kid = editKid(draft, who);
  if (isGrownUp(kid)) return;
  const wasDue = maturityDue(kid);
  kid.cares += 1;
  draft.tell({ type: "cared", who, cares: 1 });
  if (!wasDue && maturityDue(kid)) draft.tell({ type: "maturityDue", who });
}

export function clearCares(draft: Draft, who: string, most: number): void {
  const kid = editKid(draft, who);
  const cares = Math.min(kid.cares, most);
  kid.cares -= cares;
  draft.tell({ type: "caresCleared", who, cares });
}

declare module "../core/rulebook" {
  interface RuleSet {
    /** What else follows when a kid's Growing up track fills. */
    onDrift?: (draft: Draft, who: string) => void;
  }
}

/** Marks Growing up, once for each tag used. A full track empties, keeping any excess, and the kid drifts. */
export function markGrowingUp(draft: Draft, who: string, count: number): void {
  if (count === 0 || draft.options.growingUp === "off") return;
  const kid = editKid(draft, who);
  kid.growing += count;
  draft.tell({ type: "growing", who, count });
  if (kid.growing < GROWING_UP) return;
  kid.growing -= GROWING_UP;
  draft.tell({ type: "drifted", who });
  for (const set of draft.rulebook.sets) set.onDrift?.(draft, who);
  if (draft.options.growingUp === "care") markCare(draft, who);
}
