// What a click would set off, for the GM alone. It is found by deciding the command, so it follows every chain.
import { Commands } from "../../commands/builders";
import { gistOf } from "../../i18n/day-stack";
import { effectNames, eventSummary } from "../../i18n/timed-events";
import { series, t } from "../../i18n/translate";
import { rulebook } from "../../installed";
import { rehearse } from "../../rules/core/decide";
import type { Command } from "../../rules/core/rulebook";
import type { State } from "../../rules/core/state";
import type { Adventure, Clock } from "../../rules/day-stack/stack";
import { type TimedEvent, waitingOn } from "../../rules/day-stack/timed-event";
import { canCome, eventsBetween, markOn } from "../../rules/day-stack/timetable";
import { type Button, commandButton } from "../shared/buttons";

/** The events that a command would bring, each in a few words. None for a player. */
export function eventsSetOff(state: State, command: Command): string[] {
  const { adventure } = state;
  if (!game.user.isGM || !adventure?.pins.length) return [];
  const decision = rehearse(rulebook(), state, command);
  const after = decision.ok && decision.state.adventure;
  return after ? eventsBetween(adventure, after).map((event) => eventSummary(event, adventure)) : [];
}

function setsOffLine(events: readonly string[]): string {
  return events.length > 0 ? t("IDLE.Pin.setsOff", { events: series(events.map(gistOf)) }) : "";
}

/** What one more tick would set off, or blank. */
export function tickPrice(state: State, { id: clock }: Clock): string {
  const isAwaited = waitingOn(state.adventure?.pins ?? [], "clock", clock).length > 0;
  return isAwaited ? setsOffLine(eventsSetOff(state, Commands.tickClock({ clock }))) : "";
}

/** A click on any segment sets a clock, so this says what setting it to each mark ahead would set off. */
export function markPrices(state: State, clock: Clock): string[] {
  const waiting = waitingOn(state.adventure?.pins ?? [], "clock", clock.id);
  const marks = new Set(waiting.map((event) => markOn(clock, event)).toSorted((a, b) => a - b));
  const named = new Set<string>();
  return [...marks].flatMap((value) => {
    const fresh = eventsSetOff(state, Commands.setClock({ clock: clock.id, value })).filter((each) => !named.has(each));
    for (const each of fresh) named.add(each);
    return fresh.length > 0 ? t("IDLE.Pin.markSetsOff", { mark: value, events: series(fresh.map(gistOf)) }) : [];
  });
}

function pressButton(state: State, adventure: Adventure, event: TimedEvent): Button {
  const command = Commands.fire({ pin: event.id });
  const following = eventsSetOff(state, command).filter((name) => name !== event.name);
  const price = series([...effectNames(event, adventure), setsOffLine(following)]);
  return commandButton(state, event.name, command, { icon: "bell", price, key: `fire ${event.id}` });
}

export function pressableEvents(adventure: Adventure): TimedEvent[] {
  return adventure.pins.filter((event) => event.when === "press" && canCome(adventure, event));
}

/** A button for each event that the GM can press now. Its tooltip has all that it would tell and do. */
export function pressButtons(state: State, adventure: Adventure): Button[] {
  return pressableEvents(adventure).map((event) => pressButton(state, adventure, event));
}
