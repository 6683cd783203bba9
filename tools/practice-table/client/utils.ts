// `foundry.utils`.
import * as objects from "../common/objects.ts";
import { sanitise } from "../common/sanitise.ts";
import { escapeHTML, randomID } from "../common/text.ts";
import { Collection } from "./collection.ts";
import { fromUuid, fromUuidSync, parseUuid } from "./uuid.ts";

const { deepClone, mergeObject, expandObject, flattenObject, getProperty, setProperty, objectsEqual, isData } = objects;

export const SORT_INTEGER_DENSITY = 100_000;

function debounce(callback: (...args: unknown[]) => void, delay: number): (...args: unknown[]) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(...args), delay);
  };
}

/** Part by part, with digits read as numbers. */
function isNewerVersion(version: string | number, than?: string | number | null): boolean {
  return (
    than === undefined || than === null || String(version).localeCompare(String(than), "en", { numeric: true }) > 0
  );
}

function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return !value.size;
  return Array.isArray(value) || isData(value) ? !Object.keys(value).length : value === undefined || value === null;
}

/** What `other` has that `original` lacks or holds differently. */
function diffObject(original: objects.Data, other: objects.Data): objects.Data {
  return objects.changesBetween(original, mergeObject(original, other, { inplace: false }));
}

/** "Object" is only for a plain object. */
function getType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isData(value)) return "Object";
  if (Array.isArray(value)) return "Array";
  return [Set, Map, Promise, Error].find((Class) => value instanceof Class)?.name ?? "Unknown";
}

const isSubclass = (Class: unknown, Parent: abstract new () => unknown): boolean =>
  typeof Class === "function" && (Class === Parent || Class.prototype instanceof Parent);

/** The nearest class that has this property as its own. */
function getDefiningClass(given: object, property: string): unknown {
  let holder: object | null = typeof given === "function" ? given : Object.getPrototypeOf(given);
  while (holder && !Object.hasOwn(holder, property)) holder = Object.getPrototypeOf(holder);
  return typeof holder === "function" ? holder : holder?.constructor;
}

const invertObject = (object: objects.Data): objects.Data =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [value, key]));

interface Sortable {
  sort?: number;
}

/** The updates that put `source` beside `target`: one if there is room, and otherwise one for every sibling. */
export function performIntegerSort<T extends Sortable>(
  source: T,
  { target, siblings = [], sortBefore }: { target?: T | null; siblings?: T[]; sortBefore?: boolean },
): { target: T; update: { sort: number } }[] {
  const sortOf = (entry?: T | null): number => entry?.sort ?? 0;
  const order = siblings.toSorted((a, b) => sortOf(a) - sortOf(b));
  const found = target ? order.indexOf(target) : -1;
  const index = found < 0 ? order.length : found + ((sortBefore ?? sortOf(source) > sortOf(target)) ? 0 : 1);
  const low = index ? sortOf(order[index - 1]) : sortOf(order[0]) - 2 * SORT_INTEGER_DENSITY;
  const high = index < order.length ? sortOf(order[index]) : low + 2 * SORT_INTEGER_DENSITY;
  if (high - low > 1) return [{ target: source, update: { sort: Math.round((low + high) / 2) } }];
  return order
    .toSpliced(index, 0, source)
    .map((entry, place) => ({ target: entry, update: { sort: (place + 1) * SORT_INTEGER_DENSITY } }));
}

function saveDataToFile(data: string, type: string, download: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download }).click();
}

function readTextFromFile(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(typeof reader.result === "string" ? reader.result : ""));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsText(file);
  });
}

export const utils = {
  cleanHTML: sanitise,
  Collection,
  debounce,
  deepClone,
  diffObject,
  duplicate: (value: unknown): unknown => JSON.parse(JSON.stringify(value)),
  escapeHTML,
  expandObject,
  flattenObject,
  fromUuid,
  fromUuidSync,
  getDefiningClass,
  getProperty,
  getType,
  hasProperty: (object: unknown, path: string): boolean => getProperty(object, path) !== undefined,
  invertObject,
  isDeletionKey: (key: string): boolean => /^[-=]=/.test(key),
  isEmpty,
  isNewerVersion,
  isSubclass,
  logCompatibilityWarning: (message: string): void => console.warn(message),
  mergeObject,
  objectsEqual,
  parseUuid,
  performIntegerSort,
  randomID,
  readTextFromFile,
  saveDataToFile,
  setProperty,
};
