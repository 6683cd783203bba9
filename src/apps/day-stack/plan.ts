import { Commands } from "../../commands/builders";
import { explain } from "../../commands/explain";
import { placesInPlay } from "../../data/day-stack/places";
import { momentName, sceneName } from "../../i18n/day-stack";
import { priceLines } from "../../i18n/lines";
import { counted, t } from "../../i18n/translate";
import { rulebook } from "../../installed";
import { stateKnownToUser } from "../../play/foresight";
import { eventsOf } from "../../rules/core/events";
import { dayOf, SCENE_KINDS, SLOTS } from "../../rules/core/slots";
import { planAhead, type PlanForecast, planForecast } from "../../rules/day-stack/plan";
import { timeLeft } from "../../rules/day-stack/stack";
import { button, iconButton } from "../shared/buttons";
import { type DialogSpec, type Form, options } from "../shared/form";
import { planButtons } from "./board";
import { priceOf } from "./next";
import { placeOptions } from "./places";

/** A longer plan is shown a day at a time. */
const SHOWN_WHOLE = 2 * SLOTS;

function askDay(form: Form, steps: PlanForecast["steps"]): PlanForecast["steps"] {
  if (steps.length <= SHOWN_WHOLE) return steps;
  const days = [...new Set(steps.map(({ step }) => String(dayOf(step.at))))];
  const chosen = form.pick("pills", "day", options(days, String), "");
  return steps.filter(({ step }) => String(dayOf(step.at)) === chosen);
}

/** The pencilled plan, which anyone may change, and what it would cost. */
export function plan(form: Form): DialogSpec {
  const state = stateKnownToUser(form.state);
  const title = t("IDLE.Term.plan.name");
  if (!state.adventure) return { title, fault: t("IDLE.Refusal.noAdventure") };
  const { stack } = state.adventure;
  const ahead = planAhead(state.adventure);
  const places = placesInPlay(state);
  const steps = askDay(form, planForecast(rulebook(), state, ahead).steps).map(({ step, events, refusal }) => ({
    kind: step.kind,
    name: sceneName(step.kind),
    moment: momentName(step.at),
    fault: refusal && explain(refusal),
    lines: priceLines(priceOf(events)),
    late: (game.user.isGM || !stack.deadlineHidden) && eventsOf(events, "deadline").length > 0,
    set: JSON.stringify({ command: Commands.pencilPlace({ at: step.at }) }),
    places: placeOptions(state, step.at, places).map((option) => ({ ...option, chosen: option.value === step.place })),
    remove: iconButton("cross", t("IDLE.Do.remove", { name: sceneName(step.kind) }), {
      command: Commands.rubOut({ at: step.at }),
    }),
  }));
  const left = stack.deadlineHidden && !game.user.isGM ? null : timeLeft(stack);
  const spare = left && left.scenes - ahead.length;
  const add = SCENE_KINDS.map((kind) =>
    button(sceneName(kind), { command: Commands.pencilIn({ kind }) }, { icon: kind, queues: true }),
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
