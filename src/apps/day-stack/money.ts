import { Commands } from "../../commands/builders";
import { isKnown, lenderName, nameOf } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { money } from "../../i18n/wording";
import { rulebook } from "../../installed";
import type { State } from "../../rules/core/state";
import { owedTo, tierFor } from "../../rules/day-stack/lending";
import { type Debt, memberAt } from "../../rules/day-stack/member";
import { placeOf } from "../../rules/day-stack/stack";
import { button, iconButton } from "../shared/buttons";
import { type DialogSpec, type Form, specFor } from "../shared/form";
import type { Prompt } from "../shared/prompts";
import { Actions } from "../shared/ui-actions";
import { tradeButtons } from "./places";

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
  return specFor(
    actor,
    Commands.borrow({ actor, place, money: form.number("money", tier?.min ?? 1) }),
    t("IDLE.Command.borrow"),
  );
}

export function repay(form: Form, { actor, debt }: { actor: string; debt: string }): DialogSpec {
  const { debts = [], money: purse = 0 } = memberAt(rulebook(), form.state, actor) ?? {};
  const owed = debts.find(({ id }) => id === debt)?.owed ?? 0;
  if (purse < Infinity) form.note(t("IDLE.Place.owing", { owed: money(actor, owed), money: money(actor, purse) }));
  const sum = form.number("money", Math.max(1, Math.min(owed, purse)));
  return specFor(actor, Commands.repay({ actor, debt, money: sum }), t("IDLE.Command.repay"));
}

export function debtRows(actor: string, debts: readonly Debt[]): object[] {
  return debts.map(({ id: debt, lender, name, owed }) => ({
    text: t("IDLE.Sheet.debt", { name: lenderName(lender, name), owed: money(actor, owed) }),
    tools: [
      button(t("IDLE.Command.repay"), Actions.repay({ actor, debt })),
      ...(game.user.isGM
        ? [iconButton("cross", t("IDLE.Command.forgive"), { command: Commands.forgive({ actor, debt }) })]
        : []),
    ],
  }));
}

export function tradePrompts(state: State, who: string): Prompt[] {
  const buttons = tradeButtons(state, who, false);
  const title = t("IDLE.Prompt.trade", { place: nameOf(placeOf(rulebook(), state, who)) });
  return buttons.length > 0 ? [{ kind: "trade", title, buttons }] : [];
}
