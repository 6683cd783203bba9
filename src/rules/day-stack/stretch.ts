// The commands that take chips. Each plays one scene (`scene.ts`) or a stretch of them: a night, a journey, or the usual
// scenes up to a later time. A stretch is only its scenes one after another, so it costs what they would cost singly. It stops
// short for anything that the table may want to respond to, and says why.
import * as v from "valibot";
import type { Draft } from "../core/draft";
import { eventsOf, type GameEvent, type Traits, traitsIn } from "../core/events";
import { LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import { flag, integer, rule } from "../core/rule";
import { isBedtime, SCENES, SLOTS, usualAt } from "../core/slots";
import type { Stop } from "./events";
import { postponePlan } from "./plan";
import { banOn, choiceOf, orderFields, type Orders, playScene } from "./scene";
import { editStack, LAST_SCENE, seatOf, type Stack } from "./stack";
import { arrivalAt, isCamp, seatsOut, sentTo, travelBefore } from "./travel";
import { setAllToWork } from "./work";

/** The scene that the sender saw on top, so that two clicks on one chip play it once. */
const seenOnTop = v.optional(integer(1, LAST_SCENE + 1));

/** The stack, if the sender may take its top chip. */
function stackToPlay(draft: Draft, seen: number | undefined): Stack {
  draft.gmOnly();
  const stack = editStack(draft);
  if (seen !== undefined && seen !== stack.next) refuse("sceneMoved");
  if (stack.next > LAST_SCENE) refuse("lastDay", { most: LIMITS.days });
  return stack;
}

/** Why a stretch goes no further, after a scene that `told` this. `news` is what its timed events told, if any came. */
function stopAfter(draft: Draft, told: GameEvent[], news: GameEvent[] | null, coming: Orders): Stop | null {
  const traitsOf = (event: GameEvent): Traits => traitsIn(draft.rulebook, event);
  if (eventsOf(told, "deadline").length > 0) return { why: "deadline" };
  if (news?.some((event) => traitsOf(event).tone !== "secret")) return { why: "event" };
  const asking = told.find((event) => traitsOf(event).raises);
  if (asking) return { why: asking.type === "mayReturn" ? "dawn" : "question" };
  return banOn(draft, coming) ?? (news && { why: "secret" });
}

/** Plays scenes until scene `end` is on top, or something stops it. */
function playUntil(draft: Draft, end: number, ordersFor: (at: number) => Orders): void {
  const stack = editStack(draft);
  for (;;) {
    const start = draft.events.length;
    const news = playScene(draft, ordersFor(stack.next));
    if (stack.next >= end) return;
    const stop = stopAfter(draft, draft.events.slice(start), news, ordersFor(stack.next));
    if (stop) return draft.tell({ type: stop.why === "secret" ? "stoppedUnseen" : "stopped", at: stack.next, ...stop });
  }
}

/** The first scene after `at` that is not a usual Sleep. A night may run across dawn. */
export function endOfNight(at: number, { day }: Stack): number {
  let end = at + 1;
  while (end <= LAST_SCENE && isBedtime(end, day)) end++;
  return end;
}

/** Scene `at` of a journey is the usual one, unless that is a Meal that they have just had or a night that they walk through. */
function ordersOnTheWay(draft: Draft, orders: Orders, at: number, start: number): Orders {
  const { day } = editStack(draft);
  const usual: Orders = { kind: usualAt(at, day), waive: orders.waive, each: [], overrule: false };
  if (isCamp(at, start, day)) return usual;
  const kind = isBedtime(at, day) || banOn(draft, usual) ? "encounter" : usual.kind;
  const each = orders.each.map(({ member, place, back, waive }) => ({ member, place, back, waive }));
  return { ...usual, kind, place: orders.place, back: orders.back, each };
}

const sceneFields = {
  at: seenOnTop,
  ...orderFields,
  /** A Sleep goes on until the usual day's Sleeps end, or an interruption. */
  night: flag,
  /** Plays this one scene of a journey, and not the whole of it. */
  oneScene: flag,
  /** Everyone who is having an Encounter takes the best paid job that is there. */
  work: flag,
};

/** Plays the next scene, which takes the top chip. If its place is some scenes away, the journey there comes first. */
const scene = rule(sceneFields, (draft, command) => {
  const stack = stackToPlay(draft, command.at);
  for (const { member } of command.each) {
    if (!seatOf(draft.state, member)) refuse("notMember", { who: member });
  }
  const { next: start, day } = stack;
  const party = seatsOut(draft.rulebook, draft.state).map((seat) => ({
    seat,
    sent: sentTo(choiceOf({ ...command, kind: usualAt(start, day) }, seat.id)),
  }));
  const arrival = command.oneScene ? start : arrivalAt(start, travelBefore(draft.state, party), day);
  if (arrival > LAST_SCENE) refuse("lastDay", { most: LIMITS.days });
  const orders = { ...command, kind: command.kind ?? usualAt(arrival, day) };
  const isWholeNight = command.night && SCENES[orders.kind].need === "sleep";
  const end = isWholeNight ? endOfNight(arrival, stack) : arrival + 1;
  playUntil(draft, end, (at) => (at < arrival ? ordersOnTheWay(draft, orders, at, start) : orders));
  if (command.work && stack.next >= end) setAllToWork(draft, { isForecast: false });
  postponePlan(draft, start, Math.min(arrival, stack.next) - start);
});

const skipFields = {
  /** The scene that is to be the next one afterwards. */
  at: integer(1, LAST_SCENE + 1),
  from: seenOnTop,
};

/** Plays the usual scenes up to a later time, unless something interrupts them. It takes no notice of the plan. */
const skipTo = rule(skipFields, (draft, { at: end, from }) => {
  const { next, day } = stackToPlay(draft, from);
  if (end <= next) refuse(end < next ? "inThePast" : "alreadyNext");
  if (end - next > LIMITS.skipDays * SLOTS) refuse("skipTooFar", { most: LIMITS.skipDays });
  playUntil(draft, end, (at) => ({ kind: usualAt(at, day), each: [], overrule: false }));
});

export const STRETCH_RULES = { scene, skipTo };
