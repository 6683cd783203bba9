import { weekdays } from "../../data/settings";
import { maturityName } from "../../play/lines";
import { nameOf, pictureOf } from "../../play/names";
import { actionName, counted, periodName, sceneName, t, titled } from "../../play/words";
import type { Command } from "../../rules/commands";
import { dayOf, OPTIMAL_DAY, sceneAt, slotOf } from "../../rules/day/slots";
import { isAway, type Member } from "../../rules/day/stack";
import {
  type Action,
  actionsOf,
  type Attribute,
  type Effect,
  EFFECTS,
  type Position,
  POSITIONS,
} from "../../rules/kid/actions";
import { type Kid, mayPayWithCare } from "../../rules/kid/kid";
import { LIMITS } from "../../rules/limits";
import type { State } from "../../rules/state";
import { outOfRange } from "../kit/inputs";
import { type Form, type Option, options, type Plan } from "./form";

// Questions that several forms ask.

/** The members who would play the next scene: not deleted, and not at home. */
export function membersOut(state: State): Member[] {
  const { adventure, kids, heroes } = state;
  return adventure?.stack.members.filter(({ id }) => (id in heroes || id in kids) && !isAway(state, id)) ?? [];
}

export function people(uuids: readonly string[]): Option[] {
  return uuids.map((value) => ({ value, label: nameOf(value), img: pictureOf(value) }));
}

export function askAction(form: Form, who: string, usual?: Action): Action {
  const { dots } = form.kid(who);
  const actions = actionsOf(form.state.options.actionSet);
  const best = actions.reduce((a, b) => (dots[b] > dots[a] ? b : a));
  const label = (action: Action): string => `${actionName(action)} (${counted("dots", dots[action])})`;
  return form.pick("select", "action", options(actions, label), usual ?? best);
}

export function askTerms(form: Form): { position: Position; effect: Effect } {
  const described = <Value extends string>(values: readonly Value[], key: (value: Value) => string): Option<Value>[] =>
    values.map((value) => ({ value, label: t(`${key(value)}.name`), tip: t(`${key(value)}.hint`) }));
  return {
    position: form.pick(
      "pills",
      "position",
      described(POSITIONS.toReversed(), (each) => `IDLE.Position.${each}`),
      "risky",
    ),
    effect: form.pick(
      "pills",
      "effect",
      described(EFFECTS, (each) => `IDLE.Effect.${each}`),
      "standard",
    ),
  };
}

export function tagOptions(kid: Kid, within?: Attribute): Option[] {
  return kid.maturities.flatMap(({ kind, tag, attribute }, index) =>
    attribute && attribute === (within ?? attribute)
      ? [{ value: String(index), label: maturityName(kind, tag), price: t("IDLE.Price.die") }]
      : [],
  );
}

export function askCare(form: Form, who: string): boolean {
  return mayPayWithCare(form.kid(who)) && form.check("care", false, { price: t("IDLE.Price.care") });
}

export function weekdayOptions(): Option[] {
  return weekdays().map((label, index) => ({ value: String(index), label }));
}

export function askSlot(form: Form, name: string, usual: number): number {
  const slots = OPTIMAL_DAY.map((kind, index) => ({
    value: String(index + 1),
    label: t("IDLE.Slot", { slot: index + 1, period: periodName(index + 1), scene: sceneName(kind) }),
  }));
  return Number(form.pick("select", name, slots, String(usual)));
}

/** A day and a slot, as a scene number. */
export function askMoment(form: Form, usual: number): { at: number; fault: string | undefined } {
  const day = form.number("day", dayOf(usual));
  const at = sceneAt(day, askSlot(form, "slot", slotOf(usual)));
  return { at, fault: outOfRange(t("IDLE.Field.day"), day, 1, LIMITS.days) };
}

/** A plan named after its command. */
export function planFor(who: string, command: Command, submit: string): Plan {
  return { title: titled(who, t(`IDLE.Command.${command.type}`)), submit, command };
}
