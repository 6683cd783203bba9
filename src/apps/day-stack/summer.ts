// The tracker between adventures.

import { Commands } from "../../commands/builders";
import { readState } from "../../commands/read";
import { weekdays } from "../../data/day-stack/weekdays";
import { isKnown, lenderName } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { money } from "../../i18n/wording";
import { rulebook } from "../../installed";
import { LIMITS } from "../../rules/core/limits";
import type { State } from "../../rules/core/state";
import { memberAt } from "../../rules/day-stack/member";
import { adventuresIn, type Summer, summerOf, weekdayToday, yearOf } from "../../rules/day-stack/summer";
import { modulo } from "../../rules/day-stack/world-clock";
import { type DialogSpec, type Form, specFor } from "../shared/form";
import { likelyParty } from "./choices";
import { type ClockRow, clockRows } from "./clocks";
import { memberViewOf, playableCandidates } from "./member-views";
import { memberHeading, type MemberRow } from "./members";

/** A longer summer is not drawn day by day. */
const MOST_DAYS_DRAWN = 100;

type DayMark = "today" | "coming" | "adventure" | "gone";

/** The context of the `idle-calendar` partial. */
export interface CalendarView {
  days: DayMark[];
  week: number;
  label: string;
  left: string;
}

export interface SummerContext {
  name: string;
  calendar: CalendarView;
  clocks: ClockRow[];
  members: MemberRow[];
}

export function summerDayName({ day, lastDay }: Pick<Summer, "day" | "lastDay">): string {
  const names = weekdays();
  const state = readState();
  const weekday = names[modulo((weekdayToday(state) ?? 0) + day - summerOf(state).day, names.length)];
  return day > lastDay ? t("IDLE.Summer.over") : t("IDLE.Summer.day", { day, lastDay, weekday });
}

/** The first summer needs no number until there has been a second. */
export function summerName(summer: Summer): string {
  const year = yearOf(summer);
  return year > 1 ? t("IDLE.Summer.year", { year }) : t("IDLE.Summer.name");
}

function markOf(summer: Summer, day: number): DayMark {
  if (day === summer.day) return "today";
  if (day > summer.day) return "coming";
  return adventuresIn(summer, yearOf(summer)).some(({ from, to }) => from <= day && day <= to) ? "adventure" : "gone";
}

export function calendarOf(summer: Summer): CalendarView {
  const { day, lastDay } = summer;
  const length = lastDay > MOST_DAYS_DRAWN ? 0 : lastDay;
  const days = Array.from({ length }, (_, index) => markOf(summer, index + 1));
  return {
    days,
    week: weekdays().length,
    label: summerDayName(summer),
    left: t("IDLE.Summer.left", { count: Math.max(0, lastDay - day + 1) }),
  };
}

export function restingRow(state: State, who: string): MemberRow {
  const debts = memberAt(rulebook(), state, who)?.debts ?? [];
  const owed = debts.map(({ lender, name, owed: sum }) => ({
    look: "warning",
    text: t("IDLE.Summer.owes", { money: money(who, sum), name: lenderName(lender, name) }),
    tip: t("IDLE.Term.debts.hint"),
  }));
  const badges = memberViewOf(state, who)?.between?.(state, who) ?? [];
  return { ...memberHeading(who), badges: [...badges, ...owed] };
}

/** Nothing until an adventure has ended. */
export function summerContext(state: State): SummerContext | undefined {
  const { summer } = state;
  if (!summer) return undefined;
  const party = likelyParty([...playableCandidates(state)].map(({ uuid }) => uuid)).filter(isKnown);
  return {
    name: summerName(summer),
    calendar: calendarOf(summer),
    clocks: clockRows(summer.clocks),
    members: party.slice(0, LIMITS.members).map((who) => restingRow(state, who)),
  };
}

export function moveCalendar(form: Form): DialogSpec {
  const summer = summerOf(form.state);
  const chosen = { day: form.number("today", summer.day), lastDay: form.number("lastDay", summer.lastDay) };
  if (chosen.day > 0 && chosen.lastDay > 0) form.note(summerDayName(chosen));
  return specFor("", Commands.moveCalendar(chosen), t("IDLE.Do.save"));
}
