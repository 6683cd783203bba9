import * as v from "valibot";
import type { Draft } from "./draft";
import type { Traits } from "./events";
import { merged } from "./records";
import type { State } from "./state";

// A package plays by the rule sets of its features, joined into one rulebook. The rulebook is handed to whatever needs
// it. Each feature adds to the types below by declaration merging, so that the core imports none of them.

/** Each command's rule, by the command's type. */
export interface Rules {}

/** For each feature: the events that head a card, those that are a line on one, and why it may refuse. */
export interface Features {}

export type OfFeatures<Part extends "headers" | "lines" | "refusals"> = Features[keyof Features][Part];

export type CommandType = keyof Rules;
export type FieldsOf<Type extends CommandType> = v.InferInput<Rules[Type]["shape"]>;

/** Plain JSON that says what someone wants to do. */
export type Command<Type extends CommandType = CommandType> = { [Each in Type]: { type: Each } & FieldsOf<Each> }[Type];

/** One feature's rules. A feature that lets others extend it declares a further part, as the Day Stack does `member`. */
export interface RuleSet {
  commands: Record<string, { shape: v.GenericSchema; play: (draft: Draft, fields: unknown) => void }>;
  events: Record<string, Traits>;
  /** Runs after every command, for what may follow from any of several. `before` is the state that the command found. */
  afterCommand?: (draft: Draft, before: State) => void;
}

export interface Rulebook extends Readonly<Pick<RuleSet, "commands" | "events">> {
  readonly sets: readonly RuleSet[];
}

export function rulebookOf(sets: readonly RuleSet[]): Rulebook {
  return {
    sets,
    commands: merged(
      "command",
      sets.map((set) => set.commands),
    ),
    events: merged(
      "event",
      sets.map((set) => set.events),
    ),
  };
}
