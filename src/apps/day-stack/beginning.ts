// What a start asks about the world's clock.

import { preview } from "../../commands/perform";
import { momentName } from "../../i18n/day-stack";
import { t } from "../../i18n/translate";
import { hourName, timeSentence } from "../../i18n/world-clock";
import { eventsOf } from "../../rules/core/events";
import type { Command } from "../../rules/core/rulebook";
import { dayOf, isBedtime, OPTIMAL_DAY, sceneAt, type UsualDay } from "../../rules/core/slots";
import type { State } from "../../rules/core/state";
import { wakingSlot } from "../../rules/day-stack/counters";
import { weekdayToday } from "../../rules/day-stack/summer";
import { presentSlot } from "../../rules/day-stack/world-clock";
import type { Form } from "../shared/form";

/** Says what the world's clock says, unless nobody has ever moved it and the adventure will not. */
export function noteTheHour(form: Form): void {
  const hour = hourName(game.time.worldTime);
  if (form.state.worldClock) form.note(t("IDLE.WorldTime.says", { hour }));
  else if (game.time.worldTime !== 0) form.note(t("IDLE.WorldTime.ownTime", { hour }));
}

/** The present hour's slot. At bedtime, or without the clock, it is when everyone gets up. */
export function usualFirstSlot({ worldClock }: State, day: UsualDay = OPTIMAL_DAY): number {
  const slot = worldClock && presentSlot(worldClock);
  return slot && !isBedtime(slot, day) ? slot : wakingSlot(day);
}

/** How a start would move the world's clock, in words. Nothing if it would not. */
export function clockPriceOf(start: Command<"start">): string | undefined {
  const trial = preview({ ...start, members: [] });
  const [moved] = trial.ok ? eventsOf(trial.events, "timeOn") : [];
  return moved && timeSentence(moved);
}

/** Asks whether a prepared adventure begins as it is written, or sooner, if it would move the world's clock. */
export function askBeginning(form: Form, written: Command<"start">): Command<"start"> {
  const clock = form.state.worldClock;
  noteTheHour(form);
  const price = clock && clockPriceOf(written);
  if (!clock || !price) return written;

  const { weekday: _weekday, ...onAnyWeekday } = written;
  const soon = { ...(weekdayToday(form.state) === null ? written : onAnyWeekday), earliest: 1 };
  const starts = { written, soon, now: { ...soon, at: sceneAt(dayOf(written.at ?? 1), presentSlot(clock)) } };
  const soonPrice = clockPriceOf(soon);
  const among = [
    { value: "written" as const, label: t("IDLE.WorldTime.begin.written"), price },
    ...(soonPrice && soonPrice !== price
      ? [{ value: "soon" as const, label: t("IDLE.WorldTime.begin.soon"), price: soonPrice }]
      : []),
    { value: "now" as const, label: t("IDLE.WorldTime.begin.now"), price: momentName(starts.now.at) },
  ];
  return starts[form.pick("cards", "beginning", among, "written")];
}
