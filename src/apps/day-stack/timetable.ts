import { Commands } from "../../commands/builders";
import { momentName, timeName, weekdayName } from "../../i18n/day-stack";
import { t } from "../../i18n/translate";
import { LIMITS } from "../../rules/core/limits";
import { dayOf, type Period, PERIODS, sceneAt, SLOTS, slotsIn, usualAt } from "../../rules/core/slots";
import type { Clock, Stack, TimedEvent } from "../../rules/day-stack/stack";
import { dueAt } from "../../rules/day-stack/timetable";
import { type Button, type Click, iconButton } from "../shared/buttons";
import type { DialogSpec, Form } from "../shared/form";
import { Actions } from "../shared/ui-actions";
import { pinEffects } from "./timed-events";

// An adventure's days by periods, prepared or in play.

/** A longer adventure shows, after these, only the days on which something is written. */
const DAYS_IN_FULL = 7;
const USUAL_DAYS = 3;

interface Times extends Pick<Stack, "first" | "next" | "deadline" | "weekday"> {
  pins: readonly TimedEvent[];
  clocks: readonly Pick<Clock, "id" | "name">[];
}

interface Controls {
  write(about: { pin: string } | { at: number }): Click;
  remove(pin: TimedEvent, name: string): Button;
}

function daysOf({ first, next, deadline, pins }: Times): number[] {
  const written = [next, deadline ?? next + (USUAL_DAYS - 1) * SLOTS, ...pins.map(({ at }) => at)].map(dayOf);
  const last = Math.min(Math.max(...written), dayOf(next) + DAYS_IN_FULL - 1, LIMITS.days);
  const start = Math.max(dayOf(first), dayOf(next) - 1);
  const run = Array.from({ length: last - start + 1 }, (_, index) => start + index);
  return [...new Set([...run, ...written])].toSorted((a, b) => a - b);
}

function cellOf(times: Times, controls: Controls, day: number, period: Period): object {
  const { next, deadline, pins, clocks } = times;
  const scenes = slotsIn(period).map((slot) => sceneAt(day, slot));
  const ahead = scenes.find((at) => at >= next);
  const events = scenes.flatMap((at) =>
    dueAt(pins, at).map((pin) => ({
      kind: usualAt(at),
      moment: momentName(at),
      text: pin.text,
      secret: pin.secret,
      effects: pinEffects(pin, clocks),
      click: JSON.stringify(controls.write({ pin: pin.id })),
      remove: at === pin.at && controls.remove(pin, momentName(at)),
    })),
  );
  return {
    period,
    events,
    idle: ahead === undefined || (deadline !== null && ahead > deadline),
    deadline: deadline !== null && scenes.includes(deadline) && t("IDLE.Pin.deadline", { time: timeName(deadline) }),
    add:
      ahead &&
      iconButton(
        "plus",
        t("IDLE.Pin.addAt", { day, period: t(`IDLE.Period.${period}`) }),
        controls.write({ at: ahead }),
      ),
  };
}

/** The context of the `idle-timetable` partial. */
export function timetableOf(times: Times, controls: Controls): object {
  return {
    periods: PERIODS.map((period) => ({ period, name: t(`IDLE.Period.${period}`) })),
    days: daysOf(times).map((day) => ({
      name: t("IDLE.Planner.day", { day }),
      weekday: weekdayName(times, sceneAt(day, 1)),
      cells: PERIODS.map((period) => cellOf(times, controls, day, period)),
    })),
  };
}

export function unpinButton({ id }: TimedEvent, name: string): Button {
  return iconButton("cross", t("IDLE.Do.remove", { name }), { command: Commands.unpin({ pin: id }) });
}

/** The running adventure's. */
export function timetable({ state: { adventure } }: Form): DialogSpec {
  const title = t("IDLE.Do.timetable");
  if (!adventure) return { title, fault: t("IDLE.Refusal.noAdventure") };
  const view = timetableOf(
    { ...adventure, ...adventure.stack },
    { write: (about) => Actions.pin(about), remove: unpinButton },
  );
  return { title, width: 820, view: { partial: "idle-timetable", ...view } };
}
