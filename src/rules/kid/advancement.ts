import * as v from "valibot";
import type { Draft } from "../draft";
import { refuse } from "../refusals";
import { id, listOf, rule, whole } from "../rule";
import {
  type Action,
  ACTIONS,
  type Attribute,
  attributeOf,
  MOST_DOTS,
  XP_TRACKS,
  xpSize,
  type XpTrack,
} from "./actions";

export const XP_QUESTIONS = ["playbook", "curiosity", "home"] as const;

export function mustBeInSet(draft: Draft, action: Action): Attribute {
  return attributeOf(draft.options.actionSet, action) ?? refuse("notInSet");
}

/** XP past a full track is kept, so nobody has to spend it in mid-scene. */
export function markXp(draft: Draft, who: string, track: XpTrack, count: number): void {
  if (count === 0) return;
  draft.kid(who).xp[track] += count;
  draft.tell({ type: "xp", who, track, count });
}

export function spendXp(draft: Draft, who: string, track: XpTrack): void {
  const { xp } = draft.kid(who);
  const count = xpSize(track);
  if (xp[track] < count) refuse("needsXp", { who, least: count });
  xp[track] -= count;
  draft.tell({ type: "xpSpent", who, count });
}

export const review = rule(
  { kid: id, marks: listOf(v.strictObject({ track: v.picklist(XP_TRACKS), xp: whole(0, 2) }), XP_QUESTIONS.length) },
  (draft, { kid: who, marks }) => {
    const kid = draft.ownKid(who);
    if (!kid.reviewDue) refuse("noSuchQuestion", { who });
    kid.reviewDue = kid.laterReviews > 0;
    kid.laterReviews = Math.max(0, kid.laterReviews - 1);
    draft.tell({ type: "reviewed", who });
    for (const { track, xp } of marks) markXp(draft, who, track, xp);
  },
);

export const advance = rule({ kid: id, action: v.picklist(ACTIONS) }, (draft, { kid: who, action }) => {
  const { dots } = draft.ownKid(who);
  if (dots[action] >= MOST_DOTS) refuse("mostDots", { most: MOST_DOTS });
  dots[action] += 1;
  draft.tell({ type: "advanced", who, action, dots: dots[action] });
  spendXp(draft, who, mustBeInSet(draft, action));
});
