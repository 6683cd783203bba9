// Skip to: the usual scenes up to a later time, with their whole price.
import { Commands } from "../../commands/builders";
import { momentName } from "../../i18n/day-stack";
import { t } from "../../i18n/translate";
import { LIMITS } from "../../rules/core/limits";
import { isBedtime, SLOTS } from "../../rules/core/slots";
import { planWithVotes } from "../../rules/day-stack/plan";
import type { Stack } from "../../rules/day-stack/stack";
import { endOfNight } from "../../rules/day-stack/stretch";
import { type Button, iconButton } from "../shared/buttons";
import type { DialogSpec, Form } from "../shared/form";
import { Actions } from "../shared/ui-actions";
import { askMoment } from "./choices";

/** When they next get up. */
function nextRising(stack: Stack, from: number): number {
  const ahead = Array.from({ length: SLOTS }, (_, index) => from + index);
  const bedtime = ahead.find((at) => isBedtime(at, stack.day));
  return bedtime === undefined ? from + SLOTS : endOfNight(bedtime, stack);
}

export function skipTo(form: Form, about: { at?: number }): DialogSpec {
  const { adventure } = form.state;
  const title = t("IDLE.Command.skipTo");
  if (!adventure) return { title, fault: t("IDLE.Refusal.noAdventure") };
  // Its price is for the scenes from here, so it is refused once the stack has moved.
  const from = form.fixed("from", adventure.stack.next);
  // On the stage, half a row is too narrow for the name of a time.
  form.section("", { columns: 1 });
  const { at, fault } = askMoment(form, about.at ?? nextRising(adventure.stack, from));
  form.note(t("IDLE.Skip.hint"));
  if (planWithVotes(form.state, adventure).some((step) => step.at < at)) form.note(t("IDLE.Skip.overPlan"));
  return { title, fault, submit: t("IDLE.Skip.submit"), command: Commands.skipTo({ at, from }) };
}

/** For the timetable. None if scene `at` cannot be skipped to. */
export function skipButton({ next }: Stack, at: number): Button | undefined {
  if (at <= next || at - next > LIMITS.skipDays * SLOTS) return undefined;
  return iconButton("skip", t("IDLE.Skip.to", { moment: momentName(at) }), Actions.skipTo({ at }));
}
