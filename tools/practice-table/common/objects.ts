export type Data = Record<string, unknown>;

/** True for object literals, from any JavaScript realm. */
export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export const asData = (value: unknown): Data => (isData(value) ? value : {});
export const asList = (value: unknown): Data[] => (Array.isArray(value) ? value.filter(isData) : []);

/** Copies plain objects and arrays. As in Foundry, class instances are shared. */
export function deepClone<T>(value: T): T {
  // Each branch rebuilds the shape it was given, which the compiler cannot follow.
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isData(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy as T;
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path) return undefined;
  const read = (at: unknown, key: string): unknown => (at && typeof at === "object" ? Reflect.get(at, key) : undefined);
  return read(object, path) ?? path.split(".").reduce(read, object);
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const [key = "", ...rest] = path.split(".");
  if (["__proto__", "constructor", "prototype"].includes(key)) return false;
  const present: unknown = Reflect.get(object, key);
  if (!rest.length) return present !== value && Reflect.set(object, key, value);
  const child = present && typeof present === "object" ? present : {};
  Reflect.set(object, key, child);
  return setProperty(child, rest.join("."), value);
}

function expand(value: unknown): unknown {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(expand);
  return isData(value) ? expandObject(value) : value;
}

/** A deep copy in which dotted keys have become nested objects. */
export function expandObject(flat: Data): Data {
  const expanded: Data = {};
  for (const path of Object.keys(flat)) {
    if (path.includes(".")) setProperty(expanded, path, expand(flat[path]));
    else if (path !== "__proto__") expanded[path] = expand(flat[path]);
  }
  return expanded;
}

export function flattenObject(data: Data): Data {
  return Object.fromEntries(
    Object.entries(data).flatMap(([key, value]): [string, unknown][] => {
      if (!isData(value) || !Object.keys(value).length) return [[key, value]];
      return Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf]);
    }),
  );
}

interface MergeOptions {
  inplace?: boolean;
  overwrite?: boolean;
  insertKeys?: boolean;
  recursive?: boolean;
  performDeletions?: boolean;
}

/** Objects merge; arrays are replaced whole. With `performDeletions`, "-=key" deletes and "==key" replaces. */
/** The original's dotted keys are expanded too, in place (#8545). dnd5e's long rest depends on it. */
export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  const target = options.inplace === false ? deepClone(original) : original;
  if (Object.keys(target).some((key) => key.includes("."))) {
    const expanded = expandObject(target);
    for (const key of Object.keys(target)) delete target[key];
    Object.assign(target, expanded);
  }
  return merge(target, expandObject(other), options);
}

function merge(target: Data, other: Data, options: MergeOptions): Data {
  const { overwrite = true, insertKeys = true, recursive = true, performDeletions = false } = options;
  const inner = { overwrite, performDeletions };
  for (const [key, value] of Object.entries(other)) {
    const present = target[key];
    if (performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
    else if (performDeletions && key.startsWith("==")) setProperty(target, key.slice(2), value);
    else if (recursive && isData(value) && isData(present)) merge(present, value, inner);
    else if (key in target ? overwrite : insertKeys) target[key] = isData(value) ? merge({}, value, inner) : value;
  }
  return target;
}

export function objectsEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((x, i) => objectsEqual(x, b[i]));
  if (!isData(a) || !isData(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && objectsEqual(a[key], b[key]));
}

/** The smallest update that `applyChanges` needs to turn one into the other. */
export function changesBetween(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const key of Object.keys(before))
    if (before[key] !== undefined && after[key] === undefined) changes[`-=${key}`] = null;
  for (const key of Object.keys(after)) {
    const old = before[key];
    const value = after[key];
    if (old === value) continue;
    if (isData(old) && isData(value)) {
      const inner = changesBetween(old, value);
      if (Object.keys(inner).length) changes[key] = inner;
    } else if (value !== undefined && !objectsEqual(old, value)) changes[key] = value;
  }
  return changes;
}

export const applyChanges = (target: Data, changes: Data): Data =>
  mergeObject(target, changes, { performDeletions: true });
