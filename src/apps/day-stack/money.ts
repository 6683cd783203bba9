// Borrowing, repaying and debts.

import { Commands } from "../../commands/builders";
import { actorAt } from "../../data/shared/lookup";
import { isKnown, lenderName, nameOf } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { money } from "../../i18n/wording";
import { rulebook } from "../../installed";
import type { State } from "../../rules/core/state";
import { isOwedAt, owedTo, tierFor } from "../../rules/day-stack/lending";
import { type Debt, memberAt } from "../../rules/day-stack/member";
import { placeOf } from "../../rules/day-stack/stack";
import { button, type Button, iconButton } from "../shared/buttons";
import { type DialogSpec, type Form, specFor } from "../shared/form";
import { Actions } from "../shared/ui-actions";

/** A row of the `idle-debts` partial. */
export interface DebtRow {
  text: string;
  tools: Button[];
}

export function borrow(form: Form, { actor, place }: { actor: string; place: string }): DialogSpec {
  const lender = form.state.places[place];
  const inSight = isKnown(place) || placeOf(rulebook(), form.state, actor) === place;
  const tier = lender && inSight ? tierFor(rulebook(), form.state, actor, lender) : undefined;
  if (tier) {
    const terms = { place: nameOf(place), least: tier.min, most: money(actor, tier.max), interest: tier.interest };
    const owed = owedTo(rulebook(), form.state, actor, place);
    form.note(t("IDLE.Place.terms", terms));
    if (owed > 0) form.note(t("IDLE.Place.alreadyOwed", { owed: money(actor, owed) }));
  }
  const sum = form.number("money", tier?.min ?? 1);
  const hasOwnTerms = game.user.isGM && form.check("ownTerms", false, { wide: true });
  const interest = hasOwnTerms ? form.number("interest", tier?.interest ?? 0) : undefined;
  return specFor(actor, Commands.borrow({ actor, place, money: sum, interest }), t("IDLE.Command.borrow"));
}

export function repay(form: Form, { actor, debt }: { actor: string; debt: string }): DialogSpec {
  const { debts = [], money: purse = 0 } = memberAt(rulebook(), form.state, actor) ?? {};
  const owed = debts.find(({ id }) => id === debt)?.owed ?? 0;
  if (purse < Infinity) form.note(t("IDLE.Place.owing", { owed: money(actor, owed), money: money(actor, purse) }));
  const sum = form.number("money", Math.max(1, Math.min(owed, purse)));
  return specFor(actor, Commands.repay({ actor, debt, money: sum }), t("IDLE.Command.repay"));
}

export function debtRows(actor: string, debts: readonly Debt[]): DebtRow[] {
  return debts.map(({ id: debt, lender, name, owed }) => {
    const text = t("IDLE.Sheet.debt", { name: lenderName(lender, name), owed: money(actor, owed) });
    const pay = button(t("IDLE.Command.repay"), Actions.repay({ actor, debt }));
    const forgive = iconButton("cross", t("IDLE.Command.forgive"), { command: Commands.forgive({ actor, debt }) });
    return { text, tools: game.user.isGM ? [pay, forgive] : [pay] };
  });
}

/** Borrowing and repaying, for a member who is at a lender's. `named` puts their name on each button. */
export function loanButtons(state: State, actor: string, { named }: { named: boolean }): Button[] {
  const place = placeOf(rulebook(), state, actor);
  if (!state.places[place]?.lender.on || !actorAt(actor)?.isOwner) return [];
  const label = (text: string): string => (named ? t("IDLE.Line", { who: nameOf(actor), text }) : text);
  const debts = memberAt(rulebook(), state, actor)?.debts.filter((debt) => isOwedAt(state, debt, place)) ?? [];
  return [
    button(label(t("IDLE.Command.borrow")), Actions.borrow({ actor, place })),
    ...debts.map(({ id, owed }) =>
      button(label(t("IDLE.Command.repay")), Actions.repay({ actor, debt: id }), { price: money(actor, owed) }),
    ),
  ];
}
