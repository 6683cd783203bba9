// An adventure's days by periods, prepared or in play.

import { Commands } from "../../commands/builders";
import { momentName, weekdayName } from "../../i18n/day-stack";
import { timeName } from "../../i18n/names";
import { eventDetails, type EventSetting, whenName } from "../../i18n/timed-events";
import { series, t } from "../../i18n/translate";
import { LIMITS } from "../../rules/core/limits";
import type { Command } from "../../rules/core/rulebook";
import { dayOf, type Period, PERIODS, sceneAt, SLOTS, slotsIn } from "../../rules/core/slots";
import type { State } from "../../rules/core/state";
import type { Adventure, Stack } from "../../rules/day-stack/stack";
import type { Fate, TimedEvent } from "../../rules/day-stack/timed-event";
import { dueAt, fateOf, isOver } from "../../rules/day-stack/timetable";
import type { NamedDay } from "../../rules/day-stack/usual-day";
import { type Button, type Click, commandButton, iconButton } from "../shared/buttons";
import type { DialogSpec, Form } from "../shared/form";
import { Actions } from "../shared/ui-actions";
import { skipButton } from "./skipping";
import { type UsualPeriod, usualPeriods } from "./usual-day";

/** A longer adventure shows, after these, only the days on which something is written. */
const DAYS_IN_FULL = 7;
const USUAL_DAYS = 3;

interface Times extends Pick<Stack, "first" | "next" | "deadline" | "weekday">, NamedDay, EventSetting {}

/** Which event to edit, or what a new one starts with. */
export type EventToWrite = { pin: string } | { at: number } | { when: "press" };

/** How an event stands in play, and the buttons that change that. */
interface Standing {
  fate: string;
  isDone: boolean;
  tools: Button[];
}

/** What its buttons do, which differs before play and during it. */
interface Controls {
  write(about: EventToWrite): Click;
  remove(event: TimedEvent, name: string): Button;
  standing?(event: TimedEvent, name: string): Standing;
  /** In play, the way to skip to a scene, if it can be. */
  skip?(at: number): Button | undefined;
}

/** The context of the `idle-event` partial. */
interface EventTile {
  when: string;
  name: string;
  text: string;
  secret: boolean;
  effects: string[];
  click: string;
  fate: string;
  isDone: boolean;
  tools: Button[];
}

/** One period of one day. */
interface Cell {
  events: EventTile[];
  /** It is over, or comes after the deadline. */
  unused: boolean;
  deadline: string | undefined;
  add: Button | undefined;
  skip: Button | undefined;
}

/** The context of the `idle-timetable` partial. */
export interface TimetableView {
  periods: UsualPeriod[];
  days: { name: string; weekday: string; cells: Cell[] }[];
  /** The events that have no time. */
  untimed: EventTile[];
  addUntimed: Button;
}

/** A run of days from yesterday on, and any others that have the deadline or a timed event. */
function daysOf({ first, next, deadline, pins: timedEvents }: Times): number[] {
  const end = deadline ?? next + (USUAL_DAYS - 1) * SLOTS;
  const written = [next, end, ...timedEvents.flatMap(({ when, at }) => (when === "time" ? at : []))].map(dayOf);
  const last = Math.min(Math.max(...written), dayOf(next) + DAYS_IN_FULL - 1, LIMITS.days);
  const start = Math.max(dayOf(first), dayOf(next) - 1);
  const run = Array.from({ length: last - start + 1 }, (_, index) => start + index);
  return [...new Set([...run, ...written])].toSorted((a, b) => a - b);
}

function tileOf(times: Times, controls: Controls, event: TimedEvent): EventTile {
  const when = whenName(event, times);
  const label = event.name || when;
  const { tools = [], fate = "", isDone = false } = controls.standing?.(event, label) ?? {};
  return {
    when,
    name: event.name,
    text: event.text,
    secret: event.secret,
    effects: eventDetails(event, times),
    click: JSON.stringify(controls.write({ pin: event.id })),
    fate,
    isDone,
    tools: [...tools, controls.remove(event, label)],
  };
}

/** A daily event has its buttons only on its first day. */
function eventsAt(times: Times, controls: Controls, at: number): EventTile[] {
  return dueAt(times.pins, at).map((event) => ({
    ...tileOf(times, controls, event),
    ...(at !== event.at && { when: momentName(at), tools: [] }),
  }));
}

function cellOf(times: Times, controls: Controls, day: number, period: Period): Cell {
  const { next, deadline } = times;
  const scenes = slotsIn(period).map((slot) => sceneAt(day, slot));
  const firstAhead = scenes.find((at) => at >= next);
  const hasDeadline = deadline !== null && scenes.includes(deadline);
  const addLabel = t("IDLE.Pin.addAt", { day, period: t(`IDLE.Period.${period}`) });
  return {
    events: scenes.flatMap((at) => eventsAt(times, controls, at)),
    unused: firstAhead === undefined || firstAhead > (deadline ?? Infinity),
    deadline: hasDeadline ? t("IDLE.Pin.deadline", { time: timeName(deadline) }) : undefined,
    skip: controls.skip?.(Math.min(...scenes)),
    add: firstAhead ? iconButton("plus", addLabel, controls.write({ at: firstAhead })) : undefined,
  };
}

export function timetableOf(times: Times, controls: Controls): TimetableView {
  return {
    periods: usualPeriods(times),
    days: daysOf(times).map((day) => ({
      name: t("IDLE.Planner.day", { day }),
      weekday: weekdayName(times, sceneAt(day, 1)),
      cells: PERIODS.map((period) => cellOf(times, controls, day, period)),
    })),
    untimed: times.pins.filter(({ when }) => when !== "time").map((event) => tileOf(times, controls, event)),
    addUntimed: iconButton("plus", t("IDLE.Pin.addUntimed"), controls.write({ when: "press" })),
  };
}

/** An icon whose tooltip says what its command would do, or why it is refused. */
function toolButton(state: State, icon: string, label: string, command: Command): Button {
  const made = commandButton(state, label, command, { icon, look: "icon" });
  return { ...made, tip: series([label, made.tip]) };
}

function fateName({ cameAt, calledOff }: Fate): string {
  if (calledOff) return t("IDLE.Pin.calledOff");
  return cameAt === null ? "" : t("IDLE.Pin.came", { moment: momentName(cameAt) });
}

function standingOf(state: State, adventure: Adventure, event: TimedEvent, name: string): Standing {
  const { id: pin } = event;
  const fate = fateOf(adventure, event);
  if (isOver(adventure, event)) return { fate: fateName(fate), isDone: true, tools: [] };
  const tools = fate.calledOff
    ? [toolButton(state, "undo", t("IDLE.Pin.letCome", { name }), Commands.callOff({ pin, off: false }))]
    : [
        toolButton(state, "bell", t("IDLE.Pin.bring", { name }), Commands.fire({ pin })),
        toolButton(state, "minus", t("IDLE.Pin.callOff", { name }), Commands.callOff({ pin })),
      ];
  return { fate: fateName(fate), isDone: fate.calledOff, tools };
}

/** The running adventure's. */
export function timetable({ state }: Form): DialogSpec {
  const { adventure } = state;
  const title = t("IDLE.Do.timetable");
  if (!adventure) return { title, fault: t("IDLE.Refusal.noAdventure") };
  const view = timetableOf(
    { ...adventure, ...adventure.stack },
    {
      write: (about) => Actions.pin(about),
      remove: ({ id: pin }, name) => toolButton(state, "cross", t("IDLE.Do.remove", { name }), Commands.unpin({ pin })),
      standing: (event, name) => standingOf(state, adventure, event, name),
      skip: (at) => skipButton(adventure.stack, at),
    },
  );
  return { title, width: 820, view: { partial: "idle-timetable", ...view } };
}
