// What one change of an Active Effect does to an actor's prepared data.
import { getProperty, setProperty, type Data } from "../../common/objects.ts";
import { DataModel } from "../data-model.ts";
import type { BaseDocument } from "../document.ts";
import { ArrayField, type DataField } from "../fields.ts";
import { Hooks } from "../hooks.ts";
import { doubted } from "../state.ts";

/** Version 13's numbered modes. Version 14 names its types, and adds "subtract". */
export const MODES = { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 };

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

export interface Change {
  key: string;
  value: unknown;
  mode?: number;
  type?: string;
  phase?: string;
  priority?: number | null;
}

export const typeOf = ({ type, mode = MODES.ADD }: Pick<Change, "type" | "mode">): string =>
  type ?? Object.keys(MODES)[mode]?.toLowerCase() ?? "custom";

export const priorityOf = (change: Change): number =>
  change.priority ?? Number(getProperty(CHANGE_TYPES, typeOf(change)) ?? 0);

export function parsed(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

function fieldAt({ system }: BaseDocument, key: string): DataField | undefined {
  return system instanceof DataModel && key.startsWith("system.") ? system.schema.getField(key.slice(7)) : undefined;
}

/** The change's value, as the same kind of thing as the value that it changes. */
function castLike(current: unknown, value: unknown, field: DataField | undefined): unknown {
  if (typeof current === "number") return Number(value) || 0;
  if (typeof current === "string") return String(value);
  if (typeof current === "boolean") return Boolean(parsed(value));
  if (!Array.isArray(current) && !(current instanceof Set)) return parsed(value);
  const list = [parsed(value)].flat().map((item) => (field instanceof ArrayField ? field.element.clean(item) : item));
  return current instanceof Set ? new Set(list) : list;
}

function combine(type: string, current: unknown, delta: unknown): unknown {
  if (type === "override" || (type === "add" && current === null)) return delta;
  if (typeof current === "number" && typeof delta === "number") {
    const sums = { add: current + delta, subtract: current - delta, multiply: current * delta };
    return getProperty({ ...sums, upgrade: Math.max(current, delta), downgrade: Math.min(current, delta) }, type);
  }
  if (typeof current === "boolean") return /^(add|upgrade)$/.test(type) ? current || delta : current && delta;
  if (type !== "add") return undefined;
  if (Array.isArray(current)) return current.concat(delta);
  if (current instanceof Set && delta instanceof Set) return new Set([...current, ...delta]);
  return typeof current === "string" ? current + String(delta) : undefined;
}

/** Returns the path and value that were set, if any were. A key need not be in the schema. */
export function applyChange(actor: BaseDocument, change: Change): Data {
  const { key } = change;
  const [type, field, current] = [typeOf(change), fieldAt(actor, key), getProperty(actor, key) ?? null];
  const delta = castLike(current, change.value, field);
  if (type === "custom") {
    Hooks.call("applyActiveEffect", actor, change, current, delta, {});
    const after = getProperty(actor, key) ?? null;
    return after === current ? {} : { [key]: after };
  }
  const result = combine(type, current, delta);
  if (result === undefined) return {};
  const value = field && typeof result === "number" && doubted("clamp-effects") ? field.clean(result) : result;
  setProperty(actor, key, value);
  return { [key]: value };
}
