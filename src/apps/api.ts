import { explain } from "../commands/explain";
import { perform, type Performed, type PerformOptions, preview, undoMine } from "../commands/perform";
import { readState } from "../commands/read";
import { type Command, type CommandType, type FieldsOf, RULEBOOK } from "../rules/core/rulebook";
import type { State } from "../rules/core/state";
import * as rules from "../rules/index";
import type { Sample } from "./onboarding/samples";
import { importPlaces } from "./prep/paste";
import { exportAdventure, importAdventure } from "./prep/sharing";
import { runUiAction, type UiAction } from "./shared/ui-actions";

type Commands = { [Type in CommandType]: (fields: FieldsOf<Type>, options?: PerformOptions) => Promise<Performed> };

/** Macros have documents to hand, and commands name them by uuid. */
function plain<Data>(data: Data): Data {
  const json = JSON.stringify(data, function (this: Record<string, unknown>, key: string, value: unknown): unknown {
    const given = this[key];
    return given instanceof Actor || given instanceof Item ? given.uuid : value;
  });
  return JSON.parse(json);
}

function commandFor(type: string): (fields?: object, options?: PerformOptions) => Promise<Performed> {
  // The rules check the type and every field.
  return (fields, options) => perform(plain({ ...fields, type }) as Command, options);
}

/** `game.system.api`. All of it is promised to keep working: see docs/api.md. */
export const api = {
  // `fromEntries` forgets its keys.
  commands: Object.fromEntries(Object.keys(RULEBOOK.rules).map((type) => [type, commandFor(type)])) as Commands,
  preview: (command: Command): ReturnType<typeof preview> => structuredClone(preview(plain(command))),
  undo: (id?: string): Promise<Performed> => (id ? perform({ type: "undo", id }) : undoMine()),
  explain,
  state: (): State => structuredClone(readState()),
  // A wrong name throws, and a window shows what is wrong with the rest.
  open: (name: string, about: object = {}): Promise<void> => runUiAction(plain({ ui: name, about }) as UiAction),
  loadSample: (sample: Sample): Promise<void> => runUiAction({ ui: "loadSample", about: { sample, cast: "ready" } }),
  importPlaces: (text: string, options: object = {}): ReturnType<typeof importPlaces> =>
    importPlaces(String(text), plain(options)),
  exportAdventure: (adventure: string | Item.Implementation): Promise<string> =>
    exportAdventure(typeof adventure === "string" ? adventure : adventure.uuid),
  importAdventure: (text: string): ReturnType<typeof importAdventure> => importAdventure(String(text)),
  rules: { ...rules },
};
