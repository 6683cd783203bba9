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
import type { ShownOption } from "../shared/form";
import { Actions } from "../shared/ui-actions";
import { destination, placeOptions } from "./places";
import { timedEventSummary } from "./timed-events";

/** What a scene would cost or give. It leaves out the news, since players see it too. */
export function priceOf(events: readonly GameEvent[]): GameEvent[] {
  return events.filter((event) => traitsOf(event).priced);
}

/** The context of the `idle-choice` partial: one kind of scene that could be played next. */
interface Choice {
  kind: SceneKind;
  label: string;
  lines: Line[];
  tip: string;
  /** Why it cannot be played, or blank. */
  forbidden: string;
  /** Blank for a player. */
  click: string;
  overrule: Button | null;
}

export interface NextContext {
  coming: string;
  usual: Choice;
  others: Choice[];
  /** The timed events that the usual choice would bring. */
  due: string[];
  destinations: ShownOption[];
  setDestination: string;
}

/** A night stops short at the deadline, so its price could give a hidden one away to a player. */
function stateToPrice(state: State): State {
  const { adventure } = state;
  if (game.user.isGM || !adventure) return state;
  return { ...state, adventure: { ...adventure, stack: { ...adventure.stack, deadline: null } } };
}

function choiceOf(state: State, stack: Stack, kind: SceneKind, night: boolean = false): Choice {
  const place = game.user.isGM ? destination(stack.next) : "";
  const command: Command = Commands.scene({ at: stack.next, kind, ...(place && { place }), ...(night && { night }) });
  const decision = decide(rulebook(), stateToPrice(state), command);
  const lines = decision.ok ? priceLines(priceOf(decision.events)) : [];
  const overrulable = !decision.ok && game.user.isGM && decision.refusal.code !== "lastDay";
  return {
    kind,
    label: night
      ? t(place ? "IDLE.Now.nightAt" : "IDLE.Now.night", { place: nameOf(place) })
      : partyName({ kind, place }),
    // To save room, only the usual scene and warnings say whom a line is about. The tooltip has the rest.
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
  const due = adventure?.pins.filter((event) => (nextDue(event, from) ?? Infinity) <= to) ?? [];
  return due.map((event) => timedEventSummary(event, adventure?.clocks));
}

/** What can be played next. A night that has more than one scene left is played in one click. */
export function nextContext(state: State, stack: Stack): NextContext {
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
