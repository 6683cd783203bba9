import * as v from "valibot";
import type { Draft } from "./draft";
import type { Traits } from "./events";
import type { State } from "./state";

// A package plays by whichever features its entry point installs. Each adds to these types by declaration merging, so
// that the core imports none of them.

/** Each command's rule, by the command's type. */
export interface Rules {}

/** For each feature: the events that head a card, those that are a line on one, and why it may refuse. */
export interface Features {}

export type OfFeatures<Part extends "headers" | "lines" | "refusals"> = Features[keyof Features][Part];

export type CommandType = keyof Rules;
export type FieldsOf<Type extends CommandType> = v.InferInput<Rules[Type]["shape"]>;

/** Plain JSON that says what someone wants to do. */
export type Command<Type extends CommandType = CommandType> = { [Each in Type]: { type: Each } & FieldsOf<Each> }[Type];

/** Runs after every command, for what may follow from any of several. `before` is the state that the command found. */
export type AfterCommand = (draft: Draft, before: State) => void;

export interface Feature {
  rules: Record<string, { shape: v.GenericSchema; play: (draft: Draft, fields: unknown) => void }>;
  events: Record<string, Traits>;
  after?: AfterCommand;
}

export const RULEBOOK: Omit<Feature, "after"> & { after: Set<AfterCommand> } = {
  rules: {},
  events: {},
  after: new Set(),
};

export function install(...features: Feature[]): void {
  for (const { rules, events, after } of features) {
    if (after) RULEBOOK.after.add(after);
    Object.assign(RULEBOOK.rules, rules);
    Object.assign(RULEBOOK.events, events);
  }
}
