import * as v from "valibot";
import { listed } from "../dice";
import { LIMITS } from "../limits";
import { id, maybeId, modifier, rule, whole } from "../rule";
import { ACTIONS } from "./actions";
import { mustBeInSet } from "./advancement";
import { mustNotBeRetired } from "./hours";

export const fortune = rule({ kid: maybeId, dice: v.optional(whole(0, LIMITS.pool), 1) }, (draft, { kid, dice }) => {
  if (kid) draft.ownKid(kid);
  draft.tell({ type: "fortune", who: kid, roll: draft.rollPool([{ why: "fortune", amount: dice }]) });
});

export const engagement = rule({ kid: maybeId, bonus: modifier }, (draft, { kid, bonus }) => {
  if (kid) draft.ownKid(kid);
  const roll = draft.rollPool(listed({ why: "fortune", amount: 1 }, { why: "bonus", amount: bonus }));
  draft.tell({ type: "engagement", who: kid, roll });
});

export const gather = rule({ kid: id, action: v.picklist(ACTIONS), bonus: modifier }, (draft, command) => {
  const { kid: who, action, bonus } = command;
  const { dots } = draft.ownKid(who);
  mustNotBeRetired(draft.kid(who), who);
  mustBeInSet(draft, action);
  const roll = draft.rollPool([{ why: "dots", amount: dots[action] }, ...listed({ why: "bonus", amount: bonus })]);
  draft.tell({ type: "gather", who, action, roll });
});
