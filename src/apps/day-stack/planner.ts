import { Commands } from "../../commands/builders";
import { chipName, momentName } from "../../i18n/day-stack";
import { counted, series, t } from "../../i18n/translate";
import { membersOut } from "../../play/party";
import { keysOf } from "../../rules/core/records";
import { dayOf, OPTIMAL_DAY, type SceneKind, slotOf, SLOTS } from "../../rules/core/slots";
import type { State } from "../../rules/core/state";
import { mostEncounters, type Outlook, PACES, proposeDeadline, type Schedule } from "../../rules/day-stack/planner";
import type { NamedDay } from "../../rules/day-stack/usual-day";
import { type DialogSpec, type Form, optionsOf } from "../shared/form";
import { outOfRange } from "../shared/inputs";
import { Actions, runUiAction } from "../shared/ui-actions";
import { askMoment, hasCurfew } from "./choices";
import { likelyCandidates } from "./member-views";

/** The search is exact, and so is kept to what it can answer between two keystrokes. */
export const PLANNER_LIMITS = { encounters: 100, days: 100 };

const USUAL = { needed: 8, distractions: 2, earning: 0 };

function outlookOf(state: State): Outlook {
  const out = membersOut(state);
  const curfew = hasCurfew(state, state.adventure ? out.map(({ id }) => id) : likelyCandidates(state));
  const { next = 1, day = OPTIMAL_DAY } = state.adventure?.stack ?? {};
  return { next, day, party: out.map(({ counters }) => counters), curfew };
}

function describeSchedule({ encounters, losses, fatigue }: Schedule): string {
  const cost = losses + fatigue > 0 ? t("IDLE.Planner.cost", { count: losses, fatigue }) : t("IDLE.Price.free");
  return series([counted("encounters", encounters), cost]);
}

/** A row of the `idle-schedule` partial. */
interface ScheduleDay {
  title: string;
  chips: { kind: SceneKind; label: string; slot: number }[];
}

function daysOf(layout: Partial<NamedDay>, next: number, { scenes }: Schedule): ScheduleDay[] {
  const days = new Map<number, ScheduleDay>();
  for (const [index, kind] of scenes.entries()) {
    const at = next + index;
    const day = dayOf(at);
    if (!days.has(day)) days.set(day, { title: t("IDLE.Planner.day", { day }), chips: [] });
    days.get(day)?.chips.push({ kind, label: chipName(layout, at, kind), slot: slotOf(at) });
  }
  return [...days.values()];
}

function askProposal(form: Form, outlook: Outlook): { at: number; fault: string | undefined } {
  form.section("", { columns: 3 });
  const counts = keysOf(USUAL).map((name) => {
    const count = form.number(name, USUAL[name]);
    return { count, fault: outOfRange(t(`IDLE.Field.${name}`), count, 0, PLANNER_LIMITS.encounters) };
  });
  const levels = (["easy", "standard", "tight"] as const).map((value) => ({
    value,
    label: t(`IDLE.Planner.${value}.name`),
    price: t(`IDLE.Planner.${value}.hint`),
  }));
  const difficulty = form.pick("pills", "difficulty", levels, "standard");
  const fault = counts.find((each) => each.fault)?.fault;
  if (fault) return { at: 0, fault };

  const wanted = counts.reduce((total, { count }) => total + count, 0);
  const proposal = proposeDeadline(outlook, wanted, difficulty);
  if (!proposal) return { at: 0, fault: t("IDLE.Planner.tooFar", PLANNER_LIMITS) };
  form.note(t("IDLE.Planner.proposal", { count: proposal.wanted, moment: momentName(proposal.deadline) }));
  return { at: proposal.deadline, fault: undefined };
}

export function planner(form: Form): DialogSpec {
  const outlook = outlookOf(form.state);
  const stack = form.state.adventure?.stack;
  const aims = optionsOf(["propose", "check"] as const, (each) => t(`IDLE.Planner.${each}`));
  const aim = form.pick("pills", "aim", aims, "propose");
  const known = game.user.isGM || !stack?.deadlineHidden ? stack?.deadline : null;
  const { at, fault } =
    aim === "propose" ? askProposal(form, outlook) : askMoment(form, known ?? outlook.next + SLOTS - 1);
  const spec: DialogSpec = {
    title: t("IDLE.Do.planner"),
    width: 560,
    ...(game.user.isGM && { submit: t("IDLE.Planner.use") }),
  };
  if (fault) return { ...spec, fault };
  if (at < outlook.next) return { ...spec, fault: t("IDLE.Refusal.inThePast") };
  if (at - outlook.next >= PLANNER_LIMITS.days * SLOTS)
    return { ...spec, fault: t("IDLE.Planner.tooFar", PLANNER_LIMITS) };

  if (outlook.curfew) form.note(t("IDLE.Planner.curfew"));
  const paces = PACES.map((value) => {
    const schedule = mostEncounters(outlook, at, value);
    return { value, schedule, label: t(`IDLE.Planner.${value}`), price: describeSchedule(schedule) };
  });
  const pace = form.pick("cards", "pace", paces, "rested");
  const shown = paces.find(({ value }) => value === pace)?.schedule;
  spec.view = { partial: "idle-schedule", days: shown && daysOf(stack ?? {}, outlook.next, shown) };
  if (!game.user.isGM) return spec;
  if (stack) return { ...spec, command: Commands.moveDeadline({ deadline: at, hidden: stack.deadlineHidden }) };
  return { ...spec, after: () => runUiAction(Actions.start({ deadline: at })) };
}
