import * as v from "valibot";
import type { Draft } from "./draft";
import type { Traits } from "./events";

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

export interface Feature {
  rules: Record<string, { shape: v.GenericSchema; play: (draft: Draft, fields: unknown) => void }>;
  events: Record<string, Traits>;
}

export const RULEBOOK: Feature = { rules: {}, events: {} };

export function install(...features: Feature[]): void {
  for (const { rules, events } of features) {
    Object.assign(RULEBOOK.rules, rules);
    Object.assign(RULEBOOK.events, events);
  }
}
