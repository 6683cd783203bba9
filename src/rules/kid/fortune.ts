import * as v from "valibot";
import { nonZero } from "../core/dice";
import { LIMITS } from "../core/limits";
import { id, integer, maybeId, modifier, rule } from "../core/rule";
import { ACTIONS } from "./actions";
import { mustBeInSet } from "./advancement";
import { mustNotBeRetired } from "./hours";
import { actionDice, ownKid } from "./kid";

/** Makes a fortune roll of so many `dice`, for a kid or for nobody. */
const fortune = rule({ kid: maybeId, dice: v.optional(integer(0, LIMITS.pool), 1) }, (draft, { kid, dice }) => {
  if (kid) ownKid(draft, kid);
  draft.tell({ type: "fortune", who: kid, roll: draft.rollPool([{ why: "fortune", amount: dice }]) });
});

/** Makes an engagement roll of one die plus `bonus`, for a kid or for nobody. */
const engagement = rule({ kid: maybeId, bonus: modifier }, (draft, { kid, bonus }) => {
  if (kid) ownKid(draft, kid);
  const roll = draft.rollPool(nonZero({ why: "fortune", amount: 1 }, { why: "bonus", amount: bonus }));
  draft.tell({ type: "engagement", who: kid, roll });
});

/** Rolls an action to gather information, at no cost. */
const gather = rule({ kid: id, action: v.picklist(ACTIONS), bonus: modifier }, (draft, command) => {
  const { kid: who, action, bonus } = command;
  mustNotBeRetired(ownKid(draft, who), who);
  mustBeInSet(draft, action);
  const roll = draft.rollPool([...actionDice(draft.state, who, action), ...nonZero({ why: "bonus", amount: bonus })]);
  draft.tell({ type: "gather", who, action, roll });
});

export const FORTUNE_RULES = { fortune, engagement, gather };
