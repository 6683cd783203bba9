import { Commands } from "../../commands/builders";
import { explain } from "../../commands/explain";
import { placesInPlay } from "../../data/day-stack/places";
import { chipName, momentName, sceneName } from "../../i18n/day-stack";
import { type Line, priceLines } from "../../i18n/lines";
import { isReadable, nameOf } from "../../i18n/names";
import { counted, t } from "../../i18n/translate";
import { money } from "../../i18n/wording";
import { rulebook } from "../../installed";
import { stateKnownToUser, stateToPrice, withoutSecretWork } from "../../play/foresight";
import { eventsOf } from "../../rules/core/events";
import { sum } from "../../rules/core/limits";
import { dayOf, SCENE_KINDS, type SceneKind, SLOTS } from "../../rules/core/slots";
import type { State } from "../../rules/core/state";
import { memberAt } from "../../rules/day-stack/member";
import { suits } from "../../rules/day-stack/picks";
import { type PlanForecast, planForecast, planWithVotes, votesFor } from "../../rules/day-stack/plan";
import { type Adventure, type Stack, type Step, timeLeft } from "../../rules/day-stack/stack";
import { jobsAt } from "../../rules/day-stack/work";
import { wagesOf } from "../../rules/place/wages";
import { button, type Button, iconButton, refuseIf } from "../shared/buttons";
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
  const name = step.work ? t("IDLE.Command.work") : chipName(adventure.stack, at, kind);
  const isVoted = votesFor(state, adventure, step.at).length > 0;
  const isFit = (place: string): boolean =>
    step.work ? place === step.place || jobsAt(before, place, start).length > 0 : suits(state, step.kind, place);
  const offered = isVoted ? [] : places.filter(isFit);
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

/** What a plan with work in it leaves in each purse that this user may look into. */
function purseRows(after: State, ahead: readonly Step[]): Row[] {
  const seats = ahead.some(({ work }) => work) ? (after.adventure?.stack.members ?? []) : [];
  return seats.flatMap(({ id: who }) => {
    const purse = isReadable(who) ? memberAt(rulebook(), after, who)?.money : undefined;
    if (purse === undefined || purse === Infinity) return [];
    return { label: t("IDLE.Plan.purse", { who: nameOf(who) }), value: money(who, purse) };
  });
}

function pencilButton(kind: SceneKind): Button {
  return button(sceneName(kind), { command: Commands.pencilIn({ kind }) }, { icon: kind, queues: true });
}

/** Pencils in the best paid work that can be had in scene `at`. There is no button where no place has any work. */
function workButtons(state: State, places: readonly string[], at: number): Button[] {
  if (!places.some((place) => state.places[place]?.entries.some(wagesOf))) return [];
  const wageAt = (place: string): number => jobsAt(state, place, at)[0]?.wages.usual ?? -1;
  const [place] = places.filter((each) => wageAt(each) >= 0).toSorted((a, b) => wageAt(b) - wageAt(a));
  const command = Commands.pencilIn({ kind: "encounter", place, work: true });
  const offered = button(t("IDLE.Command.work"), { command }, { icon: "coin", queues: true, key: "pencil work" });
  return [refuseIf(!place && t("IDLE.Plan.noWork"), offered)];
}

/** The pencilled plan, which anyone may change, and what it would cost. */
export function plan(form: Form): DialogSpec {
  const state = stateToPrice(stateKnownToUser(form.state));
  const title = t("IDLE.Term.plan.name");
  if (!state.adventure) return { title, fault: t("IDLE.Refusal.noAdventure") };

  const { adventure } = state;
  const { stack } = adventure;
  const ahead = planWithVotes(state, adventure).map(withoutSecretWork);
  const places = placesInPlay(state);
  const { steps, after } = planForecast(rulebook(), state, ahead);
  const planned = sum(steps.map(({ events }) => Math.max(1, eventsOf(events, "scene").length)));
  const shown = askDay(form, steps);
  const context: PlanContext = {
    steps: shown.map((forecast) => stepRow(state, adventure, places, forecast)),
    add: [...SCENE_KINDS.map(pencilButton), ...workButtons(after, places, stack.next + planned)],
    buttons: planButtons(state, adventure),
  };
  return {
    title,
    width: 520,
    view: { partial: "idle-plan", ...context },
    forecast: [...purseRows(after, ahead), ...spareRows(stack, planned)],
  };
}
