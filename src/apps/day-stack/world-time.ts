// What the GM sees when something else has moved the world's clock: a button beside the next scene, and its dialog.
// The button is drawn from how things stand, so it outlasts a reload and any GM may answer it.

import { Commands } from "../../commands/builders";
import { isLeader } from "../../commands/election";
import { batches } from "../../commands/history";
import { markOn } from "../../commands/marks";
import { perform } from "../../commands/perform";
import { readState } from "../../commands/read";
import { runningStack } from "../../data/day-stack/model";
import { readWorldClock } from "../../data/day-stack/world-clock";
import { worldSettings } from "../../data/shared/lookup";
import { PACKAGE } from "../../data/shared/package";
import { setWithoutDuplicate } from "../../data/shared/shared-setting";
import { momentName, weekdayName } from "../../i18n/day-stack";
import { inform, t } from "../../i18n/translate";
import { hourName, hoursName, startingHour } from "../../i18n/world-clock";
import { LIMITS } from "../../rules/core/limits";
import { SLOTS } from "../../rules/core/slots";
import type { State } from "../../rules/core/state";
import { currentScene, LAST_SCENE, type Stack } from "../../rules/day-stack/stack";
import { daysAhead, endOfRest, isInStep, REST_SECONDS, type Timing, timingOf } from "../../rules/day-stack/timekeeping";
import { dawnIn, sceneOnClock } from "../../rules/day-stack/world-clock";
import { type Button, button } from "../shared/buttons";
import type { DialogSpec, Form, Option } from "../shared/form";
import { invalidate, STACK } from "../shared/invalidation";
import { Actions } from "../shared/ui-actions";

/** For the GM, while the clock and the stack disagree. */
export function catchUpButton(state: State): Button | undefined {
  const timing = timingOf(state);
  const stack = state.adventure?.stack;
  if (!game.user.isGM || !timing || !stack || isInStep(timing, stack)) return undefined;
  const { ahead } = timing;
  const label = t(ahead > 0 ? "IDLE.WorldTime.catchUp" : "IDLE.Command.setTime");
  return button(label, Actions.catchUp(), { icon: "bell", key: "catch up", tip: gapSentence(timing, stack) });
}

function gapSentence({ ahead, epoch }: Timing, stack: Stack): string {
  // The adventure has lost its date, and `ahead` is counted from the one that it would take.
  if (stack.epoch !== null && stack.epoch !== epoch) return t("IDLE.WorldTime.daysBack");
  if (ahead === 0) return t("IDLE.WorldTime.otherDay");
  return t(ahead > 0 ? "IDLE.WorldTime.ahead" : "IDLE.WorldTime.behind", { count: Math.abs(ahead) });
}

/** The last scene that a catch-up would play. A longer gap than one skip may cover takes several. */
function lastToCatchUp({ ahead }: Timing, stack: Stack): number {
  return Math.min(currentScene(stack) + ahead, stack.next + LIMITS.skipDays * SLOTS - 1, LAST_SCENE);
}

type Answer = Option<"play" | "rest" | "date" | "scene" | "weekday">;

function answersTo(timing: Timing, stack: Stack): Answer[] {
  const current = currentScene(stack);
  const hour = startingHour(current);
  const count = daysAhead(timing);
  const answers: Answer[] = [];
  if (timing.ahead > 0) {
    const moment = momentName(lastToCatchUp(timing, stack));
    answers.push({ value: "play", label: t("IDLE.WorldTime.play", { moment }) });
    const isAfterRest = count === 0 && (endOfRest(timing, stack) ?? Infinity) < timing.clock.now;
    if (isAfterRest) answers.push({ value: "rest", label: t("IDLE.WorldTime.keep.rest") });
    if (count > 0) answers.push({ value: "date", label: t("IDLE.WorldTime.keep.date", { count }) });
  }
  answers.push({ value: "scene", label: t(`IDLE.WorldTime.keep.${timing.ahead > 0 ? "back" : "scene"}`, { hour }) });
  if (timing.weekday !== stack.weekday) {
    const weekday = weekdayName(stack, current);
    answers.push({ value: "weekday", label: t("IDLE.WorldTime.keep.weekday", { weekday }) });
  }
  return answers;
}

export function catchUp(form: Form): DialogSpec {
  const timing = timingOf(form.state);
  const stack = form.state.adventure?.stack;
  const setTime = { title: t("IDLE.Setting.worldTime.name"), width: 480, submit: t("IDLE.Command.setTime") };
  // The command's refusal says why there is nothing to do.
  if (!timing || !stack || isInStep(timing, stack)) return { ...setTime, command: Commands.setTime({}) };
  const hours = hoursName(currentScene(stack));
  form.note(`${gapSentence(timing, stack)} ${t("IDLE.WorldTime.inPlay", { hours })}`);
  const keep = form.pick("cards", "catchUp", answersTo(timing, stack), "play");
  if (timing.ahead > 0) form.note(t("IDLE.WorldTime.waits"));
  if (keep !== "play") return { ...setTime, command: Commands.setTime({ keep }) };
  const command = Commands.skipTo({ at: lastToCatchUp(timing, stack) + 1, from: stack.next });
  return { ...setTime, submit: t("IDLE.WorldTime.catchUp"), command };
}

/**
 * World time is off by default, but a world that has played nothing yet, and whose clock is in use, starts with it on.
 * A GM's own choice stands, and so does the way in which a saved world has been played.
 */
export async function joinClockInUse(): Promise<void> {
  const isUndecided = worldSettings("worldTime").length === 0 && batches().length === 0 && !runningStack();
  if (!isUndecided || game.time.worldTime === 0) return;
  await setWithoutDuplicate("worldTime", true);
  inform(t("IDLE.WorldTime.joined", { hour: hourName(game.time.worldTime) }));
}

/** Whether a move of the clock is a system's own rest, taken while the stack's Sleep is in play. */
function isRestAfterSleep({ clock, epoch }: Timing, stack: Stack, seconds: number): boolean {
  const from = sceneOnClock({ ...clock, now: clock.now - seconds }, epoch);
  return seconds === REST_SECONDS && from === currentScene(stack);
}

function onMovedByOthers(seconds: number): void {
  if (!game.settings.get(PACKAGE, "worldTime")) {
    if (isLeader()) void joinClockInUse();
    return;
  }
  // A clock that runs in real time moves every second, and nothing of ours changes within a scene's hours.
  const clock = readWorldClock();
  const dawn = dawnIn(clock, 0);
  const scenes = sceneOnClock(clock, dawn) - sceneOnClock({ ...clock, now: clock.now - seconds }, dawn);
  if (scenes === 0) return;
  invalidate(STACK);

  const state = readState();
  const timing = timingOf(state);
  const stack = state.adventure?.stack;
  if (!game.user.isGM || !timing || !stack) return;
  if (isRestAfterSleep(timing, stack, seconds) && endOfRest(timing, stack) !== undefined) {
    if (isLeader()) void perform(Commands.setTime({ keep: "rest" }), { quiet: true });
    return;
  }
  // The GM is told once, as the gap opens.
  const { ahead } = timing;
  if (ahead > 0 && ahead <= scenes) inform(t("IDLE.WorldTime.notice.ahead"));
  if (scenes < 0 && ahead <= 0 && ahead >= scenes && !isInStep(timing, stack))
    inform(t("IDLE.WorldTime.notice.behind"));
}

export function watchWorldTime(): void {
  Hooks.on("updateWorldTime", (_time, seconds, options) => {
    if (!markOn(options)) onMovedByOthers(seconds);
  });
}
