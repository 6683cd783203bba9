import * as v from "valibot";
import { append, byId, type Draft, without } from "../core/draft";
import { clamp, LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import { flag, id, rule, someWords, whole } from "../core/rule";
import { type Adventure, type Clock, editAdventure, LAST_SCENE, type Stack } from "./stack";

export const sceneNumber = whole(1, LAST_SCENE);
export const pinFields = { at: sceneNumber, text: someWords(LIMITS.text) };
export const clockFields = { name: someWords(LIMITS.line), size: whole(1, LIMITS.clock), hidden: flag };

export function mustBeAhead(stack: Stack, scene: number): void {
  if (scene < stack.next) refuse("inThePast");
}

function gmBoard(draft: Draft): Adventure {
  draft.gmOnly();
  return editAdventure(draft);
}

const pin = rule(pinFields, (draft, command) => {
  const { stack, pins } = gmBoard(draft);
  mustBeAhead(stack, command.at);
  append(pins, { id: draft.id, ...command });
});

const unpin = rule({ pin: id }, (draft, command) => {
  const board = gmBoard(draft);
  board.pins = without(board.pins, command.pin);
});

const addClock = rule(clockFields, (draft, command) => {
  append(gmBoard(draft).clocks, { id: draft.id, ...command, ticks: 0 });
});

function turnTo(draft: Draft, clock: Clock, ticks: number): void {
  const wasFull = clock.ticks >= clock.size;
  clock.ticks = clamp(ticks, 0, clock.size);
  if (!wasFull && clock.ticks === clock.size && !clock.hidden) draft.tell({ type: "clockFull", name: clock.name });
}

const tickClock = rule({ clock: id, by: v.optional(whole(-LIMITS.clock, LIMITS.clock), 1) }, (draft, command) => {
  const clock = byId(gmBoard(draft).clocks, command.clock);
  turnTo(draft, clock, clock.ticks + command.by);
});

const setClock = rule({ clock: id, value: whole(0, LIMITS.clock) }, (draft, command) => {
  turnTo(draft, byId(gmBoard(draft).clocks, command.clock), command.value);
});

const hideClock = rule({ clock: id, hidden: flag }, (draft, command) => {
  byId(gmBoard(draft).clocks, command.clock).hidden = command.hidden;
});

const removeClock = rule({ clock: id }, (draft, command) => {
  const board = gmBoard(draft);
  board.clocks = without(board.clocks, command.clock);
});

/** A line for the story so far. */
const note = rule({ text: someWords(LIMITS.text) }, (draft, { text }) => {
  gmBoard(draft);
  draft.tell({ type: "note", text });
});

export const BOARD_RULES = { pin, unpin, addClock, tickClock, setClock, hideClock, removeClock, note };
