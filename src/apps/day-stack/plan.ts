import { Commands } from "../../commands/builders";
import { explain } from "../../commands/explain";
import { placesInPlay } from "../../data/day-stack/places";
import { chipName, momentName, sceneName } from "../../i18n/day-stack";
import { type Line, priceLines } from "../../i18n/lines";
import { nameOf } from "../../i18n/names";
import { counted, t } from "../../i18n/translate";
import { rulebook } from "../../installed";
import { stateKnownToUser, stateToPrice } from "../../play/foresight";
import { eventsOf } from "../../rules/core/events";
import { sum } from "../../rules/core/limits";
import { dayOf, SCENE_KINDS, type SceneKind, SLOTS } from "../../rules/core/slots";
import type { State } from "../../rules/core/state";
import { suits } from "../../rules/day-stack/picks";
import { type PlanForecast, planForecast, planWithVotes, votesFor } from "../../rules/day-stack/plan";
import { type Adventure, type Stack, timeLeft } from "../../rules/day-stack/stack";
import { button, type Button, iconButton } from "../shared/buttons";
import { type DialogSpec, type Form, optionsOf, type Row, type ShownOption } from "../shared/form";
import { planButtons, priceOf } from "./next";
import { placeOptions } from "./places";

/** A longer plan is shown a day at a time. */
const SHOWN_WHOLE = 2 * SLOTS;

interface StepRow {
  kind: SceneKind;
  name: string;
  moment: string;
  fault: string | undefined;
  lines: Line[];
  /** The deadline falls in it. */
  late: boolean;
  /** The `Click` that its list of places fills in. */
  set: string;
  /** Empty if the votes decide. */
  places: ShownOption[];
  /** The place that leads the vote, or blank. */
  voted: string;
  remove: Button;
}

/** The context of the `idle-plan` partial. */
interface PlanContext {
  steps: StepRow[];
  add: Button[];
  buttons: Button[];
}

function askDay(form: Form, steps: PlanForecast["steps"]): PlanForecast["steps"] {
  if (steps.length <= SHOWN_WHOLE) return steps;
  const days = [...new Set(steps.map(({ step }) => String(dayOf(step.at))))];
  const chosen = form.pick("pills", "day", optionsOf(days, String), "");
  return steps.filter(({ step }) => String(dayOf(step.at)) === chosen);
}

function knowsDeadline(stack: Stack): boolean {
  return game.user.isGM || !stack.deadlineHidden;
}

function stepRow(
  state: State,
  adventure: Adventure,
  places: string[],
  forecast: PlanForecast["steps"][number],
): StepRow {
  const { step, start, before, events, refusal } = forecast;
  // After a journey, the step is the last of several scenes.
  const { at, kind } = eventsOf(events, "scene").at(-1) ?? { at: start, kind: step.kind };
  const name = chipName(adventure.stack, at, kind);
  const isVoted = votesFor(state, adventure, step.at).length > 0;
  const offered = isVoted ? [] : places.filter((place) => suits(state, step.kind, place));
  return {
    kind,
    name,
    moment: momentName(at),
    fault: refusal ? explain(refusal) : undefined,
    lines: priceLines(priceOf(events)),
    late: knowsDeadline(adventure.stack) && eventsOf(events, "deadline").length > 0,
    set: JSON.stringify({ command: Commands.pencilPlace({ at: step.at }) }),
    voted: isVoted ? t("IDLE.Plan.voted", { place: nameOf(step.place) }) : "",
    places: placeOptions(before, start, offered).map((option) => ({ ...option, chosen: option.value === step.place })),
    remove: iconButton("cross", t("IDLE.Do.remove", { name }), { command: Commands.rubOut({ at: step.at }) }),
  };
}

/** How many scenes the plan leaves before the deadline, or runs over it. */
function spareRows(stack: Stack, planned: number): Row[] {
  const left = knowsDeadline(stack) ? timeLeft(stack) : null;
  if (!left) return [];
  const spare = left.scenes - planned;
  const label = t(spare < 0 ? "IDLE.Plan.over" : "IDLE.Plan.spare");
  return [{ label, value: counted("scenes", Math.abs(spare)), warning: spare < 0 }];
}

function pencilButton(kind: SceneKind): Button {
  return button(sceneName(kind), { command: Commands.pencilIn({ kind }) }, { icon: kind, queues: true });
}

/** The pencilled plan, which anyone may change, and what it would cost. */
export function plan(form: Form): DialogSpec {
  const state = stateToPrice(stateKnownToUser(form.state));
  const title = t("IDLE.Term.plan.name");
  if (!state.adventure) return { title, fault: t("IDLE.Refusal.noAdventure") };

  const { adventure } = state;
  const { stack } = adventure;
  const ahead = planWithVotes(state, adventure);
  const places = placesInPlay(state);
  const { steps } = planForecast(rulebook(), state, ahead);
  const planned = sum(steps.map(({ events }) => Math.max(1, eventsOf(events, "scene").length)));
  const shown = askDay(form, steps);
  const context: PlanContext = {
    steps: shown.map((forecast) => stepRow(state, adventure, places, forecast)),
    add: SCENE_KINDS.map(pencilButton),
    buttons: planButtons(state, adventure),
  };
  return { title, width: 520, view: { partial: "idle-plan", ...context }, forecast: spareRows(stack, planned) };
}
