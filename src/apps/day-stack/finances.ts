// What the planner is told of the party's money, and how its answer is put in words.

import { Commands } from "../../commands/builders";
import { placesInPlay } from "../../data/day-stack/places";
import { PACKAGE } from "../../data/shared/package";
import { nameOf } from "../../i18n/names";
import { prose, t } from "../../i18n/translate";
import { rulebook } from "../../installed";
import { decide } from "../../rules/core/decide";
import { LIMITS, sum } from "../../rules/core/limits";
import type { State } from "../../rules/core/state";
import { type Budget, type Finances, type Purse, purseOf, wagesAmong } from "../../rules/day-stack/budget";
import { type Member, memberAt } from "../../rules/day-stack/member";
import { weekdayToday } from "../../rules/day-stack/summer";
import type { Form } from "../shared/form";
import { outOfRange } from "../shared/inputs";

/** Offered where no work is written. */
const USUAL_WAGE = 5;

export const NO_FINANCES: Finances = { purses: [], wageAt: () => 0 };

/** Between adventures, the rates and the weekday are those that a new one would have. */
function withAnAdventure(state: State): State {
  if (state.adventure) return state;
  const weekday = weekdayToday(state) ?? 0;
  const trial = decide(rulebook(), state, Commands.start({ name: PACKAGE, weekday }));
  return trial.ok ? trial.state : state;
}

/** Those of the party whose money is not counted by hand. With time only, nobody pays for anything. */
export function withPurses(state: State, party: readonly string[]): { who: string; member: Member }[] {
  if (state.options.timeOnly) return [];
  return party.slice(0, LIMITS.members).flatMap((who) => {
    const member = memberAt(rulebook(), state, who);
    return member && member.money < Infinity ? { who, member } : [];
  });
}

/** Only a GM is asked, since the answer tells of work that nobody has found, and of other people's money. */
export function askFinances(form: Form, party: readonly string[]): Finances & { fault: string | undefined } {
  const members = game.user.isGM ? withPurses(form.state, party) : [];
  if (members.length === 0) return { ...NO_FINANCES, fault: undefined };
  const state = withAnAdventure(form.state);
  let fault: string | undefined;
  const askSum = (name: string, label: string, usual: number): number => {
    const amount = form.number(name, usual, { label });
    fault ??= outOfRange(label, amount, Math.min(0, usual), Math.max(LIMITS.money, usual));
    return amount;
  };

  form.more();
  const moneys = members.map(({ who, member }) =>
    askSum(`${who.replaceAll(".", "-")}.purse`, t("IDLE.Planner.purse", { who: nameOf(who) }), member.money),
  );
  const savings = askSum("savings", t("IDLE.Planner.savings"), 0);
  const written = wagesAmong(state, placesInPlay(form.state));
  const wage = written ? 0 : askSum("wage", t("IDLE.Planner.wage"), USUAL_WAGE);
  const clearsDebts =
    members.some(({ member }) => member.debts.length > 0) && form.check("clearsDebts", false, { wide: true });
  const purses = members.map(({ who, member }, index): Purse => {
    const owed = clearsDebts ? sum(member.debts.map((debt) => debt.owed)) : 0;
    return { ...purseOf(state, who, member), money: moneys[index] ?? 0, goal: savings + owed };
  });
  return { purses, wageAt: written ?? (() => wage), fault };
}

/** Blank if they have nothing to pay for. */
export function describeBudget({ purses }: Finances, { work, unpaid, isShort }: Budget): string {
  if (purses.every(({ meal, bed, goal }) => meal + bed + goal === 0)) return "";
  return prose([
    work.length > 0 && t("IDLE.Planner.work", { count: work.length }),
    unpaid > 0 && t("IDLE.Planner.unpaid", { count: unpaid }),
    isShort && t("IDLE.Planner.short"),
    work.length + unpaid === 0 && !isShort && t("IDLE.Planner.noWork"),
  ]);
}
