/** An object or an array. */
export function isObject(data: unknown): data is Record<string, unknown> {
  return typeof data === "object" && data !== null;
}

/** An object that is no array. */
export function isRecord(data: unknown): data is Record<string, unknown> {
  return isObject(data) && !Array.isArray(data);
}

/** For `JSON.stringify`, so that an object reads the same whatever the order of its keys, in every tab and language. */
export function withSortedKeys(_key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** Rewrites in place each string at a path, in which `*` stands for every key. */
export function rewriteAt(holder: unknown, path: string, rewrite: (text: string) => string): void {
  if (!isObject(holder)) return;
  const [step = "", ...rest] = path.split(".");
  for (const key of step === "*" ? Object.keys(holder) : [step]) {
    const value = holder[key];
    if (rest.length > 0) rewriteAt(value, rest.join("."), rewrite);
    else if (typeof value === "string") holder[key] = rewrite(value);
  }
}
