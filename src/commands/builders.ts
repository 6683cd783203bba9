// `Commands.scene({ at })` is `{ type: "scene", at }`. An editor can follow a name to its definition, and cannot follow a
// string, so a control that is written this way leads to its rule.

import type { FieldsOf, Rules } from "../rules/core/rulebook";

/** An object that has a function under every name. The compiler allows only the names of `Table`. */
export function functionsByName<Table extends object>(make: (name: string, given?: object) => unknown): Table {
  const get =
    (_target: object, name: string) =>
    (given?: object): unknown =>
      make(name, given);
  // The proxy answers for any name, so it has whatever `Table` says.
  return new Proxy({}, { get }) as Table;
}

/** The argument may be left out when nothing in it is needed. */
export type Builder<Given, Made> = {} extends Given ? (given?: Given) => Made : (given: Given) => Made;

type CommandBuilders = { [Type in keyof Rules]: Builder<FieldsOf<Type>, { type: Type } & FieldsOf<Type>> };

export const Commands = functionsByName<CommandBuilders>((type, fields) => ({ type, ...fields }));
