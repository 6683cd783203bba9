import { weekdays } from "../data/day-stack/weekdays";
import { readWorldClock } from "../data/day-stack/world-clock";
import type { StackLine } from "../rules/day-stack/events";
import { dawnIn, startOfScene } from "../rules/day-stack/world-clock";
import { t } from "./translate";

/** "06:00", by the world's calendar. */
export function hourName(time: number): string {
  const { hour, minute } = game.time.calendar.timeToComponents(time);
  return [hour, minute].map((part) => String(part).padStart(2, "0")).join(":");
}

/** The hour at which a scene begins, on any day. */
export function startingHour(scene: number): string {
  const clock = readWorldClock();
  return hourName(startOfScene(clock, dawnIn(clock, 0), scene));
}

/** "06:00–08:00", from the start of one scene to the end of another. */
export function hoursName(first: number, last: number = first): string {
  return t("IDLE.WorldTime.hours", { from: startingHour(first), to: startingHour(last + 1) });
}

export type TimeLine = Extract<StackLine, { type: "timeOn" | "timeBack" | "weekdayChanged" }>;

export function isAboutTime(event: StackLine): event is TimeLine {
  return ["timeOn", "timeBack", "weekdayChanged"].includes(event.type);
}

export function timeSentence(event: TimeLine): string {
  if (event.type === "weekdayChanged") return t("IDLE.Event.weekdayChanged", { name: weekdays()[event.weekday] });
  const hour = hourName(event.to);
  if (event.days === 0) return t(`IDLE.Event.${event.type}.today`, { hour });
  return t(`IDLE.Event.${event.type}.days`, { hour, count: event.days });
}
