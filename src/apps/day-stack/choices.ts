// Questions that several of the Day Stack's dialogs ask.

import { actorAt } from "../../data/shared/lookup";
import { chipName } from "../../i18n/day-stack";
import { timeName } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { partsOfFeatures, rulebook } from "../../installed";
import { LIMITS } from "../../rules/core/limits";
import { ALL_SLOTS, dayOf, sceneAt, slotOf } from "../../rules/core/slots";
import type { State } from "../../rules/core/state";
import { memberAt } from "../../rules/day-stack/member";
import type { NamedDay } from "../../rules/day-stack/usual-day";
import type { Form } from "../shared/form";
import { outOfRange } from "../shared/inputs";

export function hasCurfew(state: State, party: readonly string[]): boolean {
  return party.some((who) => memberAt(rulebook(), state, who)?.curfew);
}

export function worldHasCurfew(state: State): boolean {
  return partsOfFeatures("memberView").some((view) => view.hasCurfew?.(state));
}

/** Whether an adventure may have a curfew of its own: some kind of member can keep one, and the world has none. */
export function mayAskForCurfew(state: State): boolean {
  return partsOfFeatures("memberView").some((view) => view.hasCurfew) && !worldHasCurfew(state);
}

/** Those whom players play, or in a world with none of those yet, everyone offered. */
export function likelyParty(among: string[]): string[] {
  const played = among.filter((who) => actorAt(who)?.hasPlayerOwner);
  return played.length > 0 ? played : among;
}

/** Each slot says what is usual then in the `layout`. */
export function askSlot(form: Form, name: string, usual: number, layout: Partial<NamedDay>): number {
  const slots = ALL_SLOTS.map((slot) => ({
    value: String(slot),
    label: t("IDLE.Slot", { time: timeName(slot), scene: chipName(layout, slot) }),
  }));
  return Number(form.pick("select", name, slots, String(usual)));
}

/** A day and a slot, as a scene number. With no `layout`, it is a moment of the running adventure. */
export function askMoment(
  form: Form,
  usual: number,
  layout: Partial<NamedDay> = form.state.adventure?.stack ?? {},
): { at: number; fault: string | undefined } {
  const day = form.number("day", dayOf(usual));
  const at = sceneAt(day, askSlot(form, "slot", slotOf(usual), layout));
  return { at, fault: outOfRange(t("IDLE.Field.day"), day, 1, LIMITS.days) };
}
