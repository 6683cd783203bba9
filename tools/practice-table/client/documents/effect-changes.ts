// What one change of an Active Effect does to an actor's prepared data.
import { getProperty, setProperty, type Data } from "../../common/objects.ts";
import { DataModel } from "../data-model.ts";
import type { DataField } from "../fields.ts";
import { combine, parsed, typeOf, type Change } from "../fields/changes.ts";
import { Hooks } from "../hooks.ts";
import { doubted } from "../state.ts";

/** Each type's usual priority. */
export const CHANGE_TYPES = {
  custom: 0,
  multiply: 10,
  add: 20,
  subtract: 20,
  downgrade: 30,
  upgrade: 40,
  override: 50,
};

export const priorityOf = (change: Change): number =>
  change.priority ?? Number(getProperty(CHANGE_TYPES, typeOf(change)) ?? 0);

function fieldAt(model: DataModel, key: string): DataField | undefined {
  const system: unknown = Reflect.get(model, "system");
  return system instanceof DataModel && key.startsWith("system.") ? system.schema.getField(key.slice(7)) : undefined;
}

/** The change's value, as the same kind of thing as the value that it changes. */
function castLike(current: unknown, value: unknown): unknown {
  if (typeof current === "number") return Number(value) || 0;
  if (typeof current === "string") return String(value);
  if (typeof current === "boolean") return Boolean(parsed(value));
  if (!Array.isArray(current) && !(current instanceof Set)) return parsed(value);
  const list = [parsed(value)].flat();
  return current instanceof Set ? new Set(list) : list;
}

/** Returns the path and value that were set, if any were. A field does its own sums, but a key need not have one. */
export function applyChange(actor: DataModel, change: Change, field = fieldAt(actor, change.key)): Data {
  const { key } = change;
  const [type, current] = [typeOf(change), getProperty(actor, key) ?? null];
  const delta = castLike(current, change.value);
  if (type === "custom") {
    Hooks.call("applyActiveEffect", actor, change, current, delta, {});
    const after = getProperty(actor, key) ?? null;
    return after === current ? {} : { [key]: after };
  }
  const result = field ? field.applyChange(current, actor, change) : combine(type, current, delta);
  if (result === undefined) return {};
  const value = field && typeof result === "number" && doubted("clamp-effects") ? field.clean(result) : result;
  setProperty(actor, key, value);
  return { [key]: value };
}

/** When version 14 draws an effect's icon on a token. The names are from #14749, and the numbers are ours. */
export const SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 };
