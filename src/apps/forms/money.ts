import { isKnown, nameOf } from "../../play/names";
import { money, t } from "../../play/words";
import { placeOf } from "../../rules/day/stack";
import { owedTo, tierFor } from "../../rules/place/lending";
import { moneyOf } from "../../rules/place/purse";
import { planFor } from "./choices";
import type { Form, Plan } from "./form";

export function borrow(form: Form, { actor, place }: { actor: string; place: string }): Plan {
  const lender = form.state.places[place];
  const inSight = isKnown(place) || placeOf(form.state, actor) === place;
  const tier = lender && inSight ? tierFor(form.state, actor, lender) : undefined;
  if (tier) {
    const terms = { place: nameOf(place), least: tier.min, most: money(actor, tier.max), interest: tier.interest };
    const owed = owedTo((form.state.kids[actor] ?? form.hero(actor)).debts, place);
    form.note(t("IDLE.Place.terms", terms));
    if (owed > 0) form.note(t("IDLE.Place.alreadyOwed", { owed: money(actor, owed) }));
  }
  return planFor(
    actor,
    { type: "borrow", actor, place, money: form.number("money", tier?.min ?? 1) },
    t("IDLE.Command.borrow"),
  );
}

export function repay(form: Form, { actor, debt }: { actor: string; debt: string }): Plan {
  const { debts } = form.state.kids[actor] ?? form.hero(actor);
  const owed = debts.find(({ id }) => id === debt)?.owed ?? 0;
  const purse = moneyOf(form.state, actor);
  form.note(t("IDLE.Place.owing", { owed: money(actor, owed), money: money(actor, purse) }));
  const sum = form.number("money", Math.max(1, Math.min(owed, purse)));
  return planFor(actor, { type: "repay", actor, debt, money: sum }, t("IDLE.Command.repay"));
}
