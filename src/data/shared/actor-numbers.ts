import type { Saved } from "./storage";

// A host's data is known to us only by its paths.

/** A number as it is saved, before any effect has added to it. */
export function numberAt(document: Saved, path: string): number | undefined {
  const value: unknown = foundry.utils.getProperty(document._source, path);
  return typeof value === "number" ? value : undefined;
}

/** A number as the host has prepared it. */
export function preparedNumber(document: object, path: string): number | undefined {
  const value: unknown = foundry.utils.getProperty(document, path);
  return typeof value === "number" ? value : undefined;
}

/** The paths of all the numbers that an actor saves. */
export function numbersOf(actor: Actor.Implementation): string[] {
  const saved = foundry.utils.flattenObject({ system: actor._source.system });
  return Object.keys(saved).filter((path) => numberAt(actor, path) !== undefined);
}

/** A host without data models says nothing of its fields. */
export function fieldAt(actor: Actor.Implementation, path: string): { label?: string; min?: number; max?: number } {
  const { system }: { system: unknown } = actor;
  if (!(system instanceof foundry.abstract.DataModel)) return {};
  // Only a number's field has bounds, so the types give no others a `min` or `max`.
  const field: object | undefined = system.schema.getField(path.slice("system.".length));
  return field ?? {};
}

/** The host's own name for a field, which may be a language key. A bar's `value` goes by the name of the bar. */
export function fieldName(actor: Actor.Implementation, path: string): string {
  const bar = path.replace(/\.value$/, "");
  const label = fieldAt(actor, bar).label || fieldAt(actor, path).label;
  return label || bar.slice(bar.lastIndexOf(".") + 1);
}
