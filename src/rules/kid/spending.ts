import * as v from "valibot";
import { nonZero } from "../core/dice";
import { LIMITS } from "../core/limits";
import { flag, id, integer, listOf, modifier, optionalText, rule } from "../core/rule";
import { ATTRIBUTES, rating } from "./actions";
import { markGrowingUp } from "./cares";
import { aboutFields, resistWhatWaits } from "./consequences";
import { chargeHours, clearIdle, mustBeFree, pay } from "./hours";
import { dotsOf, ownKid } from "./kid";
import { discountedCost } from "./perk-limits";
import { tagDice } from "./tags";

const hours = integer(0, LIMITS.hours);

/** Spends Hours on anything that has no command of its own. */
const spend = rule({ kid: id, hours, care: flag }, (draft, command) => {
  mustBeFree(ownKid(draft, command.kid), command.kid);
  pay(draft, command.kid, command.hours, "spend", command.care);
});

/** Pays Hours for a flashback. */
const flashback = rule({ kid: id, hours, care: flag, text: optionalText(LIMITS.line) }, (draft, command) => {
  mustBeFree(ownKid(draft, command.kid), command.kid);
  draft.tell({ type: "flashback", who: command.kid, name: command.text });
  pay(draft, command.kid, discountedCost(draft, command.kid, "flashback", command.hours), "flashback", command.care);
});

/** Charges a kid Hours that they did not choose to spend. */
const charge = rule({ kid: id, hours }, (draft, command) => {
  draft.gmOnly();
  chargeHours(draft, command.kid, command.hours, "charge");
});

/** Makes a resistance roll, which settles a consequence and costs 6 Hours less the die kept. */
const resist = rule(
  {
    kid: id,
    attribute: v.picklist(ATTRIBUTES),
    tags: listOf(integer(0, 3), 1),
    bonus: modifier,
    care: flag,
    ...aboutFields,
  },
  (draft, { kid: who, attribute, tags, bonus, care, ...about }) => {
    const kid = ownKid(draft, who);
    mustBeFree(kid, who);
    const settled = resistWhatWaits(draft, who, about);
    const roll = draft.rollPool([
      { why: "rating", amount: rating(dotsOf(draft.state, who), draft.options.actionSet, attribute) },
      ...nonZero(...tagDice(kid, tags, attribute), { why: "bonus", amount: bonus }),
    ]);
    draft.tell({ type: "resist", who, attribute, roll }, ...settled);
    pay(draft, who, 6 - roll.kept, "resist", care);
    if (roll.outcome === "critical") clearIdle(draft, who, 1);
    markGrowingUp(draft, who, tags.length);
  },
);

export const SPENDING_RULES = { spend, flashback, charge, resist };
