/** An object or an array. */
export function isObject(data: unknown): data is Record<string, unknown> {
  return typeof data === "object" && data !== null;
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
