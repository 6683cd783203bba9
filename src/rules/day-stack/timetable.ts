// When events come, and what they do. `setOffEvents` runs after every command that changes the adventure, and as each
// scene begins. It asks how things stand and not what has just changed, so no rule that moves a clock or gives a lead
// has to know of events, and all that follows from a command is part of that command and of its undo.
import { Draft } from "../core/draft";
import type { Rulebook } from "../core/rulebook";
import { dayOf, SLOTS } from "../core/slots";
import { find, GM, type State } from "../core/state";
import { setTicks } from "./board";
import { applyToMember, memberAt } from "./member";
import { isSwitchedOn, switchId } from "./opening";
import { type Adventure, type Clock, currentScene, editClocks, type Switch } from "./stack";
import { type Fate, labelOf, type Tick, ticksOf, type TimedEvent } from "./timed-event";

type Timed = Pick<TimedEvent, "when" | "at" | "daily">;

/** The first scene from `from` on that is an event's own time, if it has one. */
export function nextDue({ when, at, daily }: Timed, from: number): number | null {
  if (when !== "time") return null;
  if (at >= from) return at;
  return daily ? at + Math.ceil((from - at) / SLOTS) * SLOTS : null;
}

export function dueAt<Event extends Timed>(pins: readonly Event[], at: number): Event[] {
  return pins.filter((pin) => nextDue(pin, at) === at);
}

/** The last of an event's own times that has been played. */
function lastDue(event: TimedEvent, { stack }: Adventure): number | null {
  const due = nextDue(event, event.daily ? Math.max(stack.first, stack.next - SLOTS) : stack.first);
  return due !== null && due < stack.next ? due : null;
}

/** Before format 3 no fates were saved, so an event with none has come if nothing but its time was needed. */
export function fateOf(adventure: Adventure, event: TimedEvent): Fate {
  const saved = adventure.fates?.find(({ id }) => id === event.id);
  return saved ?? { id: event.id, cameAt: event.after ? null : lastDue(event, adventure), calledOff: false };
}

export function saveFate(draft: Draft, event: TimedEvent, change: Partial<Fate>): void {
  const adventure = editClocks(draft);
  adventure.fates = withRow(adventure.fates ?? [], { ...fateOf(adventure, event), ...change });
}

function withRow<Row extends { id: string }>(rows: readonly Row[], row: Row): Row[] {
  const index = rows.findIndex(({ id }) => id === row.id);
  return index < 0 ? [...rows, row] : rows.with(index, row);
}

/** Whether it has come, and will not again. */
export function isOver(adventure: Adventure, event: TimedEvent): boolean {
  return !event.daily && fateOf(adventure, event).cameAt !== null;
}

/** Whether it has come as often as it may by scene `now`: once, or if it is daily, once that day. */
export function isSpent(adventure: Adventure, event: TimedEvent, now: number = currentScene(adventure.stack)): boolean {
  const { cameAt } = fateOf(adventure, event);
  return cameAt !== null && (!event.daily || dayOf(cameAt) >= dayOf(now));
}

/** Whether it waits on an event that has not come. */
export function isWaiting(adventure: Adventure, { after }: TimedEvent): boolean {
  const first = adventure.pins.find(({ id }) => id === after);
  return after !== "" && (!first || fateOf(adventure, first).cameAt === null);
}

/** Whether it would come in scene `now`, if its time, clock, lead or button called for it. */
export function canCome(adventure: Adventure, event: TimedEvent, now: number = currentScene(adventure.stack)): boolean {
  return !fateOf(adventure, event).calledOff && !isSpent(adventure, event, now) && !isWaiting(adventure, event);
}

/** The events that last came in the scene in play. */
export function justCome(adventure: Adventure): TimedEvent[] {
  return adventure.pins.filter((event) => fateOf(adventure, event).cameAt === currentScene(adventure.stack));
}

/** The events that came on the way from one state of an adventure to another. */
export function eventsBetween(before: Adventure, after: Adventure): TimedEvent[] {
  return after.pins.filter((event) => fateOf(after, event).cameAt !== fateOf(before, event).cameAt);
}

/** The ticks at which an event comes. No mark, or one beyond the clock's size, means a full clock. */
export function markOn({ size }: Pick<Clock, "size">, { mark }: Pick<TimedEvent, "mark">): number {
  return Math.min(mark || size, size);
}

/** `beginning` is the scene that is about to be played, if this is the moment at which it begins. */
function isCalledFor({ stack, clocks, leads = [] }: Adventure, event: TimedEvent, beginning?: number): boolean {
  switch (event.when) {
    case "time":
      if (event.daily) return beginning !== undefined && nextDue(event, beginning) === beginning;
      return event.at <= (beginning ?? stack.next - 1);
    case "clock":
      return clocks.some((clock) => clock.id === event.onClock && clock.ticks >= markOn(clock, event));
    case "lead":
      return leads.some(({ id, givenAt }) => id === event.onLead && givenAt !== null);
    case "press":
      return false;
  }
}

export function throwSwitch(draft: Draft, { place, entry, on }: Switch): void {
  const found = find(draft.state.places, place)?.entries.find((each) => each.id === entry);
  if (!found || isSwitchedOn(draft.state, place, found) === on) return;
  const adventure = editClocks(draft);
  adventure.switched = withRow(adventure.switched, { id: switchId(place, entry), on });
  draft.tell({ type: on ? "switchedOn" : "switchedOff", place, entry });
}

function showClock(draft: Draft, which: string): void {
  const clock = editClocks(draft).clocks.find((each) => each.id === which);
  if (!clock?.hidden) return;
  clock.hidden = false;
  draft.tell({ type: "clockShown", name: clock.name });
}

function tick(draft: Draft, { clock: which, by }: Tick): void {
  const clock = editClocks(draft).clocks.find((each) => each.id === which);
  if (!clock) return;
  const news = setTicks(clock, clock.ticks + by);
  const { name, ticks, size, hidden } = clock;
  draft.tell({ type: hidden ? "tickedUnseen" : "ticked", name, ticks, size }, ...news);
}

/** Does nothing to an event that is over, or is called off already. */
export function callOffEvent(draft: Draft, event: TimedEvent): void {
  const adventure = editClocks(draft);
  if (isOver(adventure, event) || fateOf(adventure, event).calledOff) return;
  saveFate(draft, event, { calledOff: true });
  draft.tell({ type: "calledOff", pin: event.id, name: labelOf(event) });
}

function offerCare(draft: Draft, { id, care }: TimedEvent): void {
  for (const { id: who } of editClocks(draft).stack.members) {
    const member = memberAt(draft.rulebook, draft.state, who);
    if (member && !member.away) applyToMember(draft, who, { type: "offer", id, words: care });
  }
}

/** Makes an event come in scene `now`. A clock, entry, place or event that has gone is skipped. */
export function bringEvent(draft: Draft, event: TimedEvent, now: number): void {
  saveFate(draft, event, { cameAt: now, calledOff: false });
  if (event.name || event.when !== "time") draft.tell({ type: "eventCame", name: labelOf(event) });
  if (event.text) draft.tell({ type: event.secret ? "secretPin" : "pin", text: event.text });
  for (const clock of event.shows) showClock(draft, clock);
  for (const each of ticksOf(event)) tick(draft, each);
  for (const each of event.switches) throwSwitch(draft, each);
  const places = event.known.filter((place) => find(draft.state.places, place));
  if (places.length > 0) draft.tell({ type: "madeKnown", what: places });
  if (event.handout) draft.tell({ type: "handout", uuid: event.handout, name: "" });
  for (const other of editClocks(draft).pins) if (event.callsOff.includes(other.id)) callOffEvent(draft, other);
  if (event.care) offerCare(draft, event);
}

/** What a clock or a lead calls for goes first, so that each event is followed at once by what it has set off. */
function firstDue(adventure: Adventure, now: number, beginning?: number): TimedEvent | undefined {
  const due = adventure.pins.filter(
    (event) => isCalledFor(adventure, event, beginning) && canCome(adventure, event, now),
  );
  return due.find(({ when }) => when !== "time") ?? due[0];
}

/**
 * Brings every event that is due, and those that they make due, and says whether any came. This ends, because an event
 * that has come cannot come again in the same scene.
 */
export function setOffEvents(draft: Draft, beginning?: number): boolean {
  const { adventure } = draft.state;
  if (!adventure) return false;
  const now = beginning ?? currentScene(adventure.stack);
  const event = firstDue(adventure, now, beginning);
  if (!event) return false;
  bringEvent(draft, event, now);
  setOffEvents(draft, beginning);
  return true;
}

/** The state to show for scene `at`. If that is still to be played, it is the state once the events up to it have come. */
export function stateBeforeScene(rulebook: Rulebook, state: State, at: number): State {
  const next = state.adventure?.stack.next;
  if (next === undefined || at < next) return state;
  const draft = new Draft(rulebook, state, { id: "", sender: GM, dice: [] });
  for (let scene = next; scene <= at; scene++) setOffEvents(draft, scene);
  return draft.state;
}
