import { Commands } from "../../commands/builders";
import { explain } from "../../commands/explain";
import { traitsOf } from "../../data/shared/traits";
import { partyName, timeName } from "../../i18n/day-stack";
import { type Line, priceLines, sentenceOf } from "../../i18n/lines";
import { nameOf } from "../../i18n/names";
import { series, t } from "../../i18n/translate";
import { rulebook } from "../../installed";
import { decide } from "../../rules/core/decide";
import type { GameEvent } from "../../rules/core/events";
import type { Command } from "../../rules/core/rulebook";
import { dayOf, isBedtime, SCENE_KINDS, type SceneKind, slotOf, SLOTS, usualAt } from "../../rules/core/slots";
import type { State } from "../../rules/core/state";
import type { Stack } from "../../rules/day-stack/stack";
import { nextDue } from "../../rules/day-stack/timetable";
import { button, type Button } from "../shared/buttons";
import { Actions } from "../shared/ui-actions";
import { destination, placeOptions } from "./places";
import { pinSummary } from "./timed-events";

/** What a scene would cost or give. It leaves out the news, since players see it too. */
export function priceOf(events: readonly GameEvent[]): GameEvent[] {
  return events.filter((event) => traitsOf(event).priced);
}

interface Choice {
  kind: SceneKind;
  label: string;
  lines: Line[];
  tip: string;
  forbidden: string;
  click: string;
  overrule: Button | null;
}

function choiceOf(state: State, stack: Stack, kind: SceneKind, night: boolean = false): Choice {
  const place = game.user.isGM ? destination(stack.next) : "";
  const command: Command = Commands.scene({ at: stack.next, kind, ...(place && { place }), ...(night && { night }) });
  // A night stops short at the deadline, which may be hidden from a player.
  const quiet = state.adventure && { ...state, adventure: { ...state.adventure, stack: { ...stack, deadline: null } } };
  const decision = decide(rulebook(), (!game.user.isGM && quiet) || state, command);
  const lines = decision.ok ? priceLines(priceOf(decision.events)) : [];
  const overrulable = !decision.ok && game.user.isGM && decision.refusal.code !== "lastDay";
  return {
    kind,
    label: night
      ? t(place ? "IDLE.Now.nightAt" : "IDLE.Now.night", { place: nameOf(place) })
      : partyName({ kind, place }),
    // The tracker stays calm: only the usual scene and warnings name names, and the tooltip has the rest.
    lines: lines.map((line) => (kind === usualAt(stack.next) || line.tone === "warning" ? line : { ...line, who: "" })),
    tip: lines.some(({ who }) => who) ? series(lines.map(sentenceOf)) : t(`IDLE.Scene.${kind}.hint`),
    forbidden: decision.ok ? "" : explain(decision.refusal),
    click: game.user.isGM ? JSON.stringify({ command }) : "",
    overrule: overrulable
      ? button(t("IDLE.Do.overrule"), Actions.scene({ kind, overrule: true }), { look: "quiet" })
      : null,
  };
}

function dueSoon({ adventure }: State, from: number, to: number): string[] {
  const due = adventure?.pins.filter((pin) => (nextDue(pin, from) ?? Infinity) <= to) ?? [];
  return due.map((pin) => pinSummary(pin, adventure?.clocks));
}

/** What can be played next. A night that has more than one scene left is played in one click. */
export function nextContext(state: State, stack: Stack): object {
  const { next } = stack;
  const night = isBedtime(next) && slotOf(next) < SLOTS;
  const places = game.user.isGM ? placeOptions(state, next) : [];
  return {
    coming: t("IDLE.Now.next", { time: timeName(next) }),
    usual: choiceOf(state, stack, usualAt(next), night),
    others: SCENE_KINDS.filter((kind) => night || kind !== usualAt(next)).map((kind) => choiceOf(state, stack, kind)),
    due: game.user.isGM ? dueSoon(state, next, night ? dayOf(next) * SLOTS : next) : [],
    destinations: places.map((option) => ({ ...option, chosen: option.value === destination(next) })),
    setDestination: JSON.stringify(Actions.chooseDestination({ at: next, place: "" })),
  };
}
