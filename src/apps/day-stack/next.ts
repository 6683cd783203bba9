import { explain } from "../../commands/explain";
import { momentName, partyName, periodName, sceneName, weekdayName } from "../../i18n/day-stack";
import { type Line, priceLines, sentenceOf } from "../../i18n/lines";
import { counted, t } from "../../i18n/translate";
import { decide } from "../../rules/core/decide";
import { type GameEvent, traitsOf } from "../../rules/core/events";
import type { Command } from "../../rules/core/rulebook";
import {
  dayOf,
  OPTIMAL_DAY,
  PERIODS,
  SCENE_KINDS,
  type SceneKind,
  slotOf,
  SLOTS,
  usualAt,
} from "../../rules/core/slots";
import type { State } from "../../rules/core/state";
import { hasFallen, type Stack, timeLeft } from "../../rules/day-stack/stack";
import { dueAt } from "../../rules/day-stack/timetable";
import { type Button, button } from "../shared/buttons";
import { pinSummary } from "./pins";
import { destination, placeOptions } from "./places";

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

function choiceOf(state: State, stack: Stack, kind: SceneKind): Choice {
  const place = game.user.isGM ? destination(stack.next) : "";
  const command: Command = { type: "scene", at: stack.next, kind, ...(place && { place }) };
  const decision = decide(state, command);
  const lines = decision.ok ? priceLines(priceOf(decision.events)) : [];
  const overrulable = !decision.ok && game.user.isGM && decision.refusal.code !== "lastDay";
  return {
    kind,
    label: partyName({ kind, place }),
    // The tracker stays calm: only the usual scene and warnings name names, and the tooltip has the rest.
    lines: lines.map((line) => (kind === usualAt(stack.next) || line.tone === "warning" ? line : { ...line, who: "" })),
    tip: lines.some(({ who }) => who) ? lines.map(sentenceOf).join(" · ") : t(`IDLE.Scene.${kind}.hint`),
    forbidden: decision.ok ? "" : explain(decision.refusal),
    click: game.user.isGM ? JSON.stringify({ command }) : "",
    overrule: overrulable
      ? button(t("IDLE.Do.overrule"), { ui: "scene", about: { kind, overrule: true } }, { look: "quiet" })
      : null,
  };
}

/** Today's twelve chips. Those played show what was played in them. */
function chipsOf({ next, chips }: Stack): object[] {
  const top = slotOf(next);
  return OPTIMAL_DAY.map((usual, index) => {
    const played = index + 1 < top;
    const kind = (played && chips[chips.length - top + index + 1]) || usual;
    const label = t(played ? "IDLE.Stack.chipPlayed" : "IDLE.Stack.chipLeft", {
      slot: index + 1,
      scene: sceneName(kind),
    });
    return { kind, played, top: index + 1 === top, label };
  });
}

function deadlineOf(stack: Stack): object | null {
  const left = timeLeft(stack);
  if (!left || !stack.deadline || (stack.deadlineHidden && !game.user.isGM)) return null;
  const counts = { scenes: counted("scenes", left.scenes), encounters: counted("encounters", left.encounters) };
  return {
    moment: momentName(stack.deadline),
    left:
      left.scenes > 0
        ? t("IDLE.Stack.left", counts)
        : t(hasFallen(stack) ? "IDLE.Stack.fallen" : "IDLE.Stack.lastScene"),
    close: left.scenes <= 3,
    hidden: stack.deadlineHidden,
  };
}

/** The top of the tracker: the time, and what can be played next. */
export function nextContext(state: State, stack: Stack): object {
  const { next } = stack;
  const chips = chipsOf(stack);
  const places = game.user.isGM ? placeOptions(state, next) : [];
  return {
    name: stack.name,
    next,
    day: t("IDLE.Story.day", { day: dayOf(next), weekday: weekdayName(stack, next) }),
    period: periodName(next),
    periods: PERIODS.map((period, index) => ({
      name: t(`IDLE.Period.${period}`),
      chips: chips.slice(index * 3, index * 3 + 3),
    })),
    pile: OPTIMAL_DAY.slice(slotOf(next) - 1).toReversed(),
    pileLabel: t("IDLE.Stack.pile", { count: SLOTS - slotOf(next) + 1 }),
    deadline: deadlineOf(stack),
    usual: choiceOf(state, stack, usualAt(next)),
    others: SCENE_KINDS.filter((kind) => kind !== usualAt(next)).map((kind) => choiceOf(state, stack, kind)),
    due: game.user.isGM
      ? dueAt(state.adventure?.pins ?? [], next).map((pin) => pinSummary(pin, state.adventure?.clocks))
      : [],
    destinations: places.map((option) => ({ ...option, chosen: option.value === destination(next) })),
    setDestination: JSON.stringify({ ui: "chooseDestination", about: { at: next, place: "" } }),
  };
}
