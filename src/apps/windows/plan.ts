import { priceLines } from "../../play/lines";
import { counted, explain, momentName, sceneName, t } from "../../play/words";
import { planAhead } from "../../rules/day/plan";
import { SCENE_KINDS } from "../../rules/day/slots";
import { timeLeft } from "../../rules/day/stack";
import { eventsOf } from "../../rules/events";
import { planForecast } from "../../rules/forecasts";
import type { Form, Plan } from "../forms/form";
import { button, iconButton } from "../kit/buttons";
import { planButtons } from "../tracker/board";
import { placeOptions } from "../tracker/places";
import { priceOf } from "../tracker/next";

/** The pencilled plan, which anyone may change, and what it would cost. */
export function plan({ state }: Form): Plan {
  const title = t("IDLE.Term.plan.name");
  if (!state.adventure) return { title, fault: t("IDLE.Refusal.noAdventure") };
  const { stack } = state.adventure;
  const ahead = planAhead(state.adventure);
  const forecast = planForecast(state, ahead);
  const steps = forecast.steps.map(({ step, events, refusal }) => ({
    kind: step.kind,
    name: sceneName(step.kind),
    moment: momentName(step.at),
    fault: refusal && explain(refusal),
    lines: priceLines(priceOf(events)),
    late: (game.user.isGM || !stack.deadlineHidden) && eventsOf(events, "deadline").length > 0,
    set: JSON.stringify({ request: { type: "pencilPlace", at: step.at } }),
    places: placeOptions(state, step.at).map((option) => ({ ...option, chosen: option.value === step.place })),
    remove: iconButton("cross", t("IDLE.Do.remove", { name: sceneName(step.kind) }), {
      request: { type: "rubOut", at: step.at },
    }),
  }));
  const left = stack.deadlineHidden && !game.user.isGM ? null : timeLeft(stack);
  const spare = left && left.scenes - ahead.length;
  const add = SCENE_KINDS.map((kind) =>
    button(sceneName(kind), { request: { type: "pencilIn", kind } }, { icon: kind, queues: true }),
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
