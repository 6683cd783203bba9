import { readOptions } from "../../data/settings";
import type { Knack } from "../../data/shared-fields";
import { actionName, counted, list, t } from "../../play/words";
import { ACTIONS, attributeOf } from "../../rules/kid/actions";
import { BONUSES, GAINS, USE_LIMITS, WHENS } from "../../rules/kid/kid";
import { LIMITS } from "../../rules/limits";
import { type Form, options } from "../forms/form";

export const NO_KNACK: Knack = {
  description: "",
  bonus: "none",
  actions: [],
  gain: "none",
  amount: 1,
  hours: 0,
  cares: 0,
  limit: "none",
  when: "always",
};

export function perkPrice({ bonus, hours, cares }: Pick<Knack, "bonus" | "hours" | "cares">): string {
  const gives = { none: "", die: t("IDLE.Price.die"), effect: t("IDLE.Price.effect") }[bonus];
  return [gives, hours > 0 && counted("hours", hours), cares > 0 && counted("cares", cares)]
    .filter(Boolean)
    .join(" · ");
}

/** Its price, and all that limits it. */
export function perkTerms(knack: Knack): string {
  const { limit, when, bonus } = knack;
  const actions = knack.actions.filter((action) => attributeOf(readOptions().actionSet, action));
  const terms = [
    perkPrice(knack),
    bonus !== "none" && list(actions.map(actionName)),
    limit !== "none" && t(`IDLE.Knack.limit.${limit}`),
    when !== "always" && t(`IDLE.Knack.when.${when}`),
  ];
  return terms.filter(Boolean).join(" · ");
}

/** What an ability or piece of gear does. The item's sheet and a kid's copy share these fields. */
export function askKnack(form: Form, old: Knack): Knack {
  const description = form.text("system.description", old.description, { kind: "area", most: LIMITS.text });
  const bonus = form.pick(
    "pills",
    "system.bonus",
    options(BONUSES, (each) => t(`IDLE.Knack.bonus.${each}`)),
    old.bonus,
    { label: t("IDLE.Field.offers") },
  );
  const actions =
    bonus === "none" ? old.actions : form.checks("system.actions", options(ACTIONS, actionName), old.actions);
  const gain = form.pick(
    "select",
    "system.gain",
    options(GAINS, (each) => t(`IDLE.Knack.gain.${each}`)),
    old.gain,
  );
  return {
    description,
    bonus,
    actions,
    gain,
    amount: form.number("system.amount", old.amount, { most: LIMITS.score }),
    hours: form.number("system.hours", old.hours, { most: LIMITS.hours }),
    cares: form.number("system.cares", old.cares, { most: 1 }),
    limit: form.pick(
      "select",
      "system.limit",
      options(USE_LIMITS, (each) => t(`IDLE.Knack.limit.${each}`)),
      old.limit,
    ),
    when: form.pick(
      "select",
      "system.when",
      options(WHENS, (each) => t(`IDLE.Knack.when.${each}`)),
      old.when,
    ),
  };
}
