import { linesOf } from "../../play/lines";
import { counted, explain, momentName, sceneName, t } from "../../play/words";
import type { Command } from "../../rules/commands";
import { SCENE_KINDS } from "../../rules/day/slots";
import { planAhead, type Step, timeLeft } from "../../rules/day/stack";
import { eventsOf } from "../../rules/events";
import { planForecast } from "../../rules/forecasts";
import type { Form, Plan } from "../forms/form";
import { button, iconButton } from "../kit/buttons";
import { planButtons } from "../tracker/board";
import { placeOptions } from "../tracker/places";
import { priceOf } from "../tracker/next";

function pencilled(steps: readonly Omit<Step, "at">[]): { request: Command } {
  return { request: { type: "pencil", scenes: steps.map(({ kind, place }) => ({ kind, place })) } };
}

/** The pencilled plan, which anyone may change, and what it would cost. */
export function plan({ state }: Form): Plan {
  const title = t("IDLE.Term.plan.name");
  if (!state.adventure) return { title, fault: t("IDLE.Refusal.noAdventure") };
  const { stack } = state.adventure;
  const ahead = planAhead(state.adventure);
  const forecast = planForecast(state, ahead);
  const steps = forecast.steps.map(({ step, events, refusal }, index) => ({
    kind: step.kind,
    name: sceneName(step.kind),
    moment: momentName(step.at),
    fault: refusal && explain(refusal),
    lines: linesOf(priceOf(events)),
    late: (game.user.isGM || !stack.deadlineHidden) && eventsOf(events, "deadline").length > 0,
    set: JSON.stringify(pencilled(ahead)),
    into: `request.scenes.${index}.place`,
    places: placeOptions(state, step.at).map((option) => ({ ...option, chosen: option.value === step.place })),
    remove: iconButton(
      "cross",
      t("IDLE.Do.remove", { name: sceneName(step.kind) }),
      pencilled(ahead.toSpliced(index, 1)),
    ),
  }));
  const left = stack.deadlineHidden && !game.user.isGM ? null : timeLeft(stack);
  const spare = left && left.scenes - ahead.length;
  const add = SCENE_KINDS.map((kind) =>
    button(sceneName(kind), pencilled([...ahead, { kind, place: "" }]), { icon: kind }),
  );
  return {
    title,
    width: 520,
    view: { partial: "idle-plan", steps, add, buttons: planButtons(state, ahead) },
    forecast:
      spare === null
        ? []
        : [
            {
              label: t(spare < 0 ? "IDLE.Plan.over" : "IDLE.Plan.spare"),
              value: counted("scenes", Math.abs(spare)),
              warning: spare < 0,
            },
          ],
  };
}
