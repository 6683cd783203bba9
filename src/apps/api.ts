import { type Manner, perform, type Performed, preview } from "../play/perform";
import { readState } from "../play/read";
import { explain } from "../play/words";
import * as rules from "../rules";
import { type Command, type CommandType, type FieldsOf, RULES } from "../rules/commands";
import type { State } from "../rules/state";
import { type Errand, runErrand } from "./errands";
import { undoMine } from "./shortcuts";

type Commands = { [Type in CommandType]: (fields: FieldsOf<Type>, manner?: Manner) => Promise<Performed> };

/** Macros have documents to hand, and commands name them by uuid. */
function plain<Data>(data: Data): Data {
  const json = JSON.stringify(data, function (this: Record<string, unknown>, key: string, value: unknown): unknown {
    const given = this[key];
    return given instanceof Actor || given instanceof Item ? given.uuid : value;
  });
  return JSON.parse(json);
}

function commandFor(type: string): (fields?: object, manner?: Manner) => Promise<Performed> {
  // The rules check the type and every field.
  return (fields, manner) => perform(plain({ ...fields, type }) as Command, manner);
}

/** `game.system.api`. All of it is promised to keep working: see docs/api.md. */
export const api = {
  // `fromEntries` forgets its keys.
  commands: Object.fromEntries(Object.keys(RULES).map((type) => [type, commandFor(type)])) as Commands,
  preview: (command: Command): ReturnType<typeof preview> => structuredClone(preview(plain(command))),
  undo: (id?: string): Promise<Performed> => (id ? perform({ type: "undo", id }) : undoMine()),
  explain,
  state: (): State => structuredClone(readState()),
  // A wrong name throws, and a window shows what is wrong with the rest.
  open: (name: string, about: object = {}): Promise<void> => runErrand(plain({ errand: name, about }) as Errand),
  loadSample: (sample: "summer" | "city"): Promise<void> =>
    runErrand({ errand: "loadSample", about: { sample, cast: "ready" } }),
  rules: { ...rules },
};
