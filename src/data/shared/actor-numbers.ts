import type { Saved } from "./storage";

// A host's data is known to us only by its paths.

type HostDocument = Actor.Implementation | Item.Implementation;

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

/** The paths of all the values of one kind that a document saves. */
export function savedPaths(document: HostDocument, kind: "number" | "boolean"): string[] {
  const saved = foundry.utils.flattenObject({ system: document._source.system });
  return Object.entries(saved).flatMap(([path, value]) => (typeof value === kind ? path : []));
}

/** A host without data models says nothing of its fields. */
export function fieldAt(document: HostDocument, path: string): { label?: string; min?: number; max?: number } {
  const { system }: { system: unknown } = document;
  if (!(system instanceof foundry.abstract.DataModel)) return {};
  // Only a number's field has bounds, so the types give no others a `min` or `max`.
  const field: object | undefined = system.schema.getField(path.slice("system.".length));
  return field ?? {};
}

/**
 * The host's own name for a field, which may be a language key. A bar's `value` goes by the name of the bar. A field with
 * no label goes by its key, so that `hitPoints` is "hit points".
 */
export function fieldName(document: HostDocument, path: string): string {
  const bar = path.replace(/\.value$/, "");
  const label = fieldAt(document, bar).label || fieldAt(document, path).label;
  const key = bar.slice(bar.lastIndexOf(".") + 1);
  return label || key.replaceAll(/(?<=[a-z])[A-Z](?=[a-z])/g, (capital) => ` ${capital.toLowerCase()}`);
}
