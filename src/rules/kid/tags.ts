import type { Source } from "../core/dice";
import { refuse } from "../core/refusals";
import type { Attribute } from "./actions";
import type { Kid } from "./kid";

/**
 * One die for each tag called on, named by its place among the kid's Maturities.
 * A resistance roll passes its attribute as `within`, and may only use a tag that is written there.
 */
export function tagDice(kid: Kid, tags: readonly number[], within?: Attribute): Source[] {
  return [...new Set(tags)].map((index) => {
    const maturity = kid.maturities[index];
    if (!maturity?.attribute) refuse("wrongTag");
    if (within && maturity.attribute !== within) refuse("wrongTag");
    return { why: "tag", amount: 1, name: maturity.tag, kind: maturity.kind };
  });
}
