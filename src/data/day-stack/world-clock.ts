import type { State } from "../../rules/core/state";
import type { WorldClock } from "../../rules/day-stack/world-clock";
import type { Operation, Store } from "../shared/operations";
import { PACKAGE } from "../shared/package";
import { TRIAL_SOURCE } from "./trial";
import { hasCalendarWeek } from "./weekdays";

/** The world's clock, whether or not the adventure keeps to it. */
export function readWorldClock(): WorldClock {
  const { worldTime: now, calendar, components } = game.time;
  const { hoursPerDay, minutesPerHour, secondsPerMinute } = calendar.days;
  const { hour, minute, second, dayOfWeek } = components;
  return {
    now,
    dayLength: hoursPerDay * minutesPerHour * secondsPerMinute,
    midnight: Math.round(now - (hour * minutesPerHour + minute) * secondsPerMinute - second),
    weekday: hasCalendarWeek() ? dayOfWeek : null,
  };
}

export const WORLD_CLOCK_STORE: Store = {
  read: (): Partial<State> => (game.settings.get(PACKAGE, "worldTime") ? { worldClock: readWorldClock() } : {}),

  operations(before, { state: after }): Operation[] {
    if (!before.worldClock || !after.worldClock || before.worldClock.now === after.worldClock.now) return [];
    // Passing time would run out the world's own effects, which the install check could not take back.
    if ((before.adventure ?? after.adventure)?.stack.source === TRIAL_SOURCE) return [];
    return [{ action: "advance", before: before.worldClock.now, after: after.worldClock.now }];
  },
};
