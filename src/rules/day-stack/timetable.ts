import * as v from "valibot";
import { append, byId, Draft, without } from "../core/draft";
import { LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import { flag, flagOn, id, listOf, maybeId, optionalText, rule } from "../core/rule";
import type { Rulebook } from "../core/rulebook";
import { SLOTS } from "../core/slots";
import { find, GM, type State } from "../core/state";
import { editAdventureAsGm, mustBeAhead, sceneNumber, setTicks, ticksBy } from "./board";
import type { StackLine } from "./events";
import { isSwitchedOn, switchId } from "./opening";
import { editClocks, type Switch, type TimedEvent } from "./stack";

// Timed events, and the switches that they throw.

const switchFields = { place: id, entry: id, on: flagOn };

export const timedEventFields = {
  at: sceneNumber,
  /** An event needs `text`, a `clock` or `switches`. */
  text: optionalText(LIMITS.text),
  /** Only the GMs are told. */
  secret: flag,
  /** It comes again at the same time on every later day. */
  daily: flag,
  /** The clock that it ticks `by` so much. */
  clock: maybeId,
  by: ticksBy,
  switches: listOf(v.strictObject(switchFields)),
};

/** The first scene from `from` on in which an event comes, if it ever does. */
export function nextDue({ at, daily }: Pick<TimedEvent, "at" | "daily">, from: number): number | null {
  if (at >= from) return at;
  return daily ? at + Math.ceil((from - at) / SLOTS) * SLOTS : null;
}

export function dueAt<Timed extends Pick<TimedEvent, "at" | "daily">>(pins: readonly Timed[], at: number): Timed[] {
  return pins.filter((pin) => nextDue(pin, at) === at);
}

/** Refuses an event that neither says nor does anything. */
export function mustHaveEffect({ text, clock, switches }: Omit<TimedEvent, "id">): void {
  if (!text && !clock && switches.length === 0) refuse("blank", { field: "text" });
}

function throwSwitch(draft: Draft, { place, entry, on }: Switch): StackLine[] {
  const found = find(draft.state.places, place)?.entries.find((each) => each.id === entry);
  if (!found || isSwitchedOn(draft.state, place, found) === on) return [];
  const adventure = editClocks(draft);
  const row = { id: switchId(place, entry), on };
  const rows = adventure.switched;
  const index = rows.findIndex((each) => each.id === row.id);
  adventure.switched = index < 0 ? [...rows, row] : rows.with(index, row);
  return [{ type: on ? "switchedOn" : "switchedOff", place, entry }];
}

function tick(draft: Draft, { clock: which, by }: TimedEvent): StackLine[] {
  if (!which) return [];
  const clock = editClocks(draft).clocks.find((each) => each.id === which);
  if (!clock) return [];
  const news = setTicks(clock, clock.ticks + by);
  const { name, ticks, size, hidden } = clock;
  return [{ type: hidden ? "tickedUnseen" : "ticked", name, ticks, size }, ...news];
}

/** Makes the timed events of scene `at` happen, and returns what to tell. A clock or entry that has gone is skipped. */
export function fireEvents(draft: Draft, at: number): StackLine[] {
  const lines: StackLine[] = [];
  for (const event of dueAt(draft.state.adventure?.pins ?? [], at)) {
    if (event.text) lines.push({ type: event.secret ? "secretPin" : "pin", text: event.text });
    lines.push(...tick(draft, event));
    for (const each of event.switches) lines.push(...throwSwitch(draft, each));
  }
  return lines;
}

/** The state to show for scene `at`. If that is the next scene, it is the state once its timed events have happened. */
export function stateBeforeScene(rulebook: Rulebook, state: State, at: number): State {
  if (state.adventure?.stack.next !== at) return state;
  const draft = new Draft(rulebook, state, { id: "", sender: GM, dice: [] });
  fireEvents(draft, at);
  return draft.state;
}

/** Adds a timed event, which comes as scene `at` begins. */
const pin = rule(timedEventFields, (draft, command) => {
  const { stack, pins } = editAdventureAsGm(draft);
  mustHaveEffect(command);
  if (!command.daily) mustBeAhead(stack, command.at);
  append(pins, { id: draft.id, ...command });
});

/** Replaces every field of a timed event. */
const editPin = rule({ pin: id, ...timedEventFields }, (draft, { pin: which, ...fields }) => {
  const { stack, pins } = editAdventureAsGm(draft);
  const edited = byId(pins, which);
  mustHaveEffect(fields);
  if (!fields.daily && fields.at !== edited.at) mustBeAhead(stack, fields.at);
  Object.assign(edited, fields);
});

/** Removes a timed event. */
const unpin = rule({ pin: id }, (draft, command) => {
  const board = editAdventureAsGm(draft);
  board.pins = without(board.pins, command.pin);
});

/** Switches one of a place's entries on or off, for this adventure. */
const switchEntry = rule(switchFields, (draft, command) => {
  editAdventureAsGm(draft);
  const { entries } = find(draft.state.places, command.place) ?? refuse("gone");
  if (!entries.some((entry) => entry.id === command.entry)) refuse("gone");
  draft.tell(...throwSwitch(draft, command));
});

export const TIMETABLE_RULES = { pin, editPin, unpin, switchEntry };
