import { Commands } from "../../commands/builders";
import { placesInPlay } from "../../data/day-stack/places";
import { chipName, momentName } from "../../i18n/day-stack";
import { counted, prose, series, t } from "../../i18n/translate";
import { membersOut } from "../../play/party";
import { keysOf } from "../../rules/core/records";
import { dayOf, OPTIMAL_DAY, type SceneKind, slotOf, SLOTS } from "../../rules/core/slots";
import { find, type State } from "../../rules/core/state";
import { type Budget, budgetFor, deadlineWithWork, type Finances } from "../../rules/day-stack/budget";
import { DIFFICULTIES, withSpares } from "../../rules/day-stack/difficulty";
import { mostEncounters, type Outlook, PACES, proposeDeadline, type Schedule } from "../../rules/day-stack/planner";
import { LAST_SCENE } from "../../rules/day-stack/stack";
import { travelFor } from "../../rules/day-stack/travel";
import type { NamedDay } from "../../rules/day-stack/usual-day";
import { type DialogSpec, type Form, optionsOf } from "../shared/form";
import { outOfRange } from "../shared/inputs";
import { Actions, runUiAction } from "../shared/ui-actions";
import { askMoment, hasCurfew } from "./choices";
import { askFinances, describeBudget } from "./finances";
import { likelyCandidates } from "./member-views";

/** The search is exact, and so is kept to what it can answer between two keystrokes. */
export const PLANNER_LIMITS = { encounters: 100, days: 100 };

const USUAL = { needed: 8, distractions: 2 };

function partyToPlanFor(state: State): string[] {
  return state.adventure ? membersOut(state).map(({ id }) => id) : likelyCandidates(state);
}

/** The last scene that the planner looks at. */
export function horizonOf({ next }: Outlook): number {
  return Math.min(LAST_SCENE, next + PLANNER_LIMITS.days * SLOTS - 1);
}

function outlookOf(state: State): Outlook {
  const out = membersOut(state);
  const curfew = hasCurfew(state, partyToPlanFor(state));
  const { next = 1, day = OPTIMAL_DAY, dayNames = [] } = state.adventure?.stack ?? {};
  const { timeOnly } = state.options;
  return { next, day, dayNames, party: out.map(({ counters }) => counters), curfew, timeOnly };
}

function describeSchedule({ encounters, losses, fatigue }: Schedule, { work }: Budget): string {
  const cost = losses + fatigue > 0 ? t("IDLE.Planner.cost", { count: losses, fatigue }) : t("IDLE.Price.free");
  return series([
    counted("encounters", encounters),
    work.length > 0 && t("IDLE.Planner.atWork", { count: work.length }),
    cost,
  ]);
}

/** A row of the `idle-schedule` partial. */
interface ScheduleDay {
  title: string;
  chips: { kind: SceneKind; label: string; slot: number; isWork: boolean }[];
}

function daysOf(layout: Partial<NamedDay>, next: number, { scenes }: Schedule, { work }: Budget): ScheduleDay[] {
  const days = new Map<number, ScheduleDay>();
  for (const [index, kind] of scenes.entries()) {
    const at = next + index;
    const day = dayOf(at);
    if (!days.has(day)) days.set(day, { title: t("IDLE.Planner.day", { day }), chips: [] });
    const isWork = work.includes(at);
    const label = isWork ? t("IDLE.Planner.workChip") : chipName(layout, at, kind);
    days.get(day)?.chips.push({ kind, label, slot: slotOf(at), isWork });
  }
  return [...days.values()];
}

/** The Encounters that a deadline must hold, spares included. Travel is offered as one visit to each far place, and has no spares. */
function askWanted(form: Form): { wanted: number; fault: string | undefined } {
  const journeys = travelFor(placesInPlay(form.state).flatMap((uuid) => find(form.state.places, uuid) ?? []));
  form.section("", journeys > 0 ? { columns: 3 } : {});
  const needed = form.number("needed", USUAL.needed);
  const distractions = form.number("distractions", USUAL.distractions);
  const travel = journeys > 0 ? form.number("travel", Math.min(journeys, PLANNER_LIMITS.encounters)) : 0;
  const counts = { needed, distractions, travel };
  const faults = keysOf(counts).map((name) =>
    outOfRange(t(`IDLE.Field.${name}`), counts[name], 0, PLANNER_LIMITS.encounters),
  );
  const levels = DIFFICULTIES.map((value) => ({
    value,
    label: t(`IDLE.Planner.${value}.name`),
    price: t(`IDLE.Planner.${value}.hint`),
  }));
  const difficulty = form.pick("pills", "difficulty", levels, "standard");
  return { wanted: withSpares(needed + distractions, difficulty) + travel, fault: faults.find(Boolean) };
}

/** If no deadline leaves time for the work, it is proposed without any, and says so. */
function propose(form: Form, outlook: Outlook, finances: Finances, wanted: number): number {
  const withWork = deadlineWithWork(outlook, finances, wanted, horizonOf(outlook));
  const deadline = withWork ?? proposeDeadline(outlook, wanted, "tight")?.deadline ?? Infinity;
  if (deadline > horizonOf(outlook)) return deadline;
  const fits = t("IDLE.Planner.proposal", { count: wanted, moment: momentName(deadline) });
  form.note(prose([fits, withWork === null && t("IDLE.Planner.noTimeForWork")]));
  return deadline;
}

export function planner(form: Form): DialogSpec {
  const outlook = outlookOf(form.state);
  const stack = form.state.adventure?.stack;
  const aims = optionsOf(["propose", "check"] as const, (each) => t(`IDLE.Planner.${each}`));
  const aim = form.pick("pills", "aim", aims, "propose");
  const known = game.user.isGM || !stack?.deadlineHidden ? stack?.deadline : null;
  const asked = aim === "propose" ? askWanted(form) : askMoment(form, known ?? outlook.next + SLOTS - 1);
  const finances = askFinances(form, partyToPlanFor(form.state));
  const fault = asked.fault ?? finances.fault;
  const spec: DialogSpec = {
    title: t("IDLE.Do.planner"),
    width: 560,
    ...(game.user.isGM && { submit: t("IDLE.Planner.use") }),
  };
  if (fault) return { ...spec, fault };
  form.section();
  const at = "at" in asked ? asked.at : propose(form, outlook, finances, asked.wanted);
  if (at < outlook.next) return { ...spec, fault: t("IDLE.Refusal.inThePast") };
  if (at > horizonOf(outlook)) return { ...spec, fault: t("IDLE.Planner.tooFar", PLANNER_LIMITS) };

  if (outlook.curfew) form.note(t("IDLE.Planner.curfew"));
  // With time only nothing costs anything, so the pace that avoids costs is flat out.
  const paces = PACES.filter((value) => !outlook.timeOnly || value !== "free").map((value) => {
    const schedule = mostEncounters(outlook, at, value);
    const budget = budgetFor(finances, outlook.next, schedule.scenes);
    return { value, schedule, budget, label: t(`IDLE.Planner.${value}`), price: describeSchedule(schedule, budget) };
  });
  const pace = form.pick("cards", "pace", paces, "rested");
  const shown = paces.find(({ value }) => value === pace);
  spec.view = shown && {
    partial: "idle-schedule",
    days: daysOf(stack ?? {}, outlook.next, shown.schedule, shown.budget),
    budget: describeBudget(finances, shown.budget),
  };
  if (!game.user.isGM) return spec;
  if (stack) return { ...spec, command: Commands.moveDeadline({ deadline: at, hidden: stack.deadlineHidden }) };
  return { ...spec, after: () => runUiAction(Actions.start({ deadline: at })) };
}
