import * as v from "valibot";
import { append, byId, type Draft, without } from "../core/draft";
import { LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import { id, maybeId, maybeWords, rule, whole } from "../core/rule";
import { turnTo } from "../day-stack/board";
import { editBoard } from "../day-stack/stack";
import { markCare } from "./cares";
import { suffer } from "./harm";
import { chargeHours, mustNotBeRetired } from "./hours";
import { type Consequence, CONSEQUENCES, editKid, type Kid, ownKid } from "./kid";

export function loomOver(draft: Draft, who: string, given: Omit<Consequence, "id">): void {
  const looming = { ...given, id: draft.id };
  append((editKid(draft, who).consequences ??= []), looming);
  draft.tell({ type: "looms", who, consequence: looming });
}

const consequence = rule(
  {
    kid: id,
    kind: v.picklist(CONSEQUENCES),
    amount: v.optional(whole(1, LIMITS.hours), 1),
    text: maybeWords(LIMITS.line),
    clock: maybeId,
  },
  (draft, { kid: who, ...given }) => {
    draft.gmOnly();
    mustNotBeRetired(editKid(draft, who), who);
    if (!given.text && (given.kind === "harm" || given.kind === "complication")) refuse("blank", { field: "text" });
    if (given.kind === "clock") byId(draft.state.adventure?.clocks ?? [], given.clock);
    loomOver(draft, who, given);
  },
);

/** Takes it off the kid, who is about to take it or has resisted it. */
export function face(kid: Kid, which: string): Consequence {
  const faced = byId(kid.consequences ?? [], which);
  kid.consequences = without(kid.consequences ?? [], which);
  return faced;
}

const takeConsequence = rule({ kid: id, consequence: id }, (draft, { kid: who, consequence: which }) => {
  const taken = face(ownKid(draft, who), which);
  const { kind, amount, text } = taken;
  if (kind === "harm") suffer(draft, who, amount, text);
  else if (kind === "hours") chargeHours(draft, who, amount, "charge");
  else if (kind === "care") markCare(draft, who);
  else draft.tell({ type: "befell", who, consequence: taken });
  const clock =
    kind === "clock" && draft.state.adventure && editBoard(draft).clocks.find((each) => each.id === taken.clock);
  if (clock) draft.tell(...turnTo(clock, clock.ticks + amount));
});

export const CONSEQUENCE_RULES = { consequence, takeConsequence };
